//! `kennel pack --thunderstore`

use std::fs;

use kennel_tests::{built, kennel};
use serde_json::json;
use tempfile::TempDir;

use crate::release::mod_manager::Profile;
use crate::shipped::{VERSION, Zip, assert_says, package, put};

const MANIFEST: &str =
    "id = 'thick-fur'\nversion = '1.2.3'\ndescription = 'Tames \"shrug\" – a lot.'\n";

/// A modder's folder. `fur.wasm` has no description, and `guest.toml` has one.
fn project() -> TempDir {
    let (folder, fur) = (TempDir::new().unwrap(), built("thick-fur"));
    let rest = kennel_manifest::manifest_text(&fur)
        .unwrap()
        .split_once("hooks")
        .unwrap()
        .1;
    put(
        &folder.path().join("guest.toml"),
        format!("{MANIFEST}hooks{rest}"),
    );
    put(&folder.path().join("fur.wasm"), &fur);
    put(&folder.path().join("README.md"), "\u{feff}# Fur");
    put(
        &folder.path().join("icon.png"),
        &package("Kennel_Heel").0["icon.png"],
    );
    folder
}

fn run(folder: &TempDir, status: i32, line: &str) -> String {
    let (actual, printed) = kennel(folder.path(), &line.split(' ').collect::<Vec<_>>());
    assert_eq!(actual, status, "{line}: {printed}");
    printed
}

#[test]
fn a_guest_becomes_a_package_that_works() {
    let folder = project();
    let printed = run(
        &folder,
        0,
        "pack fur.wasm --manifest guest.toml --thunderstore",
    );
    assert_says(&printed, &["thick_fur-1.2.3.zip", "Kennel-Kennel-"]);
    let zip = Zip::open(&folder.path().join("thick_fur-1.2.3.zip"));
    assert_eq!(
        zip.names(),
        [
            "README.md",
            "icon.png",
            "manifest.json",
            "plugins/thick-fur.wasm"
        ]
    );
    assert_eq!(zip.text("README.md"), "# Fur");
    assert_eq!(
        zip.manifest(),
        json!({
            "name": "thick_fur",
            "version_number": "1.2.3",
            "website_url": "",
            "description": "Tames \"shrug\" – a lot.",
            "dependencies": ["denikson-BepInExPack_Valheim-5.4.2350", format!("Kennel-Kennel-{VERSION}")],
        })
    );
    let profile = Profile::new().install(&package("Kennel"), true);
    profile
        .install(&zip, true)
        .assert_plays("{ hits = 'wolf', damage = 30, count = 1 }");
}

#[test]
fn the_zip_depends_on_contents_and_options_alone() {
    let folder = project();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    put(&folder.path().join("legal/LICENSE"), "Mine");
    let options = "--thunderstore --name Fur --kennel-team Pack --website https://example.org --include legal/LICENSE";
    run(
        &folder,
        0,
        &format!("pack fur.wasm --manifest guest.toml {options} -o a.zip"),
    );

    let readme = fs::File::options()
        .append(true)
        .open(folder.path().join("README.md"));
    readme.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    run(
        &folder,
        0,
        "pack fur.wasm --manifest guest.toml -o packed.wasm",
    );
    run(&folder, 0, &format!("pack packed.wasm {options} -o b.zip"));
    assert!(read("a.zip") == read("b.zip"));

    let zip = Zip::open(&folder.path().join("a.zip"));
    assert_eq!(zip.text("LICENSE"), "Mine");
    assert_says(
        zip.text("manifest.json"),
        &["\"Fur\"", "\"Pack-Kennel-", "\"https://example.org\""],
    );
}

#[test]
#[rustfmt::skip]
fn what_thunderstore_would_refuse_is_refused_with_its_cause() {
    let folder = project();
    let file = |name| folder.path().join(name);
    let (icon, manifest) = (fs::read(file("icon.png")).unwrap(), fs::read_to_string(file("guest.toml")).unwrap());
    let mut wide = icon.clone();
    wide[18] = 2;
    put(&file("damaged.png"), &wide);
    let checksum = rawzip::crc32(&wide[12..29]);
    wide[29..33].copy_from_slice(&checksum.to_be_bytes());
    put(&file("wide.png"), wide);
    put(&file("half.png"), &icon[..icon.len() / 2]);
    put(&file("utf16.md"), b"\xff\xfe#\0");
    put(&file("empty.md"), "\n");
    put(&file("long.md"), "é".repeat(100_001));
    put(&file("beta.toml"), manifest.replace("1.2.3", "1.2.3-beta"));
    put(&file("wordy.toml"), manifest.replace("a lot", &"a".repeat(234)));
    run(&folder, 0, "pack fur.wasm --manifest guest.toml -o good.wasm");

    for (arguments, status, cause) in [
        ("fur.wasm", 1, "fur.wasm cannot go to Thunderstore: its manifest has no `description`"),
        ("fur.wasm --manifest beta.toml", 1, "beta.toml cannot go to Thunderstore: its `version` is 1.2.3-beta"),
        ("fur.wasm --manifest wordy.toml", 1, "`description` has 251 characters"),
        ("guest.toml", 1, "guest.toml would not load"),
        ("good.wasm --name thick-fur", 1, "\"thick-fur\" cannot be a package's name"),
        ("good.wasm --kennel-team a-b", 2, "\"a-b\" cannot be a team's name"),
        ("good.wasm --website example.org", 1, "starts with https://"),
        ("good.wasm --icon none.png", 1, "--icon can name: none.png cannot be read"),
        ("good.wasm --icon README.md", 1, "README.md cannot be the icon: it is not a PNG"),
        ("good.wasm --icon wide.png", 1, "it is 512x256 pixels"),
        ("good.wasm --icon damaged.png", 1, "damaged"),
        ("good.wasm --icon half.png", 1, "cut short"),
        ("good.wasm --readme none.md", 1, "--readme can name: none.md cannot be read"),
        ("good.wasm --readme utf16.md", 1, "utf16.md cannot be the readme: it is not UTF-8"),
        ("good.wasm --readme empty.md", 1, "it is empty"),
        ("good.wasm --readme long.md", 1, "it has 100001 characters"),
        ("good.wasm --include icon.png", 1, "two files would be called icon.png"),
        ("good.wasm -o good.wasm", 1, "a package's name ends in .zip"),
    ] {
        assert_says(&run(&folder, status, &format!("pack {arguments} --thunderstore")), &[cause]);
    }
    let alone = run(&folder, 2, "pack fur.wasm --manifest guest.toml -o good.wasm --name Fur");
    assert_says(&alone, &["--thunderstore"]);
    assert!(!folder.path().read_dir().unwrap().flatten().any(|it| it.path().extension().is_none_or(|it| it == "zip")));
}
