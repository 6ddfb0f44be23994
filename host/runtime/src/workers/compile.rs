//! Reads and compresses guests, and loads those that are in the cache. The rest go on to one of two compiling threads,
//! by size, so that no compile holds up a cached guest, and no large guest a small one.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Weak};

use anyhow::{Result, anyhow};
use kennel_wire::Offer;

use super::report::{Outcome, Report, Reporter, Ticket};
use super::{downloads, versions};
use crate::base::config::Limits;
use crate::sandbox::{Candidate, Compiler, Program};

/// A file above this may take many seconds to compile.
const LARGE_BYTES: usize = 2 * 1024 * 1024;

pub(crate) enum CompileJob {
    Files(Batch),
    /// Compiles a server's guest from its parcel, or without one from an earlier download.
    Download {
        offer: Offer,
        parcel: Option<Vec<u8>>,
        limits: Limits,
    },
    /// Compiles a version that was kept from an earlier run.
    Recall {
        id: String,
        hash: String,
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

/// The work of a compiling thread.
pub(super) type Task = Box<dyn FnOnce(&Reporter) + Send>;

/// A file's guest, or none if the file is gone.
type Read = Result<Option<Candidate>>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lane {
    Here,
    Small,
    Large,
}

struct Sorter<'a> {
    reporter: &'a Reporter,
    compiler: Arc<Result<Compiler>>,
    /// For small guests, and for large ones.
    lanes: [Sender<Task>; 2],
    /// The id that each file last had.
    ids: BTreeMap<PathBuf, String>,
    /// Where each id's files last went, for as long as they are there. Later ones follow them, to stay in order.
    under_way: BTreeMap<String, (Lane, Weak<()>)>,
}

pub(super) fn run(
    reporter: &Reporter,
    jobs: Receiver<(CompileJob, Ticket)>,
    lanes: [Sender<Task>; 2],
) {
    let root = &reporter.root;
    let mut sorter = Sorter {
        reporter,
        compiler: Arc::new(Compiler::new(Some(&root.join("cache").join("kennel")))),
        lanes,
        ids: BTreeMap::new(),
        under_way: BTreeMap::new(),
    };
    for (job, ticket) in jobs {
        match job {
            CompileJob::Files(batch) => sorter.sort(batch, &ticket),
            CompileJob::Download {
                offer,
                parcel,
                limits,
            } => {
                let read = guarded(|| downloads::open(root, &offer, parcel.as_deref(), &limits));
                sorter.pass_on(sorter.lane_of(&read), ticket, move |compiler| {
                    let outcome = outcome_of(read, compiler, &limits);
                    Report::Downloaded { offer, outcome }
                });
            }
            CompileJob::Recall { id, hash, limits } => {
                let read = guarded(|| versions::open(root, &id, &hash, &limits).map(Some));
                sorter.pass_on(sorter.lane_of(&read), ticket, move |compiler| {
                    let outcome = outcome_of(read, compiler, &limits);
                    Report::Recalled { id, hash, outcome }
                });
            }
            CompileJob::Pack(program) => reporter.send(Report::Packed {
                hash: program.hash.clone(),
                parcel: kennel_wire::pack(&program.wasm).into(),
            }),
        }
    }
}

impl Sorter<'_> {
    /// The files of one id are reported together, so that the lesser of two never gets to run.
    fn sort(&mut self, batch: Batch, ticket: &Ticket) {
        let (root, limits) = (&self.reporter.root, batch.limits);
        let read = |path: PathBuf| {
            let read = guarded(|| Candidate::read(&root.join(&path), &limits).map(Some));
            (path, read)
        };
        let gone = batch.removed.into_iter().map(|path| (path, Ok(None)));
        let mut groups: BTreeMap<String, Vec<(PathBuf, Read)>> = BTreeMap::new();
        for (path, read) in batch.changed.into_iter().map(read).chain(gone) {
            groups
                .entry(self.id_for(&path, &read))
                .or_default()
                .push((path, read));
        }
        let mut cached = Vec::new();
        for (id, files) in groups {
            let lanes = files.iter().map(|(_, read)| self.lane_of(read));
            match self.lane_in_use(&id).or(lanes.max()) {
                None | Some(Lane::Here) => cached.extend(files),
                Some(lane) => {
                    let mark = Arc::new(());
                    self.under_way.insert(id, (lane, Arc::downgrade(&mark)));
                    self.pass_on(lane, (ticket.clone(), mark), compiled(files, limits));
                }
            }
        }
        self.pass_on(Lane::Here, (), compiled(cached, limits));
    }

    /// The id that the file is sorted under. That is still its last one while that is being compiled.
    fn id_for(&mut self, path: &Path, read: &Read) -> String {
        let last = self.ids.get(path).cloned().unwrap_or_default();
        let id = match read {
            Ok(Some(it)) if self.lane_in_use(&last).is_none() => it.manifest.id.clone(),
            _ => last,
        };
        self.ids.insert(path.into(), id.clone());
        id
    }

    fn lane_in_use(&self, id: &str) -> Option<Lane> {
        let (lane, mark) = self.under_way.get(id)?;
        mark.upgrade().map(|_| *lane)
    }

    fn lane_of(&self, read: &Read) -> Lane {
        match (read, &*self.compiler) {
            (Ok(Some(candidate)), Ok(compiler)) if !compiler.has_cached(candidate) => {
                match candidate.wasm.len() > LARGE_BYTES {
                    true => Lane::Large,
                    false => Lane::Small,
                }
            }
            _ => Lane::Here,
        }
    }

    /// `held` is dropped once the report has been sent.
    fn pass_on(
        &self,
        lane: Lane,
        held: impl Send + 'static,
        work: impl FnOnce(&Result<Compiler>) -> Report + Send + 'static,
    ) {
        let compiler = self.compiler.clone();
        let task = move |reporter: &Reporter| {
            reporter.send(work(&compiler));
            drop(held);
        };
        match lane {
            Lane::Here => task(self.reporter),
            Lane::Small => _ = self.lanes[0].send(Box::new(task)),
            Lane::Large => _ = self.lanes[1].send(Box::new(task)),
        }
    }
}

fn compiled(
    files: Vec<(PathBuf, Read)>,
    limits: Limits,
) -> impl FnOnce(&Result<Compiler>) -> Report {
    move |compiler| {
        let compile = |(path, read)| (path, outcome_of(read, compiler, &limits));
        Report::Compiled(files.into_iter().map(compile).collect())
    }
}

fn outcome_of(read: Read, compiler: &Result<Compiler>, limits: &Limits) -> Outcome {
    let compile = |candidate| {
        let compiler = compiler
            .as_ref()
            .map_err(|error| anyhow!("WebAssembly cannot run on this computer: {error:#}"))?;
        compiler.compile(candidate, limits)
    };
    match guarded(|| read?.map(compile).transpose()) {
        Ok(Some(program)) => Outcome::Guest(program),
        Ok(None) => Outcome::Gone,
        Err(error) => Outcome::Refused(format!("{error:#}")),
    }
}

fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err(anyhow!(
            "the compiler crashed on it. Tell the guest's author"
        ))
    })
}
