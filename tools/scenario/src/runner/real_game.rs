//! A user's own Valheim, woven so that it runs in the arena.

use crate::places;
use crate::words::{printable, printable_lines};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;

const ENGINE: [&str; 2] = ["UnityEngine.CoreModule", "UnityEngine.PhysicsModule"];

#[derive(Clone, Debug, Default)]
pub struct RealGame {
    pub version: String,
    /// The woven copies of its assemblies, in the cache.
    pub(super) managed: PathBuf,
    /// Of the BepInEx that is installed in it.
    pub(super) core: Option<PathBuf>,
}

impl RealGame {
    /// Only reads `folder`. The first call for a version of the game takes some seconds.
    pub fn prepare(folder: &Path, dist: &Path, mono: &Path) -> Result<RealGame> {
        let arena = dist.join("arena");
        let cache = places::user_cache().context("there is no cache folder for the woven game")?;
        let mut grafts =
            Vec::from(ENGINE.map(|name| arena.join(format!("arena_Data/Managed/{name}.dll"))));
        let own = arena.join("real/grafts");
        let entries = own
            .read_dir()
            .with_context(|| format!("cannot read {}", own.display()))?;
        grafts.extend(entries.flatten().map(|entry| entry.path()));
        grafts.sort();

        let output = Command::new(mono)
            .arg(arena.join("real/weave.exe"))
            .args([folder, &cache.join("games"), &arena.join("arena.exe")])
            .args(grafts)
            .output()
            .with_context(|| super::process::cannot_start(mono))?;
        if !output.status.success() {
            let cause = String::from_utf8_lossy(&output.stderr);
            bail!("--game: {}", printable_lines(&cause));
        }
        let mut game = RealGame::default();
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            match line.split_once('\t') {
                Some(("managed", path)) => game.managed = path.into(),
                Some(("core", path)) => game.core = Some(path.into()),
                Some(("version", version)) => game.version = printable(version),
                _ => {}
            }
        }
        Ok(game)
    }
}
