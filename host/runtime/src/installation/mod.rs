//! What a game would make of a BepInEx folder, found out without the game and without writing there.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use kennel_abi::NEEDS;
use kennel_cfg::Values;
use kennel_manifest::{Capability, Hook, Manifest};

use crate::base::config::{Config, host_manifest};
use crate::base::files::read_text;
use crate::base::paths::{settings_path, shown};
use crate::guests::Catalogue;
use crate::sandbox::Compiler;
use crate::workers::guest_files;

#[derive(Default)]
pub struct Installation {
    /// One for each id.
    pub guests: Vec<Installed>,
    /// Each file that is no guest, and why.
    pub refused: Vec<(String, String)>,
    /// Each settings file that will not take effect as written, and why.
    pub mistakes: Vec<(String, String)>,
    /// The ids that a server would require or offer.
    pub shared: Vec<String>,
    /// The ids in the other lists, each with its list's key, whether or not a guest has them.
    pub named: Vec<(String, &'static str)>,
}

pub struct Installed {
    /// Under the BepInEx folder.
    pub file: String,
    pub manifest: Arc<Manifest>,
    /// The other files with its id, which are not used.
    pub twins: Vec<String>,
    pub is_disabled: bool,
    /// A capability that it cannot do without, and does not get.
    pub withheld: Option<Capability>,
    imports: BTreeSet<String>,
}

impl Installed {
    /// What the guest loses with a hook, query or effect of the loader: hooks, commands, or functions that it imports.
    pub fn loses_with(&self, part: &str) -> Vec<String> {
        let needing = NEEDS.iter().filter(|(_, parts)| parts.contains(&part));
        let lost = needing.filter_map(|&(name, _)| match Hook::from_name(name) {
            Some(hook) => (self.manifest.subscription(hook)).map(|_| format!("the hook {name}")),
            None => self.imports.get(name).cloned(),
        });
        let commands = (self.manifest.commands.iter()).filter(|_| part == "console.add-command");
        lost.chain(commands.map(|command| format!("the command {}", command.name)))
            .collect()
    }
}

impl Installation {
    /// `cache` is a folder of compiled code to use and add to.
    pub fn of(bepinex: &Path, cache: Option<&Path>) -> Result<Self> {
        let mut found = Self::default();
        let host = host_manifest();
        let config = Config::read(&found.settings(bepinex, host));
        found.blame(host, &config.mistakes);
        found.shared = [&config.required[..], &config.offered].concat();
        found.named = Vec::from_iter(config.named_ids().map(|(id, key)| (id.into(), key)));

        let compiler = Compiler::new(cache)?;
        let mut catalogue = Catalogue::default();
        for path in guest_files(bepinex) {
            match compiler.try_out(&bepinex.join(&path), &config.limits) {
                Ok(program) => drop(catalogue.put(path, program)),
                Err(cause) => found.refused.push((shown(&path), format!("{cause:#}"))),
            }
        }
        for (id, (path, program)) in catalogue.winners() {
            found.settings(bepinex, &program.manifest);
            found.guests.push(Installed {
                file: shown(path),
                manifest: program.manifest.clone(),
                twins: catalogue.losers(id).map(|(path, _)| shown(path)).collect(),
                is_disabled: config.is_disabled(id),
                withheld: config.withheld_though_needed(&program.manifest),
                imports: program.imports.clone(),
            });
        }
        Ok(found)
    }

    pub fn has(&self, id: &str) -> bool {
        self.guests.iter().any(|guest| guest.manifest.id == id)
    }

    fn settings(&mut self, bepinex: &Path, manifest: &Manifest) -> Values {
        let mut values = Values::defaults(&manifest.settings);
        match read_text(&bepinex.join(settings_path(&manifest.id))) {
            Ok(text) => self.blame(manifest, values.read(&text.unwrap_or_default())),
            Err(cause) => self.blame(manifest, [format!("it cannot be read: {cause}.")]),
        }
        values
    }

    fn blame(&mut self, owner: &Manifest, causes: impl IntoIterator<Item = impl ToString>) {
        let file = shown(&settings_path(&owner.id));
        let causes = causes.into_iter();
        self.mistakes
            .extend(causes.map(|cause| (file.clone(), cause.to_string())));
    }
}
