//! Sees that a teleported creature stays where it was put.
//!
//! A game snaps a body to its ZDO only on *becoming* the owner. If the server hands a creature back before its old owner
//! has run a frame without it, that game never notices, and publishes the old place again.

use kennel_abi::{Id, Route, Status, Vec3, Zdo, effect, query};
use kennel_manifest::Hook;

use crate::Runtime;
use crate::bindings::wit::types::Error;
use crate::sandbox::Entry;
use crate::session::Session;

/// A hand-back this soon could reach the old owner in the same frame as the move, so it is undone.
const HOLD_SECONDS: f64 = 0.25;

/// The server's 2 s between hand-backs, and a slow connection there and back.
const WATCH_SECONDS: f64 = 3.5;

/// No creature runs this far between two updates.
const JUMP_METRES: f32 = 4.0;

const MAX_PLACEMENTS: u32 = 4;

pub(crate) struct Move {
    route: Route,
    /// Whether another game was running it, and so may undo the move.
    is_contested: bool,
    placements: u32,
    placed_at: f64,
    last_seen: Vec3,
}

impl Move {
    /// One whose first placement has been buffered.
    pub fn new(route: Route, is_contested: bool, now: f64) -> Self {
        Self {
            route,
            is_contested,
            placements: 1,
            placed_at: now,
            last_seen: route.point,
        }
    }

    /// The outcome, once there is one.
    fn watch(&mut self, session: &mut Session) -> Option<Result<(), Error>> {
        let zdo = match session.query::<query::GetZdo>(&self.route.creature, &[]) {
            Ok(Some(zdo)) => zdo,
            Err(Status::UNKNOWN_ID) => return Some(Err(Error::UnknownId)),
            _ => return Some(Err(Error::Unavailable)),
        };
        let (own_session, elapsed) = (session.world?.session, session.uptime - self.placed_at);
        let was_handed_back_too_soon =
            self.is_contested && zdo.owner != own_session && elapsed < HOLD_SECONDS;
        if !was_handed_back_too_soon && !self.has_snapped_back(&zdo) {
            let is_safe =
                elapsed >= WATCH_SECONDS || (!self.is_contested && zdo.runner == own_session);
            return is_safe.then_some(Ok(()));
        }
        if self.placements == MAX_PLACEMENTS {
            return Some(Err(Error::Other(
                "another game keeps putting it back".into(),
            )));
        }
        session.outbox.push::<effect::Place>(&self.route, &[]);
        *self = Self {
            placements: self.placements + 1,
            ..Self::new(self.route, true, session.uptime)
        };
        None
    }

    fn has_snapped_back(&mut self, zdo: &Zdo) -> bool {
        let before = std::mem::replace(&mut self.last_seen, zdo.position);
        zdo.position.distance(self.route.point) - before.distance(self.route.point) > JUMP_METRES
    }
}

impl Runtime {
    pub(crate) fn watch_moves(&mut self) {
        let session = &mut self.host.session;
        for asked in session.outbox.moves.drain(..) {
            self.moves
                .retain(|earlier| earlier.route.creature != asked.route.creature);
            self.moves.push(asked);
        }
        let mut ended = Vec::new();
        self.moves.retain_mut(|watched| {
            watched
                .watch(session)
                .map(|outcome| ended.push((watched.route.creature, outcome)))
                .is_none()
        });
        for (creature, outcome) in ended {
            self.tell_of_move(creature, &outcome);
        }
    }

    fn tell_of_move(&mut self, creature: Id, outcome: &Result<(), Error>) {
        for guest in self
            .guests
            .iter_mut()
            .filter(|guest| guest.filter(Hook::MoveEnded).is_some())
        {
            guest.call(
                &mut self.host,
                Entry::Hook(Hook::MoveEnded),
                |exports, store| {
                    exports.move_ended.as_ref().map_or(Ok(()), |hook| {
                        hook.call_ended(store, creature.into(), outcome.as_ref().copied())
                    })
                },
            );
        }
    }
}
