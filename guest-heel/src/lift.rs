//! One try at lifting one follower that is due.

use kennel::game::Kind;
use kennel::prelude::*;
use kennel::safety;

use crate::custody::Step;
use crate::follower::Follower;
use crate::landing::{self, Hunt};
use crate::reason::Reason;
use crate::roster::{Frame, Roster};
use crate::sighting::Sighting;
use crate::trigger::Trigger;

/// Seconds until a follower is tried again: with nowhere to land, while it is claimed, and after it was left to a friend.
const RETRY: f64 = 2.0;
const RECHECK: f64 = 0.15;
const LEFT_ALONE: f64 = 20.0;

/// Why a follower was not lifted, and for how many seconds that stands.
pub type Refusal = (Reason, f64);

/// None while the hunt for a spot goes on.
pub fn attempt(
    roster: &mut Roster,
    (id, seen): (Id, &Sighting),
    hunt: &mut Hunt,
    frame: &Frame,
) -> Option<Result<(), Refusal>> {
    let follower = roster.followers.get_mut(&id)?;
    let leader = roster.leaders.get_mut(&follower.leader)?;
    // A claim upsets another game, so the first is made only once there is a spot.
    if follower.custody.is_pending(frame.now)
        && let Err(refusal) = take_over(id, follower, seen, frame)
    {
        return Some(Err(refusal));
    }
    let (body, player) = (safety::body(seen.prefab), leader.goal().position);
    let landing = match frame.kind {
        Kind::Dedicated => landing::footprint(leader, body, frame.now),
        Kind::Host | Kind::Client => hunt.advance(leader, body)?,
    };
    Some(
        landing
            .map_err(|why| (why, RETRY))
            .and_then(|(slot, feet)| {
                let is_stalled = matches!(
                    follower.clocks.reading(frame.now),
                    Some((Trigger::Stalled, _))
                );
                if is_stalled && is_pointless(id, feet, player) {
                    return Err((Reason::NoNearer, RETRY));
                }
                take_over(id, follower, seen, frame)?;
                movement::teleport(id, feet).map_err(|error| {
                    log!(Debug, "A follower could not be lifted: {error:?}");
                    (Reason::MoveFailed, RETRY)
                })?;
                leader.arrivals.fill(slot, body.radius, frame.now);
                follower.lifted(player, frame.now);
                Ok(())
            }),
    )
}

/// A server can move any creature. A client must first own it.
fn take_over(
    id: Id,
    follower: &mut Follower,
    seen: &Sighting,
    frame: &Frame,
) -> Result<(), Refusal> {
    let is_elsewhere = frame.kind == Kind::Client && seen.is_run_by_another(follower.leader);
    match follower.custody.step(is_elsewhere, frame.now) {
        Step::Lift => Ok(()),
        Step::Wait => Err((Reason::Fetching, RECHECK)),
        // The server gives it back only to a game whose player is near it.
        Step::Claim if frame.rules.leaves_with_others && follower.custody.is_pending(frame.now) => {
            Err((Reason::RunElsewhere, LEFT_ALONE))
        }
        Step::Claim => {
            custody::claim(id).or(Err((Reason::RunElsewhere, RETRY)))?;
            follower.custody.claimed(frame.now);
            Err((Reason::Fetching, RECHECK))
        }
    }
}

/// It could walk to the spot, and no path leads on to its player, who is on a boulder or a table. One that has a path
/// to its player and does not come is caught on something. A dedicated server gets no answer.
fn is_pointless(id: Id, spot: Vec3, player: Vec3) -> bool {
    characters::has_path(id, player) == Ok(false) && characters::has_path(id, spot) == Ok(true)
}
