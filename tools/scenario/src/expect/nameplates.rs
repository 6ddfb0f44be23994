//! Expectations about the plates that one player sees over others.

use super::model::{Finding, Nameplate};
use super::samples::{Series, Test};
use crate::trace::Observation;

impl<'a> Test<'a> {
    pub fn nameplate(&self, wanted: &Nameplate) -> Finding {
        let miss = |seen: &Option<&str>| match &wanted.text {
            Some(text) => f64::from(*seen != Some(text)),
            None => f64::from(seen.is_some() != wanted.shown),
        };
        let say = |who: &str, seen: &Option<&str>| match seen {
            Some(text) => format!("{who} had the plate {text:?}"),
            None => format!("{who} had no plate"),
        };
        let members = wanted.of.members.iter();
        self.judge(members.map(|who| self.plates(&wanted.peer, who)), miss, say)
    }

    /// The trace holds only changes; this is what stood at each of the creature's samples.
    fn plates(&self, viewer: &str, who: &str) -> Series<Option<&'a str>> {
        let changes = self
            .trace
            .lines()
            .iter()
            .filter_map(|line| match &line.what {
                Observation::Nameplate { peer, name, text } if peer == viewer && name == who => {
                    Some((line.t, text.as_deref()))
                }
                _ => None,
            });
        let (mut changes, mut current) = (changes.peekable(), None);
        let readings = self.trace.samples(who).map(|(t, _)| {
            while let Some((_, text)) = changes.next_if(|change| change.0 <= t) {
                current = text;
            }
            (t, current)
        });
        (who.to_owned(), readings.collect())
    }
}
