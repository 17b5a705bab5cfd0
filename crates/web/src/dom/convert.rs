//! Values to and from JavaScript.

use crate::text::{Lang, Refusal};
use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// Plain objects and `null`, as JSON would give.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("what crosses to JavaScript is plain data")
}

/// The loader has already made texts of a caller's values, so a failure here is a fault of ours.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

pub fn to_error(refusal: &Refusal, lang: Lang) -> JsValue {
    let error = js_sys::Error::new(refusal.message(lang));
    set(&error, "code", <&str>::from(refusal.code()));
    if let Some(option) = refusal.option() {
        set(&error, "option", option);
    }
    error.into()
}

pub fn set(object: &JsValue, name: &str, value: impl Into<JsValue>) {
    Reflect::set(object, &name.into(), &value.into()).expect("it is an object that we made");
}
