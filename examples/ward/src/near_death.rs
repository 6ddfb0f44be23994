//! Warns of followers that are near death.
//!
//! This polls on the leader's game. `on-damage` would not do: it runs before the hit lands, and on
//! the game that runs the tame, which may be another player's.

use kennel::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// An episode ends this far above the threshold, so health that hovers there warns only once.
const RECOVERY_PERCENT: f32 = 10.0;

#[derive(Default, Serialize, Deserialize)]
pub struct NearDeath {
    warned_of: BTreeSet<Id>,
}

impl NearDeath {
    /// Shows one warning at most, and says whether it did.
    pub fn warn(&mut self, player: &Character, threshold: f32) -> bool {
        self.warned_of.retain(|&id| !has_recovered(id, threshold));
        let Some((follower, health)) = self.weakest_unreported(player) else {
            return false;
        };
        // The screen takes about a line a second. A refused one is tried again on the next tick.
        let shown = health < threshold && screen::show(&warning(&follower, health)).is_ok();
        if shown {
            self.warned_of.insert(follower.id);
        }
        shown
    }

    fn weakest_unreported(&self, player: &Character) -> Option<(Character, f32)> {
        characters::within(player.position, f32::INFINITY, &[Role::Following])
            .ok()?
            .into_iter()
            .filter(|it| !self.warned_of.contains(&it.id))
            .filter(|it| !it.is(State::DEAD) && follows(it, player))
            .filter_map(|it| Some((it, health_percent(it.id)?)))
            .min_by(|(_, a), (_, b)| a.total_cmp(b))
    }
}

/// One that is not loaded has not, so coming back to it does not warn again.
fn has_recovered(follower: Id, threshold: f32) -> bool {
    health_percent(follower).is_some_and(|health| health >= threshold + RECOVERY_PERCENT)
}

fn health_percent(creature: Id) -> Option<f32> {
    let details = characters::details(creature).ok()?;
    Some(100.0 * details.health / details.max_health)
}

fn warning(follower: &Character, health: f32) -> String {
    let name = given_name(follower).unwrap_or_else(|| format!("Your {}", kind(follower)));
    format!("{name} is near death ({:.0}% health)", health.ceil())
}

fn given_name(tame: &Character) -> Option<String> {
    match zdo::read(tame.id, "TamedName", zdo::Kind::Text) {
        Ok(Some(zdo::Value::Text(name))) if !name.is_empty() => Some(name),
        _ => None,
    }
}

fn kind(creature: &Character) -> String {
    let name = prefabs::name(creature.prefab).ok().flatten();
    name.unwrap_or_else(|| "follower".into())
}

pub fn follows(tame: &Character, player: &Character) -> bool {
    matches!(characters::leader(tame.id), Ok(Some(leader)) if leader.id == player.id)
}
