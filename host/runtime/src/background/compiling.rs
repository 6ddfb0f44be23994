//! The thread that reads and compiles guest files.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use anyhow::anyhow;

use super::{Report, Reporter, Ticket};
use crate::Limits;
use crate::sandbox::{Cache, Candidate, Compiler, Program};

/// A file above this may take many seconds, which the others should not wait for.
const SLOW_BYTES: u64 = 2 * 1024 * 1024;

pub(crate) struct Batch {
    pub changed: Vec<PathBuf>,
    /// These go through the queue too, so that a renamed guest is never seen to be missing.
    pub removed: Vec<PathBuf>,
    pub limits: Limits,
}

pub(crate) enum Outcome {
    Guest(Arc<Program>),
    Refused(String),
    Gone,
}

pub(super) fn run(reporter: &Reporter, batches: Receiver<(Batch, Ticket)>) {
    let compiler = Compiler::new(Some(Cache(reporter.root.join("cache").join("kennel"))));
    for (
        Batch {
            changed,
            removed,
            limits,
        },
        _ticket,
    ) in batches
    {
        let outcome = |path: PathBuf| {
            let outcome = match &compiler {
                Ok(compiler) => compile(compiler, &reporter.root.join(&path), &limits),
                Err(error) => Outcome::Refused(format!(
                    "WebAssembly cannot run on this computer: {error:#}"
                )),
            };
            (path, outcome)
        };
        let is_slow = |path: &PathBuf| {
            reporter
                .root
                .join(path)
                .metadata()
                .is_ok_and(|file| file.len() > SLOW_BYTES)
        };
        let (slow, quick): (Vec<_>, Vec<_>) = changed.into_iter().partition(is_slow);

        // The quick ones go together, so that the lesser of two files with one id never gets to run.
        let mut outcomes: Vec<_> = quick.into_iter().map(outcome).collect();
        for path in slow {
            reporter.send(Report::Compiled(outcomes));
            outcomes = vec![outcome(path)];
        }
        outcomes.extend(removed.into_iter().map(|path| (path, Outcome::Gone)));
        reporter.send(Report::Compiled(outcomes));
    }
}

fn compile(compiler: &Compiler, path: &Path, limits: &Limits) -> Outcome {
    let attempt = AssertUnwindSafe(|| compiler.compile(Candidate::read(path, limits)?, limits));
    match catch_unwind(attempt).unwrap_or_else(|_| {
        Err(anyhow!(
            "the compiler crashed on it. Tell the guest's author"
        ))
    }) {
        Ok(program) => Outcome::Guest(program),
        Err(error) => Outcome::Refused(format!("{error:#}")),
    }
}
