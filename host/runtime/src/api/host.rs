//! `kennel:game/host`

use kennel_abi::Operation;
use kennel_abi::op::host::{Abort, Log, Narrow, Random, SkipIdleReviews, Uptime};
use kennel_abi::wit::host::Level;
use kennel_abi::wit::types::{Error, Role};
use kennel_manifest::Hook;

use super::import::{Import, Result, require};
use crate::base::config::LogLevel;
use crate::game::{Change, Filter, classes_of};

const MAX_PREFABS: usize = 256;

pub(super) fn log(
    call: &mut Import<'_, Log>,
    (level, text): (Level, String),
) -> wasmtime::Result<()> {
    let level = match level {
        Level::Debug => LogLevel::Debug,
        Level::Info => LogLevel::Info,
        Level::Warning => LogLevel::Warning,
        Level::Error => LogLevel::Error,
    };
    let now = call.game.uptime;
    call.output().log(level, &text, now);
    Ok(())
}

pub(super) fn abort(_: &mut Import<'_, Abort>, cause: String) -> wasmtime::Result<()> {
    wasmtime::bail!("{cause}")
}

pub(super) fn uptime(call: &mut Import<'_, Uptime>, (): ()) -> wasmtime::Result<f64> {
    Ok(call.game.uptime)
}

pub(super) fn random(call: &mut Import<'_, Random>, (): ()) -> wasmtime::Result<u64> {
    Ok(call.random().u64(..))
}

pub(super) fn narrow(
    call: &mut Import<'_, Narrow>,
    (hook, roles, prefabs): (String, Vec<Role>, Vec<i32>),
) -> Result<()> {
    let takes_filter =
        |hook: &Hook| hook.subject().is_some() && call.manifest.subscription(*hook).is_some();
    let Some(hook) = Hook::from_name(&hook).filter(takes_filter) else {
        return Err(Error::Invalid("the guest has no such hook that takes a filter".into()).into());
    };
    require(
        prefabs.len() <= MAX_PREFABS,
        "a filter names 256 prefabs at most",
    )?;
    call.stage(Change::Narrow(
        hook,
        Filter::new(classes_of(&roles), prefabs),
    ));
    Ok(())
}

pub(super) fn skip_idle_reviews(
    call: &mut Import<'_, SkipIdleReviews>,
    skip: bool,
) -> wasmtime::Result<()> {
    let mut changes = call.transaction.changes.iter().rev();
    let staged = changes.find_map(|change| match change {
        Change::SkipIdleReviews(skip) => Some(*skip),
        _ => None,
    });
    if staged.unwrap_or(call.subscriptions.skips_idle_reviews) != skip {
        call.meter().charge(Narrow::FUEL - SkipIdleReviews::FUEL)?;
        call.stage(Change::SkipIdleReviews(skip));
    }
    Ok(())
}
