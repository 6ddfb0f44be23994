//! `kennel:game/prefabs`

use std::collections::BTreeMap;

use kennel_abi::{query, stable_hash};

use super::state::{InstanceState, Result};
use crate::game::bindings::wit::prefabs::{Capsule, Host};

/// For each known prefab: comparing its name, and measuring its likeness to a name, for each byte of that.
const COMPARE_FUEL: u64 = 30;
const LIKENESS_FUEL: u64 = 60;

impl Host for InstanceState {
    fn find(&mut self, name: String) -> Result<Option<i32>> {
        self.check_name(&name)?;
        let hash = stable_hash(&name);
        if self.prefabs(0)?.get(&hash) == Some(&name) {
            return Ok(Some(hash));
        }
        Ok(self
            .prefabs(COMPARE_FUEL)?
            .iter()
            .find(|(_, known)| known.eq_ignore_ascii_case(&name))
            .map(|(hash, _)| *hash))
    }

    fn name(&mut self, prefab: i32) -> Result<Option<String>> {
        self.charge(64)?;
        Ok(self.prefabs(0)?.get(&prefab).cloned())
    }

    fn body(&mut self, prefab: i32) -> Result<Option<Capsule>> {
        let body = self.query_optional::<query::PrefabBody>(&prefab, &[])?;
        Ok(body.map(|body| Capsule {
            radius: body.radius,
            height: body.height,
        }))
    }

    fn closest(&mut self, name: String) -> Result<Option<String>> {
        self.check_name(&name)?;
        // The game has thousands of prefabs. A slip of the keys seldom changes the first letter, or the length much.
        let initial = |name: &str| name.chars().next().map(|c| c.to_ascii_lowercase());
        let near = |known: &&String| {
            initial(known) == initial(&name) && known.len().abs_diff(name.len()) <= 3
        };
        let shortlist: Vec<String> = self
            .prefabs(COMPARE_FUEL)?
            .values()
            .filter(near)
            .cloned()
            .collect();
        self.meter
            .charge(LIKENESS_FUEL * (shortlist.len() * name.len() * name.len()) as u64)?;
        Ok(kennel_manifest::closest(&name, shortlist.iter().map(String::as_str)).map(Into::into))
    }
}

impl InstanceState {
    fn prefabs(&mut self, fuel_each: u64) -> Result<&BTreeMap<i32, String>> {
        self.world()?;
        let prefabs = self.game.prefabs()?;
        self.meter.charge(fuel_each * prefabs.len() as u64)?;
        Ok(prefabs)
    }
}
