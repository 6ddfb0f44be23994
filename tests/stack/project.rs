//! Promises that the project makes about itself.

use std::fs;
use std::path::PathBuf;

use kennel_tests::root;

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    walkdir::WalkDir::new(root().join(folder))
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
}

#[test]
fn the_host_knows_no_guest_and_the_loader_no_arena() {
    for path in [
        "host/abi/src",
        "host/runtime/src",
        "host/ffi/src",
        "host/loader",
    ]
    .into_iter()
    .flat_map(files)
    {
        let text = fs::read_to_string(&path).unwrap().to_lowercase();
        let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '#');
        assert_eq!(
            words.find(|word| ["leash", "heel", "husbandry", "arena", "#if"].contains(word)),
            None,
            "{}",
            path.display()
        );
    }
}

#[test]
fn every_item_of_the_contract_is_documented_and_packed() {
    let packed = kennel_pack::Wit::current().files;
    let is_current = |path: &PathBuf| {
        path.parent() == Some(&root().join("wit")) && path.extension() == Some("wit".as_ref())
    };
    assert_eq!(files("wit").filter(is_current).count(), packed.len());
    for (name, text) in packed {
        assert_eq!(read(&format!("wit/{name}")), *text);
        let lines: Vec<_> = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.starts_with('@'))
            .collect();
        let needs_none = ["///", "}", "use ", "import ", "export ", "include "];
        for pair in lines.windows(2).filter(|pair| {
            !pair[1].is_empty() && !needs_none.iter().any(|start| pair[1].starts_with(start))
        }) {
            assert!(pair[0].starts_with("///"), "{name}: {}", pair[1]);
        }
    }
}

#[test]
fn the_manual_s_guest_is_the_one_that_is_tested() {
    let source = read("tests/guests/thick-fur/src/lib.rs");
    assert!(source.lines().count() < 25);
    let manual = read("docs/writing-guests.md");
    assert!(
        manual.contains(&source) && manual.contains(&read("tests/guests/thick-fur/guest.toml"))
    );
}

#[test]
fn the_manual_gives_each_limit_s_default() {
    let manual = read("docs/security.md");
    for limit in kennel_runtime::host_manifest()
        .settings
        .iter()
        .filter(|setting| setting.section == "Limits")
    {
        let row = manual
            .lines()
            .find(|line| line.starts_with(&format!("| {} |", limit.key)))
            .expect(&limit.key);
        assert!(
            row.replace(',', "")
                .contains(&format!("| {} |", limit.default)),
            "{row}"
        );
    }
}
