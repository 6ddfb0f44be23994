//! Finds followers, a few each frame: among the loaded creatures, or on a dedicated server among all ZDOs.

use kennel::prelude::*;

use crate::sighting;

const SCAN_STEPS: u32 = 500;
const MOST_PREFABS: usize = 256;
const CHECKS_PER_FRAME: usize = 8;
/// Seconds from the start of one pass to the next, at least.
const PASS: f64 = 0.5;

/// Tames that are nobody's business on the roster.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub parked: u32,
    pub leaderless: u32,
}

#[derive(Default)]
pub struct Search {
    tameable: Option<Vec<Prefab>>,
    cursor: u64,
    unchecked: Vec<Id>,
    next_pass: f64,
    counting: Census,
    /// As of the last whole pass.
    pub census: Census,
}

impl Search {
    /// Offers each follower that it meets to `enrol`, with its leader's name. That says whether the leader is here.
    pub fn advance(
        &mut self,
        is_dedicated: bool,
        now: f64,
        mut enrol: impl FnMut(Id, &str) -> bool,
    ) {
        if self.unchecked.is_empty() {
            if self.cursor == 0 {
                if now < self.next_pass {
                    return;
                }
                self.next_pass = now + PASS;
                self.census = std::mem::take(&mut self.counting);
            }
            self.unchecked = if is_dedicated {
                self.next_slice()
            } else {
                loaded_followers()
            };
        }
        let rest = self.unchecked.len().saturating_sub(CHECKS_PER_FRAME);
        for id in self
            .unchecked
            .drain(rest..)
            .filter(|id| sighting::is_tamed(*id))
        {
            match sighting::leader_name(id) {
                Some(name) => self.counting.leaderless += u32::from(!enrol(id, &name)),
                None => self.counting.parked += 1,
            }
        }
    }

    fn next_slice(&mut self) -> Vec<Id> {
        if self.tameable.is_none() {
            self.tameable = tameable_creatures();
        }
        let Some(Ok(slice)) = self
            .tameable
            .as_ref()
            .map(|kinds| zdo::scan(self.cursor, kinds, SCAN_STEPS))
        else {
            self.cursor = 0;
            return Vec::new();
        };
        self.cursor = slice.next;
        slice.found.iter().map(|found| found.id).collect()
    }
}

/// Placeable pets are tameable too, but have no body.
fn tameable_creatures() -> Option<Vec<Prefab>> {
    let has_body = |prefab: &Prefab| matches!(prefabs::body(*prefab), Ok(Some(_)));
    let kinds = components::prefabs_with("Tameable").ok()?;
    Some(
        kinds
            .into_iter()
            .filter(has_body)
            .take(MOST_PREFABS)
            .collect(),
    )
}

fn loaded_followers() -> Vec<Id> {
    crate::loaded::all(Role::Following)
        .iter()
        .map(|follower| follower.id)
        .collect()
}
