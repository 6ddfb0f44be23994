//! The cost of a point, of a search for objects, and of an override that stands.

use std::fmt::Write;

use anyhow::{Result, ensure};
use kennel_scenario::Mods;

use crate::calls::{BARE, CALLS_PER_BATCH, call, ensure_answered};
use crate::figure::Figure;
use crate::frames::{CROWD, recorded};
use crate::stage::{AMPLE_FUEL, Stage, commands};

const PIECES: u32 = 200;

pub fn point(stage: &Stage) -> Result<Vec<Figure>> {
    let guest = refuser(stage, "refuser", "", "")?;
    let played = call(stage, "point", &format!("guests = [{guest}]\n{BARE}"))?;
    ensure_answered(stage, &played, "may-flee:")?;
    let figure = Figure::new("One point", "ns", &played.last("point")?)
        .beside("a bare call", &played.last("bare")?);
    Ok(vec![figure.target("ratio", 2.0, |own, bare| {
        own.median / bare.median
    })])
}

pub fn near(stage: &Stage) -> Result<Vec<Figure>> {
    let import = r#"(import "kennel:game/objects@0.1.1" "near" (func $near (param f32 f32 f32 f32 i32 i32 i32 i32)))"#;
    // It traps unless it is given every piece.
    let search = format!(
        "(call $near (f32.const 0) (f32.const 40) (f32.const 0) (f32.const 30) (i32.const 0) (i32.const 0) (i32.const 0) (i32.const 0))
        (if (i32.or (i32.load8_u (i32.const 0)) (i32.lt_u (i32.load (i32.const 8)) (i32.const {PIECES}))) (then unreachable))"
    );
    let guest = refuser(stage, "seeker", import, &search)?;
    let mut base = String::new();
    for nth in 0..PIECES {
        let (x, z) = (nth % 20, 2 * (nth / 20) + 3);
        write!(
            base,
            r#"{{ name = "wall{nth}", prefab = "woodwall", at = [{x}, {z}] }},"#
        )?;
    }
    let batches = stage.pick(50, 2);
    let time = |filler: u32| {
        let world = format!(
            r#"seconds = 0.02
            filler = {filler}
            object = [{base}]
            creature = [{{ name = "wolf", prefab = "Wolf", at = [2, 0], tamed = true }}]
            event = [{}]"#,
            commands(0, &[&format!("bench flee {batches}")])
        );
        let player = format!("guests = [{guest}]\n{AMPLE_FUEL}");
        let played = stage.play(&world, &player, Mods::AsWritten)?;
        let searches = played.last("may-flee:")?[0];
        ensure!(
            searches == f64::from(batches * CALLS_PER_BATCH),
            "only {searches} searches were made"
        );
        Ok(Vec::from_iter(
            played.last("flee")?.iter().map(|it| it / 1e3),
        ))
    };
    let size = stage.pick(400_000, 4000);
    let work = format!("Finding {PIECES} pieces within 30 m, among {size} objects");
    let figure = Figure::new(work, "µs", &time(size)?).beside("among 1000", &time(1000)?);
    Ok(vec![figure.target("median", 50.0, |own, _| own.median)])
}

pub fn standing_override(stage: &Stage) -> Result<Vec<Figure>> {
    // One override, as the canonical ABI lays it out: `every`, a path at 64, and `multiply` by 2.
    let guest = |orders: u32| {
        let module = wat::parse_str(format!(
            r#"(module
            (import "kennel:game/fields@0.1.1" "set-overrides" (func $set (param i32 i32 i32)))
            (memory (export "memory") 1) {REALLOC}
            (data (i32.const 0) "\02") (data (i32.const 24) "\40\00\00\00\15\00\00\00\01") (data (i32.const 47) "\40")
            (data (i32.const 64) "Character.m_swimSpeed")
            (func (export "kennel:game/world-entered@0.1.1#entered") (call $set (i32.const 0) (i32.const {orders}) (i32.const 128))))"#
        ))?;
        let manifest = "id = \"swimmer\"\nversion = \"1.0.0\"\nhooks.world-entered = {}\n\
            capabilities = [\"field:Character.m_swimSpeed\"]";
        stage.add_guest("swimmer", &module, manifest)
    };
    let seconds = stage.pick(25, 7);
    let play = |orders| {
        let counts =
            commands(5, &["bench calls"]) + &commands(seconds, &["bench calls", "bench swimming"]);
        let player = format!("guests = [{}]", guest(orders)?);
        stage.play(&recorded(seconds, CROWD, &counts), &player, Mods::AsWritten)
    };
    let (with, without) = (play(1)?, play(0)?);
    ensure!(
        with.last("swimming")?[0] == 2.0 * without.last("swimming")?[0],
        "the override did not take effect"
    );
    let calls = with.printed("calls")?;
    let work = "A frame with an override on 120 creatures, own time";
    let figure = Figure::new(work, "µs", &with.last("running")?)
        .beside("without it", &without.last("running")?);
    Ok(vec![figure.target("patch calls", 0.0, |_, _| {
        calls[1][0] - calls[0][0]
    })])
}

/// Nothing is freed or read, so text goes to one place and all else to another.
const REALLOC: &str = r#"(func (export "cabi_realloc") (param i32 i32 i32 i32) (result i32)
    (select (i32.const 512) (i32.const 1024) (i32.eq (local.get 2) (i32.const 1))))"#;

/// A guest that does `work` at the point `may-flee`, and refuses.
fn refuser(stage: &Stage, id: &str, import: &str, work: &str) -> Result<String> {
    let module = wat::parse_str(format!(
        r#"(module {import} (memory (export "memory") 1) {REALLOC}
        (func (export "kennel:game/adjust@0.1.1#adjust") (param i32) (result f32) {work} f32.const 0))"#
    ))?;
    let manifest = format!("id = {id:?}\nversion = \"1.0.0\"\nhooks.may-flee = {{}}");
    stage.add_guest(id, &module, &manifest)
}
