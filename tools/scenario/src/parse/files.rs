//! Guests, settings and other files: everything that a scenario puts under `BepInEx/`.

use super::reader::Field;
use crate::scenario::{Change, KENNEL};
use crate::words::unknown;
use anyhow::Result;
use kennel_manifest::Manifest;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};
use toml::de::DeValue;

const MOST_FILE_BYTES: u64 = 256 << 20;

pub struct Files<'a> {
    scenario_folder: &'a Path,
    bundled: BTreeMap<String, PathBuf>,
    /// For each guest met so far, the `Section.Key` of every setting that any version declares.
    settings: BTreeMap<String, BTreeSet<String>>,
    /// Checked last, since a guest may be installed further down the file.
    mentions: Vec<Mention<'a>>,
}

struct Mention<'a> {
    field: Field<'a>,
    guest: &'a str,
    setting: Option<String>,
}

impl<'a> Files<'a> {
    pub fn new(scenario: &'a Path, dist: &Path) -> Self {
        let entries = fs::read_dir(dist.join("guests")).into_iter().flatten();
        let bundled = entries.flatten().map(|entry| entry.path());
        Files {
            scenario_folder: scenario.parent().unwrap_or(Path::new("")),
            bundled: bundled
                .filter(|path| is_wasm(path))
                .map(|path| (stem(&path), path))
                .collect(),
            settings: BTreeMap::new(),
            mentions: Vec::new(),
        }
    }

    /// Installs a bundled id or a path. A file with no readable manifest keeps its own name.
    pub fn install(&mut self, field: Field) -> Result<Change> {
        let name = field.text()?;
        let source = match self.bundled.get(name) {
            Some(bundled) => bundled.clone(),
            None if name.contains(['.', '/', '\\']) => self.source(field)?,
            None => {
                let known = self.bundled.keys().map(String::as_str);
                let cause = unknown("bundled guest", name, known);
                let hint = "Any other guest is a path from the scenario's folder";
                return Err(field.error(format!("{cause}. {hint}, such as \"{name}.wasm\"")));
            }
        };
        let (id, to) = match self.meet(&source) {
            Some(id) => (id.clone(), plugin_file(&id)),
            None => {
                let file_name = source.file_name().unwrap_or_default();
                (stem(&source), Path::new("plugins").join(file_name))
            }
        };
        self.settings.entry(id.clone()).or_default();
        let guest = Some(id);
        Ok(Change::Copy { source, to, guest })
    }

    pub fn uninstall(&mut self, field: Field<'a>) -> Result<Change> {
        let guest = field.text()?;
        self.mentions.push(Mention {
            field,
            guest,
            setting: None,
        });
        Ok(Change::Remove(plugin_file(guest)))
    }

    pub fn copies(&mut self, field: Field) -> Result<Vec<Change>> {
        let copy = |pair: Field| {
            let to = under_bepinex(pair, pair.key)?;
            let source = self.source(pair)?;
            let guest = self.meet(&source);
            let guest = guest.or_else(|| is_wasm(&to).then(|| stem(&to)));
            Ok(Change::Copy { source, to, guest })
        };
        field.table()?.fields().map(copy).collect()
    }

    /// Values are not held to the manifest's ranges, so that a scenario can try a bad one.
    pub fn settings(&mut self, field: Field<'a>) -> Result<Vec<Change>> {
        let mut changes = Vec::new();
        for guest in field.table()?.fields() {
            for (name, field) in dotted_names(guest)? {
                let (section, key) = name.split_once('.').unwrap_or(("", &name));
                changes.push(Change::Set {
                    guest: guest.key.to_owned(),
                    section: section.to_owned(),
                    key: key.to_owned(),
                    value: setting_value(field)?,
                });
                if guest.key != KENNEL {
                    self.mentions.push(Mention {
                        field,
                        guest: guest.key,
                        setting: Some(name),
                    });
                }
            }
        }
        Ok(changes)
    }

    /// A bundled guest may be named without being installed, so that `guests = []` is a quick edit.
    pub fn check_mentions(mut self) -> Result<()> {
        for mention in std::mem::take(&mut self.mentions) {
            let Mention { field, guest, .. } = mention;
            if !self.settings.contains_key(guest)
                && let Some(bundled) = self.bundled.get(guest).cloned()
            {
                self.meet(&bundled);
            }
            let Some(declared) = self.settings.get(guest) else {
                let known = self.settings.keys().chain(self.bundled.keys());
                return Err(field.error(unknown("guest", guest, known.map(String::as_str))));
            };
            if let Some(setting) = mention.setting.filter(|name| !declared.contains(name)) {
                let known = declared.iter().map(String::as_str);
                return Err(field.error(unknown(&format!("{guest} setting"), &setting, known)));
            }
        }
        Ok(())
    }

    /// If the file is a guest, notes its settings and returns its id.
    fn meet(&mut self, file: &Path) -> Option<String> {
        let manifest = Manifest::from_component(&fs::read(file).ok()?).ok()?;
        let id = manifest.id.to_string();
        let names = manifest.settings.iter();
        let names = names.map(|setting| format!("{}.{}", setting.section, setting.key));
        self.settings.entry(id.clone()).or_default().extend(names);
        Some(id)
    }

    fn source(&self, field: Field) -> Result<PathBuf> {
        let path = self.scenario_folder.join(field.text()?.replace('\\', "/"));
        let cause = match fs::metadata(&path) {
            Err(error) => error.to_string(),
            Ok(found) if !found.is_file() => "it is not a file".to_owned(),
            Ok(found) if found.len() > MOST_FILE_BYTES => "it is over 256 MiB".to_owned(),
            Ok(_) => return Ok(path),
        };
        Err(field.error(format!("cannot use {path:?}: {cause}")))
    }
}

pub fn under_bepinex(field: Field, text: &str) -> Result<PathBuf> {
    let path = PathBuf::from(text.replace('\\', "/"));
    let parts: Vec<_> = path
        .components()
        .filter(|part| *part != Component::CurDir)
        .collect();
    let descends = |part: &Component| matches!(part, Component::Normal(_));
    if parts.is_empty() || !parts.iter().all(descends) || text.contains(char::is_control) {
        return Err(field.error(format!(
            "{text:?} must be a path under BepInEx/, such as \"config/name.cfg\""
        )));
    }
    Ok(parts.iter().collect())
}

/// Reads `"Section.Key" = 1` and `Section.Key = 1` alike.
fn dotted_names<'a>(guest: Field<'a>) -> Result<Vec<(String, Field<'a>)>> {
    let mut found = Vec::new();
    for field in guest.table()?.fields() {
        match field.table() {
            Ok(section) => {
                let named = |inner: Field<'a>| (format!("{}.{}", field.key, inner.key), inner);
                found.extend(section.fields().map(named));
            }
            Err(_) => found.push((field.key.to_owned(), field)),
        }
    }
    Ok(found)
}

fn setting_value(field: Field) -> Result<String> {
    let value = match field.value() {
        DeValue::Boolean(flag) => Some(flag.to_string()),
        DeValue::String(text) if !text.contains(char::is_control) => Some(text.to_string()),
        _ => field
            .number(f64::MIN..=f64::MAX)
            .ok()
            .map(|number| number.to_string()),
    };
    value.ok_or_else(|| field.must_be("true, false, a finite number or one line of text"))
}

pub fn plugin_file(id: &str) -> PathBuf {
    format!("plugins/{id}.wasm").into()
}

fn is_wasm(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "wasm")
}

fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}
