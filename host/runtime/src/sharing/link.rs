//! One connection, from either end.

use std::fmt;

use kennel_abi::op;
use kennel_wire::{Greeting, PROTOCOL, Packet, REVISION};

use crate::base::rate::Allowance;
use crate::game::GameState;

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
        self.greeting.iter().any(|it| it.protocol == PROTOCOL)
    }

    /// Whether its game has been admitted, too.
    pub fn is_open(&self) -> bool {
        self.session != 0 && self.is_understood()
    }

    /// Returns the packet's size.
    pub fn send(&self, packet: &Packet, game: &mut GameState) -> usize {
        let sent = (self.number, packet.encode());
        game.effects.push::<op::links::Send>(&sent);
        sent.1.len()
    }

    pub fn greet(&self, game: &mut GameState) {
        let greeting = Greeting {
            protocol: PROTOCOL,
            version: VERSION.into(),
            revision: REVISION,
        };
        self.send(&Packet::Hello(greeting), game);
    }

    /// The bytes that are yet to be acknowledged, the game's own included. What is still among the effects is not.
    pub fn backlog(&self, game: &mut GameState) -> usize {
        game.ask::<op::links::SendQueue>(&self.number).max(0) as usize
    }

    pub fn may_log(&mut self, game: &GameState) -> bool {
        self.log_lines
            .take(1.0, LOG_LINES_PER_SECOND, LOG_BURST, game.uptime)
    }

    /// `offence` goes on from the other game's name.
    pub fn warn(&mut self, game: &GameState, offence: fmt::Arguments<'_>) {
        if self.may_log(game) {
            tracing::warn!("{} {offence}", self.name);
        }
    }

    /// How the two Kennels differ, if they cannot talk.
    pub fn mismatch(&self) -> Option<String> {
        let Greeting {
            protocol, version, ..
        } = self.greeting.as_ref().filter(|_| !self.is_understood())?;
        let age = if *protocol < PROTOCOL { "old" } else { "new" };
        Some(format!(
            "has Kennel {version}, which is too {age} to talk to {VERSION}"
        ))
    }
}
