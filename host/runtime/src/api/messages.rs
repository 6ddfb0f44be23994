//! `kennel:game/messages`

use kennel_abi::effect;
use kennel_wire::{self as wire, MAX_MESSAGE_BYTES};

use super::state::{InstanceState, Result, require};
use crate::game::bindings::wit::messages::{Host, Recipient};
use crate::game::bindings::wit::types::Error;
use crate::game::{Change, Outgoing};

/// About what a message costs the network beyond its data.
pub(crate) const ENVELOPE_BYTES: usize = 64;

impl Host for InstanceState {
    fn send(&mut self, to: Recipient, data: Vec<u8>) -> Result<()> {
        self.admit::<effect::Send>(&data)?;
        require(
            data.len() <= MAX_MESSAGE_BYTES,
            "a message has 4,096 bytes at most",
        )?;
        self.game.server().ok_or(Error::Unavailable)?;
        let rate = self.meter.limits.message_rate as f64;
        let size = (data.len() + ENVELOPE_BYTES) as f64;
        let burst = rate + (MAX_MESSAGE_BYTES + ENVELOPE_BYTES) as f64;
        if !self.message_bytes.take(size, rate, burst, self.game.uptime) {
            return Err(
                Error::Limit(format!("a guest sends {rate} bytes a second at most")).into(),
            );
        }
        self.meter.count_effect()?;
        let to = match to {
            Recipient::Server => wire::Recipient::Server,
            Recipient::Game(session) => wire::Recipient::Game(session),
            Recipient::Others => wire::Recipient::Others,
        };
        let guest = self.manifest.id.clone();
        self.stage(Change::Message(Outgoing { guest, to, data }));
        Ok(())
    }

    fn server(&mut self) -> wasmtime::Result<Option<i64>> {
        self.charge(0)?;
        Ok(self.game.server())
    }
}
