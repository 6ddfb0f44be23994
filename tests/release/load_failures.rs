//! Systems for which the package has no library. Each is played by changing the package.

use crate::release::mod_manager::{FREE, Profile};
use crate::shipped::{Zip, package};

const LIBRARY: &str = "plugins/libkennel_host.so";

fn assert_game_runs_alone(change: impl FnOnce(&mut Zip), error: &str) {
    let mut kennel = package("Kennel");
    change(&mut kennel);
    let profile = Profile::new().install(&kennel, true);
    profile
        .install(&package("Kennel_Leash"), true)
        .assert_plays(&format!(
            "{FREE}, {{ same_as_unmodded = true }},
        {{ log = '', level = 'error', count = 1 }},
        {{ log = '{error}', level = 'error', count = 1 }},
        {{ log = 'folder again', count = 0 }}"
        ));
}

#[test]
fn a_system_without_glibc_such_as_macos_is_told_that_it_has_no_library() {
    let map = r#"<configuration><dllmap dll="libdl.so.2" target="libabsent.so"/></configuration>"#;
    assert_game_runs_alone(
        |zip| drop(zip.0.insert("plugins/Kennel.dll.config".into(), map.into())),
        "there is no library for this system",
    );
}

#[test]
fn another_processor_is_named_as_the_cause() {
    const MACHINE: usize = 18;
    const AARCH64: u8 = 183;
    assert_game_runs_alone(
        |zip| zip.0.get_mut(LIBRARY).unwrap()[MACHINE] = AARCH64,
        "it is for another kind of processor",
    );
}

#[test]
fn an_old_glibc_is_named_as_the_cause() {
    let need_a_later_one = |zip: &mut Zip| {
        let library = zip.0.get_mut(LIBRARY).unwrap();
        let at = library.windows(10).position(|name| name == b"GLIBC_2.14");
        library[at.unwrap() + "GLIBC_".len()] = b'9';
    };
    assert_game_runs_alone(need_a_later_one, "glibc is too old");
}
