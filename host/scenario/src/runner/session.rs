//! The order of a run: set-up, the clock, the events, and waiting for Kennel between them.

use super::folder::GameFolder;
use super::process::{Arena, Request};
use crate::scenario::{Action, Creature, Event, Scenario, error_at, frame_at};
use crate::trace::{Level, Line, Observation, Trace};
use crate::words::{printable, unknown};
use anyhow::{Result, bail};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Under the half second after which a guest that faulted restarts. Its new instance is made in the
/// background, so the clock must stop in between, or the restart would fall in a different frame each run.
const MOST_FRAMES_PER_REQUEST: u32 = 20;
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub struct Session<'a> {
    scenario: &'a Scenario,
    arena: Arena,
    folder: &'a GameFolder,
    has_kennel: bool,
    trace: Trace,
    frame: u32,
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

/// Every fault logs one.
fn is_error(line: &Line) -> bool {
    matches!(
        line.what,
        Observation::Log {
            level: Level::Error,
            ..
        }
    )
}

impl<'a> Session<'a> {
    pub fn new(
        scenario: &'a Scenario,
        arena: Arena,
        folder: &'a GameFolder,
        has_kennel: bool,
    ) -> Self {
        Session {
            scenario,
            arena,
            folder,
            has_kennel,
            trace: Trace::default(),
            frame: 0,
        }
    }

    pub fn play(mut self) -> Result<Trace> {
        let started = self.arena.reply()?;
        if let Some(cause) = started.refusal {
            bail!("the arena could not start: {cause}");
        }
        for line in started.lines {
            self.trace.record(line);
        }
        // As for a player, guests load at the main menu and then see the world begin.
        self.wait_for_kennel(1)?;
        self.build_world()?;
        self.wait_for_kennel(1)?;
        self.order(Request::new("begin"))?;

        for event in &self.scenario.events {
            self.step_to(frame_at(event.time))?;
            self.perform(event)?;
        }
        self.step_to(frame_at(self.scenario.seconds))?;
        self.order(Request::new("quit"))?;
        self.arena.finish()?;
        Ok(self.trace)
    }

    fn build_world(&mut self) -> Result<()> {
        let Scenario { peer, .. } = self.scenario;
        let keys = self.scenario.global_keys.iter();
        self.order(keys.fold(Request::new("world"), |all, key| {
            all.with("global_key", key)
        }))?;
        for pit in &self.scenario.pits {
            let area = Request::new("area").with("kind", "pit");
            let area = area.with_point("at", pit.at).with("radius", pit.radius);
            self.order_for(pit.line, area)?;
        }
        let player = Request::new("player").with_point("at", peer.at);
        self.order_for(peer.line, player.with("god", peer.god))?;
        let mut creatures = self.scenario.creatures.iter();
        creatures.try_for_each(|creature| self.spawn(creature))
    }

    fn spawn(&mut self, creature: &Creature) -> Result<()> {
        let mut request = Request::new("creature")
            .with("name", &creature.name)
            .with("prefab", &creature.prefab)
            .with_point("at", creature.at)
            .with("tamed", creature.tamed);
        let follows = creature.follows.iter().map(|leader| ("follows", leader));
        let details = creature.details.iter().map(|(key, value)| (*key, value));
        for (key, value) in follows.chain(details) {
            request = request.with(key, value);
        }
        let Some(refusal) = self.send(request)? else {
            return Ok(());
        };
        // Only the arena knows its prefabs, and it lists them when it lacks one.
        let cause = match refusal.rsplit_once("; the arena has ") {
            Some((_, all)) if refusal.starts_with("unknown prefab") => {
                let closest = unknown("prefab", &creature.prefab, all.split(", "));
                format!("{closest}. The arena has {all}")
            }
            _ => printable(&refusal),
        };
        Err(error_at(&self.scenario.path, creature.line, cause))
    }

    fn step_to(&mut self, frame: u32) -> Result<()> {
        while self.frame < frame {
            let frames = (frame - self.frame).min(MOST_FRAMES_PER_REQUEST);
            let seen = self.trace.lines().len();
            self.order(Request::new("step").with("frames", frames))?;
            if self.trace.lines()[seen..].iter().any(is_error) {
                self.wait_for_kennel(0)?;
            }
            self.frame += frames;
        }
        Ok(())
    }

    fn perform(&mut self, event: &Event) -> Result<()> {
        let line = event.line;
        for who in &event.who {
            let by = |verb| Request::new(verb).with("who", who);
            match &event.action {
                Action::Walk(to) => self.order_for(line, by("walk").with_point("to", *to))?,
                Action::Teleport(to) => {
                    self.order_for(line, by("teleport").with_point("to", *to))?;
                }
                Action::Hit { victims, damage } => {
                    for victim in victims {
                        let hit = by("hit").with("victim", victim).with("damage", damage);
                        self.order_for(line, hit)?;
                    }
                }
                Action::Console(text) => {
                    self.order_for(line, Request::new("console").with("text", text))?;
                    self.wait_for_kennel(0)?;
                }
                Action::Change(changes) => {
                    let applied = self.folder.apply(changes);
                    applied.map_err(|e| error_at(&self.scenario.path, line, format!("{e:#}")))?;
                    // The scan under way may have missed the change; the one after it cannot.
                    if let Some(status) = self.status()? {
                        self.wait_for_kennel(status.scans + 2)?;
                    }
                }
                Action::Leave => self.order_for(line, Request::new("leave"))?,
            }
        }
        Ok(())
    }

    /// Runs frames of zero length until Kennel has finished that many scans and is idle.
    fn wait_for_kennel(&mut self, scans: u64) -> Result<()> {
        let deadline = Instant::now() + self.arena.patience;
        loop {
            self.order(Request::new("idle"))?;
            match self.status()? {
                None => return Ok(()),
                // One more frame hands over what Kennel logged while it finished.
                Some(status) if status.idle && status.scans >= scans => {
                    return self.order(Request::new("idle"));
                }
                Some(Status { text, .. }) if Instant::now() > deadline => {
                    let seconds = self.arena.patience.as_secs_f64();
                    bail!("Kennel was not ready after {seconds} s; `kennel status` says: {text}");
                }
                Some(_) => sleep(POLL_INTERVAL),
            }
        }
    }

    /// None if Kennel is absent or failed to load. The answer stays out of the trace.
    fn status(&mut self) -> Result<Option<Status>> {
        if !self.has_kennel {
            return Ok(None);
        }
        let request = Request::new("console").with("text", "kennel status");
        let mut status = None;
        for line in self.arena.ask(request)?.lines {
            match &line.what {
                Observation::Console { text, .. } => status = status.or(Status::parse(text)),
                _ => self.trace.record(line),
            }
        }
        Ok(status)
    }

    /// Records the reply, and returns the arena's refusal if there is one.
    fn send(&mut self, request: Request) -> Result<Option<String>> {
        let reply = self.arena.ask(request)?;
        for line in reply.lines {
            self.trace.record(line);
        }
        Ok(reply.refusal)
    }

    fn order(&mut self, request: Request) -> Result<()> {
        match self.send(request)? {
            Some(refusal) => bail!("the arena refused a request: {}", printable(&refusal)),
            None => Ok(()),
        }
    }

    /// A request that a line of the scenario answers for.
    fn order_for(&mut self, line: usize, request: Request) -> Result<()> {
        match self.send(request)? {
            Some(refusal) => Err(error_at(&self.scenario.path, line, printable(&refusal))),
            None => Ok(()),
        }
    }
}
