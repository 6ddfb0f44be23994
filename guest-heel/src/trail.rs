//! Where a player has lately stood unharmed, which is all that a dedicated server knows of the ground.

use std::collections::VecDeque;

use kennel::Vec3;
use kennel::safety::DEEP_WATER;

/// Metres between two footprints, which leaves room for a wolf on each.
const SPACING: f32 = 1.21;
const LONGEST: usize = 16;
/// Ground that rises or falls more than this in a metre is a drop or a climb, which a follower could not cross.
const STEEPEST: f32 = 1.5;
/// A loss of health that is more than food wearing off, and the seconds for which no ground counts after it.
const WOUND: f32 = 1.0;
const WOUND_SECONDS: f64 = 3.0;
/// A change of height between two looks that is a jump or a fall, if they have not gone as far forwards.
const HOP: f32 = 0.3;
const HOP_SECONDS: f64 = 0.6;

#[derive(Default)]
pub struct Trail {
    /// Newest first.
    footprints: VecDeque<Vec3>,
    last: Option<(Vec3, Option<f32>)>,
    unsettled_until: f64,
}

impl Trail {
    /// `health` is none if it is full.
    pub fn extend(&mut self, position: Vec3, health: Option<f32>, now: f64) {
        let (was_at, had) = (self.last.replace((position, health))).unwrap_or((position, health));
        let step = position - was_at;
        if health.is_some_and(|has| had.is_none_or(|had| had - has >= WOUND)) {
            self.footprints.clear();
            self.unsettled_until = now + WOUND_SECONDS;
        } else if step.y.abs() > HOP.max(step.flat().length()) || position.y < DEEP_WATER {
            self.unsettled_until = self.unsettled_until.max(now + HOP_SECONDS);
        }
        let is_cliff = |last: &Vec3| {
            (position.y - last.y).abs() > STEEPEST * (position - *last).flat().length().max(SPACING)
        };
        if self.footprints.front().is_some_and(is_cliff) {
            self.footprints.clear();
        }
        while self.is_settled(now)
            && let Some(next) = self.next_footprint(position, step)
        {
            self.footprints.truncate(LONGEST - 1);
            self.footprints.push_front(next);
        }
    }

    /// It lies within the last step, so that nothing that they jumped over counts.
    fn next_footprint(&self, position: Vec3, step: Vec3) -> Option<Vec3> {
        let Some(&last) = self.footprints.front() else {
            return Some(position);
        };
        let (way, stride) = (position - last, (position - last).flat().length());
        (stride >= SPACING).then(|| match stride <= SPACING + step.flat().length() {
            true => last + way * (SPACING / stride),
            false => position,
        })
    }

    /// Whether the place where they stand now will do too.
    pub fn is_settled(&self, now: f64) -> bool {
        now >= self.unsettled_until
    }

    pub fn footprints(&self) -> impl Iterator<Item = Vec3> + Clone {
        self.footprints.iter().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// They go a metre a second.
    fn places(looks: impl IntoIterator<Item = (f32, f32)>) -> Vec<f32> {
        let mut trail = Trail::default();
        for (metres, (height, health)) in (0_u8..).zip(looks) {
            let position = Vec3::new(metres.into(), height, 0.0);
            trail.extend(position, Some(health), metres.into());
        }
        trail
            .footprints()
            .map(|print| (print.x * 10.0).round() / 10.0)
            .collect()
    }

    #[test]
    fn footprints_are_spaced_bounded_and_end_at_a_drop() {
        assert_eq!(places([(40.0, 9.0); 6]), [4.8, 3.6, 2.4, 1.2, 0.0]);
        let heights = [49.0, 49.0, 49.0, 49.0, 40.0, 40.0, 40.0, 40.0];
        assert_eq!(places(heights.map(|y| (y, 9.0))), [6.2, 5.0]);
        assert_eq!(places([(40.0, 9.0); 100]).len(), LONGEST);
    }

    #[test]
    fn ground_on_which_the_player_was_hurt_or_swam_does_not_count() {
        let health = [50.0, 49.9, 49.8, 40.0, 40.0, 40.0, 40.0];
        assert_eq!(places(health.map(|it| (40.0, it))), [6.0]);
        assert_eq!(places([(29.0, 9.0); 6]), []);
    }
}
