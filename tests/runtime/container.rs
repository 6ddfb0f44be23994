//! The layout of container images, which copy `config/plugins` into `plugins` at each start.

use std::fs;

use kennel_tests::Rig;

use crate::fur;

const ORIGINAL: &str = "config/plugins/fur/a.wasm";
const COPY: &str = "plugins/fur/a.wasm";

fn container() -> Rig {
    Rig::with(&[(ORIGINAL, &fur(2)), (COPY, &fur(2))])
}

#[test]
fn an_older_version_in_the_original_s_place_is_swapped_in() {
    let mut rig = container();
    rig.save(ORIGINAL, fur(1));
    rig.assert_logged_once("Swapped from 2.0.0");
    assert_eq!(rig.logged("warning"), [""; 0]);
}

#[test]
fn a_copy_does_not_outlive_its_original() {
    let mut rig = container();
    fs::remove_file(rig.path(ORIGINAL)).unwrap();
    rig.settle();
    assert_eq!(rig.hit(), 1.0);
    let mut rig = rig.restarted_with(&[("config/plugins/older.wasm", &fur(1))]);
    rig.assert_logged_once("is a copy of config/plugins/fur/a.wasm, which is gone");
    rig.assert_listed("thick-fur 1.0.0");

    rig.save(COPY, fur(3));
    rig.assert_listed("thick-fur 3.0.0");
}

#[test]
fn identical_twins_draw_no_warning() {
    let mut rig = Rig::with(&[("plugins/a.wasm", &fur(1)), ("config/b.wasm", &fur(1))]);
    assert_eq!((rig.hit(), rig.logged("warning")), (0.75, vec![]));
}
