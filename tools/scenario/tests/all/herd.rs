//! Expectations about places, owners, teleports, births and counters.

use crate::fixtures::{WORLD, parse, state, trace};
use kennel_scenario::Trace;
use serde_json::{Value, json};

fn with(mut line: Value, key: &str, value: Value) -> Value {
    line[key] = value;
    line
}

/// Red walks south. Both wolves are lifted to the north of it, and wolf1 loses its owner and conceives.
fn lifts() -> Trace {
    let at = |t, name, place| state(t, name, place, 80.0, None);
    let thought = |t, ticks| json!({"t": t, "kind": "thought", "name": "wolf1", "ticks": ticks, "seconds": 1});
    let work = |t, n| json!({"t": t, "kind": "work", "peer": "red", "most_thinkers": n, "breeding_counts": n});
    let timing =
        |t, ms| json!({"t": t, "kind": "timing", "peer": "red", "frame_ms": 9, "plugin_ms": ms});
    let ownerless = with(at(2.0, "wolf1", [0.0, 4.0]), "owner", Value::Null);
    trace([
        at(0.0, "red", [0.0, 0.0]),
        at(0.0, "wolf1", [20.0, 0.0]),
        at(0.0, "wolf2", [21.0, 0.0]),
        thought(1, 20),
        work(1, 2),
        timing(1, 1),
        at(1.0, "red", [0.0, -1.0]),
        at(1.0, "wolf1", [0.0, 4.0]),
        at(1.0, "wolf2", [21.0, 0.0]),
        json!({"t": 1.5, "kind": "birth", "name": "cub", "prefab": "Wolf_cub"}),
        thought(2, 5),
        work(2, 3),
        timing(2, 2),
        at(2.0, "red", [0.0, -1.0]),
        with(ownerless, "pregnant", json!(true)),
        at(2.0, "wolf2", [-2.0, 4.0]),
    ])
}

/// Each case is an expectation, with `; ` for a line break, and then a line with "ok" or its failure.
#[track_caller]
fn check(cases: &str) {
    let pit = "[[area]]; kind = 'pit'; name = 'pit'; at = [20, 0]; radius = 3";
    let lines: Vec<_> = cases.trim().lines().map(str::trim).collect();
    for case in lines.chunks(2) {
        let text = format!("{WORLD}{pit}; [[expect]]; {}", case[0]).replace("; ", "\n");
        let verdict = parse(&text).unwrap().judge(&lifts(), None).remove(0);
        assert_eq!(
            verdict.failure.as_deref().unwrap_or("ok"),
            case[1],
            "{}",
            case[0]
        );
    }
}

#[test]
fn teleports_are_judged_by_number_spacing_and_side() {
    check(
        "
        teleports = 'wolf'; each = 1; seconds_apart = 1; metres_apart = 2; near = 'red'; side = 'behind'; within = 6
          ok
        teleports = 'wolf'; count = 0; from = 2
          found 1: wolf2 to [-2, 4] at 2 s
        teleports = 'wolf'; each = 1; until = 1
          wolf2 made 0 teleports
        teleports = 'wolf'; seconds_apart = 1.5
          wolf2 to [-2, 4] at 2 s follows wolf1 to [0, 4] at 1 s
        teleports = 'wolf'; metres_apart = 3
          wolf2 to [-2, 4] at 2 s follows wolf1 to [0, 4] at 1 s
        teleports = 'wolf2'; near = 'red'; side = 'right'
          ok
        teleports = 'wolf'; near = 'red'; side = 'south'
          found wolf1 to [0, 4] at 1 s, with red at [0, -1]
        teleports = 'wolf'; near = 'red'; within = 5
          found wolf2 to [-2, 4] at 2 s, with red at [0, -1]
        ",
    );
}

#[test]
fn places_owners_and_heads_are_judged() {
    check(
        "
        inside = ['wolf2', 'pit']
          wolf2 was at [-2, 40, 4] at 2 s
        outside = ['wolf', 'pit']; when = 'end'
          ok
        height = 'red'; max = 30
          red was at a height of 40 m at 0 s
        north_of = ['red', 'wolf1']; min = -4
          of red and wolf1, the first was -5 m north at 1 s
        owner = 'wolf1'; is = 'red'
          wolf1 had no owner at 2 s
        owner_changes = 'wolf1'; count = 0
          wolf1 had changed owner 1 time at 2 s
        pregnant = 'wolf'; count = 0
          wolf had 1 pregnant at 2 s
        population = ['Boar', 'Hen']; min = 1
          Boar and Hen numbered 0 at 0 s
        births = 'Boar_piggy'
          found none; of other prefabs: Wolf_cub at 1.5 s
        ",
    );
}

#[test]
fn counters_are_totalled_over_the_window() {
    check(
        "
        ticks = 'wolf1'; count = 0
          wolf1 had 25 AI ticks at 2 s
        ticks = 'wolf1'; count = 5; from = 1
          ok
        thought_seconds = 'wolf2'; min = 1
          wolf2 had 0 s of AI time at 2 s
        breeding_counts = 'red'; count = 5
          ok
        most_thinkers = 'red'; max = 2
          red had 3 thinkers in its busiest frame at 2 s
        plugin_ms = 'red'; max = 1
          red had 1.5 ms a frame in plugins at 2 s
        ",
    );
}
