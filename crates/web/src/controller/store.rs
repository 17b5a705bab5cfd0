//! Saves and progress in the browser's storage, within bounds. `docs/formats.md` describes the keys and values.

use crate::text::Fields;
use crate::text::lists::fingerprint;
use masume_core::text::{self, concat, number, parse_number};
use std::rc::Rc;

/// Storage that may be full, or refuse everything.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Whether it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn key(&self, index: u32) -> Option<String>;
}

const VERSION_LINE: &str = "1\n";

/// A family of keys, and how much of it is kept. Each value's second line is its rank; the lowest goes first.
struct Shelf {
    prefix: &'static str,
    most_entries: usize,
    most_bytes: usize,
}

/// A game in progress is ranked by the second, and a finished one by the minute, which puts it under this.
const FINISHED_BELOW: u32 = 100_000_000;

const SAVES: Shelf = Shelf { prefix: "masume:save:", most_entries: 50, most_bytes: 500_000 };
const SET_ASIDE: Shelf = Shelf { prefix: "masume:aside:", most_entries: 10, most_bytes: 500_000 };

pub struct Store {
    storage: Option<Rc<dyn Storage>>,
    game: &'static str,
    /// Progress that storage would not take lasts as long as the widget.
    unstored: Fields,
    /// Seconds since 1970, which rank what is set aside.
    pub seconds: u32,
    /// The size of this widget's save when room was last made for it.
    room_made_for: usize,
}

impl Store {
    pub fn new(storage: Option<Rc<dyn Storage>>, game: &'static str) -> Self {
        Self { storage, game, unstored: Fields::default(), seconds: 0, room_made_for: 0 }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.storage.as_ref().is_some_and(|storage| storage.set(key, value))
    }

    fn progress_key(&self, name: &str) -> String {
        concat(&["masume:progress:", self.game, ":", name])
    }

    pub fn recall(&self, name: &str) -> Option<u32> {
        self.unstored.number(name).or_else(|| read_progress(&self.get(&self.progress_key(name))?))
    }

    pub fn remember(&mut self, name: &str, value: u32) {
        let key = self.progress_key(name);
        let is_free = self.get(&key).is_none_or(|old| read_progress(&old).is_some() || self.set_aside(&key, &old));
        let is_stored = is_free && self.set(&key, &concat(&[VERSION_LINE, &number(value)]));
        self.unstored.set(name, &if is_stored { String::new() } else { number(value) });
    }

    pub fn save_key(&self, identity: &str) -> String {
        concat(&[SAVES.prefix, self.game, ":", &number(fingerprint(identity))])
    }

    pub fn is_present(&self) -> bool {
        self.storage.is_some()
    }

    pub fn remove(&self, key: &str) {
        if let Some(storage) = &self.storage {
            storage.remove(key);
        }
    }

    /// Says whether it was stored.
    pub fn write_save(&mut self, key: &str, written: &str) -> bool {
        // Looking through storage is slow, so it is done once for each few kilobytes of growth.
        if written.len() > self.room_made_for {
            if !self.make_room(&SAVES, key, written.len() + 4096, rank_of(written)) {
                return false;
            }
            self.room_made_for = written.len() + 4096;
        }
        self.set(key, written)
    }

    /// Keeps a value that cannot be read where nothing will overwrite it, and says whether that worked.
    pub fn set_aside(&self, key: &str, value: &str) -> bool {
        let kept = concat(&[VERSION_LINE, &number(self.seconds), "\n", key, "\n", value]);
        let aside_key = concat(&[SET_ASIDE.prefix, &number(fingerprint(&concat(&[key, value])))]);
        self.make_room(&SET_ASIDE, &aside_key, kept.len(), u32::MAX) && self.set(&aside_key, &kept)
    }

    /// Removes the lowest ranks until `key` fits with `needed` bytes. Nothing makes way for a game that was only opened,
    /// and no game in progress for a finished one.
    fn make_room(&self, shelf: &Shelf, key: &str, needed: usize, own_rank: u32) -> bool {
        let Some(storage) = self.storage.as_ref().filter(|_| needed <= shelf.most_bytes) else { return false };
        // Bounded, in case a removal is ignored.
        for _ in 0..1000 {
            let (mut entries, mut bytes, mut lowest) = (1, needed, (u32::MAX, String::new()));
            for other in (0..).map_while(|index| storage.key(index)) {
                if other.starts_with(shelf.prefix) && other != key {
                    let value = storage.get(&other).unwrap_or_default();
                    let rank = rank_of(&value);
                    (entries, bytes) = (entries + 1, bytes + value.len());
                    if rank <= lowest.0 {
                        lowest = (rank, other);
                    }
                }
            }
            if entries <= shelf.most_entries && bytes <= shelf.most_bytes {
                return true;
            }
            if own_rank == 0 || (own_rank < FINISHED_BELOW && lowest.0 >= FINISHED_BELOW) {
                break;
            }
            storage.remove(&lowest.1);
        }
        false
    }
}

fn read_progress(written: &str) -> Option<u32> {
    parse_number(written.strip_prefix(VERSION_LINE)?)
}

/// What this version cannot rank may be a newer version's, so it goes last.
pub fn rank_of(written: &str) -> u32 {
    text::split(written, b'\n').nth(1).and_then(parse_number).unwrap_or(u32::MAX)
}
