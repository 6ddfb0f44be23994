//! husbandry's throttle and census change what the game spends, and not how much it breeds.

use std::fmt::Write;

use kennel_scenario::{Mods, Observation, Scenario, Trace};
use kennel_tests::{dist, runner};

const SEEDS: u64 = 20;
const LANES: usize = 4;
/// Near the player, and at each of the throttle's distances.
const PENS: [[f64; 2]; 3] = [[15.0, 0.0], [0.0, 36.0], [-60.0, 0.0]];

/// Three boars to a pen, with room for two more, and long enough for most pens to fill.
fn farm(seed: u64) -> Scenario {
    let mut text = format!(
        "seconds = 270\nsample = 270\nseed = {seed}\npeer = [{{ name = 'red', guests = ['husbandry'] }}]\n"
    );
    for (name, at) in ('a'..).zip(PENS) {
        write!(
            text,
            "[[area]]\nkind = 'wall'\nat = {at:?}\nradius = 2\n\
             [[creature]]\nname = '{name}'\nprefab = 'Boar'\nat = {at:?}\ncount = 3\n\
             tamed = true\nfed = true\nlove_points = 2\n"
        )
        .unwrap();
    }
    Scenario::parse(&text, &dist().join("farm.toml"), &dist()).unwrap()
}

/// The young are all born during the run, and are sampled once, at its end.
fn births_by_pen(trace: &Trace) -> [usize; PENS.len()] {
    PENS.map(|[x, z]| {
        let is_born_here = |what: &Observation| {
            matches!(what, Observation::State(young)
                if young.prefab == "Boar_piggy" && (young.pos[0] - x).hypot(young.pos[2] - z) < 5.0)
        };
        let lines = trace.lines().iter();
        lines.filter(|line| is_born_here(&line.what)).count()
    })
}

/// The births in each pen, for each seed.
fn births(mods: &Mods) -> Vec<usize> {
    let play = |seed| births_by_pen(&runner(&dist()).trace(&farm(seed), mods).unwrap());
    std::thread::scope(|scope| {
        let lanes: [_; LANES] = std::array::from_fn(|lane| {
            let seeds = (1..=SEEDS).skip(lane).step_by(LANES);
            scope.spawn(move || seeds.flat_map(play).collect::<Vec<_>>())
        });
        let finished = lanes.into_iter().map(|lane| lane.join().unwrap());
        finished.flatten().collect()
    })
}

#[test]
fn a_loaded_pen_breeds_as_in_the_unmodded_game() {
    let [modded, unmodded] = [Mods::AsWritten, Mods::Unmodded].map(|mods| births(&mods));
    let mean = |births: &[usize]| births.iter().sum::<usize>() as f64 / births.len() as f64;
    let (ours, theirs) = (mean(&modded), mean(&unmodded));
    assert!(theirs > 1.0, "too few births to compare: {unmodded:?}");
    assert!(
        (ours - theirs).abs() <= 0.1 * theirs,
        "{ours} births a pen, against {theirs} unmodded"
    );
    assert!(
        modded.iter().max() <= unmodded.iter().max(),
        "{modded:?}, against {unmodded:?} unmodded"
    );
}
