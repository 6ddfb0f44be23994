//! Whether a creature can safely stand on a spot or walk a straight line, by probes along the ground.
//!
//! Only a game that has the place loaded can tell. Each metre of a way costs about 80,000 fuel.

use crate::prefabs::{self, Capsule};
use crate::probes::{self, Hazards};
pub use crate::safe_ground::SafeGround;
use crate::{Error, Prefab, Vec3};

/// All that hurts at once. Smoke takes its time, so a body may cross it, but [not stay in it](Scout::rest).
pub const DEADLY: Hazards = Hazards::all().difference(Hazards::SMOKE);
/// The height of the water's surface.
pub const SEA: f32 = 30.0;
/// Below this height a body is in water too deep to wade.
pub const DEEP_WATER: f32 = 29.3;

/// A way is probed this many metres apart, or more if it is long. With a margin, the probes overlap.
const STRIDE: f32 = 1.0;
const MOST_STRIDES: u8 = 16;
/// The next floor is sought from this far above the last, which is under most roofs, to `DEPTH` below it.
const CLIMB: f32 = 1.5;
const DEPTH: f32 = 20.0;
/// A spot's floor is sought from this far above whoever it is to join, to `LEDGE` below them.
const HEADROOM: f32 = 2.0;
const LEDGE: f32 = 3.5;
const KNEE: f32 = 0.5;
const CHEST: f32 = 1.0;
/// Metres that a spot keeps between the body and harm, since a body turns in an arc.
const ELBOW_ROOM: f32 = 0.6;

/// Why a spot or a way is not safe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Danger {
    /// This game has no ground loaded there.
    Unloaded,
    /// There is nothing to stand on, or only after a fall.
    Drop,
    /// Water.
    Water,
    /// Lava.
    Lava,
    /// Flames, stakes or a trap.
    Harm,
    /// Smoke, and nothing worse.
    Smoke,
    /// A ward does not admit this game's player.
    Warded,
    /// The body does not fit.
    NoRoom,
    /// A wall is in between. On a way, it stands before some other danger.
    Walled,
}

/// Probes the ground for one kind of errand.
#[derive(Clone, Copy)]
pub struct Scout {
    /// The hazards that count.
    pub shunned: Hazards,
    /// The deepest step down that is no [`Danger::Drop`]. With none, drops are left to the game's paths.
    pub step: Option<f32>,
    /// Whether shallow water and a ship's deck will do as ground.
    pub wades: bool,
    /// How many places it has probed, for a guest that must share out its fuel.
    pub probes: u32,
}

/// A kind of creature's body, or a wolf's if the game does not tell.
pub fn body(prefab: Prefab) -> Capsule {
    prefabs::body(prefab).ok().flatten().unwrap_or(Capsule {
        radius: 0.5,
        height: 2.0,
    })
}

/// Whether nothing solid stands between two points on the ground, at the height of a knee.
pub fn is_open(from: Vec3, to: Vec3) -> bool {
    probes::is_clear(from.raised(KNEE), to.raised(KNEE)) != Ok(false)
}

impl Scout {
    /// One that minds these hazards and no drop, and keeps its feet dry.
    pub const fn new(shunned: Hazards) -> Self {
        Self {
            shunned,
            step: None,
            wades: false,
            probes: 0,
        }
    }

    /// Whether a body can stand there. The margin keeps it from flames and traps, but not from lava or water.
    pub fn stand(&mut self, feet: Vec3, body: Capsule, margin: f32) -> Result<(), Danger> {
        self.probes += 1;
        let hazards = probes::hazards_at(feet, body.radius + margin, body.height);
        self.judge(hazards.or(Err(Danger::Unloaded))?, feet.y)
    }

    /// Whether a body can stay there for good, which it cannot in smoke.
    pub fn rest(&mut self, feet: Vec3, body: Capsule) -> Result<(), Danger> {
        self.probes += 1;
        let shunned = self.shunned | Hazards::SMOKE;
        Self { shunned, ..*self }.stand(feet, body, 0.0)
    }

