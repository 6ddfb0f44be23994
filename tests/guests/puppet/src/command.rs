//! Each import as a console command. A character is named by its prefab.

use kennel::prelude::*;
use zdo::{Kind, Quaternion, Value};

use crate::arguments::{id, number, point, shown};

pub fn call(arguments: &[&str]) -> Result<String, String> {
    let prefab_of = |found: Result<Option<Character>, Error>| {
        found.map(|it| it.and_then(|it| prefabs::name(it.prefab).ok()?))
    };
    Ok(match *arguments {
        ["get", who] => shown(characters::get(id(who)?).map(|it| (it.role, it.state))),
        ["details", who] => shown(
            characters::details(id(who)?).map(|it| (it.health, it.max_health, it.level, it.raid)),
        ),
        ["me"] => shown(prefab_of(characters::local_player())),
        ["name", who] => shown(characters::player_name(id(who)?)),
        ["leader", who] => shown(prefab_of(characters::leader(id(who)?))),
        ["target", who] => shown(prefab_of(characters::target(id(who)?))),
        ["enemy", who, other] => shown(characters::is_enemy(id(who)?, id(other)?)),
        ["senses", who, other] => shown(characters::can_sense(id(who)?, id(other)?)),
        ["path", who, x, z] => shown(characters::has_path(id(who)?, point(x, z)?)),
        ["ground", x, z] => shown(game::ground_height(point(x, z)?)),
        ["key", name] => shown(game::has_global_key(name)),
        ["plugin", guid] => shown(game::has_plugin(guid)),
        ["closest", name] => shown(prefabs::closest(name)),
        ["object", who] => {
            shown(zdo::get(id(who)?).map(|it| (it.position.x, it.owner.is_some(), it.writable)))
        }
        ["attack", who, other] => shown(control::set_target(id(who)?, Some(id(other)?))),
        ["stop", who] => shown(control::set_target(id(who)?, None)),
        ["alert", who] => shown(control::alert(id(who)?)),
        ["calm", who] => shown(control::calm(id(who)?)),
        ["show", text] => shown(screen::show(text)),
        ["heal", who, health] => shown(zdo::write(
            id(who)?,
            "health",
            &Value::Float(number(health)?),
        )),
        ["regret", who] => return Err(shown(zdo::write(id(who)?, "health", &Value::Float(1.0)))),
        ["keep", who, text] => shown(zdo::set_data(id(who)?, text.as_bytes())),
        ["kept", who] => shown(zdo::data(id(who)?).map(String::from_utf8)),
        ["write-all", who] => {
            let id = id(who)?;
            let written = samples(id)
                .iter()
                .filter(|(kind, value)| zdo::write(id, &format!("{kind:?}"), value).is_ok())
                .count();
            shown((written, matching(id)))
        }
        ["read-all", who] => shown(matching(id(who)?)),
        ["skip-idle", skip] => {
            host::skip_idle_reviews(skip == "true");
            shown(())
        }
        ["narrow", prefab] => shown(host::narrow(
            "on-damage",
            &[Role::Wild],
            &[prefabs::find(prefab).ok().flatten().unwrap_or(0)],
        )),
        _ => return crate::herd::call(arguments),
    })
}

/// How many of the samples read back as written.
fn matching(id: Id) -> usize {
    samples(id)
        .into_iter()
        .filter(|(kind, value)| {
            zdo::read(id, &format!("{kind:?}"), *kind) == Ok(Some(value.clone()))
        })
        .count()
}

fn samples(id: Id) -> [(Kind, Value); 9] {
    [
        (Kind::Boolean, Value::Boolean(false)),
        (Kind::Int, Value::Int(-7)),
        (Kind::Long, Value::Long(0)),
        (Kind::Float, Value::Float(0.1)),
        (Kind::Vector, Value::Vector(Vec3::new(1.0, 2.0, 3.0))),
        (
            Kind::Rotation,
            Value::Rotation(Quaternion {
                x: 0.0,
                y: 0.6,
                z: 0.0,
                w: 0.8,
            }),
        ),
        (Kind::Text, Value::Text("Ulfr ᚠ 🐺".into())),
        (Kind::Bytes, Value::Bytes(vec![0, 255, 1])),
        (Kind::Id, Value::Id(id)),
    ]
}
