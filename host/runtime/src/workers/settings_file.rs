//! Settings files on disk.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::Ordering;

use kennel_cfg::{MAX_FILE_BYTES, Values};
use kennel_manifest::Manifest;

use super::report::{Report, Reporter};
use crate::base::files::{read_within, replace};
use crate::base::paths::{guid, settings_path, shown};

/// A file's text; none if it does not exist.
pub(crate) fn read(path: &Path) -> Result<Option<String>, String> {
    Ok(read_bytes(path)
        .map_err(|error| error.to_string())?
        .map(|bytes| kennel_cfg::decode(&bytes)))
}

/// Makes sure that the file exists, and reports its text, which is empty if it cannot be read.
pub(super) fn prepare(
    reporter: &Reporter,
    manifest: &Manifest,
    values: &Values,
    may_complete: bool,
    may_import: bool,
) {
    if manifest.settings.is_empty() {
        return;
    }
    let text = update(reporter, manifest, |text| match text {
        Some(text) if may_complete => kennel_cfg::completed(text, values),
        Some(text) => text.into(),
        None => render(
            manifest,
            may_import
                .then(|| import(reporter, manifest))
                .flatten()
                .as_ref()
                .unwrap_or(values),
        ),
    });
    reporter.send(Report::Settings {
        id: manifest.id.clone(),
        text: text.unwrap_or_default().0,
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
    updated.is_some_and(|(_, is_written)| is_written)
}

fn render(manifest: &Manifest, values: &Values) -> String {
    kennel_cfg::render(&manifest.id, &manifest.version, &guid(&manifest.id), values)
}

/// The values in the file of the C# mod that the guest replaces. That file is only read.
fn import(reporter: &Reporter, manifest: &Manifest) -> Option<Values> {
    let (guest, replaced) = (&manifest.id, manifest.replaces.as_ref()?);
    let name = format!("config/{}.cfg", replaced.plugin);
    let text = read(&reporter.root.join(&name))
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
/// be written; none if the file cannot be read, which the watcher reports.
fn update(
    reporter: &Reporter,
    manifest: &Manifest,
    change: impl FnOnce(Option<&str>) -> String,
) -> Option<(String, bool)> {
    let name = settings_path(&manifest.id);
    let path = reporter.root.join(&name);
    let before = read_bytes(&path).ok()?;
    let old_text = kennel_cfg::decode(before.as_deref().unwrap_or_default());
    let text = change(Some(old_text.as_str()).filter(|text| !text.trim().is_empty()));
    let is_untouched = || match read_bytes(&path)? == before {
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
        return Some((text, false));
    }
    Some((text, true))
}

fn read_bytes(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read_within(path, MAX_FILE_BYTES) {
        Ok(None) => Err(io::Error::other(format!(
            "it is larger than {} KB",
            MAX_FILE_BYTES / 1024
        ))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other,
    }
}
