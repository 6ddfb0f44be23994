//! One guest id, through all its versions, instances and faults.
//!
//! Events only change what *should* be so, and set `unsettled`. [`Guest::settle`], at a frame's start, is the one place
//! that starts, swaps and stops instances to match.

mod journal;
mod launch;
mod obstacle;
mod usage;

use std::sync::Arc;

use kennel_abi::Actor;
use kennel_manifest::Hook;
use kennel_wire::Standing;
use wasmtime::Store;

pub(crate) use journal::{Deed, Journal, REMEMBERED_SECONDS};
pub(crate) use usage::Usage;

use crate::filter::Filter;
use crate::imports::Context;
use crate::publish::StandingOrder;
use crate::runtime::Host;
use crate::sandbox::{Entry, Exports, Fault, Instance, Program};
use crate::settings::Settings;
use obstacle::Obstacle;

const FAULTS_TO_QUARANTINE: usize = 3;
const FAULT_WINDOW_SECONDS: f64 = 60.0;

/// Long enough for the new instance to be ready, so that a restart falls in the same frame on every run.
const RESTART_DELAY_SECONDS: f64 = 0.5;

/// Uptime is a sum of rounded frame times, so fifty frames of 20 ms fall just short of a second.
const TIME_TOLERANCE: f64 = 1e-4;

pub(crate) struct Guest {
    pub id: String,
    pub settings: Settings,
    pub usage: Usage,
    pub journal: Journal,
    pub unsettled: bool,
    /// Whether the server has sent any of its versions. None of them may then outlast the visit.
    pub is_served: bool,
    /// A sentence on who or what asked for the last change of version.
    pub cause: String,
    /// How often it has been reloaded or pardoned on request, which a server passes on to its clients.
    pub reloads: u32,
    /// What the folder holds, or the server has sent.
    offered: Arc<Program>,
    /// An earlier version that is used instead, and why.
    held: Option<(Arc<Program>, Hold)>,
    /// The last version that started, and the one before it.
    current: Option<Arc<Program>>,
    previous: Option<Arc<Program>>,
    instance: Option<Instance>,
    next: Next,
    /// Whether the instance is to be replaced even by the same version.
    reloading: bool,
    /// Why it is not running.
    obstacle: Option<Obstacle>,
    /// An obstacle that stays until something is changed.
    halt: Option<Obstacle>,
    /// The uptime of each recent fault.
    faults: Vec<f64>,
    restart_at: f64,
    last_tick: f64,
    next_tick: f64,
}

enum Hold {
    RolledBack,
    SwapFailed(String),
}

/// The instance that will run next.
enum Next {
    Unasked,
    Asked(Arc<Program>),
    Ready(Arc<Program>, Box<Result<Instance, Fault>>),
}

impl Guest {
    pub fn new(program: &Arc<Program>, is_served: bool, host: &Host) -> Self {
        let settings = Settings::new(program.manifest.clone());
        settings.prepare_file(!is_served, &host.background);
        Self {
            id: program.manifest.id.clone(),
            settings,
            usage: Usage::default(),
            journal: Journal::default(),
            unsettled: true,
            is_served,
            cause: arrival(is_served),
            reloads: 0,
            offered: program.clone(),
            held: None,
            current: None,
            previous: None,
            instance: None,
            next: Next::Unasked,
            reloading: false,
            obstacle: None,
            halt: None,
            faults: Vec::new(),
            restart_at: 0.0,
            last_tick: 0.0,
            next_tick: 0.0,
        }
    }

    /// The version that runs, or would.
    pub fn program(&self) -> &Arc<Program> {
        self.instance
            .as_ref()
            .map_or(self.target(), |instance| &instance.program)
    }

    /// The version that should run.
    fn target(&self) -> &Arc<Program> {
        self.held
            .as_ref()
            .map_or(&self.offered, |(program, _)| program)
    }

    pub fn is_running(&self) -> bool {
        self.instance.is_some()
    }

