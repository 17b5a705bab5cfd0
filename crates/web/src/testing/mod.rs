//! A widget on a pretend page, for native tests and fuzz targets.

pub mod fuzz;
mod page;

pub use page::{MemoryStorage, Page, solve, surroundings};
