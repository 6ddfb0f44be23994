//! Picks up the file through which an admin commands a server.

use std::fs;

use super::report::{Report, Reporter};
use super::settings_file;
use crate::base::paths::COMMAND_FILE;

type Text = Result<String, String>;

#[derive(Default)]
pub(super) struct CommandFile {
    /// What the last scan saw. An upload is whole once two scans agree.
    seen: Option<Text>,
    /// What could not be put aside, and must not be taken again.
    spent: Option<Text>,
}

impl CommandFile {
    pub fn is_unsettled(&self) -> bool {
        self.seen != self.spent
    }

    /// Whatever the first scan finds is from before the start. Uploads keep old dates, so a date would prove nothing.
    pub fn scan(&mut self, reporter: &Reporter, is_first: bool) {
        let path = reporter.root.join(COMMAND_FILE);
        let now = settings_file::read(&path)
            .transpose()
            .filter(|text| !text.as_ref().is_ok_and(String::is_empty));
        let is_steady = std::mem::replace(&mut self.seen, now.clone()) == now;
        let Some(text) = now else {
            self.spent = None;
            return;
        };
        if !self.is_unsettled() || !(is_steady || is_first) {
            return;
        }
        self.seen = fs::rename(&path, path.with_extension("txt.old"))
            .err()
            .map(|_| text.clone());
        self.spent = self.seen.clone();
        if is_first {
            tracing::warn!(
                "{COMMAND_FILE} was written before the game started, so it is not obeyed."
            );
        } else {
            reporter.send(Report::Commands(text));
        }
    }
}
