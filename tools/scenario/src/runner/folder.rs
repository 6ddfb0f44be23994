//! A peer's temporary game folder.

use super::options::Mods;
use crate::leftovers::Leftover;
use crate::scenario::{Change, KENNEL};
use anyhow::{Context, Result};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;
use tempfile::TempDir;

const CACHE: &str = "cache/kennel";

pub struct GameFolder {
    root: TempDir,
    _leftover: Leftover,
    mods: Mods,
    /// The cache that is to get what this game compiles, if the two could not be made one folder.
    lent_cache: Option<PathBuf>,
}

impl GameFolder {
    pub fn new(mods: &Mods) -> Result<GameFolder> {
        let create = || {
            let root = TempDir::with_prefix("kennel-run-")?;
            let folder = GameFolder {
                _leftover: Leftover::at(root.path()),
                root,
                mods: mods.clone(),
                lent_cache: None,
            };
            for name in ["plugins", "config", "cache"] {
                fs::create_dir_all(folder.bepinex(name))?;
            }
            io::Result::Ok(folder)
        };
        create().context("cannot make a temporary game folder")
    }

    pub fn path(&self) -> &Path {
        self.root.path()
    }

    fn bepinex(&self, path: impl AsRef<Path>) -> PathBuf {
        self.path().join("BepInEx").join(path)
    }

    /// Copies the plugin without the guests that come with it: the scenario names its own.
    pub fn install_kennel(&self, dist: &Path) -> Result<()> {
        for name in [
            "Kennel.dll",
            &format!("{DLL_PREFIX}kennel_host{DLL_SUFFIX}"),
        ] {
            let source = dist.join("Kennel").join(name);
            let to = Path::new("plugins/Kennel").join(name);
            self.put(&to, |draft| fs::copy(&source, draft).map(drop))
                .with_context(|| {
                    format!("cannot copy {}, which `./x build` makes", source.display())
                })?;
        }
        Ok(())
    }

    /// If this fails, the run merely compiles its guests afresh.
    pub fn share_cache(&mut self, shared: PathBuf) {
        let own = self.bepinex(CACHE);
        // On Windows a symbolic link takes a privilege that few users have.
        #[cfg(unix)]
        if fs::create_dir_all(&shared).is_ok() && std::os::unix::fs::symlink(&shared, &own).is_ok()
        {
            return;
        }
        let _ = add_missing_files(&shared, &own);
        self.lent_cache = Some(shared);
    }

    pub fn apply(&self, changes: &[Change]) -> Result<()> {
        changes.iter().try_for_each(|change| self.apply_one(change))
    }

    fn apply_one(&self, change: &Change) -> Result<()> {
        match change {
            Change::Copy { .. } if change.guest().is_some_and(|id| self.withholds(id)) => Ok(()),
            Change::Copy { source, to, .. } => self
                .put(to, |draft| fs::write(draft, fs::read(source)?))
                .with_context(|| format!("cannot copy {source:?} to {to:?}")),
            Change::Set {
                guest,
                section,
                key,
                value,
            } => {
                let file = PathBuf::from(match guest.as_str() {
                    KENNEL => "config/kennel.cfg".to_owned(),
                    _ => format!("config/kennel.{guest}.cfg"),
                });
                let old = kennel_cfg::decode(&fs::read(self.bepinex(&file)).unwrap_or_default());
                let new = kennel_cfg::with_value(&old, section, key, value);
                self.put(&file, |draft| fs::write(draft, new))
                    .with_context(|| format!("cannot write {file:?}"))
            }
            Change::Remove(path) => {
                let full = self.bepinex(path);
                let removed = if full.is_dir() {
                    fs::remove_dir_all(full)
                } else {
                    fs::remove_file(full)
                };
                self.excuse_absence(removed)
                    .with_context(|| format!("cannot remove {path:?}"))
            }
            Change::Rename { from, to } => self
                .excuse_absence(self.move_in(&self.bepinex(from), to))
                .with_context(|| format!("cannot rename {from:?} to {to:?}")),
        }
    }

    fn withholds(&self, guest: &str) -> bool {
        match &self.mods {
            Mods::AsWritten => false,
            Mods::Without(ids) => ids.iter().any(|id| id == guest),
            Mods::NoGuests | Mods::Unmodded => true,
        }
    }

    /// With a guest left out, its file and its settings file are rightly missing.
    fn excuse_absence(&self, result: io::Result<()>) -> io::Result<()> {
        let complete = self.mods == Mods::AsWritten || self.mods == Mods::Without(Vec::new());
        match result {
            Err(error) if error.kind() == ErrorKind::NotFound && !complete => Ok(()),
            other => other,
        }
    }

    /// Writes outside `BepInEx/` and then moves, so that the watcher never sees half a file.
    fn put(&self, to: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
        let draft = self.path().join("draft");
        write(&draft)?;
        self.move_in(&draft, to)
    }

    fn move_in(&self, from: &Path, to: &Path) -> io::Result<()> {
        let to = self.bepinex(to);
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        // Windows can refuse for as long as the game's watcher or a virus scanner has the file open.
        for _ in 0..20 {
            match fs::rename(from, &to) {
                Err(error) if cfg!(windows) && error.kind() != ErrorKind::NotFound => {
                    sleep(Duration::from_millis(50))
                }
                done => return done,
            }
        }
        fs::rename(from, to)
    }
}

impl Drop for GameFolder {
    fn drop(&mut self) {
        if let Some(shared) = &self.lent_cache {
            let _ = add_missing_files(&self.bepinex(CACHE), shared);
        }
    }
}

/// Half a copy does no harm: each entry of the cache has a checksum.
fn add_missing_files(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in from.read_dir()?.flatten() {
        let (original, twin) = (entry.path(), to.join(entry.file_name()));
        if !twin.exists() && fs::hard_link(&original, &twin).is_err() {
            fs::copy(original, twin)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cache_that_cannot_be_linked_is_shared_file_by_file() {
        let shared = TempDir::new().unwrap();
        fs::write(shared.path().join("old"), "1").unwrap();
        let mut game = GameFolder::new(&Mods::AsWritten).unwrap();
        let own = game.bepinex(CACHE);
        fs::create_dir(&own).unwrap();

        game.share_cache(shared.path().into());
        assert_eq!(fs::read(own.join("old")).unwrap(), b"1");
        fs::write(own.join("new"), "2").unwrap();
        drop(game);
        assert_eq!(fs::read(shared.path().join("new")).unwrap(), b"2");
    }
}