    /// Whether the next frame has work to do for it. Waiting out the delay before a restart is not work.
    pub fn is_due(&self, host: &Host) -> bool {
        let waits_to_restart =
            matches!(self.next, Next::Ready(..)) && host.session.uptime < self.restart_at;
        self.unsettled && !waits_to_restart
    }

    pub fn memory(&self) -> usize {
        self.instance
            .as_ref()
            .map_or(0, |instance| instance.context().meter.memory)
    }

    /// Its state, in words.
    pub fn state(&self) -> String {
        let state = match &self.obstacle {
            _ if self.is_running() => "running".into(),
            Some(obstacle) => obstacle.to_string(),
            None if self.faults.is_empty() => "starting".into(),
            None => "restarting after a fault".into(),
        };
        match &self.held {
            None => state,
            Some((_, Hold::RolledBack)) => {
                format!("{state}; rolled back from {}", self.offered)
            }
            Some((_, Hold::SwapFailed(cause))) => format!("{state}; the swap failed: {cause}"),
        }
    }

    /// Whether a version is on its way in.
    pub fn is_changing(&self) -> bool {
        self.unsettled || matches!(self.next, Next::Asked(_))
    }

    /// What a server is told of it.
    pub fn standing(&self) -> Standing {
        match (&self.obstacle, &self.held) {
            (Some(obstacle), _) if obstacle.is_the_player_s_doing() => {
                Standing::Lacks(obstacle.to_string())
            }
            (_, Some((_, Hold::SwapFailed(cause)))) => Standing::Fails(cause.clone()),
            (Some(obstacle @ (Obstacle::WillNotStart(_) | Obstacle::Quarantined(_))), _) => {
                Standing::Fails(obstacle.to_string())
            }
            _ => Standing::Has,
        }
    }

    /// The folder holds this version, or the server has sent it.
    pub fn offer(&mut self, program: &Arc<Program>, is_served: bool, host: &Host) {
        if is_served && !std::mem::replace(&mut self.is_served, true) {
            // A rollback of the player's own must not stand in for the server's version.
            self.hold(None);
        }
        if self.offered != *program {
            self.cause = arrival(is_served);
            host.background
                .discard(std::mem::replace(&mut self.offered, program.clone()));
            self.hold(None);
            self.pardon();
            self.settings.prepare_file(!is_served, &host.background);
        }
    }

    /// Swaps in a new instance of what the folder holds.
    pub fn reload(&mut self) {
        self.hold(None);
        self.pardon();
        self.reloading = true;
    }

    /// Swaps in the version before this one, and returns it.
    pub fn roll_back(&mut self) -> Option<Arc<Program>> {
        let previous = self.previous.clone()?;
        self.hold((previous != self.offered).then(|| (previous.clone(), Hold::RolledBack)));
        self.pardon();
        Some(previous)
    }

    /// Lifts a quarantine or a stand-down.
    pub fn pardon(&mut self) {
        self.halt = None;
        self.faults.clear();
        self.restart_at = 0.0;
        self.unsettled = true;
    }

    /// Its settings or the host's have changed, which may be what kept a version from starting.
    pub fn reconsider(&mut self) {
        if matches!(self.held, Some((_, Hold::SwapFailed(_)))) {
            self.hold(None);
        }
        self.halt
            .take_if(|halt| matches!(halt, Obstacle::WillNotStart(_)));
        self.unsettled = true;
    }

    pub fn receive(
        &mut self,
        program: Arc<Program>,
        instance: Box<Result<Instance, Fault>>,
        host: &Host,
    ) {
        if matches!(&self.next, Next::Asked(asked) if *asked == program) {
            self.next = Next::Ready(program, instance);
            self.unsettled = true;
        } else {
            host.background.discard(instance);
        }
    }

    fn hold(&mut self, held: Option<(Arc<Program>, Hold)>) {
        self.held = held;
        self.settings.switch_to(&self.target().manifest.clone());
        self.unsettled = true;
    }

