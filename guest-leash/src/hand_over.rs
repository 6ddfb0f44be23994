//! Gives each follower to its leader's game, so that it runs with the leader's settings.

use std::collections::BTreeMap;

use kennel::prelude::*;

/// A follower that comes back sooner was taken back on purpose, as a server does to move one, and is kept this long.
const PAUSE_SECONDS: f64 = 5.0;

/// As many as one call affords. The rest go on the next tick.
const MOST_AT_ONCE: usize = 32;

/// The uptime at which each follower was last handed over.
#[derive(Default)]
pub struct HandOvers(BTreeMap<Id, f64>);

impl HandOvers {
    /// Returns those that went, each with its leader.
    pub fn make(&mut self, followers: &[Character], me: &Character) -> Vec<(Character, Character)> {
        let now = host::uptime();
        self.0.retain(|_, at| now - *at < PAUSE_SECONDS);
        let own_name = characters::player_name(me.id);
        let went: Vec<_> = followers
            .iter()
            .filter(|follower| !follower.is(State::RIDDEN) && !self.0.contains_key(&follower.id))
            .filter_map(|follower| Some((*follower, characters::leader(follower.id).ok()??)))
            .filter(|(_, leader)| {
                leader.role == Role::Player && leader.id != me.id && !leader.is(State::DEAD)
            })
            // A new owner finds the leader by name, so the games of namesakes could pass a follower to and fro.
            .filter(|(_, leader)| characters::player_name(leader.id) != own_name)
            .take(MOST_AT_ONCE)
            .filter(|(follower, leader)| movement::hand_over(follower.id, leader.id).is_ok())
            .collect();
        self.0
            .extend(went.iter().map(|(follower, _)| (follower.id, now)));
        went
    }
}
