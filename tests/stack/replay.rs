//! A replay, as a browser shows it. `replay.cjs` has the steps.

use std::fs;
use std::process::Command;

use kennel_tests::{kennel, node_modules, root};

/// Two players far apart, a death, a swap, a name that is markup, and an expectation that fails.
const SCENARIO: &str = r#"
title = "</title><img src=x onerror=alert(1)>"
seconds = 8
peer = [
    { name = "red", guests = ["leash"], god = true },
    { name = "blue", role = "client", at = [3000, 0], god = true },
]
creature = [
    { name = "</script><b>Rex", prefab = "Wolf", at = [12, 12], tamed = true, follows = "red" },
    { name = "boar", prefab = "Boar", at = [3000, 8], tamed = true, dummy = true },
]
event = [
    { time = 2, who = "red", hit = "</script><b>Rex", damage = 30 },
    { time = 3, who = "boar", kill = true },
    { time = 5, who = "red", console = "kennel reload leash" },
    { time = 6, who = "red", console = "kennel why <img src=x>" },
]
expect = [
    { why = "Nobody is hurt", hits = "</script><b>Rex", count = 0 },
    { alive = "blue", count = 1 },
]
"#;

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("s.toml"), SCENARIO).unwrap();
    folder
}

#[test]
fn in_chromium_every_control_works_and_text_stays_text() {
    let folder = folder();
    let (status, report) = kennel(
        folder.path(),
        &["run", "s.toml", "--compare", "--replay", "r.html"],
    );
    assert_eq!(status, 1, "{report}");
    let mut node = Command::new("node");
    node.arg(root().join("tests/stack/replay.cjs"))
        .arg(folder.path().join("r.html"));
    let output = node.env("NODE_PATH", node_modules()).output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn asking_for_a_replay_changes_nothing_in_the_run() {
    let folder = folder();
    let [plain, replayed] = [&[][..], &["--replay", "r.html"]].map(|more| {
        kennel(
            folder.path(),
            &[&["run", "s.toml", "--trace", "t.jsonl"], more].concat(),
        );
        fs::read_to_string(folder.path().join("t.jsonl")).unwrap()
    });
    assert!(plain.contains("\"hit\"") && !plain.contains("\"death\""));
    assert!(plain == replayed);
}

#[test]
fn show_prints_what_happened_and_compare_begins_with_the_losses() {
    let (_, report) = kennel(folder().path(), &["run", "s.toml", "--show", "--compare"]);
    let phrases = [
        "s  death       boar: dies",
        "s  console     red: Reloading leash.",
        "s  swap        red: [leash] Reloaded",
        "Failed: 1 of 2",
        "Without guests  1 tame died, 0 followers lost",
        "strayed while they lived",
    ];
    let places = phrases.map(|phrase| report.find(phrase));
    assert!(
        places[0].is_some() && places.is_sorted(),
        "{places:?} in:\n{report}"
    );
}

#[test]
fn a_tames_young_that_has_grown_up_dies_as_a_tame() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = r#"seconds = 60
        peer = [{ name = "red", guests = ["passive"] }]
        prefab = [{ name = "piglet", like = "Boar_piggy", fields = { Growup.m_growTime = 1, Character.m_health = 1e6 } }]
        area = [{ kind = "wall", at = [20, 0], radius = 2 }, { kind = "spikes", at = [20, 0], radius = 4 }]
        creature = [{ name = "young", prefab = "piglet", at = [20, 0], tamed = true }]"#;
    fs::write(folder.path().join("s.toml"), scenario).unwrap();
    let (_, report) = kennel(folder.path(), &["run", "s.toml", "--show", "--compare"]);
    assert!(!report.contains("young: dies"), "{report}");
    assert!(report.contains("Without guests  1 tame died"), "{report}");
}
