//! `[[expect]]`: what must be true of the trace.

use super::names::Names;
use super::reader::{Field, Table};
use crate::expect::{
    Bounds, Channel, Check, Expectation, Group, Hits, Measure, Quantifier, Target, When,
};
use crate::trace::Level;
use anyhow::Result;
use toml::de::DeValue;

const MOST_PAIRS: usize = 10_000;
const DEFAULT_TOLERANCE: f64 = 0.01;

const COMMON_KEYS: &[&str] = &["why", "from", "until"];
const MEASURE_KEYS: &[&str] = &["min", "max", "equals", "tolerance", "when", "members"];
/// The key that names each form, and the other keys that it takes.
const FORMS: &[(&str, &[&str])] = &[
    ("distance", MEASURE_KEYS),
    ("speed", MEASURE_KEYS),
    ("health", MEASURE_KEYS),
    ("alive", &["count", "min", "max", "when"]),
    ("target", &["is", "is_not", "when", "members"]),
    ("target_changes", &["count", "min", "max", "members"]),
    (
        "hits",
        &["by", "damage", "tolerance", "count", "min", "max"],
    ),
    ("log", &["level", "count", "min", "max"]),
    ("console", &["count", "min", "max"]),
    ("screen", &["count", "min", "max"]),
    ("same_as_unmodded", &[]),
];

pub fn read(root: Table, seconds: f64, names: &Names) -> Result<Vec<Expectation>> {
    let expectation = |table: Table| {
        let check = check(table, form(table)?, names)?;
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

fn check(table: Table, form: Field, names: &Names) -> Result<Check> {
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
            containing: form.text()?.to_owned(),
            count: counts(table)?.unwrap_or(Bounds::AtLeast(1.0)),
        })
    };

    match form.key {
        "distance" => measure(distance(form, names)?, amounts(table)?),
        "speed" => measure(Measure::Speed(names.group(form)?), amounts(table)?),
        "health" => measure(Measure::Health(names.group(form)?), amounts(table)?),
        "alive" => measure(Measure::Alive(names.group(form)?), counts(table)?),
        "target_changes" => measure(Measure::TargetChanges(names.group(form)?), counts(table)?),
        "target" => {
            let test = table.one_of(&["is", "is_not"], "expectation")?;
            Ok(Check::Target {
                of: names.group(form)?,
                target: match test.text()? {
                    "none" => Target::None,
                    "any" => Target::Any,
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
        _ => form.yes().map(|()| Check::SameAsUnmodded),
    }
}

fn distance(form: Field, names: &Names) -> Result<Measure> {
    let Ok(&[first, second]) = form.items().as_deref() else {
        return Err(form.must_be(r#"["name", "other"] or ["name", [x, z]]"#));
    };
    let group = names.group(first)?;
    if let DeValue::Array(_) = second.value() {
        return Ok(Measure::DistanceFromPoint(group, second.point()?));
    }
    let other = names.group(second)?;
    if group.members.len() * other.members.len() > MOST_PAIRS {
        return Err(form.error(format!("a distance may cover at most {MOST_PAIRS} pairs")));
    }
    Ok(Measure::Distance(group, other))
}

fn anyone_or(field: Field, names: &Names) -> Result<Option<Group>> {
    match field.text()? {
        "any" => Ok(None),
        _ => names.group(field).map(Some),
    }
}

fn amount(field: Field) -> Result<f64> {
    field.number(0.0..=1e9)
}

fn amounts(table: Table) -> Result<Option<Bounds>> {
    bounds(table, near(table, "equals")?, amount)
}

fn counts(table: Table) -> Result<Option<Bounds>> {
    let count = |field: Field| Ok(field.whole(0..=1_000_000_000)? as f64);
    let exact = table.optional("count", count)?.map(Bounds::Exactly);
    bounds(table, exact, count)
}

fn near(table: Table, key: &str) -> Result<Option<Bounds>> {
    let tolerance = table.optional("tolerance", amount)?;
    match (table.optional(key, amount)?, table.get("tolerance")) {
        (None, Some(stray)) => Err(stray.error(format!("`tolerance` needs `{key}`"))),
        (value, _) => Ok(value.map(|value| Bounds::Near {
            value,
            tolerance: tolerance.unwrap_or(DEFAULT_TOLERANCE),
        })),
    }
}

fn bounds(
    table: Table,
    exact: Option<Bounds>,
    read: impl Fn(Field) -> Result<f64>,
) -> Result<Option<Bounds>> {
    let limits = (table.optional("min", &read)?, table.optional("max", &read)?);
    Ok(Some(match limits {
        (None, None) => return Ok(exact),
        _ if exact.is_some() => {
            return Err(table.error("give an exact value, or `min` and `max`, but not both"));
        }
        (Some(min), Some(max)) if min > max => {
            return Err(table.require("max")?.must_be(format!("at least {min}")));
        }
        (Some(min), Some(max)) => Bounds::Between(min, max),
        (Some(min), None) => Bounds::AtLeast(min),
        (None, Some(max)) => Bounds::AtMost(max),
    }))
}
