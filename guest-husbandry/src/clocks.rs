//! Up to when each unattended tame has had its due, in seconds of uptime.

use std::collections::BTreeMap;

use kennel::prelude::*;
use serde::{Deserialize, Serialize, Serializer};

/// At up to 31 bytes each, this many fit the 256 KB that pass through a hot swap. The rest start anew.
const MOST_SAVED: usize = 8_000;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub healed: f64,
    courted: f64,
}

impl Clock {
    pub fn rounds_due(&self, now: f64, interval: f32) -> i32 {
        ((now - self.courted) / f64::from(interval)) as i32
    }

    /// What is left over counts toward the next round, so the rate does not depend on when the sweep comes by.
    pub fn spend_rounds(&mut self, now: f64, interval: f32) {
        self.courted += f64::from(self.rounds_due(now, interval)) * f64::from(interval);
    }
}

#[derive(Debug, Default, PartialEq, Deserialize)]
pub struct Clocks(BTreeMap<Id, Clock>);

impl Clocks {
    /// An animal's clock, which starts now if it has none.
    pub fn of(&mut self, animal: Id, now: f64) -> &mut Clock {
        self.0.entry(animal).or_insert(Clock {
            healed: now,
            courted: now,
        })
    }

    pub fn stop(&mut self, animal: Id) {
        self.0.remove(&animal);
    }

    /// Call at the end of a pass. Those that it met are kept, however long it took.
    pub fn forget(&mut self, pass_began: f64, now: f64, after: f32) {
        let oldest = pass_began.min(now - f64::from(after));
        self.0.retain(|_, clock| clock.healed >= oldest);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

impl Serialize for Clocks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().take(MOST_SAVED))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::STATE_FORMAT;

    const SOW: Id = Id { user: 1, number: 7 };

    #[test]
    fn rounds_come_at_one_rate_however_long_a_pass_takes() {
        for pass_seconds in [1, 7, 100, 450] {
            let mut clocks = Clocks::default();
            let mut rounds = 0;
            for now in (0..=6300).step_by(pass_seconds).map(f64::from) {
                rounds += clocks.of(SOW, now).rounds_due(now, 180.0);
                clocks.of(SOW, now).spend_rounds(now, 180.0);
            }
            assert_eq!(rounds, 35, "passes of {pass_seconds} s");
        }
    }

    #[test]
    fn time_with_a_player_near_earns_no_rounds() {
        let mut clocks = Clocks::default();
        clocks.of(SOW, 0.0);
        clocks.stop(SOW);
        assert_eq!(clocks.of(SOW, 900.0).rounds_due(900.0, 180.0), 0);
    }

    #[test]
    fn only_an_animal_that_has_long_been_missed_is_forgotten() {
        for (case, pass_began, now, kept) in [
            ("missed of late", 155.0, 160.0, 1),
            ("missed for too long", 155.0, 161.0, 0),
            ("met early in a long pass", 90.0, 900.0, 1),
        ] {
            let mut clocks = Clocks::default();
            clocks.of(SOW, 100.0);
            clocks.forget(pass_began, now, 60.0);
            assert_eq!(clocks.len(), kept, "{case}");
        }
    }

    #[test]
    fn the_saved_bytes_stay_as_released() {
        let mut clocks = Clocks::default();
        clocks.of(SOW, 2.0).healed = 4.0;
        let saved = (3_u64, clocks);
        let bytes = [
            1, 3, 1, 2, 7, 0, 0, 0, 0, 0, 0, 16, 64, 0, 0, 0, 0, 0, 0, 0, 64,
        ];
        assert_eq!(state::encode(STATE_FORMAT, &saved), bytes);
        assert_eq!(state::decode(STATE_FORMAT, &bytes), Some(saved));
    }

    #[test]
    fn any_herd_fits_a_hot_swap() {
        let mut clocks = Clocks::default();
        for n in 0..20_000 {
            let (user, number) = (i64::MIN, u32::MAX - n);
            clocks.of(Id { user, number }, 1.0);
        }
        let bytes = state::encode(STATE_FORMAT, &clocks);
        assert!(bytes.len() < 256_000);
        let restored: Clocks = state::decode(STATE_FORMAT, &bytes).unwrap();
        assert_eq!(restored.len(), MOST_SAVED);
    }
}
