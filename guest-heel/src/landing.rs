//! Finds the spot on which a follower is put down.

use kennel::prefabs::Capsule;
use kennel::prelude::*;
use kennel::safety::{DEADLY, Scout};

use crate::arc::{SMALL_BODY, Slot};
use crate::leader::Leader;
use crate::reason::Reason;
use crate::shelter;

/// With one more slot, which may take as many again, this is what a call affords.
const PROBES_PER_FRAME: u32 = 12;
/// What a slot costs beside its probes for hazards.
const SLOT_PROBES: u32 = 2;
/// A server keeps a big body this many metres from anything that is built, to this height.
const BERTH: f32 = 1.5;
const EAVES: f32 = 16.0;
/// What a call affords in a large base. A big body takes two for each spot.
const SAVED_PROBES: usize = 4;
/// A server keeps any body this many metres from flames, stakes and traps.
const ELBOW_ROOM: f32 = 0.6;

pub type Landing = Result<(Slot, Vec3), Reason>;

/// A search through the slots, which may take several frames.
#[derive(Default)]
pub struct Hunt {
    tried: usize,
    refusal: Option<Reason>,
}

impl Hunt {
    /// For a game that can see the ground. None until it is over.
    pub fn advance(&mut self, leader: &Leader, body: Capsule) -> Option<Landing> {
        let (stance, mut scout) = (leader.goal(), Scout::new(DEADLY));
        let slots = leader.arrivals.free_slots(stance, body.radius);
        for slot in slots.skip(self.tried) {
            if scout.probes >= PROBES_PER_FRAME {
                return None;
            }
            (self.tried, scout.probes) = (self.tried + 1, scout.probes + SLOT_PROBES);
            let refusal = match scout.footing(slot.point, body, stance.position) {
                Ok(feet) if leader.shelter.is_house() && shelter::is_roofed(feet, false) => {
                    Reason::Indoors
                }
                Ok(feet) => return Some(Ok((slot, feet))),
                Err(danger) => danger.into(),
            };
            self.refusal.get_or_insert(refusal);
        }
        Some(Err(self.refusal.unwrap_or(Reason::ArcFull)))
    }
}

/// For a dedicated server, which knows that the player has stood there, and what is saved near it. Bodies that share
/// a spot push each other apart, so where the player stands is never too full.
pub fn footprint(leader: &Leader, body: Capsule, now: f64) -> Landing {
    let (stance, trail) = (leader.goal(), &leader.trail);
    let own = trail.is_settled(now).then(|| Slot::at(stance.position));
    let free = (leader.arrivals).free_footprints(trail.footprints(), stance, body.radius);
    let is_big = body.radius > SMALL_BODY;
    let tried = SAVED_PROBES / (1 + usize::from(is_big));
    let mut refusal = Reason::Untrodden;
    for slot in free.take(tried - 1).chain(own) {
        let (feet, head) = (slot.point, slot.point.raised(body.height));
        // Armour can spare a player what would kill a follower.
        refusal = if probes::meets_harm(feet, head, body.radius + ELBOW_ROOM) != Ok(false) {
            Reason::Harmful
        } else if is_big
            && probes::meets_building(feet, feet.raised(EAVES), body.radius + BERTH) != Ok(false)
        {
            Reason::TooBig
        } else {
            return Ok((slot, feet));
        };
    }
    Err(refusal)
}
