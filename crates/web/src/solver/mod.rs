//! Questions for the solvers, their answers, and the jobs that lead from one to the other.

mod advice;
mod edge;
mod job;
mod memory;
mod request;

pub use advice::{Advice, Step, Verdict};
pub use edge::{Running, start};
pub use job::{Engine, Job, of_search, ready};
pub use memory::Solver;
pub use request::{Request, Task};
