//! The world in `wit/`, which says what a guest without the SDK exports.

use std::fs;

use anyhow::{Context, Result, bail};
use kennel_manifest::{Hook, Manifest};
use wit_parser::{Resolve, WorldId, WorldKey};

use super::{BUILD, MANIFEST};

pub const FOLDER: &str = "wit";
pub const NAME: &str = "guest";

pub struct World {
    pub resolve: Resolve,
    pub id: WorldId,
}

/// Reads the world and makes room for a build. A hook that only one of the world and the manifest has would else come
/// to light after a minute of compiling.
pub fn prepare(manifest: &Manifest) -> Result<World> {
    let mut resolve = Resolve::default();
    let (package, _) = match resolve.push_dir(FOLDER) {
        Ok(pushed) => pushed,
        Err(error) => {
            eprintln!("{}", resolve.render_error(&error));
            bail!("the files in {FOLDER}/ cannot be read as WIT");
        }
    };
    let id = resolve.select_world(&[package], Some(NAME))?;
    let is_exported = |hook: &str| {
        let mut exports = resolve.worlds[id].exports.keys();
        exports.any(|key| matches!(key, WorldKey::Interface(it) if resolve.interfaces[*it].name.as_deref() == Some(hook)))
    };
    let hooks = manifest.hooks.iter().map(|it| it.hook.name());
    let mut needed = hooks.chain((!manifest.commands.is_empty()).then_some("command"));
    if let Some(hook) = needed.find(|hook| !is_exported(hook)) {
        bail!(
            "{MANIFEST} needs the hook {hook}. Add `export kennel:game/{hook}@0.1.0;` to the world in {FOLDER}/guest.wit"
        );
    }
    let mut unlisted = Hook::ALL
        .into_iter()
        .filter(|hook| manifest.subscription(*hook).is_none());
    if let Some(hook) = unlisted.find(|hook| is_exported(hook.name())) {
        bail!(
            "{FOLDER}/guest.wit exports the hook {}. List it under [hooks] in {MANIFEST}",
            hook.name()
        );
    }
    if manifest.commands.is_empty() && is_exported("command") {
        bail!(
            "{FOLDER}/guest.wit exports command, and {MANIFEST} has no commands. Add one, or remove that export"
        );
    }
    fs::create_dir_all(BUILD).with_context(|| format!("{BUILD}/ cannot be made"))?;
    Ok(World { resolve, id })
}
