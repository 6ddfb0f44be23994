//! The least that calling a guest's `follow` can cost: fuel is counted and never refilled, and nothing is checked.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char};

use wasmtime::component::{Component, Linker};
use wasmtime::{Config, Engine, Store};

use exports::kennel::game::follow::{Character, Steering};
use kennel::game::types::{Id, Role, State, Vec3};

wasmtime::component::bindgen!({
    path: "../../../wit/released/0.1.0",
    inline: "package bench:bare; world follower { export kennel:game/follow@0.1.0; }",
    world: "bench:bare/follower",
});

pub struct Bare(Store<()>, Follower);

#[repr(C)]
pub struct Body {
    user: i64,
    number: u32,
    prefab: i32,
    position: [f32; 3],
}

/// Returns null if the guest cannot be loaded.
///
/// # Safety
/// `path` must be a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bare_load(path: *const c_char) -> Option<Box<Bare>> {
    // SAFETY: the caller's promise.
    let path = unsafe { CStr::from_ptr(path) }.to_str().ok()?;
    let mut config = Config::new();
    config
        .consume_fuel(true)
        .signals_based_traps(false)
        .memory_reservation(0)
        .memory_guard_size(0);
    let engine = Engine::new(&config).ok()?;
    let component = Component::from_file(&engine, path).ok()?;
    let mut store = Store::new(&engine, ());
    store.set_fuel(u64::MAX).ok()?;
    let mut linker = Linker::new(&engine);
    linker.define_unknown_imports_as_traps(&component).ok()?;
    let follower = Follower::instantiate(&mut store, &component, &linker).ok()?;
    Some(Box::new(Bare(store, follower)))
}

/// Returns 1 if the guest says stop.
#[unsafe(no_mangle)]
pub extern "C" fn bare_steer(bare: &mut Bare, follower: &Body, leader: &Body) -> u32 {
    let character = |&Body {
                         user,
                         number,
                         prefab,
                         position: [x, y, z],
                     },
                     role| Character {
        id: Id { user, number },
        prefab,
        position: Vec3 { x, y, z },
        role,
        state: State::RUN_HERE,
    };
    let (follower, leader) = (
        character(follower, Role::Following),
        character(leader, Role::Player),
    );
    let steering = bare
        .1
        .kennel_game_follow()
        .call_steer(&mut bare.0, follower, leader);
    matches!(steering, Ok(Steering::Stop)).into()
}
