//! The console's report on the pens around a place. A pen is the tames of one kind that count toward each other's cap.

use kennel::components::Holder;
use kennel::prelude::*;
use kennel::zdo::Found;

use crate::Settings;
use crate::grid::Grid;
use crate::record::Record;
use crate::species::{self, Breeding, Catalogue};
use crate::upkeep::{self, Standing, TICKS_PER_SECOND};

/// What one command affords.
const MOST_ANIMALS: usize = 100;
const MOST_PENS: usize = 20;
const MOST_FENCE_PROBES: u32 = 5;

struct Adult {
    position: Vec3,
    is_hungry: bool,
    /// In world time.
    conceived: Option<f64>,
    is_unattended: bool,
}

/// One more than a report affords, nearest first. Sorting a whole herd would take more fuel than a command has.
pub fn nearest(herd: impl Iterator<Item = Found> + Clone, centre: Vec3) -> Vec<Found> {
    // A distance is never negative, so its bits sort as it does.
    let gap = |it: &Found| (it.position - centre).flat().length().to_bits();
    let (mut gaps, mut near) = (Vec::new(), Vec::new());
    herd.clone().for_each(|it| gaps.push(gap(&it)));
    let farthest = match gaps.len() > MOST_ANIMALS {
        true => *gaps.select_nth_unstable(MOST_ANIMALS).1,
        false => u32::MAX,
    };
    (herd.filter(|it| gap(it) <= farthest)).for_each(|it| near.push(it));
    near.sort_by_cached_key(gap);
    near.truncate(MOST_ANIMALS + 1);
    near
}

/// `herd` has the livestock and their young, wild or tame.
pub fn report(
    herd: Vec<Found>,
    centre: Vec3,
    catalogue: &Catalogue,
    settings: &Settings,
) -> Vec<String> {
    let mut herd = nearest(herd.into_iter(), centre);
    let is_cut = herd.len() > MOST_ANIMALS;
    herd.truncate(MOST_ANIMALS);
    let breeding = |it: &Found| catalogue.get(it.prefab)?.breeding;
    let mut parents = herd.clone();
    parents.retain(|it| breeding(it).is_some() && Record(it.id).is_tamed());

    let (mut lines, mut probes_left) = (Vec::new(), MOST_FENCE_PROBES);
    while lines.len() < MOST_PENS
        && let Some(rules) = parents.first().and_then(breeding)
    {
        let cap = rules.cap.lowered_to(settings.breeding.soft_cap);
        let pen = take_pen(&mut parents, cap.range);
        lines.push(describe(
            &pen,
            &herd,
            Breeding { cap, ..rules },
            &mut probes_left,
        ));
    }
    lines.insert(0, format!("Pens: {}", lines.len()));
    if is_cut || !parents.is_empty() {
        lines.push(format!(
            "  These are the nearest to {:.0}, {:.0}. `husbandry X Z` looks around another place.",
            centre.x, centre.z
        ));
    }
    lines
}

/// Takes the first, and all of its kind that a chain of neighbours leads to.
fn take_pen(parents: &mut Vec<Found>, range: f32) -> Vec<Found> {
    let (mut pen, mut next) = (vec![parents.remove(0)], 0);
    while let Some(&member) = pen.get(next) {
        let is_neighbour = |it: &mut Found| {
            it.prefab == member.prefab && it.position.distance(member.position) <= range
        };
        pen.extend(parents.extract_if(.., is_neighbour));
        next += 1;
    }
    pen
}

fn describe(pen: &[Found], herd: &[Found], rules: Breeding, probes_left: &mut u32) -> String {
    let (kind, now) = (pen[0].prefab, game::world_time().unwrap_or_default());
    let is_near = |it: &&Found| {
        pen.iter()
            .any(|member| member.position.distance(it.position) <= rules.cap.range)
    };
    let heads = |prefab| {
        herd.iter()
            .filter(|it| it.prefab == prefab)
            .filter(is_near)
            .count()
    };
    let (grown, young) = (heads(kind), heads(rules.cap.young));

    let (mut adults, mut grid) = (Vec::new(), Grid::default());
    for member in pen {
        let record = Record(member.id);
        let adult = Adult {
            position: member.position,
            is_hungry: upkeep::is_hungry(record.stamp("TameLastFeeding"), rules.fed_seconds, now),
            conceived: Some(record.stamp("pregnant") as f64 / TICKS_PER_SECOND)
                .filter(|it| *it != 0.0),
            is_unattended: record.is_unattended(),
        };
        if !adult.is_hungry && adult.conceived.is_none() {
            grid.add(member.id, kind, member.position, Standing::Ready);
        }
        adults.push(adult);
    }
    for other in herd.iter().filter(|it| it.prefab != kind) {
        grid.add(other.id, other.prefab, other.position, Standing::Ready);
    }
    let mut is_open = |from, to| {
        let may_probe = probes_left.checked_sub(1).map(|left| *probes_left = left);
        may_probe.is_none() || upkeep::is_unfenced(from, to)
    };
    let ready = adults
        .iter()
        .filter(|it| !it.is_hungry && it.conceived.is_none());
    let lonely =
        ready.filter(|it| !upkeep::has_partner(kind, it.position, &rules, &grid, &mut is_open));
    let middle = pen
        .iter()
        .fold(Vec3::new(0.0, 0.0, 0.0), |sum, it| sum + it.position)
        * (pen.len() as f32).recip();
    format!(
        "  {} at {}, {}: {} {}, {young} of them young; cap {}{}; {} hungry, {} pregnant, {} without a partner; {}",
        species::name(kind),
        middle.x.round() as i32,
        middle.z.round() as i32,
        grown + young,
        if grown + young == 1 { "head" } else { "heads" },
        rules.cap.most,
        if grown + young >= rules.cap.most {
            ", full"
        } else {
            ""
        },
        adults.iter().filter(|it| it.is_hungry).count(),
        adults.iter().filter(|it| it.conceived.is_some()).count(),
        lonely.count(),
        next_birth(kind, &adults, now)
    )
}

fn next_birth(kind: Prefab, adults: &[Adult], now: f64) -> String {
    let mothers = adults
        .iter()
        .filter_map(|it| Some((it.conceived?, it.is_unattended)));
    let Some((conceived, is_unattended)) = mothers.min_by(|a, b| a.0.total_cmp(&b.0)) else {
        return "no birth is on the way".into();
    };
    let term = species::number(Holder::Prefab(kind), "Procreation", "m_pregnancyDuration");
    match conceived + term.unwrap_or_default() - now {
        _ if is_unattended => "the next birth waits for a player to come near".into(),
        left if left < 1.0 => "the next birth is due".into(),
        left => format!("the next birth is in {left:.0} s"),
    }
}
