//! Going back to a guest's earlier version, which may be one from before the game was restarted.

use super::guest::{Guest, Hold, Recall};
use crate::base::config::Limits;
use crate::workers::{CompileJob, IoJob, Kept, Outcome, Record, Rollback, Workers};

impl Guest {
    /// Whether it is not yet known which version should run.
    pub fn is_undecided(&self) -> bool {
        !self.is_served
            && (self.record.is_none() || self.recall.is_some() && self.current.is_none())
    }

    pub fn take_record(&mut self, record: Record) {
        let rollback = record.rollback.as_ref();
        if let Some(it) = rollback.filter(|it| it.from == self.offered.hash && !self.is_served) {
            let to = &it.to;
            tracing::info!(
                guest = self.id,
                "It stays rolled back to {to} until its file changes. To end that: kennel reload {}",
                self.id
            );
            self.recall = Some(Recall::of(to));
        }
        self.record = Some(record);
    }

    /// Asks for the version before this one, and returns it.
    pub fn roll_back(&mut self) -> Option<Kept> {
        let kept = match self.previous.clone() {
            Some(previous) => {
                self.hold(Some((previous.clone(), Hold::RolledBack)));
                Kept::of(&previous)
            }
            None => {
                let Record {
                    current, previous, ..
                } = self.record.clone()?;
                let mut earlier = current.into_iter().chain(previous);
                let kept = earlier.find(|it| it.hash != self.program().hash)?;
                self.recall = Some(Recall::of(&kept));
                kept
            }
        };
        self.clear_faults();
        Some(kept)
    }

    pub fn recalled(&mut self, hash: &str, outcome: Outcome) {
        let Some(Recall { kept, .. }) = self.recall.take_if(|it| it.kept.hash == hash) else {
            return;
        };
        match outcome {
            Outcome::Guest(program) => self.hold(Some((program, Hold::RolledBack))),
            Outcome::Refused(cause) => tracing::error!(
                guest = self.id,
                "It cannot be rolled back to {kept}: {cause}."
            ),
            Outcome::Gone => {}
        }
    }

    /// Fetches the version that is wanted from the disk, and saves what has changed.
    pub(super) fn update_record(&mut self, limits: Limits, workers: &Workers) {
        let Some(record) = self.record.as_ref().filter(|_| !self.is_served) else {
            return;
        };
        if let Some(recall) = &mut self.recall
            && !std::mem::replace(&mut recall.is_asked, true)
        {
            let (id, hash) = (self.id.clone(), recall.kept.hash.clone());
            workers.compile(CompileJob::Recall { id, hash, limits });
        }
        let started = self.current.iter().chain(&self.previous);
        let kept = record.current.iter().chain(&record.previous).cloned();
        let mut versions = started.clone().map(|it| Kept::of(it)).chain(kept);
        let current = versions.next();
        let to = match (&self.recall, &self.held) {
            (Some(recall), _) => Some(recall.kept.clone()),
            (_, Some((program, Hold::RolledBack))) => Some(Kept::of(program)),
            _ => None,
        };
        let from = self.offered.hash.clone();
        let new = Record {
            previous: versions.find(|it| Some(it) != current.as_ref()),
            current,
            rollback: to.map(|to| Rollback { from, to }),
        };
        if new != *record {
            let programs = started.cloned().collect();
            workers.io(IoJob::KeepVersions(
                self.id.clone(),
                new.clone().into(),
                programs,
            ));
            self.record = Some(new);
        }
    }
}
