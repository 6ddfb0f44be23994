//! `kennel:game/movement`

use kennel_abi::{self as abi, GameKind, effect, query, stable_hash};

use super::state::{InstanceState, Result, point, require};
use super::zdo::OBJECT_BYTES;
use crate::game::bindings::wit::movement::Host;
use crate::game::bindings::wit::types::{Error, Id, Vec3};
use crate::game::{Action, Change};

impl Host for InstanceState {
    fn teleport(&mut self, creature: Id, to: Vec3) -> Result<()> {
        self.effect::<effect::Place>(&[], |state| {
            let world = state.world()?;
            let route = abi::Route {
                creature: state.id(creature)?,
                point: point(to)?,
                unused: 0,
            };
            let zdo = state.movable(route.creature)?;
            let is_contested = ![0, world.session].contains(&zdo.runner);
            if is_contested && world.kind == GameKind::CLIENT {
                return Err(Error::NotRunHere.into());
            }
            state.spend_zdo_bytes(OBJECT_BYTES)?;
            state.stage(Change::Teleport {
                route,
                is_contested,
            });
            state.stage(Change::Note(route.creature, Action::Teleported));
            Ok(route)
        })
    }

    fn hand_over(&mut self, creature: Id, player: Id) -> Result<()> {
        self.effect::<effect::HandOver>(&[], |state| {
            let pair = abi::Pair {
                first: state.creature_run_here(creature)?,
                second: state.id(player)?,
            };
            let zdo = state.movable(pair.first)?;
            let receiver = state.query::<query::GetZdo>(&pair.second, &[])?;
            if receiver.prefab != stable_hash("Player") {
                return Err(Error::WrongKind.into());
            }
            let is_near = state.ask::<query::InActiveArea>(&abi::Segment {
                start: zdo.position,
                end: receiver.position,
            })?;
            require(
                is_near && receiver.owner != 0,
                "the creature is too far from that player",
            )?;
            state.stage(Change::Note(pair.first, Action::HandedOver(pair.second)));
            Ok(pair)
        })
    }
}

impl InstanceState {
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
