//! The thread for short jobs. They are done in order, so a guest's settings arrive before its instance.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use kennel_cfg::Values;
use kennel_manifest::Manifest;

use super::{Report, Reporter, Ticket, settings_file};
use crate::Limits;
use crate::network::CONSENT_FILE;
use crate::sandbox::{Instance, Program};

pub(crate) enum Chore {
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

pub(super) fn run(reporter: &Reporter, queue: Receiver<(Chore, Ticket)>) {
    while let Ok(first) = queue.recv() {
        let mut chores = [first]
            .into_iter()
            .chain(queue.try_iter())
            .collect::<Vec<_>>()
            .into_iter()
            .peekable();
        while let Some((chore, _ticket)) = chores.next() {
            if !chores
                .peek()
                .is_some_and(|(next, _)| next.overwrites(&chore))
            {
                chore.run(reporter);
            }
        }
    }
}

impl Chore {
    fn run(self, reporter: &Reporter) {
        match self {
            Chore::PrepareSettings {
                manifest,
                values,
                may_complete,
                may_import,
            } => settings_file::prepare(reporter, &manifest, &values, may_complete, may_import),
            Chore::SaveSetting {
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
            Chore::Instantiate(program, limits) => {
                let instance = Box::new(Instance::new(&program, limits));
                reporter.send(Report::Instantiated(program, instance));
            }
            Chore::ReadConsent => {
                let text = settings_file::read(&reporter.root.join(CONSENT_FILE));
                reporter.send(Report::Consent(text.map(Option::unwrap_or_default)));
            }
            Chore::Write(name, text) => {
                if let Err(error) = settings_file::overwrite(&reporter.root.join(name), &text) {
                    tracing::warn!("{name} cannot be written: {error}.");
                }
            }
            Chore::Discard(value) => drop(value),
        }
    }

    /// Dragging a slider asks for a save every frame.
    fn overwrites(&self, earlier: &Chore) -> bool {
        matches!(
            (self, earlier),
            (Chore::SaveSetting { manifest: a, index: i, .. }, Chore::SaveSetting { manifest: b, index: j, .. })
                if Arc::ptr_eq(a, b) && i == j
        )
    }
}
