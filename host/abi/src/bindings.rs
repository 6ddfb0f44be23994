//! wasmtime's bindings of `wit/`. Its types are also the ones that cross to the loader.

use wit::types::{Error, Vec3};

mod generated {
    wasmtime::component::bindgen!({
        path: "../../wit",
        world: "everything",
        imports: { default: trappable },
        trappable_error_type: { "kennel:game/types.error" => crate::bindings::Refusal },
        additional_derives: [PartialEq],
    });
}

pub use generated::Everything;

/// A module for each interface, imported or exported.
pub mod wit {
    pub use super::generated::exports::kennel::game::*;
    pub use super::generated::kennel::game::*;
}

/// Why an import did not do what it was asked.
pub enum Refusal {
    /// The guest is told, and carries on.
    Told(Error),
    Fault(wasmtime::Error),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Told(error)
    }
}

impl From<wasmtime::Error> for Refusal {
    fn from(fault: wasmtime::Error) -> Self {
        Self::Fault(fault)
    }
}

impl Vec3 {
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2) + (self.z - other.z).powi(2))
            .sqrt()
    }
}
