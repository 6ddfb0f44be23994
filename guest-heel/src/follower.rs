//! One entry of the roster, and whether it may be lifted.

use kennel::{Prefab, Session, Vec3};
use serde::{Deserialize, Serialize};

use crate::custody::Custody;
use crate::leader::Leader;
use crate::reason::Reason;
use crate::sighting::Sighting;
use crate::trigger::{Clocks, Look, Trigger};

/// Two points in the sky that are farther apart than this are in different dungeons.
const DUNGEON_SPAN: f32 = 100.0;
/// A lift that did not help is tried again once the player is this many metres from where they were. Each
/// further one that does not help takes four times as many, up to 48.
const NEW_PLACE: f32 = 3.0;
/// Where no path can be asked for, a follower counts as fighting for only this many seconds on end.
const LONGEST_FIGHT: f64 = 30.0;

/// The settings for catching up.
#[derive(Default)]
pub struct Rules {
    pub adrift_distance: f32,
    pub delay: f32,
    pub spacing: f32,
    pub enter_dungeons: bool,
    pub enter_houses: bool,
    pub leaves_with_others: bool,
    pub excluded: Vec<Prefab>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Follower {
    pub leader: Session,
    pub clocks: Clocks,
    pub reason: Reason,
    /// This game has run it, and saw whom it follows. Otherwise there is only a name to go by.
    pub is_identified: bool,
    /// `heel now` has waived the delay.
    pub is_hurried: bool,
    lifted_at: Option<f64>,
    /// After a failed lift the reason stands, and nothing is tried, until then.
    retry_at: f64,
    /// When it was last asked for a path to its leader, and the answer.
    #[serde(skip)]
    pub path: Option<(f64, bool)>,
    /// Where its player stood at its last lift, until it has arrived or they have moved on.
    #[serde(skip)]
    lifted_to: Option<Vec3>,
    /// Lifts since it last arrived.
    #[serde(skip)]
    lifts: u8,
    #[serde(skip)]
    fighting_since: Option<f64>,
    /// It is beyond the adrift distance, whether or not its clocks run.
    #[serde(skip)]
    pub is_far: bool,
    #[serde(skip)]
    pub custody: Custody,
    #[serde(skip)]
    pub next_refresh: f64,
    /// Until then, one that this game runs is taken to have the same leader and stop distance.
    #[serde(skip)]
    pub is_known_until: f64,
    #[serde(skip)]
    pub stop_distance: f32,
    /// Why it last found no spot, for as long as it is due.
    #[serde(skip)]
    obstacle: Option<Reason>,
}

impl Follower {
    /// What forbids a lift, however long the follower has waited.
    pub fn bar(
        &self,
        seen: &Sighting,
        is_with_another: bool,
        leader: &Leader,
        rules: &Rules,
    ) -> Option<Reason> {
        let player = leader.stance.position;
        let would_enter = player.is_in_dungeon()
            && !(seen.position.is_in_dungeon() && seen.position.distance(player) < DUNGEON_SPAN);
        [
            (leader.has_namesake && !self.is_identified, Reason::Namesake),
            (rules.excluded.contains(&seen.prefab), Reason::Excluded),
            (seen.is_ridden, Reason::Ridden),
            (would_enter && !rules.enter_dungeons, Reason::Dungeon),
            (
                is_with_another && rules.leaves_with_others,
                Reason::RunElsewhere,
            ),
        ]
        .into_iter()
        .find_map(|(holds, reason)| holds.then_some(reason))
    }

    /// Whether an enemy is a reason not to come. After `heel now` none is.
    pub fn is_in_a_fight(&mut self, has_enemy: bool, now: f64) -> bool {
        self.fighting_since = has_enemy.then(|| self.fighting_since.unwrap_or(now));
        let is_believed = |since| self.path.is_some() || now - since < LONGEST_FIGHT;
        !self.is_hurried && self.fighting_since.is_some_and(is_believed)
    }

    /// The reason, but for the moments in which a spot is sought again.
    pub fn lasting_reason(&self) -> Reason {
        (self.obstacle.filter(|_| self.reason == Reason::Queued)).unwrap_or(self.reason)
    }

    /// Stops the clocks, so that a whole delay must pass once the reason is gone.
    pub fn hold(&mut self, reason: Reason) {
        (self.clocks, self.is_hurried, self.reason) = (Clocks::default(), false, reason);
        self.obstacle = None;
    }

