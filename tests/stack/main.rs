//! The built product from outside: the command line tool, the loader's bindings, and the arena's stand-ins.

mod bench;
mod bindings;
mod boehm;
mod breeding;
mod cli;
mod conservation;
mod endurance;
mod estimates;
mod fields;
mod hostile;
mod installation;
mod powers;
mod project;
mod real_game;
mod replay;
mod sandbox;
mod thrift;
mod tidiness;
mod versions;

use std::process::Command;

use kennel_scenario::{Mods, Scenario};
use kennel_tests::{dist, root, runner};

#[test]
fn the_harmony_stand_in_conforms() {
    let mut mono = Command::new("mono");
    let output = mono
        .arg(dist().join("tests/harmony-tests.exe"))
        .arg(dist().join("arena/BepInEx/core"))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
    );
}

#[test]
fn a_run_with_faults_and_restarts_repeats_exactly() {
    let scenario = Scenario::load(
        &root().join("tests/scenarios/host/fault-while-steering.toml"),
        &dist(),
    )
    .unwrap();
    let [first, second] =
        [(); 2].map(|()| runner(&dist()).trace(&scenario, &Mods::AsWritten).unwrap());
    assert!(first == second);
}
