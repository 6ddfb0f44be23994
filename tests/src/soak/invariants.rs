//! What must hold for every follower throughout an outing.

use std::collections::BTreeMap;
use std::fmt;

use kennel_scenario::{Mods, Observation, Outcome, Scenario, State};

use super::outing::{Outing, Point, distance};
use crate::{dist, runner};

/// Seconds after a fight in which a follower is still where the fight took it.
const AFTER_A_FIGHT: f64 = 3.0;
const TO_ANSWER: f64 = 5.0;
const TO_COME: f64 = 60.0;
/// Metres within which a follower is with its player, and within which a game can steer it to them.
const WITH: f64 = 16.0;
const IN_SIGHT: f64 = 100.0;

type Track<'a> = Vec<(f64, &'a State)>;

pub struct Excursion {
    pub scenario: String,
    pub outcome: Outcome,
    /// Empty if all went well.
    pub complaints: Vec<String>,
    /// How often each invariant was put to the test.
    trials: BTreeMap<&'static str, usize>,
}

impl Excursion {
    /// `edit` may change the scenario's text. Panics if a game crashes.
    pub fn play(seed: u64, seconds: u32, edit: impl Fn(&str) -> String) -> Self {
        let outing = Outing::plan(seed, seconds);
        let text = edit(&outing.scenario);
        let scenario = Scenario::parse(&text, &dist().join("outing.toml"), &dist()).unwrap();
        let outcome = runner(&dist()).run(&scenario, &Mods::AsWritten).unwrap();
        let mut judge = Judge::new(&outing, &outcome);
        judge.all(&outcome);
        let Findings {
            mut complaints,
            trials,
        } = judge.findings;
        complaints.extend((!outcome.passed()).then(|| outcome.to_string()));
        for what in ["lifts", "hits", "rests"]
            .into_iter()
            .filter(|it| !trials.contains_key(it))
        {
            complaints.push(format!("The run had no {what}, and so shows nothing."));
        }
        Self {
            scenario: text,
            outcome,
            complaints,
            trials,
        }
    }
}

impl fmt::Display for Excursion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self
            .trials
            .iter()
            .map(|(what, count)| format!("{count} {what}"));
        f.write_str(&Vec::from_iter(counts).join(", "))
    }
}

#[derive(Default)]
struct Findings {
    complaints: Vec<String>,
    trials: BTreeMap<&'static str, usize>,
}

impl Findings {
    fn note(&mut self, what: &'static str, complaint: Option<String>) {
        *self.trials.entry(what).or_default() += 1;
        self.complaints.extend(complaint);
    }
}

struct Judge<'a> {
    outing: &'a Outing,
    tracks: BTreeMap<&'a str, Track<'a>>,
    findings: Findings,
}

fn flat([x, _, z]: [f64; 3]) -> Point {
    [x, z]
}

fn leader_of(name: &str) -> Option<&str> {
    Some(name.split_once("-wolf")?.0)
}

impl<'a> Judge<'a> {
    fn new(outing: &'a Outing, outcome: &'a Outcome) -> Self {
        let mut tracks = BTreeMap::<_, Track>::new();
        for line in outcome.trace.lines() {
            if let Observation::State(state) = &line.what {
                tracks
                    .entry(&*state.name)
                    .or_default()
                    .push((line.t, state));
            }
        }
        Self {
            outing,
            tracks,
            findings: Findings::default(),
        }
    }

    fn all(&mut self, outcome: &Outcome) {
        for line in outcome.trace.lines() {
            let t = line.t;
            match &line.what {
                Observation::Teleport { name, to, .. } if leader_of(name).is_some() => {
                    let harm = self.hazard_at(*to);
                    let complaint =
                        harm.map(|kind| format!("{name} was put into {kind} at {t} s."));
                    self.findings.note("lifts", complaint);
                }
                Observation::Hit {
                    attacker: Some(enemy),
                    victim,
                    ..
                } if leader_of(victim).is_some() => self.must_answer(victim, enemy, t),
                _ => {}
            }
        }
        for wolf in Vec::from_iter(self.tracks.keys().copied()) {
            if let Some(leader) = leader_of(wolf) {
                self.must_not_be_steered_into_harm(wolf, leader);
                self.must_come(wolf, leader);
            }
        }
    }

