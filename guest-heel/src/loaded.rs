//! The characters that this game has loaded.

use kennel::prelude::*;

pub fn players() -> Vec<Character> {
    characters::within(Vec3::new(0.0, 0.0, 0.0), f32::INFINITY, &[Role::Player]).unwrap_or_default()
}

/// Goes round the loaded characters, a page at a time.
#[derive(Default)]
pub struct Pages(u32);

impl Pages {
    pub fn is_midway(&self) -> bool {
        self.0 != 0
    }

    pub fn next(&mut self, role: Role, steps: u32) -> Vec<Character> {
        let page = characters::scan(self.0, &[role], steps);
        self.0 = page.as_ref().map_or(0, |it| it.next);
        page.map_or(Vec::new(), |it| it.found)
    }
}

pub fn is_minded(tame: &Character) -> bool {
    tame.role == Role::Parked && tame.is(State::RUN_HERE) && !tame.is(State::RIDDEN | State::DEAD)
}
