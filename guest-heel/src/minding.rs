//! Keeps parked tames from strolling into harm, and gets them walking when they stand in it.

use std::collections::BTreeMap;

use kennel::orders::{Avoid, Scope};
use kennel::prelude::*;
use kennel::probes::Hazards;
use kennel::safety::{self, DEADLY, SafeGround, Scout};

use crate::Settings;
use crate::loaded::{Pages, is_minded};
use crate::walkers::{self, Plight, Walkers};

/// Seconds from the start of one look at every parked tame to the next, at least.
const ROUND: f64 = 1.0;
const LOOKS_PER_FRAME: usize = 3;
/// The characters that a frame looks through. Few, since each round has many frames.
const PAGE: u32 = 40;
/// A tame with no hazard within this many metres of its middle, or of its stroll, is left until the next round.
const AT_EASE: f32 = 6.0;
const STROLL_AT_EASE: f32 = 4.0;
/// A stroll beyond these allowances is refused unseen, and the game asks again on its next tick.
const PROBES_PER_FRAME: u32 = 40;
const STROLLS_PER_TAME_AND_ROUND: u8 = 8;
/// Metres that a stroll keeps between the body and harm.
const MARGIN: f32 = 0.75;
/// One that has been stopped this close to harm has no room for another false start.
const BRINK: f32 = 0.2;
/// A tame that has come this many metres since the last look is on its way.
const UNDER_WAY: f32 = 0.3;
/// Seconds that a tame in harm gets to find a way out, which is a round, and then to turn and set off.
const TO_CHOOSE: f64 = 0.9;
const TO_SET_OFF: f64 = 3.0;
/// Where one that cannot walk out is put down: at one of these distances, in one of these directions.
const ASIDE: [f32; 4] = [2.0, 3.2, 4.5, 8.0];
const BEARINGS: [f32; 4] = [0.0, 90.0, 180.0, 270.0];
/// Degrees a second by which those directions turn, so that a search that failed is not simply repeated.
const SWEEP: f64 = 34.0;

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

/// Never the flag for fire, which would bar all the ground that a fire warms: 13 m around a hearth.
fn game_flags(hazards: Hazards) -> Avoid {
    let mut flags = Avoid::empty();
    flags.set(Avoid::LAVA, hazards.contains(Hazards::LAVA));
    flags.set(Avoid::WATER, hazards.contains(Hazards::WATER));
    flags
}

