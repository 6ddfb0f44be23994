//! `[[area]]`: terrain, hazards, buildings and ships.

use super::names::Names;
use super::reader::{Field, Table};
use crate::scenario::{Area, Shape};
use crate::words::unknown;
use anyhow::Result;

const MOST_AREAS: usize = 200;

const KEYS: &[&str] = &[
    "kind",
    "name",
    "at",
    "radius",
    "to",
    "admits",
    "height",
    "scare_radius",
];
const KINDS: &[&str] = &[
    "pit", "water", "lava", "fire", "smoke", "trap", "spikes", "ward", "wall", "room", "dungeon",
    "ship", "hill", "rock",
];

/// Players slide down what is steeper.
const STEEPEST_GRADE: f64 = 0.75;

pub fn read(root: Table, names: &Names) -> Result<Vec<Area>> {
    let mut areas: Vec<Area> = Vec::new();
    for table in root.sections("area")? {
        let area = area(table, names)?;
        if areas.len() == MOST_AREAS {
            return Err(table.error(format!("a scenario may have at most {MOST_AREAS} areas")));
        }
        if let Some(name) = &area.name
            && let Some(Area { line, .. }) = areas.iter().find(|other| other.name == area.name)
        {
            return Err(table.error(format!("the area on line {line} is named {name:?} too")));
        }
        areas.push(area);
    }
    // All else stands on the terrain.
    areas.sort_by_key(|area| match area.kind.as_str() {
        "hill" | "pit" | "water" => 0,
        "rock" => 1,
        _ => 2,
    });
    Ok(areas)
}

fn area(table: Table, names: &Names) -> Result<Area> {
    table.allow_only(KEYS)?;
    let kind = table.require("kind")?.choice(KINDS)?;
    for (key, only) in [("to", "wall"), ("admits", "ward"), ("scare_radius", "fire")] {
        if let Some(stray) = table.get(key).filter(|_| kind != only) {
            return Err(stray.error(format!("`{key}` goes with a {only} only")));
        }
    }
    let at = table.require("at")?.point()?;
    let size = match kind {
        "wall" => table.one_of(&["radius", "to"], "area")?,
        _ => table.require("radius")?,
    };
    let shape = match size.key {
        "radius" => Shape::Disc(size.number(0.1..=1000.0)?),
        _ if size.point()? == at => return Err(size.must_be("another point than `at`")),
        _ => Shape::Line(size.point()?),
    };
    let height = match (kind, shape) {
        ("hill", Shape::Disc(radius)) => Some(
            table
                .require("height")?
                .number(0.0..=radius * STEEPEST_GRADE)?,
        ),
        ("rock", _) => Some(table.require("height")?.number(0.7..=100.0)?),
        _ => table.optional("height", |stray| {
            Err(stray.error("`height` goes with a hill or a rock only"))
        })?,
    };
    let scare_radius = table.optional("scare_radius", |field| {
        field.number(size.number(0.1..=1000.0)?..=1000.0)
    })?;
    let admits = table.list("admits")?.into_iter();
    Ok(Area {
        line: table.line,
        kind: kind.to_owned(),
        name: table.optional("name", Field::name)?,
        at,
        shape,
        height,
        scare_radius,
        admits: admits
            .map(|peer| names.player(peer))
            .collect::<Result<_>>()?,
    })
}

pub fn named<'a>(field: Field, areas: &'a [Area]) -> Result<&'a Area> {
    let name = field.text()?;
    let known = || areas.iter().filter_map(|area| area.name.as_deref());
    let found = areas.iter().find(|area| area.name.as_deref() == Some(name));
    found.ok_or_else(|| field.error(unknown("area", name, known())))
}

/// An area with a floor of its own.
pub fn enterable<'a>(field: Field, areas: &'a [Area]) -> Result<&'a Area> {
    let area = named(field, areas)?;
    match area.kind.as_str() {
        "dungeon" | "ship" => Ok(area),
        _ => Err(field.must_be("the name of a dungeon or a ship")),
    }
}
