//! A follower as its ZDO tells of it, which every kind of game can read, loaded or not.

use kennel::prelude::*;
use kennel::zdo::{Kind, Value};

pub struct Sighting {
    pub prefab: Prefab,
    pub position: Vec3,
    pub runner: Option<Session>,
    pub leader_name: String,
    pub is_ridden: bool,
    pub is_fighting: bool,
}

impl Sighting {
    pub fn is_run_by_another(&self, game: Session) -> bool {
        self.runner.is_some_and(|runner| runner != game)
    }
}

fn read(id: Id, key: &str, kind: Kind) -> Option<Value> {
    zdo::read(id, key, kind).ok().flatten()
}

pub fn is_tamed(id: Id) -> bool {
    read(id, "tamed", Kind::Boolean) == Some(Value::Boolean(true))
}

pub fn leader_name(id: Id) -> Option<String> {
    match read(id, "follow", Kind::Text) {
        Some(Value::Text(name)) if !name.is_empty() => Some(name),
        _ => None,
    }
}

/// None unless it is tamed, alive and following someone.
pub fn of(id: Id) -> Option<Sighting> {
    let object = zdo::get(id).ok()?;
    let leader_name = leader_name(id)?;
    let is_dead = health(id).is_some_and(|health| health <= 0.0);
    (is_tamed(id) && !is_dead).then(|| Sighting {
        prefab: object.prefab,
        position: object.position,
        runner: object.runner,
        leader_name,
        is_ridden: matches!(read(id, "user", Kind::Long), Some(Value::Long(rider)) if rider != 0),
        is_fighting: read(id, "haveTarget", Kind::Boolean) == Some(Value::Boolean(true)),
    })
}

/// None if it is full.
pub fn health(id: Id) -> Option<f32> {
    match read(id, "health", Kind::Float)? {
        Value::Float(health) => Some(health),
        _ => None,
    }
}
