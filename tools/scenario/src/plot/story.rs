//! What there is to draw of one run, in metres and seconds.

use super::marks::Role;
use crate::geometry::Point;
use crate::scenario::{Action, Change, Scenario};
use crate::trace::{Observation, Trace};
use crate::words::shortened;

pub struct Panel<'a> {
    pub heading: &'a str,
    pub trace: &'a Trace,
    /// Whether to mark file and console events; with no guests they change nothing.
    pub marks_events: bool,
}

const MOST_EVENTS: usize = 12;

pub struct Story {
    /// In drawing order.
    pub tracks: Vec<Track>,
    pub hits: Vec<Point>,
    pub events: Vec<Moment>,
    /// For each follower, its distance from its leader over time.
    pub distances: Vec<Vec<(f64, f64)>>,
}

pub struct Track {
    pub name: String,
    pub role: Role,
    /// Never empty, nor is any leg. A teleport starts a new leg.
    pub legs: Vec<Vec<Point>>,
    pub start: Point,
    pub end: Point,
    pub died: bool,
}

/// A file or console event, and where the player was.
pub struct Moment {
    pub time: f64,
    pub at: Point,
    pub label: String,
}

impl Story {
    pub fn new(scenario: &Scenario, panel: &Panel) -> Story {
        let (trace, players) = (panel.trace, scenario.players());
        let roles = scenario.roles(trace);
        let mut tracks = Vec::from_iter(
            roles
                .iter()
                .filter_map(|(name, role)| track(trace, name, *role)),
        );
        tracks.sort_by_key(|track| track.role);

        let hits = trace.lines().iter().filter_map(|line| match &line.what {
            Observation::Hit { victim, .. } => place(trace, victim, line.t),
            _ => None,
        });
        let events = scenario.events.iter().filter(|_| panel.marks_events);
        let events = events.filter_map(|event| {
            Some(Moment {
                label: shortened(&label(&event.action)?, 70),
                time: event.time,
                at: place(trace, event.who.first()?, event.time)
                    .or_else(|| place(trace, players.first()?, event.time))?,
            })
        });
        Story {
            tracks,
            hits: hits.collect(),
            events: events.take(MOST_EVENTS).collect(),
            distances: scenario.follower_distances(trace),
        }
    }
}

fn track(trace: &Trace, name: &str, role: Role) -> Option<Track> {
    let samples: Vec<_> = trace.samples(name).collect();
    let (&(_, first), &(last_seen, last)) = (samples.first()?, samples.last()?);
    let legs = samples.chunk_by(|before, now| !trace.is_teleport(before.1, now.1));
    Some(Track {
        name: name.into(),
        role,
        legs: legs
            .map(|leg| leg.iter().map(|(_, state)| state.ground()).collect())
            .collect(),
        start: first.ground(),
        end: last.ground(),
        died: trace
            .deaths()
            .any(|(t, dead)| dead == name && (t >= last_seen || last.health <= 0.0)),
    })
}

fn place(trace: &Trace, name: &str, time: f64) -> Option<Point> {
    let so_far = trace.samples(name).take_while(|(t, _)| *t <= time);
    so_far.last().map(|(_, state)| state.ground())
}

fn label(action: &Action) -> Option<String> {
    let describe = |change: &Change| match change {
        Change::Copy {
            guest: Some(id), ..
        } => format!("install {id}"),
        Change::Copy { to, .. } => format!("write {}", to.display()),
        Change::Set { key, value, .. } => format!("{key} = {value}"),
        Change::Remove(path) => format!("remove {}", path.display()),
        Change::Rename { from, to } => format!("rename {} to {}", from.display(), to.display()),
    };
    match action {
        Action::Console(text) => Some(format!("> {text}")),
        Action::Change(changes) => Some(Vec::from_iter(changes.iter().map(describe)).join(", ")),
        _ => None,
    }
}
