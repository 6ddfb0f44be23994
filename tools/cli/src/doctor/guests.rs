//! Guests that are blocked, broken by the game, or in another mod's way.

use std::collections::{BTreeMap, BTreeSet};

use kennel_runtime::installation::{Installation, Installed};

use super::assemblies::Facts;
use super::report::Report;

pub fn examine(installation: &Installation, facts: &Facts, report: &mut Report) {
    for (file, cause) in &installation.refused {
        report.find(
            format!("{file} would not load: {cause}."),
            "replace or remove that file.",
        );
    }
    for (file, cause) in &installation.mistakes {
        report.find(
            format!("{file}, {cause}"),
            "correct that line. Delete it to get the default.",
        );
    }
    for id in &installation.shared {
        if !installation.has(id) {
            report.find(
                format!("config/kennel.cfg shares {id} with players, and no guest has that id."),
                "install it under plugins, or correct Required or Offered.",
            );
        }
    }
    for (id, key) in installation
        .named
        .iter()
        .filter(|(id, _)| !installation.has(id))
    {
        let what = match *key {
            "Disabled" => format!("disables {id}"),
            key => format!("names {id} in {key}"),
        };
        report.note(format!(
            "config/kennel.cfg {what}, and no installed guest has that id."
        ));
    }
    for guest in &installation.guests {
        if guest.is_disabled {
            let id = &guest.manifest.id;
            report.note(format!(
                "{id} is disabled in config/kennel.cfg. The console's kennel enable {id} switches it on."
            ));
        } else {
            blocked(guest, facts, report);
            broken(guest, facts, report);
        }
    }
    contested(installation, facts, report);
}

fn blocked(guest: &Installed, facts: &Facts, report: &mut Report) {
    let (id, file) = (&guest.manifest.id, &guest.file);
    for twin in &guest.twins {
        report.find(
            format!("{twin} is not used, because {file} has the id {id} too."),
            "remove the one that you do not want. The higher version wins.",
        );
    }
    if let Some(capability) = &guest.withheld {
        report.find(
            format!("{id} would not run, because it needs {capability}."),
            "take that out of Withheld in config/kennel.cfg, or disable the guest.",
        );
    }
    let Some(rival) = &guest.manifest.replaces else {
        return;
    };
    for plugin in facts.plugins.iter().filter(|one| one.guid == rival.plugin) {
        report.find(
            format!(
                "{id} would not run, because the mod {}, which it replaces, is installed.",
                rival.name
            ),
            format!("remove {} or {file}.", plugin.file),
        );
    }
}

fn broken(guest: &Installed, facts: &Facts, report: &mut Report) {
    let losses = facts.off.iter().flat_map(|part| guest.loses_with(part));
    let losses = Vec::from_iter(BTreeSet::from_iter(losses)).join(", ");
    let (id, remedy) = (
        &guest.manifest.id,
        "mend the findings about assemblies, above.",
    );
    if facts.stops_kennel {
        report.find(
            format!("{id} would not run, because Kennel cannot start in this game."),
            remedy,
        );
    } else if !losses.is_empty() {
        report.find(
            format!("{id} is broken by this version of the game. It loses {losses}."),
            format!("{remedy} Until then the guest runs without that, or you can disable it."),
        );
    }
}

fn contested(installation: &Installation, facts: &Facts, report: &mut Report) {
    let mut users: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for patch in &facts.patches {
        for guest in installation
            .guests
            .iter()
            .filter(|guest| !guest.is_disabled)
        {
            if !guest.loses_with(&patch.hook).is_empty() {
                let ids = users.entry((&patch.file, &patch.method)).or_default();
                ids.insert(guest.manifest.id.as_str());
            }
        }
    }
    for ((file, method), ids) in users {
        report.note(format!(
            "{file} can replace {method}, and so get in the way of {}. If a guest seems to do nothing, try without it.",
            Vec::from_iter(ids).join(", ")
        ));
    }
}
