//! What a guest may do beyond looking at the world.

use std::fmt;
use std::str::FromStr;

use crate::{Hook, did_you_mean};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Capability {
    Hook(Hook),
    /// Setting a creature's target, alerting, calming or aggravating it, and sending it for a stroll.
    Control,
    /// Standing orders.
    Orders,
    Teleport,
    /// Handing a creature to another game.
    Ownership,
    Screen,
    /// Sending messages to itself on other games.
    Messages,
    Read(String),
    ReadAny,
    /// Writing one of [`KNOWN_KEYS`] on a creature.
    Write(String),
    /// Writing any key on any object. Keys are hashes, so an unknown key may stand for any other.
    WriteAny,
}

/// The game keeps one table of keys for each of these types.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyType {
    Float,
    Int,
    Long,
    Text,
}

/// The creature keys whose meaning the host knows, and which `write:KEY` can therefore name.
pub const KNOWN_KEYS: [(&str, KeyType); 13] = [
    ("tamed", KeyType::Int),
    ("sleeping", KeyType::Int),
    ("aggravated", KeyType::Int),
    ("EventCreature", KeyType::Int),
    ("level", KeyType::Int),
    ("lovePoints", KeyType::Int),
    ("health", KeyType::Float),
    ("max_health", KeyType::Float),
    ("pregnant", KeyType::Long),
    ("TameLastFeeding", KeyType::Long),
    ("lastWorldTime", KeyType::Long),
    ("follow", KeyType::Text),
    ("TamedName", KeyType::Text),
];

const PLAIN: [(&str, Capability); 8] = [
    ("orders", Capability::Orders),
    ("teleport", Capability::Teleport),
    ("ownership", Capability::Ownership),
    ("control", Capability::Control),
    ("screen", Capability::Screen),
    ("messages", Capability::Messages),
    ("read-any", Capability::ReadAny),
    ("write-any", Capability::WriteAny),
];

impl Capability {
    /// What it allows, for a player to read.
    pub fn plain_words(&self) -> String {
        match self {
            Self::Hook(hook) => hook.plain_words().into(),
            Self::Control => {
                "give creatures targets, alert, calm or anger them, and send them for a stroll".into()
            }
            Self::Orders => {
                "change how often creatures think, what they avoid, spare or flee, how closely they follow, \
                 their nameplates, and whether players walk through them"
                    .into()
            }
            Self::Teleport => "put creatures anywhere in the world".into(),
            Self::Ownership => "hand a creature to another player's game".into(),
            Self::Screen => "show a line on your screen".into(),
            Self::Messages => "send what it knows to the server and to other players".into(),
            Self::Read(key) => format!("read the saved value \"{key}\" of objects"),
            Self::ReadAny => "read any saved value of any object".into(),
            Self::Write(key) => format!("change the saved value \"{key}\" of creatures"),
            Self::WriteAny => "change ANY saved value of ANY object, which can ruin a world".into(),
        }
    }
}

impl FromStr for Capability {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(key) = text.strip_prefix("read:") {
            if key.is_empty() || key.len() > 128 || key.contains(char::is_control) {
                return Err("a key is 1 to 128 bytes of plain text".into());
            }
            return Ok(Self::Read(key.into()));
        }
        if let Some(key) = text.strip_prefix("write:") {
            let known = KNOWN_KEYS.map(|(name, _)| name);
            if !known.contains(&key) {
                let hint = did_you_mean(key, known);
                return Err(format!(
                    "{key:?} is not a key that Kennel knows, so writing it takes \"write-any\".{hint}"
                ));
            }
            return Ok(Self::Write(key.into()));
        }
        if let Some(hook) = Hook::from_name(text) {
            return Ok(Self::Hook(hook));
        }
        let plain = PLAIN.into_iter().find(|(name, _)| *name == text);
        plain.map(|(_, capability)| capability).ok_or_else(|| {
            let known = PLAIN
                .map(|(name, _)| name)
                .into_iter()
                .chain(Hook::ALL.map(Hook::name));
            format!("{text:?} is not a capability.{}", did_you_mean(text, known))
        })
    }
}

impl fmt::Display for Capability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hook(hook) => f.write_str(hook.name()),
            Self::Control => f.write_str("control"),
            Self::Orders => f.write_str("orders"),
            Self::Teleport => f.write_str("teleport"),
            Self::Ownership => f.write_str("ownership"),
            Self::Screen => f.write_str("screen"),
            Self::Messages => f.write_str("messages"),
            Self::Read(key) => write!(f, "read:{key}"),
            Self::ReadAny => f.write_str("read-any"),
            Self::Write(key) => write!(f, "write:{key}"),
            Self::WriteAny => f.write_str("write-any"),
        }
    }
}
