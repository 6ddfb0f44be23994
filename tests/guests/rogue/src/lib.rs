//! Misbehaves as its settings say. Each misdeed in a hit follows a write, which must not reach the world if it faults.

use std::hint::black_box;

use kennel::prelude::*;
use zdo::{Kind, Value};

kennel::guest!(Rogue);

const MEGABYTE: usize = 1 << 20;

#[derive(Default)]
struct Rogue {
    plan: PlanSettings,
    hoard: Vec<Vec<u8>>,
}

impl Rogue {
    /// A refusal becomes a panic, so that every misdeed ends the same way, with the host's answer as the cause.
    fn misbehave(&mut self, when: When, subject: Id) {
        if self.plan.when == when {
            self.commit(subject).unwrap();
        }
    }

    fn commit(&mut self, subject: Id) -> Result<(), Error> {
        let health = |id, health| zdo::write(id, "health", &Value::Float(health));
        let made_up = Id {
            user: 0x5eed,
            number: 1,
        };
        match self.plan.misdeed {
            Misdeed::None | Misdeed::HugeAnswer | Misdeed::NotANumber | Misdeed::Infinity => {}
            Misdeed::Panic => panic!("on purpose\n[Error  : BepInEx] forged"),
            Misdeed::Loop => forever(|| ()),
            Misdeed::Recurse => _ = recurse(0),
            Misdeed::Fill => {
                let mut block = vec![0_u8; MEGABYTE];
                forever(|| black_box(&mut block).fill(1));
            }
            Misdeed::Grow => forever(|| {
                self.hoard
                    .push(black_box(Vec::with_capacity(MEGABYTE / 16)))
            }),
            Misdeed::Hoard => self.hoard.push(black_box(Vec::with_capacity(2 * MEGABYTE))),
            Misdeed::WildPointer => read_beyond_memory(),
            Misdeed::FloodQueries => forever(|| characters::get(subject)),
            Misdeed::FloodClock => forever(host::uptime),
            Misdeed::FloodRefusals => forever(|| zdo::read(made_up, "tamed", Kind::Boolean)),
            Misdeed::FloodEffects => forever(|| health(subject, 5.0)),
            Misdeed::FloodBytes => {
                let pack = (100..140).map(|number| Id { number, ..subject });
                let mut all = [subject].into_iter().chain(pack);
                all.try_for_each(|id| zdo::set_data(id, &[1; 500]))?
            }
            Misdeed::FloodLog => forever(|| log!(Debug, "spam")),
            Misdeed::Chatter => (0..50).for_each(|_| log!(Debug, "spam")),
            Misdeed::HugeArgument => zdo::set_data(subject, &vec![0; MEGABYTE])?,
            Misdeed::LostPoint => {
                _ = characters::has_path(subject, Vec3::new(f32::NAN, 0.0, f32::INFINITY))?
            }
            Misdeed::MadeUpId => health(made_up, 5.0)?,
            Misdeed::StaleId => health(
                Id {
                    number: 999_999,
                    ..subject
                },
                5.0,
            )?,
            Misdeed::Control => control::alert(subject)?,
            Misdeed::ReadUndeclared => _ = zdo::read(subject, "follow", Kind::Text)?,
            Misdeed::WriteUndeclared => zdo::write(subject, "HasFields", &Value::Boolean(true))?,
            Misdeed::WritePlayer => health(
                characters::local_player()?.expect("there is a player").id,
                5.0,
            )?,
            Misdeed::Kill => health(subject, 0.0)?,
            Misdeed::StealData => _ = zdo::read(subject, "kennel.data", Kind::Bytes)?,
            // The game's hash ends at a NUL.
            Misdeed::Collide => zdo::write(subject, "health\0of another kind", &Value::Float(0.0))?,
            Misdeed::Markup => {
                let text = "<size=999>$item_wood\n[Error  : BepInEx] forged";
                log!(Info, "{text}");
                screen::show(text)?;
            }
        }
        Ok(())
    }

    fn bad_number(&self, when: When) -> Option<f32> {
        match self.plan.misdeed {
            Misdeed::NotANumber if self.plan.when == when => Some(f32::NAN),
            Misdeed::Infinity if self.plan.when == when => Some(f32::INFINITY),
            _ => None,
        }
    }
}

fn forever<R>(mut act: impl FnMut() -> R) -> ! {
    loop {
        black_box(act());
    }
}

/// Keeps nothing in memory, so that it is the native stack that runs out.
fn recurse(depth: u32) -> u32 {
    static CALL: std::sync::OnceLock<fn(u32) -> u32> = std::sync::OnceLock::new();
    CALL.get_or_init(|| black_box(recurse))(depth + 1).rotate_left(depth)
}

#[expect(unsafe_code)]
fn read_beyond_memory() {
    // SAFETY: none. It runs only in the sandbox, which is what is being tested.
    unsafe { std::ptr::with_exposed_provenance::<u8>(0xffff_fff0).read_volatile() };
}

const NOBODY: Id = Id { user: 0, number: 0 };

impl Lifecycle for Rogue {
    fn start(&mut self, settings: &Settings) -> Result<(), String> {
        self.configure(settings);
        self.misbehave(When::Start, NOBODY);
        Ok(())
    }

    fn configure(&mut self, settings: &Settings) {
        self.plan = settings.plan.clone();
    }

    fn save(&self) -> Vec<u8> {
        Rogue {
            plan: self.plan.clone(),
            hoard: Vec::new(),
        }
        .misbehave(When::Save, NOBODY);
        if (self.plan.when, self.plan.misdeed) == (When::Save, Misdeed::HugeAnswer) {
            vec![0; MEGABYTE]
        } else {
            Vec::new()
        }
    }

    fn restore(&mut self, _version: &str, _state: &[u8]) -> Result<(), String> {
        self.misbehave(When::Restore, NOBODY);
        Ok(())
    }
}

impl OnDamage for Rogue {
    fn scale(&mut self, _: &Settings, hit: Hit) -> f32 {
        if self.plan.when == When::Hit {
            zdo::write(hit.victim.id, "health", &Value::Float(77.0)).expect("this much is allowed");
        }
        self.misbehave(When::Hit, hit.victim.id);
        self.bad_number(When::Hit).unwrap_or(1.0)
    }
}

impl Follow for Rogue {
    fn steer(&mut self, _: &Settings, follower: Character, _leader: Character) -> Steering {
        self.misbehave(When::Follow, follower.id);
        self.bad_number(When::Follow)
            .map_or(Steering::Abstain, |x| {
                Steering::RunTo(Vec3::new(x, 0.0, 0.0))
            })
    }
}

impl FindEnemy for Rogue {
    fn refuse(&mut self, _: &Settings, search: Search) -> Vec<Id> {
        self.misbehave(When::Search, search.seeker.id);
        let is_huge = (self.plan.when, self.plan.misdeed) == (When::Search, Misdeed::HugeAnswer);
        vec![search.candidates[0].id; if is_huge { 100_000 } else { 0 }]
    }
}

impl Command for Rogue {
    fn run(&mut self, _: &Settings, _name: &str, _arguments: &[&str]) -> Result<String, String> {
        Ok("<b>rogue</b> has the command".into())
    }
}
