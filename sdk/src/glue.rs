//! What the code that `guest!` writes needs. None of it is for a guest's own use.

use crate::bindings::imports::settings;
pub use crate::bindings::imports::settings::Value;
pub use crate::bounds::{AnyLifecycle, Declared, Exported, Guest};
pub use crate::generated::{markers as hook, worlds};
use crate::hooks::Lifecycle;
use crate::{Event, Occasion, Point};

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

impl<G: crate::Adjust> worlds::adjust::exports::kennel::game::adjust::Guest for Exported<G> {
    fn adjust(point: String, occasion: Occasion, value: f32) -> f32 {
        Point::from_name(&point).map_or(value, |point| {
            G::with(|guest, settings| guest.adjust(settings, point, occasion, value))
        })
    }
}

impl<G: crate::Events> worlds::events::exports::kennel::game::events::Guest for Exported<G> {
    fn happened(event: String, occasions: Vec<Occasion>, lost: u32) {
        G::with(|guest, settings| {
            if lost > 0 {
                guest.lost(settings, lost);
            }
            if let Some(event) = Event::from_name(&event) {
                (occasions.into_iter()).for_each(|it| guest.happened(settings, event, it));
            }
        })
    }
}

/// A name that the manifest lacks stands for itself, where its author will see it.
pub fn translated(name: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
    let text = crate::texts::get(name).unwrap_or_else(|| name.into());
    let mut parts = text.split('{');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |filled, part| {
        let (gap, rest) = part.split_once('}').unwrap_or_default();
        match values.iter().find(|(name, _)| *name == gap) {
            Some((_, value)) => format!("{filled}{value}{rest}"),
            None => format!("{filled}{{{part}"),
        }
    })
}

pub fn rows(section: &str, key: &str) -> Vec<settings::Row> {
    settings::rows(section, key).unwrap_or_else(|| mismatch(section, key))
}

pub fn cell(row: &settings::Row, column: &str) -> Option<Value> {
    let found = row.cells.iter().find(|(name, _)| name == column);
    found.map(|(_, value)| value.clone())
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

/// A component calls this as it is instantiated, which a worker does. The heap's first page would otherwise be cleared
/// in `start`, in the frame of a swap. On WASI the C library has this name.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
#[expect(unsafe_code)]
#[unsafe(export_name = "_initialize")]
extern "C" fn take_first_page() {
    drop(std::hint::black_box(Box::new(0_u8)));
}
