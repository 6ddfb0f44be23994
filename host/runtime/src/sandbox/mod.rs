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

use anyhow::{Result, anyhow};
use kennel_manifest::Manifest;

pub(crate) use cache::Cache;
pub(crate) use fault::Fault;
pub(crate) use inspect::Candidate;
pub use inspect::read_within;
pub(crate) use instance::{Entry, Exports, Instance};
pub(crate) use meter::Meter;
pub(crate) use program::Program;
pub(crate) use shelf::Shelf;

use crate::Limits;

/// Compiling a smaller file leaves too little behind to be worth giving back.
const BIG_FILE_BYTES: usize = 1024 * 1024;

/// Compiles guests, and keeps what their backtraces will need.
pub(crate) struct Compiler(program::Compiler);

impl Compiler {
    pub fn new(cache: Option<Cache>) -> Result<Self> {
        program::Compiler::new(cache).map(Self)
    }

    pub fn compile(&self, candidate: Candidate, limits: &Limits) -> Result<Arc<Program>> {
        let is_big = candidate.wasm.len() > BIG_FILE_BYTES;
        let program = self.0.compile(candidate, limits);
        if is_big {
            engine::give_memory_back();
        }
        program.inspect(lines::remember)
    }
}

/// Takes a file through every step of loading that needs no game, under the default limits.
///
/// `cache` is a folder of compiled code to use and add to.
pub fn check(path: &Path, cache: Option<&Path>) -> Result<Arc<Manifest>> {
    let limits = Limits::default();
    let candidate = Candidate::read(path, &limits)?;
    let cache = cache.map(|folder| Cache::new(folder.into()));
    let program = Compiler::new(cache)?.compile(candidate, &limits)?;
    Instance::new(&program, limits).map_err(|fault| anyhow!("it cannot be set up: {fault}"))?;
    Ok(program.manifest.clone())
}
