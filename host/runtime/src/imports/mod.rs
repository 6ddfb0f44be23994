//! The host's side of each WIT import, a module for each interface. All reach the game through [`Context::query`] and
//! [`Context::effect`], where the table's capability is checked and its fuel charged.

mod characters;
mod combat;
mod components;
mod control;
mod game;
mod host;
mod messages;
mod movement;
mod orders;
mod output;
mod peers;
mod prefabs;
mod probes;
mod scan;
mod screen;
mod settings;
mod zdo;
mod zdo_values;

use std::sync::Arc;

use bytemuck::pod_read_unaligned;
use kennel_abi::{self as abi, Operation, Status};
use kennel_cfg::Values;
use kennel_manifest::{Capability, Hook, Manifest};

use crate::Limits;
use crate::bindings::wit::types::{self, Error, Id, Vec3};
use crate::filter::Filter;
use crate::publish::StandingOrder;
use crate::rate::Allowance;
use crate::sandbox::{Entry, Meter};
use crate::session::Session;

/// The fuel for leaving wasm and coming back, and for each byte that passes.
pub(crate) const CALL_FUEL: u64 = 600;
const BYTE_FUEL: u64 = 20;

/// A refusal builds its text, which costs about as much as a query.
const REFUSAL_FUEL: u64 = 3000;

/// What the host keeps for one instance.
pub(crate) struct Context {
    pub manifest: Arc<Manifest>,
    pub meter: Meter,
    /// The shared session during a call, and an empty one between calls.
    pub session: Box<Session>,
    pub entry: Entry,
    pub settings: Values,
    pub random: fastrand::Rng,
    pub orders: Vec<StandingOrder>,
    withheld: Vec<Capability>,
    /// What the guest has narrowed each hook to, by the hook's number.
    narrowed: [Option<Filter>; Hook::ALL.len()],
    skips_idle_reviews: bool,
    /// The filters in force: the manifest's, narrowed, unless the hook is withheld.
    filters: [Filter; Hook::ALL.len()],
    output: output::Output,
    screen_lines: Allowance,
    zdo_bytes: Allowance,
    message_bytes: Allowance,
}

/// Why an import did not do what it was asked.
pub enum Refusal {
    /// The guest is told, and carries on.
    Told(Error),
    Fault(wasmtime::Error),
}

type Result<T, E = Refusal> = std::result::Result<T, E>;

impl Context {
    pub fn new(manifest: Arc<Manifest>, limits: Limits) -> Self {
        Self {
            meter: Meter::new(limits),
            session: Box::default(),
            entry: Entry::Start,
            settings: Values::defaults(&manifest.settings),
            random: fastrand::Rng::with_seed(0),
            orders: Vec::new(),
            // Nothing is granted until `configure` says what is.
            withheld: manifest.capabilities.clone(),
            narrowed: Default::default(),
            skips_idle_reviews: false,
            filters: Default::default(),
            output: Default::default(),
            screen_lines: Allowance::default(),
            zdo_bytes: Allowance::default(),
            message_bytes: Allowance::default(),
            manifest,
        }
    }

    pub fn configure(&mut self, limits: Limits, withheld: Vec<Capability>) {
        self.meter.limits = limits;
        self.withheld = withheld;
        self.filters = Hook::ALL.map(|hook| self.filter_in_force(hook));
        if !self.holds(&Capability::Orders) {
            self.orders.clear();
        }
    }

    pub fn filter(&self, hook: Hook) -> &Filter {
        &self.filters[hook as usize]
    }

    fn filter_in_force(&self, hook: Hook) -> Filter {
        let granted = self
            .manifest
            .subscription(hook)
            .filter(|_| self.holds(&Capability::Hook(hook)));
        let declared = granted.map(Filter::declared).unwrap_or_default();
        let filter = match &self.narrowed[hook as usize] {
            Some(narrowed) => declared.intersection(narrowed),
            None => declared,
        };
        Filter {
            skips_idle: hook == Hook::UpdateTarget && self.skips_idle_reviews,
            ..filter
        }
    }

