//! Whether a player has walked into a house, where the pack does not follow.

use kennel::Vec3;
use kennel::probes;

use crate::arc::Stance;

/// A roof is sought between these heights above the feet.
const HEAD: f32 = 1.9;
const RIDGE: f32 = 16.0;
/// The roof is sought again after this many metres, or seconds.
const STEP: f32 = 1.0;
const STALE: f64 = 4.0;
/// Just after a portal the room may not have loaded, so the open air counts only this far from its exit.
const THRESHOLD: f32 = 2.0;
/// After a hot swap, a player who is under a roof this near to their portal is taken to have come by it.
const PORTAL_ROOM: f32 = 30.0;

/// A game that has the place loaded can mostly do with the cheaper probe.
pub fn is_roofed(feet: Vec3, is_dedicated: bool) -> bool {
    let (head, ridge) = (feet.raised(HEAD), feet.raised(RIDGE));
    (is_dedicated || probes::is_clear(head, ridge) == Ok(false))
        && probes::meets_building(head, ridge, 0.0) == Ok(true)
}

#[derive(Clone, Copy, Default)]
enum Place {
    /// They have just spawned or come out of a portal.
    #[default]
    New,
    Open(Stance),
    /// They have not been out of doors since a portal.
    PortalRoom,
    /// With where they last stood outside, if they have.
    House(Option<Stance>),
}

#[derive(Default)]
pub struct Shelter {
    place: Place,
    looked: Option<(Vec3, f64)>,
}

impl Shelter {
    pub fn is_due(&self, position: Vec3, now: f64) -> bool {
        (self.looked).is_none_or(|(at, time)| at.distance(position) >= STEP || now - time >= STALE)
    }

    pub fn observe(&mut self, stance: Stance, is_roofed: bool, now: f64) {
        let here = stance.position;
        self.looked = Some((here, now));
        let is_within = |metres| stance.exit.is_some_and(|exit| exit.distance(here) < metres);
        self.place = match (self.place, is_roofed) {
            (Place::New, false) if is_within(THRESHOLD) => Place::New,
            (_, false) => Place::Open(stance),
            (Place::New, true) if is_within(PORTAL_ROOM) => Place::PortalRoom,
            (Place::New, true) => Place::House(None),
            // A roof that comes over one who stands still has only now loaded.
            (Place::Open(last), true) => {
                Place::House((last.position.distance(here) >= STEP).then_some(last))
            }
            (place, true) => place,
        };
    }

    pub fn is_house(&self) -> bool {
        matches!(self.place, Place::House(_))
    }

    pub fn doorstep(&self) -> Option<Stance> {
        match self.place {
            Place::House(doorstep) => doorstep,
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(exit: Option<f32>, looks: &[(f32, bool)]) -> (bool, Option<f32>) {
        let (mut shelter, at) = (Shelter::default(), |x| Vec3::new(x, 40.0, 0.0));
        for (x, is_roofed) in looks {
            let stance = Stance {
                position: at(*x),
                heading: Vec3::NORTH,
                exit: exit.map(at),
            };
            shelter.observe(stance, *is_roofed, 0.0);
        }
        let doorstep = shelter.doorstep().map(|it| it.position.x);
        (shelter.is_house(), doorstep)
    }

    #[test]
    fn a_room_is_a_house_unless_a_portal_led_into_it() {
        assert_eq!(after(None, &[(0.0, true)]), (true, None));
        assert_eq!(after(None, &[(0.0, false), (0.0, true)]), (true, None));
        let walk = [(5.0, false), (6.0, true), (9.0, true)];
        assert_eq!(after(None, &walk), (true, Some(5.0)));
        assert_eq!(after(Some(0.0), &walk), (true, Some(5.0)));
        let late_roof = [(0.0, false), (0.0, true), (9.0, true)];
        assert_eq!(after(Some(0.0), &late_roof), (false, None));
        assert_eq!(after(None, &[(0.0, true), (9.0, false)]), (false, None));
    }
}
