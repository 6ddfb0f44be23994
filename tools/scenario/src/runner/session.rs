//! The games of one run: their set-up, their clock, and waiting for Kennel.

use super::decisions::Decisions;
use super::game::Game;
use super::network::{MOST_SETTLING_ROUNDS, Network};
use super::options::{Mods, Runner};
use super::process::Request;
use super::script;
use crate::scenario::{Scenario, error_at};
use crate::trace::{Level, Line, Observation};
use crate::words::printable;
use anyhow::{Result, bail, ensure};
use std::collections::BTreeSet;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Under the half second after which a guest that faulted restarts. Its new instance is made in the
/// background, so the clock must stop in between, or the restart would fall in a different frame each run.
pub(super) const MOST_FRAMES_WITH_KENNEL: u32 = 20;
/// Enough to move 20 MB at 7 KB a round trip, twice over.
const MOST_ROUNDS_OF_SHARING: usize = 12_000;
/// A plugin may log in every frame, even one of zero length.
const MOST_WAITS_PER_FRAME: usize = 20;
const PROGRESS_INTERVAL: Duration = Duration::from_secs(5);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub struct Session<'a> {
    runner: &'a Runner,
    pub(super) scenario: &'a Scenario,
    pub(super) network: Network<'a>,
    pub(super) shares_guests: bool,
    /// How much of the trace has been searched for signs of background work.
    lines_seen: usize,
    pub(super) events_played: usize,
    /// The latest change of weather, which a new process must be told too.
    pub(super) weather: Option<Request>,
    decisions: Option<Decisions>,
    last_progress: Instant,
}

/// The first line of `kennel status`.
struct Status {
    idle: bool,
    scans: u64,
    text: String,
}

impl Status {
    fn parse(text: &str) -> Option<Status> {
        let (state, rest) = text.split_once(" after scan ")?;
        let scans = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        matches!(state, "idle" | "busy").then_some(Status {
            idle: state == "idle",
            scans: scans.parse().ok()?,
            text: printable(text),
        })
    }
}

impl<'a> Session<'a> {
    pub fn start(runner: &'a Runner, scenario: &'a Scenario, mods: &Mods) -> Result<Self> {
        let peers = scenario.peers.iter();
        let games = peers.map(|peer| Game::start(runner, scenario, peer, mods));
        Ok(Session {
            runner,
            scenario,
            network: Network::new(scenario, games.collect::<Result<_>>()?),
            shares_guests: scenario.shares_guests(),
            lines_seen: 0,
            events_played: 0,
            weather: None,
            decisions: runner.notes_decisions.then(Decisions::default),
            last_progress: Instant::now(),
        })
    }

    pub(super) fn step_to(&mut self, frame: u32) -> Result<()> {
        while self.network.frame < frame {
            let mut frames = frame - self.network.frame;
            if self.network.games.iter().any(|game| game.has_kennel) {
                frames = frames.min(MOST_FRAMES_WITH_KENNEL);
            }
            self.wait_for_background_work()?;
            self.network.step(frames)?;
            if let Some(decisions) = &mut self.decisions {
                decisions.record(&mut self.network)?;
            }
            if let Some(tell) = self.runner.progress
                && self.last_progress.elapsed() > PROGRESS_INTERVAL
            {
                self.last_progress = Instant::now();
                tell(self.network.seconds(), self.scenario.seconds);
            }
        }
        if self.shares_guests {
            self.wait_for_background_work()?;
        }
        Ok(())
    }

    /// Waiting can itself bring signs of more, such as a dialog whose answer starts a compile.
    fn wait_for_background_work(&mut self) -> Result<()> {
        for _ in 0..MOST_WAITS_PER_FRAME {
            let games = self.games_that_may_be_busy();
            if games.is_empty() {
                break;
            }
            for game in games {
                self.wait_for_kennel(game, 0)?;
            }
        }
        Ok(())
    }

    /// Every fault logs an error, and work that a packet starts logs at some level.
    fn games_that_may_be_busy(&mut self) -> BTreeSet<usize> {
        use Observation::{Dialog, Disconnect, Log};
        let lines = self.network.trace.lines();
        let unseen = lines[std::mem::replace(&mut self.lines_seen, lines.len())..].iter();
        let peers = unseen.filter_map(|line| match &line.what {
            Log { peer, level, .. } if *level == Level::Error || self.shares_guests => Some(peer),
            Dialog { peer, .. } | Disconnect { peer, .. } if self.shares_guests => Some(peer),
            _ => None,
        });
        peers.filter_map(|peer| self.network.find(peer)).collect()
    }

    pub(super) fn enter(&mut self, game: usize, solo: bool) -> Result<()> {
        // A client may not yet have heard that its server has gone.
        self.leave(game)?;
        let entrance = self.network.games[game].entrance(self.scenario, solo);
        let Some(cause) = self.network.ask(game, entrance)?.refusal else {
            return Ok(());
        };
        // Some faults in a definition show only when a world is built from it.
        let placed = cause
            .strip_prefix("line ")
            .and_then(|it| it.split_once(": "));
        match placed.and_then(|(line, cause)| Some((line.parse().ok()?, cause))) {
            Some((line, cause)) => Err(error_at(&self.scenario.path, line, printable(cause))),
            None => bail!("the arena refused a request: {}", printable(&cause)),
        }
    }

