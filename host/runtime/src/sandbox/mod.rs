//! From a file's bytes to an instance that can do no more than it is allowed.

mod cache;
mod engine;
mod fault;
mod inspect;
mod instance;
mod meter;
mod program;
mod shelf;
mod wasi;

use std::path::Path;
use std::sync::Arc;

use kennel_manifest::Manifest;

pub(crate) use cache::Cache;
pub(crate) use fault::Fault;
pub(crate) use inspect::Candidate;
pub use inspect::read_within;
pub(crate) use instance::{Entry, Exports, Instance};
pub(crate) use meter::Meter;
pub(crate) use program::{Compiler, Program};
pub(crate) use shelf::Shelf;

use crate::Limits;

/// Takes a file through every step of loading that needs no game, under the default limits.
pub fn check(path: &Path) -> anyhow::Result<Arc<Manifest>> {
    let limits = Limits::default();
    let candidate = Candidate::read(path, &limits)?;
    let program = Compiler::new(None)?.compile(candidate, &limits)?;
    Instance::new(&program, limits)
        .map_err(|fault| anyhow::anyhow!("it cannot be set up: {fault}"))?;
    Ok(program.manifest.clone())
}
