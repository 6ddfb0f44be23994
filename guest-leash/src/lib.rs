//! leash: followers stay with their player. The rules are plain functions in the modules; this file asks the game.

mod assist;
mod defense;
mod guard;
mod spacing;

use kennel::prelude::*;

use assist::Assists;
use guard::Radii;
use spacing::{Crowding, Spacing};

kennel::guest!(Leash);

const STATE_FORMAT: u8 = 1;

#[derive(Default)]
struct Leash {
    assists: Assists,
    crowding: Crowding,
    ignored: PrefabList,
    /// So that changing one setting does not repeat the warnings about the others.
    warned: Vec<String>,
}

impl Lifecycle for Leash {
    fn configure(&mut self, settings: &Settings) {
        let Settings {
            general,
            follow,
            defense,
            assist,
            ..
        } = settings;
        let warnings: Vec<String> = [
            guard::warning(general),
            spacing::warning(follow),
            defense::warning(defense),
        ]
        .into_iter()
        .flatten()
        .collect();
        self.ignored
            .update("Ignore Creatures", &general.ignore_creatures);
        for warning in warnings
            .iter()
            .filter(|warning| !self.warned.contains(warning))
        {
            log!(Warning, "{warning}");
        }
        self.warned = warnings;

        for (hook, is_needed) in [
            ("find-enemy", general.enabled),
            ("update-target", general.enabled || assist.enabled),
            ("on-damage", defense.enabled),
            ("on-attack", assist.enabled),
        ] {
            let roles: &[Role] = if is_needed {
                &[Role::Following, Role::Parked, Role::Player]
            } else {
                &[]
            };
            host::narrow(hook, roles, &[]).expect("the manifest lists these hooks");
        }
        // Only so that other guests know when a follower has arrived; steering works without it.
        let _ = orders::set_stop_distances(&[(
            orders::Scope::of(&[Role::Following]),
            follow.follow_distance,
        )]);
        if !assist.enabled {
            self.assists = Assists::default();
        }
    }

    fn save(&self) -> Vec<u8> {
        state::encode(STATE_FORMAT, &(&self.assists, &self.crowding))
    }

    /// All of it is a few seconds' memory, so state that cannot be read is no reason to refuse a swap.
    fn restore(&mut self, _version: &str, saved: &[u8]) -> Result<(), String> {
        (self.assists, self.crowding) = state::decode(STATE_FORMAT, saved).unwrap_or_default();
        Ok(())
    }
}

impl FindEnemy for Leash {
    fn refuse(&mut self, settings: &Settings, search: Search) -> Vec<Id> {
        let Some(leader) = search.leader.filter(is_player) else {
            return Vec::new();
        };
        let radii = Radii::new(&settings.general);
        let is_refused = |enemy: &&Character| {
            self.ignored.prefabs().contains(&enemy.prefab)
                || !radii.may_pick(enemy.distance(&leader), search.target == Some(enemy.id))
        };
        search
            .candidates
            .iter()
            .filter(is_refused)
            .map(|enemy| enemy.id)
            .collect()
    }
}

impl UpdateTarget for Leash {
    fn decide(&mut self, settings: &Settings, review: Review) -> Verdict {
        let Some(leader) = review.leader.filter(is_player) else {
            return Verdict::Abstain;
        };
        let (follower, radii) = (review.creature.id, Radii::new(&settings.general));
        let is_still_fair = |enemy: Id| {
            let in_reach = |enemy: &Character| {
                !settings.general.enabled || radii.keeps(enemy.distance(&leader))
            };
            characters::get(enemy).is_ok_and(|enemy| !enemy.is(State::DEAD) && in_reach(&enemy))
                && characters::is_enemy(follower, enemy) == Ok(true)
        };
        match self.assists.target(follower, host::uptime, is_still_fair) {
            Some(enemy) if settings.assist.enabled => Verdict::Switch(enemy),
            _ if settings.general.enabled => guard::verdict(&review, &leader, radii),
            _ => Verdict::Abstain,
        }
    }
}

impl Follow for Leash {
    fn steer(&mut self, settings: &Settings, follower: Character, leader: Character) -> Steering {
        if !is_player(&leader) {
            return Steering::Abstain;
        }
        let spacing = Spacing::new(&settings.follow);
        let has_path = |point| characters::has_path(follower.id, point) == Ok(true);
        match self
            .crowding
            .way_out(&spacing, &follower, leader.position, host::uptime, has_path)
        {
            Some(point) => Steering::WalkTo(point),
            None => spacing.approach(follower.position, leader.position),
        }
    }
}

impl OnDamage for Leash {
    fn scale(&mut self, settings: &Settings, _hit: Hit) -> f32 {
        let defeated = defense::BOSS_KEYS
            .iter()
            .filter(|key| game::has_global_key(key) == Ok(true))
            .count();
        defense::multiplier(&settings.defense, defeated)
    }
}

impl OnAttack for Leash {
    fn attacked(&mut self, settings: &Settings, hit: Hit) {
        let Some(player) = hit.attacker else { return };
        if !Radii::new(&settings.general).keeps(hit.victim.distance(&player)) {
            return;
        }
        let joins = |follower: &Character| {
            !follower.is(State::ASLEEP)
                && characters::leader(follower.id)
                    .is_ok_and(|leader| leader.is_some_and(|leader| leader.id == player.id))
                && characters::is_enemy(follower.id, hit.victim.id) == Ok(true)
        };
        let followers = characters::within(player.position, f32::INFINITY, &[Role::Following])
            .unwrap_or_default();
        let pack = followers
            .iter()
            .filter(|follower| joins(follower))
            .map(|follower| follower.id);
        self.assists.call(
            pack,
            hit.victim.id,
            host::uptime(),
            settings.assist.assist_duration,
        );
    }
}

fn is_player(character: &Character) -> bool {
    character.role == Role::Player
}

#[cfg(test)]
fn creature_at(number: u32, x: f32) -> Character {
    Character {
        id: Id { user: 1, number },
        prefab: 0,
        position: Vec3::new(x, 0.0, 0.0),
        role: Role::Wild,
        state: State::empty(),
    }
}
