//! Who is asked what, and what the game is told of the answers. How it then acts is for the scenarios.

use kennel_abi::op;
use kennel_abi::wit::types::Role;
use kennel_abi::wit::update_target::{Dismissal, Reason, Review};
use kennel_tests::stub::{WOLF, character};

use crate::with_puppet;

fn at_peace() -> Review {
    Review {
        creature: WOLF,
        leader: None,
        before: None,
        after: None,
        dismissed: None,
    }
}

fn in_a_fight() -> Review {
    let troll = Some(character(3, Role::Wild));
    Review {
        before: troll,
        after: troll,
        ..at_peace()
    }
}

fn letting_go(reason: Reason) -> Review {
    let target = character(3, Role::Wild);
    Review {
        dismissed: Some(Dismissal { target, reason }),
        ..at_peace()
    }
}

#[test]
fn a_guest_is_told_why_the_game_let_a_target_go() {
    let mut rig = with_puppet();
    for (reason, told) in [
        (Reason::TooFar, "TooFar"),
        (Reason::GaveUp, "GaveUp"),
        (Reason::Other, "Other"),
    ] {
        rig.send::<op::update_target::Decide>(&letting_go(reason));
        assert!(rig.console("puppet reviewed").contains(told), "{told}");
    }
}

#[test]
fn idle_reviews_are_skipped_for_as_long_as_a_guest_asks() {
    let mut rig = with_puppet();
    for skips in [false, true, false] {
        rig.console(&format!("puppet skip-idle {skips}"));
        let asked = [at_peace(), in_a_fight(), letting_go(Reason::Other)].map(|review| {
            rig.send::<op::update_target::Decide>(&review);
            rig.console("puppet reviewed") != "None"
        });
        assert_eq!(asked, [!skips, true, true]);
    }
}

#[test]
fn a_target_that_the_game_keeps_stands_if_a_guest_abstains_or_holds() {
    let mut rig = with_puppet();
    for verdict in ["Abstain", "Hold"] {
        rig.set("kennel.puppet", "Answers.Verdict", verdict);
        let overruled = rig.send::<op::update_target::Decide>(&in_a_fight());
        assert!(overruled.is_none(), "{verdict}");
    }
}

#[test]
fn a_round_of_courting_goes_ahead_unless_a_guest_skips_it() {
    let (mut rig, sow) = (with_puppet(), character(1, Role::Parked));
    assert_eq!(rig.send::<op::breed::Allow>(&sow), None);
    rig.set("kennel.puppet", "Answers.Breed", "false");
    assert_eq!(rig.send::<op::breed::Allow>(&sow), Some(false));
}
