//! The runtime with real guests, files and threads, and no arena.

mod admin;
mod allocation;
mod compiling;
mod console;
mod container;
mod files;
mod lifecycle;
mod limits;
mod rollback;
mod routing;
mod sandbox;
mod settings;
mod swap;
mod transactions;

use kennel_tests::{Rig, built, repacked};

const PUPPET: &str = "plugins/puppet.wasm";
const PUPPET_CFG: &str = "config/kennel.puppet.cfg";

fn with_puppet() -> Rig {
    Rig::with(&[(PUPPET, &built("puppet"))])
}

/// `thick-fur` as version `major`.0.0. It is small, and compiles quickly.
fn fur(major: u32) -> Vec<u8> {
    repacked(&built("thick-fur"), "1.0.0", &format!("{major}.0.0"))
}
