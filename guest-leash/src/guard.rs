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

/// The game's own range can be shorter than ours, so that one dismissal is overruled. Giving up on an enemy that cannot
/// be sensed or reached is left to the game: that is no fight.
pub fn verdict(review: &Review, leader: &Character, radii: Radii) -> Verdict {
    match (review.after, review.dismissed) {
        (Some(target), _) if !radii.keeps(target.distance(leader)) => Verdict::Drop(target.id),
        (None, Some(gone))
            if gone.reason == Reason::TooFar && radii.keeps(gone.target.distance(leader)) =>
        {
            let was_target = review
                .before
                .is_some_and(|before| before.id == gone.target.id);
            if was_target {
                Verdict::Hold
            } else {
                Verdict::Switch(gone.target.id)
            }
        }
        _ => Verdict::Abstain,
    }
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
    fn a_target_that_the_game_keeps_is_dropped_beyond_the_release_radius() {
        let (leader, radii) = (creature_at(1, 0.0), Radii::new(&GeneralSettings::default()));
        let (near, far) = (creature_at(2, 24.0), creature_at(3, 30.0));
        for (target, expected) in [(near, Verdict::Abstain), (far, Verdict::Drop(far.id))] {
            let review = Review {
                creature: leader,
                leader: None,
                before: Some(target),
                after: Some(target),
                dismissed: None,
            };
            assert_eq!(verdict(&review, &leader, radii), expected);
        }
    }

    #[test]
    fn only_a_dismissal_for_range_is_overruled() {
        let (leader, near, far) = (
            creature_at(1, 0.0),
            creature_at(2, 24.0),
            creature_at(3, 30.0),
        );
        for (before, target, reason, expected) in [
            (Some(near), near, Reason::TooFar, Verdict::Hold),
            (None, near, Reason::TooFar, Verdict::Switch(near.id)),
            (Some(far), far, Reason::TooFar, Verdict::Abstain),
            (Some(near), near, Reason::GaveUp, Verdict::Abstain),
            (Some(near), near, Reason::Other, Verdict::Abstain),
        ] {
            let review = Review {
                creature: leader,
                leader: None,
                before,
                after: None,
                dismissed: Some(Dismissal { target, reason }),
            };
            assert_eq!(
                verdict(&review, &leader, Radii::new(&GeneralSettings::default())),
                expected,
                "{reason:?}"
            );
        }
    }
}
