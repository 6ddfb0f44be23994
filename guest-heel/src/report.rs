//! What `heel` prints.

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

pub fn followers(roster: &Roster, delay: f32, now: f64) -> Vec<String> {
    let line = |(id, follower): (&Id, &Follower)| {
        let (object, leader) = (zdo::get(*id).ok()?, roster.leaders.get(&follower.leader)?);
        let kind = prefabs::name(object.prefab).ok()??;
        let gap = object.position.distance(leader.stance.position);
        Some(format!(
            "  {kind}, {gap:.0} m from {}: {}",
            leader.name,
            standing(follower, delay, now)
        ))
    };
    let count = roster.followers.len();
    let mut lines = vec![format!("Followers: {count}")];
    lines.extend(roster.followers.iter().take(MOST_LINES).filter_map(line));
    lines.extend((count > MOST_LINES).then(|| format!("  and {} more", count - MOST_LINES)));
    lines
}

fn standing(follower: &Follower, delay: f32, now: f64) -> String {
    let reason = follower.reason.text();
    match follower.clocks.reading(now) {
        // Each step forwards restarts the stall's clock.
        Some((Trigger::Stalled, seconds))
            if seconds < 1.0 && follower.reason == Reason::TooSoon =>
        {
            "no trigger; it is on its way".into()
        }
        Some((Trigger::Stalled, seconds)) => {
            format!("stalled for {seconds:.0} of {delay} s; {reason}")
        }
        Some((Trigger::Adrift, seconds)) => {
            format!("adrift for {seconds:.0} of {delay} s; {reason}")
        }
        None => format!("no trigger; {reason}"),
    }
}

pub fn parked_here(minding: Option<&Minding>) -> String {
    let parked = crate::loaded::all(Role::Parked);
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
    format!("Parked: {} nearby; {state}", parked.len())
}

pub fn parked_in_world(census: Census) -> String {
    format!(
        "Parked: {} in the world. Following a player who is away: {}\n{NO_MINDING}",
        census.parked, census.leaderless
    )
}
