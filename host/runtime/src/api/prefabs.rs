//! `kennel:game/prefabs`

use kennel_abi::op::prefabs::{Closest, Find, Name};
use kennel_abi::stable_hash;

use super::checks::is_name;
use super::import::{Import, Result};

/// For each known prefab: comparing its name, and measuring its likeness to a name, for each byte of that.
const COMPARE_FUEL: u64 = 30;
const LIKENESS_FUEL: u64 = 60;

pub(super) fn find(call: &mut Import<'_, Find>, name: String) -> Result<Option<i32>> {
    is_name(&name)?;
    let hash = stable_hash(&name);
    if call.prefabs(0)?.get(&hash) == Some(&name) {
        return Ok(Some(hash));
    }
    let mut all = call.prefabs(COMPARE_FUEL)?.iter();
    Ok(all.find_map(|(hash, known)| known.eq_ignore_ascii_case(&name).then_some(*hash)))
}

pub(super) fn name(call: &mut Import<'_, Name>, prefab: i32) -> Result<Option<String>> {
    Ok(call.prefabs(0)?.get(&prefab).cloned())
}

pub(super) fn closest(call: &mut Import<'_, Closest>, name: String) -> Result<Option<String>> {
    is_name(&name)?;
    // The game has thousands of prefabs. A slip of the keys seldom changes the first letter, or the length much.
    let initial = |name: &str| name.chars().next().map(|c| c.to_ascii_lowercase());
    let near =
        |known: &&String| initial(known) == initial(&name) && known.len().abs_diff(name.len()) <= 3;
    let all = call.prefabs(COMPARE_FUEL)?.values();
    let shortlist: Vec<String> = all.filter(near).cloned().collect();
    let comparisons = shortlist.len() * name.len() * name.len();
    call.meter().charge(LIKENESS_FUEL * comparisons as u64)?;
    Ok(kennel_manifest::closest(&name, shortlist.iter().map(String::as_str)).map(Into::into))
}