    /// Runs the clocks. A follower that is due gets the reason `Queued`.
    pub fn review(&mut self, look: Look, bar: Option<Reason>, rules: &Rules, now: f64) {
        self.clocks.observe(look, rules.adrift_distance, now);
        let was_just_lifted = self
            .lifted_at
            .is_some_and(|time| now - time < rules.delay.into());
        // One that is put down in mid-air has arrived, for a moment.
        let has_helped = (look.has_arrived && !was_just_lifted) || look.is_fighting;
        let new_place = NEW_PLACE * 4_f32.powi(i32::from(self.lifts.clamp(1, 3)) - 1);
        self.lifted_to = self
            .lifted_to
            .filter(|place| !has_helped && place.distance(look.leader) < new_place);
        if has_helped {
            self.lifts = 0;
        }
        self.reason = match (self.clocks.reading(now), bar) {
            (_, Some(bar)) => bar,
            (None, _) if look.has_arrived => Reason::Arrived,
            (None, _) => Reason::Fighting,
            _ if now < self.retry_at => self.reason,
            _ if was_just_lifted => Reason::JustLifted,
            // One that has run off gets a second chance.
            (Some((trigger, _)), _)
                if self.lifted_to.is_some()
                    && !self.is_hurried
                    && (trigger == Trigger::Stalled || self.lifts > 1) =>
            {
                Reason::NoNearer
            }
            (Some((_, seconds)), _) if seconds >= rules.delay || self.is_hurried => Reason::Queued,
            _ => Reason::TooSoon,
        };
        self.obstacle
            .take_if(|it| *it != self.reason && self.reason != Reason::Queued);
        self.is_hurried &= matches!(self.reason, Reason::Queued | Reason::Fetching);
    }

    pub fn lifted(&mut self, player: Vec3, now: f64) {
        self.hold(Reason::JustLifted);
        (self.lifted_at, self.lifted_to, self.path) = (Some(now), Some(player), None);
        (self.lifts, self.custody) = (self.lifts.saturating_add(1), Custody::default());
    }

    pub fn refused(&mut self, reason: Reason, retry_at: f64) {
        (self.reason, self.retry_at) = (reason, retry_at);
        self.obstacle = Some(reason).filter(|it| it.is_for_want_of_a_spot());
        self.is_hurried &= reason == Reason::Fetching;
    }

