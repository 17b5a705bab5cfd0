//! Data on its way to JavaScript: a widget's state or a solver's answer.

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
}

impl Value {
    /// Adds a field. Anything but a map becomes one first.
    pub fn set(&mut self, name: &str, value: Value) {
        if !matches!(self, Self::Map(_)) {
            *self = Self::Map(Vec::new());
        }
        if let Self::Map(fields) = self {
            fields.push((name.into(), value));
        }
    }

    pub fn set_text(&mut self, name: &str, text: &str) {
        self.set(name, Self::Text(text.into()));
    }

    pub fn set_number(&mut self, name: &str, number: f64) {
        self.set(name, Self::Number(number));
    }

    /// Sets a number, or null.
    pub fn set_count(&mut self, name: &str, count: Option<u32>) {
        self.set(name, count.map_or(Self::Null, |count| Self::Number(count.into())));
    }

    pub fn set_bool(&mut self, name: &str, truth: bool) {
        self.set(name, Self::Bool(truth));
    }

    /// A field of a map, or null.
    pub fn get(&self, name: &str) -> &Value {
        match self {
            Self::Map(fields) => fields.iter().find(|(known, _)| known == name).map_or(&Self::Null, |(_, value)| value),
            _ => &Self::Null,
        }
    }

    /// The text, or an empty one.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    /// The items, or none.
    pub fn list(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }
}
