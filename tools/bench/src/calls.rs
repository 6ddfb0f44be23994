//! The cost of single calls.

use std::iter::zip;

use anyhow::{Result, ensure};
use kennel_scenario::Mods;

use crate::figure::Figure;
use crate::frames::CROWD;
use crate::stage::{ALL_FOUR, AMPLE_FUEL, Played, Stage, commands, numbers_after};

/// As in the plugin: a batch's calls, and as many batches again to warm up.
pub const CALLS_PER_BATCH: u32 = 2 * 50;

pub const BARE: &str = r#"files."bare.library" = "bare.library""#;

const CROSSINGS: &str = "Calls from the game:";

const WOLF: &str =
    r#"{ name = "wolf", prefab = "Wolf", at = [2, 0], tamed = true, follows = "red" }"#;

/// Cases of the WIT's `steering`.
const ABSTAIN: u8 = 0;
const STOP: u8 = 1;

pub fn follow(stage: &Stage) -> Result<Vec<Figure>> {
    let guest = steerer(stage, "stopper", STOP, "following")?;
    let played = call(stage, "bare", &format!("guests = [{guest}]\n{BARE}"))?;
    ensure_answered(stage, &played, "follow:")?;
    let figure = Figure::new("One follow hook", "ns", &played.last("follow")?)
        .beside("a bare call", &played.last("bare")?);
    Ok(vec![figure.target("ratio", 1.5, |own, bare| {
        own.median / bare.median
    })])
}

pub fn unwanted(stage: &Stage) -> Result<Vec<Figure>> {
    let unpatched = call(stage, "follow", "")?;
    let filtered = call(
        stage,
        "follow",
        &format!("guests = [{}]", steerer(stage, "elsewhere", STOP, "wild")?),
    )?;
    let figure = Figure::new(
        "A hook that no guest wants",
        "ns",
        &filtered.last("follow")?,
    )
    .beside("unpatched", &unpatched.last("follow")?);
    let crossings = crossings(&unpatched)? + crossings(&filtered)?;
    // One method is patched for the guest, and one for talking to other games.
    let unasked = filtered.last("patched")?[0] - 2.0;
    let figure = figure.target("native calls", 0.0, |_, _| crossings);
    Ok(vec![figure.target("other patches", 0.0, |_, _| unasked)])
}

pub fn many(stage: &Stage) -> Result<Vec<Figure>> {
    let (many, turns, batches) = stage.pick((100, 40, 10), (20, 2, 2));
    let turn = |nth| format!("{{ time = {nth}, console = \"bench follow {batches}\" }},");
    let events: String = (0..turns).map(turn).collect();
    let world = format!("seconds = {turns}\ncreature = [{WOLF}]\nevent = [{events}]");
    let guests = (0..many).map(|nth| steerer(stage, &format!("guest-{nth}"), ABSTAIN, "following"));
    let guests = guests.collect::<Result<Vec<_>>>()?;
    let player = |count| format!("guests = [{}]\n{AMPLE_FUEL}", guests[..count].join(", "));
    let [all, few] = stage.play_by_turns([
        (&world, &player(many), Mods::AsWritten),
        (&world, &player(many / 10), Mods::AsWritten),
    ])?;
    let times = |played: &Played, count: usize| -> Result<Vec<f64>> {
        // The console's 200 lines have room for 99 guests.
        ensure_each_answered(played, "follow:", batches, count.min(99))?;
        Ok(played.printed("follow")?.concat())
    };
    let figure = Figure::new(
        format!("{many} guests on one hook"),
        "ns",
        &times(&all, many)?,
    )
    .beside("a tenth as many", &times(&few, many / 10)?);
    Ok(vec![figure.target("ratio", 10.0, |many, few| {
        many.median / few.median
    })])
}

pub fn allocation(stage: &Stage) -> Result<Vec<Figure>> {
    let events = commands(1, &[&format!("bench allocation {}", stage.pick(20, 2))]);
    let bytes = |mods| {
        let world = format!("seconds = 1\n{CROWD}\nevent = [{events}]");
        let played = stage.play(&world, &format!("{ALL_FOUR}\n{AMPLE_FUEL}"), mods)?;
        played.last("allocation")
    };
    // The game's own code boxes a value in each AI tick.
    let pairs = zip(bytes(Mods::AsWritten)?, bytes(Mods::NoGuests)?);
    let added = Vec::from_iter(pairs.map(|(with, without)| (with - without).max(0.0)));
    let figure = Figure::new("Managed allocation in a hook", "bytes", &added);
    Ok(vec![figure.target("worst hook", 0.0, |own, _| own.p99)])
}

fn batches(stage: &Stage) -> u32 {
    stage.pick(4000, 20)
}

/// Has the plugin call a method of a wolf that stands beside its player.
pub fn call(stage: &Stage, verb: &str, player: &str) -> Result<Played> {
    let events = commands(
        0,
        &[&format!("bench {verb} {}", batches(stage)), "bench patched"],
    );
    let world = format!("seconds = 0.02\ncreature = [{WOLF}]\nevent = [{events}]");
    stage.play(&world, &format!("{player}\n{AMPLE_FUEL}"), Mods::AsWritten)
}

fn crossings(played: &Played) -> Result<f64> {
    let counts = played.printed(CROSSINGS)?;
    // The second `kennel top` is one itself.
    Ok(counts[1][0] - counts[0][0] - 1.0)
}

/// For a game that was played by [`call`].
pub fn ensure_answered(stage: &Stage, played: &Played, hook: &str) -> Result<()> {
    ensure_each_answered(played, hook, batches(stage), 1)
}

/// A time means nothing unless each guest was asked each time. The plugin runs `kennel top` around its calls.
fn ensure_each_answered(played: &Played, hook: &str, batches: u32, guests: usize) -> Result<()> {
    let expected = f64::from(batches * CALLS_PER_BATCH);
    let mut tops: Vec<(f64, Vec<f64>)> = Vec::new();
    for line in played.0.lines() {
        let first = |start| numbers_after(start, &line.what)?.first().copied();
        if let Some(crossings) = first(CROSSINGS) {
            tops.push((crossings, Vec::new()));
        } else if let Some((_, calls)) = tops.last_mut() {
            calls.extend(first(hook));
        }
    }
    let is_exact = |[(crossed, called), (crossings, calls)]: &[(f64, Vec<f64>); 2]| {
        let earlier = called.first().unwrap_or(&0.0);
        // The second `kennel top` is a crossing itself.
        crossings - crossed - 1.0 == expected
            && calls.len() >= guests
            && calls.iter().all(|it| it - earlier == expected)
    };
    ensure!(
        !tops.is_empty() && tops.as_chunks().0.iter().all(is_exact),
        "a guest did not answer every call"
    );
    Ok(())
}

/// A guest whose `follow` does nothing but answer.
fn steerer(stage: &Stage, id: &str, answer: u8, role: &str) -> Result<String> {
    let character = "i64 i32 i32 f32 f32 f32 i32 i32";
    let module = wat::parse_str(format!(
        r#"(module (memory (export "memory") 1) (data (i32.const 0) "\0{answer}")
        (func (export "kennel:game/follow@0.1.0#steer") (param {character} {character}) (result i32) i32.const 0))"#
    ))?;
    stage.add_guest(
        id,
        &module,
        &format!("id = {id:?}\nversion = \"1.0.0\"\nhooks.follow = {{ only = {role:?} }}"),
    )
}
