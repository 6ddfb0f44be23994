use std::process::Command;

use crate::shipped::{package, succeeds, unpack_for_linux};

const OLDEST: [u32; 2] = [2, 28];

/// What every system with glibc has.
const LIBRARIES: [&str; 7] = [
    "ld-linux-x86-64.so.2",
    "libc.so.6",
    "libdl.so.2",
    "libgcc_s.so.1",
    "libm.so.6",
    "libpthread.so.0",
    "librt.so.1",
];

#[test]
fn no_binary_needs_more_than_glibc_2_28() {
    let (_disk, home) = unpack_for_linux();
    let library = "Kennel/libkennel_host.so";
    assert!(
        package("Kennel").0["plugins/libkennel_host.so"]
            == std::fs::read(home.join(library)).unwrap()
    );

    for binary in ["kennel", library, "bench/libkennel_bare.so"] {
        let headers = succeeds(Command::new("objdump").arg("-p").arg(home.join(binary)));
        let mut needed = headers
            .lines()
            .filter_map(|line| line.trim().strip_prefix("NEEDED"));
        assert_eq!(
            needed.find(|name| !LIBRARIES.contains(&name.trim())),
            None,
            "{binary}"
        );

        let versions = headers
            .split_whitespace()
            .filter_map(|word| word.strip_prefix("GLIBC_"));
        let numbers = |version: &str| {
            version
                .split('.')
                .map(|it| it.parse().expect(version))
                .collect::<Vec<u32>>()
        };
        let newest = versions.map(numbers).max().expect("it names a version");
        assert!(newest[..] <= OLDEST[..], "{binary} needs glibc {newest:?}");
    }
}

/// A symbol that the old glibc lacks would be left in the library with no version, for the test above to miss.
#[test]
fn the_command_and_the_library_load_on_glibc_2_28() {
    let (_disk, home) = unpack_for_linux();
    let old = std::path::Path::new(&std::env::var_os("KENNEL_SYSROOT").unwrap()).join("lib64");
    let gcc = old.join("../../../lib");
    let mut loader = Command::new(old.join("ld-linux-x86-64.so.2"));
    loader
        .arg("--library-path")
        .arg(std::env::join_paths([&old, &gcc]).unwrap())
        .arg(home.join("kennel"))
        .arg("check")
        .arg(kennel_tests::dist().join("tests/thick-fur.wasm"))
        .env("LD_BIND_NOW", "1")
        .env("LD_PRELOAD", "../Kennel/libkennel_host.so")
        .env("XDG_CACHE_HOME", home.join("cache"))
        .current_dir(home.join("guests"));
    let printed = succeeds(&mut loader);
    assert!(
        printed.contains("thick-fur 1.0.0 would load") && !printed.contains("ld.so"),
        "{printed}"
    );
}
