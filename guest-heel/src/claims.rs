//! What a player's game tells its server, on the player's own ZDO, so that no follower is lifted by both.

use kennel::{Id, state};
use serde::{Deserialize, Serialize};

const FORMAT: u8 = 1;
/// Comes after the claims, where heel 1.0.0 does not look. That version leaves all that it does not list to the server.
const LIFTS_ALL: u8 = 1;
/// As many as fit into a guest's data on one object.
const MOST: usize = 100;
/// Seconds of world time. Claims lapse, because a guest that is removed cannot take them back.
const LIFETIME: u32 = 15;
const RENEWAL: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Claims {
    world_time: u32,
    /// The player's game is about to use the arc, and the server must wait.
    pub is_busy: bool,
    pub next_slot: u8,
    followers: Vec<[u8; 4]>,
    #[serde(skip)]
    pub lifts_all: bool,
}

/// A third of an id's size, since this travels with each update of the player.
fn fingerprint(id: Id) -> [u8; 4] {
    let user = (id.user as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
    (user as u32 ^ id.number).to_le_bytes()
}

impl Claims {
    pub fn new(
        followers: impl Iterator<Item = Id>,
        is_busy: bool,
        next_slot: u8,
        world_time: f64,
    ) -> Self {
        Self {
            world_time: world_time as u32 / RENEWAL * RENEWAL,
            is_busy,
            next_slot,
            followers: followers.take(MOST).map(fingerprint).collect(),
            lifts_all: true,
        }
    }

    /// Nothing is claimed by data that is missing, damaged or out of date.
    pub fn read(data: &[u8], world_time: f64) -> Self {
        let newer = state::decode(FORMAT, data).map(|(claims, mark): (Self, u8)| Self {
            lifts_all: mark == LIFTS_ALL,
            ..claims
        });
        (newer.or_else(|| state::decode(FORMAT, data)))
            .filter(|claims| claims.world_time.abs_diff(world_time as u32) <= LIFETIME)
            .unwrap_or_default()
    }

    pub fn data(&self) -> Vec<u8> {
        state::encode(FORMAT, &(self, LIFTS_ALL))
    }

    /// Whether the server must leave the follower to the player's game.
    pub fn covers(&self, follower: Id) -> bool {
        self.lifts_all || self.lists(follower)
    }

    /// Whether that game would lift the follower, and is sure not to know of it.
    pub fn misses(&self, follower: Id) -> bool {
        self.lifts_all && !self.lists(follower) && self.followers.len() < MOST
    }

    fn lists(&self, follower: Id) -> bool {
        self.followers.contains(&fingerprint(follower))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(number: u32) -> Id {
        Id { user: 1, number }
    }

    #[test]
    fn other_releases_read_these_bytes() {
        let data = Claims::new([id(7)].into_iter(), true, 3, 102.0).data();
        let released = [1, 100, 1, 3, 1, 0xBE, 0x79, 0x37, 0x9E];
        assert_eq!(data, [&released[..], &[1]].concat());
        let (claims, stranger) = (Claims::read(&released, 103.0), Id { user: 2, number: 7 });
        assert!(claims.covers(id(7)) && !claims.covers(id(8)) && !claims.covers(stranger));
        assert!(!claims.misses(id(8)));
        let claims = Claims::read(&data, 103.0);
        assert!(claims.covers(id(8)) && claims.misses(id(8)) && !claims.misses(id(7)));
    }

    #[test]
    fn old_or_damaged_claims_count_for_nothing() {
        let data = Claims::new([id(7)].into_iter(), true, 3, 100.0).data();
        assert_eq!(Claims::read(&data, 116.0), Claims::default());
        assert_eq!(Claims::read(&data[..6], 100.0), Claims::default());
    }

    #[test]
    fn any_pack_fits_on_an_object() {
        assert!(Claims::new((0..2000).map(id), true, 29, 4e9).data().len() <= 512);
    }
}
