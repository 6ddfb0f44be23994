//! Keeps followers and peaceful creatures from starting a fight with each other that the followers would lose.

use std::collections::BTreeMap;

use kennel::Damage;
use kennel::combat::{self, Gear};
use kennel::prelude::*;

use crate::memory::Memory;
use crate::round::Rules;

/// Metres within which followers fight as one pack, and creatures of a kind as one herd.
const COMPANY: f32 = 25.0;
/// A follower starts nothing with a peaceful creature that is farther away, so that need not be weighed.
const SIGHT: f32 = 40.0;
/// What one search affords, on each side and for all kinds.
const MOST_WEIGHED: usize = 8;
const MOST_CANDIDATES: usize = 32;

/// One side of a fight.
#[derive(Clone, Copy, Default)]
struct Side {
    health: f32,
    least_health: f32,
    /// What they deal if each strikes once.
    volley: f32,
}

impl Side {
    fn of<'a>(members: impl Iterator<Item = &'a Character>) -> Self {
        let bare = Gear {
            max_health: 1.0,
            armour: 0.0,
            susceptibility: Damage::from([1.0; Damage::TYPES]),
            damage_rate: 1.0,
            weapon: Damage::from([0.0; Damage::TYPES]),
        };
        let one = |member: &Character| {
            let health = characters::details(member.id).ok()?.health;
            Some(Self {
                health,
                least_health: health,
                volley: combat::strongest_hit_by(member.id, bare)
                    .ok()?
                    .unwrap_or(0.0),
            })
        };
        let sum = |a: Self, b: Self| Self {
            health: a.health + b.health,
            least_health: a.least_health.min(b.least_health),
            volley: a.volley + b.volley,
        };
        (members.take(MOST_WEIGHED).filter_map(one).reduce(sum)).unwrap_or_default()
    }

    /// A fight that costs a follower is lost. Both sides strike in turn, and the herd all at the weakest.
    fn beats(self, herd: Self) -> bool {
        (herd.health / self.volley).ceil() * herd.volley < self.least_health
    }
}

/// The peaceful creatures that a follower must not pick.
pub fn too_strong(search: &Search, rules: Rules) -> Vec<Id> {
    let follower = &search.seeker;
    let mut listed = Vec::from_iter(
        search
            .candidates
            .iter()
            .filter(|it| rules.natures.of(it).is_some()),
    );
    // A distance is never negative, so its bits sort as it does.
    listed.sort_by_cached_key(|it| it.distance(follower).to_bits());
    let near = listed.iter().take(MOST_CANDIDATES);
    let near = near.take_while(|it| it.distance(follower) <= SIGHT).count();
    let mut refused = Vec::from_iter(listed.drain(near..).map(|it| it.id));
    listed.retain(|it| search.target != Some(it.id) && is_peaceful(it, rules));

    let (mut pack, mut verdicts) = (None, BTreeMap::new());
    for creature in &listed {
        let is_beaten = *verdicts.entry(creature.prefab).or_insert_with(|| {
            let pack = *pack.get_or_insert_with(|| {
                let near = characters::within(follower.position, COMPANY, &[Role::Following]);
                Side::of(near.unwrap_or_default().iter())
            });
            let kin = listed
                .iter()
                .copied()
                .filter(|it| it.prefab == creature.prefab);
            pack.beats(Side::of(kin.filter(|it| it.distance(creature) <= COMPANY)))
        });
        refused.extend((!is_beaten).then_some(creature.id));
    }
    refused
}

/// The followers that a peaceful creature leaves alone, which is all but the one that it is fighting.
pub fn followers(search: &Search) -> impl Iterator<Item = Id> {
    let followers = search
        .candidates
        .iter()
        .filter(|it| it.role == Role::Following);
    followers
        .map(|it| it.id)
        .filter(|id| search.target != Some(*id))
}

/// By what any game can tell of it.
fn is_peaceful(creature: &Character, rules: Rules) -> bool {
    let memory = Memory::read(&zdo::data(creature.id).unwrap_or_default());
    let grudge = rules.settings.passive_creatures.provoked_duration;
    let has_started = creature.is(State::HAS_TARGET)
        && matches!(characters::target(creature.id), Ok(Some(it)) if it.role == Role::Following);
    !has_started && !memory.was_hit_within(grudge, game::world_time().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn side(count: u8, health: f32, hit: f32) -> Side {
        Side {
            health: health * f32::from(count),
            least_health: health,
            volley: hit * f32::from(count),
        }
    }

    #[test]
    fn a_pack_takes_on_only_what_it_beats_without_a_loss() {
        for (case, pack, herd, beats) in [
            (
                "a wolf and boars",
                side(1, 80.0, 70.0),
                side(3, 10.0, 10.0),
                true,
            ),
            (
                "a wounded wolf",
                side(1, 9.0, 70.0),
                side(1, 10.0, 10.0),
                false,
            ),
            (
                "three starred wolves and a lox",
                side(3, 240.0, 140.0),
                side(1, 1000.0, 130.0),
                false,
            ),
            (
                "eight of them",
                side(8, 240.0, 140.0),
                side(1, 1000.0, 130.0),
                true,
            ),
            ("no teeth", side(1, 80.0, 0.0), side(1, 10.0, 10.0), false),
        ] {
            assert_eq!(pack.beats(herd), beats, "{case}");
        }
    }
}
