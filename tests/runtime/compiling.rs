//! One guest's compile holds up no other guest.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use kennel_tests::{Rig, wat_guests};

use crate::fur;

fn cached(rig: &Rig) -> Vec<PathBuf> {
    let entries = rig.path("cache/kennel").read_dir().unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// A game in which the compile of `slow` will last until the returned pipe is released.
fn with_endless_compile(slow: &[u8]) -> (Rig, PathBuf) {
    let mut rig = Rig::in_folder(tempfile::tempdir().unwrap(), &[("plugins/a.wasm", slow)]);
    let entry = cached(&rig).remove(0);
    fs::remove_file(rig.path("plugins/a.wasm")).unwrap();
    rig.settle();
    fs::remove_file(&entry).unwrap();
    assert!(
        Command::new("mkfifo")
            .arg(&entry)
            .status()
            .unwrap()
            .success()
    );
    (rig, entry)
}

/// Waits for the compiler to look in the cache, and has it find nothing.
fn release(pipe: &Path) {
    let _open = fs::File::options().write(true).open(pipe).unwrap();
    fs::remove_file(pipe).unwrap();
}

fn run_until_logged(rig: &mut Rig, text: &str) {
    rig.wait_until(|rig| {
        rig.frame(0.0);
        !rig.logged(text).is_empty()
    });
}

#[test]
fn a_cached_guest_starts_and_is_packed_while_another_compiles() {
    let slow = wat_guests::module("", "");
    let (mut rig, pipe) = with_endless_compile(&slow);
    rig.save("plugins/z.wasm", fur(1));
    fs::remove_file(rig.path("plugins/z.wasm")).unwrap();
    rig.settle();
    rig.log.clear();

    rig.drop_in("both/a.wasm", &slow);
    rig.drop_in("both/z.wasm", fur(1));
    fs::rename(rig.path("both"), rig.path("plugins/both")).unwrap();
    run_until_logged(&mut rig, "[thick-fur] Started");

    rig.ask("kennel require thick-fur");
    rig.admit_client();
    rig.wait_until(|rig| {
        rig.frame(0.0);
        rig.fetch(&kennel_wire::hash_of(&fur(1)))
    });
    assert_eq!(rig.logged("[wat] Started"), [""; 0]);

    release(&pipe);
    run_until_logged(&mut rig, "[wat] Started");
}

#[test]
fn a_small_guest_compiles_beside_a_large_one() {
    let padding = format!("(data \"{}\")", "a".repeat(3 << 20));
    let large = wat_guests::module(&padding, "");
    let (mut rig, pipe) = with_endless_compile(&large);
    rig.drop_in("plugins/a.wasm", &large);
    rig.wait_for_scans(4);
    rig.drop_in("plugins/z.wasm", fur(1));
    run_until_logged(&mut rig, "[thick-fur] Started");
    release(&pipe);
}

#[test]
fn a_slow_compile_does_not_overrule_the_file_that_came_after_it() {
    let (mut rig, pipe) = with_endless_compile(&fur(2));
    rig.save("plugins/a.wasm", fur(1));
    rig.drop_in("plugins/a.wasm", fur(2));
    rig.wait_for_scans(4);
    rig.drop_in("plugins/a.wasm", fur(1));
    rig.wait_for_scans(4);
    release(&pipe);
    rig.settle();
    rig.assert_listed("thick-fur 1.0.0");
}
