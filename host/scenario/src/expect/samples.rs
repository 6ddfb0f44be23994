//! Expectations about `state` samples. Each member of a group gives one series of readings.

use super::{Bounds, Expectation, Finding, Group, Measure, Quantifier, Target, When};
use crate::scenario::distance;
use crate::trace::{State, Trace};
use crate::words::{counted, number};

pub struct Test<'a> {
    expectation: &'a Expectation,
    trace: &'a Trace,
    when: When,
    members: Quantifier,
    /// The sample times in the window.
    times: Vec<f64>,
}

/// Whom it is about, and a value for each time.
type Series<T> = (String, Vec<(f64, T)>);

/// One member's failure. The largest miss is the most telling.
struct Failure {
    miss: f64,
    text: String,
}

impl<'a> Test<'a> {
    pub fn new(
        expectation: &'a Expectation,
        trace: &'a Trace,
        when: When,
        members: Quantifier,
    ) -> Self {
        let mut times = trace.sample_times();
        times.retain(|&t| expectation.covers(t));
        Test {
            expectation,
            trace,
            when,
            members,
            times,
        }
    }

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
                Measure::TargetChanges(_) => {
                    let times = counted(*value as usize, "time");
                    format!("{who} had changed target {times}")
                }
            }
        };
        self.judge(self.series(measure), miss, say)
    }

    pub fn target(&self, of: &Group, target: &Target, negated: bool) -> Finding {
        let miss = |actual: &Option<&str>| {
            let is = match target {
                Target::None => actual.is_none(),
                Target::Any => actual.is_some(),
                Target::Named(group) => group.has(*actual),
            };
            f64::from(is == negated)
        };
        let say = |who: &str, actual: &Option<&str>| match actual {
            Some(name) => format!("{who} targeted {name}"),
            None => format!("{who} had no target"),
        };
        self.judge(self.read(of, |state| state.target.as_deref()), miss, say)
    }

    fn read<T>(
        &self,
        group: &Group,
        value: impl Fn(&'a State) -> T,
    ) -> impl Iterator<Item = Series<T>> {
        group.members.iter().map(move |name| {
            let readings = self.trace.samples(name).map(|(t, state)| (t, value(state)));
            (name.clone(), readings.collect())
        })
    }

    fn series<'s>(&'s self, measure: &'s Measure) -> Box<dyn Iterator<Item = Series<f64>> + 's> {
        match measure {
            Measure::Distance(group, others) => Box::new(group.members.iter().flat_map(|a| {
                let others = others.members.iter().filter(move |b| *b != a);
                others.map(|b| (format!("{} and {b}", *a), self.trace.distances(a, b)))
            })),
            Measure::DistanceFromPoint(group, point) => {
                Box::new(self.read(group, |state| distance(state.ground(), *point)))
            }
            Measure::Health(group) => Box::new(self.read(group, |state| state.health)),
            Measure::Speed(group) => {
                Box::new(self.read(group, State::ground).map(|(who, path)| {
                    let speed = |step: &[(f64, _)]| {
                        let ((then, from), (now, to)) = (step[0], step[1]);
                        (now, distance(from, to) / (now - then))
                    };
                    (who, path.windows(2).map(speed).collect())
                }))
            }
            Measure::Alive(group) => {
                let mut alive: Vec<_> = self.times.iter().map(|&t| (t, 0.0)).collect();
                for (t, _) in group.members.iter().flat_map(|m| self.trace.samples(m)) {
                    if let Ok(place) = self.times.binary_search_by(|time| time.total_cmp(&t)) {
                        alive[place].1 += 1.0;
                    }
                }
                Box::new([(group.name.clone(), alive)].into_iter())
            }
            Measure::TargetChanges(group) => {
                let targets = self.read(group, |state| &state.target);
                Box::new(targets.map(|(who, mut targets)| {
                    targets.retain(|(t, _)| self.expectation.covers(*t));
                    let changes = targets.windows(2).filter(|two| two[0].1 != two[1].1);
                    let total = targets.last().map(|(t, _)| (*t, changes.count() as f64));
                    (who, total.into_iter().collect())
                }))
            }
        }
    }

    fn judge<T>(
        &self,
        series: impl Iterator<Item = Series<T>>,
        miss: impl Fn(&T) -> f64,
        say: impl Fn(&str, &T) -> String,
    ) -> Finding {
        let mut total = 0;
        let mut failures = Vec::new();
        for one in series {
            total += 1;
            failures.extend(self.judge_member(one, &miss, &say));
        }

        let by_miss = |a: &&Failure, b: &&Failure| a.miss.total_cmp(&b.miss);
        let telling = match self.members {
            _ if total == 0 => return Err("there is nothing to measure".to_owned()),
            Quantifier::All => failures.iter().min_by(|a, b| by_miss(b, a)),
            Quantifier::Any if failures.len() < total => None,
            Quantifier::Any => failures.iter().min_by(by_miss),
        };
        match telling {
            None => Ok(()),
            Some(Failure { text, .. }) if total == 1 => Err(text.clone()),
            Some(Failure { text, .. }) => {
                Err(format!("{text} ({} of {total} fail)", failures.len()))
            }
        }
    }

    fn judge_member<T>(
        &self,
        (who, readings): Series<T>,
        miss: impl Fn(&T) -> f64,
        say: impl Fn(&str, &T) -> String,
    ) -> Option<Failure> {
        let counts = |t: f64| match self.when {
            When::End => self.times.last() == Some(&t),
            _ => self.expectation.covers(t),
        };
        let counted = readings.iter().filter(|(t, _)| counts(*t));
        // Of equal misses, `min_by` keeps the earliest.
        let deciding = counted.min_by(|a, b| match self.when {
            When::Ever => miss(&a.1).total_cmp(&miss(&b.1)),
            _ => miss(&b.1).total_cmp(&miss(&a.1)),
        });

        let Some((t, value)) = deciding else {
            let last = readings.last().map_or(String::new(), |(t, _)| {
                format!("; the last is at {} s", number(*t))
            });
            return Some(Failure {
                miss: f64::INFINITY,
                text: format!("there is no sample of {who} then{last}"),
            });
        };
        let lead = if self.when == When::Ever {
            "at best, "
        } else {
            ""
        };
        (miss(value) > 0.0).then(|| Failure {
            miss: miss(value),
            text: format!("{lead}{} at {} s", say(&who, value), number(*t)),
        })
    }
}
