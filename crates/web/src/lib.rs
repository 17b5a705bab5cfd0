//! Binds the games of `masume-core` to a page. `docs/architecture.md` is the guide.
//!
//! Only [`dom`] touches the browser, so everything else is tested natively. This crate is not a library for others:
//! its items are public for its own scripts, tests and fuzz targets.

pub mod context;
pub mod dom;
pub mod fields;
pub mod games;
pub mod gesture;
pub mod job;
pub mod language;
pub mod messages;
pub mod options;
pub mod refusal;
pub mod scene;
pub mod store;
pub mod testing;
pub mod value;
pub mod view;
pub mod widget;
