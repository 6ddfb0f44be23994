//! What the hooks' traits require of a guest's type. `guest!` implements all of it.

use std::marker::PhantomData;

/// The guest's one value and its settings.
#[diagnostic::on_unimplemented(note = "add `kennel::guest!({Self});`")]
pub trait Guest: Default + 'static {
    type Settings: Default;

    fn with<R>(call: impl FnOnce(&mut Self, &mut Self::Settings) -> R) -> R;
    fn load_settings() -> Self::Settings;
    fn lifecycle(&mut self) -> Option<&mut dyn AnyLifecycle<Self::Settings>>;
}

/// A hook that the manifest lacks would never be called, so implementing it does not compile.
#[diagnostic::on_unimplemented(
    message = "guest.toml does not declare this hook",
    note = "list it under `[hooks]`, or a command under `[commands]`"
)]
pub trait Declared<Hook> {}

/// [`Lifecycle`](crate::Lifecycle) as an object.
pub trait AnyLifecycle<Settings> {
    fn start(&mut self, settings: &Settings) -> Result<(), String>;
    fn configure(&mut self, settings: &Settings);
    fn save(&self) -> Vec<u8>;
    fn restore(&mut self, version: &str, state: &[u8]) -> Result<(), String>;
}

/// The type whose functions are exported.
pub struct Exported<G>(PhantomData<G>);
