//! What a large installation and a large base cost.

use std::fmt::Write;
use std::fs;

use anyhow::{Result, ensure};
use kennel_scenario::{Mods, Observation};

use crate::figure::{Figure, Summary};
use crate::frames::{UNMODDED_FRAME, frame_times, recorded, timed};
use crate::stage::{ALL_FOUR, Stage, commands};

pub fn watching(stage: &Stage) -> Result<Vec<Figure>> {
    let (files, seconds) = stage.pick((50_000, 16), (100, 0));
    let crowd = stage.folder().join("crowd");
    for nth in 0..files {
        let folder = crowd.join(format!("mod{}/part{}", nth / 500, nth / 100));
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(format!("{nth}.png")), "")?;
    }
    let share = |crowding: &str| {
        // The first spell lets the folders come to rest.
        let spells = [seconds / 4, seconds].map(|it| format!("bench idle {it}"));
        let events = commands(0, &[&spells[0], &spells[1]]);
        let world = format!("seconds = 0.02\nevent = [{crowding}{events}]");
        stage.play(&world, ALL_FOUR, Mods::AsWritten)?.last("idle")
    };
    let crowded = share(&commands(
        0,
        &[&format!("bench link 0 {}", crowd.display())],
    ))?;
    let figure = Figure::new(
        format!("Watching an idle folder of {files} files"),
        "% of a core",
        &crowded,
    );
    Ok(vec![figure.beside("without them", &share("")?).target(
        "percent",
        1.0,
        |own, _| own.median,
    )])
}

/// The two guests are examples, which only a checkout has.
pub fn base(stage: &Stage) -> Result<Vec<Figure>> {
    let guests = ["auto-fuel", "pantry"].map(|id| stage.dist.join(format!("tests/{id}.wasm")));
    if !guests.iter().all(|it| it.is_file()) {
        eprintln!("    Skipped, since it needs the guests of `./x build examples`");
        return Ok(Vec::new());
    }
    let (pieces, chests) = stage.pick((5000, 200), (100, 10));
    let mut objects =
        String::from(r#"{ name = "fire", prefab = "fire_pit", at = [-29, -27], zdo.fuel = 0.0 },"#);
    for nth in 0..chests {
        let (x, z) = (nth % 20 * 3 - 30, nth / 20 * 6 - 30);
        write!(
            objects,
            r#"{{ name = "chest{nth}", prefab = "piece_chest_wood", at = [{x}, {z}], items = {{ Wood = 50, Carrot = 20 }} }},"#
        )?;
        if nth % 5 == 0 {
            write!(
                objects,
                r#"{{ name = "fire{nth}", prefab = "fire_pit", at = [{x}, {}], zdo.fuel = 0.0 }},"#,
                z + 3
            )?;
        }
    }
    let seconds = stage.pick(65, 12);
    let world = format!(
        r#"object = [{objects}]
        creature = [{{ name = "boar", prefab = "Boar", at = [10, 10], count = 40, tamed = true }}]
        expect = [{{ zdo = ["fire", "fuel"], min = 0 }}]"#
    );
    let events = commands(0, &[&format!("bench build {pieces}")]);
    let [played, unmodded] = stage.play_by_turns([
        (
            recorded(seconds, &world, &events),
            format!("guests = {guests:?}"),
            Mods::AsWritten,
        ),
        (
            timed(seconds, &world, &events),
            "kennel = false".into(),
            Mods::AsWritten,
        ),
    ])?;
    let fuel = played.after(0, |what| match what {
        Observation::Reading { value, .. } => value.as_f64(),
        _ => None,
    });
    ensure!(fuel.iter().any(|it| *it > 0.0), "the guests fed no fire");
    let work = format!("auto-fuel and pantry among {pieces} pieces and {chests} chests, own time");
    // Each sample is a second, since nearly all of the work is in two of its frames.
    let frames = played.last("running")?;
    let seconds = Vec::from_iter(frames.chunks(50).map(|it| Summary::of(it).mean));
    let figure = Figure::new(work, "µs", &seconds).beside(UNMODDED_FRAME, &frame_times(&unmodded));
    Ok(vec![figure.target("mean", 30.0, |own, _| own.mean)])
}
