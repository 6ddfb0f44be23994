//! The packages, laid out in a profile as r2modman and Gale do it.

use std::path::Path;

use kennel_tests::{assert_passes, dist, kennel};
use serde_json::json;
use tempfile::TempDir;

use crate::shipped::{VERSION, Zip, assert_says, package, put};

const GUESTS: [&str; 4] = [
    "Kennel_Heel",
    "Kennel_Husbandry",
    "Kennel_Leash",
    "Kennel_Passive",
];
const BEPINEX: &str = "denikson-BepInExPack_Valheim-5.4.2350";

/// What leash does to a wolf, and what the game does alone.
const LEASHED: &str = "{ distance = ['wolf', 'red'], min = 6, max = 10, when = 'end' }";
pub const FREE: &str = "{ distance = ['wolf', 'red'], max = 4, when = 'end' }";
const QUIET: &str = "{ log = '', level = 'error', count = 0 }";

pub struct Profile {
    /// A `dist/` with an arena and no plugin, so that only a package can bring one.
    disk: TempDir,
    /// By their paths under `BepInEx/`.
    files: Vec<String>,
}

impl Profile {
    pub fn new() -> Self {
        let disk = TempDir::new().unwrap();
        std::fs::create_dir_all(dist().join("cache")).unwrap();
        for shared in ["arena", "cache"] {
            std::os::unix::fs::symlink(dist().join(shared), disk.path().join(shared)).unwrap();
        }
        Self {
            disk,
            files: Vec::new(),
        }
    }

    pub fn install(mut self, zip: &Zip, is_enabled: bool) -> Self {
        let folder = format!("plugins/Team-{}", zip.manifest()["name"].as_str().unwrap());
        for (path, contents) in &zip.0 {
            // Only folders inside `plugins/` survive.
            let kept = path
                .strip_prefix("plugins/")
                .or(Path::new(path).file_name().unwrap().to_str());
            let place = format!(
                "{folder}/{}{}",
                kept.unwrap(),
                if is_enabled { "" } else { ".old" }
            );
            assert!(!self.files.contains(&place), "{place} is written twice");
            put(&self.disk.path().join("BepInEx").join(&place), contents);
            self.files.push(place);
        }
        self
    }

    pub fn assert_plays(&self, expectations: &str) {
        let files: Vec<_> = self
            .files
            .iter()
            .map(|path| format!("'{path}' = 'BepInEx/{path}'"))
            .collect();
        let scenario = format!(
            "seconds = 9.5
            creature = [{{ name = 'wolf', prefab = 'Wolf', at = [20, 0], tamed = true, follows = 'red' }}]
            peer = [{{ name = 'red', files = {{ {} }}, kennel = {} }}]
            event = [{{ time = 9, console = 'kennel list' }}, {{ time = 9, hit = 'wolf', damage = 40 }}]
            expect = [{expectations}]",
            files.join(", "),
            self.files.iter().any(|path| path.ends_with("/Kennel.dll")),
        );
        assert_passes(&scenario, self.disk.path());
    }
}

#[test]
fn each_package_is_as_thunderstore_wants_it() {
    let kennel = package("Kennel");
    assert_eq!(kennel.manifest()["dependencies"], json!([BEPINEX]));
    assert!(!kennel.names().iter().any(|name| name.ends_with(".wasm")));
    assert_says(
        kennel.text("THIRD-PARTY-NOTICES.txt"),
        &["\nwasmtime ", "\ncranelift-codegen ", "LLVM Exceptions"],
    );
    assert!(!kennel.text("THIRD-PARTY-NOTICES.txt").contains("\nclap "));

    for name in GUESTS {
        let guest = package(name);
        assert_eq!(
            guest.manifest()["dependencies"],
            json!([BEPINEX, format!("Kennel-Kennel-{VERSION}")])
        );
        assert_says(
            guest.text("THIRD-PARTY-NOTICES.txt"),
            &["\nwit-bindgen ", "Permission is hereby granted"],
        );
        assert!(
            !guest.text("README.md").contains("]("),
            "{name} links to a page that is not there"
        );
    }
    for name in GUESTS.into_iter().chain(["Kennel"]) {
        let zip = package(name);
        assert_eq!(zip.manifest()["name"], name);
        assert_eq!(zip.0["icon.png"][12..24], *b"IHDR\0\0\x01\0\0\0\x01\0");
        assert_says(zip.text("README.md"), &["never run in the real game"]);
        assert_says(zip.text("LICENSE-MIT"), &["The Kennel contributors"]);
        assert_says(zip.text("LICENSE-APACHE"), &["Apache License"]);
        assert_says(
            zip.text("RUST-LIBRARY-NOTICES.html"),
            &["Rust Standard Library"],
        );
    }
}

fn with_guests(kennel_is_enabled: bool, disabled: &[&str]) -> Profile {
    let profile = Profile::new().install(&package("Kennel"), kennel_is_enabled);
    let install =
        |profile: Profile, name| profile.install(&package(name), !disabled.contains(&name));
    GUESTS.into_iter().fold(profile, install)
}

#[test]
fn enabled_guests_work() {
    let running = ["heel", "husbandry", "leash", "passive"]
        .map(|id| format!("{{ console = '/{id}.wasm: running', count = 1 }}"));
    let profile = with_guests(true, &[]);
    profile.assert_plays(&format!("{LEASHED}, {QUIET}, {}", running.join(", ")));

    let core = dist().join("arena/BepInEx/core");
    std::os::unix::fs::symlink(core, profile.disk.path().join("BepInEx/core")).unwrap();
    let (status, report) = kennel(profile.disk.path(), &["doctor", "arena", "--profile", "."]);
    assert_eq!(status, 0, "{report}");
}

#[test]
fn disabled_guests_are_off() {
    let expected = format!(
        "{FREE}, {QUIET}, {{ same_as_unmodded = true }}, {{ console = 'leash ', count = 0 }}"
    );
    with_guests(true, &GUESTS).assert_plays(&expected);
}

#[test]
fn guests_are_off_when_kennel_is_disabled() {
    with_guests(false, &[])
        .assert_plays(&format!("{FREE}, {QUIET}, {{ log = 'Kennel', count = 0 }}"));
}
