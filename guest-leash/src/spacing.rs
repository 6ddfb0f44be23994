//! How close a follower comes, and how it gets out from under foot.

use std::collections::BTreeMap;

use kennel::prelude::*;
use kennel::safety::{self, Danger, Scout};
use serde::{Deserialize, Serialize};

use crate::FollowSettings;

/// As in the game, which stops at 3 m and runs beyond 10.
const GAME_STOP: f32 = 3.0;
const RUN_BEYOND: f32 = 7.0;

/// A walk out ends this far inside Follow Distance, so that the follower does not turn straight back.
const MARGIN: f32 = 1.0;

/// The game stops a walker 0.5 m short of its point.
const OVERSHOOT: f32 = 0.6;

/// A follower that has not been steered for this long was fighting, or ridden, and its wait begins anew.
const LAPSE_SECONDS: f64 = 0.5;

/// A walk that gains less than this in that time has lost its path.
const PROGRESS: f32 = 0.2;
const PROGRESS_SECONDS: f64 = 2.0;

/// A body runs on when it is stopped, so the ground must be safe for this far beyond its point.
const RUN_OUT: f32 = 1.5;
const CLEARANCE: f32 = 0.75;
const STEP_DOWN: f32 = 1.5;
/// A path costs as much as this many probes.
const PATH_PROBES: u32 = 6;

/// Spreads followers that stand on one spot evenly, however many they are.
const GOLDEN_ANGLE: f32 = 137.508;

pub struct Spacing {
    stop: f32,
    /// The distance and the delay, unless Keep Away is off.
    keep_away: Option<(f32, f64)>,
}

impl Spacing {
    pub fn new(follow: &FollowSettings) -> Self {
        let stop = follow.follow_distance;
        let works = follow.keep_away && stop - MARGIN > follow.keep_away_distance;
        Self {
            stop,
            keep_away: works.then_some((follow.keep_away_distance, follow.keep_away_delay.into())),
        }
    }

    pub fn approach(&self, follower: Vec3, leader: Vec3) -> Steering {
        match follower.distance(leader) {
            metres if metres < self.stop => Steering::Stop,
            metres if metres > self.stop + RUN_BEYOND => Steering::RunTo(leader),
            _ => Steering::WalkTo(leader),
        }
    }

    fn spot_for(&self, follower: &Character, leader: Vec3) -> Vec3 {
        let outwards = (follower.position - leader).flat().direction();
        let outwards = outwards.unwrap_or_else(|| {
            Vec3::NORTH.turned(GOLDEN_ANGLE * (follower.id.number % 360) as f32)
        });
        Vec3 {
            y: follower.position.y,
            ..leader + outwards * (self.stop - MARGIN + OVERSHOOT)
        }
    }
}

/// The ground at the spot, if a safe way leads there. The game finds no path to a point over 1 m above the ground.
pub fn reachable_ground(scout: &mut Scout, follower: &Character, spot: Vec3) -> Option<Vec3> {
    (scout.step, scout.wades) = (Some(STEP_DOWN), false);
    let (here, body) = (follower.position, safety::body(follower.prefab));
    let ground = scout.walk(here, spot, body, CLEARANCE).ok()?;
    scout.rest(ground, body).ok()?;
    let beyond = ground + (spot - here).flat().direction()? * RUN_OUT;
    if scout
        .walk(ground, beyond, body, CLEARANCE)
        .is_err_and(|it| it != Danger::Walled)
    {
        return None;
    }
    scout.probes += PATH_PROBES;
    (characters::has_path(follower.id, ground) == Ok(true)).then_some(ground)
}

/// Whether followers keep farther off than the game would have them.
pub fn is_loose(follow: &FollowSettings) -> bool {
    follow.follow_distance > GAME_STOP
}

pub fn warning(follow: &FollowSettings) -> Option<String> {
    let spacing = Spacing::new(follow);
    (follow.keep_away && spacing.keep_away.is_none()).then(|| {
        format!(
            "Keep Away is off: Follow Distance ({}) must be more than 1 m above Keep Away Distance ({}).",
            spacing.stop, follow.keep_away_distance
        )
    })
}

/// The followers that are under foot or walking out, and when each was last steered. Times are uptime.
#[derive(Default, Serialize, Deserialize)]
pub struct Crowding(BTreeMap<Id, (Phase, f64)>);

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Phase {
    Waiting {
        since: f64,
    },
    Leaving {
        to: Vec3,
        remaining: f32,
        as_of: f64,
    },
}

