//! `[[expect]]`: what must be true of the trace.

use super::areas;
use super::bounds::{amount, amounts, counts, near, offsets, range};
use super::names::Names;
use super::reader::{Field, Table};
use crate::expect::{
    Bounds, Channel, Check, Counter, Expectation, Group, Hits, Landing, Link, Measure, Nameplate,
    Quantifier, Target, Teleports, When,
};
use crate::scenario::{Area, Shape};
use crate::trace::Level;
use anyhow::Result;
use toml::de::DeValue;

const MOST_PAIRS: usize = 10_000;

const COMMON_KEYS: &[&str] = &["why", "from", "until"];
const MEASURE_KEYS: &[&str] = &["min", "max", "equals", "tolerance", "when", "members"];
const HEAD_COUNT_KEYS: &[&str] = &["count", "min", "max", "when"];
const TOTAL_KEYS: &[&str] = &["count", "min", "max", "members"];
const SUM_KEYS: &[&str] = &["min", "max", "equals", "tolerance", "members"];
const TELEPORT_KEYS: &[&str] = &[
    "count",
    "min",
    "max",
    "each",
    "seconds_apart",
    "metres_apart",
    "near",
    "side",
    "within",
];
/// The key that names each form, and the other keys that it takes.
const FORMS: &[(&str, &[&str])] = &[
    ("distance", MEASURE_KEYS),
    ("speed", MEASURE_KEYS),
    ("health", MEASURE_KEYS),
    ("height", MEASURE_KEYS),
    ("north_of", MEASURE_KEYS),
    ("east_of", MEASURE_KEYS),
    ("inside", &["when", "members"]),
    ("outside", &["when", "members"]),
    ("alive", HEAD_COUNT_KEYS),
    ("pregnant", HEAD_COUNT_KEYS),
    ("alerted", HEAD_COUNT_KEYS),
    ("aggravated", HEAD_COUNT_KEYS),
    ("nameplate", &["peer", "shown", "text", "when", "members"]),
    ("population", HEAD_COUNT_KEYS),
    ("owner", &["is", "is_not", "when", "members"]),
    ("owner_changes", TOTAL_KEYS),
    ("ticks", TOTAL_KEYS),
    ("thought_seconds", SUM_KEYS),
    ("breeding_counts", TOTAL_KEYS),
    ("most_thinkers", TOTAL_KEYS),
    ("frame_ms", SUM_KEYS),
    ("plugin_ms", SUM_KEYS),
    ("teleports", TELEPORT_KEYS),
    ("births", &["count", "min", "max"]),
    ("target", &["is", "is_not", "when", "members"]),
    ("target_changes", TOTAL_KEYS),
    (
        "hits",
        &[
            "by",
            "damage",
            "tolerance",
            "mean",
            "largest",
            "count",
            "min",
            "max",
        ],
    ),
    ("log", &["level", "peer", "count", "min", "max"]),
    ("console", &["peer", "count", "min", "max"]),
    ("screen", &["peer", "count", "min", "max"]),
    ("dialog", &["peer", "count", "min", "max"]),
    ("disconnects", &["reason", "count", "min", "max"]),
    ("same_as_unmodded", &[]),
];

pub fn read(root: Table, seconds: f64, names: &Names, areas: &[Area]) -> Result<Vec<Expectation>> {
    let expectation = |table: Table| {
        let check = check(table, form(table)?, names, areas)?;
        let from = table.optional("from", |from| from.number(0.0..=seconds))?;
        let earliest = from.unwrap_or(0.0);
        Ok(Expectation {
            line: table.line,
            why: table.optional("why", Field::text)?.map(str::to_owned),
            from,
            until: table.optional("until", |until| until.number(earliest..=seconds))?,
            check,
        })
    };
    let tables = root.sections("expect")?;
    tables.into_iter().map(expectation).collect()
}

fn form(table: Table) -> Result<Field> {
    let forms: Vec<_> = FORMS.iter().map(|(form, _)| *form).collect();
    let keys_of = |wanted: Option<&str>| {
        let matching = FORMS
            .iter()
            .filter(|(form, _)| wanted.is_none_or(|wanted| wanted == *form));
        let own = matching.flat_map(|(form, keys)| keys.iter().chain([form]));
        own.chain(COMMON_KEYS).copied().collect::<Vec<_>>()
    };
    table.allow_only(&keys_of(None))?;

    let form = table.one_of(&forms, "expectation")?;
    let own = keys_of(Some(form.key));
    match table.fields().find(|field| !own.contains(&field.key)) {
        Some(stray) => Err(stray.error(format!("`{}` does not go with `{}`", stray.key, form.key))),
        None => Ok(form),
    }
}

