//! Starting, swapping and stopping a guest's instances.

use kennel_abi::stable_hash;
use kennel_manifest::{Hook, Side};

use super::{Guest, Hold, Next, Obstacle};
use crate::background::Chore;
use crate::runtime::Host;
use crate::sandbox::{Entry, Fault, Instance};
use crate::text::one_line;

const MAX_REASON_CHARS: usize = 300;

/// What the old instance hands to the new.
struct Saved {
    version: String,
    state: Vec<u8>,
}

enum Failure {
    /// It said no, or can never be set up.
    Refusal(String),
    Fault(Entry, Fault),
}

impl Guest {
    /// Takes the next step towards running what it should, as it should.
    pub fn settle(&mut self, host: &mut Host) {
        self.unsettled = false;
        self.settings.update_window(&mut host.session.outbox);
        self.update_instance(host);
        if self.is_running() && self.program() == self.target() && !self.reloading {
            return self.forget_next(host);
        }

        let target = self.target().clone();
        let obstacle = Obstacle::before(&target.manifest, host).or_else(|| self.halt.clone());
        match obstacle {
            // The old version is no fallback for one that a server has sent, or that belongs on another game.
            Some(obstacle)
                if self.is_running()
                    && (self.is_served || matches!(obstacle, Obstacle::OnlyFor(_))) =>
            {
                self.stop(host);
                return self.stand_by(obstacle, host);
            }
            Some(obstacle) if self.is_running() => return self.keep_current(obstacle.to_string()),
            Some(obstacle) => return self.stand_by(obstacle, host),
            None => self.obstacle = None,
        }
        match std::mem::replace(&mut self.next, Next::Unasked) {
            Next::Ready(program, instance)
                if program == target && host.session.uptime < self.restart_at =>
            {
                self.next = Next::Ready(program, instance);
                self.unsettled = true;
            }
            Next::Ready(program, instance) if program == target => self.launch(*instance, host),
            Next::Asked(program) if program == target => self.next = Next::Asked(program),
            stale => {
                host.background.discard(stale);
                host.background
                    .ask(Chore::Instantiate(target.clone(), host.config.limits));
                self.next = Next::Asked(target);
            }
        }
    }

    /// Stops the instance if it may no longer run, and otherwise gives it the present limits, grants and settings.
    fn update_instance(&mut self, host: &mut Host) {
        let is_target = self.program() == self.target();
        let Some(instance) = &mut self.instance else {
            return;
        };
        if Obstacle::before(&instance.program.manifest, host).is_some() {
            return self.stop(host);
        }
        let context = instance.context_mut();
        context.configure(host.config.limits, host.config.withheld_from(&self.id));
        context.set_log_level(host.config.log_level_of(&self.id));
        host.session.republish = true;
        let settings = self.settings.in_force();
        if is_target && context.settings.values() != settings.values() {
            context.settings = settings;
            tracing::info!(guest = self.id, "Its settings have changed.");
            self.call(host, Entry::SettingsChanged, |exports, store| {
                exports
                    .lifecycle
                    .as_ref()
                    .map_or(Ok(()), |lifecycle| lifecycle.call_settings_changed(store))
            });
        }
    }

    fn stand_by(&mut self, obstacle: Obstacle, host: &mut Host) {
        self.forget_next(host);
        // A dedicated server's players run it, so it has versions to roll back to all the same.
        let target = self.target().clone();
        if obstacle == Obstacle::OnlyFor(Side::Client)
            && let Some(old) = self
                .current
                .replace(target.clone())
                .filter(|old| *old != target)
        {
            tracing::info!(
                guest = self.id,
                "Swapped from {old} to {target}, for players' games. {}",
                self.cause
            );
            host.background.discard(self.previous.replace(old));
        }
        if self.obstacle.as_ref() != Some(&obstacle) {
            obstacle.announce(&self.id, host);
            self.obstacle = Some(obstacle);
        }
    }

    fn forget_next(&mut self, host: &Host) {
        if let ready @ Next::Ready(..) = std::mem::replace(&mut self.next, Next::Unasked) {
            host.background.discard(ready);
        }
    }

    /// Saves, starts, restores and switches, all in one gap between frames. Nothing of it reaches the game if it fails.
    fn launch(&mut self, instance: Result<Instance, Fault>, host: &mut Host) {
        self.reloading = false;
        let mut instance = match instance {
            Ok(instance) => instance,
            Err(fault) => {
                return self.fail(
                    Failure::Refusal(format!("it cannot be set up: {fault}")),
                    host,
                );
            }
        };
        let context = instance.context_mut();
        context.orders = self.orders().into();
        context.configure(host.config.limits, host.config.withheld_from(&self.id));
        context.set_log_level(host.config.log_level_of(&self.id));
        context.settings = self.settings.in_force();
        context.random.seed(seed(&self.id, host));

        let mark = host.session.outbox.mark();
        let saved = self.save(host);
        host.session.outbox.roll_back(mark);
        match begin(&mut instance, saved.as_ref(), host) {
            Ok(()) => self.switch_to(instance, saved.is_some(), host),
            Err(failure) => {
                host.session.outbox.roll_back(mark);
                host.background.discard(instance);
                self.fail(failure, host);
            }
        }
    }