    #[inline]
    pub fn filter(&self, hook: Hook) -> Option<&Filter> {
        Some(self.instance.as_ref()?.context().filter(hook)).filter(|filter| !filter.is_silent())
    }

    pub fn orders(&self) -> &[StandingOrder] {
        self.instance
            .as_ref()
            .map_or(&[], |instance| &instance.context().orders)
    }

    /// Whether it is to be asked about `subject` now.
    #[inline]
    pub fn wants(&mut self, hook: Hook, subject: &Actor, host: &Host) -> bool {
        self.filter(hook)
            .is_some_and(|filter| filter.admits(subject))
            && self.usage.has_fuel(&self.id, host)
    }

    /// Calls the running instance. None is a fault, which has been dealt with.
    #[inline]
    pub fn call<R>(
        &mut self,
        host: &mut Host,
        entry: Entry,
        call: impl FnOnce(&Exports, &mut Store<Context>) -> wasmtime::Result<R>,
    ) -> Option<R> {
        let instance = self.instance.as_mut()?;
        let mark = host.session.outbox.mark();
        let metered = self.usage.begin_call(entry);
        let result = instance.call(&mut host.session, entry, call);
        self.usage.end_call(metered, instance.last_fuel);
        for (code, request) in host.session.outbox.since(mark) {
            self.journal.note_effect(code, request, host.session.uptime);
        }
        result.map_err(|fault| self.fault(host, entry, &fault)).ok()
    }

    pub fn tick(&mut self, host: &mut Host) {
        let now = host.session.uptime;
        if now + TIME_TOLERANCE < self.next_tick || self.filter(Hook::Tick).is_none() {
            return;
        }
        let elapsed = now - std::mem::replace(&mut self.last_tick, now);
        // On the beat, unless a long frame has put it a whole interval behind.
        self.next_tick = (self.next_tick + self.tick_interval()).max(now);
        self.call(host, Entry::Hook(Hook::Tick), |exports, store| {
            exports
                .tick
                .as_ref()
                .map_or(Ok(()), |hook| hook.call_tick(store, elapsed as f32))
        });
    }

    fn tick_interval(&self) -> f64 {
        self.program()
            .manifest
            .subscription(Hook::Tick)
            .map_or(0.0, |tick| tick.every.into())
    }

    /// Tells it that the world is gone, and ends its instance: ids mean nothing in the next one.
    pub fn leave_world(&mut self, host: &mut Host) {
        if self.filter(Hook::WorldLeft).is_some() {
            self.call(host, Entry::Hook(Hook::WorldLeft), |exports, store| {
                exports
                    .world_left
                    .as_ref()
                    .map_or(Ok(()), |hook| hook.call_left(store))
            });
        }
        self.journal = Journal::default();
        self.stop(host);
    }

    pub fn stop(&mut self, host: &mut Host) {
        if let Some(instance) = self.instance.take() {
            host.background.discard(instance);
        }
        host.session.republish = true;
        self.unsettled = true;
    }

    #[cold]
    fn fault(&mut self, host: &mut Host, entry: Entry, fault: &Fault) {
        let now = host.session.uptime;
        self.stop(host);
        self.faults.retain(|at| now - at < FAULT_WINDOW_SECONDS);
        self.faults.push(now);
        self.restart_at = now + RESTART_DELAY_SECONDS - TIME_TOLERANCE;
        tracing::error!(
            guest = self.id,
            "{} failed, and changed nothing: {fault}",
            entry.name()
        );
        if self.faults.len() >= FAULTS_TO_QUARANTINE {
            self.halt = Some(Obstacle::Quarantined(format!(
                "{}: {}",
                entry.name(),
                fault.cause
            )));
        }
    }
}

fn arrival(is_served: bool) -> String {
    if is_served {
        "The server sent it."
    } else {
        "Its file has changed."
    }
    .into()
}
