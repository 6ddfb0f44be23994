//! What to call a character in a line that a player reads.

use crate::zdo::{self, Kind, Value};
use crate::{Id, Prefab, prefabs};

/// The game lets players type ten, but another mod or a changed game may store any text.
const MOST_CHARS: usize = 24;

/// Such as `Fang (Wolf)`, or `Wolf` if nobody has named it or the guest lacks `read:TamedName`.
pub fn pet_name(id: Id, prefab: Prefab) -> String {
    let kind = prefabs::name(prefab).ok().flatten().unwrap_or_default();
    match zdo::read(id, "TamedName", Kind::Text) {
        Ok(Some(Value::Text(name))) if !name.trim().is_empty() => {
            let letters = name.trim().chars().filter(|letter| !letter.is_control());
            format!("{} ({kind})", String::from_iter(letters.take(MOST_CHARS)))
        }
        _ => kind,
    }
}
