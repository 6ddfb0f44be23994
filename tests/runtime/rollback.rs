//! A rollback, and the version before, outlast a restart.

use std::fs;

use kennel_tests::Rig;

use crate::fur;

const FILE: &str = "plugins/a.wasm";
const KEPT: &str = "kennel/versions/thick-fur";

fn upgraded() -> Rig {
    let mut rig = Rig::with(&[(FILE, &fur(1))]);
    rig.save(FILE, fur(2));
    rig
}

fn rolled_back() -> Rig {
    let mut rig = upgraded();
    rig.console("kennel rollback thick-fur");
    rig
}

#[test]
fn a_rollback_lasts_until_the_file_changes() {
    let mut rig = rolled_back().restarted().restarted();
    rig.assert_listed("thick-fur 1.0.0");
    rig.assert_listed("running; rolled back from 2.0.0");
    assert_eq!(rig.logged("Started 2.0.0"), [""; 0]);

    rig.save(FILE, fur(3));
    rig.save(FILE, fur(2));
    rig.restarted().assert_listed("thick-fur 2.0.0");
}

#[test]
fn a_reload_or_a_second_rollback_ends_it_for_good() {
    for verb in ["reload", "rollback"] {
        let mut rig = rolled_back().restarted();
        rig.console(&format!("kennel {verb} thick-fur"));
        rig.assert_listed("thick-fur 2.0.0");
        rig.restarted().assert_listed("thick-fur 2.0.0");
    }
}

#[test]
fn the_version_before_outlives_a_restart() {
    let mut rig = upgraded().restarted().restarted();
    let answer = rig.console("kennel rollback thick-fur");
    assert!(
        answer.starts_with("Rolling thick-fur back to 1.0.0"),
        "{answer}"
    );
    rig.assert_logged_once("), with its state. Asked by the console.");
    rig.restarted().assert_listed("thick-fur 1.0.0");
}

#[test]
fn a_file_that_was_replaced_between_runs_can_be_rolled_back_and_two_versions_are_kept() {
    let mut rig = rolled_back().restarted_with(&[(FILE, &fur(3))]);
    rig.assert_listed("thick-fur 3.0.0");
    rig.console("kennel rollback thick-fur");
    rig.assert_listed("thick-fur 1.0.0");
    assert_eq!(rig.path(KEPT).read_dir().unwrap().count(), 3);
}

#[test]
fn a_damaged_version_or_record_is_reported_and_the_installed_file_runs() {
    let kept = format!("{KEPT}/{}.kept", kennel_wire::hash_of(&fur(1)));
    for (file, bytes, line) in [
        (kept, fur(5), "cannot be rolled back to 1.0.0"),
        (
            format!("{KEPT}/versions.toml"),
            b"[".into(),
            "any rollback has ended",
        ),
    ] {
        let mut rig = rolled_back().restarted_with(&[(&file, &bytes)]);
        rig.assert_logged_once(line);
        rig.assert_listed("thick-fur 2.0.0");
    }
}

#[test]
fn a_rollback_that_cannot_be_saved_says_so() {
    let mut rig = upgraded();
    fs::remove_dir_all(rig.path("kennel")).unwrap();
    fs::write(rig.path("kennel"), "a file, where the folder should be").unwrap();
    let answer = rig.console("kennel rollback thick-fur");
    assert!(
        answer.starts_with(&format!("Not saved, since {KEPT} cannot")),
        "{answer}"
    );
    rig.assert_listed("thick-fur 1.0.0");
}
