//! Looks at the ground ahead of followers, with as few probes as it can.

use std::collections::BTreeMap;

use kennel::prefabs::Capsule;
use kennel::prelude::*;
use kennel::probes::Hazards;
use kennel::safety::{self, DEADLY, Danger, SafeGround, Scout};

/// About half of a frame's fuel. In a big pack a follower may go unseen for a few ticks, and then waits its turn.
const PROBES_PER_FRAME: u32 = 50;
const UNSEEN_TICKS: u8 = 4;
/// Metres that a walker keeps between its body and harm.
const MARGIN: f32 = 0.3;
/// A follower looks again once the end of its look has moved this many metres.
const STRIDE: f32 = 0.9;
/// A pack treads the same ground. So a probe that finds it safe stands for a square of this many metres, for these
/// many seconds, for bodies of that kind on that level.
const SQUARE: f32 = 0.8;
const MEMORY: f64 = 4.0;
const SAME_LEVEL: f32 = 1.5;

/// What all followers share: a frame's probes, and the ground that has been found safe.
#[derive(Default)]
pub struct Survey {
    frame: f64,
    spent: u32,
    ground: SafeGround,
    floors: BTreeMap<(i32, i32, Prefab), f32>,
    forget_at: f64,
}

impl Survey {
    /// None if this frame can afford no more.
    pub fn spend<T>(&mut self, probe: impl FnOnce(&mut Scout) -> T) -> Option<T> {
        let now = host::uptime();
        if now != self.frame {
            (self.frame, self.spent) = (now, 0);
        }
        // The game's paths lead over no drop, so only those who leave them set a step.
        let mut scout = Scout {
            wades: true,
            ..Scout::new(DEADLY)
        };
        let answer = (self.spent < PROBES_PER_FRAME).then(|| probe(&mut scout));
        self.spent += scout.probes;
        answer
    }

    pub fn tidy(&mut self, now: f64) {
        if now >= self.forget_at {
            self.forget_at = now + MEMORY;
            self.floors.clear();
        }
    }

    /// Whether no hazard of any kind is near a line.
    pub fn is_far_from_harm(&mut self, from: Vec3, to: Vec3, body: Capsule) -> bool {
        let margin = body.radius + MARGIN;
        (self.ground).covers(from, to, margin, Hazards::all(), host::uptime())
    }

    /// Whether all of a line is plainly safe.
    fn is_clear(&mut self, follower: &Character, body: Capsule, line: Vec3) -> Option<bool> {
        if self.is_far_from_harm(follower.position, follower.position + line, body) {
            return Some(true);
        }
        let (strides, mut height) = (line.length().ceil(), follower.position.y);
        for stride in 1..=strides as u8 {
            let point = follower.position + line * (f32::from(stride) / strides);
            let [x, z] = [point.x, point.z].map(|metres| (metres / SQUARE).floor() as i32);
            let square = (x, z, follower.prefab);
            match self.floors.get(&square) {
                Some(floor) if (floor - height).abs() < SAME_LEVEL => height = *floor,
                _ => match self
                    .spend(|scout| scout.stride(Vec3 { y: height, ..point }, body, MARGIN))?
                {
                    (feet, Ok(())) => {
                        height = feet.y;
                        self.floors.insert(square, height);
                    }
                    (_, Err(_)) => return Some(false),
                },
            }
        }
        Some(true)
    }
}

#[derive(Default)]
pub struct Lookout {
    /// The end of its last look, if that found nothing.
    cleared: Option<Vec3>,
    body: Option<Capsule>,
    unseen: u8,
}

impl Lookout {
    pub fn body(&mut self, follower: &Character) -> Capsule {
        *self
            .body
            .get_or_insert_with(|| safety::body(follower.prefab))
    }

    /// What lies on a level line from the follower, with no wall before it. None if it cannot tell just now.
    pub fn look(
        &mut self,
        follower: &Character,
        line: Vec3,
        may_swim: bool,
        survey: &mut Survey,
    ) -> Option<Result<(), Danger>> {
        let (here, ahead) = (follower.position, follower.position + line);
        if self
            .cleared
            .is_some_and(|last| last.distance(ahead) < STRIDE)
        {
            return Some(Ok(()));
        }
        let body = self.body(follower);
        let closely = |scout: &mut Scout| {
            scout.shunned.set(Hazards::WATER, !may_swim);
            match scout.walk(here, ahead, body, MARGIN) {
                // Stakes outside a fence are no reason to stop.
                Ok(_) | Err(Danger::Walled) => Ok(()),
                Err(danger) => Err(danger),
            }
        };
        let found = match survey.is_clear(follower, body, line) {
            Some(true) => Ok(()),
            Some(false) => survey.spend(closely)?,
            None => {
                self.unseen = self.unseen.saturating_add(1);
                return (self.unseen <= UNSEEN_TICKS).then_some(Ok(()));
            }
        };
        // One that has just met harm gets no benefit of the doubt.
        self.unseen = found.map_or(UNSEEN_TICKS, |()| 0);
        self.cleared = found.is_ok().then_some(ahead);
        Some(found)
    }
}
