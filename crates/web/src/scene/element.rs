//! Elements, built as nested expressions that look like their HTML.

use super::board::Board;

/// Its tag and its first attribute identify an element from one scene to the next: when either changes, it is made anew.
/// So state that changes belongs in later attributes.
/// It is boxed, so that each call in a chain passes on only a pointer.
#[derive(Clone, Debug)]
pub struct Element(pub Box<Parts>);

#[derive(Clone, Debug)]
pub struct Parts {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// It is always shown as text, and never read as markup.
    Text(String),
    Children(Vec<Element>),
    Board(Box<Board>),
}

/// SVG's `svg`, `path` and `text` work too.
pub fn element(tag: &'static str) -> Element {
    Element(Box::new(Parts { tag, attributes: Vec::new(), content: Content::Children(Vec::new()) }))
}

pub fn div(class: &str) -> Element {
    element("div").class(class)
}

pub fn span(class: &str) -> Element {
    element("span").class(class)
}

/// A div that a page can style through `::part`.
pub fn part(name: &str) -> Element {
    div(name).attribute("part", name)
}

impl Element {
    /// `style` is safe under a strict content security policy.
    pub fn attribute(mut self, name: &'static str, value: impl ToString) -> Self {
        self.0.attributes.push((name, value.to_string()));
        self
    }

    pub fn class(self, class: &str) -> Self {
        if class.is_empty() { self } else { self.attribute("class", class) }
    }

    /// Sets an attribute to `true`, or leaves it out.
    pub fn flag(self, name: &'static str, is_on: bool) -> Self {
        if is_on { self.attribute(name, "true") } else { self }
    }

    /// Scrolls the element into view within the widget whenever `cause` changes.
    pub fn revealed_by(self, cause: &str) -> Self {
        self.attribute("data-reveal", cause)
    }

    pub fn text(self, text: impl Into<String>) -> Self {
        self.holding(Content::Text(text.into()))
    }

    pub fn holding(mut self, content: Content) -> Self {
        self.0.content = content;
        self
    }

    pub fn child(mut self, child: Self) -> Self {
        match &mut self.0.content {
            Content::Children(children) => children.push(child),
            other => *other = Content::Children(vec![child]),
        }
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    /// Its own text, which is empty if it holds anything else.
    pub fn own_text(&self) -> &str {
        if let Content::Text(text) = &self.0.content { text } else { "" }
    }

    /// Takes away every board in it, and leaves the room that each had.
    pub fn vacate_boards(&mut self) {
        match &mut self.0.content {
            Content::Board(_) => self.0.content = Content::Children(vec![div("plate")]),
            Content::Children(children) => children.iter_mut().for_each(Self::vacate_boards),
            Content::Text(_) => {}
        }
    }

    /// The first board in it.
    pub fn first_board_mut(&mut self) -> Option<&mut Board> {
        match &mut self.0.content {
            Content::Board(board) => Some(board),
            Content::Children(children) => children.iter_mut().find_map(Self::first_board_mut),
            Content::Text(_) => None,
        }
    }
}
