//! Opening the packages, and running what is in them.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use kennel_tests::dist;
use serde_json::Value;
use tempfile::TempDir;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub struct Zip(pub BTreeMap<String, Vec<u8>>);

impl Zip {
    pub fn open(path: &Path) -> Self {
        let archive = rawzip::ZipArchive::from_slice(fs::read(path).unwrap()).unwrap();
        let (mut entries, mut files) = (archive.entries(), BTreeMap::new());
        while let Some(entry) = entries.next_entry().unwrap() {
            let stored = archive.get_entry(entry.wayfinder()).unwrap();
            let inflated = miniz_oxide::inflate::decompress_to_vec(stored.data()).unwrap();
            let mut contents = Vec::new();
            stored
                .verifying_reader(&inflated[..])
                .read_to_end(&mut contents)
                .unwrap();
            files.insert(
                str::from_utf8(entry.file_path().as_ref()).unwrap().into(),
                contents,
            );
        }
        Self(files)
    }

    pub fn names(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }

    pub fn text(&self, name: &str) -> &str {
        str::from_utf8(&self.0[name]).unwrap()
    }

    pub fn manifest(&self) -> Value {
        serde_json::from_slice(&self.0["manifest.json"]).unwrap()
    }
}

/// The one file of the release whose name begins so.
pub fn file(start: &str) -> PathBuf {
    let all = dist()
        .join("tests/packages")
        .read_dir()
        .expect("./x test release builds the packages");
    let mut found = all
        .flatten()
        .filter(|file| file.file_name().to_string_lossy().starts_with(start));
    let file = found.next().expect(start);
    assert!(found.next().is_none(), "{start}");
    file.path()
}

pub fn package(name: &str) -> Zip {
    Zip::open(&file(&format!("{name}-")))
}

/// A temporary folder that holds the unpacked archive for Linux, and the folder that this made in it.
pub fn unpack_for_linux() -> (TempDir, PathBuf) {
    let disk = TempDir::with_prefix("a modder's disk ").unwrap();
    let name = format!("kennel-{VERSION}-linux-x86_64");
    succeeds(
        Command::new("tar")
            .arg("-xf")
            .arg(file(&name))
            .current_dir(&disk),
    );
    let home = disk.path().join(name);
    (disk, home)
}

pub fn put(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

/// Returns all that it printed.
#[track_caller]
pub fn exits_with(status: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.code(), Some(status), "{command:?}\n{printed}");
    printed
}

#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    exits_with(0, command)
}

#[track_caller]
pub fn assert_says(printed: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(printed.contains(phrase), "no {phrase:?} in:\n{printed}");
    }
}
