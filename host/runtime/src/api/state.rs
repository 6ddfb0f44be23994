//! What the host keeps for one instance. Imports reach the game only through [`InstanceState::query`] and
//! [`InstanceState::effect`], where the table's capability is checked and its fuel charged.

use std::sync::Arc;

use bytemuck::pod_read_unaligned;
use kennel_abi::{self as abi, Operation, Status};
use kennel_cfg::Values;
use kennel_manifest::{Capability, Manifest};

use super::entry::Entry;
use super::meter::Meter;
use super::order_book::OrderBook;
use super::output::Output;
use super::subscriptions::Subscriptions;
use crate::base::config::{Config, Limits};
use crate::base::rate::Allowance;
use crate::game::bindings::Refusal;
use crate::game::bindings::wit::types::{self, Error, Id, Vec3};
use crate::game::{Change, GameState, Transaction};

/// The fuel for leaving wasm and coming back, and for each byte that passes.
pub(crate) const CALL_FUEL: u64 = 600;
const BYTE_FUEL: u64 = 20;

/// A refusal builds its text, which costs about as much as a query.
const REFUSAL_FUEL: u64 = 3000;

pub(super) type Result<T, E = Refusal> = std::result::Result<T, E>;

pub(crate) struct InstanceState {
    pub manifest: Arc<Manifest>,
    pub meter: Meter,
    /// The shared state during a call, and an empty one between calls.
    pub game: Box<GameState>,
    pub entry: Entry,
    pub transaction: Transaction,
    pub settings: Values,
    pub random: fastrand::Rng,
    /// As committed. Imports stage their changes to these two in the transaction.
    pub orders: OrderBook,
    pub subscriptions: Subscriptions,
    pub output: Output,
    pub(super) withheld: Vec<Capability>,
    pub(super) screen_lines: Allowance,
    pub(super) zdo_bytes: Allowance,
    pub(super) message_bytes: Allowance,
}

impl InstanceState {
    pub fn new(manifest: Arc<Manifest>, limits: Limits) -> Self {
        Self {
            meter: Meter::new(limits),
            game: Box::default(),
            entry: Entry::Start,
            transaction: Transaction::default(),
            settings: Values::defaults(&manifest.settings),
            random: fastrand::Rng::with_seed(0),
            orders: OrderBook::default(),
            subscriptions: Subscriptions::default(),
            output: Output::new(&manifest.id, limits.log_rate),
            // Nothing is granted until `configure` says what is.
            withheld: manifest.capabilities.clone(),
            screen_lines: Allowance::default(),
            zdo_bytes: Allowance::default(),
            message_bytes: Allowance::default(),
            manifest,
        }
    }

    /// Takes on the present limits, grants and log level.
    pub fn configure(&mut self, config: &Config) {
        self.meter.limits = config.limits;
        self.output.configure(config);
        self.withheld = config.withheld_from(&self.manifest.id);
        self.subscriptions.grant(&self.manifest, &self.withheld);
        if !self.holds(&Capability::Orders) {
            self.orders = OrderBook::default();
        }
    }

    pub(super) fn stage(&mut self, change: Change) {
        self.transaction.changes.push(change);
    }

    pub(super) fn holds(&self, capability: &Capability) -> bool {
        self.manifest.capabilities.contains(capability) && !self.withheld.contains(capability)
    }

    /// The first refusal of each capability is logged, with the manifest line that would allow it.
    pub(super) fn deny(&mut self, capability: &Capability) -> Refusal {
        if !self.withheld.contains(capability) {
            self.output.warn_once(format!(
                "{} was refused: the guest lacks a capability. Its guest.toml needs capabilities = [\"{capability}\"].",
                self.entry.name()
            ));
        }
        Error::Denied(capability.to_string()).into()
    }

    /// Charges for a call to the host that passes this many bytes.
    pub(super) fn charge(&mut self, bytes: usize) -> wasmtime::Result<()> {
        self.meter.charge(CALL_FUEL + BYTE_FUEL * bytes as u64)
    }

