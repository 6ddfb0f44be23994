//! `kennel:game/control`

use kennel_abi::{self as abi, effect, query};

use super::{Context, Result};
use crate::bindings::wit::characters::{Host as _, Temper};
use crate::bindings::wit::control::Host;
use crate::bindings::wit::types::{Error, Id, Role, State};

impl Host for Context {
    fn set_target(&mut self, creature: Id, target: Option<Id>) -> Result<()> {
        self.effect::<effect::SetTarget>(&[], |context| {
            let first = context.creature_run_here(creature)?;
            if !context.ask::<query::CanFight>(&first)? {
                return Err(Error::WrongKind.into());
            }
            let Some(target) = target else {
                return Ok(abi::Pair {
                    first,
                    second: abi::Id::default(),
                });
            };
            if context.get(target)?.state.contains(State::DEAD)
                || !context.is_enemy(creature, target)?
            {
                return Err(Error::Invalid(
                    "the target is dead, or no enemy of the creature".into(),
                )
                .into());
            }
            Ok(abi::Pair {
                first,
                second: context.id(target)?,
            })
        })
    }

    fn wander_now(&mut self, creature: Id) -> Result<()> {
        self.effect::<effect::WanderNow>(&[], |context| context.creature_run_here(creature))
    }

    fn alert(&mut self, creature: Id) -> Result<()> {
        self.set_alerted(creature, true)
    }

    fn calm(&mut self, creature: Id) -> Result<()> {
        self.set_alerted(creature, false)
    }

    fn set_aggravated(&mut self, creature: Id, aggravated: bool) -> Result<()> {
        self.effect::<effect::SetAggravated>(&[], |context| {
            let id = context.creature_run_here(creature)?;
            if context.temper_of(creature)? == Temper::Fixed {
                return Err(Error::WrongKind.into());
            }
            Ok(abi::Anger {
                creature: id,
                aggravated: aggravated.into(),
                unused: 0,
            })
        })
    }
}

impl Context {
    fn set_alerted(&mut self, creature: Id, alerted: bool) -> Result<()> {
        self.effect::<effect::SetAlerted>(&[], |context| {
            Ok(abi::Alert {
                creature: context.creature_run_here(creature)?,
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
