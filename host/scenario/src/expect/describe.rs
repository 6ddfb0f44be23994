//! An expectation in plain words.

use super::{Bounds, Channel, Check, Expectation, Group, Measure, Quantifier, Target, When};
use std::fmt::{self, Display, Formatter};

impl Display for Expectation {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&statement(&self.check))?;
        match (self.from, self.until) {
            (Some(from), Some(until)) => write!(out, ", from {from} s to {until} s"),
            (Some(from), None) => write!(out, ", from {from} s on"),
            (None, Some(until)) => write!(out, ", up to {until} s"),
            (None, None) => Ok(()),
        }
    }
}

impl Display for Bounds {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Bounds::AtLeast(min) => write!(out, "at least {min}"),
            Bounds::AtMost(max) => write!(out, "at most {max}"),
            Bounds::Between(min, max) => write!(out, "{min} to {max}"),
            Bounds::Exactly(value) => write!(out, "exactly {value}"),
            Bounds::Near { value, tolerance } => write!(out, "{value} ± {tolerance}"),
        }
    }
}

fn statement(check: &Check) -> String {
    match check {
        Check::Measure {
            measure,
            bounds,
            when,
            members,
        } => measured(measure, *bounds, *when, *members),
        Check::Target {
            of,
            target,
            negated,
            when,
            members,
        } => {
            let object = match target {
                Target::Named(group) => &group.name,
                Target::Any | Target::None => "anything",
            };
            let denied = *negated != matches!(target, Target::None);
            let subject = subject(of, *members);
            match (when, denied) {
                (When::Always, true) => format!("{subject} never targets {object}"),
                (_, true) => format!("{subject} does not target {object} {}", timing(*when)),
                (_, false) if matches!(target, Target::Named(_)) => {
                    format!("{subject} targets {object} {}", timing(*when))
                }
                (_, false) => format!("{subject} has a target {}", timing(*when)),
            }
        }
        Check::Hits(hits) => {
            let mut text = amount(hits.count, "hit");
            text.extend(
                hits.victim
                    .iter()
                    .map(|group| format!(" on {}", group.name)),
            );
            text.extend(hits.attacker.iter().map(|by| format!(" by {}", by.name)));
            text.extend(hits.damage.map(|damage| format!(" for {damage} damage")));
            text
        }
        Check::Lines {
            channel,
            containing,
            count,
        } => {
            let noun = match channel {
                Channel::Log(Some(level)) => &format!("logged {}", level.name()),
                Channel::Log(None) => "log line",
                Channel::Console => "console line",
                Channel::Screen => "screen message",
            };
            match containing.as_str() {
                "" => amount(*count, noun),
                _ => format!("{} with {containing:?}", amount(*count, noun)),
            }
        }
        Check::SameAsUnmodded => "the game behaves exactly as it does unmodded".to_owned(),
    }
}

fn measured(measure: &Measure, bounds: Bounds, when: When, members: Quantifier) -> String {
    let (limit, timing) = (format!("{bounds}{}", measure.unit()), timing(when));
    let who = |group| subject(group, members);
    match measure {
        Measure::Distance(group, other) => {
            format!("{} is {limit} from {} {timing}", who(group), who(other))
        }
        Measure::DistanceFromPoint(group, [x, z]) => {
            format!("{} is {limit} from [{x}, {z}] {timing}", who(group))
        }
        Measure::Speed(group) => format!("{} has a speed of {limit} {timing}", who(group)),
        Measure::Health(group) => format!("{} has {limit} health {timing}", who(group)),
        Measure::Alive(group) => format!("{} has {limit} alive {timing}", group.name),
        Measure::TargetChanges(group) => {
            format!("{} makes {}", who(group), amount(bounds, "target change"))
        }
    }
}

fn subject(group: &Group, members: Quantifier) -> String {
    match members {
        _ if group.members.len() == 1 => group.name.clone(),
        Quantifier::All => format!("every {}", group.name),
        Quantifier::Any => format!("some {}", group.name),
    }
}

fn timing(when: When) -> &'static str {
    match when {
        When::Always => "throughout",
        When::Ever => "at some time",
        When::End => "at the end",
    }
}

fn amount(count: Bounds, noun: &str) -> String {
    match count {
        Bounds::Exactly(0.0) | Bounds::AtMost(0.0) => format!("no {noun}"),
        Bounds::Exactly(1.0) | Bounds::AtMost(1.0) | Bounds::AtLeast(1.0) => {
            format!("{count} {noun}")
        }
        _ => format!("{count} {noun}s"),
    }
}
