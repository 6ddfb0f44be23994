//! Keeps parked tames from strolling into harm, and gets them walking when they stand in it.

use std::collections::BTreeMap;

use kennel::orders::{Avoid, Scope};
use kennel::prelude::*;
use kennel::probes::Hazards;

use crate::{Settings, sighting};

/// Seconds from the start of one look at every parked tame to the next, at least.
const ROUND: f64 = 1.0;
const LOOKS_PER_FRAME: usize = 3;
/// A stroll beyond these allowances is refused unseen, and the game asks again on its next tick.
const PROBES_PER_FRAME: u8 = 40;
const STROLLS_PER_TAME_AND_ROUND: u8 = 8;
/// A tame that has come this many metres since the last look is on its way out. A new point might turn it round.
const UNDER_WAY: f32 = 0.3;
/// A destination higher than this above the tame may be on the roof over where it would really stand.
const HEADROOM: f32 = 1.5;
/// The way to a destination is probed this many metres apart, or more if it is long.
const STRIDE: f32 = 1.5;
const MOST_STRIDES: u8 = 7;

pub fn shunned(settings: &Settings) -> Hazards {
    let minding = &settings.minding;
    let mut hazards = Hazards::empty();
    hazards.set(Hazards::FIRE, minding.avoid_fire);
    hazards.set(Hazards::LAVA, minding.avoid_lava);
    hazards.set(Hazards::WATER, minding.avoid_water);
    hazards.set(Hazards::SMOKE, minding.avoid_smoke);
    hazards.set(Hazards::TRAP, minding.avoid_traps);
    if settings.general.enabled {
        hazards
    } else {
        Hazards::empty()
    }
}

fn game_flags(hazards: Hazards) -> Avoid {
    let mut flags = Avoid::empty();
    flags.set(Avoid::FIRE, hazards.contains(Hazards::FIRE));
    flags.set(Avoid::LAVA, hazards.contains(Hazards::LAVA));
    flags.set(Avoid::WATER, hazards.contains(Hazards::WATER));
    flags
}

fn needs_nudge(last_seen_in_harm: Option<Vec3>, position: Vec3) -> bool {
    last_seen_in_harm.is_none_or(|last| last.distance(position) < UNDER_WAY)
}

/// Points on the straight line between two others.
fn way(from: Vec3, to: Vec3) -> impl Iterator<Item = Vec3> {
    let strides = ((from.distance(to) / STRIDE).ceil() as u8).min(MOST_STRIDES);
    (1..strides).map(move |stride| from + (to - from) * (f32::from(stride) / f32::from(strides)))
}

pub struct Minding {
    shunned: Hazards,
    next_round: f64,
    unseen: Vec<Id>,
    in_harm: BTreeMap<Id, Vec3>,
    probes_this_frame: u8,
    strolls_this_round: BTreeMap<Id, u8>,
}

impl Minding {
    pub fn start(shunned: Hazards) -> Option<Self> {
        let flags = game_flags(shunned);
        let order = (!flags.is_empty()).then(|| (Scope::of(&[Role::Parked]), flags));
        if let Err(error) = orders::set_avoidances(order.as_slice()) {
            log!(
                Warning,
                "The game's own avoid flags could not be set: {error:?}"
            );
        }
        let roles: &[Role] = if shunned.is_empty() {
            &[]
        } else {
            &[Role::Parked]
        };
        host::narrow("wander", roles, &[]).expect("the manifest lists this hook");
        (!shunned.is_empty()).then(|| Self {
            shunned,
            next_round: 0.0,
            unseen: Vec::new(),
            in_harm: BTreeMap::new(),
            probes_this_frame: 0,
            strolls_this_round: BTreeMap::new(),
        })
    }

    pub fn count_in_harm(&self) -> usize {
        self.in_harm.len()
    }

