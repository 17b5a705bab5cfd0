//! `Display`, `FromStr` and `Error`, for Rust callers. Scripts call none of it, because `std::fmt` costs kilobytes.

mod errors;
mod notation;
