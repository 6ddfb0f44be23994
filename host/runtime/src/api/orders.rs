//! `kennel:game/orders`

use kennel_abi::{self as abi, Key, Order, OrderKind, Table, effect, query};

use super::state::{InstanceState, Result, require};
use crate::base::text::for_display;
use crate::game::bindings::wit::orders::{
    Avoid, Flight, Host, Label, Passers, Scope, Selection, Spared, ThinkCounts, Truce,
};
use crate::game::bindings::wit::types::Id;
use crate::game::bindings::{role_bits, state_bits};
use crate::game::keys::stop_keys;
use crate::game::{Change, StandingOrder};

/// The loader tests each on every tick of every creature.
const MAX_ORDERS: usize = 64;

/// As many as a filter has prefabs.
const MAX_TRUCES: usize = 256;

/// Flights and exceptions, which the loader looks up by creature.
const MAX_CREATURES: usize = 1024;

const MAX_NAMEPLATE_DISTANCE: f32 = 200.0;
const MAX_LABEL_CHARS: usize = 32;

const GAME_STOP_DISTANCE: f32 = 3.0;
const MAX_STOP_DISTANCE: f32 = 100.0;

const AVOIDANCES: [(Avoid, abi::Avoid); 3] = [
    (Avoid::FIRE, abi::Avoid::FIRE),
    (Avoid::LAVA, abi::Avoid::LAVA),
    (Avoid::WATER, abi::Avoid::WATER),
];

