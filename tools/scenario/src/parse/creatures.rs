//! `[[creature]]`: the animals that are there at time 0.

use super::areas;
use super::names::Names;
use super::reader::{Field, Table};
use crate::scenario::{Area, Creature, Point};
use anyhow::Result;

const MOST_CREATURES: u64 = 2000;
const GRID_METRES: f64 = 1.5;

const CREATURE_KEYS: &[&str] = &[
    "name",
    "prefab",
    "at",
    "count",
    "tamed",
    "follows",
    "level",
    "health",
    "fed",
    "owner",
    "dummy",
    "raid",
    "alert_range",
    "asleep",
    "rider",
    "inside",
    "pregnant",
    "love_points",
    "tamed_name",
];

pub fn read(root: Table, names: &mut Names, areas: &[Area]) -> Result<Vec<Creature>> {
    let mut creatures = Vec::new();
    for table in root.sections("creature")? {
        table.allow_only(CREATURE_KEYS)?;
        let count = table.optional("count", |count| count.whole(1..=MOST_CREATURES))?;
        if creatures.len() as u64 + count.unwrap_or(1) > MOST_CREATURES {
            let cause = format!("a scenario may have at most {MOST_CREATURES} creatures");
            return Err(table.error(cause));
        }
        let tamed = table.optional("tamed", Field::flag)?.unwrap_or(false);
        let only_for_tames = ["follows", "rider", "tamed_name"].map(|key| table.get(key));
        if !tamed && let Some(field) = only_for_tames.into_iter().flatten().next() {
            return Err(field.error(format!("`{}` needs `tamed = true`", field.key)));
        }

        let members = names.declare(table.require("name")?, count)?;
        let prefab = table.require("prefab")?;
        let places = grid(table.require("at")?.point()?, members.len());
        let follows = table.optional("follows", |field| names.player(field))?;
        let details = details(table, names, areas)?;
        for (name, at) in members.into_iter().zip(places) {
            creatures.push(Creature {
                line: prefab.line,
                name,
                prefab: prefab.text()?.to_owned(),
                at,
                tamed,
                follows: follows.clone(),
                details: details.clone(),
            });
        }
    }
    Ok(creatures)
}

fn details(table: Table, names: &Names, areas: &[Area]) -> Result<Vec<(&'static str, String)>> {
    let mut details = Vec::new();
    for &key in CREATURE_KEYS {
        let Some(field) = table.get(key) else {
            continue;
        };
        let value = match key {
            "fed" | "dummy" | "raid" | "asleep" | "pregnant" => field.flag()?.to_string(),
            "owner" => names.peer(field)?,
            "rider" => names.player(field)?,
            "inside" => areas::enterable(field, areas).and(field.name())?,
            "love_points" => field.whole(0..=100)?.to_string(),
            "tamed_name" => field.name()?,
            "level" => field.whole(1..=100)?.to_string(),
            "health" => field.number(0.001..=1e9)?.to_string(),
            "alert_range" => field.number(0.0..=10_000.0)?.to_string(),
            _ => continue,
        };
        details.push((key, value));
    }
    Ok(details)
}

/// Rows from south to north, each from west to east, as near a square as can be.
fn grid(centre: Point, count: usize) -> impl Iterator<Item = Point> {
    let columns = (count as f64).sqrt().ceil() as usize;
    let rows = count.div_ceil(columns);
    let offset = |index: usize, of: usize| (index as f64 - (of - 1) as f64 / 2.0) * GRID_METRES;
    (0..count).map(move |index| {
        [
            centre[0] + offset(index % columns, columns),
            centre[1] + offset(index / columns, rows),
        ]
    })
}
