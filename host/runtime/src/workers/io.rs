//! The thread for short jobs. They are done in order, so a guest's settings arrive before its instance.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use kennel_cfg::Values;
use kennel_manifest::Manifest;

use super::report::{Report, Reporter, Ticket};
use super::settings_file;
use crate::base::config::Limits;
use crate::base::files::replace;
use crate::base::paths::CONSENT_FILE;
use crate::sandbox::{Instance, Program};

pub(crate) enum IoJob {
    /// Creates or completes a settings file, and reports its text.
    PrepareSettings {
        manifest: Arc<Manifest>,
        values: Values,
        may_complete: bool,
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
    /// Replaces a file that is Kennel's alone, under the BepInEx folder.
    Write(&'static str, String),
    Discard(Box<dyn Send>),
}

pub(super) fn run(reporter: &Reporter, queue: Receiver<(IoJob, Ticket)>) {
    while let Ok(first) = queue.recv() {
        let batch: Vec<_> = [first].into_iter().chain(queue.try_iter()).collect();
        let mut jobs = batch.into_iter().peekable();
        while let Some((job, _ticket)) = jobs.next() {
            if !jobs.peek().is_some_and(|(next, _)| next.overwrites(&job)) {
                job.run(reporter);
            }
        }
    }
}

impl IoJob {
    fn run(self, reporter: &Reporter) {
        match self {
            IoJob::PrepareSettings {
                manifest,
                values,
                may_complete,
                may_import,
            } => settings_file::prepare(reporter, &manifest, &values, may_complete, may_import),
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
                let text = settings_file::read(&reporter.root.join(CONSENT_FILE));
                reporter.send(Report::Consent(text.map(Option::unwrap_or_default)));
            }
            IoJob::Write(name, text) => {
                if let Err(error) = replace(&reporter.root.join(name), text.as_bytes(), || Ok(())) {
                    tracing::warn!("{name} cannot be written: {error}.");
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
