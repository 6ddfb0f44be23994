//! The cost of whole frames.

use std::iter::zip;

use anyhow::{Result, ensure};
use kennel_scenario::{Mods, Observation};

use crate::figure::{Figure, Summary};
use crate::stage::{ALL_FOUR, Played, Stage, commands};

/// Mono compiles each method on its first call, and creatures start in step.
const WARM_UP_SECONDS: u32 = 5;

/// What a plain time is set beside, since their ratio holds while the machine's speed drifts.
pub const UNMODDED_FRAME: &str = "an unmodded frame";

const AI_TICKS_PER_FRAME: f64 = 20.0 / 50.0;

/// A pack, a farm within sight, and enemies around who are mostly too far off to fight, so that the crowd lasts.
pub const CROWD: &str = r#"
area = [{ kind = "wall", at = [-30, -30], radius = 10 }]
creature = [
    { name = "wolf", prefab = "Wolf", at = [0, -8], count = 20, tamed = true, follows = "red" },
    { name = "boar", prefab = "Boar", at = [-30, -30], count = 60, tamed = true, fed = true },
    { name = "deer", prefab = "Deer", at = [60, 60], count = 10 },
    { name = "neck", prefab = "Neck", at = [-60, 60], count = 10 },
    { name = "dwarf", prefab = "Greydwarf", at = [75, -70], count = 20 },
]"#;

/// The player paces to and fro, so that followers walk, run and stand.
const PACING: &str =
    "{ time = 0, walk = [20, 0], every = 16 }, { time = 8, walk = [0, 20], every = 16 },";

pub fn busy(stage: &Stage) -> Result<Vec<Figure>> {
    let ways = three_ways(stage.pick(65, 9), CROWD, PACING, "gear = \"iron\"");
    let [clocked, modded, unmodded] = stage.play_by_turns(ways)?;
    Ok(vec![
        Figure::new(
            "A frame with 120 creatures, own time",
            "µs",
            &clocked.last("running")?,
        )
        .beside(UNMODDED_FRAME, &frame_times(&unmodded))
        .target("median", 40.0, |own, _| own.median)
        .target("99th", 150.0, |own, _| own.p99),
        Figure::new("The same, whole frame", "µs", &frame_times(&modded))
            .beside("unmodded", &frame_times(&unmodded)),
    ])
}

pub fn leash(stage: &Stage) -> Result<Vec<Figure>> {
    // The player's pacing takes an enemy at 36 m in and out of reach.
    Ok(vec![
        leash_beside_plain(stage, "at peace", 60)?,
        leash_beside_plain(stage, "mostly fighting", 36)?,
    ])
}

fn leash_beside_plain(stage: &Stage, case: &str, enemy_metres: u32) -> Result<Figure> {
    const FOLLOWERS: u32 = 50;
    const ONLY_THREE_RULES: &str = r#"guests = ["leash"]
        [peer.settings.leash]
        "Follow.Keep Away" = false
        "Defense.Enabled" = false
        "Assist.Enabled" = false
        "Nameplates.Always Show" = false
        "Nameplates.Sleeping Label" = ""
        "Collision.Pass Through Tames" = "Off"
        "Multiplayer.Hand Over To Followed Player" = false"#;
    let creatures = format!(
        r#"creature = [
        {{ name = "wolf", prefab = "Wolf", at = [0, -8], count = {FOLLOWERS}, tamed = true, follows = "red" }},
        {{ name = "near", prefab = "Troll", at = [{enemy_metres}, 0], dummy = true }},
        {{ name = "far", prefab = "Greydwarf", at = [-40, -20], count = 19, dummy = true }}]"#
    );
    // Even a brief run lasts until the enemy has left the reach of the game and then of leash.
    let seconds = stage.pick(65, 33);
    let plain = format!("{}{PACING}", commands(0, &["bench plain"]));
    let [guest, plain] = stage.play_by_turns([
        (
            &recorded(seconds, &creatures, PACING),
            ONLY_THREE_RULES,
            Mods::AsWritten,
        ),
        (
            &recorded(seconds, &creatures, &plain),
            "kennel = false",
            Mods::AsWritten,
        ),
    ])?;
    let states = |played: &Played| {
        let lines = played
            .0
            .lines()
            .iter()
            .filter(|line| matches!(line.what, Observation::State(_)));
        lines.cloned().collect::<Vec<_>>()
    };
    ensure!(
        states(&guest) == states(&plain),
        "leash and the C# rules made the pack behave differently"
    );

    // Over two seconds, in which each follower searches once.
    let per_tick = |played: &Played| -> Result<Vec<f64>> {
        let per_follower =
            |frames: &[f64]| Summary::of(frames).mean / AI_TICKS_PER_FRAME / f64::from(FOLLOWERS);
        Ok(played
            .last("running")?
            .chunks(100)
            .map(per_follower)
            .collect())
    };
    let figure = Figure::new(
        format!("leash for a follower's tick, {case}"),
        "µs",
        &per_tick(&guest)?,
    )
    .beside("in C#", &per_tick(&plain)?);
    Ok(figure.target("more", 0.6, |guest, plain| guest.median - plain.median))
}

