//! Values to and from JavaScript.

use crate::fields::Fields;
use crate::refusal::Refusal;
use crate::value::Value;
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

/// Reads plain data that has no cycles: an answer of our own, or the texts that the loader has made of a caller's values.
pub fn from_js(value: &JsValue) -> Value {
    if let Some(text) = value.as_string() {
        Value::Text(text)
    } else if let Some(number) = value.as_f64() {
        Value::Number(number)
    } else if let Some(truth) = value.as_bool() {
        Value::Bool(truth)
    } else if value.is_null_or_undefined() {
        Value::Null
    } else if Array::is_array(value) {
        let (array, mut items) = (value.unchecked_ref::<Array>(), Vec::new());
        for index in 0..array.length() {
            items.push(from_js(&array.get(index)));
        }
        Value::List(items)
    } else {
        let (entries, mut map) = (Object::entries(value.unchecked_ref::<Object>()), Value::Null);
        for index in 0..entries.length() {
            let entry: Array = entries.get(index).unchecked_into();
            map.set(from_js(&entry.get(0)).text(), from_js(&entry.get(1)));
        }
        map
    }
}

pub fn fields_from_js(object: &JsValue) -> Fields {
    let mut fields = Fields::default();
    if let Value::Map(entries) = &from_js(object) {
        for (name, value) in entries {
            fields.set(name, value.text());
        }
    }
    fields
}

pub fn fields_to_js(fields: &Fields) -> JsValue {
    let object = Object::new();
    for (name, value) in fields.pairs() {
        set(&object, name, &value.into());
    }
    object.into()
}

pub fn to_error(refusal: Refusal) -> JsValue {
    let error = js_sys::Error::new(&refusal.message);
    set(&error, "code", &refusal.code.name().into());
    error.into()
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}
