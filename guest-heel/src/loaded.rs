//! The characters that this game has loaded.

use kennel::prelude::*;

pub fn all(role: Role) -> Vec<Character> {
    characters::within(Vec3::new(0.0, 0.0, 0.0), f32::INFINITY, &[role]).unwrap_or_default()
}

pub fn is_minded(tame: &Character) -> bool {
    tame.role == Role::Parked && tame.is(State::RUN_HERE) && !tame.is(State::RIDDEN | State::DEAD)
}
