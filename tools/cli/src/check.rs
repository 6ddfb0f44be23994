//! `kennel check`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use kennel_manifest::{Capability, Hook, Kind, Manifest, Role, Setting, Side, Subscription};

use crate::{files, progress};

#[derive(clap::Args)]
pub struct Args {
    /// A guest's file, or the id of a bundled one
    #[arg(value_name = "GUEST.wasm")]
    guest: PathBuf,
}

pub fn run(args: &Args, home: &Path) -> Result<Vec<String>> {
    let path = files::guest(&args.guest, home)?;
    let manifest =
        load(&path, home).with_context(|| format!("{} would not load", args.guest.display()))?;
    Ok(describe(&manifest))
}

/// The cache is the one that `kennel run` uses, so that no guest is compiled twice.
pub fn load(guest: &Path, home: &Path) -> Result<Arc<Manifest>> {
    progress::if_slow("Compiling the guest as the game will", || {
        kennel_runtime::check(guest, kennel_scenario::compiled_guests(home).as_deref())
    })
}

fn describe(manifest: &Manifest) -> Vec<String> {
    let mut lines = vec![format!("{} {} would load.", manifest.id, manifest.version)];
    lines.extend(Some(manifest.description.clone()).filter(|description| !description.is_empty()));
    let sides = match [Side::Client, Side::Server].map(|side| manifest.sides.contains(&side)) {
        [true, true] => "players' games and servers",
        [true, false] => "players' games",
        [false, _] => "the game that holds the world",
    };
    lines.push(format!(
        "It runs on {sides}, with priority {}.",
        manifest.priority
    ));
    lines.extend(
        manifest
            .replaces
            .iter()
            .map(|rival| format!("It replaces the C# mod {}.", rival.name)),
    );

    let capability = |capability: &Capability| {
        let scope = manifest
            .hooks
            .iter()
            .find(|hook| *capability == Capability::Hook(hook.hook))
            .map(scope)
            .unwrap_or_default();
        let optional = if manifest.optional.contains(capability) {
            " (optional)"
        } else {
            ""
        };
        format!(
            "{capability}: {}{scope}{optional}",
            capability.plain_words()
        )
    };
    let (hooks, others): (Vec<_>, Vec<_>) = manifest
        .capabilities
        .iter()
        .partition(|held| matches!(held, Capability::Hook(_)));
    let commands = manifest
        .commands
        .iter()
        .map(|command| format!("{}: {}", command.name, command.description));
    let settings = manifest.settings.iter().map(describe_setting);
    for (title, items) in [
        (
            "Hooks",
            hooks.into_iter().map(capability).collect::<Vec<_>>(),
        ),
        (
            "Other capabilities",
            others.into_iter().map(capability).collect(),
        ),
        ("Console commands", commands.collect()),
        ("Settings", settings.collect()),
    ] {
        lines.push(format!(
            "{title}:{}",
            if items.is_empty() { " none" } else { "" }
        ));
        lines.extend(items.iter().map(|item| format!("  {}", item.trim_end())));
    }
    lines.push("Like every guest, it can look at loaded characters and keep a little data of its own on objects.".into());
    lines
}

fn describe_setting(setting: &Setting) -> String {
    let values = match &setting.kind {
        Kind::Integer(Some((least, most))) => Some(format!("{least} to {most}")),
        Kind::Number(Some((least, most))) => Some(format!("{least} to {most}")),
        Kind::Choice(choices) => Some(choices.join(", ")),
        _ => None,
    };
    let synced = setting.synced.then(|| "follows the server".to_owned());
    let remarks: Vec<_> = values.into_iter().chain(synced).collect();
    let line = format!("{}.{} = {}", setting.section, setting.key, setting.default);
    match remarks.is_empty() {
        true => line,
        false => format!("{line} ({})", remarks.join("; ")),
    }
}

fn scope(subscription: &Subscription) -> String {
    if subscription.hook == Hook::Tick {
        return match subscription.every {
            0.0 => ", every frame".into(),
            seconds => format!(", every {seconds} s"),
        };
    }
    let mut scope = String::new();
    if subscription.roles != Role::ALL {
        let roles: Vec<_> = subscription
            .roles
            .iter()
            .map(|role| role.plain_words())
            .collect();
        scope += &format!(", for {}", roles.join(" and "));
    }
    if !subscription.prefabs.is_empty() {
        scope += &format!(", only {}", subscription.prefabs.join(", "));
    }
    scope
}
