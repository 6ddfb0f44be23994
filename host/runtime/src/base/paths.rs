//! Where Kennel's files are, under the BepInEx folder.

use std::path::{Path, PathBuf};

use kennel_manifest::is_valid_id;

use super::config::HOST_ID;

/// Under the BepInEx folder. It holds a command on each line, and is renamed once it has been read.
pub const COMMAND_FILE: &str = "config/kennel-commands.txt";

/// Under the BepInEx folder. It holds a [`Status`](crate::admin::Status).
pub const STATUS_FILE: &str = "config/kennel-status.json";

/// Outside `config/`, which players share with their profiles.
pub(crate) const CONSENT_FILE: &str = "kennel/consent.toml";

pub(crate) const COPIES_FILE: &str = "kennel/copies.toml";

/// The folder in which a guest's last versions are kept.
pub(crate) fn versions_folder(id: &str) -> String {
    format!("kennel/versions/{id}")
}

/// The name under which BepInEx knows a guest's settings, or the host's.
pub(crate) fn guid(id: &str) -> String {
    match id {
        HOST_ID => id.into(),
        _ => format!("kennel.{id}"),
    }
}

pub(crate) fn settings_path(id: &str) -> PathBuf {
    Path::new("config").join(format!("{}.cfg", guid(id)))
}

/// Whose settings file this is.
pub(crate) fn settings_owner(path: &Path) -> Option<String> {
    let name = path.strip_prefix("config").ok()?.to_str()?;
    let stem = name.strip_suffix(".cfg")?;
    let id = stem.strip_prefix("kennel.").filter(|id| is_valid_id(id));
    id.or((stem == HOST_ID).then_some(HOST_ID)).map(Into::into)
}

/// A path as messages show it, the same on every system.
pub(crate) fn shown(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
