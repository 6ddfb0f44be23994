//! Up to when each unattended tame has had its due, in seconds of uptime.

use std::collections::BTreeMap;

use kennel::prelude::*;
use serde::{Deserialize, Deserializer};

/// With the game's ids, this many fit the 256 KB that pass through a hot swap. The rest start anew.
const MOST_SAVED: usize = 10_000;
const MOST_SAVED_BYTES: usize = 255_000;

#[derive(Debug, PartialEq, Deserialize)]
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

#[derive(Debug, Default, PartialEq)]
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

    /// What `state::encode` makes of the number and the clocks, for a fraction of its fuel.
    pub fn save_after(&self, format: u8, number: u64) -> Vec<u8> {
        let (mut count, mut pairs) = (0_usize, Vec::with_capacity(32 * self.len().min(MOST_SAVED)));
        for (id, clock) in self.0.iter().take(MOST_SAVED) {
            if pairs.len() >= MOST_SAVED_BYTES {
                break;
            }
            push_varint(&mut pairs, (id.user << 1 ^ id.user >> 63) as u64);
            push_varint(&mut pairs, id.number.into());
            pairs.extend_from_slice(&clock.healed.to_le_bytes());
            pairs.extend_from_slice(&clock.courted.to_le_bytes());
            count += 1;
        }
        [state::encode(format, &(number, count)), pairs].concat()
    }
}

fn push_varint(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// A map is saved as the list of its pairs. Building it from all at once takes far less fuel than inserting each.
impl<'de> Deserialize<'de> for Clocks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(|pairs| Self(BTreeMap::from_iter(pairs)))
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
        assert_eq!(saved.1.save_after(STATE_FORMAT, 3), bytes);
        assert_eq!(state::decode(STATE_FORMAT, &bytes), Some(saved));
    }

    #[test]
    fn any_herd_fits_a_hot_swap() {
        for (user, kept) in [(i64::from(i32::MAX), MOST_SAVED), (i64::MIN, 8_500)] {
            let mut clocks = Clocks::default();
            for number in 10_000_000 - 20_000..10_000_000 {
                clocks.of(Id { user, number }, 1.0);
            }
            let bytes = clocks.save_after(STATE_FORMAT, 0);
            assert!(bytes.len() < 256_000);
            let (_, restored): (u64, Clocks) = state::decode(STATE_FORMAT, &bytes).unwrap();
            assert_eq!(restored.len(), kept);
            assert!(restored.0.iter().eq(clocks.0.iter().take(kept)));
        }
    }
}
