//! The thread for work that may take seconds: reading, compiling and compressing guests.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use anyhow::{Result, anyhow};
use kennel_wire::Offer;

use super::downloads;
use super::report::{Outcome, Report, Reporter, Ticket};
use crate::base::config::Limits;
use crate::sandbox::{Candidate, Compiler, Program};

/// A file above this may take many seconds, which the others should not wait for.
const SLOW_BYTES: u64 = 2 * 1024 * 1024;

pub(crate) enum CompileJob {
    Files(Batch),
    /// Compiles a server's guest from its parcel, or without one from an earlier download.
    Download {
        offer: Offer,
        parcel: Option<Vec<u8>>,
        limits: Limits,
    },
    Pack(Arc<Program>),
}

pub(crate) struct Batch {
    pub changed: Vec<PathBuf>,
    /// These go through the queue too, so that a renamed guest is never seen to be missing.
    pub removed: Vec<PathBuf>,
    pub limits: Limits,
}

pub(super) fn run(reporter: &Reporter, jobs: Receiver<(CompileJob, Ticket)>) {
    let compiler = Compiler::new(Some(&reporter.root.join("cache").join("kennel")));
    for (job, _ticket) in jobs {
        match job {
            CompileJob::Files(batch) => compile_files(reporter, &compiler, batch),
            CompileJob::Download {
                offer,
                parcel,
                limits,
            } => {
                let outcome = attempt(&compiler, &limits, || {
                    downloads::open(&reporter.root, &offer, parcel.as_deref(), &limits)
                });
                reporter.send(Report::Downloaded { offer, outcome });
            }
            CompileJob::Pack(program) => reporter.send(Report::Packed {
                hash: program.hash.clone(),
                parcel: kennel_wire::pack(&program.wasm).into(),
            }),
        }
    }
}

fn compile_files(reporter: &Reporter, compiler: &Result<Compiler>, batch: Batch) {
    let limits = batch.limits;
    let outcome = |path: PathBuf| {
        let read = || Candidate::read(&reporter.root.join(&path), &limits).map(Some);
        let outcome = attempt(compiler, &limits, read);
        (path, outcome)
    };
    let size = |path: &PathBuf| reporter.root.join(path).metadata().map(|file| file.len());
    let is_slow = |path: &PathBuf| size(path).is_ok_and(|size| size > SLOW_BYTES);
    let (slow, quick): (Vec<_>, Vec<_>) = batch.changed.into_iter().partition(is_slow);

    // The quick ones go together, so that the lesser of two files with one id never gets to run.
    let mut outcomes: Vec<_> = quick.into_iter().map(outcome).collect();
    for path in slow {
        reporter.send(Report::Compiled(outcomes));
        outcomes = vec![outcome(path)];
    }
    outcomes.extend(batch.removed.into_iter().map(|path| (path, Outcome::Gone)));
    reporter.send(Report::Compiled(outcomes));
}

fn attempt(
    compiler: &Result<Compiler>,
    limits: &Limits,
    read: impl FnOnce() -> Result<Option<Candidate>>,
) -> Outcome {
    let compile = AssertUnwindSafe(|| {
        let compiler = compiler
            .as_ref()
            .map_err(|error| anyhow!("WebAssembly cannot run on this computer: {error:#}"))?;
        read()?
            .map(|candidate| compiler.compile(candidate, limits))
            .transpose()
    });
    let crashed = |_| {
        Err(anyhow!(
            "the compiler crashed on it. Tell the guest's author"
        ))
    };
    match catch_unwind(compile).unwrap_or_else(crashed) {
        Ok(Some(program)) => Outcome::Guest(program),
        Ok(None) => Outcome::Gone,
        Err(error) => Outcome::Refused(format!("{error:#}")),
    }
}
