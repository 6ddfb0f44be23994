//! The files that commands are given.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use kennel_manifest::{did_you_mean, is_valid_id};

/// The file that `guest` means: a bundled id, or else a path.
pub fn guest(guest: &Path, home: &Path) -> Result<PathBuf> {
    let folder = home.join("guests");
    let Some(id) = guest
        .to_str()
        .map(str::to_ascii_lowercase)
        .filter(|id| is_valid_id(id))
    else {
        return Ok(guest.into());
    };
    [folder.join(format!("{id}.wasm")), guest.into()]
        .into_iter()
        .find(|path| path.is_file())
        .ok_or_else(|| {
            let entries = folder.read_dir().into_iter().flatten().flatten();
            let bundled: Vec<String> = entries
                .filter_map(|entry| Some(entry.path().file_stem()?.to_str()?.into()))
                .collect();
            anyhow!(
                "\"{id}\" is neither a bundled guest nor a file.{}",
                did_you_mean(&id, bundled.iter().map(String::as_str))
            )
        })
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let bytes = kennel_runtime::read_within(path, limit)
        .with_context(|| format!("{} cannot be read", path.display()))?;
    bytes.ok_or_else(|| anyhow!("{} is larger than {} KB", path.display(), limit / 1024))
}
