//! The traits for a guest's commands and its own life. Those of the hooks are generated.

use crate::bounds::{Declared, Guest};
use crate::generated::markers;

/// Serves the manifest's `[commands]`.
pub trait Command: Guest + Declared<markers::Command> {
    /// What to print. An error is printed too, and drops the call's effects.
    fn run(
        &mut self,
        settings: &Self::Settings,
        name: &str,
        arguments: &[&str],
    ) -> Result<String, String>;
}

/// A guest's own life. It needs no entry in the manifest, and a guest may leave it out.
pub trait Lifecycle: Guest {
    /// The first call. An error stands the guest down, or cancels the hot swap.
    fn start(&mut self, _settings: &Self::Settings) -> Result<(), String> {
        Ok(())
    }

    /// Called after [`Lifecycle::start`], and whenever a setting changes.
    fn configure(&mut self, _settings: &Self::Settings) {}

    /// What the next version should know. See [`crate::state`].
    fn save(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Takes over from `version`. An error cancels the hot swap.
    fn restore(&mut self, _version: &str, _state: &[u8]) -> Result<(), String> {
        Ok(())
    }
}
