//! Keeps traps from springing under tames, and has the other additions of 0.1.1 as commands.

use kennel::prelude::*;

kennel::guest!(Keeper);

#[derive(Default)]
struct Keeper;

impl Spring for Keeper {
    fn allow(&mut self, _: &Settings, _trap: zdo::Found, victim: Character) -> bool {
        matches!(victim.role, Role::Wild | Role::Player)
    }
}

impl Command for Keeper {
    fn run(&mut self, _: &Settings, _: &str, arguments: &[&str]) -> Result<String, String> {
        let nearest = |role| {
            let found = characters::within(Vec3::new(0.0, 40.0, 0.0), f32::INFINITY, &[role]);
            found
                .unwrap_or_default()
                .first()
                .map(|it| it.id)
                .ok_or("nobody")
        };
        let answer = match *arguments {
            ["keys"] => {
                let mut keys = game::global_keys().unwrap_or_default();
                keys.sort();
                return Ok(format!("keys: {}.", keys.join(", ")));
            }
            ["heal", "player"] => healing::heal(nearest(Role::Player)?, 5.0),
            ["heal", health] => healing::heal(
                nearest(Role::Parked)?,
                health.parse().map_err(|_| "no number")?,
            ),
            ["claim", role] => custody::claim(nearest(role_named(role))?),
            ["introduce", role] => {
                let game = game::current_session().map_err(|_| "no world")?;
                custody::introduce(nearest(role_named(role))?, game)
            }
            ["near", metres] => {
                let (here, metres) = (Vec3::new(0.0, 40.0, 0.0), metres.parse().unwrap());
                let wolf = prefabs::find("Wolf").unwrap().unwrap();
                let wolves = zdo::within(here, metres, wolf).map(|found| found.len());
                let wall = probes::meets_building(here, here + Vec3::NORTH * metres, 0.5);
                return Ok(format!("near {metres} = {wolves:?}, {wall:?}"));
            }
            ["stand"] => idling::set_standstills(&[orders::Scope::of(&[Role::Parked])]),
            ["watch", prefab] => {
                let prefab = prefabs::find(prefab)
                    .ok()
                    .flatten()
                    .ok_or("no such prefab")?;
                host::narrow("spring", &[Role::Wild], &[prefab])
            }
            _ => return Err("no such command".into()),
        };
        Ok(format!("{} = {answer:?}", arguments.join(" ")))
    }
}

fn role_named(name: &str) -> Role {
    match name {
        "parked" => Role::Parked,
        "follower" => Role::Following,
        _ => Role::Player,
    }
}
