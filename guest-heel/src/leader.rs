//! A player, as read from one position after another.

use kennel::peers::Avatar;
use kennel::{Id, Vec3};
use serde::{Deserialize, Serialize};

use crate::arc::{Arrivals, Stance};
use crate::claims::Claims;
use crate::reason::Reason;
use crate::shelter::Shelter;
use crate::trail::Trail;

/// A shorter step is fidgeting, and no heading.
const STEP: f32 = 0.5;
/// Nobody walks this far between two looks.
const JUMP: f32 = 15.0;
/// Seconds for which a portal holds a player after it has moved them.
const PORTAL_HOLD: f64 = 6.0;

#[derive(Serialize, Deserialize)]
pub struct Leader {
    pub name: String,
    pub avatar: Option<Id>,
    pub stance: Stance,
    /// Why nobody may be lifted to them now.
    pub hold: Option<Reason>,
    pub arrivals: Arrivals,
    last_step: Vec3,
    teleporting_until: f64,
    #[serde(skip)]
    pub has_namesake: bool,
    /// What their own game has told a dedicated server.
    #[serde(skip)]
    pub claims: Claims,
    /// Kept by a dedicated server only.
    #[serde(skip)]
    pub trail: Trail,
    #[serde(skip)]
    pub shelter: Shelter,
}

impl Leader {
    pub fn new(name: String) -> Self {
        let nowhere = Vec3::new(0.0, 0.0, 0.0);
        Self {
            name,
            avatar: None,
            stance: Stance {
                position: nowhere,
                heading: Vec3::NORTH,
                exit: None,
            },
            hold: Some(Reason::LeaderDead),
            arrivals: Arrivals::default(),
            last_step: nowhere,
            teleporting_until: 0.0,
            has_namesake: false,
            claims: Claims::default(),
            trail: Trail::default(),
            shelter: Shelter::default(),
        }
    }

    /// Where followers are brought to.
    pub fn goal(&self) -> Stance {
        self.shelter.doorstep().unwrap_or(self.stance)
    }

    /// A dedicated server sees neither the ground nor a portal, and makes up for both.
    pub fn observe(&mut self, avatar: Option<Avatar>, is_dedicated: bool, now: f64) {
        let Some(avatar) = avatar else {
            (self.avatar, self.hold) = (None, Some(Reason::LeaderDead));
            return;
        };
        let (from, to) = (self.stance.position, avatar.position);
        let step = (to - self.last_step).flat();
        let is_new_place = self.avatar != Some(avatar.id) || from.distance(to) > JUMP;
        if is_new_place {
            self.shelter = Shelter::default();
        }
        if is_new_place || avatar.aboard || avatar.swimming {
            self.trail = Trail::default();
        }
        if self.avatar != Some(avatar.id) {
            (self.last_step, self.stance.exit) = (to, None);
        } else if from.distance(to) > JUMP {
            (self.last_step, self.stance.exit) = (to, Some(to));
            if is_dedicated {
                // A dungeon's door lets go at once. The moment's hold restarts the followers' clocks.
                let is_door = from.is_in_dungeon() != to.is_in_dungeon();
                self.teleporting_until = now + if is_door { 0.5 } else { PORTAL_HOLD };
            }
        } else if step.length() >= STEP {
            (self.last_step, self.stance.heading) = (to, step * step.length().recip());
        }
        (self.avatar, self.stance.position) = (Some(avatar.id), to);
        self.hold = [
            (avatar.dead, Reason::LeaderDead),
            (
                avatar.teleporting || now < self.teleporting_until,
                Reason::LeaderTeleporting,
            ),
            (avatar.aboard, Reason::LeaderAboard),
            (avatar.swimming && is_dedicated, Reason::LeaderSwimming),
        ]
        .into_iter()
        .find_map(|(holds, reason)| holds.then_some(reason));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f32, z: f32) -> Avatar {
        Avatar {
            id: Id { user: 1, number: 1 },
            position: Vec3::new(x, 40.0, z),
            dead: false,
            swimming: false,
            aboard: false,
            teleporting: false,
        }
    }

    fn seen(looks: &[Avatar], is_dedicated: bool) -> Leader {
        let mut leader = Leader::new("red".into());
        for look in looks {
            leader.observe(Some(*look), is_dedicated, 0.0);
        }
        leader
    }

    #[test]
    fn the_heading_is_the_last_real_step() {
        let respawned = Avatar {
            id: Id { user: 1, number: 2 },
            ..at(5.0, -1.0)
        };
        for last in [at(0.0, -1.0), at(0.2, -1.0), at(2000.0, 0.0), respawned] {
            let leader = seen(&[at(0.0, 0.0), at(0.0, -1.0), last], true);
            assert_eq!(leader.stance.heading, -Vec3::NORTH, "{last:?}");
        }
        let creeping = seen(&[at(0.0, 0.0), at(0.0, -0.25), at(0.0, -0.5)], true);
        assert_eq!(creeping.stance.heading, -Vec3::NORTH);
    }

    #[test]
    fn a_server_takes_a_jump_for_a_portal() {
        let mut leader = seen(&[at(0.0, 0.0), at(2000.0, 0.0)], true);
        assert_eq!(leader.stance.exit, Some(at(2000.0, 0.0).position));
        for (now, hold) in [(5.9, Some(Reason::LeaderTeleporting)), (6.0, None)] {
            leader.observe(Some(at(2000.0, 0.0)), true, now);
            assert_eq!(leader.hold, hold);
        }
    }

    #[test]
    fn what_holds_the_pack_back() {
        let well = at(0.0, 0.0);
        for (avatar, is_dedicated, hold) in [
            (well, true, None),
            (
                Avatar { dead: true, ..well },
                false,
                Some(Reason::LeaderDead),
            ),
            (
                Avatar {
                    teleporting: true,
                    ..well
                },
                false,
                Some(Reason::LeaderTeleporting),
            ),
            (
                Avatar {
                    aboard: true,
                    ..well
                },
                false,
                Some(Reason::LeaderAboard),
            ),
            (
                Avatar {
                    swimming: true,
                    ..well
                },
                true,
                Some(Reason::LeaderSwimming),
            ),
            (
                Avatar {
                    swimming: true,
                    ..well
                },
                false,
                None,
            ),
        ] {
            assert_eq!(seen(&[avatar], is_dedicated).hold, hold);
        }
    }
}
