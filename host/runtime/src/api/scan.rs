//! `kennel:game/zdo`'s scan. A cursor is a sector in its upper half, and an index there in its lower.

use kennel_abi::{Scan, query};

use super::state::{InstanceState, Result, require};
use crate::game::bindings::wit::zdo::{Found, Slice};

const MAX_STEPS: u32 = 10_000;
const MAX_PREFABS: usize = 256;
const STEP_FUEL: u64 = 200;

impl InstanceState {
    pub(super) fn scan_slice(&mut self, cursor: u64, prefabs: &[i32], steps: u32) -> Result<Slice> {
        self.charge(size_of_val(prefabs))?;
        require(
            (1..=MAX_STEPS).contains(&steps),
            "a scan takes 1 to 10,000 steps",
        )?;
        require(
            prefabs.len() <= MAX_PREFABS,
            "a scan looks for 256 prefabs at most",
        )?;
        let (sector, index) = ((cursor >> 32) as i32, cursor as i32);
        require(
            sector >= 0 && index >= 0,
            "the cursor is not one that a scan gave",
        )?;
        self.meter.charge(STEP_FUEL * u64::from(steps))?;

        let mut prefabs = prefabs.to_vec();
        prefabs.sort_unstable();
        let mut items = self.query_list::<query::ScanZdos>(
            &Scan {
                sector,
                index,
                steps: steps as i32,
            },
            bytemuck::cast_slice(&prefabs),
        )?;
        let end = items.pop().unwrap_or_default().id;
        items.iter().for_each(|item| self.game.note_id(item.id));
        let found = items.iter().map(|item| Found {
            id: item.id.into(),
            prefab: item.prefab,
            position: item.position.into(),
        });
        Ok(Slice {
            found: found.collect(),
            next: (end.user as u64) << 32 | u64::from(end.number),
        })
    }
}