    fn between(&self, name: &str, from: f64, until: f64) -> &[(f64, &'a State)] {
        let track = self.tracks.get(name).map_or(&[][..], Vec::as_slice);
        &track
            [track.partition_point(|(t, _)| *t < from)..track.partition_point(|(t, _)| *t <= until)]
    }

    fn hazard_at(&self, point: [f64; 3]) -> Option<&'static str> {
        let mut hazards = self.outing.hazards.iter().filter(|_| point[1] < 3000.0);
        Some(
            hazards
                .find(|it| distance(flat(point), it.at) < it.radius)?
                .kind,
        )
    }

    /// Whether a game with the guests runs it, and has its player loaded.
    fn is_on_the_leash(&self, t: f64, wolf: &State) -> bool {
        let mut players = self.outing.players.iter();
        let leader = leader_of(&wolf.name).map_or(&[][..], |name| self.between(name, t, t));
        players.any(|it| it.has_guests && wolf.owner.as_deref() == Some(it.name))
            && (leader.iter()).any(|(_, it)| distance(flat(it.pos), flat(wolf.pos)) < IN_SIGHT)
    }

    fn must_not_be_steered_into_harm(&mut self, wolf: &str, leader: &str) {
        for pair in self.tracks[wolf].windows(2) {
            let [(_, before), (t, after)] = [pair[0], pair[1]];
            let Some(kind) = self
                .hazard_at(after.pos)
                .filter(|_| self.hazard_at(before.pos).is_none())
            else {
                continue;
            };
            let mut lately = self.between(wolf, t - AFTER_A_FIGHT, t).iter();
            if lately.all(|(t, it)| it.target.is_none() && self.is_on_the_leash(*t, it)) {
                let complaint =
                    format!("{wolf} was steered into {kind} at {t} s, on its way to {leader}.");
                self.findings.complaints.push(complaint);
            }
        }
    }

    fn must_answer(&mut self, wolf: &str, enemy: &str, t: f64) {
        let then = self.between(wolf, t, t + TO_ANSWER);
        let lives = |name| !self.between(name, t + TO_ANSWER, f64::MAX).is_empty();
        if lives(wolf) && then.iter().all(|(t, it)| self.is_on_the_leash(*t, it)) {
            // A lift ends the matter too.
            let has_answered = !lives(enemy)
                || then.iter().any(|(_, it)| it.target.is_some())
                || then
                    .windows(2)
                    .any(|it| distance(flat(it[0].1.pos), flat(it[1].1.pos)) > 5.0);
            let complaint = format!("{wolf} did not answer {enemy}'s hit at {t} s.");
            self.findings
                .note("hits", (!has_answered).then_some(complaint));
        }
    }

    /// Each time that its player has stood on safe ground for a minute.
    fn must_come(&mut self, wolf: &str, leader: &str) {
        let (mut since, mut last) = (0.0, (0.0, [0.0; 3]));
        for &(t, player) in &self.tracks[leader] {
            let is_safe = player.pos[1] < 3000.0 && self.hazard_at(player.pos).is_none();
            if !is_safe || t - last.0 > 1.0 || distance(flat(last.1), flat(player.pos)) > 0.05 {
                since = t;
            }
            last = (t, player.pos);
            if t - since >= TO_COME && !self.between(wolf, t, t).is_empty() {
                let mut lately = self.between(wolf, t - 15.0, t).iter();
                let has_come =
                    lately.any(|(_, it)| distance(flat(it.pos), flat(player.pos)) <= WITH);
                let complaint = format!("{wolf} had not come to {leader} by {t} s.");
                self.findings
                    .note("rests", (!has_come).then_some(complaint));
                since = t;
            }
        }
    }
}
