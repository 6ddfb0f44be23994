//! Plays a scenario in the arena.

mod decisions;
mod events;
mod folder;
mod game;
mod network;
mod options;
mod process;
mod real_game;
mod script;
mod session;

use crate::report::Outcome;
use crate::scenario::Scenario;
use crate::trace::Trace;
use anyhow::{Context, Result};
pub use options::{Mods, RealParts, Runner};
pub use real_game::RealGame;
use session::{MOST_FRAMES_WITH_KENNEL, Session};

impl Runner {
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
        let mut session = self.open(scenario, mods)?;
        self.on_which_game(session.play_to(u32::MAX).and_then(|_| session.close()))
    }

    /// Plays several by turns of a few frames, so that a machine whose speed drifts treats them alike.
    pub fn traces_by_turns(&self, plays: &[(Scenario, Mods)]) -> Result<Vec<Trace>> {
        let sessions = plays
            .iter()
            .map(|(scenario, mods)| self.open(scenario, mods));
        let mut sessions = sessions.collect::<Result<Vec<_>>>()?;
        for frame in (0..).step_by(MOST_FRAMES_WITH_KENNEL as usize) {
            let mut is_any_left = false;
            for session in &mut sessions {
                is_any_left |= self.on_which_game(session.play_to(frame))?;
            }
            if !is_any_left {
                break;
            }
        }
        self.on_which_game(sessions.into_iter().map(Session::close).collect())
    }

    fn open<'a>(&'a self, scenario: &'a Scenario, mods: &Mods) -> Result<Session<'a>> {
        let session = Session::start(self, scenario, mods);
        self.on_which_game(session.and_then(|mut it| it.open().map(|()| it)))
    }

    fn on_which_game<T>(&self, result: Result<T>) -> Result<T> {
        match &self.game {
            Some(game) => result.with_context(|| format!("on Valheim {}", game.version)),
            None => result,
        }
    }
}
