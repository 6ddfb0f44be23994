//! A scenario's text. Whatever is refused is told with the file's name, the line and the cause.

use crate::scenario::error_at;
use crate::words::{printable, shortened, unknown};
use serde::de::{DeserializeOwned, IntoDeserializer};
use std::fmt::Display;
use std::ops::Range;
use std::path::Path;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub type Value<'a> = Spanned<DeValue<'a>>;
pub type Result<T> = std::result::Result<T, Refusal>;

pub enum Refusal {
    At(Range<usize>, String),
    /// The message gains the key and the value that are at this place.
    MustBe(Range<usize>, String),
    OnLine(usize, String),
}

pub trait Place {
    fn error(&self, cause: impl Display) -> Refusal;
    fn must_be(&self, wanted: impl Display) -> Refusal;

    /// For a key that only some tables of a kind need.
    fn require<T>(&self, key: &str, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| self.error(format!("`{key}` is missing")))
    }
}

impl<T> Place for Spanned<T> {
    fn error(&self, cause: impl Display) -> Refusal {
        Refusal::At(self.span(), cause.to_string())
    }

    fn must_be(&self, wanted: impl Display) -> Refusal {
        Refusal::MustBe(self.span(), wanted.to_string())
    }
}

pub struct Source<'a> {
    path: &'a Path,
    text: &'a str,
    line_ends: Vec<usize>,
    pub root: Value<'a>,
}

impl<'a> Source<'a> {
    pub fn parse(path: &'a Path, text: &'a str) -> anyhow::Result<Self> {
        let root = DeTable::parse(text).map_err(|error| {
            let before = text.bytes().take(error.span().unwrap_or_default().start);
            let index = before.filter(|&byte| byte == b'\n').count();
            let line = text.lines().nth(index).unwrap_or_default();
            let excerpt = printable(&shortened(line.trim(), 80));
            let cause = format!("this is not TOML ({}): {excerpt}", error.message());
            error_at(path, index + 1, cause)
        })?;
        Ok(Source {
            path,
            text,
            line_ends: text.match_indices('\n').map(|(at, _)| at).collect(),
            root: Spanned::new(0..0, DeValue::Table(root.into_inner())),
        })
    }

    pub fn line(&self, span: Range<usize>) -> usize {
        self.line_ends.partition_point(|&end| end < span.start) + 1
    }

    /// The `[[key]]` tables.
    pub fn sections(&self, key: &str) -> Result<&[Value<'a>]> {
        let Some(value) = self.root.get_ref().get(key) else {
            return Ok(&[]);
        };
        let misplaced = || value.error(format!("write each {key} under a [[{key}]] heading"));
        let sections = value.get_ref().as_array().ok_or_else(misplaced)?;
        sections.iter().try_for_each(|it| entries(it).map(drop))?;
        Ok(sections)
    }

    pub fn explain(&self, refusal: Refusal) -> anyhow::Error {
        let (line, cause) = match refusal {
            Refusal::OnLine(line, cause) => (line, cause),
            Refusal::At(span, cause) => (self.line(span), cause),
            Refusal::MustBe(span, wanted) => {
                let (key, value) = find("", &self.root, &span).unwrap_or(("", &self.root));
                let given = match value.get_ref() {
                    DeValue::Table(_) => "a table".to_owned(),
                    _ => printable(&shortened(&self.text[span.clone()], 40)),
                };
                let cause = format!("`{}` must be {wanted}, not {given}", printable(key));
                (self.line(span), cause)
            }
        };
        error_at(self.path, line, cause)
    }
}

/// The value at a place, and its key. An item of a list has the list's key.
fn find<'a>(
    key: &'a str,
    value: &'a Value<'a>,
    at: &Range<usize>,
) -> Option<(&'a str, &'a Value<'a>)> {
    match value.get_ref() {
        _ if value.span() == *at => Some((key, value)),
        DeValue::Array(items) => items.iter().find_map(|item| find(key, item, at)),
        DeValue::Table(table) => {
            let inner = table
                .iter()
                .find_map(|(key, it)| find(key.get_ref(), it, at));
            // Given a table in place of a word, serde points at that table's key.
            inner.or(table
                .keys()
                .any(|it| it.span() == *at)
                .then_some((key, value)))
        }
        _ => None,
    }
}

pub fn entries<'a, 'b>(value: &'a Value<'b>) -> Result<&'a DeTable<'b>> {
    let table = value.get_ref().as_table();
    table.ok_or_else(|| value.must_be("a table in { }"))
}

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(value.clone().into_deserializer())
        .map_err(|error| reworded(error.span().unwrap_or(value.span()), error.message()))
}

/// serde's messages are in Rust's terms, and the person who reads them has written TOML.
fn reworded(span: Range<usize>, message: &str) -> Refusal {
    let (found, expected) = message.rsplit_once("expected ").unwrap_or(("", message));
    let names = Vec::from_iter(expected.split('`').skip(1).step_by(2));
    if let Some(key) = found.strip_prefix("unknown field `") {
        return Refusal::At(span, unknown("key", key.trim_end_matches("`, "), names));
    }
    let wanted = match expected {
        "a boolean" => "true or false".into(),
        "a string" => "text in quotes".into(),
        "a sequence" => "a list in [ ]".into(),
        "a map" | "a spanned value" => "a table in { }".into(),
        _ if expected.starts_with("wanted ") => "text in quotes".into(),
        _ if expected.starts_with("missing field") => {
            return Refusal::At(span, format!("`{}` is missing", names.concat()));
        }
        _ if found.starts_with("unknown variant") => format!("one of {}", names.join(", ")),
        _ => expected.into(),
    };
    Refusal::MustBe(span, wanted)
}
