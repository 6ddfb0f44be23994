//! A player's consent is stored by the capability's name, so a released capability must never allow more than it did.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::entries::{self, Kind, Source};
use super::table::Table;

pub fn check(table: &Table, released: &Path) -> Result<()> {
    for folder in released.read_dir()? {
        let folder = folder?.path();
        let sources = Source::all(&folder, "toml")?;
        ensure!(!sources.is_empty(), "{} has no TOML", folder.display());
        compare(table, &sources)?;
    }
    Ok(())
}

pub fn compare(table: &Table, release: &[Source]) -> Result<()> {
    let old = entries::parse(release)?;
    let is_released = |name: &String| old.get(name).is_some_and(|it| it.kind == Kind::Capability);
    for operation in table.operations.iter().filter(|it| !it.is_private) {
        let needs = operation.entry.capabilities();
        let check = || {
            if let Some(before) = old.get(&operation.name) {
                ensure!(
                    before.entry.capabilities() == needs,
                    "its `needs` is released, and must stay as {} has it",
                    before.file
                );
            } else if let Some(name) = needs.iter().find(|name| is_released(name)) {
                anyhow::bail!(
                    "the capability {name} is released, and players have consented to it without this \
                     function. Give the function a new capability"
                );
            }
            Ok(())
        };
        check().with_context(|| operation.place())?;
    }
    Ok(())
}