pub struct Minding {
    scout: Scout,
    ground: SafeGround,
    walkers: Walkers,
    next_round: f64,
    pages: Pages,
    /// The rest of the page, and those from it that are not at ease.
    unsorted: Vec<Character>,
    unseen: Vec<Id>,
    /// Each with whether that was in this round.
    last_seen: BTreeMap<Id, (Vec3, bool)>,
    /// Each with the time by which it should be on its way out.
    in_harm: BTreeMap<Id, f64>,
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
            scout: Scout::new(shunned),
            ground: SafeGround::default(),
            walkers: Walkers::default(),
            next_round: 0.0,
            pages: Pages::default(),
            unsorted: Vec::new(),
            unseen: Vec::new(),
            in_harm: BTreeMap::new(),
            last_seen: BTreeMap::new(),
            strolls_this_round: BTreeMap::new(),
        })
    }

    pub fn count_in_harm(&self) -> usize {
        self.in_harm.len()
    }

    /// Those in `excluded` are never lifted.
    pub fn advance(&mut self, excluded: &[Prefab], now: f64) {
        self.scout.probes = 0;
        let is_due = now >= self.next_round;
        if is_due {
            self.next_round = now + ROUND;
            self.strolls_this_round.clear();
        }
        let has_page = !(self.unsorted.is_empty() && self.unseen.is_empty());
        if !has_page && (is_due || self.pages.is_midway()) {
            self.turn_page();
        }
        while !self.ground.is_spent(now)
            && let Some(tame) = self.unsorted.pop()
        {
            if !self.is_at_ease(&tame, tame.position, AT_EASE, now) {
                self.unseen.insert(0, tame.id);
            }
        }
        for _ in 0..LOOKS_PER_FRAME {
            let Some(id) = self.unseen.pop() else { break };
            let Some(tame) = characters::get(id).ok().filter(is_minded) else {
                continue;
            };
            if self.is_trapped(&tame, now) {
                if excluded.contains(&tame.prefab) || self.set_aside(&tame, now).is_none() {
                    send_out(id);
                }
                // A frame affords no more after a search for a spot.
                return;
            }
        }
        let shunned = self.scout.shunned;
        let plight = |tame: &Character, goal: Option<Vec3>| {
            let mut covers =
                |to, margin| (self.ground).covers(tame.position, to, margin, shunned, now);
            if self.in_harm.contains_key(&tame.id) {
                Plight::InHarm
            } else if covers(tame.position, AT_EASE)
                && goal.is_none_or(|it| covers(it, STROLL_AT_EASE))
            {
                Plight::AtEase
            } else {
                Plight::Unsure
            }
        };
        self.walkers.advance(&mut self.scout, plight, now);
    }

    pub fn allows(&mut self, tame: &Character, point: Vec3, now: f64) -> bool {
        if self.is_at_ease(tame, point, STROLL_AT_EASE, now) {
            return true;
        }
        let tries = self.strolls_this_round.entry(tame.id).or_default();
        let deadline = self.in_harm.get_mut(&tame.id);
        if *tries >= STROLLS_PER_TAME_AND_ROUND
            || self.scout.probes >= PROBES_PER_FRAME
            || (deadline.is_none() && self.walkers.is_resting(tame.id, now))
        {
            return false;
        }
        *tries += 1;
        let can_set_off = deadline.is_some() || walkers::can_set_off(&mut self.scout, tame, point);
        if !can_set_off || !walkers::is_safe(&mut self.scout, tame, point, MARGIN) {
            return false;
        }
        if let Some(deadline) = deadline {
            *deadline = now + TO_SET_OFF;
        }
        self.walkers.watch(tame, Some(point), now);
        true
    }

    fn turn_page(&mut self) {
        if !self.pages.is_midway() {
            (self.last_seen).retain(|_, (_, is_recent)| std::mem::take(is_recent));
            self.in_harm.retain(|id, _| self.last_seen.contains_key(id));
        }
        self.unsorted = self.pages.next(Role::Parked, PAGE);
        self.unsorted.retain(is_minded);
    }

    fn is_at_ease(&mut self, tame: &Character, goal: Vec3, margin: f32, now: f64) -> bool {
        (self.ground).covers(tame.position, goal, margin, self.scout.shunned, now)
            && !self.in_harm.contains_key(&tame.id)
    }

    /// Looks at one tame, and sends it walking if it has got into harm. True if it cannot walk clear.
    fn is_trapped(&mut self, tame: &Character, now: f64) -> bool {
        let last = self.last_seen.insert(tame.id, (tame.position, true));
        let is_under_way = last.is_some_and(|(last, _)| last.distance(tame.position) >= UNDER_WAY);
        // One that was at ease in the last round may be on its way here.
        if is_under_way || last.is_none() {
            self.walkers.watch(tame, None, now);
        }
        let body = safety::body(tame.prefab);
        if self.scout.stand(tame.position, body, 0.0).is_ok() {
            self.in_harm.remove(&tame.id);
            return !is_under_way
                && self.walkers.stopped_at(tame.id).is_some()
                && self.scout.stand(tame.position, body, BRINK).is_err();
        }
        let deadline = self.in_harm.entry(tame.id).or_insert_with(|| {
            send_out(tame.id);
            now + TO_CHOOSE
        });
        let is_trapped = now >= *deadline && !is_under_way && !tame.is(State::HAS_TARGET);
        if is_trapped {
            *deadline = now + TO_SET_OFF;
        }
        is_trapped
    }

    /// Boars and hens take no stroll that ends where a fire scares them, and a hearth scares farther than they stroll.
    fn set_aside(&mut self, tame: &Character, now: f64) -> Option<()> {
        let (body, here) = (safety::body(tame.prefab), tame.position);
        let first = Vec3::NORTH.turned((now * SWEEP % 90.0) as f32);
        let spots = ASIDE
            .into_iter()
            .flat_map(|metres| BEARINGS.map(|degrees| here + first.turned(degrees) * metres));
        // A landing gives up early on what it shuns, and a call cannot afford all of them in full.
        let shunned = DEADLY | self.scout.shunned;
        let feet = spots
            .filter_map(|spot| Scout::new(shunned).landing(spot, body, here).ok())
            .find(|feet| self.scout.stand(*feet, body, MARGIN).is_ok())?;
        movement::teleport(tame.id, feet).ok()
    }
}

fn send_out(id: Id) {
    if let Err(error) = control::wander_now(id) {
        log!(Debug, "A tame could not be sent out of harm: {error:?}");
    }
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
                Avoid::empty(),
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
            (
                |all| &mut all.general.enabled,
                Hazards::all(),
                Avoid::LAVA | Avoid::WATER,
            ),
        ];
        for (switch, hazards, flags) in switches {
            let mut settings = Settings::default();
            *switch(&mut settings) = false;
            assert_eq!(shunned(&settings), Hazards::all() - hazards);
            assert_eq!(
                game_flags(shunned(&settings)),
                (Avoid::LAVA | Avoid::WATER) - flags
            );
        }
    }
}
