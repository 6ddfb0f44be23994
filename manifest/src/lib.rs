//! `guest.toml`: what a guest declares about itself. With `wit/`, it is the contract between guests and the host.

mod capability;
mod error;
mod hook;
mod names;
mod parse;
mod section;
mod setting;

pub use capability::{Capability, KNOWN_KEYS, KeyType};
pub use error::Error;
pub use hook::{Hook, Role, Subscription};
pub use names::{closest, did_you_mean, fold, is_valid_id};
pub use section::{SECTION_NAME, manifest_text};
pub use semver::Version;
pub use setting::{Kind, MAX_TEXT_BYTES, Setting, Value, parse_colour};

use serde::Deserialize;

/// The longest manifest that is read.
pub const MAX_MANIFEST_BYTES: usize = 128 * 1024;

/// A checked manifest.
#[derive(Debug, Clone, PartialEq)]
pub struct Manifest {
    pub id: String,
    pub version: Version,
    pub description: String,
    /// Guests with a higher priority are asked first; ties go by id.
    pub priority: i32,
    pub sides: Vec<Side>,
    pub hooks: Vec<Subscription>,
    /// Everything the guest may do, its hooks included.
    pub capabilities: Vec<Capability>,
    /// The capabilities that it can run without.
    pub optional: Vec<Capability>,
    pub settings: Vec<Setting>,
    pub commands: Vec<Command>,
    pub replaces: Option<Replaces>,
}

/// A kind of game that a guest runs on. A player who hosts, or plays alone, is both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// A game with a player.
    Client,
    /// The game that holds the world.
    Server,
}

/// A console command that the guest serves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Command {
    pub name: String,
    pub description: String,
}

/// The C# mod whose place a guest takes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replaces {
    pub name: String,
    /// Its BepInEx GUID, which also names its settings file.
    pub plugin: String,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Self, Error> {
        parse::manifest(text.strip_prefix('\u{feff}').unwrap_or(text))
    }

    /// Reads the manifest of a packed guest, without running any of its code.
    pub fn from_component(wasm: &[u8]) -> Result<Self, Error> {
        Self::parse(manifest_text(wasm)?).map_err(|error| {
            Error::new(format!("its manifest is not one that this Kennel can read ({error}). Update Kennel, or tell the guest's author"))
        })
    }

    pub fn subscription(&self, hook: Hook) -> Option<&Subscription> {
        self.hooks
            .iter()
            .find(|subscription| subscription.hook == hook)
    }
}

#[cfg(test)]
mod tests;
