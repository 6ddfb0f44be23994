//! The ways into a guest.

use kennel_manifest::Hook;

use crate::base::config::Limits;

/// What a call is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    Hook(Hook),
    Command,
    Start,
    SettingsChanged,
    Save,
    Restore,
}

impl Entry {
    pub const COUNT: usize = Hook::ALL.len() + 5;

    /// A number below `COUNT` that no other has.
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Entry::Command => 0,
            Entry::Start => 1,
            Entry::SettingsChanged => 2,
            Entry::Save => 3,
            Entry::Restore => 4,
            Entry::Hook(hook) => 5 + hook as usize,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Entry::Hook(hook) => hook.name(),
            Entry::Command => "command",
            Entry::Start => "start",
            Entry::SettingsChanged => "settings-changed",
            Entry::Save => "save",
            Entry::Restore => "restore",
        }
    }

    #[inline]
    pub fn fuel(self, limits: &Limits) -> u64 {
        match self {
            Entry::Hook(_) | Entry::Command => limits.call_fuel,
            _ => limits.lifecycle_fuel,
        }
    }
}
