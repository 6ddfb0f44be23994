//! What a creature remembers, on its ZDO and in world time, so that any game that comes to run it knows.

use kennel::state;
use serde::{Deserialize, Serialize};

const FORMAT: u8 = 1;

/// As many as fit into a guest's data on one object.
const MOST_STRIKES: usize = 32;

/// Games' clocks differ by a little. A time further ahead than this is from before the clock was set back.
const CLOCK_SLACK: f64 = 10.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// By a player.
    pub last_hit: Option<f64>,
    /// While it is aggravated.
    pub last_fight: Option<f64>,
    /// The hits that it has let pass, oldest first: by whom, and when.
    pub strikes: Vec<(u32, f64)>,
}

impl Memory {
    /// Data that is missing, damaged or in another format holds no memory.
    pub fn read(data: &[u8]) -> Self {
        let mut memory: Self = state::decode(FORMAT, data).unwrap_or_default();
        memory.last_hit.take_if(|time| !time.is_finite());
        memory.last_fight.take_if(|time| !time.is_finite());
        memory.strikes.retain(|(_, time)| time.is_finite());
        memory
    }

    pub fn data(&self) -> Vec<u8> {
        if *self == Self::default() {
            return Vec::new();
        }
        let latest = self.strikes.len().saturating_sub(MOST_STRIKES);
        let kept = Self {
            strikes: self.strikes[latest..].into(),
            ..*self
        };
        state::encode(FORMAT, &kept)
    }

    /// Or a creature would bear its grudge until the clock had caught up.
    pub fn bring_back_to(&mut self, now: f64) {
        let strikes = self.strikes.iter_mut().map(|(_, time)| time);
        for time in strikes
            .chain(&mut self.last_hit)
            .chain(&mut self.last_fight)
        {
            if *time > now + CLOCK_SLACK {
                *time = now;
            }
        }
    }

    pub fn was_hit_within(&self, seconds: f32, now: f64) -> bool {
        self.last_hit
            .is_some_and(|time| now - time < f64::from(seconds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Memory {
        Memory {
            last_hit: Some(2.0),
            last_fight: None,
            strikes: vec![(300, 0.5)],
        }
    }

    #[test]
    fn other_releases_read_these_bytes() {
        let bytes = [
            1, 1, 0, 0, 0, 0, 0, 0, 0, 64, 0, 1, 172, 2, 0, 0, 0, 0, 0, 0, 224, 63,
        ];
        assert_eq!(sample().data(), bytes);
        assert_eq!(Memory::read(&bytes), sample());
        assert_eq!(Memory::default().data(), []);
    }

    #[test]
    fn damaged_data_is_no_memory() {
        let bytes = sample().data();
        for length in 0..bytes.len() {
            assert_eq!(Memory::read(&bytes[..length]), Memory::default());
        }
        let endless_list = [1, 0, 0, 255, 255, 255, 255, 15];
        assert_eq!(Memory::read(&endless_list), Memory::default());
        let no_times = Memory {
            last_hit: Some(f64::INFINITY),
            last_fight: Some(f64::NAN),
            strikes: vec![(1, f64::NAN)],
        };
        assert_eq!(Memory::read(&no_times.data()), Memory::default());
    }

    #[test]
    fn a_hit_in_the_future_runs_out_from_now() {
        let mut memory = Memory {
            last_hit: Some(1e9),
            ..Memory::default()
        };
        memory.bring_back_to(100.0);
        assert!(memory.was_hit_within(60.0, 159.0) && !memory.was_hit_within(60.0, 160.0));
    }

    #[test]
    fn only_a_time_well_ahead_is_taken_for_a_clock_set_back() {
        for (hit, expected) in [(995.0, 995.0), (1001.0, 1001.0), (1060.0, 1000.0)] {
            let mut memory = Memory {
                last_hit: Some(hit),
                ..Memory::default()
            };
            memory.bring_back_to(1000.0);
            assert_eq!(memory.last_hit, Some(expected));
        }
    }

    #[test]
    fn any_number_of_strikes_fits_on_an_object() {
        let memory = Memory {
            last_hit: Some(0.0),
            last_fight: Some(0.0),
            strikes: (0..200).map(|time| (u32::MAX, time.into())).collect(),
        };
        assert!(memory.data().len() <= 512);
        assert_eq!(
            Memory::read(&memory.data()).strikes.last(),
            memory.strikes.last()
        );
    }
}
