//! Values to and from JavaScript.

use crate::text::{Fields, Refusal, Value};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

pub fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Null => JsValue::NULL,
        Value::Bool(truth) => JsValue::from_bool(*truth),
        Value::Number(number) => JsValue::from_f64(*number),
        Value::Text(text) => JsValue::from_str(text),
        Value::List(items) => {
            let array = Array::new();
            for item in items {
                array.push(&to_js(item));
            }
            array.into()
        }
        Value::Map(fields) => {
            let object = Object::new();
            for (name, field) in fields {
                set(&object, name, &to_js(field));
            }
            object.into()
        }
    }
}

/// Reads the texts that the loader has made of a caller's values.
pub fn fields_from_js(object: &JsValue) -> Fields {
    let (entries, mut fields) = (Object::entries(object.unchecked_ref::<Object>()), Fields::default());
    for index in 0..entries.length() {
        let entry: Array = entries.get(index).unchecked_into();
        fields.set(&entry.get(0).as_string().unwrap_or_default(), &entry.get(1).as_string().unwrap_or_default());
    }
    fields
}

pub fn fields_to_value(fields: &Fields) -> Value {
    let mut map = Value::Null;
    for (name, value) in fields.pairs() {
        map.set_text(name, value);
    }
    map
}

pub fn to_error(refusal: Refusal) -> JsValue {
    let error = js_sys::Error::new(&refusal.message);
    set(&error, "code", &refusal.code.name().into());
    if !refusal.option.is_empty() {
        set(&error, "option", &refusal.option.into());
    }
    error.into()
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}
