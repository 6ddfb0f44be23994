//! How a server tells a player's game of followers that it has never had near it, as after a login far from them.

use kennel::messages::{self, Recipient};
use kennel::prelude::*;

use crate::claims::Claims;

/// Asks a player's game to look through the objects that it knows.
pub const LOOK_AGAIN: &[u8] = b"?";
/// Seconds between two such messages.
const PAUSE: f64 = 1.0;

#[derive(Default)]
pub struct Introductions {
    untold: Vec<Session>,
    next_message: f64,
}

impl Introductions {
    /// Sends the follower to its player's game, if that runs heel and does not know of it.
    pub fn offer(&mut self, id: Id, leader_name: &str) -> Option<()> {
        let players = peers::players().ok()?;
        let mut named = players.iter().filter(|player| player.name == leader_name);
        let (Some(player), None) = (named.next(), named.next()) else {
            return None;
        };
        let data = zdo::data(player.avatar?.id).ok()?;
        if Claims::read(&data, game::world_time().ok()?).misses(id) {
            custody::introduce(id, player.session).ok()?;
            if !self.untold.contains(&player.session) {
                self.untold.push(player.session);
            }
        }
        Some(())
    }

    pub fn tell(&mut self, now: f64) {
        if now >= self.next_message {
            self.next_message = now + PAUSE;
            for game in self.untold.drain(..) {
                // The next pass offers the follower again.
                let _ = messages::send(Recipient::Game(game), LOOK_AGAIN);
            }
        }
    }
}
