//! Saves and progress in the browser's storage, within bounds. `docs/formats.md` describes the keys and values.

use crate::fields::Fields;
use masume_core::text::{self, concat, number, parse_number};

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

const SAVES: Shelf = Shelf { prefix: "masume:save:", most_entries: 50, most_bytes: 500_000 };
const SET_ASIDE: Shelf = Shelf { prefix: "masume:aside:", most_entries: 10, most_bytes: 500_000 };

/// A widget's game and settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub record: String,
    pub settings: Fields,
}

impl Save {
    pub fn write(&self, rank: u32) -> String {
        let mut written = concat(&[VERSION_LINE, &number(rank), "\n", &self.record]);
        for (name, value) in self.settings.pairs() {
            written.push_str(&concat(&["\n", name, "=", value]));
        }
        written
    }

    pub fn read(written: &str) -> Option<Self> {
        let mut lines = text::split(written.strip_prefix(VERSION_LINE)?, b'\n');
        parse_number(lines.next()?)?;
        let mut save = Self { record: lines.next()?.into(), settings: Fields::default() };
        for line in lines {
            let (name, value) = text::split_once(line, b'=')?;
            save.settings.set(name, value);
        }
        Some(save)
    }
}

pub struct Store {
    storage: Option<Box<dyn Storage>>,
    game: &'static str,
    /// Progress that storage would not take lasts as long as the widget.
    unstored: Fields,
    /// Seconds since 1970, which rank saves by age.
    pub(crate) seconds: u32,
    /// The size of this widget's save when room was last made for it.
    room_made_for: usize,
}

impl Store {
    pub fn new(storage: Option<Box<dyn Storage>>, game: &'static str) -> Self {
        Self { storage, game, unstored: Fields::default(), seconds: 0, room_made_for: 0 }
    }

    fn get(&self, key: &str) -> Option<String> {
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
        concat(&[SAVES.prefix, self.game, ":", &fingerprint(identity)])
    }

    pub fn read_save(&self, key: &str) -> Option<String> {
        self.get(key)
    }

    pub fn write_save(&mut self, key: &str, written: &str) {
        // Looking through storage is slow, so it is done once for each few kilobytes of growth.
        if written.len() > self.room_made_for {
            self.room_made_for = written.len() + 4096;
            if !self.make_room(&SAVES, key, self.room_made_for) {
                self.room_made_for = 0;
                return;
            }
        }
        self.set(key, written);
    }

    /// Keeps a value that cannot be read where nothing will overwrite it, and says whether that worked.
    pub fn set_aside(&self, key: &str, value: &str) -> bool {
        let kept = concat(&[VERSION_LINE, &number(self.seconds), "\n", key, "\n", value]);
        let aside_key = concat(&[SET_ASIDE.prefix, &fingerprint(&concat(&[key, value]))]);
        self.make_room(&SET_ASIDE, &aside_key, kept.len()) && self.set(&aside_key, &kept)
    }

    /// Removes the lowest ranks until `key` fits with `needed` bytes.
    fn make_room(&self, shelf: &Shelf, key: &str, needed: usize) -> bool {
        let Some(storage) = self.storage.as_ref().filter(|_| needed <= shelf.most_bytes) else { return false };
        // Bounded, in case a removal is ignored.
        for _ in 0..1000 {
            let (mut entries, mut bytes, mut lowest) = (1, needed, (u32::MAX, String::new()));
            for other in (0..).map_while(|index| storage.key(index)) {
                if other.starts_with(shelf.prefix) && other != key {
                    let value = storage.get(&other).unwrap_or_default();
                    // What this version cannot rank may be a newer version's, so it goes last.
                    let rank = text::split(&value, b'\n').nth(1).and_then(parse_number).unwrap_or(u32::MAX);
                    (entries, bytes) = (entries + 1, bytes + value.len());
                    if rank <= lowest.0 {
                        lowest = (rank, other);
                    }
                }
            }
            if entries <= shelf.most_entries && bytes <= shelf.most_bytes {
                return true;
            }
            storage.remove(&lowest.1);
        }
        false
    }
}

fn read_progress(written: &str) -> Option<u32> {
    parse_number(written.strip_prefix(VERSION_LINE)?)
}

fn fingerprint(identity: &str) -> String {
    let hash = text::hash(identity.as_bytes());
    number((hash >> 32) as u32 ^ hash as u32)
}
