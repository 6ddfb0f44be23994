//! Keeps followers out of harm while leash steers them or sends them into a fight.
//!
//! The game's paths lead through lava, flames and stakes. So a follower is stopped when one of those is ahead of it,
//! and is then led round, one short leg at a time. Times are counted in the follower's own ticks.

use std::collections::BTreeMap;

use kennel::prefabs::Capsule;
use kennel::prelude::*;
use kennel::safety::{self, DEEP_WATER, Danger, Scout};

use crate::lookout::{Lookout, Survey};

const SECOND: u32 = 20;
/// A follower looks this many metres ahead, and as far again as it goes in `BRAKING` seconds.
const LEAST_REACH: f32 = 1.8;
const BRAKING: f32 = 0.4;
/// On a leg it looks less far, since it has first to turn away from what stopped it.
const LEG_REACH: f32 = 0.4;
const FIGHT_REACH: f32 = 6.0;
/// It goes no nearer than this to its enemy.
const BITE: f32 = 1.5;
/// Anything faster, in metres a second, is a teleport or a gap between two ticks.
const TOP_SPEED: f32 = 15.0;

/// One that has stopped in smoke walks on until it is clear of that, or this many metres from its player.
const AT_HEEL: f32 = 2.0;

const LEG: f32 = 3.5;
const LEG_MARGIN: f32 = 0.7;
const LEG_TICKS: u32 = 4 * SECOND;
const STEP_DOWN: f32 = 1.5;
/// Degrees from the straight line. The last three lead back, and are for one that has no room to turn.
const TURNS: [f32; 10] = [
    0.0, 35.0, 65.0, 90.0, -35.0, -65.0, -90.0, 135.0, -135.0, 180.0,
];
const ONWARD_TURNS: usize = 7;
/// After this many legs that brought it no nearer, it waits until its goal has moved `NEW_GOAL` metres.
const FRUITLESS_LEGS: u8 = 3;
const NEW_GOAL: f32 = 3.0;
/// Held up by water for this long, it is left to the game, which has it swim. By then heel would have lifted it.
const BANK_TICKS: u32 = 15 * SECOND;

#[derive(Default)]
pub struct Caution {
    walkers: BTreeMap<Id, Walker>,
    pub survey: Survey,
}

#[derive(Default)]
struct Walker {
    /// Whether it has been asked about since the last tidying.
    is_known: bool,
    ticks: u32,
    position: Option<Vec3>,
    lookout: Lookout,
    next_check: u32,
    /// As of that check.
    is_in_smoke: bool,
    detour: Option<Detour>,
    /// Until this tick the game may have it swim.
    swims_until: u32,
}

struct Detour {
    cause: Danger,
    began: u32,
    /// The end of the present leg. With none, it stands.
    leg: Option<Vec3>,
    until: u32,
    /// 1 to go round by the right, and -1 by the left.
    side: f32,
    goal: Vec3,
    nearest: f32,
    fruitless: u8,
}

impl Caution {
    /// Forgets the followers that have not been asked about since the last time.
    pub fn tidy(&mut self) {
        self.survey.tidy(host::uptime());
        self.walkers
            .retain(|_, walker| std::mem::take(&mut walker.is_known));
    }

    /// What a follower is waiting at or going round, if anything.
    pub fn obstacle(&self, follower: Id) -> Option<Danger> {
        let detour = self.walkers.get(&follower)?.detour.as_ref()?;
        (detour.leg.is_none() || detour.fruitless < FRUITLESS_LEGS).then_some(detour.cause)
    }

    /// Whether the next few metres towards an enemy are safe. None if it cannot tell just now.
    pub fn may_charge(&mut self, follower: &Character, enemy: &Character) -> Option<bool> {
        let line = (enemy.position - follower.position).flat();
        let reach = (line.length() - BITE).min(FIGHT_REACH);
        let Some(heading) = line.direction().filter(|_| reach > BITE) else {
            return Some(true);
        };
        let walker = self.walkers.entry(follower.id).or_default();
        (walker.is_known, walker.position, walker.detour) = (true, None, None);
        let swims = follower.position.y < DEEP_WATER;
        let ahead = (walker.lookout).look(follower, heading * reach, swims, &mut self.survey);
        ahead.map(|ahead| ahead.is_ok())
    }

