//! Container images copy `config/plugins` into `plugins`, and never remove a copy. Only the original counts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::base::files::{read_text, read_within, replace};
use crate::base::paths::{COPIES_FILE, shown};

/// The most that File Size MB can be.
pub(super) const LARGEST_GUEST: u64 = 256 * 1024 * 1024;

const HEADER: &str = "# Files that are copies of ones under config/plugins, by their hashes. None of them is used.\n";

/// `Stamp` differs whenever a file's contents may.
pub(super) struct Copies<Stamp> {
    /// The hash of each file that has been seen beside its original.
    known: BTreeMap<String, String>,
    saved: BTreeMap<String, String>,
    /// Each copy as it was last read, and whether it then had an original.
    read: BTreeMap<PathBuf, (Stamp, bool)>,
}

impl<Stamp: PartialEq + Clone> Copies<Stamp> {
    pub fn load(root: &Path) -> Self {
        let text = read_text(&root.join(COPIES_FILE)).ok().flatten();
        let known: BTreeMap<_, _> = toml::from_str(&text.unwrap_or_default()).unwrap_or_default();
        Self {
            saved: known.clone(),
            known,
            read: BTreeMap::new(),
        }
    }

    /// Takes the copies out of a listing. One whose original is gone stays out for as long as it is unchanged.
    pub fn leave_out(&mut self, root: &Path, files: &mut BTreeMap<PathBuf, Stamp>) {
        self.known
            .retain(|name, _| files.contains_key(Path::new(name)));
        self.read.retain(|path, _| files.contains_key(path));
        for (path, stamp) in files.iter().filter(|(path, _)| path.starts_with("plugins")) {
            let name = shown(path);
            let now = (
                stamp.clone(),
                files.contains_key(&Path::new("config").join(path)),
            );
            if !(now.1 || self.known.contains_key(&name)) || self.read.get(path) == Some(&now) {
                continue;
            }
            let wasm = read_within(&root.join(path), LARGEST_GUEST).ok().flatten();
            let hash = kennel_wire::hash_of(&wasm.unwrap_or_default());
            if now.1 {
                self.known.insert(name, hash);
            } else if self.known[&name] == hash {
                tracing::info!(
                    "{name} is not used: it is a copy of config/{name}, which is gone. Delete it, or rename it to use it."
                );
            } else {
                self.known.remove(&name);
            }
            self.read.insert(path.clone(), now);
        }
        files.retain(|path, _| !self.known.contains_key(&shown(path)));
    }

    pub fn save(&mut self, root: &Path) {
        if self.saved != self.known {
            self.saved.clone_from(&self.known);
            let text =
                HEADER.to_owned() + &toml::to_string(&self.known).expect("text can be written");
            if let Err(error) = replace(&root.join(COPIES_FILE), text.as_bytes(), || Ok(())) {
                tracing::warn!("{COPIES_FILE} cannot be written: {error}.");
            }
        }
    }
}
