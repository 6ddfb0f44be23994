//! What the code that `guest!` writes needs. None of it is for a guest's own use.

use std::marker::PhantomData;

pub use crate::bindings::hooks as worlds;
use crate::bindings::imports::settings::{self, Value};
pub use crate::bounds::{AnyLifecycle, Declared, Guest, hook};
use crate::{
    Character, Error, Hit, Id, Lifecycle, Review, Search, Session, Steering, Vec3, Verdict,
};

impl<G: Lifecycle> AnyLifecycle<G::Settings> for G {
    fn start(&mut self, settings: &G::Settings) -> Result<(), String> {
        Lifecycle::start(self, settings)
    }

    fn configure(&mut self, settings: &G::Settings) {
        Lifecycle::configure(self, settings);
    }

    fn save(&self) -> Vec<u8> {
        Lifecycle::save(self)
    }

    fn restore(&mut self, version: &str, state: &[u8]) -> Result<(), String> {
        Lifecycle::restore(self, version, state)
    }
}

/// The type whose functions are exported.
pub struct Exported<G>(PhantomData<G>);

/// `Exported::<G>::lifecycle_of` is this where `G` implements [`Lifecycle`], and else falls back to [`NoLifecycle`].
impl<G: Lifecycle> Exported<G> {
    pub fn lifecycle_of(guest: &mut G) -> Option<&mut dyn AnyLifecycle<G::Settings>> {
        Some(guest)
    }
}

pub trait NoLifecycle<G: Guest> {
    fn lifecycle_of(_: &mut G) -> Option<&mut dyn AnyLifecycle<G::Settings>> {
        None
    }
}

impl<G: Guest> NoLifecycle<G> for Exported<G> {}

impl<G: Guest> worlds::lifecycle::exports::kennel::game::lifecycle::Guest for Exported<G> {
    fn start() -> Result<(), String> {
        std::panic::set_hook(Box::new(|panic| {
            crate::host::abort(&format!("it {panic}").replace('\n', " "))
        }));
        G::with(|guest, settings| {
            *settings = G::load_settings();
            guest.lifecycle().map_or(Ok(()), |guest| {
                guest.start(settings).map(|()| guest.configure(settings))
            })
        })
    }

    fn settings_changed() {
        G::with(|guest, settings| {
            *settings = G::load_settings();
            if let Some(guest) = guest.lifecycle() {
                guest.configure(settings);
            }
        });
    }

    fn save() -> Vec<u8> {
        G::with(|guest, _| {
            guest
                .lifecycle()
                .map(|guest| guest.save())
                .unwrap_or_default()
        })
    }

    fn restore(version: String, state: Vec<u8>) -> Result<(), String> {
        G::with(|guest, _| {
            guest
                .lifecycle()
                .map_or(Ok(()), |guest| guest.restore(&version, &state))
        })
    }
}

impl<G: crate::Command> worlds::command::exports::kennel::game::command::Guest for Exported<G> {
    fn run(name: String, arguments: Vec<String>) -> Result<String, String> {
        let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
        G::with(|guest, settings| guest.run(settings, &name, &arguments))
    }
}

macro_rules! forward {
    ($($hook:ident in $module:ident: $function:ident($($argument:ident: $ty:ty),*) $(-> $answer:ty)?;)*) => {
        $(impl<G: crate::$hook> worlds::$module::exports::kennel::game::$module::Guest for Exported<G> {
            fn $function($($argument: $ty),*) $(-> $answer)? {
                G::with(|guest, settings| crate::$hook::$function(guest, settings $(, $argument)*))
            }
        })*
    };
}

forward! {
    FindEnemy in find_enemy: refuse(search: Search) -> Vec<Id>;
    UpdateTarget in update_target: decide(review: Review) -> Verdict;
    Follow in follow: steer(follower: Character, leader: Character) -> Steering;
    OnDamage in on_damage: scale(hit: Hit) -> f32;
    OnAttack in on_attack: attacked(hit: Hit);
    Wander in wander: allow(creature: Character, point: Vec3) -> bool;
    Breed in breed: allow(animal: Character) -> bool;
    Aggravate in aggravate: allow(hit: Hit) -> bool;
    MoveEnded in move_ended: ended(creature: Id, outcome: Result<(), Error>);
    Message in message: received(sender: Session, data: Vec<u8>);
    Tick in tick: tick(elapsed: f32);
    WorldEntered in world_entered: entered();
    WorldLeft in world_left: left();
}

macro_rules! setting_readers {
    ($($name:ident: $case:ident($ty:ty)),*) => {$(
        pub fn $name(section: &str, key: &str) -> $ty {
            match settings::get(section, key) {
                Some(Value::$case(value)) => value,
                _ => mismatch(section, key),
            }
        }
    )*};
}

setting_readers!(boolean: Boolean(bool), integer: Integer(i32), number: Number(f32), text: Text(String), names: Names(Vec<String>));

pub fn mismatch(section: &str, key: &str) -> ! {
    panic!("it was packed with another guest.toml than it was built with: {section}.{key} differs")
}
