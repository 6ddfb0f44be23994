//! Looks at the ground ahead of followers, with as few probes as it can.

use kennel::prefabs::Capsule;
use kennel::prelude::*;
use kennel::safety::{self, DEADLY, Danger, Scout};

/// About half of a frame's fuel. A follower that would need more waits for its next tick.
const PROBES_PER_FRAME: u32 = 50;
/// Metres that a walker keeps between its body and harm.
const MARGIN: f32 = 0.3;
/// The tip of a look is probed anew once it has moved this far, and the whole line once it has jumped twice as far.
const STRIDE: f32 = 0.9;
/// The whole line is also probed anew once it has swung by some 11 degrees.
const SWING: f32 = 0.2;

/// Shares out a frame's probes.
#[derive(Default)]
pub struct Allowance {
    frame: f64,
    spent: u32,
}

impl Allowance {
    /// None if this frame can afford no more.
    pub fn spend<T>(&mut self, probe: impl FnOnce(&mut Scout) -> T) -> Option<T> {
        let now = host::uptime();
        if now != self.frame {
            *self = Self {
                frame: now,
                spent: 0,
            };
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
}

/// The line ahead of one follower that was last found safe.
#[derive(Default)]
pub struct Lookout {
    cleared: Option<(Vec3, Vec3)>,
    body: Option<Capsule>,
}

impl Lookout {
    pub fn body(&mut self, follower: &Character) -> Capsule {
        *self
            .body
            .get_or_insert_with(|| safety::body(follower.prefab))
    }

    /// What lies within `reach` metres along `heading`, with no wall before it. None if it cannot tell just now.
    pub fn look(
        &mut self,
        follower: &Character,
        (heading, reach): (Vec3, f32),
        may_swim: bool,
        allowance: &mut Allowance,
    ) -> Option<Result<(), Danger>> {
        let ahead = follower.position + heading * reach;
        let known = (self.cleared)
            .filter(|(was, _)| was.distance(heading) < SWING)
            .map(|(was, tip)| (was, tip, (ahead - tip).flat().length()));
        if known.is_some_and(|(.., gap)| gap < STRIDE) {
            return Some(Ok(()));
        }
        let body = self.body(follower);
        let found = allowance.spend(|scout| {
            scout.shunned.set(probes::Hazards::WATER, !may_swim);
            if let Some((was, tip, _)) = known.filter(|(.., gap)| *gap < 2.0 * STRIDE)
                && let (tip, Ok(())) = scout.stride(Vec3 { y: tip.y, ..ahead }, body, MARGIN)
            {
                return Ok((was, tip));
            }
            match scout.walk(follower.position, ahead, body, MARGIN) {
                Ok(tip) => Ok((heading, tip)),
                // Stakes outside a fence are no reason to stop.
                Err(Danger::Walled) => Ok((heading, ahead)),
                Err(danger) => Err(danger),
            }
        })?;
        self.cleared = found.ok();
        Some(found.map(|_| ()))
    }
}
