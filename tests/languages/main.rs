//! The modder's loop, in each language. These take minutes, so `./x test` runs them beside the other tests.

mod backtraces;
mod dev;
mod examples;
mod frozen;
mod mistakes;
mod modder;
mod tutorial;
mod vendored;

use std::fs;

use modder::Modder;

/// A modder with a new project in the folder `name`.
fn with_project(name: &str, language: &str) -> Modder {
    let modder = Modder::new();
    modder.succeeds("", &format!("new {name} --lang {language}"));
    modder
}

#[track_caller]
fn edit(modder: &Modder, file: &str, old: &str, new: &str) {
    let text = fs::read_to_string(modder.path(file)).unwrap();
    assert!(text.contains(old), "{file} has no {old:?}");
    fs::write(modder.path(file), text.replacen(old, new, 1)).unwrap();
}
