//! Who is asked what, and what the game is told of the answers. How it then acts is for the scenarios.

use kennel_abi::{Actor, Dismissal, Id, Review, Roles};

use crate::with_puppet;

fn actor(number: u32, role: Roles) -> Actor {
    let id = Id {
        user: 7,
        number,
        present: 1,
    };
    Actor {
        id,
        role,
        ..Actor::default()
    }
}

fn at_peace() -> Review {
    Review {
        creature: actor(1, Roles::FOLLOWING),
        ..Review::default()
    }
}

fn in_a_fight() -> Review {
    let troll = actor(3, Roles::WILD);
    Review {
        before: troll,
        after: troll,
        ..at_peace()
    }
}

fn letting_go(reason: Dismissal) -> Review {
    Review {
        dismissed: actor(3, Roles::WILD),
        reason,
        ..at_peace()
    }
}

#[test]
fn a_guest_is_told_why_the_game_let_a_target_go() {
    let mut rig = with_puppet();
    for (reason, told) in [
        (Dismissal::TOO_FAR, "TooFar"),
        (Dismissal::GAVE_UP, "GaveUp"),
        (Dismissal::OTHER, "Other"),
    ] {
        rig.runtime.hooks().update_target(&letting_go(reason));
        assert!(rig.console("puppet reviewed").contains(told), "{told}");
    }
}

#[test]
fn idle_reviews_are_skipped_for_as_long_as_a_guest_asks() {
    let mut rig = with_puppet();
    for skips in [false, true, false] {
        rig.console(&format!("puppet skip-idle {skips}"));
        let asked = [at_peace(), in_a_fight(), letting_go(Dismissal::OTHER)].map(|review| {
            rig.runtime.hooks().update_target(&review);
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
        let overruled = rig.runtime.hooks().update_target(&in_a_fight());
        assert!(overruled.is_none(), "{verdict}");
    }
}

#[test]
fn a_round_of_courting_goes_ahead_unless_a_guest_skips_it() {
    let (mut rig, sow) = (with_puppet(), actor(1, Roles::PARKED));
    assert!(rig.runtime.hooks().breed(&sow));
    rig.set("kennel.puppet", "Answers.Breed", "false");
    assert!(!rig.runtime.hooks().breed(&sow));
}