    /// As [`Self::stand`], with the margin kept from lava too.
    pub fn stand_clear(&mut self, feet: Vec3, body: Capsule, margin: f32) -> Result<(), Danger> {
        self.stand(feet, body, margin)?;
        let mut sides = [0.0, 90.0, 180.0, 270.0]
            .map(|degrees| feet + Vec3::NORTH.turned(degrees) * (body.radius + margin))
            .into_iter();
        match sides.any(|side| self.stand(side, body, 0.0) == Err(Danger::Lava)) {
            true => Err(Danger::Lava),
            false => Ok(()),
        }
    }

    /// Follows the ground from one point to another, whose height is ignored, and returns where the feet end up.
    ///
    /// One that starts in harm has to walk through some, and need only get out.
    pub fn walk(
        &mut self,
        from: Vec3,
        goal: Vec3,
        body: Capsule,
        margin: f32,
    ) -> Result<Vec3, Danger> {
        let (mut feet, mut last) = (from, self.stand(from, body, 0.0));
        let mut clear_from = last.is_ok().then_some(0.0);
        for (point, metres) in strides(from, goal) {
            let level = Vec3 { y: feet.y, ..point };
            // The margin opens like a cone, or one that stands close to harm could not walk away from it.
            let room = clear_from.map_or(0.0, |start| margin.min((metres - start) / 2.0));
            (feet, last) = self.stride(level, body, room);
            match (last, clear_from) {
                (Ok(()), None) => clear_from = Some(metres),
                (Err(danger), Some(_)) | (Err(danger @ Danger::Drop), None) => {
                    let brink = Vec3 {
                        y: feet.y.max(level.y),
                        ..feet
                    };
                    return Err(if is_open(from, brink) {
                        danger
                    } else {
                        Danger::Walled
                    });
                }
                _ => {}
            }
        }
        last.map(|()| feet)
    }

    /// One step of a way: finds the floor near a point, and judges it.
    pub fn stride(
        &mut self,
        point: Vec3,
        body: Capsule,
        margin: f32,
    ) -> (Vec3, Result<(), Danger>) {
        let floor = probes::floor_below(point.raised(CLIMB), CLIMB + DEPTH).unwrap_or_default();
        // No floor is found on a ship, though a line meets it.
        let is_deck = self.wades
            && floor.is_none_or(|floor| floor < DEEP_WATER)
            && point.y > DEEP_WATER
            && probes::is_clear(
                point.raised(CLIMB),
                Vec3 {
                    y: DEEP_WATER,
                    ..point
                },
            ) == Ok(false);
        let feet = Vec3 {
            y: floor.filter(|_| !is_deck).unwrap_or(point.y),
            ..point
        };
        let is_drop = |step| !is_deck && floor.is_none_or(|floor| point.y - floor > step);
        let verdict = self.stand(feet, body, margin);
        (
            feet,
            verdict.and(refuse(self.step.is_some_and(is_drop), Danger::Drop)),
        )
    }

    /// Where a body can be put down near `spot`, so that it is safe there and on its way to `company`.
    pub fn footing(&mut self, spot: Vec3, body: Capsule, company: Vec3) -> Result<Vec3, Danger> {
        let feet = self.landing(spot, body, company)?;
        self.rest(feet, body)?;
        let mut walker = Self {
            step: Some(LEDGE),
            wades: true,
            ..*self
        };
        // From the company outwards, since they may be swimming, or on a boulder.
        let way = match walker.stand(company, body, 0.0) {
            Ok(()) | Err(Danger::Water) => walker.walk(company, feet, body, 0.0),
            Err(danger) => Err(danger),
        };
        self.probes = walker.probes;
        way.map(|_| feet)
    }

