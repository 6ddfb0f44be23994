//! `[[creature]]`: the animals that are there at time 0.

use super::names::Names;
use super::source::{Place, Result, Source, read};
use super::values::{Number, Numbers, Text, name, number, optional, point, whole};
use crate::geometry::grid;
use crate::scenario::Creature;
use serde::Deserialize;

const MOST_CREATURES: u64 = 12_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawCreature {
    name: Text,
    prefab: Text,
    at: Numbers,
    count: Option<Number>,
    #[serde(default)]
    tamed: bool,
    follows: Option<Text>,
    level: Option<Number>,
    health: Option<Number>,
    fed: Option<bool>,
    owner: Option<Text>,
    dummy: Option<bool>,
    raid: Option<bool>,
    alert_range: Option<Number>,
    asleep: Option<bool>,
    rider: Option<Text>,
    inside: Option<Text>,
    pregnant: Option<bool>,
    love_points: Option<Number>,
    tamed_name: Option<Text>,
}

pub fn check(source: &Source, names: &mut Names) -> Result<Vec<Creature>> {
    let mut creatures = Vec::new();
    for table in source.sections("creature")? {
        let raw: RawCreature = read(table)?;
        let count = whole(&raw.count, 1..=MOST_CREATURES)?;
        if creatures.len() as u64 + count.unwrap_or(1) > MOST_CREATURES {
            let cause = format!("a scenario may have at most {MOST_CREATURES} creatures");
            return Err(table.error(cause));
        }
        for key in ["follows", "rider", "tamed_name"] {
            if let Some(stray) = table.get_ref().get(key).filter(|_| !raw.tamed) {
                return Err(stray.error(format!("`{key}` needs `tamed = true`")));
            }
        }
        let members = names.declare(&raw.name, source.line(raw.name.span()), count)?;
        let follows = optional(&raw.follows, |it| names.player(it))?;
        let details = details(&raw, names)?;
        let places = grid(point(&raw.at)?, members.len()).zip(members);
        creatures.extend(places.map(|(at, name)| Creature {
            line: source.line(raw.prefab.span()),
            name,
            prefab: raw.prefab.get_ref().clone(),
            at,
            tamed: raw.tamed,
            follows: follows.clone(),
            details: details.clone(),
        }));
    }
    Ok(creatures)
}

fn details(raw: &RawCreature, names: &Names) -> Result<Vec<(&'static str, String)>> {
    fn text(value: Option<impl ToString>) -> Option<String> {
        value.map(|it| it.to_string())
    }
    let details = [
        ("level", text(whole(&raw.level, 1..=100)?)),
        ("health", text(number(&raw.health, 0.001..=1e9)?)),
        ("fed", text(raw.fed)),
        ("owner", optional(&raw.owner, |it| names.peer(it))?),
        ("dummy", text(raw.dummy)),
        ("raid", text(raw.raid)),
        ("alert_range", text(number(&raw.alert_range, 0.0..=1e4)?)),
        ("asleep", text(raw.asleep)),
        ("rider", optional(&raw.rider, |it| names.player(it))?),
        ("inside", optional(&raw.inside, |it| names.enterable(it))?),
        ("pregnant", text(raw.pregnant)),
        ("love_points", text(whole(&raw.love_points, 0..=100)?)),
        ("tamed_name", optional(&raw.tamed_name, name)?),
    ];
    let given = details.into_iter().filter_map(|(key, it)| Some((key, it?)));
    Ok(given.collect())
}
