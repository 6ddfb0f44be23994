//! The cost of starting, and of swapping a guest.

use std::fs;

use anyhow::{Result, ensure};
use kennel_scenario::{Mods, Observation};

use crate::figure::{Figure, Summary};
use crate::frames::CROWD;
use crate::stage::{ALL_FOUR, Stage, commands};

const GUESTS: [&str; 4] = ["leash", "heel", "husbandry", "passive"];

pub fn swap(stage: &Stage) -> Result<Vec<Figure>> {
    let (swaps, mut events) = (stage.pick(16, 1), String::new());
    for (time, id) in (3..3 + swaps).zip(GUESTS.iter().cycle()) {
        let wasm = fs::read(stage.dist.join(format!("guests/{id}.wasm")))?;
        // A comment is enough to give it another hash, and so to have it compiled.
        let manifest = format!("{}\n# {time}", kennel_manifest::manifest_text(&wasm)?);
        let file = stage.add_guest(&format!("{id}-{time}"), &wasm, &manifest)?;
        let readings = commands(time, &["bench now", "bench stopped"]);
        events += &format!("{readings}{{ time = {time}, install = {file} }},\n{readings}");
    }
    let own_cache = "files.\"cache/unshared\" = \"Bench.dll\"";
    let world = format!(
        "seconds = {}\nsample = 1\ntiming = true\n{CROWD}\nevent = [{events}]",
        3 + swaps
    );
    let played = stage.play(&world, &format!("{ALL_FOUR}\n{own_cache}"), Mods::AsWritten)?;
    ensure!(
        played.count_logged("with its state") == swaps as usize,
        "a swap did not happen"
    );

    let (times, frames) = (played.printed("now")?, played.printed("stopped")?);
    let waits: Vec<_> = times
        .chunks(2)
        .map(|pair| (pair[1][0] - pair[0][0]) / 1e3)
        .collect();
    let pauses: Vec<_> = frames
        .chunks(2)
        .map(|pair| {
            pair[1]
                .iter()
                .fold(0.0, |longest, frame| frame.max(longest))
                / 1e3
        })
        .collect();
    let between = played.after(2, |what| match what {
        Observation::Timing { frame_ms, .. } => Some(*frame_ms),
        _ => None,
    });
    Ok(vec![
        Figure::new("Hot swap, longest frame", "ms", &pauses)
            .beside("a frame between swaps", &between)
            .target("99th", 0.7, |own, _| own.p99),
        Figure::new("Hot swap, saved file to running", "s", &waits).target(
            "99th",
            2.0,
            |own, _| own.p99,
        ),
    ])
}

pub fn start(stage: &Stage) -> Result<Vec<Figure>> {
    let world = format!(
        "seconds = 1\nevent = [{}{}]",
        commands(0, &["bench stopped"]),
        commands(1, &["bench spent", "bench resident"])
    );
    let [mut times, mut own_starts, mut with, mut without] = [const { Vec::new() }; 4];
    // The first start may have to fill the cache.
    stage.play(&world, ALL_FOUR, Mods::AsWritten)?;
    for _ in 0..stage.pick(7, 1) {
        let played = stage.play(&world, ALL_FOUR, Mods::AsWritten)?;
        ensure!(
            played.count_logged("] Started ") == GUESTS.len(),
            "a guest did not start"
        );
        times.push(played.last("stopped")?.iter().sum::<f64>() / 1e3);
        with.extend(played.last("resident")?);
        let plain = stage.play(&world, "kennel = false", Mods::AsWritten)?;
        own_starts.extend(plain.last("spent")?);
        without.extend(plain.last("resident")?);
    }
    let more = |own: Summary, without: Summary| own.median - without.median;
    Ok(vec![
        Figure::new("Start with four guests, on the game's thread", "ms", &times)
            .beside("the game's own start", &own_starts)
            .target("median", 25.0, |own, _| own.median),
        Figure::new("Start with four guests, resident", "MB", &with)
            .beside("without Kennel", &without)
            .target("more", 30.0, more),
    ])
}
