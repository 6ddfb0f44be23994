//! All that the game's thread must not wait for, on three threads: one watches the folders, one compiles, and one does
//! the short chores, so that a slow compile holds up neither a restart nor a setting. Each hands back [`Report`]s,
//! which take effect at a frame's start.

mod chores;
mod command_file;
mod compiling;
mod downloads;
mod settings_file;
mod watcher;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use kennel_wire::Offer;

pub(crate) use chores::Chore;
pub(crate) use compiling::{Batch, Job, Outcome};
pub(crate) use settings_file::{read as read_settings, settings_path};
pub(crate) use watcher::guest_files;

use crate::sandbox::{Fault, Instance, Program};

/// Cranelift recurses, and Windows gives a thread only 1 MB.
const STACK_BYTES: usize = 8 * 1024 * 1024;

pub(crate) enum Report {
    /// Guest files that have settled or gone, relative to the BepInEx folder.
    Files {
        changed: Vec<PathBuf>,
        removed: Vec<PathBuf>,
    },
    Compiled(Vec<(PathBuf, Outcome)>),
    Settings {
        id: String,
        text: String,
    },
    /// `written` is the setting's place, if the file has taken its value.
    Saved {
        id: String,
        edit: u64,
        written: Option<usize>,
    },
    Instantiated(Arc<Program>, Box<Result<Instance, Fault>>),
    /// `Gone` if it has yet to be fetched.
    Downloaded {
        offer: Offer,
        outcome: Outcome,
    },
    Packed {
        hash: String,
        parcel: Arc<[u8]>,
    },
    /// The text of the file of the player's answers, or why it cannot be had.
    Consent(Result<String, String>),
    /// The text of the command file, likewise.
    Commands(Result<String, String>),
}

/// Work is pending for as long as any ticket is held. Every job and every report carries one.
type Ticket = Arc<()>;

/// The game thread's end. Dropping it ends the threads.
pub(crate) struct Background {
    tickets: Ticket,
    scans: Arc<AtomicU64>,
    reports: Receiver<(Report, Ticket)>,
    jobs: Sender<(Job, Ticket)>,
    chores: Sender<(Chore, Ticket)>,
    _keeps_watching: Sender<()>,
}

/// A background thread's end.
#[derive(Clone)]
struct Reporter {
    root: PathBuf,
    tickets: Weak<()>,
    /// How many edits from the game have gone to a settings file.
    saves: Arc<AtomicU64>,
    reports: Sender<(Report, Ticket)>,
}

impl Background {
    pub fn start(root: &Path, poll: Duration) -> io::Result<Self> {
        let (tickets, scans) = (Ticket::default(), Arc::<AtomicU64>::default());
        let (report_sender, reports) = channel();
        let reporter = Reporter {
            root: root.into(),
            tickets: Arc::downgrade(&tickets),
            saves: Arc::default(),
            reports: report_sender,
        };

        let (jobs, job_queue) = channel();
        let (chores, chore_queue) = channel();
        let (keeps_watching, stop) = channel();
        let finished_scans = scans.clone();
        spawn("kennel-compile", &reporter, move |reporter| {
            compiling::run(reporter, job_queue)
        })?;
        spawn("kennel-chores", &reporter, move |reporter| {
            chores::run(reporter, chore_queue)
        })?;
        spawn("kennel-watch", &reporter, move |reporter| {
            watcher::run(reporter, poll, &finished_scans, stop)
        })?;
        Ok(Self {
            tickets,
            scans,
            reports,
            jobs,
            chores,
            _keeps_watching: keeps_watching,
        })
    }

    /// Its ticket ends here: progress is read on this thread too, so never while a report is being taken in.
    pub fn next_report(&self) -> Option<Report> {
        self.reports.try_recv().ok().map(|(report, _ticket)| report)
    }

    pub fn begin(&self, job: Job) {
        let _ = self.jobs.send((job, self.tickets.clone()));
    }

    pub fn ask(&self, chore: Chore) {
        let _ = self.chores.send((chore, self.tickets.clone()));
    }

    /// Frees a value elsewhere: giving back a guest's memory can take milliseconds.
    pub fn discard(&self, value: impl Send + 'static) {
        self.ask(Chore::Discard(Box::new(value)));
    }

    /// How many scans have finished, and whether anything that they found has yet to take effect.
    pub fn progress(&self) -> (u64, bool) {
        // In this order: a scan takes its tickets before it is counted.
        let scans = self.scans.load(Ordering::Acquire);
        (scans, Arc::strong_count(&self.tickets) > 1)
    }
}

impl Reporter {
    fn send(&self, report: Report) {
        if let Some(ticket) = self.tickets.upgrade() {
            let _ = self.reports.send((report, ticket));
        }
    }
}

/// The thread logs wherever its creator does.
fn spawn(
    name: &str,
    reporter: &Reporter,
    work: impl FnOnce(&Reporter) + Send + 'static,
) -> io::Result<()> {
    let (reporter, logs) = (
        reporter.clone(),
        tracing::dispatcher::get_default(Clone::clone),
    );
    let body = move || tracing::dispatcher::with_default(&logs, || work(&reporter));
    thread::Builder::new()
        .name(name.into())
        .stack_size(STACK_BYTES)
        .spawn(body)
        .map(drop)
}

/// A path under the BepInEx folder as messages show it, the same on every system.
pub(crate) fn shown(path: &Path) -> String {
    path.iter()
        .map(|part| part.to_string_lossy())
        .collect::<Vec<_>>()
        .join("/")
}
