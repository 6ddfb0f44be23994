//! Any sequence of file events ends in the state that the folder describes.

use std::collections::BTreeMap;
use std::fs;

use kennel_tests::{Rig, repacked, wat_guests};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PATHS: [&str; 5] = [
    "plugins/a.wasm",
    "plugins/a.wasm.old",
    "plugins/sub folder/b.wasm",
    "config/c.wasm",
    "plugins/d.wasm",
];
const IDS: [&str; 2] = ["one", "two"];

/// An index into `IDS`, and a major version.
type Guest = (usize, u32);

#[derive(Debug, Clone)]
enum Event {
    Write(usize, Guest),
    Damage(usize),
    Delete(usize),
    Rename(usize, usize),
    Wait(u64),
    Reload(usize),
}

fn event() -> impl Strategy<Value = Event> {
    let path = || 0..PATHS.len();
    prop_oneof![
        4 => (path(), (0..IDS.len(), 1..4u32)).prop_map(|(path, guest)| Event::Write(path, guest)),
        1 => path().prop_map(Event::Damage),
        1 => path().prop_map(Event::Delete),
        2 => (path(), path()).prop_map(|(from, to)| Event::Rename(from, to)),
        3 => (0..4u64).prop_map(Event::Wait),
        1 => (0..IDS.len()).prop_map(Event::Reload),
    ]
}

fn bytes((id, major): Guest) -> Vec<u8> {
    repacked(
        &wat_guests::module("", ""),
        "\"wat\"\nversion = \"1",
        &format!("\"{}\"\nversion = \"{major}", IDS[id]),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 100, ..ProptestConfig::default() })]

    #[test]
    fn the_running_guests_are_those_in_the_folder(events in prop::collection::vec(event(), 1..25)) {
        let mut rig = Rig::with(&[("plugins/sub folder/readme.txt", b"")]);
        // None is a damaged file.
        let mut folder: BTreeMap<usize, Option<Guest>> = BTreeMap::new();
        for event in events {
            match event {
                Event::Write(path, guest) => {
                    fs::write(rig.path(PATHS[path]), bytes(guest)).unwrap();
                    folder.insert(path, Some(guest));
                }
                Event::Damage(path) => {
                    fs::write(rig.path(PATHS[path]), b"\0asm").unwrap();
                    folder.insert(path, None);
                }
                Event::Delete(path) => if folder.remove(&path).is_some() {
                    fs::remove_file(rig.path(PATHS[path])).unwrap();
                },
                Event::Rename(from, to) => if let Some(contents) = folder.remove(&from) {
                    fs::rename(rig.path(PATHS[from]), rig.path(PATHS[to])).unwrap();
                    folder.insert(to, contents);
                },
                Event::Wait(scans) => rig.wait_for_scans(scans),
                Event::Reload(id) => _ = rig.console(&format!("kennel reload {}", IDS[id])),
            }
        }
        // A damaged file keeps alive whatever it last held, so the folder describes a state only once those are gone.
        for (path, _) in folder.iter().filter(|(_, contents)| contents.is_none()) {
            fs::remove_file(rig.path(PATHS[*path])).unwrap();
        }
        rig.settle();

        let on: Vec<Guest> = folder.iter().filter(|(path, _)| PATHS[**path].ends_with(".wasm")).filter_map(|(_, guest)| *guest).collect();
        let highest = |id| on.iter().filter(|guest| guest.0 == id).max().map(|(_, major)| format!("{} {major}.0.0", IDS[id]));
        let list = rig.console("kennel list");
        let running: Vec<_> = list.lines().filter(|line| line.ends_with(": running")).map(|line| &line[..9]).collect();
        prop_assert_eq!(running, (0..IDS.len()).filter_map(highest).collect::<Vec<_>>(), "{}", list);
        prop_assert!(!list.contains("not loaded"), "{}", list);
    }
}
