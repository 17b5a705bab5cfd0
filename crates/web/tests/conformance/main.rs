//! The rules that every game keeps, each run against all four and a toy fifth.

mod challenges;
mod credit;
mod dailies;
mod drills;
mod figures;
mod first_frame;
mod history;
mod lessons;
mod links;
mod options;
mod puzzles;
mod replays;
mod saves;
mod sounds;
mod specimens;
mod toy;