impl Crowding {
    /// Where the follower should walk to get out of the way, if it should. `reach` gives the ground at a spot, if a safe
    /// way leads there.
    pub fn way_out(
        &mut self,
        spacing: &Spacing,
        follower: &Character,
        leader: Vec3,
        now: impl FnOnce() -> f64,
        reach: impl FnOnce(Vec3) -> Option<Vec3>,
    ) -> Option<Vec3> {
        let known = self.0.remove(&follower.id);
        let (too_close, delay) = spacing.keep_away?;
        let metres = follower.position.distance(leader);
        let is_close = metres < too_close;
        if follower.is(State::HAS_TARGET | State::RIDDEN)
            || metres >= spacing.stop - MARGIN
            || (!is_close && known.is_none())
        {
            return None;
        }

        let now = now();
        let phase = match known.filter(|(_, steered)| now - steered <= LAPSE_SECONDS) {
            Some((
                Phase::Leaving {
                    to,
                    remaining,
                    as_of,
                },
                _,
            )) => match (to - follower.position).flat().length() {
                left if left < remaining - PROGRESS => Phase::Leaving {
                    to,
                    remaining: left,
                    as_of: now,
                },
                _ if now - as_of < PROGRESS_SECONDS => Phase::Leaving {
                    to,
                    remaining,
                    as_of,
                },
                _ => Phase::Waiting { since: now },
            },
            _ if !is_close => return None,
            Some((Phase::Waiting { since }, _)) if now - since > delay => {
                match reach(spacing.spot_for(follower, leader)) {
                    Some(to) => Phase::Leaving {
                        to,
                        remaining: f32::INFINITY,
                        as_of: now,
                    },
                    // Paths are dear, so even with no delay the next try waits a moment.
                    None => Phase::Waiting {
                        since: now + (LAPSE_SECONDS - delay).max(0.0),
                    },
                }
            }
            Some((waiting, _)) => waiting,
            None => {
                self.0
                    .retain(|_, (_, steered)| now - *steered <= LAPSE_SECONDS);
                Phase::Waiting { since: now }
            }
        };
        self.0.insert(follower.id, (phase, now));
        match phase {
            Phase::Leaving { to, .. } => Some(to),
            Phase::Waiting { .. } => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::creature_at;

    const LEADER: Vec3 = Vec3::new(0.0, 0.0, 0.0);

    /// Steers a follower that stays where it is, ten times a second. Returns the first walk out, and when it began.
    fn first_walk(
        follower: Character,
        is_steered: impl Fn(f64) -> bool,
        has_path: impl Fn(f64) -> bool,
    ) -> Option<(f64, Vec3)> {
        let (spacing, mut crowding) = (
            Spacing::new(&FollowSettings::default()),
            Crowding::default(),
        );
        let mut times = (0..100)
            .map(|tenth| f64::from(tenth) / 10.0)
            .filter(|&now| is_steered(now));
        times.find_map(|now| {
            Some((
                now,
                crowding.way_out(
                    &spacing,
                    &follower,
                    LEADER,
                    || now,
                    |to| has_path(now).then_some(to),
                )?,
            ))
        })
    }

    /// Steers a follower that starts 2 m east of its leader, away from the world's centre and late in a game. Returns a
    /// `w` for each second in which it is to walk out, and how far from the leader it ends.
    fn walk(leader_x: f32, metres_a_second: f32) -> (String, f32) {
        let (spacing, leader) = (
            Spacing::new(&FollowSettings::default()),
            Vec3::new(leader_x, 40.0, 50.0),
        );
        let (mut crowding, mut follower) = (Crowding::default(), creature_at(1, 0.0));
        follower.position = leader + Vec3::new(2.0, 0.5, 0.0);
        let mut steer = |quarter: u8| {
            let now = 1000.0 + f64::from(quarter) / 4.0;
            let to = crowding.way_out(&spacing, &follower, leader, || now, Some)?;
            assert!(to.distance(leader + Vec3::new(8.6, 0.5, 0.0)) < 0.01);
            follower.position.x += metres_a_second / 4.0;
            Some('w')
        };
        let quarters = Vec::from_iter((0..80).map(|quarter| steer(quarter).unwrap_or('.')));
        let seconds = quarters.chunks(4).map(|second| second[2]).collect();
        (seconds, follower.position.x - leader.x)
    }

    #[test]
    fn a_follower_stops_walks_and_runs_by_its_distance() {
        let spacing = Spacing::new(&FollowSettings::default());
        let steering =
            [8.9, 9.0, 16.0, 16.1].map(|x| spacing.approach(Vec3::new(x, 0.0, 0.0), LEADER));
        assert_eq!(
            steering,
            [
                Steering::Stop,
                Steering::WalkTo(LEADER),
                Steering::WalkTo(LEADER),
                Steering::RunTo(LEADER)
            ]
        );
    }

    #[test]
    fn keep_away_needs_room() {
        for (follow_distance, keep_away_distance, works) in
            [(9.0, 7.9, true), (9.0, 8.0, false), (5.0, 4.0, false)]
        {
            let follow = FollowSettings {
                follow_distance,
                keep_away_distance,
                ..Default::default()
            };
            assert_eq!(
                Spacing::new(&follow).keep_away.is_some(),
                works,
                "{follow:?}"
            );
            assert_eq!(warning(&follow).is_none(), works, "{follow:?}");
        }
    }

    #[test]
    fn after_the_delay_it_walks_straight_out() {
        assert_eq!(
            first_walk(creature_at(1, -2.0), |_| true, |_| true),
            Some((3.1, Vec3::new(-8.6, 0.0, 0.0)))
        );
        assert_eq!(first_walk(creature_at(1, 4.0), |_| true, |_| true), None);
    }

    #[test]
    fn even_a_slow_walk_goes_on_to_a_metre_inside_follow_distance() {
        for leader_x in [-100.0, 100.0] {
            assert_eq!(walk(leader_x, 0.5), ("...wwwwwwwwwwww.....".into(), 8.0));
        }
    }

    #[test]
    fn a_walk_that_gets_nowhere_is_given_up_for_another_delay() {
        for metres_a_second in [0.0, 0.05] {
            assert_eq!(walk(-100.0, metres_a_second).0, "...ww....ww...ww....");
        }
    }

    #[test]
    fn each_follower_has_its_own_wait_which_ends_if_it_gets_clear() {
        let spacing = Spacing::new(&FollowSettings::default());
        let (mut crowding, mut walks) = (Crowding::default(), BTreeMap::new());
        for now in (0..40).map(|quarter| 1000.0 + f64::from(quarter) / 4.0) {
            let [comes, goes] = if now < 1001.0 { [5.0, 2.0] } else { [2.0, 5.0] };
            for (number, metres) in [(1, 2.0), (2, comes), (3, goes)] {
                let follower = creature_at(number, metres);
                let way = crowding.way_out(&spacing, &follower, LEADER, || now, Some);
                if way.is_some() {
                    walks.entry(number).or_insert(now);
                }
            }
        }
        assert_eq!(Vec::from_iter(walks), [(1, 1003.25), (2, 1004.25)]);
    }

    #[test]
    fn even_with_no_delay_a_path_is_sought_only_twice_a_second() {
        let spacing = Spacing::new(&FollowSettings {
            keep_away_delay: 0.0,
            ..Default::default()
        });
        let (mut crowding, mut searches) = (Crowding::default(), 0);
        for now in (0..200).map(|tick| f64::from(tick) / 20.0) {
            let has_path = |_| {
                searches += 1;
                None
            };
            crowding.way_out(&spacing, &creature_at(1, 2.0), LEADER, || now, has_path);
        }
        assert!((15..=20).contains(&searches), "{searches}");
    }

    #[test]
    fn with_no_path_it_waits_another_delay() {
        let (began, _) = first_walk(creature_at(1, 2.0), |_| true, |now| now > 3.5).unwrap();
        assert!((6.1..6.3).contains(&began), "{began}");
    }

    #[test]
    fn a_fight_restarts_the_wait() {
        assert_eq!(
            first_walk(
                creature_at(1, 2.0),
                |now| !(2.0..4.0).contains(&now),
                |_| true
            )
            .unwrap()
            .0,
            7.1
        );
    }

    #[test]
    fn a_fighter_or_a_mount_never_walks_out() {
        for state in [State::HAS_TARGET, State::RIDDEN] {
            assert_eq!(
                first_walk(
                    Character {
                        state,
                        ..creature_at(1, 2.0)
                    },
                    |_| true,
                    |_| true
                ),
                None
            );
        }
    }

    #[test]
    fn followers_exactly_on_the_leader_go_different_ways() {
        let spots = [0, 1, 2, 3, 4, 5, 6, 7].map(|nth| {
            first_walk(creature_at(4_000_000_000 + nth, 0.0), |_| true, |_| true)
                .unwrap()
                .1
        });
        for (index, spot) in spots.iter().enumerate() {
            assert!((spot.length() - 8.6).abs() < 1e-4, "{spot:?}");
            let is_apart = |other: &Vec3| other.distance(*spot) > 4.0;
            assert!(spots[..index].iter().all(is_apart), "{spots:?}");
        }
    }
}
