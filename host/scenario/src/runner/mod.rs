//! Plays a scenario in the arena.

mod events;
mod folder;
mod game;
mod network;
mod process;
mod script;
mod session;

use crate::report::Outcome;
use crate::scenario::Scenario;
use crate::trace::Trace;
use anyhow::{Context, Result};
use session::Session;
use std::path::{Path, PathBuf, absolute};
use std::time::Duration;

/// How much of what a scenario installs is really installed.
#[derive(Clone, Debug, PartialEq)]
pub enum Mods {
    AsWritten,
    /// All but the guests with these ids.
    Without(Vec<String>),
    /// Kennel and any other files, but no guest.
    NoGuests,
    /// The bare game: no BepInEx, and so no plugin at all.
    Unmodded,
}

#[derive(Clone, Debug)]
pub struct Runner {
    dist: PathBuf,
    /// A real BepInEx folder, or its core, to use instead of the stand-in.
    pub bepinex: Option<PathBuf>,
    /// The program that runs the arena.
    pub mono: PathBuf,
    /// How long to wait for one reply from the arena, or for Kennel to finish its work.
    pub patience: Duration,
}

impl Runner {
    /// `dist` is the build's output, with `arena/` and `Kennel/` in it.
    pub fn new(dist: &Path) -> Runner {
        Runner {
            dist: absolute(dist).unwrap_or_else(|_| dist.to_owned()),
            bepinex: None,
            mono: crate::places::mono(),
            patience: Duration::from_secs(120),
        }
    }

    /// Plays the scenario and judges it. An error means that there is no verdict.
    pub fn run(&self, scenario: &Scenario, mods: &Mods) -> Result<Outcome> {
        let trace = self.trace(scenario, mods)?;
        let unmodded = scenario.needs_unmodded_run();
        let unmodded = unmodded.then(|| self.trace(scenario, &Mods::Unmodded));
        let verdicts = scenario.judge(&trace, unmodded.transpose()?.as_ref());
        Ok(Outcome { trace, verdicts })
    }

    /// Plays the scenario once, each peer in a temporary game folder.
    pub fn trace(&self, scenario: &Scenario, mods: &Mods) -> Result<Trace> {
        Session::start(self, scenario, mods)?.play()
    }

    fn core(&self) -> Result<PathBuf> {
        let Some(given) = &self.bepinex else {
            return Ok(self.dist.join("arena/BepInEx/core"));
        };
        let candidates = [
            given.clone(),
            given.join("core"),
            given.join("BepInEx/core"),
        ];
        let core = candidates
            .into_iter()
            .find(|folder| folder.join("BepInEx.dll").is_file())
            .with_context(|| {
                let given = given.display();
                format!("--bepinex: neither {given} nor its core folder holds BepInEx.dll")
            })?;
        Ok(absolute(core)?)
    }
}
