//! Where a player has lately stood unharmed, which is all that a dedicated server knows of the ground.

use std::collections::VecDeque;

use kennel::Vec3;
use kennel::safety::DEEP_WATER;

/// Metres between two footprints, which leaves room for a wolf on each.
const SPACING: f32 = 1.21;
const LONGEST: usize = 16;
/// Ground that rises or falls more than this in a metre is a drop or a climb, which a follower could not cross.
const STEEPEST: f32 = 1.5;
/// The least loss of health that counts, since armour takes most of a hit, and the seconds for which no ground does.
const WOUND: f32 = 0.01;
const WOUND_SECONDS: f64 = 3.0;
/// A change of height between two looks that is a jump or a fall, if they have not gone as far forwards.
const HOP: f32 = 0.3;
const HOP_SECONDS: f64 = 0.6;

/// As a player's saved values give it. The game leaves out what it has never changed.
#[derive(Clone, Copy)]
pub struct Health {
    pub left: Option<f32>,
    pub most: Option<f32>,
}

impl Health {
    /// Food that wears off lowers health only as far as its new maximum.
    fn is_wounded_since(self, had: Option<f32>) -> bool {
        let is_below = |bound: Option<f32>, left| bound.is_none_or(|it| it - left >= WOUND);
        (self.left).is_some_and(|left| is_below(had, left) && is_below(self.most, left))
    }
}

#[derive(Default)]
pub struct Trail {
    /// Newest first.
    footprints: VecDeque<Vec3>,
    last: Option<(Vec3, Option<f32>)>,
    unsettled_until: f64,
}

impl Trail {
    pub fn extend(&mut self, position: Vec3, health: Health, now: f64) {
        let seen = (position, health.left);
        let (was_at, had) = self.last.replace(seen).unwrap_or(seen);
        let step = position - was_at;
        if health.is_wounded_since(had) {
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

    /// They go a metre a second, and food that wears off takes 0.1 from a maximum of 50 in each.
    fn places(looks: impl IntoIterator<Item = (f32, f32)>) -> Vec<f32> {
        let mut trail = Trail::default();
        for (metres, (height, health)) in (0_u8..).zip(looks) {
            let position = Vec3::new(metres.into(), height, 0.0);
            let (left, most) = (Some(health), Some(50.0 - 0.1 * f32::from(metres)));
            trail.extend(position, Health { left, most }, metres.into());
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
        let hunger = [50.0, 49.9, 49.8, 49.7];
        assert_eq!(places(hunger.map(|it| (40.0, it))), [2.4, 1.2, 0.0]);
        let scratch = [50.0, 49.9, 49.8, 49.4, 49.4, 49.4, 49.4];
        assert_eq!(places(scratch.map(|it| (40.0, it))), [6.0]);
        assert_eq!(places([(29.0, 9.0); 6]), []);
    }
}
