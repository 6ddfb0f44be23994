//! Settings files on disk.

use std::io;
use std::sync::atomic::Ordering;

use kennel_cfg::Values;
use kennel_manifest::Manifest;

use super::report::{Report, Reporter};
use crate::base::files::{read_small, read_text, replace};
use crate::base::paths::{guid, settings_path, shown};

/// Stands in a file that was made for a server's guest, until the player has that guest as their own.
const IMPORT_OWED: &str = "## This file was made for a server's guest. Kennel will import your settings if you install it.";

/// Makes sure that the file exists, and reports its text, which is empty if it cannot be read.
///
/// Only for a guest of the player's own is the file completed, or filled from a C# mod's: a server's guest could name
/// any mod as the one that it replaces.
pub(super) fn prepare(
    reporter: &Reporter,
    manifest: &Manifest,
    values: &Values,
    is_own: bool,
    may_import: bool,
) {
    if manifest.settings.is_empty() {
        return;
    }
    let text = update(reporter, manifest, |text| match text {
        Some(text) if is_own && text.contains(IMPORT_OWED) => {
            let lines = text
                .split_inclusive('\n')
                .filter(|it| !it.contains(IMPORT_OWED));
            let text = kennel_cfg::completed(&String::from_iter(lines), values);
            with_import(reporter, manifest, text)
        }
        Some(text) if is_own => kennel_cfg::completed(text, values),
        Some(text) => text.into(),
        None if !may_import => render(manifest, values),
        None if is_own => with_import(reporter, manifest, render(manifest, values)),
        None if manifest.replaces.is_some() => {
            format!("{}{IMPORT_OWED}\n", render(manifest, values))
        }
        None => render(manifest, values),
    });
    reporter.send(Report::Settings {
        id: manifest.id.clone(),
        text: text.map(|(text, _)| text).unwrap_or_default(),
    });
}

/// Returns whether the file now has the value.
pub(super) fn save(
    reporter: &Reporter,
    manifest: &Manifest,
    values: &Values,
    index: usize,
) -> bool {
    let (setting, value) = (
        &manifest.settings[index],
        kennel_cfg::spell(&values.values()[index]),
    );
    let updated = update(reporter, manifest, |text| match text {
        Some(text) => kennel_cfg::with_value(
            &kennel_cfg::completed(text, values),
            &setting.section,
            &setting.key,
            &value,
        ),
        None => render(manifest, values),
    });
    reporter.saves.fetch_add(1, Ordering::Release);
    let saved = updated.and_then(|(_, written)| written);
    if let Err(error) = &saved {
        let (file, cause) = (shown(&settings_path(&manifest.id)), error.to_string());
        reporter.send(Report::Unsaved { file, cause });
    }
    saved.is_ok()
}

fn render(manifest: &Manifest, values: &Values) -> String {
    kennel_cfg::render(&manifest.id, &manifest.version, &guid(&manifest.id), values)
}

/// A value that the player has already changed in this file stays.
fn with_import(reporter: &Reporter, manifest: &Manifest, mut text: String) -> String {
    let mut present = Values::defaults(&manifest.settings);
    present.read(&text);
    for imported in import(reporter, manifest).iter() {
        for ((setting, now), value) in present.iter().zip(imported.values()) {
            if *now == setting.default && value != now {
                let raw = kennel_cfg::spell(value);
                text = kennel_cfg::with_value(&text, &setting.section, &setting.key, &raw);
            }
        }
    }
    text
}

/// The values in the file of the C# mod that the guest replaces. That file is only read.
fn import(reporter: &Reporter, manifest: &Manifest) -> Option<Values> {
    let (guest, replaced) = (&manifest.id, manifest.replaces.as_ref()?);
    let name = format!("config/{}.cfg", replaced.plugin);
    let text = read_text(&reporter.root.join(&name))
        .inspect_err(|cause| {
            tracing::warn!(
                guest,
                "{name} cannot be read, so its settings are not imported: {cause}."
            )
        })
        .ok()??;
    let (values, count, warnings) = kennel_cfg::import(&manifest.settings, &text);
    for warning in warnings {
        tracing::warn!(guest, "{name}, {warning}");
    }
    tracing::info!(
        guest,
        "Imported {count} settings of {} from {name}, which is left as it was.",
        replaced.name
    );
    Some(values)
}

/// Rewrites the file, which `change` is given unless it is missing or blank. Returns the new text, and whether it could
/// be written. It fails if the file cannot be read, which the watcher reports.
fn update(
    reporter: &Reporter,
    manifest: &Manifest,
    change: impl FnOnce(Option<&str>) -> String,
) -> io::Result<(String, io::Result<()>)> {
    let name = settings_path(&manifest.id);
    let path = reporter.root.join(&name);
    let before = read_small(&path)?;
    let old_text = kennel_cfg::decode(before.as_deref().unwrap_or_default());
    let text = change(Some(old_text.as_str()).filter(|text| !text.trim().is_empty()));
    let is_untouched = || match read_small(&path)? == before {
        true => Ok(()),
        false => Err(io::Error::other("someone else saved it at the same moment")),
    };
    if text != old_text
        && let Err(error) = replace(
            &path,
            &kennel_cfg::encode_like(before.as_deref().unwrap_or_default(), &text),
            is_untouched,
        )
    {
        tracing::warn!(
            "{} cannot be written: {error}. It is as it was; a change made in the game lasts until the game ends.",
            shown(&name)
        );
        return Ok((text, Err(error)));
    }
    Ok((text, Ok(())))
}
