//! Answers each hook as its settings say, and counts its calls across hot swaps.

mod arguments;
mod command;
mod herd;
mod wild;

use kennel::prelude::*;

use arguments::{nearest, shown};

kennel::guest!(Puppet);

#[derive(Default)]
struct Puppet {
    hits: u32,
    ticks: u32,
    refuses_state_of: String,
    /// The reason for the last review's dismissal, until the console asks for it.
    reviewed: Option<Option<Reason>>,
}

impl Lifecycle for Puppet {
    fn start(&mut self, settings: &Settings) -> Result<(), String> {
        self.refuses_state_of
            .clone_from(&settings.life.refuse_state_of);
        if settings.life.refuse_start {
            Err("not today".into())
        } else {
            Ok(())
        }
    }

    fn save(&self) -> Vec<u8> {
        state::encode(1, &(self.hits, self.ticks))
    }

    fn restore(&mut self, version: &str, saved: &[u8]) -> Result<(), String> {
        if version == self.refuses_state_of {
            return Err(format!("no state of {version}"));
        }
        (self.hits, self.ticks) = state::decode(1, saved).ok_or("unreadable state")?;
        Ok(())
    }
}

impl FindEnemy for Puppet {
    fn refuse(&mut self, settings: &Settings, search: Search) -> Vec<Id> {
        let is_refused = |enemy: &&Character| {
            prefabs::name(enemy.prefab)
                .is_ok_and(|name| name.is_some_and(|name| settings.answers.refuse.contains(&name)))
        };
        search
            .candidates
            .iter()
            .filter(is_refused)
            .map(|enemy| enemy.id)
            .collect()
    }
}

impl UpdateTarget for Puppet {
    fn decide(&mut self, settings: &Settings, review: Review) -> kennel::Verdict {
        self.reviewed = Some(review.dismissed.map(|gone| gone.reason));
        let about = |verdict: fn(Id) -> kennel::Verdict| {
            nearest(&settings.answers.about).map_or(kennel::Verdict::Abstain, |it| verdict(it.id))
        };
        match settings.answers.verdict {
            Verdict::Abstain => kennel::Verdict::Abstain,
            Verdict::Hold => kennel::Verdict::Hold,
            Verdict::Switch => about(kennel::Verdict::Switch),
            Verdict::Drop => about(kennel::Verdict::Drop),
        }
    }
}

impl Follow for Puppet {
    fn steer(
        &mut self,
        settings: &Settings,
        _follower: Character,
        leader: Character,
    ) -> kennel::Steering {
        match settings.answers.steering {
            Steering::Abstain => kennel::Steering::Abstain,
            Steering::Stop => kennel::Steering::Stop,
            Steering::North => kennel::Steering::RunTo(leader.position + Vec3::NORTH * 20.0),
            Steering::East => {
                kennel::Steering::RunTo(leader.position + Vec3::NORTH.turned(90.0) * 20.0)
            }
        }
    }
}

impl OnDamage for Puppet {
    fn scale(&mut self, settings: &Settings, _hit: Hit) -> f32 {
        self.hits += 1;
        for _ in 0..settings.answers.burn {
            host::uptime();
        }
        settings.answers.multiplier
    }
}

impl OnAttack for Puppet {
    fn attacked(&mut self, settings: &Settings, hit: Hit) {
        if settings.life.announce {
            log!(
                Info,
                "{:?} deals {} blunt to {:?}",
                hit.attacker.map(|it| it.role),
                hit.damage.blunt,
                hit.victim.role
            );
        }
    }
}

impl Wander for Puppet {
    fn allow(&mut self, settings: &Settings, creature: Character, point: Vec3) -> bool {
        match settings.answers.strolls {
            Strolls::Anywhere => true,
            Strolls::NotSouth => point.z > creature.position.z,
            Strolls::NotWest => point.x > creature.position.x,
        }
    }
}

impl Breed for Puppet {
    fn allow(&mut self, settings: &Settings, _animal: Character) -> bool {
        settings.answers.breed
    }
}

impl Aggravate for Puppet {
    fn allow(&mut self, settings: &Settings, _hit: Hit) -> bool {
        settings.answers.aggravate
    }
}

impl MoveEnded for Puppet {
    fn ended(&mut self, _: &Settings, _creature: Id, outcome: Result<(), Error>) {
        log!(Info, "move ended: {outcome:?}");
    }
}

impl Tick for Puppet {
    fn tick(&mut self, settings: &Settings, elapsed: f32) {
        self.ticks += 1;
        if settings.life.announce {
            log!(Info, "tick {} after {elapsed:.2} s", self.ticks);
        }
    }
}

impl WorldEntered for Puppet {
    fn entered(&mut self, _: &Settings) {
        log!(Info, "entered as {:?}", game::current_kind());
    }
}

impl WorldLeft for Puppet {
    fn left(&mut self, _: &Settings) {
        log!(Info, "left, and the time is {:?}", game::world_time());
    }
}

impl Command for Puppet {
    fn run(
        &mut self,
        settings: &Settings,
        _name: &str,
        arguments: &[&str],
    ) -> Result<String, String> {
        match arguments {
            ["count"] => Ok(format!("{} hits, {} ticks", self.hits, self.ticks)),
            ["reviewed"] => Ok(shown(self.reviewed.take())),
            ["multiplier"] => Ok(format!("multiplier {}", settings.answers.multiplier)),
            _ => {
                command::call(arguments).map(|result| format!("{} = {result}", arguments.join(" ")))
            }
        }
    }
}
