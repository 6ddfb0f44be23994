//! The limits that an expectation sets on a number.

use super::source::{Place, Result, Value};
use super::values::{Number, Numbers, number, whole};
use crate::expect::Bounds;
use serde::Deserialize;

const DEFAULT_TOLERANCE: f64 = 0.01;
const MOST: f64 = 1e9;

#[derive(Deserialize)]
pub struct RawBounds {
    min: Option<Number>,
    max: Option<Number>,
    count: Option<Number>,
    equals: Option<Number>,
    tolerance: Option<Number>,
}

impl RawBounds {
    pub fn counts(&self, table: &Value) -> Result<Option<Bounds>> {
        let count = |given: &_| Ok(whole(given, 0..=MOST as u64)?.map(|it| it as f64));
        self.limits(table, count(&self.count)?.map(Bounds::Exactly), count)
    }

    pub fn amounts(&self, table: &Value, may_be_negative: bool) -> Result<Option<Bounds>> {
        let least = if may_be_negative { -MOST } else { 0.0 };
        let amount = |given: &_| number(given, least..=MOST);
        self.limits(table, self.near("equals", amount(&self.equals)?)?, amount)
    }

    /// The value of `key`, give or take the tolerance.
    pub fn near(&self, key: &str, value: Option<f64>) -> Result<Option<Bounds>> {
        let tolerance = amount(&self.tolerance)?.unwrap_or(DEFAULT_TOLERANCE);
        match (value, &self.tolerance) {
            (None, Some(stray)) => Err(stray.error(format!("`tolerance` needs `{key}`"))),
            _ => Ok(value.map(|value| Bounds::Near { value, tolerance })),
        }
    }

    fn limits(
        &self,
        table: &Value,
        exact: Option<Bounds>,
        read: impl Fn(&Option<Number>) -> Result<Option<f64>>,
    ) -> Result<Option<Bounds>> {
        match (read(&self.min)?, read(&self.max)?.zip(self.max.as_ref())) {
            (None, None) => Ok(exact),
            _ if exact.is_some() => {
                Err(table.error("give an exact value, or `min` and `max`, but not both"))
            }
            (Some(min), Some((max, it))) if min > max => Err(it.must_be(format!("at least {min}"))),
            (Some(min), Some((max, _))) => Ok(Some(Bounds::Between(min, max))),
            (Some(min), None) => Ok(Some(Bounds::AtLeast(min))),
            (None, Some((max, _))) => Ok(Some(Bounds::AtMost(max))),
        }
    }
}

pub fn amount(given: &Option<Number>) -> Result<Option<f64>> {
    number(given, 0.0..=MOST)
}

pub fn range(given: &Numbers) -> Result<Bounds> {
    match given.get_ref().0.as_deref() {
        Some(&[min, max]) if [0.0, min, max, MOST].is_sorted() => Ok(Bounds::Between(min, max)),
        _ => Err(given.must_be("[min, max], from 0 up")),
    }
}