impl Host for InstanceState {
    fn set_think_intervals(&mut self, orders: Vec<(Scope, u32)>) -> Result<()> {
        self.replace_scoped(OrderKind::THINK_INTERVAL, orders, |ticks| {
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
        self.replace_scoped(OrderKind::AVOID, orders, |avoid| {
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
        self.replace_scoped(OrderKind::STOP_DISTANCE, orders, |metres| {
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

    fn set_flights(&mut self, orders: Vec<Flight>) -> Result<()> {
        self.admit_orders(orders.len(), MAX_CREATURES, 0)?;
        let check = |Flight { creature, threat }| {
            require(creature != threat, "a creature cannot flee from itself")?;
            Ok(StandingOrder::from(Order {
                creature: self.id(creature)?,
                threat: self.id(threat)?,
                kind: OrderKind::FLIGHT,
                ..Order::default()
            }))
        };
        let orders = orders.into_iter().map(check).collect::<Result<_>>()?;
        self.stage(Change::Orders(OrderKind::FLIGHT, orders));
        Ok(())
    }

    fn set_truces(&mut self, orders: Vec<Truce>) -> Result<()> {
        let exceptions: usize = orders.iter().map(|truce| truce.except.len()).sum();
        let roles: usize = orders.iter().map(|truce| truce.scope.roles.len()).sum();
        self.admit_orders(
            orders.len(),
            MAX_TRUCES,
            roles + exceptions * size_of::<Order>(),
        )?;
        require(
            exceptions <= MAX_CREATURES,
            "a guest's truces have 1,024 exceptions at most",
        )?;
        let mut flat = Vec::new();
        for truce in orders {
            let bit = |flag, bit: abi::Spared| u32::from(truce.spares.contains(flag)) * bit.0;
            let spared = bit(Spared::PLAYERS, abi::Spared::PLAYERS)
                | bit(Spared::BUILDINGS, abi::Spared::BUILDINGS);
            let terms = Order {
                kind: OrderKind::TRUCE,
                spared: abi::Spared(spared),
                ..Order::default()
            };
            flat.push(self.scoped(&truce.scope, terms)?.into());
            for creature in truce.except {
                flat.push(StandingOrder::from(Order {
                    creature: self.id(creature)?,
                    kind: OrderKind::EXCEPTION,
                    ..Order::default()
                }));
            }
        }
        self.stage(Change::Orders(OrderKind::TRUCE, flat));
        Ok(())
    }

    fn set_nameplates(&mut self, orders: Vec<(Selection, f32)>) -> Result<()> {
        self.replace_selected(OrderKind::NAMEPLATE, orders, |metres| {
            require(
                (0.0..=MAX_NAMEPLATE_DISTANCE).contains(&metres),
                "a nameplate shows within 0 to 200 m",
            )?;
            Ok(StandingOrder::from(Order {
                amount: metres,
                ..Order::default()
            }))
        })
    }

    fn set_labels(&mut self, orders: Vec<(Selection, Label)>) -> Result<()> {
        let length =
            |label: &Label| label.text.len() + label.colour.as_ref().map_or(0, String::len);
        self.charge(orders.iter().map(|(_, label)| length(label)).sum())?;
        self.replace_selected(OrderKind::LABEL, orders, |label| {
            Ok(StandingOrder {
                terms: Order::default(),
                markup: markup(&label)?,
            })
        })
    }

    fn set_passages(&mut self, orders: Vec<(Selection, Passers)>) -> Result<()> {
        self.replace_selected(OrderKind::PASSAGE, orders, |passers| {
            Ok(StandingOrder::from(Order {
                leader_only: (passers == Passers::Leader).into(),
                ..Order::default()
            }))
        })
    }
}

impl InstanceState {
    fn replace_scoped<T>(
        &mut self,
        kind: OrderKind,
        orders: Vec<(Scope, T)>,
        terms: impl Fn(T) -> Result<Order>,
    ) -> Result<()> {
        let roles = orders.iter().map(|(scope, _)| scope.roles.len()).sum();
        self.admit_orders(orders.len(), MAX_ORDERS, roles)?;
        let check = |(scope, value): (Scope, T)| {
            let terms = Order {
                kind,
                ..terms(value)?
            };
            Ok(self.scoped(&scope, terms)?.into())
        };
        let orders = orders.into_iter().map(check).collect::<Result<_>>()?;
        self.stage(Change::Orders(kind, orders));
        Ok(())
    }

    fn replace_selected<T>(
        &mut self,
        kind: OrderKind,
        orders: Vec<(Selection, T)>,
        terms: impl Fn(T) -> Result<StandingOrder>,
    ) -> Result<()> {
        let roles = orders.iter().map(|(who, _)| who.scope.roles.len()).sum();
        self.admit_orders(orders.len(), MAX_ORDERS, roles)?;
        let check = |(selection, value): (Selection, T)| {
            let StandingOrder { terms, markup } = terms(value)?;
            let terms = Order {
                kind,
                states: state_bits(selection.states),
                own_followers: selection.own_followers.into(),
                ..terms
            };
            Ok(StandingOrder {
                terms: self.scoped(&selection.scope, terms)?,
                markup,
            })
        };
        let orders = orders.into_iter().map(check).collect::<Result<_>>()?;
        self.stage(Change::Orders(kind, orders));
        Ok(())
    }

    /// Checks and charges for `count` orders, which hold `bytes` beyond their fixed size.
    fn admit_orders(&mut self, count: usize, most: usize, bytes: usize) -> Result<()> {
        self.charge(count * size_of::<Order>() + bytes)?;
        self.admit::<effect::SetOrders>(&[])?;
        require(
            count <= most,
            &format!("a guest gives {most} orders of a kind at most"),
        )
    }

    fn scoped(&self, scope: &Scope, terms: Order) -> Result<Order> {
        require(
            scope.beyond >= 0.0 && scope.within >= 0.0,
            "a scope's distances are 0 or more",
        )?;
        let creature = scope.creature.map(|id| self.id(id)).transpose()?;
        Ok(Order {
            creature: creature.unwrap_or_default(),
            prefab: scope.prefab.unwrap_or_default(),
            roles: role_bits(&scope.roles),
            unless: state_bits(scope.unless),
            beyond: scope.beyond,
            within: scope.within,
            ..terms
        })
    }
}

/// What is put after the name. The only tag in it is ours.
fn markup(Label { text, colour }: &Label) -> Result<String> {
    let is_colour = |colour: &String| {
        colour.strip_prefix('#').is_some_and(|digits| {
            digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        })
    };
    require(colour.iter().all(is_colour), "a colour is #RRGGBB")?;
    let text = for_display(text, MAX_LABEL_CHARS);
    Ok(match colour {
        _ if text.is_empty() => text,
        Some(colour) => format!(" <color={colour}>{text}</color>"),
        None => format!(" {text}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, colour: Option<&str>) -> Option<String> {
        let (text, colour) = (text.into(), colour.map(Into::into));
        markup(&Label { text, colour }).ok()
    }

    #[test]
    fn a_label_brings_no_markup_of_its_own() {
        assert_eq!(
            shown("</color><size=99>\n$x", Some("#7FE0ff")).unwrap(),
            " <color=#7FE0ff>＜/color>＜size=99> ＄x</color>"
        );
        assert_eq!(shown("zZz", None).unwrap(), " zZz");
        assert_eq!(shown("", Some("#000000")).unwrap(), "");
        for colour in ["red", "#12345", "#123456><b", "#12345g"] {
            assert_eq!(shown("zZz", Some(colour)), None, "{colour}");
        }
    }
}
