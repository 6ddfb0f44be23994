//! What an unattended tame is due: healing, and the game's own courting.

use kennel::prelude::*;

use crate::grid::Grid;
use crate::species::{Breeding, Partner};

pub const TICKS_PER_SECOND: f64 = 10_000_000.0;

/// Partners that are farther apart in height are on two floors, or one is in a pit.
const SAME_LEVEL: f32 = 2.5;
/// A fence is sought at this height, between an animal and this many of the partners that it could stroll to.
const KNEE: f32 = 0.6;
const PARTNERS_TRIED: usize = 2;

/// The new health; none if there is nothing to write.
pub fn healed(health: f32, max_health: f32, per_second: f32, seconds: f64) -> Option<f32> {
    let healed = (health + per_second * seconds as f32).min(max_health);
    (health > 0.0 && healed > health).then_some(healed)
}

/// The game's own test, in world time. One that was never fed has a stamp of 0.
pub fn is_hungry(last_fed_ticks: i64, fed_seconds: f64, world_seconds: f64) -> bool {
    world_seconds - last_fed_ticks as f64 / TICKS_PER_SECOND > fed_seconds
}

/// What an animal is to its neighbours' courting. All count toward the cap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// It will do as a partner.
    Ready,
    Pregnant,
    /// Wild or hungry.
    Unwilling,
}

#[derive(Debug, PartialEq)]
pub enum Courtship {
    Nothing,
    Points(i32),
    Conceives,
}

/// An animal that is ready, and is in `herd` as such.
pub struct Suitor {
    pub prefab: Prefab,
    pub position: Vec3,
    pub love_points: i32,
}

/// What comes of so many rounds.
pub fn court(
    suitor: &Suitor,
    rounds: i32,
    rules: &Breeding,
    herd: &Grid<Standing>,
    is_open: impl FnMut(Vec3, Vec3) -> bool,
) -> Courtship {
    let near = |prefab, range| herd.near(prefab, suitor.position, range);
    let cap = rules.cap;
    let adults = || near(suitor.prefab, cap.range);
    let born = (adults().chain(near(cap.young, cap.range)).take(cap.most)).count();
    if born == cap.most {
        return Courtship::Nothing;
    }
    let unborn = adults().filter(|adult| **adult == Standing::Pregnant);
    if born + unborn.count() >= cap.most {
        // The game does not count the unborn. With points in hand, the rest would conceive as soon as a player
        // returned, before the births that fill the pen.
        return match suitor.love_points {
            0 => Courtship::Nothing,
            _ => Courtship::Points(0),
        };
    }
    match suitor.love_points.saturating_add(rounds) {
        _ if !has_partner(suitor.prefab, suitor.position, rules, herd, is_open) => {
            Courtship::Nothing
        }
        points if points >= rules.love_points => Courtship::Conceives,
        points => Courtship::Points(points),
    }
}

/// For an animal that is in `herd` as ready. An unattended one does not move, so a partner that it would meet on a
/// stroll will do, if `is_open` finds the way between them free.
pub fn has_partner(
    kind: Prefab,
    here: Vec3,
    rules: &Breeding,
    herd: &Grid<Standing>,
    mut is_open: impl FnMut(Vec3, Vec3) -> bool,
) -> bool {
    let (prefab, itself) = match rules.partner {
        Partner::OwnKind => (kind, 1),
        Partner::Other(prefab) => (prefab, 0),
        Partner::Nobody => return true,
    };
    let ready = |range| {
        let near = herd.places_near(prefab, here, range);
        near.filter_map(|(place, it)| (*it == Standing::Ready).then_some(place))
    };
    if ready(rules.partner_range).nth(itself).is_some() {
        return true;
    }
    let mut others = Vec::from_iter(ready(rules.partner_range + rules.stroll));
    others.retain(|it| {
        it.distance(here) > rules.partner_range && (it.y - here.y).abs() <= SAME_LEVEL
    });
    others.sort_by(|a, b| a.distance(here).total_cmp(&b.distance(here)));
    others
        .iter()
        .take(PARTNERS_TRIED)
        .any(|it| is_open(here, *it))
}

pub fn is_unfenced(from: Vec3, to: Vec3) -> bool {
    probes::meets_building(from.raised(KNEE), to.raised(KNEE), 0.0) == Ok(false)
}

#[cfg(test)]
mod tests {
    use super::Courtship::*;
    use super::Standing::*;
    use super::*;
    use crate::species::Cap;

    const SOW: Prefab = 1;
    const YOUNG: Prefab = 2;
    const SIRE: Prefab = 3;
    const MATE: (Prefab, f32, Standing) = (SOW, 3.0, Ready);

