//! What `heel` prints.

use kennel::game::Kind;
use kennel::prelude::*;

use crate::follower::Follower;
use crate::minding::Minding;
use crate::reason::Reason;
use crate::roster::Roster;
use crate::search::Census;
use crate::trigger::Trigger;

pub const NO_MINDING: &str =
    "Minding parked tames cannot run on a dedicated server: it needs heel on a player's game.";
const MOST_LINES: usize = 100;
/// The loaded characters that a command can count, beside its lines.
const MOST_COUNTED: u32 = 2_000;

pub fn followers(roster: &Roster, delay: f32, kind: Kind) -> Vec<String> {
    let mut lines = vec![format!("Followers: {}", roster.followers.len())];
    let words = |follower: &Follower| standing(follower, delay, kind);
    lines.extend(list(roster, kind, |_| true, words));
    lines
}

/// What `heel now` prints: how many come, and why the rest do not.
pub fn call(roster: &Roster, called: usize, kind: Kind) -> Vec<String> {
    let mut lines = vec![format!("Followers called: {called}")];
    if roster.followers.is_empty() {
        lines.push(
            "  heel knows of no tame that is following. One that was told to stay does not come."
                .into(),
        );
    }
    let stays = |follower: &Follower| !follower.lasting_reason().heeds_a_call();
    let words = |follower: &Follower| follower.lasting_reason().text(kind != Kind::Dedicated);
    lines.extend(list(roster, kind, stays, words));
    lines
}

fn list(
    roster: &Roster,
    kind: Kind,
    is_listed: impl Fn(&Follower) -> bool,
    words: impl Fn(&Follower) -> String,
) -> Vec<String> {
    let line = |(id, follower): (&Id, &Follower)| {
        let (object, leader) = (zdo::get(*id).ok()?, roster.leaders.get(&follower.leader)?);
        let (at, offset) = (
            object.position,
            (object.position - leader.stance.position).flat(),
        );
        let whom = match kind {
            Kind::Dedicated => &leader.name,
            _ => "you",
        };
        let place = match (at.is_in_dungeon(), leader.stance.position.is_in_dungeon()) {
            (true, false) => "in a dungeon".into(),
            (false, true) => "out of doors".into(),
            _ if offset.length() < 0.5 => format!("beside {whom}"),
            _ => format!("{:.0} m {} of {whom}", offset.length(), bearing(offset)),
        };
        Some(format!(
            "  {}, {place} at {}, {}: {}",
            kennel::pet_name(*id, object.prefab),
            at.x.round() as i32,
            at.z.round() as i32,
            words(follower)
        ))
    };
    let mut listed = roster.followers.iter().filter(|(_, it)| is_listed(it));
    let mut lines = Vec::from_iter(listed.by_ref().take(MOST_LINES).filter_map(line));
    let rest = listed.count();
    lines.extend((rest > 0).then(|| format!("  and {rest} more")));
    lines
}

fn bearing(offset: Vec3) -> &'static str {
    let names = [
        "north",
        "north-east",
        "east",
        "south-east",
        "south",
        "south-west",
        "west",
        "north-west",
    ];
    let eighths = (offset.x.atan2(offset.z).to_degrees() / 45.0).round() as i32;
    names[eighths.rem_euclid(8) as usize]
}

fn standing(follower: &Follower, delay: f32, kind: Kind) -> String {
    let reason = follower.lasting_reason().text(kind != Kind::Dedicated);
    let (trouble, seconds) = match follower.clocks.reading(host::uptime()) {
        Some((Trigger::Adrift, seconds)) => ("left behind", seconds),
        // Each step forwards restarts the stall's clock.
        Some((Trigger::Stalled, seconds)) if seconds >= 1.0 => ("stuck", seconds),
        _ => return reason,
    };
    match follower.lasting_reason() {
        Reason::TooSoon => {
            let left = (delay - seconds).max(0.0);
            format!("{trouble} for {seconds:.0} s; it comes in {left:.0} s")
        }
        _ => format!("{trouble} for {seconds:.0} s; {reason}"),
    }
}

pub fn parked_here(minding: Option<&Minding>) -> String {
    let page = characters::scan(0, &[Role::Parked], MOST_COUNTED);
    let (parked, next) = page.map_or((Vec::new(), 0), |it| (it.found, it.next));
    let bound = if next == 0 { "" } else { "at least " };
    let run_here = parked
        .iter()
        .filter(|tame| tame.is(State::RUN_HERE))
        .count();
    let state = minding.map_or("minding is off".into(), |minding| {
        format!(
            "{run_here} minded by this game, {} in harm's way",
            minding.count_in_harm()
        )
    });
    format!("Parked: {bound}{} nearby; {state}", parked.len())
}

pub fn parked_in_world(census: Census) -> String {
    format!(
        "Parked: {} in the world. Following a player who is away: {}\n{NO_MINDING}",
        census.parked, census.leaderless
    )
}
