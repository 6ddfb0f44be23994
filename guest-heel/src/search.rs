//! Finds followers, a few each frame: among the loaded creatures, and among all the ZDOs that this game knows.

use kennel::prelude::*;

use crate::loaded::Pages;
use crate::roster::Roster;
use crate::sighting;

const SCAN_STEPS: u32 = 500;
const MOST_PREFABS: usize = 256;
const CHECKS_PER_FRAME: usize = 8;
/// Seconds from the start of one pass to the next, at least.
const PASS: f64 = 0.5;
/// A game that has a player sees new followers nearby, so it looks through the world again only this often, or when
/// someone has spawned. Then it looks twice, since a pass can miss an object.
const IDLE_PASS: f64 = 120.0;
const PASSES_PER_SPAWN: u8 = 2;

/// Tames that are nobody's business on the roster.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub parked: u32,
    pub leaderless: u32,
}

/// Offers some of the followers to `enrol`, with their leader's name. That says whether the leader is here.
fn check(unchecked: &mut Vec<Id>, census: &mut Census, mut enrol: impl FnMut(Id, &str) -> bool) {
    let rest = unchecked.len().saturating_sub(CHECKS_PER_FRAME);
    for id in unchecked.drain(rest..).filter(|id| sighting::is_tamed(*id)) {
        match sighting::leader_name(id) {
            Some(name) => census.leaderless += u32::from(!enrol(id, &name)),
            None => census.parked += 1,
        }
    }
}

#[derive(Default)]
pub struct NearbySearch {
    pages: Pages,
    unchecked: Vec<Id>,
    next_pass: f64,
}

impl NearbySearch {
    pub fn advance(&mut self, now: f64, roster: &mut Roster) {
        if self.unchecked.is_empty() && (self.pages.is_midway() || now >= self.next_pass) {
            self.next_pass = now + PASS;
            let followers = self.pages.next(Role::Following, SCAN_STEPS);
            let ids = followers.iter().map(|it| it.id);
            (self.unchecked).extend(ids.filter(|id| !roster.followers.contains_key(id)));
        }
        let enrol = |id, name: &str| roster.enrol(id, name);
        check(&mut self.unchecked, &mut Census::default(), enrol);
    }
}

#[derive(Default)]
pub struct WorldSearch {
    tameable: Option<Vec<Prefab>>,
    cursor: u64,
    unchecked: Vec<Id>,
    began: Option<f64>,
    passes_owed: u8,
    avatars: Vec<Id>,
    counting: Census,
    /// As of the last whole pass.
    pub census: Census,
}

impl WorldSearch {
    pub fn notice_players(&mut self, avatars: Vec<Id>) {
        if avatars.iter().any(|it| !self.avatars.contains(it)) {
            self.passes_owed = PASSES_PER_SPAWN;
        }
        self.avatars = avatars;
    }

    pub fn look_again(&mut self) {
        self.passes_owed = self.passes_owed.max(1);
    }

    pub fn advance(&mut self, is_dedicated: bool, now: f64, enrol: impl FnMut(Id, &str) -> bool) {
        if self.unchecked.is_empty() {
            if self.cursor == 0 {
                let is_urgent = is_dedicated || self.passes_owed > 0;
                let pause = if is_urgent { PASS } else { IDLE_PASS };
                if self.began.is_some_and(|began| now - began < pause) {
                    return;
                }
                (self.began, self.passes_owed) = (Some(now), self.passes_owed.saturating_sub(1));
                self.census = std::mem::take(&mut self.counting);
            }
            self.unchecked = self.next_slice();
        }
        check(&mut self.unchecked, &mut self.counting, enrol);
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
pub fn tameable_creatures() -> Option<Vec<Prefab>> {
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