    pub(super) fn leave(&mut self, game: usize) -> Result<()> {
        if !self.network.games[game].is_in_world {
            return Ok(());
        }
        self.network.order(game, Request::new("leave"))
    }

    /// Everyone leaves, the server saves or is killed, it gets a new process, and everyone is back at once.
    pub(super) fn restart(&mut self, unmodded: bool, saves: bool) -> Result<()> {
        let (server, frame) = (self.network.server, self.network.frame);
        let mut present: Vec<_> = (0..self.network.games.len()).collect();
        present.retain(|game| *game == server || self.network.games[*game].is_connected());
        for &client in present.iter().filter(|game| **game != server) {
            self.leave(client)?;
        }
        self.network.settle()?;
        if saves {
            self.leave(server)?;
            self.quit(server)?;
        } else {
            self.network.games[server].kill();
        }
        self.network.games[server].start_again(self.runner, self.scenario, frame, unmodded)?;
        self.decisions.iter_mut().for_each(Decisions::forget_names);
        self.prepare(server)?;
        if let Some(weather) = self.weather.clone() {
            self.network.order(server, weather)?;
        }
        self.gather(&present)?;
        // Ends the spell in which packets take no time.
        self.network.step(0)
    }

    /// Takes a new process to its main menu. As for a player, guests load there and then see the
    /// world begin.
    pub(super) fn prepare(&mut self, game: usize) -> Result<()> {
        if let Some(cause) = self.network.record_reply(game)?.refusal {
            bail!("the arena could not start: {cause}");
        }
        self.wait_for_loader(game)?;
        self.wait_for_kennel(game, 1)?;
        for (line, request) in script::requests(self.scenario, &self.scenario.peers[game]) {
            if let Some(refusal) = self.network.ask(game, request)?.refusal {
                let cause = script::explain(&refusal);
                return Err(error_at(&self.scenario.path, line, cause));
            }
        }
        Ok(())
    }

    /// The loader checks the game on a thread of its own, and has no `kennel status` until then.
    fn wait_for_loader(&mut self, game: usize) -> Result<()> {
        let (name, deadline) = (
            &self.scenario.peers[game].name,
            Instant::now() + self.runner.patience,
        );
        let is_checking = |line: &Line| match &line.what {
            Observation::Log { peer, text, .. } if peer == name => match text.as_str() {
                "[Kennel] Checking the game." => Some(true),
                "[Kennel] Checked the game." => Some(false),
                _ => None,
            },
            _ => None,
        };
        while self
            .network
            .trace
            .lines()
            .iter()
            .rev()
            .find_map(is_checking)
            == Some(true)
        {
            ensure!(
                Instant::now() < deadline,
                "Kennel did not finish checking the game"
            );
            sleep(POLL_INTERVAL);
            self.network.order(game, Request::new("idle"))?;
        }
        Ok(())
    }

    /// Connects, loads and spawns those games, and lets their plugins finish talking, while no time passes.
    pub(super) fn gather(&mut self, games: &[usize]) -> Result<()> {
        games.iter().try_for_each(|game| self.enter(*game, false))?;
        self.network.settle()?;
        let most_rounds = match self.shares_guests {
            true => MOST_ROUNDS_OF_SHARING,
            false => MOST_SETTLING_ROUNDS,
        };
        // A dialog comes only once its player has stood through a round.
        let (mut rounds, mut quiet_rounds) = (0, 0);
        while rounds < most_rounds {
            let (packets, lines) = (
                self.network.packets_carried,
                self.network.trace.lines().len(),
            );
            for game in games {
                self.wait_for_kennel(*game, 1)?;
            }
            let was_quiet = self.network.trace.lines().len() == lines;
            rounds += self.network.settle()?;
            let is_quiet = was_quiet && self.network.packets_carried == packets;
            quiet_rounds = if is_quiet { quiet_rounds + 1 } else { 0 };
            if quiet_rounds > usize::from(self.shares_guests) {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn quit(&mut self, game: usize) -> Result<()> {
        self.network.order(game, Request::new("quit"))?;
        self.network.games[game].arena.finish()
    }

    /// The scan under way may have missed a change to the files; the one after it cannot.
    pub(super) fn wait_for_rescan(&mut self, game: usize) -> Result<()> {
        match self.status(game)? {
            Some(status) => self.wait_for_kennel(game, status.scans + 2),
            None => Ok(()),
        }
    }

    /// Runs frames of zero length until Kennel has finished that many scans and is idle.
    pub(super) fn wait_for_kennel(&mut self, game: usize, scans: u64) -> Result<()> {
        let deadline = Instant::now() + self.runner.patience;
        loop {
            self.network.order(game, Request::new("idle"))?;
            match self.status(game)? {
                None => return Ok(()),
                // One more frame hands over what Kennel logged while it finished.
                Some(status) if status.idle && status.scans >= scans => {
                    return self.network.order(game, Request::new("idle"));
                }
                Some(Status { text, .. }) if Instant::now() > deadline => {
                    let seconds = self.runner.patience.as_secs_f64();
                    bail!("Kennel was not ready after {seconds} s; `kennel status` says: {text}");
                }
                Some(_) => sleep(POLL_INTERVAL),
            }
        }
    }

    /// None if Kennel is absent or failed to load.
    fn status(&mut self, game: usize) -> Result<Option<Status>> {
        let answer = self.network.ask_kennel(game, "status")?;
        Ok(answer.iter().find_map(|line| Status::parse(line)))
    }
}
