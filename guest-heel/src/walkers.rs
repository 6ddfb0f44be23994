//! Looks ahead of tames that are walking, and stops those that are about to step into harm.
//!
//! Vetting a stroll is not enough. A body turns in an arc and goes round obstacles, and in a pen it heads for the part
//! of the wall that is nearest to its goal.

use std::collections::{BTreeMap, VecDeque};

use kennel::prelude::*;
use kennel::safety::{self, Danger, Scout};

/// Seconds between two looks at one walker, at least.
const GLANCE: f64 = 0.2;
const PROBES_PER_FRAME: u32 = 12;
/// A body runs on for about this many seconds after it is stopped.
const BRAKING: f32 = 0.3;
const LEAST_REACH: f32 = 0.6;
const FARTHEST_REACH: f32 = 6.0;
/// Less than a stroll is vetted with, so that one that keeps to its line is not stopped.
const MARGIN: f32 = 0.3;
/// Slower than this, in metres a second, is standing.
const STANDING: f32 = 0.05;
/// Seconds for which one that stands is still watched. A lox takes most of them to turn round.
const PATIENCE: f64 = 3.0;
/// The game keeps to a path for a second, whatever the goal, so a new stroll any sooner would lead the same way.
const REST: f64 = 1.0;

pub enum Plight {
    /// No hazard is near it, or on the way to its goal.
    AtEase,
    Unsure,
    InHarm,
}

struct Walker {
    position: Vec3,
    seen_at: f64,
    moved_at: f64,
    stopped_at: Option<f64>,
    /// Of its last stroll, if that was vetted.
    goal: Option<Vec3>,
}

#[derive(Default)]
pub struct Walkers {
    all: BTreeMap<Id, Walker>,
    /// Longest unseen first.
    turns: VecDeque<Id>,
}

/// How far ahead it could be before it has been seen again and has come to a stand.
fn reach(speed: f32, seconds_between_looks: f32) -> f32 {
    (LEAST_REACH + speed * (seconds_between_looks + BRAKING)).min(FARTHEST_REACH)
}

/// The way in which a body first moves. It turns on the spot until its goal is no longer behind it.
fn first_heading(facing: Vec3, to_goal: Vec3) -> Vec3 {
    let Some(goal) = to_goal.flat().direction() else {
        return facing;
    };
    let behind = (facing.x * goal.x + facing.z * goal.z).min(0.0);
    (facing - goal * behind)
        .direction()
        .unwrap_or(goal.turned(90.0))
}

/// The goal's height is ignored: the game gives a stroll the height of the one before. Stakes around a pen are no reason
/// to stand still in it.
pub fn is_safe(scout: &mut Scout, tame: &Character, goal: Vec3, margin: f32) -> bool {
    let way = scout.walk(tame.position, goal, safety::body(tame.prefab), margin);
    matches!(way, Ok(_) | Err(Danger::Walled))
}

/// A tame that is stopped has already taken a step. Without this test, one false start after another would add up.
pub fn can_set_off(scout: &mut Scout, tame: &Character, goal: Vec3) -> bool {
    characters::details(tame.id).is_ok_and(|details| {
        let heading = first_heading(details.facing, goal - tame.position);
        is_safe(scout, tame, tame.position + heading * LEAST_REACH, MARGIN)
    })
}

/// Lava is found only at a point, with no margin, so a way along its edge could dip in between two strides.
fn may_walk_on(scout: &mut Scout, tame: &Character, line: Vec3) -> bool {
    let body = safety::body(tame.prefab);
    match scout.walk(tame.position, tame.position + line, body, MARGIN) {
        Ok(end) => [90.0, -90.0].into_iter().all(|degrees| {
            let side = end + line.turned(degrees) * (MARGIN / line.length());
            scout.stand(side, body, 0.0) != Err(Danger::Lava)
        }),
        Err(danger) => danger == Danger::Walled,
    }
}

impl Walkers {
    pub fn watch(&mut self, tame: &Character, goal: Option<Vec3>, now: f64) {
        let walker = self.all.entry(tame.id).or_insert_with(|| {
            self.turns.push_back(tame.id);
            Walker {
                position: tame.position,
                seen_at: now,
                moved_at: now,
                stopped_at: None,
                goal,
            }
        });
        (walker.moved_at, walker.goal) = (now, goal.or(walker.goal));
    }

    pub fn is_resting(&self, id: Id, now: f64) -> bool {
        self.stopped_at(id).is_some_and(|time| now - time < REST)
    }

    /// When it was last stopped, for as long as it is watched.
    pub fn stopped_at(&self, id: Id) -> Option<f64> {
        self.all.get(&id)?.stopped_at
    }

    /// `plight` is told of each walker and its goal.
    pub fn advance(
        &mut self,
        scout: &mut Scout,
        mut plight: impl FnMut(&Character, Option<Vec3>) -> Plight,
        now: f64,
    ) {
        while scout.probes < PROBES_PER_FRAME
            && let Some(id) = self
                .turns
                .pop_front_if(|id| now - self.all[id].seen_at >= GLANCE)
        {
            // Even one that is not probed costs a query.
            scout.probes += 1;
            if self.look(id, scout, &mut plight, now).is_some() {
                self.turns.push_back(id);
            } else {
                self.all.remove(&id);
            }
        }
    }

    /// None once it needs no more watching.
    fn look(
        &mut self,
        id: Id,
        scout: &mut Scout,
        plight: impl FnOnce(&Character, Option<Vec3>) -> Plight,
        now: f64,
    ) -> Option<()> {
        let tame = characters::get(id).ok().filter(crate::loaded::is_minded)?;
        let walker = self.all.get_mut(&id)?;
        let seconds = (now - walker.seen_at) as f32;
        let speed = (tame.position - walker.position).flat().length() / seconds;
        (walker.position, walker.seen_at) = (tame.position, now);
        if speed < STANDING {
            return (now - walker.moved_at < PATIENCE).then_some(());
        }
        walker.moved_at = now;
        match plight(&tame, walker.goal) {
            Plight::AtEase => return None,
            Plight::Unsure if !tame.is(State::HAS_TARGET) => {}
            Plight::Unsure | Plight::InHarm => return Some(()),
        }
        let line = characters::details(id).ok()?.facing * reach(speed, seconds);
        if !may_walk_on(scout, &tame, line) && control::wander_now(id).is_ok() {
            walker.stopped_at = Some(now);
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_sets_off_as_it_faces_or_square_to_a_goal_behind_it() {
        for (goal, heading) in [(0.0, 0.0), (80.0, 0.0), (135.0, 45.0), (-170.0, -80.0)] {
            let found = first_heading(Vec3::NORTH, Vec3::NORTH.turned(goal) * 9.0);
            assert!(found.distance(Vec3::NORTH.turned(heading)) < 1e-3, "{goal}");
        }
    }
}
