//! A scenario that has been read and checked.

use crate::expect::Expectation;
use anyhow::anyhow;
use std::fmt::Display;
use std::path::{Path, PathBuf};

/// `[x, z]` in metres; +z is north.
pub type Point = [f64; 2];

pub const FRAMES_PER_SECOND: f64 = 50.0;

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// The frame that ends nearest to a time.
pub fn frame_at(seconds: f64) -> u32 {
    (seconds * FRAMES_PER_SECOND).round() as u32
}

pub fn error_at(file: &Path, line: usize, cause: impl Display) -> anyhow::Error {
    anyhow!("{}, line {line}: {cause}", file.display())
}

#[derive(Clone, Debug)]
pub struct Scenario {
    pub path: PathBuf,
    pub title: String,
    pub seconds: f64,
    pub seed: u64,
    pub(crate) global_keys: Vec<String>,
    pub(crate) peer: Peer,
    pub(crate) creatures: Vec<Creature>,
    pub(crate) pits: Vec<Pit>,
    /// In time order, and in the file's order within one frame.
    pub(crate) events: Vec<Event>,
    pub(crate) expectations: Vec<Expectation>,
}

impl Scenario {
    /// The ids of the guests that it installs at any time, sorted.
    pub fn guests(&self) -> Vec<&str> {
        let mut ids: Vec<_> = self.changes().filter_map(Change::guest).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    pub(crate) fn changes(&self) -> impl Iterator<Item = &Change> {
        let later = self.events.iter().flat_map(|event| match &event.action {
            Action::Change(changes) => changes.as_slice(),
            _ => &[],
        });
        self.peer.installation.iter().chain(later)
    }
}

#[derive(Clone, Debug)]
pub struct Peer {
    pub line: usize,
    pub name: String,
    pub at: Point,
    pub kennel: bool,
    pub god: bool,
    /// What is done to its BepInEx folder before it starts.
    pub installation: Vec<Change>,
}

/// One creature; a `count` has been expanded.
#[derive(Clone, Debug)]
pub struct Creature {
    pub line: usize,
    pub name: String,
    pub prefab: String,
    pub at: Point,
    pub tamed: bool,
    pub follows: Option<String>,
    /// Its other keys, which only the arena needs.
    pub details: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug)]
pub struct Pit {
    pub line: usize,
    pub at: Point,
    pub radius: f64,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub line: usize,
    pub time: f64,
    pub who: Vec<String>,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    Walk(Point),
    Teleport(Point),
    Hit { victims: Vec<String>, damage: f64 },
    Console(String),
    Change(Vec<Change>),
    Leave,
}

/// One change to a peer's files. Every path but `source` is relative to its BepInEx folder.
#[derive(Clone, Debug)]
pub enum Change {
    Copy {
        source: PathBuf,
        to: PathBuf,
        /// Set if the file is a guest, or is meant to pass for one.
        guest: Option<String>,
    },
    Set {
        guest: String,
        section: String,
        key: String,
        value: String,
    },
    Remove(PathBuf),
    Rename {
        from: PathBuf,
        to: PathBuf,
    },
}

impl Change {
    /// The guest that this installs.
    pub fn guest(&self) -> Option<&str> {
        match self {
            Change::Copy { guest, .. } => guest.as_deref(),
            _ => None,
        }
    }

    pub fn paths(&self) -> Vec<&Path> {
        match self {
            Change::Copy { to: path, .. } | Change::Remove(path) => vec![path],
            Change::Rename { from, to } => vec![from, to],
            Change::Set { .. } => vec![],
        }
    }
}
