//! Sends one client a guest, without holding up the world.
//!
//! The game sends no objects while over 8,192 bytes are unacknowledged on a connection. A transfer takes only the room
//! below that mark, so it slows down as the world gets busy. It keeps a small share, so that it always ends.

use kennel_wire::Packet;

use super::link::Link;
use crate::game::GameState;

const CHUNK_BYTES: usize = 1250;

/// A chunk is sent if the connection's backlog, with it, stays within this.
const SPARE_ROOM: usize = 7_700;

/// It is also sent while no more than this much of the transfer is under way, unless the connection is stuck.
const OWN_SHARE: usize = 2 * CHUNK_BYTES;
const STUCK: usize = 32 * 1024;

/// For a socket that understates its backlog.
const MOST_UNDER_WAY: usize = 32 * 1024;

pub(super) struct Upload {
    pub transfer: u32,
    pub hash: String,
    sent: usize,
    arrived: usize,
}

impl Upload {
    pub fn new(transfer: u32, hash: String) -> Self {
        Self {
            transfer,
            hash,
            sent: 0,
            arrived: 0,
        }
    }

    pub fn arrived(&self) -> usize {
        self.arrived
    }

    /// Returns whether that is more than before.
    pub fn confirm(&mut self, bytes: usize) -> bool {
        let before = self.arrived;
        self.arrived = bytes.clamp(before, self.sent);
        self.arrived > before
    }

    pub fn pump(&mut self, parcel: &[u8], link: &Link, game: &mut GameState) {
        let mut backlog = link.backlog(game);
        for chunk in parcel[self.sent..].chunks(CHUNK_BYTES) {
            if !has_room(backlog, self.sent - self.arrived) {
                return;
            }
            let packet = Packet::Chunk {
                transfer: self.transfer,
                total: parcel.len() as u32,
                data: chunk.into(),
            };
            backlog += link.send(&packet, game);
            self.sent += chunk.len();
        }
    }
}

fn has_room(backlog: usize, under_way: usize) -> bool {
    let (backlog, under_way) = (backlog + CHUNK_BYTES, under_way + CHUNK_BYTES);
    (backlog <= SPARE_ROOM && under_way <= MOST_UNDER_WAY)
        || (under_way <= OWN_SHARE && backlog <= STUCK)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_transfer_yields_to_the_world_and_never_stops() {
        for (case, backlog, under_way, sends) in [
            ("an idle connection", 0, 0, true),
            ("just under the game's mark", 6400, 6400, true),
            ("it would reach the game's mark", 7000, 7000, false),
            (
                "a busy world, and its share is out",
                10_240,
                OWN_SHARE,
                false,
            ),
            (
                "a busy world, and its share is not",
                10_240,
                CHUNK_BYTES,
                true,
            ),
            ("a connection that is stuck", STUCK, 0, false),
            ("a socket that reports nothing", 0, MOST_UNDER_WAY, false),
        ] {
            assert_eq!(has_room(backlog, under_way), sends, "{case}");
        }
    }
}
