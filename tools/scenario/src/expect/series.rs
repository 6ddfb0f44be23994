//! Turns a measure into readings: one series for each member of a group, or one for the whole.

use super::counters::Counter;
use super::model::{Bounds, Finding, Group, Measure};
use super::samples::{Series, Test};
use crate::geometry::distance;
use crate::trace::{Observation, State};
use crate::words::counted;

type Many<'s> = Box<dyn Iterator<Item = Series<f64>> + 's>;

impl Test<'_> {
    pub fn measure(&self, measure: &Measure, bounds: Bounds) -> Finding {
        let miss = |value: &f64| bounds.miss(*value);
        let say = |who: &str, value: &f64| {
            let rounded = (value * 1000.0).round() / 1000.0;
            match measure {
                Measure::Distance(..) => format!("{who} were {rounded} m apart"),
                Measure::DistanceFromPoint(..) => format!("{who} was {rounded} m away"),
                Measure::Speed(_) => format!("{who} moved at {rounded} m/s"),
                Measure::Health(_) => format!("{who} had {rounded} health"),
                Measure::Alive(_) => format!("{rounded} of {who} lived"),
                Measure::Height(_) => format!("{who} was at a height of {rounded} m"),
                Measure::NorthOf(..) => format!("of {who}, the first was {rounded} m north"),
                Measure::EastOf(..) => format!("of {who}, the first was {rounded} m east"),
                Measure::Pregnant(_) => format!("{who} had {rounded} pregnant"),
                Measure::Alerted(_) => format!("{who} had {rounded} alerted"),
                Measure::Aggravated(_) => format!("{who} had {rounded} aggravated"),
                Measure::Population(_) => format!("{who} numbered {rounded}"),
                Measure::Counter(counter, _) => format!("{who} had {rounded} {}", counter.noun()),
                Measure::OwnerChanges(_) => {
                    let times = counted(*value as usize, "time");
                    format!("{who} had changed owner {times}")
                }
                Measure::TargetChanges(_) => {
                    let times = counted(*value as usize, "time");
                    format!("{who} had changed target {times}")
                }
            }
        };
        self.judge(self.series(measure), miss, say)
    }

    fn series<'s>(&'s self, measure: &'s Measure) -> Many<'s> {
        match measure {
            Measure::Distance(group, others) => {
                self.pairs(group, others, |a, b| distance(a.ground(), b.ground()))
            }
            Measure::NorthOf(group, others) => {
                self.pairs(group, others, |a, b| a.pos[2] - b.pos[2])
            }
            Measure::EastOf(group, others) => self.pairs(group, others, |a, b| a.pos[0] - b.pos[0]),
            Measure::DistanceFromPoint(group, point) => {
                Box::new(self.read(group, |state| distance(state.ground(), *point)))
            }
            Measure::Health(group) => Box::new(self.read(group, |state| state.health)),
            Measure::Height(group) => Box::new(self.read(group, |state| state.pos[1])),
            Measure::Speed(group) => {
                Box::new(self.read(group, State::ground).map(|(who, path)| {
                    let speed = |step: &[(f64, _)]| {
                        let ((then, from), (now, to)) = (step[0], step[1]);
                        (now, distance(from, to) / (now - then))
                    };
                    (who, path.windows(2).map(speed).collect())
                }))
            }
            Measure::Alive(group) => self.heads(group, |state| group.has(Some(&state.name))),
            Measure::Pregnant(group) => self.heads(group, |state| {
                state.pregnant && group.has(Some(&state.name))
            }),
            Measure::Alerted(group) => {
                self.heads(group, |state| state.alerted && group.has(Some(&state.name)))
            }
            Measure::Aggravated(group) => self.heads(group, |state| {
                state.aggravated && group.has(Some(&state.name))
            }),
            Measure::Population(prefabs) => {
                self.heads(prefabs, |state| prefabs.has(Some(&state.prefab)))
            }
            Measure::TargetChanges(group) => self.changes(group, |state| &state.target),
            Measure::OwnerChanges(group) => self.changes(group, |state| &state.owner),
            Measure::Counter(counter, group) => {
                Box::new(group.members.iter().map(|who| self.total(*counter, who)))
            }
        }
    }

    fn pairs<'s>(
        &'s self,
        group: &'s Group,
        others: &'s Group,
        value: fn(&State, &State) -> f64,
    ) -> Many<'s> {
        Box::new(group.members.iter().flat_map(move |a| {
            let others = others.members.iter().filter(move |b| *b != a);
            others.map(move |b| (format!("{a} and {b}"), self.trace.compare(a, b, value)))
        }))
    }

    fn heads(&self, group: &Group, counts: impl Fn(&State) -> bool) -> Many<'_> {
        let mut heads: Vec<_> = self.times.iter().map(|&t| (t, 0.0)).collect();
        for line in self.trace.lines() {
            if matches!(&line.what, Observation::State(state) if counts(state))
                && let Ok(place) = self.times.binary_search_by(|time| time.total_cmp(&line.t))
            {
                heads[place].1 += 1.0;
            }
        }
        Box::new([(group.name.clone(), heads)].into_iter())
    }

    fn changes<'s>(&'s self, group: &'s Group, value: fn(&State) -> &Option<String>) -> Many<'s> {
        Box::new(self.read(group, value).map(|(who, mut values)| {
            values.retain(|(t, _)| self.expectation.covers(*t));
            let changes = values.windows(2).filter(|two| two[0].1 != two[1].1);
            let total = values.last().map(|(t, _)| (*t, changes.count() as f64));
            (who, total.into_iter().collect())
        }))
    }

    /// A line at the very start of the window is about the time before it.
    fn total(&self, counter: Counter, who: &str) -> Series<f64> {
        let covered = |t: f64| self.expectation.covers(t) && self.expectation.from != Some(t);
        let lines = self.trace.lines().iter().filter(|line| covered(line.t));
        let readings = lines.filter_map(|line| Some((line.t, counter.read(&line.what)?)));
        let (times, values): (Vec<_>, Vec<_>) = readings
            .filter_map(|(t, (name, value))| (name == who).then_some((t, value)))
            .unzip();
        // A creature that nobody runs has no lines, and has thought nothing.
        let seen = self
            .trace
            .samples(who)
            .map(|(t, _)| t)
            .rfind(|t| covered(*t));
        let end = times.last().copied().or(seen);
        let total = end.map(|t| (t, counter.total(&values)));
        (who.to_owned(), total.into_iter().collect())
    }
}
