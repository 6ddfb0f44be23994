//! Files that are not guests, and the cache.

use std::fs::{self, File};

use kennel_tests::{Rig, built, repacked, wat_guests};

use crate::fur;

/// The guest with these bytes replaced everywhere, and whatever manifest that leaves.
fn patched(guest: &[u8], old: &str, new: &str) -> Vec<u8> {
    let mut guest = guest.to_vec();
    let places: Vec<_> = (0..guest.len())
        .filter(|&at| guest[at..].starts_with(old.as_bytes()))
        .collect();
    assert!(!places.is_empty() && old.len() == new.len());
    places
        .into_iter()
        .for_each(|at| guest[at..at + new.len()].copy_from_slice(new.as_bytes()));
    guest
}

#[test]
fn each_bad_file_gets_a_message_and_the_rest_still_load() {
    let (good, small) = (built("thick-fur"), wat_guests::module("", ""));
    let later_import = wat_guests::calling("kennel:game/host@0.1.7", "fly", "", "", "call $f");
    let newer = format!(
        "built for version 0.2.0 of Kennel's interface, and this Kennel has {}. Update Kennel",
        kennel_pack::Wit::current().version
    );
    let cases: [(&str, Vec<u8>, &str); 14] = [
        (
            "empty",
            Vec::new(),
            "the file is empty. Download or copy it again",
        ),
        (
            "cut",
            good[..good.len() - 9].into(),
            "the file is cut short or damaged. Download or copy it again",
        ),
        (
            "core",
            wat::parse_str("(module)").unwrap(),
            "a core WebAssembly module, not a guest. Its author must run `kennel pack`",
        ),
        ("dll", b"MZ\x90\0\x03".into(), "the file is a DLL"),
        ("page", b"<!DOCTYPE html>".into(), "not WebAssembly"),
        (
            "bare",
            wat::parse_str("(component)").unwrap(),
            "no Kennel manifest",
        ),
        ("newer", patched(&small, "@0.1.0", "@0.2.0"), &newer),
        (
            "older",
            patched(&small, "@0.1.0", "@0.0.9"),
            "Get a newer version of the guest",
        ),
        (
            "later",
            later_import,
            "needs something that this Kennel does not offer",
        ),
        (
            "path",
            patched(&small, "id = \"wat\"", "id=\"../xx\""),
            "\"../xx\" cannot be an id",
        ),
        (
            "hidden",
            repacked(&good, "hooks.on-damage", "# "),
            "exports the hook on-damage, and its manifest lacks `hooks.on-damage`",
        ),
        (
            "boast",
            repacked(&good, "hooks.", "hooks.follow = {}\nhooks."),
            "does not export that hook",
        ),
        (
            "giant",
            wat_guests::module("", &"nop ".repeat(600_000)),
            "a function of 586 KB, which could take very long to compile",
        ),
        (
            "invalid",
            patched(
                &wat_guests::module("", "(drop (i32.const 35))"),
                "A#\x1a",
                "A#j",
            ),
            "it does not compile",
        ),
    ];
    let mut rig = Rig::with(&[
        ("plugins/good.wasm", &good),
        ("plugins/._good.wasm", b"macOS"),
    ]);
    File::create(rig.path("plugins/huge.part"))
        .and_then(|file| file.set_len(1 << 30))
        .unwrap();
    fs::rename(rig.path("plugins/huge.part"), rig.path("plugins/huge.wasm")).unwrap();
    cases
        .iter()
        .for_each(|(name, bytes, _)| rig.drop_in(&format!("plugins/{name}.wasm"), bytes));
    rig.settle();

    let causes = cases
        .iter()
        .map(|(name, _, cause)| (*name, *cause))
        .chain([("huge", "larger than 64 MB")]);
    for (name, cause) in causes {
        let lines = rig.logged(&format!("error [] plugins/{name}.wasm is not loaded: "));
        assert!(
            matches!(lines[..], [line] if line.contains(cause)),
            "{name}: {:#?}",
            rig.log
        );
        rig.assert_listed(&format!("plugins/{name}.wasm is not loaded"));
    }
    assert_eq!(rig.logged("error [").len(), cases.len() + 1);
    assert_eq!(rig.hit(), 0.75);
}

