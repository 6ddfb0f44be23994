//! Where and when one player's followers land: an arc behind them, or else anywhere around, a slot at a time.

use kennel::Vec3;
use serde::{Deserialize, Serialize};

/// Degrees from dead behind, in the order of filling.
const ANGLES: [f32; 5] = [0.0, 16.25, -16.25, 32.5, -32.5];
const FIRST_RING: f32 = 5.0;
const RING_STEP: f32 = 3.0;
/// Six rings. A larger pack uses them again, once the first arrivals have had time to walk off.
const SLOTS: u8 = 30;
/// Slots of the arc that are tried before any other spot.
const SLOTS_TRIED: usize = 15;
/// The other spots lie on these rings, at these degrees to either side of dead behind.
const OTHER_RINGS: [f32; 4] = [5.0, 8.0, 3.0, 1.8];
const OTHER_ANGLES: [f32; 6] = [0.0, 32.0, 65.0, 97.0, 130.0, 163.0];
/// The radius of the widest body that fits beside its like in the first ring. For a wider one the arc grows.
pub const SMALL_BODY: f32 = 0.65;
/// No two land closer than this, however small.
const LEAST_GAP: f32 = 1.2;
/// Metres left free around the place where the player came out of a portal, and the least that will do in a small room.
const EXIT_CLEARANCE: f32 = 2.0;
const TIGHT_CLEARANCE: f32 = 1.0;
/// A footprint is used if it is within these distances of the player.
const TRAIL: std::ops::RangeInclusive<f32> = 1.2..=14.8;

/// Where a player stands.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Stance {
    pub position: Vec3,
    pub heading: Vec3,
    /// Where they last came out of a portal.
    pub exit: Option<Vec3>,
}

#[derive(Clone, Copy)]
pub struct Slot {
    /// None for a spot off the arc.
    number: Option<u8>,
    pub point: Vec3,
}

