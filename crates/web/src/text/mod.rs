//! Words for people and data for programs.

pub mod fields;
pub mod language;
pub mod lists;
pub mod messages;
pub mod refusal;
pub mod value;

pub use fields::Fields;
pub use language::{Lang, fill_numbers, integer};
pub use messages::Common;
pub use refusal::{Code, Explain, Refusal};
pub use value::Value;
