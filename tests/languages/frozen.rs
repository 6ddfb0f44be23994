//! The projects that `kennel new` made in each released version must build and play with no edit.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use kennel_tests::root;

use crate::modder::Modder;

#[test]
fn rust() {
    builds_and_plays("rust");
}

#[test]
fn c() {
    builds_and_plays("c");
}

#[test]
fn javascript() {
    builds_and_plays("js");
}

#[test]
fn python() {
    builds_and_plays("python");
}

fn builds_and_plays(language: &str) {
    let (versions, project) = (
        names_in(&root().join("wit/released")),
        format!("frozen-{language}"),
    );
    assert!(versions.contains("0.1.0"));
    for version in versions {
        let modder = Modder::new();
        let archive = root().join(format!("tests/scenarios/frozen/{version}/projects.tar.gz"));
        let mut tar = modder.program("tar", "");
        tar.args(["--extract", "--touch", "--file"]).arg(archive);
        assert!(tar.arg(&project).status().unwrap().success());

        modder.succeeds(&project, "build");
        let played = modder.succeeds(&project, "run scenario.toml");
        assert!(played.stdout.contains("Passed: "), "{played:?}");

        // The SDK follows Kennel. Any other project keeps the version that its world names.
        let (vendored, expected) = match language {
            "rust" => (
                "vendor/kennel/wit",
                kennel_pack::Wit::current().version.to_string(),
            ),
            _ => ("wit/deps/kennel", version),
        };
        let vendored = modder.path(&project).join(vendored);
        let texts = names_in(&vendored).into_iter();
        let text: String = texts
            .map(|name| fs::read_to_string(vendored.join(name)).unwrap())
            .collect();
        assert!(text.contains(&format!("package kennel:game@{expected};")));
    }
}

fn names_in(folder: &Path) -> BTreeSet<String> {
    let entries = folder.read_dir().unwrap().flatten();
    entries
        .map(|it| it.file_name().into_string().unwrap())
        .collect()
}
