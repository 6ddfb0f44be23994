//! `kennel:game/control`

use kennel_abi::{self as abi, effect, query};

use super::state::{InstanceState, Result, require};
use crate::game::bindings::wit::characters::{Host as _, Temper};
use crate::game::bindings::wit::control::Host;
use crate::game::bindings::wit::types::{Error, Id, Role, State};
use crate::game::{Action, Change};

impl Host for InstanceState {
    fn set_target(&mut self, creature: Id, target: Option<Id>) -> Result<()> {
        self.effect::<effect::SetTarget>(&[], |state| {
            let first = state.creature_run_here(creature)?;
            if !state.ask::<query::CanFight>(&first)? {
                return Err(Error::WrongKind.into());
            }
            let mut second = abi::Id::default();
            if let Some(target) = target {
                let is_alive = !state.get(target)?.state.contains(State::DEAD);
                require(
                    is_alive && state.is_enemy(creature, target)?,
                    "the target is dead, or no enemy of the creature",
                )?;
                second = state.id(target)?;
            }
            state.stage(Change::Note(first, Action::GaveTarget(second)));
            Ok(abi::Pair { first, second })
        })
    }

    fn wander_now(&mut self, creature: Id) -> Result<()> {
        self.effect::<effect::WanderNow>(&[], |state| {
            let creature = state.creature_run_here(creature)?;
            state.stage(Change::Note(creature, Action::SentStrolling));
            Ok(creature)
        })
    }

    fn alert(&mut self, creature: Id) -> Result<()> {
        self.set_alerted(creature, true)
    }

    fn calm(&mut self, creature: Id) -> Result<()> {
        self.set_alerted(creature, false)
    }

    fn set_aggravated(&mut self, creature: Id, aggravated: bool) -> Result<()> {
        self.effect::<effect::SetAggravated>(&[], |state| {
            let id = state.creature_run_here(creature)?;
            if state.temper_of(creature)? == Temper::Fixed {
                return Err(Error::WrongKind.into());
            }
            state.stage(Change::Note(id, Action::Aggravated(aggravated)));
            Ok(abi::Anger {
                creature: id,
                aggravated: aggravated.into(),
                unused: 0,
            })
        })
    }
}

impl InstanceState {
    fn set_alerted(&mut self, creature: Id, alerted: bool) -> Result<()> {
        self.effect::<effect::SetAlerted>(&[], |state| {
            let creature = state.creature_run_here(creature)?;
            state.stage(Change::Note(creature, Action::Alerted(alerted)));
            Ok(abi::Alert {
                creature,
                alerted: alerted.into(),
                unused: 0,
            })
        })
    }

    pub(super) fn creature_run_here(&mut self, id: Id) -> Result<abi::Id> {
        match self.get(id)? {
            character if character.role == Role::Player => Err(Error::WrongKind.into()),
            character if !character.state.contains(State::RUN_HERE) => {
                Err(Error::NotRunHere.into())
            }
            _ => self.id(id),
        }
    }
}
