//! What the bundled guests spend, in fuel, which is the same on every machine.

use std::fs;

use kennel_tests::kennel;

/// The mean fuel of heel's `wander` for a herd that has these areas around it.
fn fuel_of_a_stroll(areas: &str) -> u64 {
    let folder = tempfile::tempdir().unwrap();
    let scenario = format!(
        r#"seconds = 60
        peer = [{{ name = "red", guests = ["heel"] }}]
        area = [{areas}]
        creature = [{{ name = "wolf", prefab = "Wolf", at = [20, 0], count = 30, tamed = true }}]
        event = [{{ time = 60, console = "kennel top" }}]"#
    );
    fs::write(folder.path().join("s.toml"), scenario).unwrap();
    let (_, report) = kennel(folder.path(), &["run", "s.toml", "--show"]);
    let line = report.lines().find(|line| line.contains("wander: "));
    let fuel = line.and_then(|line| line.split(' ').rev().nth(1)?.parse().ok());
    fuel.unwrap_or_else(|| panic!("no fuel in:\n{report}"))
}

#[test]
fn a_stroll_is_probed_only_near_a_hazard() {
    let on_safe_ground = fuel_of_a_stroll("");
    let by_a_pond = fuel_of_a_stroll(r#"{ kind = "water", at = [20, 9], radius = 3 }"#);
    assert!(
        3 * on_safe_ground < 2 * by_a_pond,
        "{on_safe_ground} and {by_a_pond}"
    );
}