    /// A fault here ends the old instance, so the new one starts afresh: a broken `save` must not block its own repair.
    fn save(&mut self, host: &mut Host) -> Option<Saved> {
        let version = self.program().manifest.version.to_string();
        let state = self.call(host, Entry::Save, |exports, store| {
            exports
                .lifecycle
                .as_ref()
                .map_or(Ok(Vec::new()), |lifecycle| lifecycle.call_save(store))
        })?;
        Some(Saved { version, state })
    }

    fn switch_to(&mut self, instance: Instance, restored: bool, host: &mut Host) {
        let (program, was_ticking) = (instance.program.clone(), self.filter(Hook::Tick).is_some());
        self.stop(host);
        self.instance = Some(instance);
        self.halt = None;
        match self.current.replace(program.clone()) {
            Some(old) if old != program => {
                let state = if restored { "with its state" } else { "afresh" };
                tracing::info!(
                    guest = self.id,
                    "Swapped from {old} to {program}, {state}. {}",
                    self.cause
                );
                host.background.discard(self.previous.replace(old));
            }
            _ if restored => tracing::info!(
                guest = self.id,
                "Reloaded {program}, with its state. {}",
                self.cause
            ),
            _ => tracing::info!(guest = self.id, "Started {program}."),
        }

        // Across a swap the beat goes on, so that no tick is lost or served twice.
        if !(restored && was_ticking) {
            self.last_tick = host.session.uptime;
        }
        self.next_tick = self.last_tick + self.tick_interval();
        if !restored && self.filter(Hook::WorldEntered).is_some() {
            self.call(host, Entry::Hook(Hook::WorldEntered), |exports, store| {
                exports
                    .world_entered
                    .as_ref()
                    .map_or(Ok(()), |hook| hook.call_entered(store))
            });
        }
    }

    fn fail(&mut self, failure: Failure, host: &mut Host) {
        let has_fallback = self.is_running()
            || self
                .current
                .as_ref()
                .is_some_and(|current| current != self.target());
        match failure {
            Failure::Refusal(cause) if has_fallback => self.keep_current(cause),
            Failure::Fault(entry, fault) if has_fallback => {
                self.keep_current(format!("{} failed: {fault}", entry.name()))
            }
            Failure::Refusal(cause) => self.halt = Some(Obstacle::WillNotStart(cause)),
            Failure::Fault(entry, fault) => self.fault(host, entry, &fault),
        }
        self.unsettled = true;
    }

    fn keep_current(&mut self, cause: String) {
        let Some(current) = self.current.clone() else {
            return;
        };
        tracing::error!(
            guest = self.id,
            "{} is not swapped in, and {current} stays: {cause}",
            self.target()
        );
        self.reloading = false;
        self.hold((current != self.offered).then(|| {
            (
                current,
                Hold::SwapFailed(one_line(&cause, MAX_REASON_CHARS)),
            )
        }));
    }
}

fn begin(instance: &mut Instance, saved: Option<&Saved>, host: &mut Host) -> Result<(), Failure> {
    let judge = |entry: Entry, result: Result<Result<(), String>, Fault>| {
        result
            .map_err(|fault| Failure::Fault(entry, fault))?
            .map_err(|reason| {
                Failure::Refusal(format!(
                    "its {} said: {}",
                    entry.name(),
                    one_line(&reason, MAX_REASON_CHARS)
                ))
            })
    };
    let started = instance.call(&mut host.session, Entry::Start, |exports, store| {
        exports
            .lifecycle
            .as_ref()
            .map_or(Ok(Ok(())), |lifecycle| lifecycle.call_start(store))
    });
    judge(Entry::Start, started)?;
    let Some(Saved { version, state }) = saved else {
        return Ok(());
    };
    let restored = instance.call(&mut host.session, Entry::Restore, |exports, store| {
        exports.lifecycle.as_ref().map_or(Ok(Ok(())), |lifecycle| {
            lifecycle.call_restore(store, version, state)
        })
    });
    judge(Entry::Restore, restored)
}

/// Differs by guest, game and moment, and is the same whenever those are.
fn seed(id: &str, host: &Host) -> u64 {
    let session = host.session.world.map_or(0, |world| world.session);
    (session as u64) ^ ((stable_hash(id) as u64) << 32) ^ host.session.uptime.to_bits()
}
