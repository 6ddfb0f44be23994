//! What standing orders cost outside of any call: handing them to the loader, and the loader's work on them.

use std::time::Duration;

use kennel_abi::{OrderKind, op};

use super::guest::Guest;
use crate::game::GameState;

/// For each order of any guest: seeing whether it has changed, and having the loader index it anew.
const COMPARE_FUEL: u64 = 100;
const INDEX_FUEL: u64 = 3_000;

const SECONDS_BETWEEN_READINGS: f64 = 1.0;

/// The loader is sent all guests' orders of a kind together, so a change costs more the more of them there are.
pub(super) fn publishing_fuel(guests: &[Guest], is_changed: impl Fn(OrderKind) -> bool) -> u64 {
    let fuel_of = |kind| {
        let count: usize = guests.iter().map(|it| it.orders_of(kind).len()).sum();
        count as u64 * (COMPARE_FUEL + INDEX_FUEL * u64::from(is_changed(kind)))
    };
    OrderKind::ALL.into_iter().map(fuel_of).sum()
}

#[derive(Default)]
pub(super) struct OrderClocks {
    next_reading: f64,
}

impl OrderClocks {
    /// Shares the time of each set of patches equally among the guests that have orders for it.
    pub fn read(&mut self, guests: &mut [Guest], game: &mut GameState) {
        if game.uptime < self.next_reading {
            return;
        }
        self.next_reading = game.uptime + SECONDS_BETWEEN_READINGS;
        let mut sets = OrderKind::ALL.map(OrderKind::patches).to_vec();
        sets.sort_unstable();
        sets.dedup();
        for set in sets {
            let has_orders = |guest: &&mut Guest| {
                let mut kinds = OrderKind::ALL.into_iter();
                kinds.any(|kind| kind.patches() == set && !guest.orders_of(kind).is_empty())
            };
            let givers = Vec::from_iter(guests.iter_mut().filter(has_orders));
            let (calls, seconds) = game.ask::<op::patches::Cost>(&set.into());
            let share =
                Duration::try_from_secs_f32(seconds / givers.len() as f32).unwrap_or_default();
            for guest in givers.into_iter().filter(|_| calls > 0) {
                let total = guest.usage.orders.entry(set).or_default();
                total.0 += u64::from(calls);
                total.1 += share;
            }
        }
    }
}