#[test]
fn a_later_patch_version_that_uses_nothing_new_runs() {
    let guest = wat_guests::calling(
        "kennel:game/host@0.1.7",
        "uptime",
        "(result f64)",
        "(result f64)",
        "(drop (call $f))",
    );
    let mut rig = Rig::with(&[("plugins/wat.wasm", &patched(&guest, "@0.1.0", "@0.1.7"))]);
    rig.frame(0.02);
    assert!(
        rig.console("kennel top").contains("tick: 1 calls"),
        "{:#?}",
        rig.log
    );
}

#[test]
fn raising_a_limit_lets_a_refused_file_in() {
    let mut rig = Rig::with(&[(
        "plugins/wat.wasm",
        &wat_guests::module("", &"nop ".repeat(600_000)),
    )]);
    rig.set("kennel", "Limits.Function Size KB", "1000");
    rig.assert_listed("wat.wasm: running");
}

#[test]
fn of_two_files_with_one_id_the_higher_version_wins() {
    let mut rig = Rig::with(&[("plugins/a.wasm", &fur(1)), ("config/b.wasm", &fur(2))]);
    rig.assert_logged_once(
        "config/b.wasm has version 2.0.0 and is used; plugins/a.wasm has 1.0.0 and is not",
    );
    assert_eq!(rig.logged("Started 1.0.0"), [""; 0]);
    rig.assert_listed("plugins/a.wasm is not used");
    fs::remove_file(rig.path("config/b.wasm")).unwrap();
    rig.settle();
    rig.assert_logged_once("Swapped from 2.0.0");
}

#[test]
fn compiled_code_is_reused_and_a_damaged_entry_is_only_a_miss() {
    let mut rig = Rig::in_folder(tempfile::tempdir().unwrap(), &[("plugins/a.wasm", &fur(1))]);
    let entry = rig
        .path("cache/kennel")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let (sound, inode) = (fs::read(&entry).unwrap(), || {
        std::os::unix::fs::MetadataExt::ino(&entry.metadata().unwrap())
    });
    let first = inode();
    rig = rig.restarted();
    assert_eq!(inode(), first, "it was compiled again");

    let mut flipped = sound.clone();
    flipped[sound.len() / 3] ^= 1;
    for damaged in [flipped, sound[..100].into(), Vec::new()] {
        fs::write(&entry, damaged).unwrap();
        rig = rig.restarted();
        assert_eq!((rig.hit(), rig.logged("error [")), (0.75, vec![]));
        assert!(
            fs::read(&entry).unwrap() == sound,
            "the entry was not made anew"
        );
    }
}

#[test]
fn the_cache_keeps_to_its_size_and_may_be_unwritable() {
    let stale = vec![0; 2 << 20];
    let files = [
        ("cache/kennel/stale.cwasm", &stale[..]),
        ("config/kennel.cfg", b"[Limits]\nCache Size MB = 1"),
        ("plugins/a.wasm", &fur(1)),
    ];
    let rig = Rig::in_folder(tempfile::tempdir().unwrap(), &files);
    assert!(!rig.path("cache/kennel/stale.cwasm").exists());
    assert_eq!(rig.path("cache/kennel").read_dir().unwrap().count(), 1);

    let mut rig = Rig::in_folder(
        tempfile::tempdir().unwrap(),
        &[("cache", b"a file"), ("plugins/a.wasm", &fur(1))],
    );
    assert_eq!(rig.hit(), 0.75);
}

#[test]
fn no_file_is_held_open_or_mapped() {
    let rig =
        Rig::in_folder(tempfile::tempdir().unwrap(), &[("plugins/a.wasm", &fur(1))]).restarted();
    let is_ours = |path: &str| {
        ["plugins/a.wasm", "cache"]
            .iter()
            .any(|ours| path.contains(rig.path(ours).to_str().unwrap()))
    };
    let open = fs::read_dir("/proc/self/fd")
        .unwrap()
        .filter_map(|entry| entry.ok()?.path().read_link().ok());
    assert!(
        !open
            .into_iter()
            .any(|path| is_ours(&path.to_string_lossy()))
    );
    assert!(!is_ours(&fs::read_to_string("/proc/self/maps").unwrap()));
}
