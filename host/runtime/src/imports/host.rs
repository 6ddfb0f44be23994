//! `kennel:game/host`

use kennel_manifest::Hook;

use super::{Context, Result};
use crate::bindings::role_bits;
use crate::bindings::wit::host::{Host, Level};
use crate::bindings::wit::types::{Error, Role};
use crate::filter::Filter;

const MAX_PREFABS: usize = 256;

/// Narrowing makes the host merge every guest's filters again.
const NARROW_FUEL: u64 = 50_000;

impl Host for Context {
    fn log(&mut self, level: Level, text: String) -> wasmtime::Result<()> {
        self.charge(text.len())?;
        self.log_line(level, &text)
    }

    fn abort(&mut self, cause: String) -> wasmtime::Result<()> {
        wasmtime::bail!("{cause}")
    }

    fn uptime(&mut self) -> wasmtime::Result<f64> {
        self.charge(0)?;
        Ok(self.session.uptime)
    }

    fn random(&mut self) -> wasmtime::Result<u64> {
        self.charge(0)?;
        Ok(self.random.u64(..))
    }

    fn narrow(&mut self, hook: String, roles: Vec<Role>, prefabs: Vec<i32>) -> Result<()> {
        self.charge(hook.len() + 4 * (roles.len() + prefabs.len()))?;
        self.meter.charge(NARROW_FUEL)?;
        let hook = Hook::from_name(&hook)
            .filter(|&hook| hook.has_subject() && self.manifest.subscription(hook).is_some());
        let hook = hook.ok_or_else(|| {
            Error::Invalid("the guest has no such hook that takes a filter".into())
        })?;
        if prefabs.len() > MAX_PREFABS {
            return Err(
                Error::Invalid(format!("a filter names {MAX_PREFABS} prefabs at most")).into(),
            );
        }
        self.narrowed[hook as usize] = Some(Filter::new(role_bits(&roles), prefabs));
        self.filters[hook as usize] = self.filter_in_force(hook);
        self.session.republish = true;
        Ok(())
    }

    fn skip_idle_reviews(&mut self, skip: bool) -> wasmtime::Result<()> {
        self.charge(0)?;
        if std::mem::replace(&mut self.skips_idle_reviews, skip) != skip {
            self.meter.charge(NARROW_FUEL)?;
            self.filters[Hook::UpdateTarget as usize] = self.filter_in_force(Hook::UpdateTarget);
            self.session.republish = true;
        }
        Ok(())
    }
}
