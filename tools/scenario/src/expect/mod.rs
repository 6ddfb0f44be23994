//! Expectations, and the verdict on each.

mod counters;
mod describe;
mod lines;
mod nameplates;
mod samples;
mod series;
mod teleports;

pub use counters::Counter;
pub use nameplates::Nameplate;
pub use teleports::{Landing, Teleports};

use crate::scenario::{Area, Point, Scenario};
use crate::trace::{Level, Trace};
use crate::words::number;

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Where the expectation starts in the scenario file.
    pub line: usize,
    pub why: Option<String>,
    /// The expectation in plain words.
    pub statement: String,
    /// What was seen instead, if it does not hold.
    pub failure: Option<String>,
}

impl Verdict {
    pub fn holds(&self) -> bool {
        self.failure.is_none()
    }
}

impl Scenario {
    /// Judges a trace. `unmodded` is the trace of an unmodded run, if an expectation needs one.
    pub fn judge(&self, trace: &Trace, unmodded: Option<&Trace>) -> Vec<Verdict> {
        let verdict = |expectation: &Expectation| {
            let failure = expectation.test(trace, unmodded).err();
            let caveat = expectation.caveat(trace).filter(|_| failure.is_none());
            Verdict {
                line: expectation.line,
                why: expectation.why.clone(),
                statement: expectation.to_string() + &caveat.unwrap_or_default(),
                failure,
            }
        };
        self.expectations.iter().map(verdict).collect()
    }

    pub(crate) fn needs_unmodded_run(&self) -> bool {
        let mut checks = self.expectations.iter().map(|each| &each.check);
        checks.any(|check| matches!(check, Check::SameAsUnmodded))
    }
}

/// The error says what was seen instead.
type Finding = Result<(), String>;

#[derive(Clone, Debug)]
pub struct Expectation {
    pub line: usize,
    pub why: Option<String>,
    pub from: Option<f64>,
    pub until: Option<f64>,
    pub check: Check,
}

impl Expectation {
    pub fn counter(&self) -> Option<Counter> {
        match self.check {
            Check::Measure {
                measure: Measure::Counter(counter, _),
                ..
            } => Some(counter),
            _ => None,
        }
    }

    fn covers(&self, t: f64) -> bool {
        self.from.is_none_or(|from| from <= t) && self.until.is_none_or(|until| t <= until)
    }

    /// The dead are not judged, so a bound on health can hold of a creature that one blow killed.
    fn caveat(&self, trace: &Trace) -> Option<String> {
        let Check::Measure {
            measure: Measure::Health(group),
            when: When::Always,
            ..
        } = &self.check
        else {
            return None;
        };
        let end = trace
            .sample_times()
            .into_iter()
            .rfind(|t| self.covers(*t))?;
        group.members.iter().find_map(|name| {
            let (last, _) = trace.samples(name).next_back()?;
            (last < end).then(|| {
                format!(
                    ", as long as it lives: {name} is gone after {} s",
                    number(last)
                )
            })
        })
    }

    fn test(&self, trace: &Trace, unmodded: Option<&Trace>) -> Finding {
        let in_window = || trace.lines().iter().filter(|line| self.covers(line.t));
        let sampled = |when, members| samples::Test::new(self, trace, when, members);
        match &self.check {
            Check::Measure {
                measure,
                bounds,
                when,
                members,
            } => sampled(*when, *members).measure(measure, *bounds),
            Check::Target {
                link,
                of,
                target,
                negated,
                when,
                members,
            } => sampled(*when, *members).target(*link, of, target, *negated),
            Check::Place {
                of,
                area,
                inside,
                when,
                members,
            } => sampled(*when, *members).place(of, area, *inside),
            Check::Nameplate {
                wanted,
                when,
                members,
            } => sampled(*when, *members).nameplate(wanted),
            Check::Teleports(wanted) => teleports::test(in_window(), trace, wanted),
            Check::Births { prefabs, count } => {
                lines::births(in_window(), prefabs.as_ref(), *count)
            }
            Check::Hits(hits) => lines::hits(in_window(), hits),
            Check::Lines {
                channel,
                peer,
                containing,
                count,
            } => lines::text(in_window(), *channel, peer.as_deref(), containing, *count),
            Check::SameAsUnmodded => {
                let unmodded = unmodded.ok_or("there is no unmodded run to compare with")?;
                lines::same(
                    trace.behaviour().filter(|line| self.covers(line.t)),
                    unmodded.behaviour().filter(|line| self.covers(line.t)),
                )
            }
        }
    }
}

