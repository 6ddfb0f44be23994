//! From a file's bytes to an instance that can do no more than it is allowed.

mod cache;
mod engine;
mod fault;
mod inspect;
mod instance;
mod lines;
mod meter;
mod program;
mod shelf;
mod wasi;

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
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

/// Whether a file would load, under the default limits.
///
/// `cache` is a folder of compiled code to use and add to.
pub fn check(path: &Path, cache: Option<&Path>) -> Result<Arc<Manifest>> {
    let compiler = Compiler::new(cache.map(|folder| Cache::new(folder.into())))?;
    Ok(compiler.try_out(path, &Limits::default())?.manifest.clone())
}