    pub fn advance(&mut self, now: f64) {
        self.probes_this_frame = 0;
        if now >= self.next_round {
            self.next_round = now + ROUND;
            self.strolls_this_round.clear();
            if self.unseen.is_empty() {
                self.unseen = crate::loaded(Role::Parked)
                    .iter()
                    .filter(|tame| is_minded(tame))
                    .map(|tame| tame.id)
                    .collect();
                let still_here = self
                    .unseen
                    .iter()
                    .filter_map(|id| Some((*id, *self.in_harm.get(id)?)));
                self.in_harm = still_here.collect();
            }
        }
        for _ in 0..LOOKS_PER_FRAME {
            let Some(id) = self.unseen.pop() else { break };
            let last = self.in_harm.remove(&id);
            let Some(tame) = characters::get(id).ok().filter(is_minded) else {
                continue;
            };
            if self.is_harmful(&tame, tame.position) {
                self.in_harm.insert(id, tame.position);
                if needs_nudge(last, tame.position)
                    && let Err(error) = control::wander_now(id)
                {
                    log!(Debug, "A tame could not be sent out of harm: {error:?}");
                }
            }
        }
    }

    pub fn allows(&mut self, tame: &Character, point: Vec3) -> bool {
        let tries = self.strolls_this_round.entry(tame.id).or_default();
        if *tries >= STROLLS_PER_TAME_AND_ROUND || self.probes_this_frame >= PROBES_PER_FRAME {
            return false;
        }
        *tries += 1;
        let overhead = Vec3 {
            y: tame.position.y + HEADROOM,
            ..point
        };
        let floor = (point.y > overhead.y)
            .then(|| probes::floor_below(overhead, 2.0 * HEADROOM).ok()?)
            .flatten();
        let goal = Vec3 {
            y: floor.unwrap_or(point.y),
            ..point
        };
        // One that stands in harm has to walk through some to get out.
        !self.is_harmful(tame, goal)
            && (self.is_harmful(tame, tame.position)
                || !way(tame.position, goal).any(|step| self.is_harmful(tame, step)))
    }

    fn is_harmful(&mut self, tame: &Character, feet: Vec3) -> bool {
        self.probes_this_frame += 1;
        let body = sighting::body(tame.prefab);
        probes::hazards_at(feet, body.radius, body.height)
            .is_ok_and(|hazards| hazards.intersects(self.shunned))
    }
}

fn is_minded(tame: &Character) -> bool {
    tame.role == Role::Parked && tame.is(State::RUN_HERE) && !tame.is(State::RIDDEN | State::DEAD)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_setting_switches_its_own_hazard_and_flag() {
        type Switch = fn(&mut Settings) -> &mut bool;
        let switches: [(Switch, Hazards, Avoid); 6] = [
            (
                |all| &mut all.minding.avoid_fire,
                Hazards::FIRE,
                Avoid::FIRE,
            ),
            (
                |all| &mut all.minding.avoid_lava,
                Hazards::LAVA,
                Avoid::LAVA,
            ),
            (
                |all| &mut all.minding.avoid_water,
                Hazards::WATER,
                Avoid::WATER,
            ),
            (
                |all| &mut all.minding.avoid_smoke,
                Hazards::SMOKE,
                Avoid::empty(),
            ),
            (
                |all| &mut all.minding.avoid_traps,
                Hazards::TRAP,
                Avoid::empty(),
            ),
            (|all| &mut all.general.enabled, Hazards::all(), Avoid::all()),
        ];
        for (switch, hazards, flags) in switches {
            let mut settings = Settings::default();
            *switch(&mut settings) = false;
            assert_eq!(shunned(&settings), Hazards::all() - hazards);
            assert_eq!(game_flags(shunned(&settings)), Avoid::all() - flags);
        }
    }

    #[test]
    fn one_that_is_walking_out_is_not_turned_round() {
        let at = |x| Vec3::new(x, 0.0, 0.0);
        assert!(needs_nudge(None, at(0.0)));
        assert!(needs_nudge(Some(at(0.0)), at(0.1)));
        assert!(!needs_nudge(Some(at(0.0)), at(1.0)));
    }

    #[test]
    fn a_way_is_probed_a_stride_apart_and_a_long_one_only_so_often() {
        let from = Vec3::new(10.0, 40.0, 20.0);
        let north = |metres| from + Vec3::NORTH * metres;
        assert_eq!(
            Vec::from_iter(way(from, north(4.0 * STRIDE))),
            [1.0, 2.0, 3.0].map(|strides| north(strides * STRIDE))
        );
        assert!(way(from, north(1000.0)).count() < MOST_STRIDES.into());
    }
}
