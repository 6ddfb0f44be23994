//! A follower as its ZDO tells of it, which every kind of game can read, or as the game that runs it sees it.

use kennel::prelude::*;
use kennel::zdo::{Kind, Value};

use crate::trail::Health;

pub struct Sighting {
    pub prefab: Prefab,
    pub position: Vec3,
    pub runner: Option<Session>,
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

/// With its leader's name. None unless it is tamed, alive and following someone.
pub fn of(id: Id) -> Option<(Sighting, String)> {
    let object = zdo::get(id).ok()?;
    let leader_name = leader_name(id)?;
    let is_dead = float(id, "health").is_some_and(|health| health <= 0.0);
    let seen = Sighting {
        prefab: object.prefab,
        position: object.position,
        runner: object.runner,
        is_ridden: matches!(read(id, "user", Kind::Long), Some(Value::Long(rider)) if rider != 0),
        is_fighting: read(id, "haveTarget", Kind::Boolean) == Some(Value::Boolean(true)),
    };
    (is_tamed(id) && !is_dead).then_some((seen, leader_name))
}

/// The same in one query, but for the name. None unless it also runs on this game, whose session is given.
pub fn of_own(id: Id, session: Session) -> Option<Sighting> {
    let body = characters::get(id).ok()?;
    (body.role == Role::Following && body.is(State::RUN_HERE) && !body.is(State::DEAD)).then(|| {
        Sighting {
            prefab: body.prefab,
            position: body.position,
            runner: Some(session),
            is_ridden: body.is(State::RIDDEN),
            is_fighting: body.is(State::HAS_TARGET),
        }
    })
}

pub fn health(id: Id) -> Health {
    let [left, most] = ["health", "max_health"].map(|key| float(id, key));
    Health { left, most }
}

fn float(id: Id, key: &str) -> Option<f32> {
    match read(id, key, Kind::Float)? {
        Value::Float(number) => Some(number),
        _ => None,
    }
}
