//! One instance's standing orders, and how it came by each kind.

use kennel_abi::OrderKind;

use crate::game::StandingOrder;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    /// It gave them in a call of `lifecycle`. They follow from its code and settings, so every instance gives its own.
    Lifecycle,
    /// It gave them in a hook or a command. They are part of its state, and pass on with that.
    Running,
    /// It took them over from another version, and has not given that kind since.
    Inherited,
}

/// The kinds are in the order in which they were last given.
#[derive(Clone, Default)]
pub(crate) struct OrderBook(Vec<(OrderKind, Origin, Vec<StandingOrder>)>);

impl OrderBook {
    pub fn iter(&self) -> impl Iterator<Item = &StandingOrder> {
        self.0.iter().flat_map(|(_, _, orders)| orders)
    }

    pub fn replace(&mut self, kind: OrderKind, origin: Origin, orders: Vec<StandingOrder>) {
        self.0.retain(|(earlier, ..)| *earlier != kind);
        self.0.push((kind, origin, orders));
    }

    /// The orders that have one of these origins.
    pub fn only(mut self, origins: &[Origin]) -> Self {
        self.0.retain(|(_, origin, _)| origins.contains(origin));
        self
    }

    /// What another version takes over. It could never withdraw a kind whose function it does not import.
    pub fn inherited(mut self, imports: impl Fn(&str) -> bool) -> Self {
        self.0.retain_mut(|(kind, origin, _)| {
            std::mem::replace(origin, Origin::Inherited) != Origin::Lifecycle
                && imports(function_of(*kind))
        });
        self
    }
}

fn function_of(kind: OrderKind) -> &'static str {
    match kind {
        OrderKind::THINK_INTERVAL => "orders.set-think-intervals",
        OrderKind::AVOID => "orders.set-avoidances",
        OrderKind::STOP_DISTANCE => "orders.set-stop-distances",
        OrderKind::FLIGHT => "orders.set-flights",
        OrderKind::TRUCE => "orders.set-truces",
        OrderKind::NAMEPLATE => "orders.set-nameplates",
        OrderKind::LABEL => "orders.set-labels",
        OrderKind::PASSAGE => "orders.set-passages",
        _ => unreachable!("a truce's exceptions are kept with it"),
    }
}
