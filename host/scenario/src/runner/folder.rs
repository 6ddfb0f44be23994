//! A peer's temporary game folder.

use super::Mods;
use crate::scenario::{Change, KENNEL};
use anyhow::{Context, Result};
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct GameFolder {
    root: TempDir,
    mods: Mods,
}

impl GameFolder {
    pub fn new(mods: &Mods) -> Result<GameFolder> {
        let create = || {
            let folder = GameFolder {
                root: TempDir::with_prefix("kennel-run-")?,
                mods: mods.clone(),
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
    pub fn share_cache(&self, shared: &Path) {
        #[cfg(unix)]
        use std::os::unix::fs::symlink;
        #[cfg(windows)]
        use std::os::windows::fs::symlink_dir as symlink;

        let _ =
            fs::create_dir_all(shared).and_then(|()| symlink(shared, self.bepinex("cache/kennel")));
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
        fs::rename(from, to)
    }
}
