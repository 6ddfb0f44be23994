//! Shields tames from players' blows, and warns a player whose follower is near death.

mod butchering;
mod near_death;
mod tally;

use butchering::Butchering;
use kennel::prelude::*;
use near_death::{NearDeath, follows};
use tally::Tally;

kennel::guest!(Ward);

/// Raise this when the saved types change.
const SAVE_FORMAT: u8 = 1;

#[derive(Default)]
struct Ward {
    butchering: Butchering,
    near_death: NearDeath,
    tally: Tally,
}

impl OnDamage for Ward {
    fn scale(&mut self, settings: &Settings, hit: Hit) -> f32 {
        let (shield, tame) = (&settings.shield, hit.victim);
        let Some(player) = hit.attacker.filter(|it| it.role == Role::Player) else {
            return 1.0;
        };
        if !is_shielded(shield.against, &tame, &player) {
            return 1.0;
        }
        if shield.crouch_to_butcher && self.butchering.is_meant(&player, &tame) {
            self.tally.butchering_blows += 1;
            return 1.0;
        }
        let share = shield.damage_let_through / 100.0;
        self.tally.count_shielded(hit.damage.total(), share);
        share
    }
}

impl Tick for Ward {
    fn tick(&mut self, settings: &Settings, _elapsed: f32) {
        // There is none on a dedicated server, or between lives.
        let Ok(Some(player)) = characters::local_player() else {
            return;
        };
        self.butchering.watch_players_around(&player);
        if self.near_death.warn(&player, settings.warning.threshold) {
            self.tally.warnings += 1;
        }
    }
}

impl Command for Ward {
    fn run(&mut self, _: &Settings, _name: &str, arguments: &[&str]) -> Result<String, String> {
        if !arguments.is_empty() {
            return Err("it takes no arguments".into());
        }
        Ok(self.tally.to_string())
    }
}

// Without this, a hot swap would zero the tally and repeat every warning.
impl Lifecycle for Ward {
    fn save(&self) -> Vec<u8> {
        state::encode(SAVE_FORMAT, &(&self.tally, &self.near_death))
    }

    fn restore(&mut self, _version: &str, saved: &[u8]) -> Result<(), String> {
        (self.tally, self.near_death) = state::decode(SAVE_FORMAT, saved).unwrap_or_default();
        Ok(())
    }
}

fn is_shielded(against: Against, tame: &Character, player: &Character) -> bool {
    match against {
        Against::Everyone => true,
        Against::Leader => follows(tame, player),
        Against::Others => !follows(tame, player),
    }
}
