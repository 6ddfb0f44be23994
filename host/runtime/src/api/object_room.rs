//! How much guests may add to one object. The game cannot delete a key, and cannot split an object to send it.
//!
//! Both bounds go by the object itself, so they hold across guests, games and restarts.

use kennel_abi::loader::{Key, Table};
use kennel_abi::op::zdo::Write;
use kennel_abi::stable_hash;
use kennel_abi::wit::types::{Error, Id};

use super::import::{Import, Result};
use super::traffic;
use crate::game::keys::ADDED_KEYS;

/// The game sends objects 10 KB at a time.
const MAX_OBJECT_BYTES: usize = 8 * 1024;

/// The game sends the number of an object's values of one type as a byte, and needs some of the 255 itself.
const MAX_ADDED_KEYS: i32 = 128;

/// Checks that there is room for so many more bytes and keys. Returns the write that counts the keys, if any are new.
pub(super) fn reserve(
    call: &mut Import<'_, Write>,
    id: Id,
    growth: isize,
    new_keys: i32,
) -> Result<Option<(Key, Vec<u8>)>> {
    if growth > 0 && traffic::exact_size(call, id)? + growth.unsigned_abs() > MAX_OBJECT_BYTES {
        let cause = format!("a write may grow an object to {MAX_OBJECT_BYTES} bytes at most");
        return Err(Error::Limit(cause).into());
    }
    if new_keys == 0 {
        return Ok(None);
    }
    let (hash, table) = (stable_hash(ADDED_KEYS), Table::Int);
    let tally = Key { id, hash, table };
    let stored = call.stored(&tally)?.and_then(|bytes| bytes.try_into().ok());
    let added = stored.map_or(0, i32::from_le_bytes).max(0);
    if added > MAX_ADDED_KEYS - new_keys {
        let cause = format!("guests may add {MAX_ADDED_KEYS} keys to an object at most");
        return Err(Error::Limit(cause).into());
    }
    Ok(Some((tally, (added + new_keys).to_le_bytes().into())))
}