    /// The wish, or as much of it as is safe.
    pub fn steer(&mut self, follower: &Character, leader: Vec3, wish: Steering) -> Steering {
        let walker = self.walkers.entry(follower.id).or_default();
        (walker.is_known, walker.ticks) = (true, walker.ticks + 1);
        let last = walker.position.replace(follower.position);
        let step = (follower.position - last.unwrap_or(follower.position)).flat();
        let velocity = Some(step * SECOND as f32).filter(|it| it.length() < TOP_SPEED);
        let velocity = velocity.unwrap_or_else(|| {
            walker.detour = None;
            step * 0.0
        });
        let steering = walker.steer(follower, leader, wish, velocity, &mut self.survey);
        steering.unwrap_or(Steering::Stop)
    }
}

impl Walker {
    /// None to stand still.
    fn steer(
        &mut self,
        follower: &Character,
        leader: Vec3,
        wish: Steering,
        velocity: Vec3,
        survey: &mut Survey,
    ) -> Option<Steering> {
        let here = follower.position;
        let goal = match wish {
            Steering::WalkTo(goal) | Steering::RunTo(goal) => Some(goal),
            Steering::Stop | Steering::Abstain => None,
        };
        // One that swims already is best off ashore.
        if here.y < DEEP_WATER {
            self.detour = None;
            return goal.map_or(
                (leader.y > DEEP_WATER).then_some(Steering::WalkTo(leader)),
                |_| Some(wish),
            );
        }
        let wish = match goal.is_none() && !self.stands_in_harm(follower, leader, survey)? {
            false => wish,
            true if self.is_in_smoke && here.distance(leader) > AT_HEEL => Steering::WalkTo(leader),
            true => return None,
        };
        let goal = goal.unwrap_or(leader);
        if self.detour.is_some() {
            self.go_round(follower, goal, matches!(wish, Steering::RunTo(_)), survey)?;
        }
        let leg = self.detour.as_ref().and_then(|detour| detour.leg);
        if leg.is_none() && matches!(wish, Steering::Stop) {
            return None;
        }

        let line = (leg.unwrap_or(goal) - here).flat();
        let least = leg.map_or(LEAST_REACH, |_| LEG_REACH);
        let reach = least + velocity.length() * BRAKING;
        let is_moving = velocity.length() > 0.1;
        let heading = if is_moving { velocity } else { line }.direction()?;
        let may_swim = self.ticks < self.swims_until;
        match (self.lookout).look(follower, heading * reach, may_swim, survey)? {
            Ok(()) if may_swim && leg.is_none() => Some(Steering::Abstain),
            Ok(()) => Some(leg.map_or(wish, Steering::WalkTo)),
            Err(danger) => {
                let body = self.lookout.body(follower);
                let is_in_harm = survey.spend(|scout| scout.stand(here, body, 0.0).is_err())?;
                if is_in_harm && leg.is_some() {
                    return leg.map(Steering::RunTo);
                }
                // The game keeps to a path for a second, whatever the goal.
                self.halt(danger, here, goal, if is_in_harm { 0 } else { SECOND });
                None
            }
        }
    }

    /// For one that has come as close as it should. It is looked at once a second.
    fn stands_in_harm(
        &mut self,
        follower: &Character,
        leader: Vec3,
        survey: &mut Survey,
    ) -> Option<bool> {
        let is_leaving = self.detour.as_ref().is_some_and(|it| it.leg.is_some());
        if self.ticks < self.next_check {
            return Some(is_leaving);
        }
        let body = self.lookout.body(follower);
        let found = match survey.is_far_from_harm(follower.position, follower.position, body) {
            true => Ok(()),
            false => survey.spend(|scout| scout.rest(follower.position, body))?,
        };
        (self.next_check, self.is_in_smoke) = (self.ticks + SECOND, found == Err(Danger::Smoke));
        match found {
            Ok(()) | Err(Danger::Smoke) => self.detour = None,
            Err(_) if is_leaving => {}
            Err(danger) => self.halt(danger, follower.position, leader, 0),
        }
        Some(found.is_err() && !self.is_in_smoke)
    }

