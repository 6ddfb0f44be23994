//! The kinds of value that a scenario's keys take.

use super::source::{Place, Result, Value, entries};
use crate::geometry::Point;
use crate::words::unknown;
use serde::{Deserialize, Deserializer};
use std::ops::RangeInclusive;
use toml::Spanned;

pub const MOST_SECONDS: f64 = 7200.0;
pub const GEAR: &[&str] = &["none", "iron", "padded", "carapace"];

pub type Text = Spanned<String>;

/// Its range often depends on another key, so it is checked where it is used.
pub type Number = Spanned<Lenient<serde_json::Number>>;
pub type Numbers = Spanned<Lenient<Vec<f64>>>;

/// A value of the wrong type becomes `None`, so that the message for it can say all that is wanted.
pub struct Lenient<T>(pub Option<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(value: D) -> std::result::Result<Self, D::Error> {
        Ok(Lenient(T::deserialize(value).ok()))
    }
}

pub fn optional<T, U>(value: &Option<T>, check: impl FnOnce(&T) -> Result<U>) -> Result<Option<U>> {
    value.as_ref().map(check).transpose()
}

pub fn within(given: &Number, range: RangeInclusive<f64>) -> Result<f64> {
    let number = given.get_ref().0.as_ref().and_then(|it| it.as_f64());
    let refusal = || {
        given.must_be(format!(
            "a number from {} to {}",
            range.start(),
            range.end()
        ))
    };
    number.filter(|it| range.contains(it)).ok_or_else(refusal)
}

pub fn number(given: &Option<Number>, range: RangeInclusive<f64>) -> Result<Option<f64>> {
    optional(given, |given| within(given, range))
}

pub fn whole(given: &Option<Number>, range: RangeInclusive<u64>) -> Result<Option<u64>> {
    let (least, most) = (range.start(), range.end());
    optional(given, |given| {
        let number = given.get_ref().0.as_ref().and_then(|it| it.as_u64());
        let refusal = || given.must_be(format!("a whole number from {least} to {most}"));
        number.filter(|it| range.contains(it)).ok_or_else(refusal)
    })
}

/// Valheim's world ends 10.5 km from its centre.
pub fn point(given: &Numbers) -> Result<Point> {
    match given.get_ref().0.as_deref() {
        Some(&[x, z]) if x.abs() <= 10_500.0 && z.abs() <= 10_500.0 => Ok([x, z]),
        _ => Err(given.must_be("[x, z], each from -10500 to 10500")),
    }
}

pub fn name(given: &Text) -> Result<String> {
    let name = given.get_ref();
    let is_valid = (1..=64).contains(&name.chars().count()) && !name.contains(char::is_control);
    let refusal = || given.must_be("1 to 64 printable characters");
    is_valid.then(|| name.clone()).ok_or_else(refusal)
}

pub fn choice(given: &Text, choices: &[&str]) -> Result<String> {
    let chosen = choices.iter().find(|it| *it == given.get_ref());
    let refusal = || given.must_be(format!("one of {}", choices.join(", ")));
    chosen.map(ToString::to_string).ok_or_else(refusal)
}

/// For a key whose presence is the whole message.
pub fn yes<T>(given: &Value, meaning: T) -> Result<T> {
    let is_true = given.get_ref().as_bool() == Some(true);
    is_true
        .then_some(meaning)
        .ok_or_else(|| given.must_be("true"))
}

/// For a table whose keys depend on its kind, which serde cannot express without losing their places.
pub fn allow_only(table: &Value, known: &[&str]) -> Result<()> {
    let mut keys = entries(table)?.keys();
    match keys.find(|key| !known.contains(&key.get_ref().as_ref())) {
        Some(key) => Err(key.error(unknown("key", key.get_ref(), known.iter().copied()))),
        None => Ok(()),
    }
}

/// The single key that says what kind of `noun` a table is. Returns its index in `keys`, and its value.
pub fn one_of<'a>(
    table: &'a Value<'a>,
    keys: &[&str],
    noun: &str,
) -> Result<(usize, &'a Value<'a>)> {
    let index = |key: &str| keys.iter().position(|it| *it == key);
    let all = entries(table)?.iter();
    let mut found = all.filter_map(|(key, value)| Some((index(key.get_ref())?, value)));
    match (found.next(), found.next()) {
        (Some(only), None) => Ok(only),
        (Some((first, _)), Some((second, value))) => Err(value.error(format!(
            "an {noun} has either `{}` or `{}`; give each its own",
            keys[first], keys[second]
        ))),
        _ => Err(table.error(format!("this {noun} needs one of: {}", keys.join(", ")))),
    }
}
