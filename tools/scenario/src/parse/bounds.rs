//! The limits that an expectation sets on a number.

use super::reader::{Field, Table};
use crate::expect::Bounds;
use anyhow::Result;

const DEFAULT_TOLERANCE: f64 = 0.01;

pub fn amount(field: Field) -> Result<f64> {
    field.number(0.0..=1e9)
}

pub fn amounts(table: Table) -> Result<Option<Bounds>> {
    bounds(table, near(table, "equals")?, amount)
}

/// Amounts that may be negative.
pub fn offsets(table: Table) -> Result<Option<Bounds>> {
    let offset = |field: Field| field.number(-1e9..=1e9);
    bounds(table, near_value(table, "equals", offset)?, offset)
}

pub fn counts(table: Table) -> Result<Option<Bounds>> {
    let count = |field: Field| Ok(field.whole(0..=1_000_000_000)? as f64);
    let exact = table.optional("count", count)?.map(Bounds::Exactly);
    bounds(table, exact, count)
}

pub fn near(table: Table, key: &str) -> Result<Option<Bounds>> {
    near_value(table, key, amount)
}

/// `[min, max]`.
pub fn range(field: Field) -> Result<Bounds> {
    let read = || match field.items().ok()?[..] {
        [min, max] => Some((amount(min).ok()?, amount(max).ok()?)),
        _ => None,
    };
    match read() {
        Some((min, max)) if min <= max => Ok(Bounds::Between(min, max)),
        _ => Err(field.must_be("[min, max], from 0 up")),
    }
}

fn near_value(table: Table, key: &str, read: fn(Field) -> Result<f64>) -> Result<Option<Bounds>> {
    let tolerance = table.optional("tolerance", amount)?;
    match (table.optional(key, read)?, table.get("tolerance")) {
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