    fn halt(&mut self, cause: Danger, here: Vec3, goal: Vec3, ticks: u32) {
        let detour = self.detour.get_or_insert(Detour {
            cause,
            began: self.ticks,
            leg: None,
            until: 0,
            side: 1.0,
            goal,
            nearest: here.distance(goal),
            fruitless: 0,
        });
        (detour.cause, detour.leg, detour.until) = (cause, None, self.ticks + ticks);
    }

    /// Goes on with the present leg, picks the next, or ends the detour. None to stand still.
    fn go_round(
        &mut self,
        follower: &Character,
        goal: Vec3,
        is_far: bool,
        survey: &mut Survey,
    ) -> Option<()> {
        let (here, body, now) = (follower.position, self.lookout.body(follower), self.ticks);
        let detour = self.detour.as_mut()?;
        let has_arrived = (detour.leg).is_some_and(|leg| (leg - here).flat().length() < 1.0);
        if now < detour.until && !has_arrived {
            return detour.leg.map(|_| ());
        }
        let has_room = survey.spend(|scout| scout.stand_clear(here, body, LEG_MARGIN).is_ok())?;
        let has_moved = detour.goal.distance(goal) > NEW_GOAL;
        if has_moved || here.distance(goal) < detour.nearest - 0.5 {
            (detour.goal, detour.nearest, detour.fruitless) = (goal, here.distance(goal), 0);
        }
        let is_cut_off = detour.cause == Danger::Water && now - detour.began > BANK_TICKS;
        if is_cut_off && is_far && is_ashore(goal) {
            (self.detour, self.swims_until) = (None, now + BANK_TICKS);
            return Some(());
        }
        let turns = match (has_room, detour.fruitless < FRUITLESS_LEGS) {
            (false, _) => &TURNS[..],
            (true, true) => &TURNS[..ONWARD_TURNS],
            (true, false) => &TURNS[..1],
        };
        let side = detour.side;
        let leg = survey.spend(|scout| {
            let mut turns = turns.iter().map(|turn| turn * side);
            turns.find_map(|turn| Some((turn, leg_end(scout, here, goal, turn, body)?)))
        })?;
        // The game's own path is tried again once the way looks clear, or may have changed.
        let is_over = leg.map_or(has_moved, |(turn, _)| turn == 0.0 && has_arrived);
        if is_over && has_room {
            self.detour = None;
            return Some(());
        }
        detour.leg = leg.map(|(_, end)| end);
        detour.until = now + leg.map_or(2 * SECOND, |_| LEG_TICKS);
        let (turn, _) = leg?;
        detour.fruitless = detour.fruitless.saturating_add(1);
        detour.side = if turn == 0.0 { side } else { turn.signum() };
        Some(())
    }
}

fn leg_end(scout: &mut Scout, here: Vec3, goal: Vec3, turn: f32, body: Capsule) -> Option<Vec3> {
    let heading = (goal - here).flat().direction().unwrap_or(Vec3::NORTH);
    scout.step = Some(STEP_DOWN);
    let end = scout.walk(here, here + heading.turned(turn) * LEG, body, LEG_MARGIN);
    end.ok().filter(|end| {
        safety::is_open(here, *end) && scout.stand_clear(*end, body, LEG_MARGIN).is_ok()
    })
}

/// Neither swimming nor on a ship.
fn is_ashore(feet: Vec3) -> bool {
    feet.y > DEEP_WATER && matches!(probes::floor_below(feet.raised(0.5), 2.0), Ok(Some(_)))
}
