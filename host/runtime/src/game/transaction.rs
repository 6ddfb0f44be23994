//! What one call into a guest has asked for. None of it happens unless the call is committed.

use kennel_abi::{Gait, Id, Order, OrderKind, Route};
use kennel_manifest::Hook;
use kennel_wire::Recipient;

use super::effects::Effects;
use super::filter::Filter;

/// An import changes nothing else, but for the log, its fuel and its allowances, which stay spent.
#[derive(Default)]
pub(crate) struct Transaction {
    /// For the loader to carry out.
    pub effects: Effects,
    /// For the runtime to carry out, in this order.
    pub changes: Vec<Change>,
}

impl Transaction {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.effects.is_empty() && self.changes.is_empty()
    }
}

pub(crate) enum Change {
    /// Replaces the guest's orders of one kind.
    Orders(OrderKind, Vec<StandingOrder>),
    Narrow(Hook, Filter),
    SkipIdleReviews(bool),
    /// The first placement is among the effects. It is contested if another game runs the creature.
    Teleport {
        route: Route,
        is_contested: bool,
    },
    Message(Outgoing),
    /// A line for the journal, about this creature.
    Note(Id, Action),
}

#[derive(Clone, PartialEq)]
pub(crate) struct StandingOrder {
    pub terms: Order,
    /// A label's, as one line. Other orders have none.
    pub markup: String,
}

impl From<Order> for StandingOrder {
    fn from(terms: Order) -> Self {
        let markup = String::new();
        Self { terms, markup }
    }
}

/// A guest's message on its way out.
pub(crate) struct Outgoing {
    pub guest: String,
    pub to: Recipient,
    pub data: Vec<u8>,
}

/// What a guest has decided about a creature, for `kennel why`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Action {
    /// This many of that many candidates.
    RuledOut(u32, u32),
    HeldTarget(Id),
    SwitchedTarget(Id),
    DroppedTarget(Id),
    Steered(Gait),
    ScaledHit(f32),
    RefusedStroll,
    SkippedCourting,
    KeptCalm,
    GaveTarget(Id),
    Alerted(bool),
    Aggravated(bool),
    SentStrolling,
    Teleported,
    HandedOver(Id),
    /// The key's hash.
    Wrote(i32),
}
