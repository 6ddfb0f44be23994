//! One guest's parcel on its way in. It is only in memory until it is whole and has the right hash.

use std::fmt;

use kennel_wire::{Offer, Packet, largest_parcel};

use super::link::Link;
use crate::game::GameState;

/// The game's longest timeout for a silent connection, which is crossplay's.
const PATIENCE_SECONDS: f64 = 90.0;

pub(super) struct Download {
    pub transfer: u32,
    bytes: Vec<u8>,
    total: Option<u32>,
    last_heard: f64,
}

impl Download {
    pub fn begin(transfer: u32, offer: &Offer, link: &Link, game: &mut GameState) -> Self {
        let (version, hash) = (&offer.version, offer.hash.clone());
        tracing::info!(
            guest = offer.id,
            "Fetching {version} ({}) from the server.",
            &hash[..8]
        );
        link.send(&Packet::Fetch { transfer, hash }, game);
        Self {
            transfer,
            bytes: Vec::new(),
            total: None,
            last_heard: game.uptime,
        }
    }

    pub fn has_stalled(&self, now: f64) -> bool {
        now - self.last_heard > PATIENCE_SECONDS
    }

    /// Returns the parcel once it is whole.
    pub fn take(
        &mut self,
        total: u32,
        data: &[u8],
        offer: &Offer,
        link: &Link,
        game: &mut GameState,
    ) -> Result<Option<Vec<u8>>, &'static str> {
        if u64::from(total) > largest_parcel(offer.size)
            || *self.total.get_or_insert(total) != total
            || self.bytes.len() + data.len() > total as usize
        {
            return Err("the server sent more than it had offered");
        }
        self.bytes.extend_from_slice(data);
        self.last_heard = game.uptime;
        let (transfer, bytes) = (self.transfer, self.bytes.len() as u32);
        link.send(&Packet::Got { transfer, bytes }, game);
        Ok((self.bytes.len() == total as usize).then(|| std::mem::take(&mut self.bytes)))
    }
}

impl fmt::Display for Download {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arrived = self.bytes.len() / 1024;
        match self.total {
            Some(total) => write!(f, "{arrived} of {} KB", total.div_ceil(1024)),
            None => f.write_str("0 KB"),
        }
    }
}
