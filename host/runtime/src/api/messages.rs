//! `kennel:game/messages`

use kennel_abi::op::messages::{Send, Server};
use kennel_abi::wit::messages::Recipient;
use kennel_abi::wit::types::Error;
use kennel_wire::{self as wire, MAX_MESSAGE_BYTES};

use super::import::{Import, Result, require};
use crate::game::{Change, Outgoing};

/// About what a message costs the network beyond its data.
pub(crate) const ENVELOPE_BYTES: usize = 64;

pub(super) fn send(call: &mut Import<'_, Send>, (to, data): (Recipient, Vec<u8>)) -> Result<()> {
    require(
        data.len() <= MAX_MESSAGE_BYTES,
        "a message has 4,096 bytes at most",
    )?;
    call.game.server().ok_or(Error::Unavailable)?;
    let (rate, now) = (call.meter.limits.message_rate as f64, call.game.uptime);
    let size = (data.len() + ENVELOPE_BYTES) as f64;
    let burst = rate + (MAX_MESSAGE_BYTES + ENVELOPE_BYTES) as f64;
    if !call.allowances().message_bytes.take(size, rate, burst, now) {
        return Err(Error::Limit(format!("a guest sends {rate} bytes a second at most")).into());
    }
    call.meter().count_effect()?;
    let to = match to {
        Recipient::Server => wire::Recipient::Server,
        Recipient::Game(session) => wire::Recipient::Game(session),
        Recipient::Others => wire::Recipient::Others,
    };
    let guest = call.manifest.id.clone();
    call.stage(Change::Message(Outgoing { guest, to, data }));
    Ok(())
}

pub(super) fn server(call: &mut Import<'_, Server>, (): ()) -> wasmtime::Result<Option<i64>> {
    Ok(call.game.server())
}
