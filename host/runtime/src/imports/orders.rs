//! `kennel:game/orders`

use kennel_abi::{self as abi, Key, Order, OrderKind, Table, effect, query};

use super::{Context, Result, require};
use crate::bindings::wit::orders::{Avoid, Host, Scope, ThinkCounts};
use crate::bindings::wit::types::Id;
use crate::bindings::{role_bits, state_bits};
use crate::keys::stop_keys;

/// The loader tests each on every tick of every creature.
const MAX_ORDERS: usize = 64;

const GAME_STOP_DISTANCE: f32 = 3.0;
const MAX_STOP_DISTANCE: f32 = 100.0;

const AVOIDANCES: [(Avoid, abi::Avoid); 3] = [
    (Avoid::FIRE, abi::Avoid::FIRE),
    (Avoid::LAVA, abi::Avoid::LAVA),
    (Avoid::WATER, abi::Avoid::WATER),
];

impl Host for Context {
    fn set_think_intervals(&mut self, orders: Vec<(Scope, u32)>) -> Result<()> {
        self.replace_orders(OrderKind::THINK_INTERVAL, orders, |ticks| {
            require(
                (1..=100).contains(&ticks),
                "a think interval is from 1 to 100 ticks",
            )?;
            Ok(Order {
                amount: ticks as f32,
                ..Order::default()
            })
        })
    }

    fn think_totals(&mut self) -> Result<ThinkCounts> {
        let totals = self.query::<query::ThinkTotals>(&abi::Nothing::default(), &[])?;
        Ok(ThinkCounts {
            thought: totals.thought as u64,
            skipped: totals.skipped as u64,
        })
    }

    fn set_avoidances(&mut self, orders: Vec<(Scope, Avoid)>) -> Result<()> {
        self.replace_orders(OrderKind::AVOID, orders, |avoid| {
            let bits = AVOIDANCES
                .iter()
                .filter(|(flag, _)| avoid.contains(*flag))
                .map(|(_, bit)| bit.0)
                .sum();
            Ok(Order {
                avoid: abi::Avoid(bits),
                ..Order::default()
            })
        })
    }

    fn set_stop_distances(&mut self, orders: Vec<(Scope, f32)>) -> Result<()> {
        self.replace_orders(OrderKind::STOP_DISTANCE, orders, |metres| {
            require(
                (0.0..=MAX_STOP_DISTANCE).contains(&metres),
                "a stop distance is from 0 to 100 m",
            )?;
            // The loader takes 0 for no order.
            Ok(Order {
                amount: metres.max(f32::MIN_POSITIVE),
                ..Order::default()
            })
        })
    }

    fn stop_distance(&mut self, creature: Id) -> Result<f32> {
        let (id, keys) = (self.id(creature)?, stop_keys());
        let owner = self.query::<query::GetZdo>(&id, &[])?.owner;
        if !self.names_session(id, keys.writer, owner)? {
            return Ok(GAME_STOP_DISTANCE);
        }
        let stored = self.stored(&Key {
            id,
            hash: keys.distance,
            table: Table::FLOAT,
        })?;
        let metres = stored
            .and_then(|bytes| bytes.try_into().ok())
            .map(f32::from_le_bytes);
        // Another game wrote it.
        Ok(metres
            .filter(|&metres| metres > 0.0 && metres <= MAX_STOP_DISTANCE)
            .unwrap_or(GAME_STOP_DISTANCE))
    }
}

impl Context {
    fn replace_orders<T>(
        &mut self,
        kind: OrderKind,
        orders: Vec<(Scope, T)>,
        terms: impl Fn(T) -> Result<Order>,
    ) -> Result<()> {
        self.charge(
            orders
                .iter()
                .map(|(scope, _)| size_of::<Order>() + scope.roles.len())
                .sum(),
        )?;
        self.admit::<effect::SetOrders>(&[])?;
        require(
            orders.len() <= MAX_ORDERS,
            "a guest gives 64 orders of a kind at most",
        )?;
        let check = |(scope, value): (Scope, T)| {
            require(
                scope.beyond >= 0.0 && scope.within >= 0.0,
                "a scope's distances are 0 or more",
            )?;
            Ok(Order {
                creature: scope
                    .creature
                    .map(|id| self.id(id))
                    .transpose()?
                    .unwrap_or_default(),
                prefab: scope.prefab.unwrap_or_default(),
                roles: role_bits(&scope.roles),
                unless: state_bits(scope.unless),
                beyond: scope.beyond,
                within: scope.within,
                kind,
                ..terms(value)?
            })
        };
        let orders: Vec<Order> = orders.into_iter().map(check).collect::<Result<_>>()?;
        self.orders.retain(|order| order.kind != kind);
        self.orders.extend(orders);
        self.session.republish = true;
        Ok(())
    }
}
