//! From a file's text to the values in force.

use std::fmt;
use std::sync::Arc;

use kennel_manifest::{Setting, Value, did_you_mean, fold};

use crate::document::{Content, Line, excerpt, lines};
use crate::parsing::{flaw, parse_value};
use crate::value::{Parsed, expected, spell};

/// A file of nonsense should not bury the log.
const MAX_WARNINGS: usize = 20;

/// Something in a file that its reader should hear of. The caller adds the file's name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// The values in force for a list of settings, in the same order.
#[derive(Debug, Clone)]
pub struct Values {
    /// Shared, since values are copied for each instance.
    settings: Arc<[Setting]>,
    values: Vec<Value>,
    /// What the file last said for each. An unchanged line must not undo a newer value that could not be saved.
    last_read: Vec<Option<String>>,
}

/// A setting's line in a file.
struct Found<'a> {
    line: usize,
    raw: &'a str,
}

impl Values {
    pub fn defaults(settings: &[Setting]) -> Self {
        Self {
            settings: settings.into(),
            values: settings
                .iter()
                .map(|setting| setting.default.clone())
                .collect(),
            last_read: vec![None; settings.len()],
        }
    }

    /// The values for a new version's settings: each that the old version also had, if it is still valid.
    pub fn carried_to(&self, settings: &[Setting]) -> Self {
        let mut carried = Self::defaults(settings);
        for (index, setting) in settings.iter().enumerate() {
            if let Some(old) = self.position(&setting.section, &setting.key)
                && let Parsed::Exact(value) = parse_value(&setting.kind, &spell(&self.values[old]))
            {
                carried.values[index] = value;
                if self.settings[old].kind == setting.kind {
                    carried.last_read[index].clone_from(&self.last_read[old]);
                }
            }
        }
        carried
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Setting, &Value)> {
        self.settings.iter().zip(&self.values)
    }

    pub fn values(&self) -> &[Value] {
        &self.values
    }

    pub fn get(&self, section: &str, key: &str) -> Option<&Value> {
        self.position(section, key).map(|index| &self.values[index])
    }

    /// The setting of this name, in any letter case or spacing.
    pub fn declaration(&self, section: &str, key: &str) -> Option<&Setting> {
        self.position(section, key)
            .map(|index| &self.settings[index])
    }

    /// Sets one value from its text, and returns its place among the settings.
    pub fn set(&mut self, section: &str, key: &str, raw: &str) -> Result<usize, String> {
        let index = self
            .position(section, key)
            .ok_or_else(|| format!("there is no setting {section}.{key}"))?;
        match parse_value(&self.settings[index].kind, raw) {
            Parsed::Exact(value) | Parsed::Clamped(value) => self.values[index] = value,
            Parsed::Unreadable => {
                let kind = &self.settings[index].kind;
                return Err(match flaw(kind, raw).trim_end_matches('.') {
                    "" => format!("{key} must be {}", expected(kind)),
                    flaw => format!("{key} cannot be read.{flaw}"),
                });
            }
        }
        Ok(index)
    }

    /// The file has been given this setting's value, so whatever it says next counts, even what it said before.
    pub fn forget_line(&mut self, index: usize) {
        if let Some(line) = self.last_read.get_mut(index) {
            *line = None;
        }
    }

    /// Takes in a file. A setting that it lacks or garbles keeps its value, so a half-saved file resets nothing.
    pub fn read(&mut self, text: &str) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for (index, found) in locate(&self.settings, text, &mut warnings)
            .into_iter()
            .enumerate()
        {
            if let Some(Found { line, raw }) = found {
                warnings.extend(
                    self.take(index, raw)
                        .map(|message| Warning { line, message }),
                );
            }
        }
        warnings.sort_by_key(|warning| warning.line);
        warnings
    }

    pub(crate) fn take(&mut self, index: usize, raw: &str) -> Option<String> {
        let Setting { key, kind, .. } = &self.settings[index];
        let (shown, wanted) = (excerpt(raw), expected(kind));
        let (value, warning) = match parse_value(kind, raw) {
            Parsed::Exact(value) => (value, None),
            Parsed::Clamped(value) => {
                let warning = format!(
                    "{key} is {shown}, which is out of range. It counts as {value}. Write {wanted}."
                );
                (value, Some(warning))
            }
            Parsed::Unreadable => {
                let kept = excerpt(&self.values[index].to_string());
                return Some(match flaw(kind, raw) {
                    none if none.is_empty() => format!(
                        "{key} is \"{shown}\", which cannot be read. It stays at {kept}. Write {wanted} and save; no restart is needed."
                    ),
                    flaw => format!("{key} cannot be read, and stays as it was.{flaw}"),
                });
            }
        };
        if self.last_read[index].as_deref() != Some(raw) {
            self.last_read[index] = Some(raw.into());
            self.values[index] = value;
        }
        warning
    }

    fn position(&self, section: &str, key: &str) -> Option<usize> {
        let exact = self
            .settings
            .iter()
            .position(|setting| setting.section == section && setting.key == key);
        exact.or_else(|| {
            let (section, key) = (fold(section), fold(key));
            self.settings
                .iter()
                .position(|setting| fold(&setting.key) == key && fold(&setting.section) == section)
        })
    }
}

/// Each setting's line; the last one where it has several, as in BepInEx.
fn locate<'a>(
    settings: &[Setting],
    text: &'a str,
    warnings: &mut Vec<Warning>,
) -> Vec<Option<Found<'a>>> {
    let names: Vec<_> = settings
        .iter()
        .map(|setting| (fold(&setting.section), fold(&setting.key)))
        .collect();
    let mut found: Vec<Option<Found<'a>>> = settings.iter().map(|_| None).collect();
    for line in lines(text) {
        let mut warn = |message: &dyn Fn() -> String| {
            if warnings.len() < MAX_WARNINGS {
                warnings.push(Warning {
                    line: line.number,
                    message: message(),
                });
            }
        };
        match &line.content {
            Content::Entry { key, value } => {
                let name = (fold(line.section), fold(key));
                let Some(index) = names.iter().position(|known| *known == name) else {
                    warn(&|| unknown_key(settings, &line, key));
                    continue;
                };
                let raw = &text[value.clone()];
                if found[index]
                    .replace(Found {
                        line: line.number,
                        raw,
                    })
                    .is_some_and(|earlier| earlier.raw != raw)
                {
                    warn(&|| {
                        format!(
                            "{} is set more than once. The last one counts.",
                            settings[index].key
                        )
                    });
                }
            }
            Content::Stray(stray) if !line.section.is_empty() => {
                warn(&|| {
                    format!(
                        "\"{}\" is not of the form Key = value, and is ignored.",
                        excerpt(stray)
                    )
                });
            }
            _ => {}
        }
    }
    found
}

fn unknown_key(settings: &[Setting], line: &Line<'_>, key: &str) -> String {
    let hint = match settings
        .iter()
        .find(|setting| fold(&setting.key) == fold(key))
    {
        Some(setting) => format!(" It belongs under [{}].", setting.section),
        None => did_you_mean(key, settings.iter().map(|setting| setting.key.as_str())),
    };
    let place = if line.section.is_empty() {
        "above the first section".into()
    } else {
        format!("in [{}]", excerpt(line.section))
    };
    format!(
        "there is no setting \"{}\" {place}. The line is kept, and has no effect.{hint}",
        excerpt(key)
    )
}
