//! Reads a capability from its name.

use std::str::FromStr;

use crate::generated::{Capability, Hook};
use crate::names::did_you_mean;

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
        let plain = Capability::PLAIN
            .into_iter()
            .find(|(name, _)| *name == text);
        plain.map(|(_, capability)| capability).ok_or_else(|| {
            let known = Capability::PLAIN
                .map(|(name, _)| name)
                .into_iter()
                .chain(Hook::ALL.map(Hook::name));
            format!("{text:?} is not a capability.{}", did_you_mean(text, known))
        })
    }
}
