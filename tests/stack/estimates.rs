//! The combat estimates, as passive's console command shows them: against hits that land, and against its page.

use std::fmt::Write;

use kennel_scenario::{Mods, Observation, Scenario, Trace};
use kennel_tests::{dist, root, runner};

const GEAR: [&str; 3] = ["iron", "padded", "carapace"];
const ENEMIES: [&str; 10] = [
    "Greydwarf",
    "Skeleton",
    "Greydwarf_Elite",
    "Draugr",
    "Wolf",
    "Troll",
    "Goblin",
    "Fenring",
    "GoblinBrute",
    "SeekerBrute",
];

/// One line of the command's.
struct Estimate {
    enemy_hit: f64,
    percent: f64,
    player_hit: f64,
    hits_to_kill: f64,
    verdict: String,
}

fn play(text: &str) -> Trace {
    let scenario = Scenario::parse(text, &dist().join("estimates.toml"), &dist()).unwrap();
    runner(&dist()).trace(&scenario, &Mods::AsWritten).unwrap()
}

/// From each time that the command was typed.
fn estimates(trace: &Trace, prefab: &str) -> Vec<Estimate> {
    let parse = |line: &str| {
        let words = line
            .strip_prefix(&format!("{prefab} at "))?
            .split([' ', '(']);
        let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
        let [_metres, enemy_hit, percent, player_hit, hits_to_kill] = numbers[..] else {
            panic!("{line}");
        };
        Some(Estimate {
            enemy_hit,
            percent,
            player_hit,
            hits_to_kill,
            verdict: line.rsplit(' ').next()?.into(),
        })
    };
    let estimate = |what: &Observation| match what {
        Observation::Console { text, .. } => parse(text),
        _ => None,
    };
    let lines = trace.lines().iter();
    lines.filter_map(|line| estimate(&line.what)).collect()
}

fn hits_on(trace: &Trace, name: &str) -> Vec<f64> {
    let damage = |what: &Observation| match what {
        Observation::Hit { victim, damage, .. } if victim == name => Some(*damage),
        _ => None,
    };
    let lines = trace.lines().iter();
    lines.filter_map(|line| damage(&line.what)).collect()
}

/// Red is mauled by one creature, and strikes another of its kind 600 times.
fn assert_estimates_hold(gear: &str, prefab: &str, level: u32, world: &str, other_peer: &str) {
    let trace = play(&format!(
        r#"
        seconds = 125
        sample = 125
        global_keys = [{world}]
        creature = [
            {{ name = "mauler", prefab = "{prefab}", level = {level}, at = [0, 2], raid = true }},
            {{ name = "target", prefab = "{prefab}", level = {level}, at = [0, -9], dummy = true }},
        ]
        event = [
            {{ time = 1, who = "red", console = "passive" }},
            {{ time = 1, every = 0.2, who = "red", strike = "target" }},
        ]
        peer = [{{ name = "red", gear = "{gear}", god = true, guests = ["passive"] }}, {other_peer}]"#
    ));
    let estimate = &estimates(&trace, prefab)[0];
    let (taken, dealt) = (hits_on(&trace, "red"), hits_on(&trace, "target"));
    assert!(taken.len() >= 20 && dealt.len() >= 600);

    // A creature rolls 87 to 100 % of its damage, which armour squares.
    let hardest = taken.iter().copied().fold(0.0, f64::max);
    let ceiling = estimate.enemy_hit + 0.005;
    assert!(
        (0.96 * ceiling..=ceiling).contains(&hardest),
        "{prefab} hit for up to {hardest}, and {} was estimated",
        estimate.enemy_hit
    );
    let mean = dealt.iter().sum::<f64>() / dealt.len() as f64;
    assert!(
        (mean / estimate.player_hit - 1.0).abs() < 0.03,
        "{prefab} was hit for {mean} on average, and {} was estimated",
        estimate.player_hit
    );
}

#[test]
fn estimates_agree_with_hits_through_armour_and_resistances() {
    assert_estimates_hold("iron", "Troll", 1, "", "");
}

#[test]
fn estimates_agree_with_hits_under_stars_difficulty_and_a_second_player() {
    let rates = r#""EnemyDamage 150", "PlayerDamage 70""#;
    let blue = r#"{ name = "blue", role = "client", at = [80, 0], kennel = false }"#;
    assert_estimates_hold("padded", "Draugr", 3, rates, blue);
}

#[test]
fn estimates_agree_with_hits_at_a_world_level() {
    assert_estimates_hold("carapace", "GoblinBrute", 2, r#""WorldLevel 1""#, "");
}

#[test]
fn passives_page_has_the_fear_table_as_computed() {
    let mut text = "seconds = 4\npeer = [{ name = 'red', guests = ['passive'] }]\n".to_owned();
    for (place, prefab) in ENEMIES.iter().enumerate() {
        writeln!(text, "[[creature]]\nname = '{prefab}'\nprefab = '{prefab}'").unwrap();
        writeln!(text, "at = [{place}, 20]\ndummy = true").unwrap();
    }
    for (time, gear) in (1..).zip(GEAR) {
        writeln!(text, "[[event]]\ntime = {time}\ngear = '{gear}'").unwrap();
        writeln!(text, "[[event]]\ntime = {time}\nconsole = 'passive'").unwrap();
    }
    let trace = play(&text);

    let mut table = format!("| Enemy | {} |\n|---|---|---|---|\n", GEAR.join(" | "));
    for prefab in ENEMIES {
        let cell =
            |it: &Estimate| format!("{:.1} %, {}: {}", it.percent, it.hits_to_kill, it.verdict);
        let cells: Vec<_> = estimates(&trace, prefab).iter().map(cell).collect();
        writeln!(table, "| {prefab} | {} |", cells.join(" | ")).unwrap();
    }
    let page = std::fs::read_to_string(root().join("docs/passive.md")).unwrap();
    assert!(
        page.replace("**", "").contains(&table),
        "docs/passive.md should have:\n{table}"
    );
}
