//! One connection, from either end.

use std::fmt;

use kennel_abi::{effect, query};
use kennel_wire::{PROTOCOL, Packet};

use crate::rate::Allowance;
use crate::session::Session;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Nobody at the other end can fill the log.
const LOG_LINES_PER_SECOND: f64 = 0.2;
const LOG_BURST: f64 = 20.0;

pub(super) struct Link {
    pub number: u32,
    /// The other game's; 0 until the game's handshake has ended.
    pub session: i64,
    /// Who is there, for the log.
    pub name: String,
    pub greeting: Option<Greeting>,
    log_lines: Allowance,
}

pub(super) struct Greeting {
    pub protocol: u16,
    pub version: String,
}

impl Link {
    pub fn new(number: u32) -> Self {
        Self {
            number,
            session: 0,
            name: "The server".into(),
            greeting: None,
            log_lines: Allowance::default(),
        }
    }

    /// Whether there is a Kennel at the other end that understands this one.
    pub fn is_understood(&self) -> bool {
        self.greeting
            .as_ref()
            .is_some_and(|greeting| greeting.protocol == PROTOCOL)
    }

    /// Whether its game has been admitted, too.
    pub fn is_open(&self) -> bool {
        self.session != 0 && self.is_understood()
    }

    /// Returns the packet's size.
    pub fn send(&self, packet: &Packet, session: &mut Session) -> usize {
        session
            .outbox
            .push::<effect::Send>(&self.number, &packet.encode())
            .len()
    }

    pub fn greet(&self, session: &mut Session) {
        self.send(
            &Packet::Hello {
                protocol: PROTOCOL,
                version: VERSION.into(),
            },
            session,
        );
    }

    /// The bytes that are yet to be acknowledged, the game's own included. What is still in the outbox is not.
    pub fn backlog(&self, session: &mut Session) -> usize {
        let bytes = session.query::<query::SendQueue>(&self.number, &[]);
        bytes.ok().flatten().unwrap_or_default().max(0) as usize
    }

    pub fn may_log(&mut self, session: &Session) -> bool {
        self.log_lines
            .take(1.0, LOG_LINES_PER_SECOND, LOG_BURST, session.uptime)
    }

    /// `deed` goes on from the other game's name.
    pub fn warn(&mut self, session: &Session, deed: fmt::Arguments<'_>) {
        if self.may_log(session) {
            tracing::warn!("{} {deed}", self.name);
        }
    }

    /// How the two Kennels differ, if they cannot talk.
    pub fn mismatch(&self) -> Option<String> {
        let Greeting { protocol, version } =
            self.greeting.as_ref().filter(|_| !self.is_understood())?;
        let age = if *protocol < PROTOCOL { "old" } else { "new" };
        Some(format!(
            "has Kennel {version}, which is too {age} to talk to {VERSION}"
        ))
    }
}
