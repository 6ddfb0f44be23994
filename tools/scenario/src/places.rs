//! Where things are on this machine.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Where compiled guests are kept between runs: in the installation, or in the user's own folder if that is read-only.
pub fn compiled_guests(dist: &Path) -> Option<PathBuf> {
    let own = dist.join("cache");
    // A program that was installed alone sits among other programs.
    let is_usable = dist.join("arena").is_dir()
        && fs::create_dir_all(&own).is_ok()
        && tempfile::tempfile_in(&own).is_ok();
    if is_usable {
        return Some(own);
    }
    Some(user_cache()?.join("compiled"))
}

/// Kennel's part of the user's cache folder.
pub fn user_cache() -> Option<PathBuf> {
    let cache = if cfg!(windows) {
        folder_in("LOCALAPPDATA")
    } else {
        folder_in("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")))
    };
    std::path::absolute(cache?.join("kennel")).ok()
}

/// Mono's installer for Windows leaves the PATH alone.
pub(crate) fn mono() -> PathBuf {
    let installed = folder_in("ProgramFiles").map(|programs| programs.join(r"Mono\bin\mono.exe"));
    installed
        .filter(|mono| cfg!(windows) && mono.is_file())
        .unwrap_or("mono".into())
}

fn folder_in(variable: &str) -> Option<PathBuf> {
    let value = env::var_os(variable)?;
    (!value.is_empty()).then(|| value.into())
}