    /// As [`Self::footing`], for a body that is to stay there. It is still in sight of `from`.
    pub fn landing(&mut self, spot: Vec3, body: Capsule, from: Vec3) -> Result<Vec3, Danger> {
        require(probes::is_loaded(spot), Danger::Unloaded)?;
        let floor =
            probes::floor_below(spot.raised(HEADROOM), HEADROOM + LEDGE).unwrap_or_default();
        let feet = Vec3 {
            y: floor.unwrap_or(spot.y - LEDGE),
            ..spot
        };
        self.stand(feet, body, 0.0)?;
        refuse(floor.is_none(), Danger::Drop)?;
        require(probes::has_access(feet), Danger::Warded)?;
        require(
            probes::has_room(feet, body.radius, body.height),
            Danger::NoRoom,
        )?;
        require(
            probes::is_clear(from.raised(CHEST), feet.raised(CHEST)),
            Danger::Walled,
        )?;
        self.stand_clear(feet, body, ELBOW_ROOM).map(|()| feet)
    }

    fn judge(&self, hazards: Hazards, height: f32) -> Result<(), Danger> {
        let mut hazards = hazards & self.shunned;
        if self.wades && height > DEEP_WATER {
            hazards -= Hazards::WATER;
        }
        refuse(hazards.contains(Hazards::WATER), Danger::Water)?;
        refuse(hazards.contains(Hazards::LAVA), Danger::Lava)?;
        refuse(hazards == Hazards::SMOKE, Danger::Smoke)?;
        refuse(!hazards.is_empty(), Danger::Harm)
    }
}

fn refuse(holds: bool, danger: Danger) -> Result<(), Danger> {
    if holds { Err(danger) } else { Ok(()) }
}

/// A probe that cannot answer refuses the spot too.
fn require(answer: Result<bool, Error>, otherwise: Danger) -> Result<(), Danger> {
    refuse(answer != Ok(true), otherwise)
}

/// The ends of the strides from one point to another, each with its distance from the first. Heights are left out.
fn strides(from: Vec3, to: Vec3) -> impl Iterator<Item = (Vec3, f32)> {
    let line = (to - from).flat();
    let count = ((line.length() / STRIDE).ceil() as u8).clamp(1, MOST_STRIDES);
    (1..=count).map(move |stride| {
        let part = line * (f32::from(stride) / f32::from(count));
        (from + part, part.length())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_way_is_probed_a_stride_apart_to_its_end_and_a_long_one_only_so_often() {
        let from = Vec3::new(10.0, 40.0, 20.0);
        let north = |metres| from + Vec3::NORTH * metres;
        assert_eq!(
            Vec::from_iter(strides(from, north(4.0).raised(7.0))),
            [1.0, 2.0, 3.0, 4.0].map(|metres| (north(metres), metres))
        );
        let long = Vec::from_iter(strides(from, north(1000.0)));
        assert_eq!(long.len(), MOST_STRIDES.into());
        assert_eq!(long.last(), Some(&(north(1000.0), 1000.0)));
    }

    #[test]
    fn only_smoke_is_not_deadly_and_only_a_wader_takes_shallow_water() {
        for (hazards, height, wades, verdict) in [
            (Hazards::empty(), 40.0, false, Ok(())),
            (Hazards::SMOKE, 40.0, false, Ok(())),
            (Hazards::WATER, 29.5, false, Err(Danger::Water)),
            (Hazards::WATER, 29.5, true, Ok(())),
            (Hazards::WATER, 29.0, true, Err(Danger::Water)),
            (Hazards::LAVA, 40.0, true, Err(Danger::Lava)),
            (Hazards::FIRE, 40.0, true, Err(Danger::Harm)),
            (Hazards::TRAP, 40.0, true, Err(Danger::Harm)),
        ] {
            let scout = Scout {
                wades,
                ..Scout::new(DEADLY)
            };
            assert_eq!(scout.judge(hazards, height), verdict);
        }
    }
}
