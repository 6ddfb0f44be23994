//! Sees that a teleported creature stays where it was put.
//!
//! A game snaps a body to its ZDO only on *becoming* the owner. If the server hands a creature back before its old owner
//! has run a frame without it, that game never notices, and publishes the old place again.

use kennel_abi::op;
use kennel_abi::wit::types::{Error, Id, Vec3};

use crate::game::GameState;

/// A hand-back this soon could reach the old owner in the same frame as the move, so it is undone.
const HOLD_SECONDS: f64 = 0.25;

/// The server's 2 s between hand-backs, and a slow connection there and back.
const WATCH_SECONDS: f64 = 3.5;

/// No creature runs this far between two updates.
const JUMP_METRES: f32 = 4.0;

const MAX_PLACEMENTS: u32 = 4;

/// The moves that are under watch.
#[derive(Default)]
pub(super) struct Teleports(Vec<Move>);

impl Teleports {
    /// Watches a move whose first placement has been committed, in the place of any earlier one of that creature.
    pub fn add(&mut self, creature: Id, to: Vec3, is_contested: bool, now: f64) {
        self.0.retain(|it| it.creature != creature);
        self.0.push(Move::new(creature, to, is_contested, now));
    }

    /// Tells `ended` of each move that has stayed, or that has been given up.
    pub fn watch(&mut self, game: &mut GameState, mut ended: impl FnMut(Id, &Result<(), Error>)) {
        self.0.retain_mut(|watched| {
            let outcome = watched.watch(game);
            outcome.inspect(|it| ended(watched.creature, it)).is_none()
        });
    }
}

struct Move {
    creature: Id,
    to: Vec3,
    /// Whether another game was running it, and so may undo the move.
    is_contested: bool,
    placements: u32,
    placed_at: f64,
    last_seen: Vec3,
}

impl Move {
    fn new(creature: Id, to: Vec3, is_contested: bool, now: f64) -> Self {
        Self {
            creature,
            to,
            is_contested,
            placements: 1,
            placed_at: now,
            last_seen: to,
        }
    }

    /// The outcome, once there is one.
    fn watch(&mut self, game: &mut GameState) -> Option<Result<(), Error>> {
        let zdo = match game.query::<op::zdo::Get>(&self.creature) {
            Ok(zdo) => zdo,
            Err(error) => return Some(Err(error)),
        };
        let (own_session, elapsed) = (Some(game.world?.session), game.uptime - self.placed_at);
        let was_handed_back_too_soon =
            self.is_contested && zdo.owner != own_session && elapsed < HOLD_SECONDS;
        if !was_handed_back_too_soon && !self.has_snapped_back(zdo.position) {
            let is_safe =
                elapsed >= WATCH_SECONDS || (!self.is_contested && zdo.runner == own_session);
            return is_safe.then_some(Ok(()));
        }
        if self.placements == MAX_PLACEMENTS {
            let cause = "another game keeps putting it back";
            return Some(Err(Error::Other(cause.into())));
        }
        game.effects
            .push::<op::movement::Teleport>(&(self.creature, self.to));
        *self = Self {
            placements: self.placements + 1,
            ..Self::new(self.creature, self.to, true, game.uptime)
        };
        None
    }

    fn has_snapped_back(&mut self, position: Vec3) -> bool {
        let before = std::mem::replace(&mut self.last_seen, position);
        position.distance(self.to) - before.distance(self.to) > JUMP_METRES
    }
}