    fn outcome(
        partner: Partner,
        love_points: i32,
        rounds: i32,
        others: &[(Prefab, f32, Standing)],
    ) -> Courtship {
        let rules = Breeding {
            cap: Cap {
                most: 4,
                range: 10.0,
                young: YOUNG,
            },
            partner,
            partner_range: 3.0,
            stroll: 4.0,
            love_points: 3,
            fed_seconds: 600.0,
        };
        let at = |x| Vec3::new(x, 0.0, 0.0);
        let mut herd = Grid::default();
        for (number, &(prefab, x, standing)) in (0..).zip([(SOW, 0.0, Ready)].iter().chain(others))
        {
            herd.insert(Id { user: 1, number }, prefab, at(x), standing);
        }
        let suitor = Suitor {
            prefab: SOW,
            position: at(0.0),
            love_points,
        };
        // A fence runs just to the west.
        court(&suitor, rounds, &rules, &herd, |_, to| to.x > 0.0)
    }

    #[test]
    fn healing_follows_the_time_that_passed_up_to_the_maximum() {
        for (case, health, per_second, seconds, expected) in [
            ("a short pass", 10.0, 0.25, 4.0, Some(11.0)),
            ("a long pass", 10.0, 0.25, 40.0, Some(20.0)),
            ("nearly well", 79.0, 0.25, 40.0, Some(80.0)),
            ("well", 80.0, 0.25, 40.0, None),
            ("above its maximum", 90.0, 0.25, 40.0, None),
            ("dead", 0.0, 0.25, 40.0, None),
            ("a rate of nothing", 10.0, 0.0, 40.0, None),
        ] {
            let healed = healed(health, 80.0, per_second, seconds);
            assert_eq!(healed, expected, "{case}");
        }
    }

    #[test]
    fn a_meal_lasts_for_the_fed_duration() {
        let meal = 2_000 * 10_000_000;
        assert!(!is_hungry(meal, 600.0, 2600.0));
        assert!(is_hungry(meal, 600.0, 2600.1));
        assert!(is_hungry(0, 600.0, 2040.0));
    }

    #[test]
    fn each_round_is_a_point_until_it_conceives() {
        for (points, rounds, expected) in [
            (0, 1, Points(1)),
            (0, 2, Points(2)),
            (2, 1, Conceives),
            (i32::MAX, 9, Conceives),
        ] {
            let outcome = outcome(Partner::OwnKind, points, rounds, &[MATE]);
            assert_eq!(outcome, expected);
        }
    }

    #[test]
    fn it_needs_the_partner_that_its_species_does() {
        let (own, sire) = (Partner::OwnKind, Partner::Other(SIRE));
        for (case, partner, other, expected) in [
            ("a mate", own, MATE, Conceives),
            ("a stroll away", own, (SOW, 7.0, Ready), Conceives),
            ("too far", own, (SOW, 7.1, Ready), Nothing),
            ("beyond the fence", own, (SOW, -3.1, Ready), Nothing),
            (
                "close to it, as in the game",
                own,
                (SOW, -3.0, Ready),
                Conceives,
            ),
            ("pregnant", own, (SOW, 1.0, Pregnant), Nothing),
            ("wild or hungry", own, (SOW, 1.0, Unwilling), Nothing),
            ("a separate kind", sire, (SIRE, 1.0, Ready), Conceives),
            ("not that kind", sire, MATE, Nothing),
            ("needs none", Partner::Nobody, (SIRE, 9.0, Ready), Conceives),
        ] {
            assert_eq!(outcome(partner, 2, 1, &[other]), expected, "{case}");
        }
    }

    #[test]
    fn the_young_the_wild_and_the_unborn_count_toward_the_cap() {
        let (young, wild) = ((YOUNG, 9.0, Ready), (SOW, -9.0, Unwilling));
        let (expecting, afar) = ((SOW, 9.0, Pregnant), (SOW, 11.0, Pregnant));
        for (case, others, expected) in [
            ("room for one", [MATE, young, afar], Conceives),
            ("full", [MATE, young, wild], Nothing),
            ("spoken for", [MATE, expecting, afar], Points(0)),
        ] {
            let outcome = outcome(Partner::OwnKind, 2, 1, &others);
            assert_eq!(outcome, expected, "{case}");
        }
        let with_no_points_to_lose = outcome(Partner::OwnKind, 0, 1, &[MATE, expecting]);
        assert_eq!(with_no_points_to_lose, Nothing);
    }
}
