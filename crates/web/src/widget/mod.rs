//! One widget, without a browser: a controller and a mode, in the frame that every game shares.

mod dress;
mod edge;
mod frame;
mod opening;
mod reading;
mod state;

pub use opening::identify;
pub use reading::read;
pub use state::{Effect, Event, Widget};
