//! The guests that have been taken in, from files or from the server, and which of them wins each id.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::paths::shown;
use crate::sandbox::Program;
use crate::workers::{Outcome, Workers};

#[derive(Default)]
pub(crate) struct Catalogue {
    files: BTreeMap<PathBuf, File>,
    /// By id. Each takes the place of the files with that id.
    pub served: BTreeMap<String, Arc<Program>>,
}

#[derive(Default)]
pub(crate) struct File {
    /// The last good contents. They outlast a damaged replacement, so that a bad upload stops nothing.
    pub program: Option<Arc<Program>>,
    /// Why the present contents are no guest.
    pub problem: Option<String>,
}

impl Catalogue {
    pub fn take_in(&mut self, outcomes: Vec<(PathBuf, Outcome)>, workers: &Workers) {
        let mut arrived = Vec::new();
        for (path, outcome) in outcomes {
            match outcome {
                Outcome::Gone => workers.discard(self.files.remove(&path)),
                Outcome::Guest(program) => {
                    arrived.push(program.manifest.id.clone());
                    workers.discard(self.put(path, program));
                }
                Outcome::Refused(problem) => {
                    let name = shown(&path);
                    let file = self.files.entry(path).or_default();
                    let kept = file.program.as_ref().map(|old| {
                        format!(" What it held before, {} {old}, is kept.", old.manifest.id)
                    });
                    tracing::error!(
                        "{name} is not loaded: {problem}.{}",
                        kept.unwrap_or_default()
                    );
                    file.problem = Some(problem);
                }
            }
        }
        arrived.sort();
        arrived.dedup();
        arrived.iter().for_each(|id| self.report_rivals(id));
    }

    /// Returns what was known of that file before.
    pub fn put(&mut self, path: PathBuf, program: Arc<Program>) -> Option<File> {
        let file = File {
            program: Some(program),
            problem: None,
        };
        self.files.insert(path, file)
    }

    pub fn files(&self) -> impl Iterator<Item = (&Path, &File)> {
        self.files.iter().map(|(path, file)| (path.as_path(), file))
    }

    /// What should run under each id, and where it is from.
    pub fn winners(&self) -> BTreeMap<&str, (&Path, &Arc<Program>)> {
        let mut winners = self.best_files();
        let served = self.served.iter();
        winners.extend(
            served.map(|(id, program)| (id.as_str(), (Path::new("the server's copy"), program))),
        );
        winners
    }

    /// Where the winner of this id is from, as messages show it.
    pub fn source_of(&self, id: &str) -> String {
        let winner = self.winners().remove(id);
        winner.map(|(path, _)| shown(path)).unwrap_or_default()
    }

    /// The files with this id that a better one keeps from being used. One that is the same loses nothing.
    pub fn losers(&self, id: &str) -> impl Iterator<Item = (&Path, &Arc<Program>)> {
        let best = self.best_files().get(id).map(|(_, program)| *program);
        self.programs()
            .filter(move |(_, program)| program.manifest.id == id && Some(*program) != best)
    }

    pub fn file_with(&self, hash: &str) -> Option<&Arc<Program>> {
        self.programs()
            .map(|(_, program)| program)
            .find(|program| program.hash == hash)
    }

    /// For each id, the highest version; among equals, the first path.
    fn best_files(&self) -> BTreeMap<&str, (&Path, &Arc<Program>)> {
        let mut winners = BTreeMap::new();
        for (path, program) in self.programs() {
            let best: &mut (_, &Arc<Program>) = winners
                .entry(program.manifest.id.as_str())
                .or_insert((path, program));
            if program.manifest.version > best.1.manifest.version {
                *best = (path, program);
            }
        }
        winners
    }

    fn programs(&self) -> impl Iterator<Item = (&Path, &Arc<Program>)> {
        self.files()
            .filter_map(|(path, file)| Some((path, file.program.as_ref()?)))
    }

    fn report_rivals(&self, id: &str) {
        let Some(&(winning_path, winner)) = self.best_files().get(id) else {
            return;
        };
        for (path, loser) in self.losers(id) {
            tracing::warn!(
                guest = id,
                "Two files have this id. {} has version {} and is used; {} has {} and is not. Remove the one that you do not want.",
                shown(winning_path),
                winner.manifest.version,
                shown(path),
                loser.manifest.version
            );
        }
    }
}
