//! Does what its command or its settings say, in any kind of call. Every version imports all that any version uses.

use kennel::prelude::*;
use orders::Scope;

kennel::guest!(Drover);

#[derive(Default)]
struct Drover {
    plan: PlanSettings,
    /// The victim of the last hit.
    wolf: Option<Id>,
    moves: u32,
    ticks: u32,
    elapsed: f32,
}

impl Drover {
    fn act(&self, steps: &str) -> Result<(), String> {
        for step in steps.split_whitespace() {
            let (verb, amount) = step.split_once('=').unwrap_or((step, "0"));
            let amount: u32 = amount.parse().unwrap();
            let tames = || Scope::of(&[Role::Following]);
            let wolf = || self.wolf.unwrap();
            let send =
                |number| movement::teleport(Id { number, ..wolf() }, Vec3::new(0.0, 0.0, 0.0));
            match verb {
                "think" => orders::set_think_intervals(&[(tames(), amount)]),
                "stop" => orders::set_stop_distances(&[(tames(), amount as f32)]),
                "narrow" => host::narrow("on-damage", &[], &[]),
                "alert" => control::alert(wolf()),
                "keep" => zdo::set_data(wolf(), b"kept"),
                "post" => messages::send(messages::Recipient::Server, b""),
                "move" => (100..100 + amount).try_for_each(send),
                "burn" => (0..amount).try_for_each(|_| game::current_session().map(drop)),
                "refuse" => return Err("refused".into()),
                _ => panic!("{step}"),
            }
            .unwrap();
        }
        Ok(())
    }
}

impl Lifecycle for Drover {
    fn start(&mut self, settings: &Settings) -> Result<(), String> {
        self.act(&settings.plan.start)
    }

    fn configure(&mut self, settings: &Settings) {
        self.plan = settings.plan.clone();
    }

    fn save(&self) -> Vec<u8> {
        self.act(&self.plan.save).unwrap();
        let padding = vec![0_u8; self.plan.padding_kb as usize * 1024];
        state::encode(1, &(self.wolf, self.moves, padding))
    }

    fn restore(&mut self, _version: &str, saved: &[u8]) -> Result<(), String> {
        (self.wolf, self.moves, _) = state::decode::<(_, _, Vec<u8>)>(1, saved).unwrap();
        self.act(&self.plan.restore)
    }
}

impl OnDamage for Drover {
    fn scale(&mut self, _: &Settings, hit: Hit) -> f32 {
        self.wolf = Some(hit.victim.id);
        0.5
    }
}

impl Message for Drover {
    fn received(&mut self, _: &Settings, _sender: i64, _data: Vec<u8>) {
        log!(Info, "a message came");
        self.act(&self.plan.event).unwrap();
    }
}

impl MoveEnded for Drover {
    fn ended(&mut self, _: &Settings, _creature: Id, _outcome: Result<(), Error>) {
        self.moves += 1;
        self.act(&self.plan.event).unwrap();
    }
}

impl Tick for Drover {
    fn tick(&mut self, _: &Settings, elapsed: f32) {
        self.ticks += 1;
        self.elapsed += elapsed;
        self.act(&self.plan.tick).unwrap();
    }
}

impl Command for Drover {
    fn run(&mut self, _: &Settings, _name: &str, arguments: &[&str]) -> Result<String, String> {
        match arguments {
            ["moves"] => Ok(self.moves.to_string()),
            ["ticks"] => Ok(format!("{} in {} s", self.ticks, self.elapsed)),
            _ => self.act(&arguments.join(" ")).map(|()| "done".into()),
        }
    }
}
