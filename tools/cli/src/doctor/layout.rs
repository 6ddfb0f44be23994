//! Files that are missing, or are where nothing will look for them.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use kennel_runtime::installation::Installation;
use walkdir::WalkDir;

use super::assemblies::Facts;
use super::library;
use super::report::Report;

const KENNEL_GUID: &str = "valheim.kennel";
const REINSTALL: &str = "install all of Kennel's folder again.";

pub fn examine(bepinex: &Path, facts: &Facts, report: &mut Report) {
    loader(bepinex, facts, report);
    for path in files(bepinex, usize::MAX) {
        misplaced(&path, &place_of(&path, bepinex), report);
    }

    // Deep enough for a folder that was unpacked into the wrong place, or another BepInEx's plugins.
    let beside = [facts.game(), bepinex.parent().unwrap_or(bepinex)];
    let mut strays: Vec<_> = beside.iter().flat_map(|folder| files(folder, 5)).collect();
    strays.sort();
    strays.dedup();
    for path in strays.iter().filter(|path| !path.starts_with(bepinex)) {
        let name = name_of(path);
        if name.ends_with(".wasm") || name == "kennel.dll" {
            report.find(
                format!("{} is outside the BepInEx in use.", path.display()),
                format!("move it under {}.", bepinex.join("plugins").display()),
            );
        }
    }
}

/// Only notes: a removed guest leaves its file, and `ID.cfg` may be a C# mod's.
pub fn unread_settings(bepinex: &Path, installation: &Installation, report: &mut Report) {
    for path in files(&bepinex.join("config"), 1) {
        let (name, place) = (name_of(&path), place_of(&path, bepinex));
        let Some(stem) = name.strip_suffix(".cfg") else {
            continue;
        };
        match stem.strip_prefix("kennel.") {
            Some(id) if !installation.has(id) => report.note(format!(
                "{place} is not read, because no guest has the id {id}."
            )),
            None if installation.has(stem) => report.note(format!(
                "{place} is not read by Kennel. The settings of {stem} are in config/kennel.{name}."
            )),
            _ => {}
        }
    }
}

fn loader(bepinex: &Path, facts: &Facts, report: &mut Report) {
    let plugins = facts.plugins.iter();
    let copies: Vec<_> = plugins.filter(|one| one.guid == KENNEL_GUID).collect();
    let is_damaged = |path: &PathBuf| {
        name_of(path) == "kennel.dll"
            && !copies.iter().any(|copy| bepinex.join(&copy.file) == *path)
    };
    let damaged: Vec<_> = files(&bepinex.join("plugins"), usize::MAX)
        .filter(is_damaged)
        .collect();
    for path in &damaged {
        report.find(
            format!("{} is damaged.", place_of(path, bepinex)),
            REINSTALL,
        );
    }
    match copies[..] {
        [] if !damaged.is_empty() => {}
        [] => report.note("Kennel itself is not installed under plugins, so no guest runs.".into()),
        [_] => {}
        _ => {
            let files: Vec<_> = copies.iter().map(|copy| copy.file.as_str()).collect();
            report.find(
                format!("Kennel is installed more than once: {}.", files.join(", ")),
                "keep one folder. BepInEx loads only one, and guests in the others still count.",
            );
        }
    }
    let is_for_windows = files(facts.game(), 1).any(|path| name_of(&path) == "unityplayer.dll");
    let library = match is_for_windows {
        true => "kennel_host.dll",
        false => "libkennel_host.so",
    };
    for copy in copies {
        let path = bepinex.join(&copy.file).with_file_name(library);
        if !path.is_file() {
            report.find(
                format!("{} has no {library} beside it.", copy.file),
                REINSTALL,
            );
        } else if !fs::read(&path).is_ok_and(|bytes| library::is_whole(&bytes)) {
            let place = place_of(&path, bepinex);
            report.find(
                format!("{place} is cut short, damaged or unreadable."),
                REINSTALL,
            );
        }
        if copy.version != env!("CARGO_PKG_VERSION") {
            report.note(format!(
                "{} is version {}. This doctor tells how {} would fare.",
                copy.file,
                copy.version,
                env!("CARGO_PKG_VERSION")
            ));
        }
    }
}

/// `place` is under the BepInEx folder.
fn misplaced(path: &Path, place: &str, report: &mut Report) {
    let (name, top) = (name_of(path), place.split('/').next().unwrap_or_default());
    if top == "cache" || name.starts_with('.') {
        return;
    }
    let is_searched = ["plugins", "config"].contains(&top);
    let is_settings = name.starts_with("kennel.") && name.contains(".cfg");
    if name.ends_with(".old") {
        if name.ends_with(".wasm.old") || name == "kennel.dll.old" {
            report.note(format!(
                "{place} is switched off. Enable it in the mod manager, or take .old off its name."
            ));
        }
    } else if name.ends_with(".wasm") && !is_searched {
        report.find(
            format!("{place} is where Kennel does not look for guests."),
            "move it under plugins.",
        );
    } else if name == "kennel.dll" && top != "plugins" {
        report.find(
            format!("{place} is where BepInEx does not look for plugins."),
            "move it under plugins, with the rest of Kennel's folder.",
        );
    } else if name.contains(".wasm.") && is_searched {
        report.find(
            format!("{place} is not loaded, because its name does not end in .wasm."),
            "rename it. To keep it switched off, end its name with .wasm.old.",
        );
    } else if name.ends_with(".zip") && is_searched && packs_ours(path) {
        report.find(
            format!("{place} is still packed."),
            "unpack it under plugins.",
        );
    } else if is_settings && name.ends_with(".cfg.txt") {
        report.find(
            format!("{place} is not read, because an editor has added .txt to its name."),
            "rename it to end in .cfg.",
        );
    } else if is_settings && name.ends_with(".cfg") && place != format!("config/{name}") {
        report.find(
            format!("{place} is not read."),
            format!("move it to config/{name}."),
        );
    }
}

/// A zip ends with the names of its files, as plain text.
fn packs_ours(zip: &Path) -> bool {
    const DIRECTORY_BYTES: i64 = 64 * 1024;
    let mut end = Vec::new();
    if let Ok(mut file) = File::open(zip) {
        // Fails in a shorter file, which is then read whole.
        let _ = file.seek(SeekFrom::End(-DIRECTORY_BYTES));
        let _ = file.read_to_end(&mut end);
    }
    let names = String::from_utf8_lossy(&end);
    names.contains(".wasm") || names.contains("Kennel.dll")
}

fn files(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).max_depth(depth).sort_by_file_name();
    let paths = entries.into_iter().flatten().map(|entry| entry.into_path());
    paths.filter(|path| path.is_file())
}

fn place_of(path: &Path, bepinex: &Path) -> String {
    let inside = path.strip_prefix(bepinex).unwrap_or(path);
    inside.to_string_lossy().replace('\\', "/")
}

fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().to_ascii_lowercase()
}
