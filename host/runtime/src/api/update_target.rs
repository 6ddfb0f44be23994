//! `kennel:game/update-target`

use kennel_abi::op::characters::{Get, IsEnemy};
use kennel_abi::op::update_target::Decide;
use kennel_abi::wit::types::{Id, State};
use kennel_abi::wit::update_target::{Review, Verdict};

use super::question::Asker;
use crate::game::Action;

#[inline]
pub(super) fn is_idle(review: &Review) -> bool {
    review.before.is_none() && review.after.is_none() && review.dismissed.is_none()
}

/// How to overrule the game's review, if at all.
pub(super) fn combine(
    review: &Review,
    verdicts: &[Verdict],
    mut game: Asker<'_, Decide>,
) -> Option<Verdict> {
    let after = review.after.map(|it| it.id);
    // The game has just checked the target that it kept.
    let mut is_fair = |target: &Id| {
        after == Some(*target)
            || (game
                .ask::<Get>(target)
                .is_ok_and(|it| !it.state.contains(State::DEAD))
                && game.ask::<IsEnemy>(&(review.creature.id, *target)) == Ok(true))
    };
    let named = verdicts.iter().find_map(|&verdict| {
        let target = match verdict {
            Verdict::Hold => review.before?.id,
            Verdict::Switch(target) => target,
            Verdict::Abstain | Verdict::Drop(_) => return None,
        };
        is_fair(&target).then_some((verdict, target))
    });
    let is_dropped = |target: &Id| verdicts.contains(&Verdict::Drop(*target));
    match named.filter(|(_, target)| !is_dropped(target)) {
        Some((Verdict::Hold, target)) if after == Some(target) => None,
        Some((verdict, _)) => Some(verdict),
        None => after.filter(is_dropped).map(Verdict::Drop),
    }
}

pub(super) fn decide_action(review: &Review, verdict: &Verdict) -> Action {
    match (*verdict, review.before) {
        (Verdict::Switch(target), _) => Action::new("sent it after {}").with(target).on_topic(1),
        (Verdict::Drop(target), _) => Action::new("called it off {}").with(target).on_topic(2),
        (_, Some(target)) => Action::new("kept it after {}").with(target.id),
        (_, None) => Action::new("kept it after someone who is gone"),
    }
}