pub fn herds(stage: &Stage) -> Result<Vec<Figure>> {
    let sizes = stage.pick([200, 2000], [20, 100]);
    // Long enough for each animal's first round of breeding, which comes after 30 to 45 s.
    let ways = |size| {
        three_ways(
            stage.pick(50, 46),
            &format!("counters = true\n{}", pens(size)),
            "",
            "",
        )
    };
    let [[a, b, c], [d, e, f]] = sizes.map(ways);
    let [a, b, c, d, e, f] = stage.play_by_turns([a, b, c, d, e, f])?;
    let (mut figures, mut cost_of_one) = (Vec::new(), None);
    for (size, [clocked, modded, unmodded]) in zip(sizes, [[a, b, c], [d, e, f]]) {
        let total = |played: &Played, pick: fn(&Observation) -> Option<f64>| {
            [played.after(WARM_UP_SECONDS, pick).iter().sum()]
        };
        let compared = |work: &str, pick| {
            Figure::new(
                format!("{size} penned tames, {work}"),
                "",
                &total(&modded, pick),
            )
            .beside("unmodded", &total(&unmodded, pick))
        };
        let share = |own: Summary, unmodded: Summary| own.mean / unmodded.mean;
        let ticks = compared("AI ticks", |what| match what {
            Observation::Thought { ticks, .. } => Some(*ticks),
            _ => None,
        });
        let steps = compared("physics steps", |what| match what {
            Observation::Thought { steps, .. } => Some(*steps),
            _ => None,
        });
        let counts = compared("breeding counts", |what| match what {
            Observation::Work {
                breeding_counts, ..
            } => Some(*breeding_counts),
            _ => None,
        });
        let whole = Figure::new(
            format!("{size} penned tames, whole frame"),
            "µs",
            &frame_times(&modded),
        )
        .beside("unmodded", &frame_times(&unmodded));
        let mut own = Figure::new(
            format!("{size} penned tames, own time"),
            "µs",
            &clocked.last("running")?,
        )
        .beside(UNMODDED_FRAME, &frame_times(&unmodded));
        let each = own.kennel.mean / f64::from(size);
        if let Some(in_small_herd) = cost_of_one.replace(each) {
            own = own.target("growth per tame", 1.0, |_, _| each / in_small_herd);
        }
        figures.extend([
            ticks.target("share", 1.0 / 9.0, share),
            steps,
            counts.target("share", 0.1, share),
            whole.target("ratio of means", 0.9, share),
            own,
        ]);
    }
    figures.push(near_herd(stage)?);
    Ok(figures)
}

fn near_herd(stage: &Stage) -> Result<Figure> {
    let size = stage.pick(500, 20);
    let herd = format!(
        r#"creature = [{{ name = "boar", prefab = "Boar", at = [0, 0], count = {size}, tamed = true, fed = true }}]"#
    );
    let world = timed(stage.pick(35, 7), &herd, "");
    let [modded, unmodded] = stage.play_by_turns([
        (&world, ALL_FOUR, Mods::AsWritten),
        (&world, "", Mods::Unmodded),
    ])?;
    let figure = Figure::new(
        format!("{size} tames around the player, whole frame"),
        "µs",
        &frame_times(&modded),
    )
    .beside("unmodded", &frame_times(&unmodded));
    Ok(figure.target("ratio of means", 1.1, |own, unmodded| {
        own.mean / unmodded.mean
    }))
}

/// Full pens of 100 boars at most, on a ring round the player. The nearest boar is 60 m away.
fn pens(size: u32) -> String {
    const RING_METRES: f64 = 71.0;
    let (mut areas, mut creatures) = (String::new(), String::new());
    for pen in 0..size.div_ceil(100) {
        let (x, z) = (f64::from(pen) * 18.0).to_radians().sin_cos();
        let at = format!("[{:.1}, {:.1}]", x * RING_METRES, z * RING_METRES);
        areas += &format!("{{ kind = \"wall\", at = {at}, radius = 10.8 }},");
        creatures += &format!(
            "{{ name = \"pen{pen}-\", prefab = \"Boar\", at = {at}, count = {}, tamed = true, fed = true }},",
            size.min(100)
        );
    }
    format!("area = [{areas}]\ncreature = [{creatures}]")
}

/// With all four guests and the clock in each patch; with them and no clock, which would add to the frame; and unmodded.
fn three_ways(
    seconds: u32,
    world: &str,
    events: &str,
    player: &str,
) -> [(String, String, Mods); 3] {
    let (plain, modded) = (
        timed(seconds, world, events),
        format!("{ALL_FOUR}\n{player}"),
    );
    [
        (
            recorded(seconds, world, events),
            modded.clone(),
            Mods::AsWritten,
        ),
        (plain.clone(), modded, Mods::AsWritten),
        (plain, player.into(), Mods::Unmodded),
    ]
}

pub fn timed(seconds: u32, world: &str, events: &str) -> String {
    format!("seconds = {seconds}\nsample = 1\ntiming = true\n{world}\nevent = [{events}]")
}

pub fn recorded(seconds: u32, world: &str, events: &str) -> String {
    // The clock's own code is compiled in the second before the first frame that counts.
    let recording = [
        (WARM_UP_SECONDS - 1, "bench clock"),
        (WARM_UP_SECONDS, "bench running"),
        (seconds, "bench running"),
    ];
    let recording: String = recording
        .iter()
        .map(|(time, line)| commands(*time, &[line]))
        .collect();
    timed(seconds, world, &format!("{events}{recording}"))
}

/// The mean frame of each second, in microseconds.
pub fn frame_times(played: &Played) -> Vec<f64> {
    played.after(WARM_UP_SECONDS, |what| match what {
        Observation::Timing { frame_ms, .. } => Some(frame_ms * 1e3),
        _ => None,
    })
}
