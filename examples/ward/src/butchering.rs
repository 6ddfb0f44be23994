//! Tells a blow that is meant from an accident.
//!
//! A hit does not name its weapon, so the butcher knife cannot be recognised. Crouching stands in
//! for it, because every game can see that, whichever one runs the tame.

use kennel::prelude::*;
use std::collections::BTreeMap;

/// Keeps a sneaking archer's stray arrow from counting.
const REACH_METRES: f32 = 4.0;
/// The player may have stood up by the time that the blow lands on the tame's game.
const GRACE_SECONDS: f64 = 1.5;

#[derive(Default)]
pub struct Butchering {
    last_crouched: BTreeMap<Id, f64>,
}

impl Butchering {
    pub fn watch_players_around(&mut self, local_player: &Character) {
        let now = host::uptime();
        let players = characters::within(local_player.position, f32::INFINITY, &[Role::Player]);
        for player in players.unwrap_or_default() {
            if is_crouching(&player) {
                self.last_crouched.insert(player.id, now);
            }
        }
        self.last_crouched.retain(|_, at| now - *at < GRACE_SECONDS);
    }

    pub fn is_meant(&self, player: &Character, tame: &Character) -> bool {
        let crouched = is_crouching(player) || self.last_crouched.contains_key(&player.id);
        crouched && player.distance(tame) <= REACH_METRES
    }
}

fn is_crouching(player: &Character) -> bool {
    characters::details(player.id).is_ok_and(|it| it.crouching)
}
