//! One live copy of a program, and the only way into it.

use std::sync::Arc;

use kennel_manifest::Hook;
use wasmtime::Store;

use super::{Fault, Program};
use crate::Limits;
use crate::bindings::hooks;
use crate::imports::Context;
use crate::session::Session;

const MAX_HANDLES: usize = 1000;
const FUEL_IS_ON: &str = "the engine consumes fuel";

macro_rules! exports {
    ($($hook:ident),*) => {
        /// The hooks that a guest exports.
        pub(crate) struct Exports {
            $(pub $hook: Option<hooks::$hook::Guest>),*
        }

        impl Exports {
            fn load(program: &Program, store: &mut Store<Context>) -> wasmtime::Result<Self> {
                let instance = program.linked.instantiate(&mut *store)?;
                Ok(Self {$(
                    $hook: if program.exports.contains(&stringify!($hook).replace('_', "-")) {
                        Some(hooks::$hook::GuestIndices::new(&program.linked)?.load(&mut *store, &instance)?)
                    } else {
                        None
                    }
                ),*})
            }
        }
    };
}

exports!(
    lifecycle,
    command,
    tick,
    world_entered,
    world_left,
    find_enemy,
    update_target,
    follow,
    on_damage,
    on_attack,
    wander,
    breed,
    move_ended,
    message,
    aggravate
);

/// What a call is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    Hook(Hook),
    Command,
    Start,
    SettingsChanged,
    Save,
    Restore,
}

impl Entry {
    pub fn name(self) -> &'static str {
        match self {
            Entry::Hook(hook) => hook.name(),
            Entry::Command => "command",
            Entry::Start => "start",
            Entry::SettingsChanged => "settings-changed",
            Entry::Save => "save",
            Entry::Restore => "restore",
        }
    }

    fn fuel(self, limits: &Limits) -> u64 {
        match self {
            Entry::Hook(_) | Entry::Command => limits.call_fuel,
            Entry::Start | Entry::SettingsChanged | Entry::Save | Entry::Restore => {
                limits.lifecycle_fuel
            }
        }
    }
}

pub(crate) struct Instance {
    pub program: Arc<Program>,
    /// What the last call spent, in its own code and in the host's.
    pub last_fuel: u64,
    exports: Exports,
    store: Store<Context>,
}

impl Instance {
    /// Runs the guest's own initialisers, with no game for them to reach.
    pub fn new(program: &Arc<Program>, limits: Limits) -> Result<Self, Fault> {
        let mut store = Store::new(
            program.linked.engine(),
            Context::new(program.manifest.clone(), limits),
        );
        store.limiter(|context| &mut context.meter);
        store.set_max_component_handles(MAX_HANDLES);
        store.set_hostcall_fuel(limits.call_bytes);
        // Filling memory is charged by the byte, and an interpreter's is tens of megabytes. The game is not waiting.
        let exports = store
            .set_fuel(limits.lifecycle_fuel + 4 * limits.memory as u64)
            .and_then(|()| Exports::load(program, &mut store))
            .map_err(|error| Fault::new(error, &program.lines))?;
        Ok(Self {
            program: program.clone(),
            last_fuel: 0,
            exports,
            store,
        })
    }

    #[inline]
    pub fn context(&self) -> &Context {
        self.store.data()
    }

    pub fn context_mut(&mut self) -> &mut Context {
        self.store.data_mut()
    }

    /// Makes one call within the limits. After a fault its effects are gone, and the instance must not be used again.
    #[inline]
    pub fn call<R>(
        &mut self,
        session: &mut Box<Session>,
        entry: Entry,
        call: impl FnOnce(&Exports, &mut Store<Context>) -> wasmtime::Result<R>,
    ) -> Result<R, Fault> {
        let limits = &self.context().meter.limits;
        let (fuel, bytes) = (entry.fuel(limits), limits.call_bytes);
        self.store.set_fuel(fuel).expect(FUEL_IS_ON);
        self.store.set_hostcall_fuel(bytes);
        let mark = session.outbox.mark();

        let context = self.store.data_mut();
        context.meter.begin_call(fuel);
        context.entry = entry;
        std::mem::swap(&mut context.session, session);
        let result = call(&self.exports, &mut self.store);
        let context = self.store.data_mut();
        context.flush_output();
        std::mem::swap(&mut context.session, session);

        let work = fuel - context.meter.work_left;
        self.last_fuel = work + (fuel - self.store.get_fuel().expect(FUEL_IS_ON));
        result.map_err(|error| {
            session.outbox.roll_back(mark);
            Fault::new(error, &self.program.lines)
        })
    }
}
