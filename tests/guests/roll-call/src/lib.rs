//! Uses all of the contract. Each hook says once that it was called with what `roll-call.toml` sets up.

mod imports;

use kennel::prelude::*;

kennel::guest!(RollCall);

#[derive(Default)]
struct RollCall {
    heard: Vec<&'static str>,
}

impl RollCall {
    fn answer(&mut self, hook: &'static str, is_as_expected: bool) {
        if is_as_expected && !self.heard.contains(&hook) {
            self.heard.push(hook);
            log!(Info, "here: {hook}");
        }
    }
}

impl Lifecycle for RollCall {
    fn start(&mut self, Settings { kinds }: &Settings) -> Result<(), String> {
        let has_defaults =
            kinds.flag && kinds.share == 0.5 && kinds.mode == Mode::Off && kinds.names == ["Wolf"];
        self.answer("start", has_defaults);
        Ok(())
    }

    fn configure(&mut self, settings: &Settings) {
        self.answer("settings-changed", settings.kinds.count == 7);
    }

    fn save(&self) -> Vec<u8> {
        b"bone".into()
    }

    fn restore(&mut self, version: &str, saved: &[u8]) -> Result<(), String> {
        self.answer("restore", version == "1.0.0" && saved == b"bone");
        Ok(())
    }
}

impl FindEnemy for RollCall {
    fn refuse(&mut self, _: &Settings, search: Search) -> Vec<Id> {
        self.answer(
            "find-enemy",
            search.leader.is_some_and(|it| it.role == Role::Player),
        );
        search.candidates.iter().map(|it| it.id).collect()
    }
}

impl UpdateTarget for RollCall {
    fn decide(&mut self, _: &Settings, review: Review) -> Verdict {
        self.answer("update-target", review.creature.is(State::RUN_HERE));
        review
            .after
            .map_or(Verdict::Abstain, |it| Verdict::Drop(it.id))
    }
}

impl Follow for RollCall {
    fn steer(&mut self, _: &Settings, follower: Character, leader: Character) -> Steering {
        self.answer("follow", follower.role == Role::Following);
        Steering::RunTo(leader.position + Vec3::NORTH * 8.0)
    }
}

impl OnDamage for RollCall {
    fn scale(&mut self, settings: &Settings, hit: Hit) -> f32 {
        self.answer("on-damage", hit.damage.blunt == 20.0);
        settings.kinds.share
    }
}

impl OnAttack for RollCall {
    fn attacked(&mut self, _: &Settings, hit: Hit) {
        self.answer(
            "on-attack",
            hit.attacker.is_some_and(|it| it.role == Role::Player),
        );
    }
}

impl Aggravate for RollCall {
    fn allow(&mut self, _: &Settings, hit: Hit) -> bool {
        self.answer("aggravate", hit.victim.role == Role::Wild);
        false
    }
}

impl Wander for RollCall {
    fn allow(&mut self, _: &Settings, creature: Character, point: Vec3) -> bool {
        self.answer("wander", creature.position.distance(point) < 50.0);
        true
    }
}

impl Breed for RollCall {
    fn allow(&mut self, _: &Settings, animal: Character) -> bool {
        self.answer("breed", animal.role == Role::Parked);
        false
    }
}

impl MoveEnded for RollCall {
    fn ended(&mut self, _: &Settings, _creature: Id, outcome: Result<(), Error>) {
        self.answer("move-ended", outcome.is_ok());
    }
}

impl Message for RollCall {
    fn received(&mut self, _: &Settings, sender: Session, data: Vec<u8>) {
        self.answer(
            "message",
            Ok(sender) == game::current_session() && data == b"woof",
        );
    }
}

impl Tick for RollCall {
    fn tick(&mut self, _: &Settings, elapsed: f32) {
        self.answer("tick", (elapsed - 1.0).abs() < 0.1);
    }
}

impl WorldEntered for RollCall {
    fn entered(&mut self, _: &Settings) {
        self.answer("world-entered", true);
    }
}

impl WorldLeft for RollCall {
    fn left(&mut self, _: &Settings) {
        self.answer("world-left", game::world_time() == Err(Error::Unavailable));
    }
}

impl Command for RollCall {
    fn run(&mut self, _: &Settings, _name: &str, groups: &[&str]) -> Result<String, String> {
        for group in groups {
            imports::call(group)?;
        }
        Ok(format!("present: {}", groups.join(" ")))
    }
}
