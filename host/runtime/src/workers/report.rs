//! What the workers hand back to the game's thread.

use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Once, Weak};

use kennel_wire::Offer;

use super::versions::Record;
use crate::base::files::remove_drafts;
use crate::sandbox::{Fault, Instance, Program};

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
    Versions {
        id: String,
        record: Record,
    },
    Recalled {
        id: String,
        hash: String,
        outcome: Outcome,
    },
    /// A change has not reached this file or folder.
    Unsaved {
        file: String,
        cause: String,
    },
    /// All the short jobs before a [`Flush`](super::IoJob::Flush) are done.
    Flushed,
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
pub(super) type Ticket = Arc<()>;

/// A worker's end.
#[derive(Clone)]
pub(super) struct Reporter {
    pub root: PathBuf,
    pub tickets: Weak<()>,
    /// How many edits from the game have gone to a settings file.
    pub saves: Arc<AtomicU64>,
    pub drafts_removed: Arc<Once>,
    pub reports: Sender<(Report, Ticket)>,
}

impl Reporter {
    /// Each thread that writes calls this first, so that no draft of this run is taken for an earlier run's.
    pub fn remove_drafts(&self) {
        let remove = |folder| remove_drafts(&self.root.join(folder));
        (self.drafts_removed).call_once(|| ["config", "kennel"].into_iter().for_each(remove));
    }

    pub fn send(&self, report: Report) {
        if let Some(ticket) = self.tickets.upgrade() {
            let _ = self.reports.send((report, ticket));
        }
    }
}

pub(crate) enum Outcome {
    Guest(Arc<Program>),
    Refused(String),
    Gone,
}