#[derive(Clone, Debug)]
pub enum Check {
    Measure {
        measure: Measure,
        bounds: Bounds,
        when: When,
        members: Quantifier,
    },
    Target {
        link: Link,
        of: Group,
        target: Target,
        negated: bool,
        when: When,
        members: Quantifier,
    },
    Place {
        of: Group,
        area: Area,
        inside: bool,
        when: When,
        members: Quantifier,
    },
    Nameplate {
        wanted: Nameplate,
        when: When,
        members: Quantifier,
    },
    Teleports(Teleports),
    Births {
        prefabs: Option<Group>,
        count: Bounds,
    },
    Hits(Hits),
    Lines {
        channel: Channel,
        peer: Option<String>,
        containing: String,
        count: Bounds,
    },
    SameAsUnmodded,
}

#[derive(Clone, Debug)]
pub enum Measure {
    Distance(Group, Group),
    DistanceFromPoint(Group, Point),
    Speed(Group),
    Health(Group),
    Alive(Group),
    TargetChanges(Group),
    OwnerChanges(Group),
    Height(Group),
    NorthOf(Group, Group),
    EastOf(Group, Group),
    Pregnant(Group),
    Alerted(Group),
    Aggravated(Group),
    /// The group's members are prefabs.
    Population(Group),
    Counter(Counter, Group),
}

impl Measure {
    pub fn is_count(&self) -> bool {
        match self {
            Measure::Alive(_) | Measure::Pregnant(_) | Measure::Population(_) => true,
            Measure::Alerted(_) | Measure::Aggravated(_) => true,
            Measure::TargetChanges(_) | Measure::OwnerChanges(_) => true,
            Measure::Counter(counter, _) => {
                !counter.is_timing() && *counter != Counter::ThoughtSeconds
            }
            _ => false,
        }
    }

    fn unit(&self) -> &'static str {
        match self {
            Measure::Distance(..) | Measure::DistanceFromPoint(..) => " m",
            Measure::Height(_) | Measure::NorthOf(..) | Measure::EastOf(..) => " m",
            Measure::Speed(_) => " m/s",
            _ => "",
        }
    }
}

/// A field of `state` that names someone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Target,
    Owner,
}

#[derive(Clone, Debug)]
pub enum Target {
    None,
    Any,
    Named(Group),
}

/// An absent victim, attacker or damage matches any.
#[derive(Clone, Debug)]
pub struct Hits {
    pub victim: Option<Group>,
    pub attacker: Option<Group>,
    pub damage: Option<Bounds>,
    /// Of the damage of the hits that match.
    pub mean: Option<Bounds>,
    pub largest: Option<Bounds>,
    pub count: Bounds,
}

#[derive(Clone, Copy, Debug)]
pub enum Channel {
    Log(Option<Level>),
    Console,
    Screen,
    Dialog,
    Disconnect,
}

/// A name, and the creatures or the player that it covers.
#[derive(Clone, Debug)]
pub struct Group {
    pub name: String,
    pub members: Vec<String>,
}

impl Group {
    fn has(&self, name: Option<&str>) -> bool {
        self.members.iter().any(|member| Some(&**member) == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Always,
    Ever,
    End,
}

/// How many of a group's members must meet the expectation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantifier {
    All,
    Any,
}

#[derive(Clone, Copy, Debug)]
pub enum Bounds {
    AtLeast(f64),
    AtMost(f64),
    Between(f64, f64),
    Exactly(f64),
    Near { value: f64, tolerance: f64 },
}

impl Bounds {
    /// How far outside a value lies; 0 if it is inside.
    fn miss(self, measured: f64) -> f64 {
        // Far below the trace's three decimals, and above the error of binary fractions.
        const ROUNDING: f64 = 1e-7;
        let miss = match self {
            Bounds::AtLeast(min) => min - measured,
            Bounds::AtMost(max) => measured - max,
            Bounds::Between(min, max) => (min - measured).max(measured - max),
            Bounds::Exactly(value) => (measured - value).abs(),
            Bounds::Near { value, tolerance } => (measured - value).abs() - tolerance,
        };
        if miss < ROUNDING { 0.0 } else { miss }
    }

    fn allow(self, measured: f64) -> bool {
        self.miss(measured) == 0.0
    }
}
