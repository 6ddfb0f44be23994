//! An animal's saved values, with what the game takes an absent one to mean.

use kennel::prelude::*;
use kennel::zdo::{Kind, Value};

use crate::species::Species;
use crate::upkeep::{self, Standing};

#[derive(Clone, Copy)]
pub struct Record(pub Id);

impl Record {
    pub fn is_tamed(self) -> bool {
        matches!(
            self.read("tamed", Kind::Boolean),
            Some(Value::Boolean(true))
        )
    }

    /// False for one that is gone.
    pub fn is_unattended(self) -> bool {
        zdo::get(self.0).is_ok_and(|object| object.runner.is_none())
    }

    pub fn love_points(self) -> i32 {
        match self.read("lovePoints", Kind::Int) {
            Some(Value::Int(points)) => points,
            _ => 0,
        }
    }

    /// None at full health.
    pub fn health(self) -> Option<f32> {
        self.float("health")
    }

    pub fn max_health(self) -> Option<f32> {
        self.float("max_health")
    }

    pub fn standing(self, species: &Species, is_tamed: bool, minds_hunger: bool) -> Standing {
        let Some(breeding) = &species.breeding else {
            // The game asks nothing of a partner that does not itself breed.
            return Standing::Ready;
        };
        let is_hungry = || {
            game::world_time().map_or(true, |now| {
                upkeep::is_hungry(self.stamp("TameLastFeeding"), breeding.fed_seconds, now)
            })
        };
        if !is_tamed {
            Standing::Unwilling
        } else if self.stamp("pregnant") != 0 {
            Standing::Pregnant
        } else if minds_hunger && is_hungry() {
            Standing::Unwilling
        } else {
            Standing::Ready
        }
    }

    pub fn set_health(self, health: f32) -> Result<(), Error> {
        zdo::write(self.0, "health", &Value::Float(health))
    }

    pub fn set_love_points(self, points: i32) -> Result<(), Error> {
        zdo::write(self.0, "lovePoints", &Value::Int(points))
    }

    /// The points go first: if the stamp is then refused, the worst is a later birth.
    pub fn conceive(self) -> Result<(), Error> {
        let ticks = (game::world_time()? * upkeep::TICKS_PER_SECOND) as i64;
        self.set_love_points(0)?;
        zdo::write(self.0, "pregnant", &Value::Long(ticks.max(1)))
    }

    pub fn stamp(self, key: &str) -> i64 {
        match self.read(key, Kind::Long) {
            Some(Value::Long(ticks)) => ticks,
            _ => 0,
        }
    }

    fn float(self, key: &str) -> Option<f32> {
        match self.read(key, Kind::Float)? {
            Value::Float(value) => Some(value),
            _ => None,
        }
    }

    fn read(self, key: &str, kind: Kind) -> Option<Value> {
        zdo::read(self.0, key, kind).ok()?
    }
}
