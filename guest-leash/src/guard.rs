//! Which enemies a follower takes on, and when it lets them go. All distances are from the leader.

use kennel::prelude::*;

use crate::GeneralSettings;

#[derive(Clone, Copy)]
pub struct Radii {
    guard: f32,
    release: f32,
}

impl Radii {
    pub fn new(general: &GeneralSettings) -> Self {
        Self {
            guard: general.guard_radius,
            release: general.release_radius.max(general.guard_radius),
        }
    }

    /// The present target stays a candidate, or any enemy inside the guard line would call the follower off its fight.
    pub fn may_pick(self, metres: f32, is_present_target: bool) -> bool {
        metres
            <= if is_present_target {
                self.release
            } else {
                self.guard
            }
    }

    /// Letting go farther out than we engage stops an archer on the guard line from being grabbed and dropped by turns.
    pub fn keeps(self, metres: f32) -> bool {
        metres <= self.release
    }
}

/// The game's own range can be shorter than ours, so that one dismissal may be overruled. Giving up on an enemy that cannot
/// be sensed or reached is left to the game: that is no fight.
pub fn out_of_range(review: &Review) -> Option<Character> {
    let gone = review.dismissed?;
    (gone.reason == Reason::TooFar).then_some(gone.target)
}

pub fn warning(general: &GeneralSettings) -> Option<String> {
    let (guard, release) = (general.guard_radius, general.release_radius);
    (release < guard).then(|| {
        format!(
            "Release Radius ({release}) is below Guard Radius ({guard}), so it counts as {guard}."
        )
    })
}

#[cfg(test)]
mod tests {
    use kennel::Dismissal;

    use super::*;
    use crate::creature_at;

    #[test]
    fn a_target_is_kept_up_to_the_release_radius() {
        for (case, metres, release_radius, kept) in [
            ("between the radii", 24.0, 28.0, true),
            ("on the release line", 28.0, 28.0, true),
            ("just beyond it", 28.1, 28.0, false),
            ("release set to guard", 20.0, 20.0, true),
            ("release set below guard", 18.0, 15.0, true),
        ] {
            let general = GeneralSettings {
                release_radius,
                ..Default::default()
            };
            assert_eq!(Radii::new(&general).keeps(metres), kept, "{case}");
            assert_eq!(warning(&general).is_some(), release_radius < 20.0, "{case}");
        }
    }

    #[test]
    fn only_the_present_target_is_picked_beyond_the_guard_radius() {
        let radii = Radii::new(&GeneralSettings::default());
        let picked = [(20.0, false), (20.1, false), (24.0, true), (28.1, true)]
            .map(|(metres, own)| radii.may_pick(metres, own));
        assert_eq!(picked, [true, false, true, false]);
    }

    #[test]
    fn only_a_dismissal_for_range_may_be_overruled() {
        let target = creature_at(2, 24.0);
        let review = |reason| Review {
            creature: creature_at(1, 0.0),
            leader: None,
            before: Some(target),
            after: None,
            dismissed: Some(Dismissal { target, reason }),
        };
        let reasons = [Reason::TooFar, Reason::GaveUp, Reason::Other];
        let overruled = reasons.map(|reason| out_of_range(&review(reason)).is_some());
        assert_eq!(overruled, [true, false, false]);
    }
}
