//! The queries that look through saved objects: all of them, or those around a place.

use kennel_abi::op::zdo::Scan;
use kennel_abi::wit::types::Vec3;

use super::import::{Import, Result, require};

const MAX_STEPS: u32 = 10_000;
const MAX_PREFABS: usize = 256;
const STEP_FUEL: u64 = 200;
/// Half a zone, so that only a few zones are read.
const MAX_REACH: f32 = 32.0;

/// Charges for the steps, and sorts the prefabs for the loader to search.
pub(super) fn prepare(
    call: &mut Import<'_, Scan>,
    cursor: &u64,
    prefabs: &mut [i32],
    steps: &u32,
) -> Result<()> {
    is_stride(steps)?;
    require(
        prefabs.len() <= MAX_PREFABS,
        "a scan looks for 256 prefabs at most",
    )?;
    // A cursor is a sector in its upper half, and an index there in its lower.
    let (sector, index) = ((cursor >> 32) as i32, *cursor as i32);
    require(
        sector >= 0 && index >= 0,
        "the cursor is not one that a scan gave",
    )?;
    prefabs.sort_unstable();
    Ok(call.meter().charge(STEP_FUEL * u64::from(*steps))?)
}

pub(super) fn is_stride(steps: &u32) -> Result<()> {
    require(
        (1..=MAX_STEPS).contains(steps),
        "a scan takes 1 to 10,000 steps",
    )
}

pub(super) fn is_reach(metres: &f32) -> Result<()> {
    require(
        (0.0..=MAX_REACH).contains(metres),
        "a search among saved objects reaches from 0 to 32 m",
    )
}

pub(super) fn is_short_line(start: &Vec3, end: &Vec3, radius: &f32) -> Result<()> {
    is_reach(&start.distance(*end))?;
    is_reach(radius)
}
