//! `kennel:game/host`

use kennel_manifest::Hook;

use super::output::LINE_FUEL;
use super::state::{InstanceState, Result, require};
use crate::base::config::LogLevel;
use crate::game::bindings::role_bits;
use crate::game::bindings::wit::host::{Host, Level};
use crate::game::bindings::wit::types::{Error, Role};
use crate::game::{Change, Filter};

const MAX_PREFABS: usize = 256;

/// Narrowing makes the host merge every guest's filters again.
const NARROW_FUEL: u64 = 50_000;

impl Host for InstanceState {
    fn log(&mut self, level: Level, text: String) -> wasmtime::Result<()> {
        self.charge(text.len())?;
        self.meter.charge(LINE_FUEL)?;
        let level = match level {
            Level::Debug => LogLevel::Debug,
            Level::Info => LogLevel::Info,
            Level::Warning => LogLevel::Warning,
            Level::Error => LogLevel::Error,
        };
        self.output.log(level, &text, self.game.uptime);
        Ok(())
    }

    fn abort(&mut self, cause: String) -> wasmtime::Result<()> {
        wasmtime::bail!("{cause}")
    }

    fn uptime(&mut self) -> wasmtime::Result<f64> {
        self.charge(0)?;
        Ok(self.game.uptime)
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
        require(
            prefabs.len() <= MAX_PREFABS,
            "a filter names 256 prefabs at most",
        )?;
        let filter = Filter::new(role_bits(&roles), prefabs);
        self.stage(Change::Narrow(hook, filter));
        Ok(())
    }

    fn skip_idle_reviews(&mut self, skip: bool) -> wasmtime::Result<()> {
        self.charge(0)?;
        let staged = self
            .transaction
            .changes
            .iter()
            .rev()
            .find_map(|change| match change {
                Change::SkipIdleReviews(skip) => Some(*skip),
                _ => None,
            });
        if staged.unwrap_or(self.subscriptions.skips_idle_reviews) != skip {
            self.meter.charge(NARROW_FUEL)?;
            self.stage(Change::SkipIdleReviews(skip));
        }
        Ok(())
    }
}
