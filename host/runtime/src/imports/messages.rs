//! `kennel:game/messages`

use kennel_abi::effect;
use kennel_wire::{self as wire, MAX_MESSAGE_BYTES};

use super::{Context, Result, require};
use crate::bindings::wit::messages::{Host, Recipient};
use crate::bindings::wit::types::Error;
use crate::network::{ENVELOPE_BYTES, Post};

impl Host for Context {
    fn send(&mut self, to: Recipient, data: Vec<u8>) -> Result<()> {
        self.admit::<effect::Send>(&data)?;
        require(
            data.len() <= MAX_MESSAGE_BYTES,
            "a message has 4,096 bytes at most",
        )?;
        self.session.server().ok_or(Error::Unavailable)?;
        let rate = self.meter.limits.message_rate as f64;
        let (size, burst) = (
            data.len() + ENVELOPE_BYTES,
            MAX_MESSAGE_BYTES + ENVELOPE_BYTES,
        );
        if !self
            .message_bytes
            .take(size as f64, rate, rate + burst as f64, self.session.uptime)
        {
            return Err(
                Error::Limit(format!("a guest sends {rate} bytes a second at most")).into(),
            );
        }
        self.meter.count_effect()?;
        self.session.outbox.posts.push(Post {
            guest: self.manifest.id.clone(),
            to: match to {
                Recipient::Server => wire::Recipient::Server,
                Recipient::Game(session) => wire::Recipient::Game(session),
                Recipient::Others => wire::Recipient::Others,
            },
            data,
        });
        Ok(())
    }

    fn server(&mut self) -> wasmtime::Result<Option<i64>> {
        self.charge(0)?;
        Ok(self.session.server())
    }
}
