//! Typed access to TOML in which every complaint names the file and the line.

use crate::scenario::{Point, error_at};
use crate::words::{printable, shortened, unknown};
use anyhow::{Error, Result};
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Valheim's world ends 10.5 km from its centre.
const COORDINATES: RangeInclusive<f64> = -10_500.0..=10_500.0;
const LONGEST_NAME: usize = 64;

pub struct Source<'a> {
    pub path: &'a Path,
    text: &'a str,
    line_ends: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(path: &'a Path, text: &'a str) -> Self {
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Source {
            path,
            text,
            line_ends,
        }
    }

    pub fn parse(&self) -> Result<Spanned<DeTable<'a>>> {
        DeTable::parse(self.text).map_err(|error| {
            let line = self.line_of(error.span().unwrap_or_default());
            let text = self.text.lines().nth(line - 1).unwrap_or_default();
            let excerpt = printable(&shortened(text.trim(), 80));
            let cause = format!("this is not TOML ({}): {excerpt}", error.message());
            error_at(self.path, line, cause)
        })
    }

    fn line_of(&self, span: Range<usize>) -> usize {
        self.line_ends.partition_point(|&end| end < span.start) + 1
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    source: &'a Source<'a>,
    entries: &'a DeTable<'a>,
    pub line: usize,
}

impl<'a> Table<'a> {
    pub fn root(source: &'a Source<'a>, entries: &'a DeTable<'a>) -> Self {
        Table {
            source,
            entries,
            line: 1,
        }
    }

    pub fn error(&self, cause: impl Display) -> Error {
        self.error_on(self.line, cause)
    }

    pub fn error_on(&self, line: usize, cause: impl Display) -> Error {
        error_at(self.source.path, line, cause)
    }

    /// In the file's order.
    pub fn fields(self) -> impl Iterator<Item = Field<'a>> {
        self.entries.iter().map(move |(key, value)| Field {
            source: self.source,
            key: key.get_ref(),
            value,
            line: self.source.line_of(key.span()),
        })
    }

    pub fn allow_only(&self, known: &[&str]) -> Result<()> {
        match self.fields().find(|field| !known.contains(&field.key)) {
            Some(stray) => Err(stray.error(unknown("key", stray.key, known.iter().copied()))),
            None => Ok(()),
        }
    }

    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.fields().find(|field| field.key == key)
    }

    pub fn require(&self, key: &str) -> Result<Field<'a>> {
        self.get(key)
            .ok_or_else(|| self.error(format!("`{key}` is missing")))
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(Field<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// An absent list is an empty one.
    pub fn list(&self, key: &str) -> Result<Vec<Field<'a>>> {
        Ok(self.optional(key, Field::items)?.unwrap_or_default())
    }

    /// The `[[key]]` tables.
    pub fn sections(&self, key: &str) -> Result<Vec<Table<'a>>> {
        if let Some(field) = self.get(key)
            && !matches!(field.value(), DeValue::Array(_))
        {
            return Err(field.error(format!("write each {key} under a [[{key}]] heading")));
        }
        self.list(key)?.into_iter().map(Field::table).collect()
    }

    /// The single key that says what kind of `noun` this table is.
    pub fn one_of(&self, keys: &[&str], noun: &str) -> Result<Field<'a>> {
        let mut found = self.fields().filter(|field| keys.contains(&field.key));
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            (Some(first), Some(second)) => Err(second.error(format!(
                "an {noun} has either `{}` or `{}`; give each its own",
                first.key, second.key
            ))),
            _ => Err(self.error(format!("this {noun} needs one of: {}", keys.join(", ")))),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    source: &'a Source<'a>,
    value: &'a Spanned<DeValue<'a>>,
    pub key: &'a str,
    pub line: usize,
}

impl<'a> Field<'a> {
    pub fn value(&self) -> &'a DeValue<'a> {
        self.value.get_ref()
    }

    pub fn error(&self, cause: impl Display) -> Error {
        error_at(self.source.path, self.line, cause)
    }

    pub fn must_be(&self, wanted: impl Display) -> Error {
        let given = match self.value() {
            DeValue::Table(_) => "a table".to_owned(),
            _ => printable(&shortened(&self.source.text[self.value.span()], 40)),
        };
        let key = printable(self.key);
        self.error(format!("`{key}` must be {wanted}, not {given}"))
    }

    pub fn flag(self) -> Result<bool> {
        let flag = self.value().as_bool();
        flag.ok_or_else(|| self.must_be("true or false"))
    }

    /// For a key whose presence is the whole message.
    pub fn yes(self) -> Result<()> {
        let yes = self.value().as_bool().filter(|flag| *flag);
        yes.map(drop).ok_or_else(|| self.must_be("true"))
    }

    pub fn text(self) -> Result<&'a str> {
        let text = self.value().as_str();
        text.ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn name(self) -> Result<String> {
        let name = self.text()?;
        let length = name.chars().count();
        if !(1..=LONGEST_NAME).contains(&length) || name.contains(char::is_control) {
            return Err(self.must_be(format!("1 to {LONGEST_NAME} printable characters")));
        }
        Ok(name.to_owned())
    }

    pub fn choice(self, choices: &[&str]) -> Result<&'a str> {
        let text = self.text()?;
        if !choices.contains(&text) {
            return Err(self.must_be(format!("one of {}", choices.join(", "))));
        }
        Ok(text)
    }

    pub fn number(self, range: RangeInclusive<f64>) -> Result<f64> {
        let number = match self.value() {
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => self.integer().map(|integer| integer as f64),
        };
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.must_be(format!("a number {}", span(&range))))
    }

    pub fn whole(self, range: RangeInclusive<u64>) -> Result<u64> {
        self.integer()
            .and_then(|integer| u64::try_from(integer).ok())
            .filter(|whole| range.contains(whole))
            .ok_or_else(|| self.must_be(format!("a whole number {}", span(&range))))
    }

    pub fn integer(self) -> Option<i128> {
        let integer = self.value().as_integer()?;
        i128::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    pub fn point(self) -> Result<Point> {
        let read = || match self.items().ok()?[..] {
            [x, z] => Some([x.number(COORDINATES).ok()?, z.number(COORDINATES).ok()?]),
            _ => None,
        };
        read().ok_or_else(|| self.must_be(format!("[x, z], each {}", span(&COORDINATES))))
    }

    pub fn items(self) -> Result<Vec<Field<'a>>> {
        let DeValue::Array(items) = self.value() else {
            return Err(self.must_be("a list in [ ]"));
        };
        let item = |value: &'a Spanned<DeValue<'a>>| Field {
            value,
            line: self.source.line_of(value.span()),
            ..self
        };
        Ok(items.iter().map(item).collect())
    }

    pub fn table(self) -> Result<Table<'a>> {
        let DeValue::Table(entries) = self.value() else {
            return Err(self.must_be("a table in { }"));
        };
        Ok(Table {
            source: self.source,
            entries,
            line: self.line,
        })
    }
}

fn span<T: Display>(range: &RangeInclusive<T>) -> String {
    format!("from {} to {}", range.start(), range.end())
}