    /// Checks and charges for a row of the table.
    pub(super) fn admit<O: Operation>(&mut self, tail: &[u8]) -> Result<()> {
        self.meter.charge(O::FUEL + BYTE_FUEL * tail.len() as u64)?;
        match O::CAPABILITY {
            Some(capability) if !self.holds(&capability) => Err(self.deny(&capability)),
            _ => self.world().map(|_| ()),
        }
    }

    /// Takes bytes from WASI's standard output or error.
    pub fn print(&mut self, is_error: bool, bytes: &[u8]) -> wasmtime::Result<()> {
        self.charge(bytes.len())?;
        self.output
            .print(is_error, bytes, &mut self.meter, self.game.uptime)
    }

    pub(super) fn world(&self) -> Result<abi::World> {
        Ok(self.game.world.ok_or(Error::Unavailable)?)
    }

    /// Asks the game, and charges for the length of the answer. None is a key that the object lacks.
    pub(super) fn query_bytes<Q: Operation>(
        &mut self,
        request: &Q::Request,
        tail: &[u8],
    ) -> Result<Option<&[u8]>> {
        self.admit::<Q>(tail)?;
        match self.game.query_bytes::<Q>(request, tail) {
            Ok(answer) => {
                self.meter.charge(BYTE_FUEL * answer.len() as u64)?;
                Ok(Some(answer))
            }
            Err(Status::ABSENT) => Ok(None),
            Err(status) => Err(status.into()),
        }
    }

    pub(super) fn query_optional<Q: Operation>(
        &mut self,
        request: &Q::Request,
        tail: &[u8],
    ) -> Result<Option<Q::Item>> {
        let answer = self.query_bytes::<Q>(request, tail)?.unwrap_or_default();
        Ok(answer.get(..size_of::<Q::Item>()).map(pod_read_unaligned))
    }

    pub fn query<Q: Operation>(&mut self, request: &Q::Request, tail: &[u8]) -> Result<Q::Item> {
        Ok(self
            .query_optional::<Q>(request, tail)?
            .ok_or(Error::Unavailable)?)
    }

    /// Stages an effect. `prepare` runs once the capability is known to be held, and checks the arguments.
    pub(super) fn effect<E: Operation>(
        &mut self,
        tail: &[u8],
        prepare: impl FnOnce(&mut Self) -> Result<E::Request>,
    ) -> Result<()> {
        self.admit::<E>(tail)?;
        let request = prepare(self)?;
        self.meter.count_effect()?;
        self.transaction.effects.push::<E>(&request, tail);
        Ok(())
    }

    /// A query whose answer is yes or no.
    pub(super) fn ask<Q: Operation<Item = u32>>(&mut self, request: &Q::Request) -> Result<bool> {
        Ok(self.query::<Q>(request, &[])? != 0)
    }

    pub(super) fn query_list<Q: Operation>(
        &mut self,
        request: &Q::Request,
        tail: &[u8],
    ) -> Result<Vec<Q::Item>> {
        let answer = self.query_bytes::<Q>(request, tail)?.unwrap_or_default();
        Ok(answer
            .chunks_exact(size_of::<Q::Item>())
            .map(pod_read_unaligned)
            .collect())
    }

    pub(super) fn id(&self, id: Id) -> Result<abi::Id> {
        self.world()?;
        Ok(self.game.check_id(id).ok_or(Error::UnknownId)?)
    }
}

impl types::Host for InstanceState {
    fn convert_error(&mut self, refusal: Refusal) -> wasmtime::Result<Error> {
        match refusal {
            Refusal::Told(error) => self.meter.charge(REFUSAL_FUEL).map(|()| error),
            Refusal::Fault(fault) => Err(fault),
        }
    }
}

/// A guest's point as the game may be given it.
pub(super) fn point(point: Vec3) -> Result<abi::Vec3> {
    Ok(point.inside_world().map_err(Error::Invalid)?)
}

/// Refuses an argument, with `rule` as the reason, unless it is sound.
pub(super) fn require(is_sound: bool, rule: &str) -> Result<()> {
    if is_sound {
        Ok(())
    } else {
        Err(Error::Invalid(rule.into()).into())
    }
}
