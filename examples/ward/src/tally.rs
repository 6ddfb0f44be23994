//! What the `ward` command reports. Each game counts only the hits on the tames that it runs.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    shielded_blows: u32,
    damage_stopped: f32,
    pub butchering_blows: u32,
    pub warnings: u32,
}

impl Tally {
    pub fn count_shielded(&mut self, damage: f32, share_let_through: f32) {
        self.shielded_blows += 1;
        self.damage_stopped += damage * (1.0 - share_let_through);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Blows shielded on this game: {}", self.shielded_blows)?;
        writeln!(f, "Damage stopped: {:.0}", self.damage_stopped)?;
        writeln!(f, "Butchering blows allowed: {}", self.butchering_blows)?;
        write!(f, "Near-death warnings: {}", self.warnings)
    }
}
