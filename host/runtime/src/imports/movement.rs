//! `kennel:game/movement`

use kennel_abi::{self as abi, GameKind, effect, query, stable_hash};

use super::zdo::OBJECT_BYTES;
use super::{Context, Result, point, require};
use crate::bindings::wit::movement::Host;
use crate::bindings::wit::types::{Error, Id, Vec3};
use crate::moves::Move;

impl Host for Context {
    fn teleport(&mut self, creature: Id, to: Vec3) -> Result<()> {
        self.effect::<effect::Place>(&[], |context| {
            let (world, route) = (
                context.world()?,
                abi::Route {
                    creature: context.id(creature)?,
                    point: point(to)?,
                    unused: 0,
                },
            );
            let zdo = context.movable(route.creature)?;
            let is_contested = ![0, world.session].contains(&zdo.runner);
            if is_contested && world.kind == GameKind::CLIENT {
                return Err(Error::NotRunHere.into());
            }
            context.spend_zdo_bytes(OBJECT_BYTES)?;
            context.session.outbox.moves.push(Move::new(
                route,
                is_contested,
                context.session.uptime,
            ));
            Ok(route)
        })
    }

    fn hand_over(&mut self, creature: Id, player: Id) -> Result<()> {
        self.effect::<effect::HandOver>(&[], |context| {
            let pair = abi::Pair {
                first: context.creature_run_here(creature)?,
                second: context.id(player)?,
            };
            let (zdo, receiver) = (
                context.movable(pair.first)?,
                context.query::<query::GetZdo>(&pair.second, &[])?,
            );
            if receiver.prefab != stable_hash("Player") {
                return Err(Error::WrongKind.into());
            }
            let is_near = context.ask::<query::InActiveArea>(&abi::Segment {
                start: zdo.position,
                end: receiver.position,
            })?;
            require(
                is_near && receiver.owner != 0,
                "the creature is too far from that player",
            )?;
            Ok(pair)
        })
    }
}

impl Context {
    /// The ZDO of a creature that nobody rides. A rider's game runs the mount, and `user` names that game.
    fn movable(&mut self, id: abi::Id) -> Result<abi::Zdo> {
        if !self.ask::<query::IsCreature>(&id)? {
            return Err(Error::WrongKind.into());
        }
        let zdo = self.query::<query::GetZdo>(&id, &[])?;
        let is_ridden = self.names_session(id, stable_hash("user"), zdo.runner)? && zdo.runner != 0;
        require(!is_ridden, "the creature is ridden")?;
        Ok(zdo)
    }
}
