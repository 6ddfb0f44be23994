//! `[[peer]]`, `[[creature]]` and `[[area]]`: what is there at time 0.

use super::files::Files;
use super::names::Names;
use super::reader::{Field, Table};
use crate::scenario::{Change, Creature, Peer, Pit, Point};
use anyhow::Result;

const MOST_CREATURES: u64 = 1000;
const GRID_METRES: f64 = 1.5;

const PEER_KEYS: &[&str] = &[
    "name", "role", "at", "guests", "kennel", "consent", "offers", "requires", "files", "settings",
    "gear", "god",
];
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
];
const AREA_KINDS: &[&str] = &["pit", "water", "lava", "fire", "smoke", "trap", "ward"];

pub fn peer<'a>(root: Table<'a>, names: &mut Names, files: &mut Files<'a>) -> Result<Peer> {
    let tables = root.sections("peer")?;
    for table in &tables {
        table.allow_only(PEER_KEYS)?;
    }
    let table = match tables[..] {
        [] => return Err(root.error("a scenario needs a [[peer]]")),
        [only] => only,
        [_, second, ..] => {
            return Err(second.error("a second peer is not supported by this version of Kennel"));
        }
    };
    only_first_choice(table, "role", &["host", "client", "dedicated"])?;
    only_first_choice(table, "gear", &["none", "iron", "padded", "carapace"])?;
    only_first_choice(table, "consent", &["allow", "never"])?;
    for key in ["offers", "requires"] {
        if let Some(guest) = table.list(key)?.first() {
            return Err(guest.unsupported(format!("`{key}`")));
        }
    }

    let mut installation: Vec<Change> = Vec::new();
    for field in table.list("guests")? {
        let guest = files.install(field)?;
        if let Some(id) = guest.guest()
            && installation.iter().any(|other| other.guest() == Some(id))
        {
            return Err(field.error(format!("the guest {id:?} is listed twice")));
        }
        installation.push(guest);
    }
    // Settings come last, so that they can amend a copied file.
    if let Some(field) = table.get("files") {
        installation.extend(files.copies(field)?);
    }
    if let Some(field) = table.get("settings") {
        installation.extend(files.settings(field)?);
    }

    Ok(Peer {
        line: table.line,
        name: names.declare_peer(table.require("name")?)?,
        at: table.optional("at", Field::point)?.unwrap_or_default(),
        kennel: table.optional("kennel", Field::flag)?.unwrap_or(true),
        god: table.optional("god", Field::flag)?.unwrap_or(false),
        installation,
    })
}

fn only_first_choice(table: Table, key: &str, choices: &[&str]) -> Result<()> {
    match table.get(key) {
        Some(field) if field.choice(choices)? != choices[0] => {
            Err(field.unsupported(format!("{key} = {:?}", field.text()?)))
        }
        _ => Ok(()),
    }
}

pub fn creatures(root: Table, names: &mut Names) -> Result<Vec<Creature>> {
    let mut creatures = Vec::new();
    for table in root.sections("creature")? {
        table.allow_only(CREATURE_KEYS)?;
        let count = table.optional("count", |count| count.whole(1..=MOST_CREATURES))?;
        if creatures.len() as u64 + count.unwrap_or(1) > MOST_CREATURES {
            let cause = format!("a scenario may have at most {MOST_CREATURES} creatures");
            return Err(table.error(cause));
        }
        let tamed = table.optional("tamed", Field::flag)?.unwrap_or(false);
        if !tamed && let Some(field) = table.get("follows").or(table.get("rider")) {
            return Err(field.error(format!("`{}` needs `tamed = true`", field.key)));
        }

        let members = names.declare(table.require("name")?, count)?;
        let prefab = table.require("prefab")?;
        let places = grid(table.require("at")?.point()?, members.len());
        let follows = table.optional("follows", |field| names.peer(field))?;
        let details = details(table, names)?;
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

fn details(table: Table, names: &Names) -> Result<Vec<(&'static str, String)>> {
    let mut details = Vec::new();
    for &key in CREATURE_KEYS {
        let Some(field) = table.get(key) else {
            continue;
        };
        let value = match key {
            "fed" | "dummy" | "raid" | "asleep" => field.flag()?.to_string(),
            "owner" | "rider" => names.peer(field)?,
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

pub fn pits(root: Table) -> Result<Vec<Pit>> {
    let pit = |table: Table| {
        table.allow_only(&["kind", "at", "radius"])?;
        table.require("kind")?;
        only_first_choice(table, "kind", AREA_KINDS)?;
        Ok(Pit {
            line: table.line,
            at: table.require("at")?.point()?,
            radius: table.require("radius")?.number(0.1..=1000.0)?,
        })
    };
    root.sections("area")?.into_iter().map(pit).collect()
}