    /// It did not stay where it was put. Once, that may have been the network's doing.
    pub fn slipped(&mut self, retry_at: f64) {
        self.refused(Reason::MoveFailed, retry_at);
        self.lifted_to.take_if(|_| self.lifts <= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FAR: Look = Look {
        position: Vec3::new(60.0, 40.0, 0.0),
        leader: Vec3::new(0.0, 40.0, 0.0),
        has_arrived: false,
        is_fighting: false,
    };

    fn rules() -> Rules {
        Rules {
            adrift_distance: 40.0,
            delay: 10.0,
            excluded: vec![9],
            ..Rules::default()
        }
    }

    fn wolf() -> Sighting {
        Sighting {
            prefab: 1,
            position: FAR.position,
            runner: None,
            is_ridden: false,
            is_fighting: false,
        }
    }

    fn reason_at(follower: &mut Follower, now: f64) -> Reason {
        follower.review(FAR, None, &rules(), now);
        follower.reason
    }

    #[test]
    fn who_may_be_lifted() {
        let follower = Follower {
            leader: 5,
            ..Follower::default()
        };
        for (seen, bar) in [
            (wolf(), None),
            (
                Sighting {
                    is_ridden: true,
                    ..wolf()
                },
                Some(Reason::Ridden),
            ),
            (
                Sighting {
                    prefab: 9,
                    ..wolf()
                },
                Some(Reason::Excluded),
            ),
        ] {
            assert_eq!(
                follower.bar(&seen, true, &Leader::new("red".into()), &rules()),
                bar
            );
        }
        let rules = Rules {
            leaves_with_others: true,
            ..rules()
        };
        let bars =
            [false, true].map(|it| follower.bar(&wolf(), it, &Leader::new("red".into()), &rules));
        assert_eq!(bars, [None, Some(Reason::RunElsewhere)]);
    }

    #[test]
    fn a_shared_name_bars_only_those_known_by_name_alone() {
        let mut leader = Leader::new("red".into());
        leader.has_namesake = true;
        for (is_identified, bar) in [(false, Some(Reason::Namesake)), (true, None)] {
            let follower = Follower {
                is_identified,
                ..Follower::default()
            };
            assert_eq!(follower.bar(&wolf(), false, &leader, &rules()), bar);
        }
    }

    #[test]
    fn only_the_way_into_a_dungeon_needs_the_setting() {
        let (outside, crypt, cave) = (
            FAR.leader,
            Vec3::new(0.0, 5040.0, 0.0),
            Vec3::new(900.0, 5040.0, 0.0),
        );
        for (position, player, enter_dungeons, bar) in [
            (outside, crypt, false, Some(Reason::Dungeon)),
            (cave, crypt, false, Some(Reason::Dungeon)),
            (outside, crypt, true, None),
            (crypt, crypt, false, None),
            (crypt, outside, false, None),
        ] {
            let mut leader = Leader::new("red".into());
            leader.stance.position = player;
            let (seen, rules) = (
                Sighting { position, ..wolf() },
                Rules {
                    enter_dungeons,
                    ..rules()
                },
            );
            assert_eq!(Follower::default().bar(&seen, false, &leader, &rules), bar);
        }
    }

    #[test]
    fn one_that_must_wait_keeps_its_time() {
        let mut follower = Follower::default();
        assert_eq!(reason_at(&mut follower, 0.0), Reason::TooSoon);
        assert_eq!(reason_at(&mut follower, 9.9), Reason::TooSoon);
        assert_eq!(reason_at(&mut follower, 10.0), Reason::Queued);
        follower.refused(Reason::Lava, 12.0);
        assert_eq!(reason_at(&mut follower, 11.0), Reason::Lava);
        assert_eq!(reason_at(&mut follower, 12.0), Reason::Queued);
        assert_eq!(follower.clocks.reading(12.0), Some((Trigger::Adrift, 12.0)));
    }

    #[test]
    fn hurrying_skips_the_delay_but_lifts_nothing_twice_within_one() {
        let mut follower = Follower {
            is_hurried: true,
            ..Follower::default()
        };
        assert_eq!(reason_at(&mut follower, 100.0), Reason::Queued);
        follower.lifted(FAR.leader, 100.0);
        follower.is_hurried = true;
        assert_eq!(reason_at(&mut follower, 109.0), Reason::JustLifted);
        assert_eq!(reason_at(&mut follower, 110.0), Reason::TooSoon);
    }

    #[test]
    fn a_lift_that_did_not_help_is_repeated_only_once_the_player_has_moved() {
        let below = |x| Look {
            position: Vec3::new(0.0, 30.0, 0.0),
            leader: Vec3::new(x, 40.0, 0.0),
            ..FAR
        };
        let mut follower = Follower::default();
        follower.lifted(FAR.leader, 0.0);
        let reasons = [(0.0, 1.0), (2.9, 60.0), (3.0, 61.0)].map(|(x, now)| {
            follower.review(below(x), None, &rules(), now);
            follower.reason
        });
        assert_eq!(
            reasons,
            [Reason::JustLifted, Reason::NoNearer, Reason::Queued]
        );
    }

    #[test]
    fn each_lift_that_does_not_help_needs_the_player_to_go_farther() {
        let (mut follower, mut lifts) = (Follower::default(), Vec::new());
        for second in 0..600_u16 {
            let look = Look {
                position: Vec3::new(0.0, 30.0, 0.0),
                leader: Vec3::new(f32::from(second) / 20.0, 40.0, 0.0),
                ..FAR
            };
            follower.review(look, None, &rules(), second.into());
            if follower.reason == Reason::Queued {
                follower.lifted(look.leader, second.into());
                lifts.push(look.leader.x);
            }
        }
        assert_eq!(lifts, [0.5, 3.5, 15.5]);
    }

    #[test]
    fn one_that_is_barred_has_arrived_or_fights_nearby_is_never_due() {
        let near = |has_arrived, is_fighting| Look {
            position: FAR.leader,
            has_arrived,
            is_fighting,
            ..FAR
        };
        for (look, bar, reason) in [
            (FAR, Some(Reason::Ridden), Reason::Ridden),
            (near(true, false), None, Reason::Arrived),
            (near(false, true), None, Reason::Fighting),
        ] {
            let mut follower = Follower::default();
            for now in [0.0, 60.0] {
                follower.review(look, bar, &rules(), now);
            }
            assert_eq!(follower.reason, reason);
        }
    }
}
