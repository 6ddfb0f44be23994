//! Picks up the file through which an admin commands a server.
//!
//! An upload may pause anywhere. So a file whose last line has no end waits longer, and a file that has been taken is
//! still watched for more.

use std::fs;
use std::path::{Path, PathBuf};

use super::report::{Report, Reporter};
use crate::base::files::read_text;
use crate::base::paths::COMMAND_FILE;

/// How many scans a file must stay the same for, if its last line may be half of one. Notepad ends no last line.
const PATIENCE: u32 = 20;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

type Text = Result<String, String>;

#[derive(Clone, PartialEq)]
struct Upload {
    path: PathBuf,
    text: Text,
    /// How much of the text has been obeyed.
    obeyed: usize,
}

#[derive(Default)]
pub(super) struct CommandFile {
    /// What the last scan saw, and for how many scans it has been so.
    waiting: Option<(Upload, u32)>,
    /// Where the last file that was taken is now, and what it held.
    taken: Option<(PathBuf, Text)>,
}

impl CommandFile {
    pub fn is_unsettled(&self) -> bool {
        self.waiting.is_some()
    }

    /// Whatever the first scan finds is from before the start. Uploads keep old dates, so a date would prove nothing.
    pub fn scan(&mut self, reporter: &Reporter, is_first: bool) {
        let (path, waited) = (reporter.root.join(COMMAND_FILE), self.waiting.take());
        let Some(upload) = self.sequel().or_else(|| self.newcomer(&path)) else {
            return;
        };
        let waited = waited.filter(|(before, _)| *before == upload);
        let scans = waited.map_or(0, |(_, scans)| scans + 1);
        if !is_first && !upload.is_whole(scans) {
            self.waiting = Some((upload, scans));
            return;
        }
        let aside = path.with_extension("txt.old");
        let is_aside = upload.path == aside || fs::rename(&path, &aside).is_ok();
        self.taken = Some((if is_aside { aside } else { path }, upload.text.clone()));
        if is_first {
            tracing::warn!(
                "{COMMAND_FILE} was written before the game started, so it is not obeyed."
            );
        } else {
            reporter.send(Report::Commands(
                upload.text.map(|text| text[upload.obeyed..].into()),
            ));
        }
    }

    /// The file that was taken, if it has grown. A last line that has grown counts as a new one.
    fn sequel(&self) -> Option<Upload> {
        let (path, Ok(before)) = self.taken.as_ref()? else {
            return None;
        };
        let text = read_text(path).ok()??;
        let more = text.strip_prefix(before).filter(|more| !more.is_empty())?;
        let obeyed = match more.starts_with(LINE_ENDS) {
            true => before.len(),
            false => before.rfind(LINE_ENDS).map_or(0, |at| at + 1),
        };
        let (path, text) = (path.clone(), Ok(text));
        Some(Upload { path, text, obeyed })
    }

    fn newcomer(&mut self, path: &Path) -> Option<Upload> {
        let text = read_text(path).transpose();
        let text = text.filter(|text| !text.as_ref().is_ok_and(String::is_empty));
        // One that could not be put aside must not be taken again.
        self.taken
            .take_if(|(place, before)| place == path && text.as_ref() != Some(before));
        let is_spent = self.taken.iter().any(|(place, _)| place == path);
        Some(Upload {
            path: path.into(),
            text: text.filter(|_| !is_spent)?,
            obeyed: 0,
        })
    }
}

impl Upload {
    fn is_whole(&self, scans: u32) -> bool {
        if self.text.iter().all(|text| text.ends_with(LINE_ENDS)) {
            return scans > 0;
        }
        let is_due = scans > 0 && scans.is_multiple_of(PATIENCE);
        let is_whole = is_due && !is_open(&self.path);
        if scans == PATIENCE && !is_whole {
            tracing::warn!(
                "{COMMAND_FILE} waits: its last line has no end, and a program still has it open."
            );
        }
        is_whole
    }
}

/// Only Linux can tell, and only of the processes that this one may look at.
fn is_open(path: &Path) -> bool {
    let entries = |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten();
    let real = path.canonicalize().unwrap_or_default();
    entries("/proc".into())
        .flat_map(|process| entries(process.path().join("fd")))
        .any(|file| file.path().read_link().is_ok_and(|open| open == real))
}
