//! Each guest's last versions on disk, so that a rollback and the version before outlast a restart.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::base::config::Limits;
use crate::base::files::{read_text, replace};
use crate::base::paths::versions_folder;
use crate::sandbox::{Candidate, Program};

const RECORD_FILE: &str = "versions.toml";

/// Beside it, each version that it names is kept as `HASH.kept`. Later releases may add keys.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// The last version that started, and the one before it.
    pub current: Option<Kept>,
    pub previous: Option<Kept>,
    pub rollback: Option<Rollback>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rollback {
    /// The hash of the installed file that is not used.
    pub from: String,
    pub to: Kept,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Kept {
    pub version: String,
    pub hash: String,
}

impl Kept {
    pub fn of(program: &Program) -> Self {
        Self {
            version: program.manifest.version.to_string(),
            hash: program.hash.clone(),
        }
    }
}

impl std::fmt::Display for Kept {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({:.8})", self.version, self.hash)
    }
}

pub(super) fn read(root: &Path, id: &str) -> Record {
    let name = format!("{}/{RECORD_FILE}", versions_folder(id));
    let parse = |text: Option<String>| {
        toml::from_str(&text.unwrap_or_default()).map_err(|error| error.message().to_owned())
    };
    let record = read_text(&root.join(&name)).and_then(parse);
    record.unwrap_or_else(|cause| {
        tracing::warn!(
            guest = id,
            "{name} cannot be read ({cause}), so any rollback has ended."
        );
        Record::default()
    })
}

/// The files come first and the sweep last, so that a kill never leaves a record without its files.
pub(super) fn keep(
    root: &Path,
    id: &str,
    record: &Record,
    programs: &[Arc<Program>],
) -> std::io::Result<()> {
    let folder = root.join(versions_folder(id));
    let rolled_to = record.rollback.iter().map(|it| &it.to);
    let named = record
        .current
        .iter()
        .chain(&record.previous)
        .chain(rolled_to);
    let mut wanted = Vec::from_iter(named.map(|it| folder.join(file_name(&it.hash))));
    for program in programs {
        let path = folder.join(file_name(&program.hash));
        if wanted.contains(&path) && !path.is_file() {
            replace(&path, &program.wasm, || Ok(()))?;
        }
    }
    let text = toml::to_string(record).expect("plain data can be written");
    replace(&folder.join(RECORD_FILE), text.as_bytes(), || Ok(()))?;
    wanted.push(folder.join(RECORD_FILE));
    for entry in folder.read_dir()?.flatten() {
        if !wanted.contains(&entry.path()) {
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}

pub(super) fn open(root: &Path, id: &str, hash: &str, limits: &Limits) -> Result<Candidate> {
    let path = root.join(versions_folder(id)).join(file_name(hash));
    let candidate = Candidate::read(&path, limits)?;
    ensure!(
        candidate.hash == hash && candidate.manifest.id == id,
        "its file is damaged"
    );
    Ok(candidate)
}

fn file_name(hash: &str) -> String {
    format!("{hash}.kept")
}
