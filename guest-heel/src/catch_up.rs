//! Paces the work of catching up over frames.

use std::collections::BTreeMap;

use kennel::game::Kind;
use kennel::prelude::*;

use crate::claims::Claims;
use crate::follower::{Follower, Rules};
use crate::introductions::Introductions;
use crate::landing::Hunt;
use crate::leader::Leader;
use crate::lift;
use crate::notice::{self, Notice};
use crate::reason::Reason;
use crate::roster::{Frame, Roster};
use crate::search::{NearbySearch, WorldSearch};

/// Seconds from the start of one round of the roster to the next, at least.
const ROUND: f64 = 0.25;
const REVIEWS_PER_FRAME: usize = 4;
/// A player's game reserves the arc this many seconds ahead, so that the server hears in time.
const NOTICE: f32 = 1.0;

#[derive(Default)]
pub struct CatchUp {
    pub rules: Rules,
    pub roster: Roster,
    pub world: WorldSearch,
    nearby: NearbySearch,
    introductions: Introductions,
    notice: Notice,
    next_round: f64,
    next_claims: f64,
    unreviewed: Vec<Id>,
    /// Those that are due, longest first, each with its player.
    queue: Vec<(Id, Session)>,
    hunt: Option<(Id, Hunt)>,
    /// Why a player's followers of one kind had nowhere to land, and until when the rest are spared the probes.
    dead_ends: BTreeMap<(Session, Prefab), (Reason, f64)>,
}

impl CatchUp {
    /// True if it has tried a lift, which is all that a frame affords.
    pub fn advance(&mut self, kind: Kind, now: f64) -> bool {
        let next = self.hunt.take().or_else(|| {
            let leaders = self.roster.leaders.iter();
            let busy = leaders.filter(|(_, leader)| is_busy(leader, self.rules.spacing, now));
            let busy = Vec::from_iter(busy.map(|(session, _)| *session));
            let place = self.queue.iter().position(|(_, it)| !busy.contains(it))?;
            Some((self.queue.remove(place).0, Hunt::default()))
        });
        match next {
            Some((id, hunt)) => self.lift(id, hunt, kind, now).is_some(),
            None => {
                self.look_round(kind, now);
                false
            }
        }
    }

    fn look_round(&mut self, kind: Kind, now: f64) {
        let (roster, mut frame) = (&mut self.roster, Frame::new(kind, &self.rules, now));
        if now >= self.next_round {
            self.next_round = now + ROUND;
            let avatars = roster.watch_leaders(&mut frame);
            self.world.notice_players(avatars);
            self.introductions.tell(now);
            if kind != Kind::Dedicated {
                self.notice.update(roster);
            }
            if self.unreviewed.is_empty() {
                self.unreviewed.extend(roster.followers.keys().rev());
            }
        }
        if kind != Kind::Dedicated {
            self.nearby.advance(now, roster);
        }
        self.world
            .advance(kind == Kind::Dedicated, now, |id, name| {
                if kind != Kind::Client {
                    self.introductions.offer(id, name);
                }
                roster.enrol(id, name)
            });
        for id in std::iter::from_fn(|| self.unreviewed.pop()).take(REVIEWS_PER_FRAME) {
            roster.review(id, &mut frame);
            if is_due(roster, id) && !self.queue.iter().any(|(it, _)| *it == id) {
                self.queue.push((id, roster.followers[&id].leader));
            }
        }
    }

    fn lift(&mut self, id: Id, mut hunt: Hunt, kind: Kind, now: f64) -> Option<()> {
        let (roster, mut frame) = (&mut self.roster, Frame::new(kind, &self.rules, now));
        // Both may have changed since the follower joined the queue.
        roster.watch_leaders(&mut frame);
        roster.followers.get_mut(&id)?.is_known_until = 0.0;
        frame.has_probed = true;
        let seen = (roster.review(id, &mut frame))
            .filter(|_| is_due(roster, id) && !must_wait(roster, id, self.rules.spacing, now))?;
        let kin = (roster.followers.get(&id)?.leader, seen.prefab);
        self.dead_ends.retain(|_, (_, until)| now < *until);
        if let Some((reason, until)) = self.dead_ends.get(&kin) {
            roster.followers.get_mut(&id)?.refused(*reason, *until);
            return Some(());
        }
        match lift::attempt(roster, (id, &seen), &mut hunt, &frame) {
            None => self.hunt = Some((id, hunt)),
            Some(Ok(())) => {}
            Some(Err((reason, seconds))) => {
                let follower = roster.followers.get_mut(&id)?;
                if follower.is_hurried && reason.lasts() {
                    notice::show(id, "cannot come", reason);
                }
                follower.refused(reason, now + seconds);
                if reason.is_for_want_of_a_spot() {
                    self.dead_ends.insert(kin, (reason, now + seconds));
                }
            }
        }
        Some(())
    }

    /// Calls those that are only waiting for the delay or for the end of a fight, and counts them.
    pub fn hurry(&mut self) -> usize {
        let followers = self.roster.followers.values_mut();
        let free = followers.filter(|follower| follower.lasting_reason().heeds_a_call());
        free.map(|follower| follower.is_hurried = true).count()
    }

    /// Says on the player's ZDO that this game does the lifting, and of whom it knows.
    pub fn tell_server(&mut self, now: f64) -> Option<()> {
        if now < self.next_claims {
            return None;
        }
        self.next_claims = now + ROUND;
        let is_about_to_land = |follower: &Follower| match follower.reason {
            Reason::Queued | Reason::Fetching => true,
            Reason::TooSoon => (follower.clocks.reading(now))
                .is_some_and(|(_, seconds)| seconds + NOTICE >= self.rules.delay),
            _ => false,
        };
        let Roster { leaders, followers } = &self.roster;
        let claims = Claims::new(
            followers.keys().copied(),
            followers.values().any(is_about_to_land),
            (leaders.values().next()).map_or(0, |leader| leader.arrivals.next_slot()),
            game::world_time().ok()?,
        );
        let (avatar, data) = (characters::local_player().ok()??.id, claims.data());
        if zdo::data(avatar).ok()? != data
            && let Err(error) = zdo::set_data(avatar, &data)
        {
            log!(
                Debug,
                "The server could not be told of the roster: {error:?}"
            );
        }
        Some(())
    }
}

fn is_due(roster: &Roster, id: Id) -> bool {
    roster
        .followers
        .get(&id)
        .is_some_and(|follower| follower.reason == Reason::Queued)
}

fn must_wait(roster: &Roster, id: Id, spacing: f32, now: f64) -> bool {
    let leader = roster
        .followers
        .get(&id)
        .and_then(|follower| roster.leaders.get(&follower.leader));
    leader.is_some_and(|leader| is_busy(leader, spacing, now))
}

fn is_busy(leader: &Leader, spacing: f32, now: f64) -> bool {
    leader.claims.is_busy || !leader.arrivals.is_ready(spacing, now)
}
