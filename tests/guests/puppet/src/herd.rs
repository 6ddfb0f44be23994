//! The console commands for probes, components, scans, moves and orders.

use components::Holder;
use kennel::prelude::*;
use orders::{Avoid, Scope};

use crate::arguments::{id, number, point, scan, shown};

pub fn call(arguments: &[&str]) -> Result<String, String> {
    let prefab = |name: &str| {
        prefabs::find(name)
            .ok()
            .flatten()
            .ok_or(format!("no {name}"))
    };
    let name = |prefab: Prefab| prefabs::name(prefab).ok().flatten();
    let tames = Scope::of(&[Role::Parked, Role::Following]);
    let raised = |point: Vec3| point + Vec3::new(0.0, 1.0, 0.0);
    Ok(match *arguments {
        ["loaded", x, z] => shown(probes::is_loaded(point(x, z)?)),
        ["floor", x, z] => shown(probes::floor_below(raised(point(x, z)?), 20.0)),
        ["hazards", x, y, z] => shown(probes::hazards_at(
            Vec3 {
                y: number(y)?,
                ..point(x, z)?
            },
            0.5,
            1.0,
        )),
        ["room", x, z, radius] => shown(probes::has_room(point(x, z)?, number(radius)?, 2.0)),
        ["clear", x, z] => shown(probes::is_clear(
            raised(point("0", "0")?),
            raised(point(x, z)?),
        )),
        ["access", x, z] => shown(probes::has_access(point(x, z)?)),
        ["body", kind] => shown(
            prefabs::body(prefab(kind)?).map(|body| body.is_some_and(|body| body.radius > 0.0)),
        ),
        ["number", kind, component, field] => shown(components::number(
            Holder::Prefab(prefab(kind)?),
            component,
            field,
        )),
        ["live", who, component, field] => shown(components::number(
            Holder::Object(id(who)?),
            component,
            field,
        )),
        ["link", kind, component, field] => shown(
            components::link(Holder::Prefab(prefab(kind)?), component, field)
                .map(|it| it.and_then(name)),
        ),
        ["has", kind, component] => shown(
            components::prefabs_with(component)
                .map(|all| prefab(kind).is_ok_and(|it| all.contains(&it))),
        ),
        ["count", kind] => shown(scan(prefab(kind)?).len()),
        ["runner", who] => shown(
            zdo::get(id(who)?).map(|it| (it.owner.is_some(), it.runner.is_some(), it.writable)),
        ),
        ["players"] => {
            shown(peers::players().map(|all| all.iter().map(describe).collect::<Vec<_>>()))
        }
        ["teleport", who, x, z] => shown(movement::teleport(id(who)?, point(x, z)?)),
        ["hand-over", who, player] => {
            let everyone = characters::within(point("0", "0")?, f32::INFINITY, &[Role::Player])
                .unwrap_or_default();
            let named = everyone
                .iter()
                .find(|it| characters::player_name(it.id).is_ok_and(|name| name == player));
            shown(movement::hand_over(
                id(who)?,
                named.ok_or("no such player")?.id,
            ))
        }
        ["stroll", who] => shown(control::wander_now(id(who)?)),
        ["think", ticks] => shown(orders::set_think_intervals(&[(
            Scope {
                unless: State::ALERTED,
                beyond: 10.0,
                ..tames
            },
            number(ticks)? as u32,
        )])),
        ["avoid"] => shown(orders::set_avoidances(&[(
            Scope::of(&[Role::Parked]),
            Avoid::FIRE | Avoid::WATER,
        )])),
        ["stop-at", metres] => shown(orders::set_stop_distances(&[(tames, number(metres)?)])),
        ["stops", who] => shown(orders::stop_distance(id(who)?)),
        _ => return crate::wild::call(arguments),
    })
}

fn describe(player: &peers::Player) -> String {
    let Some(avatar) = player.avatar else {
        return format!("{} absent", player.name);
    };
    let states = [
        (avatar.dead, " dead"),
        (avatar.swimming, " swimming"),
        (avatar.aboard, " aboard"),
        (avatar.teleporting, " teleporting"),
    ];
    states
        .iter()
        .filter(|(holds, _)| *holds)
        .fold(player.name.clone(), |text, (_, word)| text + word)
}
