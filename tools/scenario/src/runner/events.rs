//! Plays the events in order, and takes each to the game that can carry it out.

use super::process::Request;
use super::script::explain;
use super::session::Session;
use crate::scenario::{Action, Event, error_at, frame_at};
use crate::trace::{Level, Line, Observation, Trace};
use anyhow::Result;

impl Session<'_> {
    /// Takes the games into the world.
    pub fn open(&mut self) -> Result<()> {
        let games = 0..self.network.games.len();
        games.clone().try_for_each(|game| self.prepare(game))?;
        let present = games.filter(|game| !self.scenario.peers[*game].joins_later);
        self.gather(&present.collect::<Vec<_>>())?;
        self.network.begin()
    }

    /// Plays up to that frame, and its events too. Returns whether more is left.
    pub fn play_to(&mut self, frame: u32) -> Result<bool> {
        let (events, last) = (&self.scenario.events, frame_at(self.scenario.seconds));
        while let Some(event) = events
            .get(self.events_played)
            .filter(|it| frame_at(it.time) <= frame)
        {
            self.step_to(frame_at(event.time))?;
            self.perform(event)?;
            self.events_played += 1;
        }
        self.step_to(frame.min(last))?;
        Ok(frame < last)
    }

    pub fn close(mut self) -> Result<Trace> {
        (0..self.network.games.len()).try_for_each(|game| self.quit(game))?;
        Ok(self.network.trace)
    }

    fn perform(&mut self, event: &Event) -> Result<()> {
        for who in &event.who {
            let by = |verb| Request::new(verb).with("who", who);
            let act = |session: &mut Self, request| session.act(event, who, request);
            let game = self.network.find(who).unwrap_or(self.network.server);
            match &event.action {
                Action::Walk(to) => act(self, by("walk").with_point("to", *to))?,
                Action::Sail(to) => act(self, by("sail").with_point("to", *to))?,
                Action::Enter(area) => act(self, by("enter").with("area", area))?,
                Action::Kill => act(self, by("kill"))?,
                Action::Feed => act(self, by("feed"))?,
                Action::Steal => act(self, by("steal"))?,
                Action::Gear(gear) => act(self, by("gear").with("gear", gear))?,
                Action::Crouch(down) => act(self, by("crouch").with("down", down))?,
                Action::Look(at) => act(self, by("look").with_each("at", at))?,
                Action::Strike(victims) => {
                    for victim in victims {
                        act(self, by("strike").with("victim", victim))?;
                    }
                }
                Action::Teleport { to, instant } => {
                    let teleport = by("teleport").with_point("to", *to);
                    act(self, teleport.with("instant", instant))?;
                }
                Action::Seize { to, by: peer } => {
                    let teleport = by("teleport").with_point("to", *to);
                    self.act(event, peer, teleport.with("anyway", true))?;
                }
                Action::Hit { victims, blow } => {
                    for victim in victims {
                        act(self, by("hit").with("victim", victim).with_all(blow))?;
                    }
                }
                Action::Command { tames, follow } => {
                    for tame in tames {
                        act(
                            self,
                            by("command").with("tame", tame).with("follow", follow),
                        )?;
                    }
                }
                Action::Console(text) => {
                    let command = Request::new("console").with("text", text);
                    self.network.order(game, command)?;
                    self.wait_for_kennel(game, 0)?;
                }
                Action::Change(changes) => {
                    let applied = self.network.games[game].folder.apply(changes);
                    let path = &self.scenario.path;
                    applied.map_err(|cause| error_at(path, event.line, format!("{cause:#}")))?;
                    self.wait_for_rescan(game)?;
                }
                Action::Leave => {
                    self.leave(game)?;
                    if self.shares_guests {
                        self.wait_for_kennel(game, 0)?;
                    }
                }
                Action::Join | Action::Solo => {
                    self.enter(game, matches!(event.action, Action::Solo))?;
                    // Each world gets new instances, which are made in the background.
                    self.wait_for_kennel(game, 0)?;
                }
                Action::Answer(yes) => {
                    let click = Request::new("answer").with("yes", yes);
                    if let Some(obstacle) = self.network.ask(game, click)?.declined {
                        self.warn_of_skipping(game, "answer", &obstacle);
                    }
                    self.wait_for_kennel(game, 0)?;
                }
                Action::Press(key) => {
                    self.network
                        .order(game, Request::new("press").with("key", key))?;
                    self.wait_for_kennel(game, 0)?;
                }
                Action::Silence => act(self, Request::new("silence"))?,
                Action::Restart { unmodded, saves } => self.restart(*unmodded, *saves)?,
                Action::Deed(verb, fields) => act(self, by(verb).with_all(fields))?,
                Action::Weather(name) => self.change_weather(event, name)?,
            }
        }
        Ok(())
    }

    /// Each game has a sky of its own, and one that is at the menu keeps the weather for later.
    fn change_weather(&mut self, event: &Event, name: &str) -> Result<()> {
        let request = Request::new("climate").with("weather", name);
        for game in 0..self.network.games.len() {
            if let Some(cause) = self.network.ask(game, request.clone())?.refusal {
                return Err(error_at(&self.scenario.path, event.line, explain(&cause)));
            }
        }
        self.weather = Some(request);
        Ok(())
    }

    /// A peer's event goes to its game, and a creature's to whichever runs it. If none can do it,
    /// that is an outcome of the run and no fault of the scenario.
    fn act(&mut self, event: &Event, who: &str, request: Request) -> Result<()> {
        let (own, server) = (self.network.find(who), self.network.server);
        let games = 0..self.network.games.len();
        let mut attempts: Vec<_> = games
            .filter(|game| own.is_none_or(|own| own == *game))
            .map(|game| (game, request.clone()))
            .collect();
        if own.is_none() && matches!(event.action, Action::Teleport { .. } | Action::Hit { .. }) {
            attempts.push((server, request.clone().with("anyway", true)));
        }
        attempts.retain(|(game, _)| self.network.games[*game].is_in_world);

        let mut obstacle = format!("{who} is not in the world");
        for (game, request) in attempts {
            let reply = self.network.ask(game, request)?;
            if let Some(cause) = reply.refusal {
                return Err(error_at(&self.scenario.path, event.line, explain(&cause)));
            }
            match reply.declined {
                Some(why) => obstacle = why,
                None => return Ok(()),
            }
        }
        self.warn_of_skipping(own.unwrap_or(server), request.verb(), &obstacle);
        Ok(())
    }

    fn warn_of_skipping(&mut self, game: usize, verb: &str, obstacle: &str) {
        self.network.trace.record(Line {
            t: self.network.seconds(),
            what: Observation::Log {
                peer: self.scenario.peers[game].name.clone(),
                level: Level::Warning,
                text: format!("[Arena] {verb} skipped: {obstacle}"),
            },
        });
    }
}