fn check(table: Table, form: Field, names: &Names, areas: &[Area]) -> Result<Check> {
    let when = match table.optional("when", |when| when.choice(&["always", "ever", "end"]))? {
        Some("ever") => When::Ever,
        Some("end") => When::End,
        _ => When::Always,
    };
    let members = match table.optional("members", |members| members.choice(&["all", "any"]))? {
        Some("any") => Quantifier::Any,
        _ => Quantifier::All,
    };
    let measure = |measure: Measure, bounds: Option<Bounds>| {
        let exact = if measure.is_count() {
            "count"
        } else {
            "equals"
        };
        let missing = || form.error(format!("`{}` needs `min`, `max` or `{exact}`", form.key));
        Ok(Check::Measure {
            measure,
            bounds: bounds.ok_or_else(missing)?,
            when,
            members,
        })
    };
    let lines = |channel: Channel| {
        Ok(Check::Lines {
            channel,
            peer: table.optional("peer", |peer| names.peer(peer))?,
            containing: form.text()?.to_owned(),
            count: counts(table)?.unwrap_or(Bounds::AtLeast(1.0)),
        })
    };

    let of_creatures = |counter| anyhow::Ok(Measure::Counter(counter, names.body(form)?));
    let of_peer = |counter| {
        anyhow::Ok(Measure::Counter(
            counter,
            names.peer(form).and(names.group(form))?,
        ))
    };

    match form.key {
        "distance" => measure(distance(form, names)?, amounts(table)?),
        "speed" => measure(Measure::Speed(names.group(form)?), amounts(table)?),
        "health" => measure(Measure::Health(names.group(form)?), amounts(table)?),
        "alive" => measure(Measure::Alive(names.group(form)?), counts(table)?),
        "target_changes" => measure(Measure::TargetChanges(names.group(form)?), counts(table)?),
        "height" => measure(Measure::Height(names.body(form)?), offsets(table)?),
        "north_of" | "east_of" => {
            let [first, second] = pair(form, r#"["name", "other"]"#)?;
            let (group, other) = groups(form, first, second, names)?;
            let offset = if form.key == "north_of" {
                Measure::NorthOf
            } else {
                Measure::EastOf
            };
            measure(offset(group, other), offsets(table)?)
        }
        "pregnant" => measure(Measure::Pregnant(names.body(form)?), counts(table)?),
        "alerted" => measure(Measure::Alerted(names.body(form)?), counts(table)?),
        "aggravated" => measure(Measure::Aggravated(names.body(form)?), counts(table)?),
        "nameplate" => Ok(Check::Nameplate {
            wanted: nameplate(table, form, names)?,
            when,
            members,
        }),
        "population" => measure(Measure::Population(prefabs(form)?), counts(table)?),
        "owner_changes" => measure(Measure::OwnerChanges(names.body(form)?), counts(table)?),
        "ticks" => measure(of_creatures(Counter::Ticks)?, counts(table)?),
        "thought_seconds" => measure(of_creatures(Counter::ThoughtSeconds)?, amounts(table)?),
        "breeding_counts" => measure(of_peer(Counter::BreedingCounts)?, counts(table)?),
        "most_thinkers" => measure(of_peer(Counter::MostThinkers)?, counts(table)?),
        "frame_ms" => measure(of_peer(Counter::FrameMs)?, amounts(table)?),
        "plugin_ms" => measure(of_peer(Counter::PluginMs)?, amounts(table)?),
        "teleports" => teleports(table, form, names).map(Check::Teleports),
        "births" => Ok(Check::Births {
            prefabs: Some(prefabs(form)?).filter(|prefabs| prefabs.name != "any"),
            count: counts(table)?.unwrap_or(Bounds::AtLeast(1.0)),
        }),
        "inside" | "outside" => {
            let [who, place] = pair(form, r#"["name", "area"]"#)?;
            let area = areas::named(place, areas)?;
            if area.kind == "ship" || matches!(area.shape, Shape::Line(_)) {
                return Err(place.must_be("an area with a radius that stays in place"));
            }
            Ok(Check::Place {
                of: names.body(who)?,
                area: area.clone(),
                inside: form.key == "inside",
                when,
                members,
            })
        }
        "target" | "owner" => {
            let link = if form.key == "owner" {
                Link::Owner
            } else {
                Link::Target
            };
            let test = table.one_of(&["is", "is_not"], "expectation")?;
            Ok(Check::Target {
                link,
                of: names.group(form)?,
                target: match test.text()? {
                    "none" => Target::None,
                    "any" => Target::Any,
                    _ if link == Link::Owner => {
                        Target::Named(names.peer(test).and(names.group(test))?)
                    }
                    _ => Target::Named(names.group(test)?),
                },
                negated: test.key == "is_not",
                when,
                members,
            })
        }
        "hits" => Ok(Check::Hits(Hits {
            victim: anyone_or(form, names)?,
            attacker: table.optional("by", |by| anyone_or(by, names))?.flatten(),
            damage: near(table, "damage")?,
            mean: table.optional("mean", range)?,
            largest: table.optional("largest", range)?,
            count: counts(table)?.unwrap_or(Bounds::AtLeast(1.0)),
        })),
        "log" => {
            let name =
                table.optional("level", |level| level.choice(&Level::ALL.map(Level::name)))?;
            let level = Level::ALL.into_iter().find(|l| Some(l.name()) == name);
            lines(Channel::Log(level))
        }
        "console" => lines(Channel::Console),
        "screen" => lines(Channel::Screen),
        "dialog" => lines(Channel::Dialog),
        "disconnects" => Ok(Check::Lines {
            channel: Channel::Disconnect,
            peer: (form.text()? != "any")
                .then(|| names.peer(form))
                .transpose()?,
            containing: table
                .optional("reason", Field::text)?
                .unwrap_or("")
                .to_owned(),
            count: counts(table)?.unwrap_or(Bounds::AtLeast(1.0)),
        }),
        _ => form.yes().map(|()| Check::SameAsUnmodded),
    }
}

fn pair<'a>(form: Field<'a>, shape: &str) -> Result<[Field<'a>; 2]> {
    let items = form.items().ok().and_then(|items| items.try_into().ok());
    items.ok_or_else(|| form.must_be(shape))
}

fn groups(form: Field, first: Field, second: Field, names: &Names) -> Result<(Group, Group)> {
    let (group, other) = (names.body(first)?, names.body(second)?);
    if group.members.len() * other.members.len() > MOST_PAIRS {
        return Err(form.error(format!("a distance may cover at most {MOST_PAIRS} pairs")));
    }
    Ok((group, other))
}

fn distance(form: Field, names: &Names) -> Result<Measure> {
    let [first, second] = pair(form, r#"["name", "other"] or ["name", [x, z]]"#)?;
    if let DeValue::Array(_) = second.value() {
        return Ok(Measure::DistanceFromPoint(
            names.body(first)?,
            second.point()?,
        ));
    }
    groups(form, first, second, names).map(|(group, other)| Measure::Distance(group, other))
}

/// One prefab's name, or a list of them.
fn prefabs(form: Field) -> Result<Group> {
    let fields = form.items().unwrap_or_else(|_| vec![form]);
    let members: Vec<_> = fields.into_iter().map(Field::name).collect::<Result<_>>()?;
    let name = members.join(" and ");
    Ok(Group { name, members })
}

fn teleports(table: Table, form: Field, names: &Names) -> Result<Teleports> {
    let side = table.optional("side", |side| side.choice(Landing::SIDES))?;
    let within = table.optional("within", amount)?;
    let landing = match (table.get("near"), side.is_some() || within.is_some()) {
        (None, false) => None,
        (Some(near), false) => return Err(near.error("`near` needs `side` or `within`")),
        (_, true) => Some(Landing {
            near: names.player(table.require("near")?)?,
            side: side.map(str::to_owned),
            within,
        }),
    };
    let each = table.optional("each", |each| each.whole(0..=1_000_000))?;
    let least = if each == Some(0) { 0.0 } else { 1.0 };
    Ok(Teleports {
        of: names.body(form)?,
        count: counts(table)?.unwrap_or(Bounds::AtLeast(least)),
        each: each.map(|each| each as usize),
        seconds_apart: table.optional("seconds_apart", amount)?,
        metres_apart: table.optional("metres_apart", amount)?,
        landing,
    })
}

fn nameplate(table: Table, form: Field, names: &Names) -> Result<Nameplate> {
    let peer = match (table.get("peer"), names.players()) {
        (None, [first, ..]) => first.clone(),
        _ => names.player(table.require("peer")?)?,
    };
    let shown = table.optional("shown", Field::flag)?.unwrap_or(true);
    if let Some(text) = table.get("text").filter(|_| !shown) {
        return Err(text.error("a hidden nameplate has no `text`"));
    }
    Ok(Nameplate {
        of: names.body(form)?,
        peer,
        shown,
        text: table.optional("text", Field::text)?.map(str::to_owned),
    })
}

fn anyone_or(field: Field, names: &Names) -> Result<Option<Group>> {
    match field.text()? {
        "any" => Ok(None),
        _ => names.group(field).map(Some),
    }
}