    fn holds(&self, capability: &Capability) -> bool {
        self.manifest.capabilities.contains(capability) && !self.withheld.contains(capability)
    }

    /// The first refusal of each capability is logged, with the manifest line that would allow it.
    fn deny(&mut self, capability: &Capability) -> Refusal {
        if !self.withheld.contains(capability) {
            self.warn_once(format!(
                "{} was refused: the guest lacks a capability. Its guest.toml needs capabilities = [\"{capability}\"].",
                self.entry.name()
            ));
        }
        Error::Denied(capability.to_string()).into()
    }

    /// Charges for a call to the host that passes this many bytes.
    fn charge(&mut self, bytes: usize) -> wasmtime::Result<()> {
        self.meter.charge(CALL_FUEL + BYTE_FUEL * bytes as u64)
    }

    /// Checks and charges for a row of the table.
    fn admit<O: Operation>(&mut self, tail: &[u8]) -> Result<()> {
        self.meter.charge(O::FUEL + BYTE_FUEL * tail.len() as u64)?;
        match O::CAPABILITY {
            Some(capability) if !self.holds(&capability) => Err(self.deny(&capability)),
            _ => self.world().map(|_| ()),
        }
    }

    fn world(&self) -> Result<abi::World> {
        Ok(self.session.world.ok_or(Error::Unavailable)?)
    }

    /// Asks the game, and charges for the length of the answer. None is a key that the object lacks.
    fn query_bytes<Q: Operation>(
        &mut self,
        request: &Q::Request,
        tail: &[u8],
    ) -> Result<Option<&[u8]>> {
        self.admit::<Q>(tail)?;
        match self.session.query_bytes::<Q>(request, tail) {
            Ok(answer) => {
                self.meter.charge(BYTE_FUEL * answer.len() as u64)?;
                Ok(Some(answer))
            }
            Err(Status::ABSENT) => Ok(None),
            Err(status) => Err(status.into()),
        }
    }

    fn query_optional<Q: Operation>(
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

    /// Buffers an effect. `prepare` runs once the capability is known to be held, and checks the arguments.
    fn effect<E: Operation>(
        &mut self,
        tail: &[u8],
        prepare: impl FnOnce(&mut Self) -> Result<E::Request>,
    ) -> Result<()> {
        self.admit::<E>(tail)?;
        let request = prepare(self)?;
        self.meter.count_effect()?;
        self.session.outbox.push::<E>(&request, tail);
        Ok(())
    }

    /// A query whose answer is yes or no.
    fn ask<Q: Operation<Item = u32>>(&mut self, request: &Q::Request) -> Result<bool> {
        Ok(self.query::<Q>(request, &[])? != 0)
    }

    fn query_list<Q: Operation>(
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

    fn id(&self, id: Id) -> Result<abi::Id> {
        self.world()?;
        Ok(self.session.vouch_for(id).ok_or(Error::UnknownId)?)
    }
}

impl types::Host for Context {
    fn convert_error(&mut self, refusal: Refusal) -> wasmtime::Result<Error> {
        match refusal {
            Refusal::Told(error) => self.meter.charge(REFUSAL_FUEL).map(|()| error),
            Refusal::Fault(fault) => Err(fault),
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Told(error)
    }
}

impl From<wasmtime::Error> for Refusal {
    fn from(fault: wasmtime::Error) -> Self {
        Self::Fault(fault)
    }
}

impl From<Status> for Refusal {
    fn from(status: Status) -> Self {
        Self::Told(match status {
            Status::UNKNOWN_ID => Error::UnknownId,
            Status::WRONG_KIND => Error::WrongKind,
            Status::NOT_RUN_HERE => Error::NotRunHere,
            _ => Error::Unavailable,
        })
    }
}

/// A guest's point as the game may be given it.
fn point(point: Vec3) -> Result<abi::Vec3> {
    Ok(point.inside_world().map_err(Error::Invalid)?)
}

/// Refuses an argument, with `rule` as the reason, unless it is sound.
fn require(is_sound: bool, rule: &str) -> Result<()> {
    if is_sound {
        Ok(())
    } else {
        Err(Error::Invalid(rule.into()).into())
    }
}
