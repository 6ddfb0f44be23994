//! The enemy that each follower keeps to because its player hit it.

use std::collections::BTreeMap;

use kennel::prelude::*;
use serde::{Deserialize, Serialize};

/// By follower.
#[derive(Default, Serialize, Deserialize)]
pub struct Assists(BTreeMap<Id, Assist>);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Assist {
    enemy: Id,
    /// In uptime.
    until: f64,
}

impl Assists {
    pub fn call(&mut self, pack: impl Iterator<Item = Id>, enemy: Id, now: f64, seconds: f32) {
        self.0.extend(pack.map(|follower| {
            (
                follower,
                Assist {
                    enemy,
                    until: now + f64::from(seconds),
                },
            )
        }));
    }

    /// Followers that died or were told to stay are never asked about again.
    pub fn are_over(&mut self, now: f64) -> bool {
        self.0.retain(|_, assist| now < assist.until);
        self.0.is_empty()
    }

    /// An assist that has once ended is over, even if the enemy comes back.
    pub fn target<T>(
        &mut self,
        follower: Id,
        now: impl FnOnce() -> f64,
        if_still_fair: impl FnOnce(Id) -> Option<T>,
    ) -> Option<T> {
        let Assist { enemy, until } = *self.0.get(&follower)?;
        let found = (now() < until).then(|| if_still_fair(enemy)).flatten();
        if found.is_none() {
            self.end(follower, enemy);
        }
        found
    }

    pub fn end(&mut self, follower: Id, enemy: Id) {
        if self.0.get(&follower).is_some_and(|it| it.enemy == enemy) {
            self.0.remove(&follower);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WOLF: Id = Id { user: 1, number: 1 };
    const TROLL: Id = Id { user: 1, number: 2 };

    #[test]
    fn the_hold_lasts_from_the_last_hit() {
        let mut assists = Assists::default();
        assists.call([WOLF].into_iter(), TROLL, 0.0, 10.0);
        assists.call([WOLF].into_iter(), TROLL, 5.0, 10.0);
        assert_eq!(
            [14.9, 15.0].map(|now| assists.target(WOLF, || now, Some)),
            [Some(TROLL), None]
        );
    }

    #[test]
    fn a_hold_that_was_ended_does_not_come_back() {
        let mut assists = Assists::default();
        assists.call([WOLF].into_iter(), TROLL, 0.0, 10.0);
        assert_eq!(
            [true, false, true].map(|fair| assists.target(
                WOLF,
                || 1.0,
                |enemy| fair.then_some(enemy)
            )),
            [Some(TROLL), None, None]
        );
    }

    #[test]
    fn holds_run_out_even_for_followers_that_are_never_asked_about() {
        let mut assists = Assists::default();
        assists.call([WOLF].into_iter(), TROLL, 0.0, 10.0);
        assert_eq!([9.9, 10.0].map(|now| assists.are_over(now)), [false, true]);
    }
}
