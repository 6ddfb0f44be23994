//! When a follower needs a lift: the two triggers and their clocks.

use kennel::Vec3;
use serde::{Deserialize, Serialize};

/// A follower that closes the gap by this many metres is getting there.
const PROGRESS: f32 = 1.0;
/// One that gets this far from where it was is not stuck, though it may only be keeping pace.
const ROAMING: f32 = 5.0;
/// How far beyond its stop distance a follower still counts as being there.
const ARRIVAL_MARGIN: f32 = 3.0;
/// Where no path can be asked for, a greater difference in height stands for having none.
const SAME_LEVEL: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trigger {
    Adrift,
    Stalled,
}

/// One look at a follower.
#[derive(Clone, Copy)]
pub struct Look {
    pub position: Vec3,
    pub leader: Vec3,
    pub has_arrived: bool,
    pub is_fighting: bool,
}

pub fn is_near(gap: f32, stop_distance: f32) -> bool {
    gap <= stop_distance + ARRIVAL_MARGIN
}

pub fn is_level(follower: Vec3, leader: Vec3) -> bool {
    (follower.y - leader.y).abs() <= SAME_LEVEL
}

/// Where a follower last made progress.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Mark {
    time: f64,
    position: Vec3,
    gap: f32,
}

/// The clocks run side by side, so that a follower stuck right at the adrift distance does not keep restarting them.
#[derive(Default, Serialize, Deserialize)]
pub struct Clocks {
    adrift_since: Option<f64>,
    mark: Option<Mark>,
}

impl Clocks {
    pub fn observe(&mut self, look: Look, adrift_distance: f32, now: f64) {
        let (position, gap) = (look.position, look.position.distance(look.leader));
        let is_adrift = !look.has_arrived && gap > adrift_distance;
        self.adrift_since = is_adrift.then(|| self.adrift_since.unwrap_or(now));

        let still_stands =
            |mark: &Mark| mark.gap - gap < PROGRESS && mark.position.distance(position) < ROAMING;
        let here = Mark {
            time: now,
            position,
            gap,
        };
        self.mark = (!look.has_arrived && !look.is_fighting)
            .then(|| self.mark.filter(still_stands).unwrap_or(here));
    }

    /// The trigger that holds, and for how many seconds it has.
    pub fn reading(&self, now: f64) -> Option<(Trigger, f32)> {
        let adrift = self.adrift_since.map(|since| (Trigger::Adrift, since));
        let stalled = self.mark.map(|mark| (Trigger::Stalled, mark.time));
        adrift
            .or(stalled)
            .map(|(trigger, since)| (trigger, (now - since) as f32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look(follower: f32, leader: f32) -> Look {
        Look {
            position: Vec3::new(follower, 0.0, 0.0),
            leader: Vec3::new(leader, 0.0, 0.0),
            has_arrived: false,
            is_fighting: false,
        }
    }

    fn after_ten_seconds(at: impl Fn(f32) -> Look) -> Option<(Trigger, f32)> {
        let mut clocks = Clocks::default();
        for second in 0..=10_u8 {
            clocks.observe(at(second.into()), 40.0, second.into());
        }
        clocks.reading(10.0)
    }

    #[test]
    fn beyond_the_distance_it_is_adrift_even_while_closing() {
        assert_eq!(
            after_ten_seconds(|t| look(t, 60.0)),
            Some((Trigger::Adrift, 10.0))
        );
        assert_eq!(
            after_ten_seconds(|_| look(0.0, 40.0)),
            Some((Trigger::Stalled, 10.0))
        );
    }

    #[test]
    fn height_counts_as_distance() {
        let below = Look {
            position: Vec3::new(0.0, -30.0, 0.0),
            ..look(0.0, 30.0)
        };
        assert_eq!(after_ten_seconds(|_| below), Some((Trigger::Adrift, 10.0)));
    }

    #[test]
    fn a_moment_within_the_distance_restarts_the_adrift_clock() {
        let dips = |t| look(0.0, if t == 6.0 { 39.0 } else { 50.0 });
        assert_eq!(after_ten_seconds(dips), Some((Trigger::Adrift, 3.0)));
    }

    #[test]
    fn closing_by_a_metre_or_roaming_five_restarts_a_stall() {
        for (speed, leader_speed, seconds) in [
            (0.09, 0.0, 10.0),
            (0.125, 0.0, 2.0),
            (0.49, 0.49, 10.0),
            (7.0, 7.0, 0.0),
            (0.0, 1.0, 10.0),
        ] {
            let reading = after_ten_seconds(|t| look(speed * t, 20.0 + leader_speed * t));
            assert_eq!(reading, Some((Trigger::Stalled, seconds)), "at {speed} m/s");
        }
    }

    #[test]
    fn stuck_at_the_very_distance_it_still_stalls() {
        let wavers = |t: f32| look(0.0, 39.9 + 0.2 * (t % 2.0));
        assert_eq!(after_ten_seconds(wavers), Some((Trigger::Stalled, 10.0)));
    }

    #[test]
    fn a_fighter_is_adrift_by_distance_but_never_stalled() {
        let fighting = |gap| Look {
            is_fighting: true,
            ..look(0.0, gap)
        };
        assert_eq!(after_ten_seconds(|_| fighting(20.0)), None);
        assert_eq!(
            after_ten_seconds(|_| fighting(41.0)),
            Some((Trigger::Adrift, 10.0))
        );
    }

    #[test]
    fn one_that_has_arrived_is_neither() {
        assert_eq!(
            after_ten_seconds(|_| Look {
                has_arrived: true,
                ..look(0.0, 45.0)
            }),
            None
        );
        assert!(is_near(33.0, 30.0) && !is_near(33.1, 30.0));
        let at_height = |y| Vec3::new(0.0, y, 0.0);
        assert!(is_level(at_height(36.0), at_height(40.0)));
        assert!(!is_level(at_height(35.9), at_height(40.0)));
    }
}
