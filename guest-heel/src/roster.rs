//! The players that this game serves and their followers, kept up to date from the game.

use std::collections::BTreeMap;

use kennel::game::Kind;
use kennel::prelude::*;
use serde::{Deserialize, Serialize, Serializer};

use crate::claims::Claims;
use crate::follower::{Follower, Rules};
use crate::leader::Leader;
use crate::reason::Reason;
use crate::shelter::{self, Shelter};
use crate::sighting::{self, Sighting};
use crate::trigger::{self, Look};

/// Seconds for which a path, the dearest query, is taken to be still there, or still missing.
const PATH_MEMORY: f64 = 3.0;
/// A client may hear no more of a follower that is farther away than this, unless it asks, as it does this often.
const EARSHOT: f32 = 64.0;
const REFRESH: f64 = 1.0;
/// Seconds for which the leader of a follower that this game runs is not asked for again, at least.
const KNOWN_FOR: f64 = 1.2;
/// The followers that a hot swap affords. The rest are found again.
const MOST_SAVED: usize = 1_000;

/// One frame's circumstances.
pub struct Frame<'a> {
    pub kind: Kind,
    pub rules: &'a Rules,
    pub now: f64,
    /// A frame affords one path or one roof.
    pub has_probed: bool,
}

impl<'a> Frame<'a> {
    pub fn new(kind: Kind, rules: &'a Rules, now: f64) -> Self {
        Self {
            kind,
            rules,
            now,
            has_probed: false,
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Roster {
    pub leaders: BTreeMap<Session, Leader>,
    #[serde(serialize_with = "save_some")]
    pub followers: BTreeMap<Id, Follower>,
}

fn save_some<S: Serializer>(all: &BTreeMap<Id, Follower>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(all.iter().take(MOST_SAVED))
}

impl Roster {
    /// False if no player that this game serves has that name.
    pub fn enrol(&mut self, id: Id, leader_name: &str) -> bool {
        let Some(leader) = self.leader_named(leader_name) else {
            return false;
        };
        self.followers.entry(id).or_default().leader = leader;
        true
    }

    fn leader_named(&self, name: &str) -> Option<Session> {
        self.leaders
            .iter()
            .find(|(_, leader)| leader.name == name)
            .map(|(session, _)| *session)
    }

    /// A dedicated server serves everyone, and any other game its own player, between lives too. Returns the
    /// avatars of all who are playing.
    pub fn watch_leaders(&mut self, frame: &mut Frame) -> Vec<Id> {
        let players = peers::players().unwrap_or_default();
        let is_dedicated = frame.kind == Kind::Dedicated;
        let own = game::current_session().ok();
        for player in players
            .iter()
            .filter(|player| is_dedicated || Some(player.session) == own)
        {
            let leader = self
                .leaders
                .entry(player.session)
                .or_insert_with(|| Leader::new(String::new()));
            if player.avatar.is_some() || leader.name.is_empty() {
                leader.name.clone_from(&player.name);
            }
        }
        let mut with_packs = Vec::new();
        for follower in self.followers.values() {
            if with_packs.last() != Some(&follower.leader) && !with_packs.contains(&follower.leader)
            {
                with_packs.push(follower.leader);
            }
        }
        self.leaders.retain(|session, leader| {
            let player = players.iter().find(|player| player.session == *session);
            leader.observe(
                player.and_then(|player| player.avatar),
                is_dedicated,
                frame.now,
            );
            leader.arrivals.age(frame.rules.delay, frame.now);
            // A client sees a namesake only nearby, and is not told when they leave.
            leader.has_namesake = (frame.kind == Kind::Client && leader.has_namesake)
                || (players.iter()).any(|it| it.session != *session && it.name == leader.name);
            if is_dedicated {
                hear_claims(leader)
            } else {
                look_around(leader)
            }
            look_down_and_up(leader, with_packs.contains(session), frame);
            player.is_some() || !is_dedicated
        });
        Vec::from_iter(players.iter().filter_map(|it| Some(it.avatar?.id)))
    }

    /// Brings one follower up to date, or strikes it off.
    pub fn review(&mut self, id: Id, frame: &mut Frame) -> Option<Sighting> {
        let seen = self.try_review(id, frame);
        if seen.is_none() {
            self.followers.remove(&id);
        }
        seen
    }

    /// Finds a follower, and now and then asks anew whom it follows.
    fn sight(&mut self, id: Id, frame: &Frame) -> Option<Sighting> {
        let known = self.followers.get(&id)?;
        if frame.now < known.is_known_until
            && let Some(seen) = sighting::of_own(id, known.leader)
        {
            return Some(seen);
        }
        let (seen, name) = sighting::of(id)?;
        let session = self.leader_named(&name)?;
        let follower = self.followers.get_mut(&id)?;
        (follower.leader, follower.is_known_until) = (session, 0.0);
        follower.stop_distance = orders::stop_distance(id).unwrap_or(3.0);
        if frame.kind != Kind::Dedicated && seen.runner.is_some() {
            if seen.runner != Some(session) {
                follower.is_identified = false;
            } else if let (Ok(Some(followed)), Some(avatar)) =
                (characters::leader(id), self.leaders[&session].avatar)
            {
                // The game itself has it at the heel of a namesake.
                if followed.id != avatar && !followed.is(State::DEAD) {
                    return None;
                }
                follower.is_identified = true;
                // Its id spreads a pack over the rounds.
                follower.is_known_until = frame.now + KNOWN_FOR + f64::from(id.number % 4) / 4.0;
            }
        }
        Some(seen)
    }

    fn try_review(&mut self, id: Id, frame: &mut Frame) -> Option<Sighting> {
        let seen = self.sight(id, frame)?;
        let follower = self.followers.get_mut(&id)?;
        let (session, leader) = (follower.leader, self.leaders.get(&follower.leader)?);
        let (position, player) = (seen.position, leader.stance.position);
        let is_unheard = frame.kind == Kind::Client && position.distance(player) > EARSHOT;
        if is_unheard
            && (frame.now >= follower.next_refresh || follower.custody.is_pending(frame.now))
        {
            follower.next_refresh = frame.now + REFRESH;
            // Over its allowance, a big pack is only heard of later.
            let _ = zdo::refresh(id);
        }
        let goal = leader.goal().position;
        let gap = position.distance(player).min(position.distance(goal));
        follower.is_far = gap > frame.rules.adrift_distance;

        let claimed = leader.claims.covers(id).then_some(Reason::Claimed);
        let waits_outside =
            leader.shelter.is_house() && (!follower.is_far || leader.shelter.doorstep().is_none());
        if let Some(reason) = (claimed.or(leader.hold)).or(waits_outside.then_some(Reason::Indoors))
        {
            follower.hold(reason);
            return Some(seen);
        }
        let is_near = trigger::is_near(gap, follower.stop_distance);
        if !is_near && !seen.is_fighting {
            follower.path = None;
        } else if frame.kind != Kind::Dedicated {
            ask_for_path(id, follower, goal, frame);
        }
        let has_path = follower
            .path
            .map_or(trigger::is_level(position, goal), |(_, found)| found);
        let look = Look {
            position,
            leader: goal,
            has_arrived: is_near && has_path,
            // One that only sees an enemy, from a pit or a pen, is in no fight.
            is_fighting: follower.is_in_a_fight(seen.is_fighting && has_path, frame.now),
        };
        // A client cannot tell whether a far game is still near the follower, and finds out by claiming it.
        let is_with_another = seen.is_run_by_another(session) && !is_unheard;
        let bar = follower.bar(&seen, is_with_another, leader, frame.rules);
        follower.review(look, bar, frame.rules, frame.now);
        Some(seen)
    }
}

fn ask_for_path(id: Id, follower: &mut Follower, player: Vec3, frame: &mut Frame) {
    if !frame.has_probed
        && follower
            .path
            .is_none_or(|(time, _)| frame.now - time >= PATH_MEMORY)
    {
        frame.has_probed = true;
        follower.path = characters::has_path(id, player)
            .ok()
            .map(|found| (frame.now, found));
    }
}

/// Notes the roof over a player who has a pack to lift, and on a dedicated server the ground under any.
fn look_down_and_up(leader: &mut Leader, has_pack: bool, frame: &mut Frame) {
    let (here, is_dedicated) = (leader.stance.position, frame.kind == Kind::Dedicated);
    let Some(avatar) = leader.avatar.filter(|_| leader.hold.is_none()) else {
        return;
    };
    if !has_pack || frame.rules.enter_houses || here.is_in_dungeon() || leader.claims.lifts_all {
        leader.shelter = Shelter::default();
    } else if !frame.has_probed && leader.shelter.is_due(here, frame.now) {
        let is_roofed = shelter::is_roofed(here, is_dedicated);
        frame.has_probed = is_roofed || is_dedicated;
        leader.shelter.observe(leader.stance, is_roofed, frame.now);
    }
    if is_dedicated && !leader.shelter.is_house() {
        (leader.trail).extend(here, sighting::health(avatar), frame.now);
    }
}

fn hear_claims(leader: &mut Leader) {
    let Some(avatar) = leader.avatar else { return };
    let data = zdo::data(avatar).unwrap_or_default();
    leader.claims = Claims::read(&data, game::world_time().unwrap_or_default());
    leader.arrivals.skip_to(leader.claims.next_slot);
}

/// A player's own game knows which way they face. A client knows of other players only when they are near.
fn look_around(leader: &mut Leader) {
    let Some(avatar) = leader.avatar else { return };
    if let Some(facing) = characters::details(avatar)
        .ok()
        .and_then(|details| details.facing.flat().direction())
    {
        leader.stance.heading = facing;
    }
    leader.has_namesake |= crate::loaded::players().iter().any(|other| {
        other.id != avatar
            && characters::player_name(other.id).is_ok_and(|name| name == leader.name)
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::STATE_FORMAT;
    use crate::trigger::Trigger;

    const SAVED: &str = "\
        010104037265640000000000000000000000000000000000000000000000803f00010c0101000000000000f0\
        3f00000000000000000000a0c00000003f000000000000000000000000000000000000000001020704010000\
        00000000004001000000000000004000008042000000000000000000008042000000000000000000000000";
    const WOLF: Id = Id { user: 1, number: 7 };

    #[test]
    fn later_releases_open_these_saved_bytes() {
        let mut roster = Roster::default();
        roster.leaders.insert(2, Leader::new("red".into()));
        assert!(roster.enrol(WOLF, "red") && !roster.enrol(WOLF, "blue"));
        let leader = roster.leaders.get_mut(&2).unwrap();
        let slot = leader
            .arrivals
            .free_slots(leader.stance, 0.5)
            .next()
            .unwrap();
        leader.arrivals.fill(slot, 0.5, 1.0);
        let look = Look {
            position: Vec3::new(64.0, 0.0, 0.0),
            leader: leader.stance.position,
            has_arrived: false,
            is_fighting: false,
        };
        roster
            .followers
            .get_mut(&WOLF)
            .unwrap()
            .clocks
            .observe(look, 40.0, 2.0);

        let saved = state::encode(STATE_FORMAT, &roster);
        let hex: String = saved.iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(hex, SAVED);
        let opened: Roster = state::decode(STATE_FORMAT, &saved).unwrap();
        assert_eq!(
            opened.followers[&WOLF].clocks.reading(5.0),
            Some((Trigger::Adrift, 3.0))
        );
        assert_eq!(opened.leaders[&2].arrivals.next_slot(), 1);
    }
}
