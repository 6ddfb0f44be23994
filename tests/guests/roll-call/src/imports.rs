//! Calls each import, and judges its answer by the world of `roll-call.toml`.

use components::Holder;
use kennel::prelude::*;
use orders::{Avoid, Flight, Label, Passers, Scope, Selection, Spared, Truce};

/// Ends the command with the first call whose answer does not match.
macro_rules! expect {
    ($($call:expr => $answer:pat $(if $guard:expr)?,)*) => {{$(
        if !matches!($call, $answer $(if $guard)?) {
            return Err(concat!("wrong answer: ", stringify!($call)).into());
        }
    )*}};
}

const GROUND: Vec3 = Vec3::new(0.0, 40.0, -10.0);
const ABOVE: Vec3 = Vec3::new(0.0, 41.0, -10.0);

pub fn call(group: &str) -> Result<(), String> {
    let me = characters::local_player()
        .ok()
        .flatten()
        .ok_or("no player")?;
    let nearest = |name: &str| {
        let prefab = prefabs::find(name).ok()??;
        let all = characters::within(
            me.position,
            99.0,
            &[Role::Wild, Role::Parked, Role::Following],
        );
        all.ok()?.into_iter().find(|it| it.prefab == prefab)
    };
    let [Some(wolf), Some(boar), Some(dverger), Some(troll)] =
        ["Wolf", "Boar", "Dverger", "Troll"].map(nearest)
    else {
        return Err("a creature is missing".into());
    };
    let gear = combat::local_gear().ok().flatten().ok_or("no gear")?;
    let boars = Holder::Prefab(boar.prefab);
    let (parked, wild) = (Scope::of(&[Role::Parked]), Scope::of(&[Role::Wild]));
    let followers = Selection::of(Scope::of(&[Role::Following]));
    match group {
        "host" => expect! {
            host::uptime() => 0.1..,
            [host::random(), host::random()] => [first, second] if first != second,
            host::narrow("on-damage", &[Role::Following], &[wolf.prefab]) => Ok(()),
            host::narrow("tick", &[], &[]) => Err(Error::Invalid(_)),
            host::skip_idle_reviews(true) => (),
        },
        "game" => expect! {
            game::current_kind() => game::Kind::Host,
            game::world_time() => Ok(0.1..),
            game::has_global_key("defeated_dragon") => Ok(true),
            game::ground_height(GROUND) => Ok(Some(40.0)),
            game::has_plugin("no.such.plugin") => Ok(false),
            peers::players().as_deref() => Ok([only]) if only.name == "red" && only.avatar.is_some(),
        },
        "prefabs" => expect! {
            prefabs::name(wolf.prefab) => Ok(Some(name)) if name == "Wolf",
            prefabs::closest("Wolff") => Ok(Some(name)) if name == "Wolf",
            prefabs::body(wolf.prefab) => Ok(Some(body)) if body.radius > 0.0,
            components::prefabs_with("Tameable") => Ok(all) if all.contains(&boar.prefab),
            components::number(boars, "Procreation", "m_maxCreatures") => Ok(Some(1.0..)),
            components::link(boars, "Procreation", "m_offspring") => Ok(Some(_)),
        },
        "characters" => expect! {
            characters::get(wolf.id) => Ok(same) if same == wolf,
            characters::get(Id { user: 1, number: 1 }) => Err(Error::UnknownId),
            characters::scan(0, &[Role::Following], 100) => Ok(page) if page.found == [wolf] && page.next == 0,
            characters::details(wolf.id) => Ok(details) if details.level == 2 && !details.boss,
            characters::player_name(me.id) => Ok(name) if name == "red",
            characters::player_name(wolf.id) => Err(Error::WrongKind),
            characters::leader(wolf.id) => Ok(Some(leader)) if leader == me,
            characters::target(wolf.id) => Ok(None),
            characters::is_enemy(wolf.id, troll.id) => Ok(true),
            characters::can_sense(wolf.id, troll.id) => Ok(true),
            characters::has_path(wolf.id, GROUND) => Ok(true),
            characters::temper_of(dverger.id) => Ok(characters::Temper::Calm),
            combat::strongest_hit_by(troll.id, gear) => Ok(Some(1.0..)),
            combat::average_hit_on(troll.id, gear) => Ok(0.1..),
        },
        "probes" => expect! {
            probes::is_loaded(GROUND) => Ok(true),
            probes::floor_below(ABOVE, 5.0) => Ok(Some(39.9..40.1)),
            probes::hazards_at(Vec3::new(-20.0, 40.0, 0.0), 0.5, 1.0) => Ok(hazards) if hazards.contains(probes::Hazards::FIRE),
            probes::has_room(GROUND, 0.5, 2.0) => Ok(true),
            probes::is_clear(ABOVE, ABOVE + Vec3::NORTH) => Ok(true),
            probes::has_access(GROUND) => Ok(true),
        },
        "zdo" => expect! {
            zdo::get(wolf.id) => Ok(object) if object.writable && object.prefab == wolf.prefab,
            zdo::refresh(wolf.id) => Ok(()),
            zdo::scan(0, &[wolf.prefab], 100) => Ok(slice) if slice.next != 0,
            zdo::read(wolf.id, "tamed", zdo::Kind::Boolean) => Ok(Some(zdo::Value::Boolean(true))),
            zdo::read(wolf.id, "level", zdo::Kind::Int) => Err(Error::Denied(_)),
            zdo::write(wolf.id, "health", &zdo::Value::Float(50.0)) => Ok(()),
            zdo::set_data(wolf.id, b"bone") => Ok(()),
            zdo::data(wolf.id).as_deref() => Ok(b"bone"),
        },
        "effects" => expect! {
            control::set_target(wolf.id, None) => Ok(()),
            control::alert(wolf.id) => Ok(()),
            control::calm(wolf.id) => Ok(()),
            control::wander_now(boar.id) => Ok(()),
            control::set_aggravated(dverger.id, false) => Ok(()),
            movement::teleport(boar.id, GROUND) => Ok(()),
            movement::hand_over(wolf.id, me.id) => Ok(()),
            screen::show("All present") => Ok(()),
            messages::server() => Some(server) if Ok(server) == game::current_session(),
            messages::send(messages::Recipient::Server, b"woof") => Ok(()),
        },
        "orders" => expect! {
            orders::set_think_intervals(&[(parked.clone(), 2)]) => Ok(()),
            orders::think_totals() => Ok(totals) if totals.skipped == 0,
            orders::set_avoidances(&[(parked, Avoid::FIRE)]) => Ok(()),
            orders::stop_distance(wolf.id) => Ok(3.0),
            orders::set_stop_distances(&[(followers.scope.clone(), 6.0)]) => Ok(()),
            orders::set_flights(&[Flight { creature: troll.id, threat: me.id }]) => Ok(()),
            orders::set_truces(&[Truce { scope: wild, except: vec![troll.id], spares: Spared::PLAYERS }]) => Ok(()),
            orders::set_nameplates(&[(followers.clone(), 30.0)]) => Ok(()),
            orders::set_labels(&[(followers.clone(), Label { text: "present".into(), colour: None })]) => Ok(()),
            orders::set_passages(&[(followers, Passers::Leader)]) => Ok(()),
        },
        "abort" => host::abort("as it was told to"),
        _ => return Err("no such group".into()),
    }
    Ok(())
}
