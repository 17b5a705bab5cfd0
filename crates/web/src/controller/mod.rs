//! The middle layer: history, new games, help, credit, saves, links and dailies, once for every game.

mod brief;
mod command;
mod context;
mod credit;
mod daily;
mod deal;
mod dispatch;
mod help;
mod history;
mod opening;
mod round;
mod save;
mod share;
mod state;
mod store;
mod version_1;

pub use brief::{Brief, identity};
pub use command::{Command, Dimension};
pub use context::{Context, Surroundings};
pub use daily::{Calendar, date_of};
pub use round::{Origin, Round};
pub use share::Share;
pub use state::{Controller, Guide};
pub use store::Storage;
