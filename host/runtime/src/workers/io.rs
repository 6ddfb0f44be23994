//! The thread for short jobs. They are done in order, so a guest's settings arrive before its instance.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use kennel_cfg::Values;
use kennel_manifest::Manifest;

use super::report::{Report, Reporter, Ticket};
use super::settings_file;
use super::versions::{self, Record};
use crate::base::config::Limits;
use crate::base::files::{read_text, replace};
use crate::base::paths::{CONSENT_FILE, versions_folder};
use crate::sandbox::{Instance, Program};

pub(crate) enum IoJob {
    /// Creates or completes a settings file, and reports its text.
    PrepareSettings {
        manifest: Arc<Manifest>,
        values: Values,
        is_own: bool,
        may_import: bool,
    },
    /// Writes the value of one of `values`, by its place among them.
    SaveSetting {
        manifest: Arc<Manifest>,
        values: Values,
        index: usize,
        edit: u64,
    },
    Instantiate(Arc<Program>, Limits),
    ReadConsent,
    ReadVersions(String),
    /// Keeps a guest's record, and those of the programs that it names.
    KeepVersions(String, Box<Record>, Vec<Arc<Program>>),
    Flush,
    /// Replaces a file that is Kennel's alone, under the BepInEx folder. If that fails, it is tried again.
    Write(&'static str, String),
    Discard(Box<dyn Send>),
}

/// What could not be written yet, by file.
type Unwritten = BTreeMap<&'static str, String>;

pub(super) fn run(reporter: &Reporter, poll: Duration, queue: Receiver<(IoJob, Ticket)>) {
    reporter.remove_drafts();
    let mut unwritten = Unwritten::new();
    loop {
        let patience = if unwritten.is_empty() {
            Duration::MAX
        } else {
            poll
        };
        let first = match queue.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        unwritten.retain(|name, text| write(reporter, name, text).is_err());
        let batch: Vec<_> = first.into_iter().chain(queue.try_iter()).collect();
        let mut jobs = batch.into_iter().peekable();
        while let Some((job, _ticket)) = jobs.next() {
            if !jobs.peek().is_some_and(|(next, _)| next.overwrites(&job)) {
                job.run(reporter, &mut unwritten);
            }
        }
    }
}

fn write(reporter: &Reporter, name: &str, text: &str) -> std::io::Result<()> {
    replace(&reporter.root.join(name), text.as_bytes(), || Ok(()))
}

impl IoJob {
    fn run(self, reporter: &Reporter, unwritten: &mut Unwritten) {
        match self {
            IoJob::PrepareSettings {
                manifest,
                values,
                is_own,
                may_import,
            } => settings_file::prepare(reporter, &manifest, &values, is_own, may_import),
            IoJob::SaveSetting {
                manifest,
                values,
                index,
                edit,
            } => {
                let written =
                    settings_file::save(reporter, &manifest, &values, index).then_some(index);
                reporter.send(Report::Saved {
                    id: manifest.id.clone(),
                    edit,
                    written,
                });
            }
            IoJob::Instantiate(program, limits) => {
                let instance = Box::new(Instance::new(&program, limits));
                reporter.send(Report::Instantiated(program, instance));
            }
            IoJob::ReadConsent => {
                let text = read_text(&reporter.root.join(CONSENT_FILE));
                reporter.send(Report::Consent(text.map(Option::unwrap_or_default)));
            }
            IoJob::ReadVersions(id) => {
                let record = versions::read(&reporter.root, &id);
                reporter.send(Report::Versions { id, record });
            }
            IoJob::KeepVersions(id, record, programs) => {
                if let Err(error) = versions::keep(&reporter.root, &id, &record, &programs) {
                    let (file, cause) = (versions_folder(&id), error.to_string());
                    tracing::info!(
                        guest = id,
                        "{file} cannot be written ({cause}), so no rollback outlasts a restart."
                    );
                    reporter.send(Report::Unsaved { file, cause });
                }
            }
            IoJob::Flush => reporter.send(Report::Flushed),
            IoJob::Write(name, text) => {
                let is_known = unwritten.remove(name).is_some();
                if let Err(error) = write(reporter, name, &text) {
                    unwritten.insert(name, text);
                    if !is_known {
                        tracing::warn!("{name} cannot be written: {error}. Kennel keeps trying.");
                    }
                }
            }
            IoJob::Discard(value) => drop(value),
        }
    }

    /// Dragging a slider asks for a save every frame.
    fn overwrites(&self, earlier: &IoJob) -> bool {
        matches!(
            (self, earlier),
            (IoJob::SaveSetting { manifest: a, index: i, .. }, IoJob::SaveSetting { manifest: b, index: j, .. })
                if Arc::ptr_eq(a, b) && i == j
        )
    }
}
