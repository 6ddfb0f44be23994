//! What is generated of the manual: the reference from the WIT, and each guest's table of settings from its manifest.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kennel_manifest::{Kind, Manifest, Setting};

use crate::generate::{Table, reference};
use crate::guests::bundled_ids;
use crate::shell::{read_text, root};

const START: &str = "<!-- settings -->";
const END: &str = "<!-- /settings -->";

/// Each page as it should be.
pub fn pages() -> Result<Vec<(PathBuf, String)>> {
    let page = |id: String| {
        let path = root().join(format!("docs/{id}.md"));
        let manifest =
            Manifest::parse(&read_text(&root().join(format!("guest-{id}/guest.toml")))?)?;
        let page = read_text(&path)?;
        let marks = page.split_once(START).zip(page.split_once(END));
        let ((before, _), (_, after)) =
            marks.with_context(|| format!("{} lacks {START} and {END}", path.display()))?;
        let rows: String = manifest.settings.iter().map(row).collect();
        Ok((
            path,
            format!(
                "{before}{START}\n| Section | Key | Default | Range | [Synced](servers.md#synced-settings) | Meaning |\n|---|---|---|---|---|---|\n{rows}{END}{after}"
            ),
        ))
    };
    let reference = reference::page(&Table::read(&root())?);
    let reference = Ok((root().join("docs/reference.md"), reference));
    let guests = bundled_ids()?.into_iter().map(page);
    guests.chain([reference]).collect()
}

fn row(
    Setting {
        section,
        key,
        default,
        kind,
        description,
        synced,
    }: &Setting,
) -> String {
    let range = match kind {
        Kind::Integer(Some((low, high))) => format!("{low} to {high}"),
        Kind::Number(Some((low, high))) => format!("{low} to {high}"),
        Kind::Choice(choices) => choices.join(", "),
        _ => String::new(),
    };
    let synced = if *synced { "yes" } else { "" };
    format!("| {section} | {key} | {default} | {range} | {synced} | {description} |\n")
}