impl Slot {
    pub fn at(point: Vec3) -> Self {
        Self {
            number: None,
            point,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Landing {
    time: f64,
    point: Vec3,
    radius: f32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Arrivals {
    next: u8,
    recent: Vec<Landing>,
}

fn slot(number: u8, stance: Stance, radius: f32) -> Slot {
    let (ring, place) = (number / 5, usize::from(number % 5));
    let distance = FIRST_RING + RING_STEP * f32::from(ring);
    Slot {
        number: Some(number),
        point: point(stance, distance, ANGLES[place], radius),
    }
}

fn point(stance: Stance, distance: f32, degrees: f32, radius: f32) -> Vec3 {
    stance.position - stance.heading.turned(degrees) * distance * (radius / SMALL_BODY).max(1.0)
}

fn clears(point: Vec3, other: Vec3, gap: f32) -> bool {
    (point - other).flat().length() >= gap
}

impl Arrivals {
    /// Forgets the landings of over `delay` ago. With none left, the arc starts again from its middle.
    pub fn age(&mut self, delay: f32, now: f64) {
        self.recent
            .retain(|landing| now - landing.time < delay.into());
        if self.recent.is_empty() {
            self.next = 0;
        }
    }

    pub fn is_ready(&self, spacing: f32, now: f64) -> bool {
        self.recent
            .last()
            .is_none_or(|last| now - last.time >= f64::from(spacing) - 1e-3)
    }

    pub fn next_slot(&self) -> u8 {
        self.next
    }

    /// Leaves out the slots that another game has filled.
    pub fn skip_to(&mut self, slot: u8) {
        self.next = self.next.max(slot % SLOTS);
    }

    /// The slots that a body of this radius could take, best first, at the player's height.
    pub fn free_slots(&self, stance: Stance, radius: f32) -> impl Iterator<Item = Slot> {
        let arc = (self.next..SLOTS)
            .chain(0..self.next)
            .map(move |number| slot(number, stance, radius))
            .filter(move |slot| self.is_free(slot.point, stance, radius, EXIT_CLEARANCE));
        let others = OTHER_RINGS.into_iter().flat_map(move |ring| {
            let sides = OTHER_ANGLES.into_iter().flat_map(|angle| [angle, -angle]);
            (sides.skip(1))
                .filter(move |angle| ring < FIRST_RING || angle.abs() > ANGLES[3])
                .map(move |angle| Slot::at(point(stance, ring, angle, radius)))
        });
        let others =
            others.filter(move |it| self.is_free(it.point, stance, radius, TIGHT_CLEARANCE));
        arc.take(SLOTS_TRIED).chain(others)
    }

    /// The player's footprints that such a body could take. They keep clear of the slots that another game has filled.
    pub fn free_footprints(
        &self,
        footprints: impl Iterator<Item = Vec3>,
        stance: Stance,
        radius: f32,
    ) -> impl Iterator<Item = Slot> {
        footprints
            .filter(move |&point| {
                TRAIL.contains(&point.distance(stance.position))
                    && self.is_free(point, stance, radius, TIGHT_CLEARANCE)
                    && (0..self.next).all(|number| {
                        clears(
                            point,
                            slot(number, stance, radius).point,
                            LEAST_GAP.max(2.0 * radius),
                        )
                    })
            })
            .map(Slot::at)
    }

    fn is_free(&self, point: Vec3, stance: Stance, radius: f32, clearance: f32) -> bool {
        stance
            .exit
            .is_none_or(|exit| clears(point, exit, clearance + radius))
            && self
                .recent
                .iter()
                .all(|other| clears(point, other.point, LEAST_GAP.max(radius + other.radius)))
    }

    pub fn fill(&mut self, slot: Slot, radius: f32, time: f64) {
        self.next = slot.number.map_or(self.next, |number| (number + 1) % SLOTS);
        if self.recent.len() >= SLOTS.into() {
            self.recent.remove(0);
        }
        self.recent.push(Landing {
            time,
            point: slot.point,
            radius,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORIGIN: Vec3 = Vec3::new(0.0, 40.0, 0.0);
    const FACING_SOUTH: Stance = Stance {
        position: ORIGIN,
        heading: Vec3::new(0.0, 0.0, -1.0),
        exit: None,
    };

    fn land(arrivals: &mut Arrivals, stance: Stance, radius: f32, time: f64) -> Vec3 {
        arrivals.age(10.0, time);
        let slot = arrivals.free_slots(stance, radius).next().unwrap();
        arrivals.fill(slot, radius, time);
        slot.point
    }

    fn polar(point: Vec3) -> (f32, f32) {
        let round = |value: f32| (value * 100.0).round() / 100.0;
        (
            round(point.distance(ORIGIN)),
            round(point.x.atan2(point.z).to_degrees()),
        )
    }

    #[test]
    fn rings_of_five_fill_from_dead_behind_outwards() {
        let mut arrivals = Arrivals::default();
        let spots = [(); 11].map(|()| polar(land(&mut arrivals, FACING_SOUTH, 0.5, 0.0)));
        assert_eq!(
            spots[..7],
            [
                (5.0, 0.0),
                (5.0, 16.25),
                (5.0, -16.25),
                (5.0, 32.5),
                (5.0, -32.5),
                (8.0, 0.0),
                (8.0, 16.25)
            ]
        );
        assert_eq!(spots[10], (11.0, 0.0));
    }

    #[test]
    fn bodies_of_mixed_sizes_never_touch() {
        let mut arrivals = Arrivals::default();
        let radii = [
            1.2, 1.2, 0.5, 1.2, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 1.2,
        ];
        let bodies = radii.map(|radius| (land(&mut arrivals, FACING_SOUTH, radius, 0.0), radius));
        assert!(polar(bodies[0].0).0 > 9.0);
        for (index, (point, radius)) in bodies.iter().enumerate() {
            for (other, other_radius) in &bodies[..index] {
                assert!(point.distance(*other) >= radius + other_radius);
            }
        }
    }

    #[test]
    fn a_player_who_moves_does_not_bring_a_slot_onto_a_taken_spot() {
        let mut arrivals = Arrivals::default();
        let first = land(&mut arrivals, FACING_SOUTH, 0.5, 0.0);
        let moved = Stance {
            position: ORIGIN + Vec3::new(-1.4, 0.0, 0.2),
            ..FACING_SOUTH
        };
        assert!(land(&mut arrivals, moved, 0.5, 0.5).distance(first) >= LEAST_GAP);
    }

    #[test]
    fn the_portals_exit_stays_free() {
        for metres in [3.0, 5.0, 7.0] {
            let exit = ORIGIN + Vec3::NORTH * metres;
            let stance = Stance {
                exit: Some(exit),
                ..FACING_SOUTH
            };
            let spot = land(&mut Arrivals::default(), stance, 0.5, 0.0);
            assert!(spot.distance(exit) >= EXIT_CLEARANCE + 0.5, "{metres} m");
        }
    }

    #[test]
    fn arrivals_are_spaced_and_a_quiet_delay_restarts_the_arc() {
        let mut arrivals = Arrivals::default();
        assert!(arrivals.is_ready(0.5, 0.0));
        land(&mut arrivals, FACING_SOUTH, 0.5, 1.0);
        assert!(!arrivals.is_ready(0.5, 1.48) && arrivals.is_ready(0.5, 1.5));
        assert_eq!(
            polar(land(&mut arrivals, FACING_SOUTH, 0.5, 10.9)),
            (5.0, 16.25)
        );
        assert_eq!(
            polar(land(&mut arrivals, FACING_SOUTH, 0.5, 20.0)),
            (5.0, -16.25)
        );
        assert_eq!(
            polar(land(&mut arrivals, FACING_SOUTH, 0.5, 30.0)),
            (5.0, 0.0)
        );
    }

    #[test]
    fn it_goes_on_where_another_game_left_off() {
        let (mut theirs, mut arrivals) = (Arrivals::default(), Arrivals::default());
        for _ in 0..5 {
            land(&mut theirs, FACING_SOUTH, 0.5, 0.0);
        }
        arrivals.skip_to(theirs.next_slot());
        let slot = arrivals.free_slots(FACING_SOUTH, 0.5).next().unwrap();
        assert_eq!(polar(slot.point), (8.0, 0.0));
    }
}
