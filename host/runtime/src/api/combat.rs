//! `kennel:game/combat`

use kennel_abi::{self as abi, Nothing, query};

use super::state::{InstanceState, Result, require};
use crate::game::bindings::wit::combat::{Gear, Host};
use crate::game::bindings::wit::types::Id;

/// Far above any modded gear, and far from overflowing the game's sums.
const MAX_FIGURE: f32 = 1e6;

impl Host for InstanceState {
    fn local_gear(&mut self) -> Result<Option<Gear>> {
        let gear = self.query_optional::<query::LocalGear>(&Nothing::default(), &[])?;
        Ok(gear.map(Into::into))
    }

    fn strongest_hit_by(&mut self, creature: Id, victim: Gear) -> Result<Option<f32>> {
        self.query_optional::<query::StrongestHitBy>(&self.duel(creature, victim)?, &[])
    }

    fn average_hit_on(&mut self, creature: Id, attacker: Gear) -> Result<f32> {
        self.query::<query::AverageHitOn>(&self.duel(creature, attacker)?, &[])
    }
}

impl InstanceState {
    fn duel(&self, creature: Id, gear: Gear) -> Result<abi::Duel> {
        let gear = abi::Gear::from(gear);
        let figures: &[f32] = bytemuck::cast_slice(std::slice::from_ref(&gear));
        require(
            figures
                .iter()
                .all(|figure| (0.0..=MAX_FIGURE).contains(figure)),
            "each number in gear is from 0 to 1,000,000",
        )?;
        Ok(abi::Duel {
            creature: self.id(creature)?,
            gear,
            unused: 0,
        })
    }
}
