//! The lines of the Debug Log.

use kennel::prelude::*;

use crate::Settings;
use crate::caution::Caution;
use crate::guard::Radii;
use crate::report::{doing, name};
use crate::spacing::Spacing;

/// Sensing is dear, and the log takes only so many lines.
const MOST_FOLLOWERS: usize = 24;
const MOST_ENEMIES: usize = 3;
const MOST_NEIGHBOURS: usize = 12;

pub fn log_followers(followers: &[Character], settings: &Settings, caution: &Caution) {
    let Some(first) = followers.first() else {
        return;
    };
    let wild = characters::within(first.position, f32::INFINITY, &[Role::Wild]).unwrap_or_default();
    for follower in followers.iter().take(MOST_FOLLOWERS) {
        if let Ok(Some(leader)) = characters::leader(follower.id) {
            log!(
                Info,
                "{} is {:.1} m from {}, sees {}, and {}.",
                name(follower),
                follower.distance(&leader),
                name(&leader),
                sight(follower, &leader, &wild, Radii::new(&settings.general)),
                doing(follower, &leader, &Spacing::new(&settings.follow), caution),
            );
        }
    }
    if followers.len() > MOST_FOLLOWERS {
        log!(Info, "And {} more.", followers.len() - MOST_FOLLOWERS);
    }
}

fn sight(follower: &Character, leader: &Character, wild: &[Character], radii: Radii) -> String {
    let mut nearest = wild.to_vec();
    nearest.sort_by(|a, b| a.distance(follower).total_cmp(&b.distance(follower)));
    let describe = |enemy: &Character| {
        let metres = enemy.distance(leader);
        let side = if radii.may_pick(metres, false) {
            "inside"
        } else {
            "outside"
        };
        format!("{} ({metres:.1} m, {side} Guard Radius)", name(enemy))
    };
    let seen: Vec<_> = nearest
        .iter()
        .take(MOST_NEIGHBOURS)
        .filter(|other| characters::is_enemy(follower.id, other.id) == Ok(true))
        .take(MOST_ENEMIES)
        .filter(|enemy| characters::can_sense(follower.id, enemy.id) == Ok(true))
        .map(describe)
        .collect();
    if seen.is_empty() {
        "no enemy".into()
    } else {
        seen.join(", ")
    }
}
