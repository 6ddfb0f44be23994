//! What the arena observed, in time order.

use crate::geometry::{Point, distance};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::{self, Write};

/// A longer step between two samples is a teleport. It grows with a longer sampling interval.
const LONGEST_STEP_METRES: f64 = 3.0;
const USUAL_SAMPLE_SECONDS: f64 = 0.1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    lines: Vec<Line>,
    /// For each name, where its `state` lines are.
    samples: BTreeMap<String, Vec<usize>>,
    deaths: Vec<(f64, String)>,
    sample_seconds: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub t: f64,
    #[serde(flatten)]
    pub what: Observation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Observation {
    State(State),
    Hit {
        attacker: Option<String>,
        victim: String,
        damage: f64,
    },
    Teleport {
        name: String,
        from: [f64; 3],
        to: [f64; 3],
    },
    Birth {
        name: String,
        prefab: String,
    },
    /// Neither this nor the next is written to a file, whose readers may know only the other kinds.
    Death {
        name: String,
    },
    /// A guest's id, and what it last did about a creature. Only for a replay.
    Decision {
        name: String,
        text: String,
    },
    Thought {
        name: String,
        ticks: f64,
        seconds: f64,
        #[serde(default)]
        steps: f64,
    },
    Work {
        peer: String,
        most_thinkers: f64,
        breeding_counts: f64,
    },
    /// Wall time, so it differs from run to run.
    Timing {
        peer: String,
        frame_ms: f64,
        plugin_ms: f64,
    },
    Log {
        peer: String,
        level: Level,
        text: String,
    },
    Console {
        peer: String,
        text: String,
    },
    Screen {
        peer: String,
        text: String,
    },
    Dialog {
        peer: String,
        text: String,
    },
    /// The text is none once the plate is hidden.
    Nameplate {
        peer: String,
        name: String,
        text: Option<String>,
    },
    Disconnect {
        peer: String,
        text: String,
    },
    /// A value that an expectation watches. It is null while it is not set.
    Reading {
        peer: String,
        of: String,
        value: serde_json::Value,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub name: String,
    pub prefab: String,
    pub pos: [f64; 3],
    pub health: f64,
    pub target: Option<String>,
    pub owner: Option<String>,
    pub alerted: bool,
    pub pregnant: bool,
    #[serde(default)]
    pub aggravated: bool,
    /// Read from the server's ZDO, and not from a game that runs it.
    #[serde(default, skip_serializing)]
    pub(crate) stored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Debug,
    Info,
    Warning,
    Error,
}

impl Level {
    pub fn name(self) -> &'static str {
        match self {
            Level::Debug => "debug",
            Level::Info => "info",
            Level::Warning => "warning",
            Level::Error => "error",
        }
    }
}

impl State {
    /// `[x, z]`: where it is as seen from above.
    pub fn ground(&self) -> Point {
        [self.pos[0], self.pos[2]]
    }
}

impl Trace {
    pub(crate) fn sampled_every(seconds: f64) -> Trace {
        Trace {
            sample_seconds: Some(seconds),
            ..Trace::default()
        }
    }

    pub(crate) fn is_teleport(&self, before: &State, now: &State) -> bool {
        let intervals = self
            .sample_seconds
            .map_or(1.0, |each| each / USUAL_SAMPLE_SECONDS);
        distance(before.ground(), now.ground()).hypot(before.pos[1] - now.pos[1])
            > LONGEST_STEP_METRES * intervals
    }

    /// Whether the later time is that of the next sample, or the one after it.
    pub(crate) fn follows_on(&self, earlier: f64, later: f64) -> bool {
        earlier < later
            && later - earlier < 2.5 * self.sample_seconds.unwrap_or(USUAL_SAMPLE_SECONDS)
    }

    /// Appends a line, and after it the `teleport` line that it implies.
    pub fn record(&mut self, line: Line) {
        if let Observation::Death { name } = &line.what {
            self.deaths.push((line.t, name.clone()));
        }
        let mut teleport = None;
        if let Observation::State(now) = &line.what {
            if let Some((_, before)) = self.samples(&now.name).next_back()
                && self.is_teleport(before, now)
            {
                teleport = Some(Observation::Teleport {
                    name: now.name.clone(),
                    from: before.pos,
                    to: now.pos,
                });
            }
            let places = self.samples.entry(now.name.clone()).or_default();
            places.push(self.lines.len());
        }
        let t = line.t;
        self.lines.push(line);
        self.lines.extend(teleport.map(|what| Line { t, what }));
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn deaths(&self) -> impl Iterator<Item = (f64, &str)> {
        self.deaths.iter().map(|(t, name)| (*t, &**name))
    }

    /// Of all that were ever sampled.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.samples.keys().map(String::as_str)
    }

    /// The `state`, `hit`, `teleport` and `birth` lines, which a scenario and a seed always repeat.
    pub fn behaviour(&self) -> impl Iterator<Item = &Line> {
        use Observation::{Birth, Hit, State, Teleport};
        self.lines.iter().filter(|line| {
            matches!(
                line.what,
                State(_) | Hit { .. } | Teleport { .. } | Birth { .. }
            )
        })
    }

    /// The time and state of each sample of one creature or player.
    pub fn samples<'a>(
        &'a self,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = (f64, &'a State)> + use<'a> {
        let places = self.samples.get(name).into_iter().flatten();
        places.filter_map(|&place| match &self.lines[place] {
            Line {
                t,
                what: Observation::State(state),
            } => Some((*t, state)),
            _ => None,
        })
    }

    /// The time and the distance over the ground, for each sample that has both names.
    pub fn distances(&self, a: &str, b: &str) -> Vec<(f64, f64)> {
        self.compare(a, b, |a, b| distance(a.ground(), b.ground()))
    }

    pub(crate) fn compare(
        &self,
        a: &str,
        b: &str,
        value: fn(&State, &State) -> f64,
    ) -> Vec<(f64, f64)> {
        let mut others = self.samples(b).peekable();
        let pair_up = |(t, state): (f64, &State)| {
            while others.next_if(|other| other.0 < t).is_some() {}
            let (_, other) = others.next_if(|other| other.0 == t)?;
            Some((t, value(state, other)))
        };
        self.samples(a).filter_map(pair_up).collect()
    }

    /// Every time at which something was sampled.
    pub(crate) fn sample_times(&self) -> Vec<f64> {
        let is_sample = |line: &&Line| {
            matches!(
                line.what,
                Observation::State(_) | Observation::Reading { .. }
            )
        };
        let mut times: Vec<_> = self.lines.iter().filter(is_sample).map(|l| l.t).collect();
        times.dedup();
        times
    }

    /// Writes one JSON object a line.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let is_written = |line: &&Line| {
            !matches!(
                line.what,
                Observation::Death { .. } | Observation::Decision { .. }
            )
        };
        for line in self.lines.iter().filter(is_written) {
            serde_json::to_writer(&mut out, line)?;
            out.write_all(b"\n")?;
        }
        out.flush()
    }
}
