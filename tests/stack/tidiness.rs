//! A command harms no file that it was not meant to write, and leaves none behind.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use kennel_tests::{built, dist, kennel};

const SCENARIO: &str = "seconds = 0.1\npeer = [{ name = \"red\", kennel = false }]";

#[test]
fn no_command_overwrites_an_input_or_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("a.toml", SCENARIO.as_bytes()),
        ("b.toml", SCENARIO.as_bytes()),
        ("odd.svg", SCENARIO.as_bytes()),
        ("in.svg", b"<svg/>"),
        (
            "reads.toml",
            b"seconds = 0.1\npeer = [{ name = \"red\", files = { \"config/a\" = \"in.svg\" } }]",
        ),
        ("guest.toml", b"id = \"a\"\nversion = \"1.0.0\""),
        ("a.wasm", &built("thick-fur")),
    ];
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    fs::hard_link(folder.path().join("a.toml"), folder.path().join("a.svg")).unwrap();
    let run = |line: &str| kennel(folder.path(), &Vec::from_iter(line.split(' ')));
    for (line, cause) in [
        (
            "run --plot a.toml b.toml",
            "a.toml, which is a file of another kind",
        ),
        ("run --trace a.toml b.toml a.toml", "another kind"),
        ("demo --plot a.wasm", "another kind"),
        ("bench --chart a.toml", "another kind"),
        ("run odd.svg --plot ./odd.svg", "named twice"),
        ("run a.toml --plot a.svg", "named twice"),
        ("run reads.toml --plot in.svg", "which the scenario reads"),
        ("run a.toml --plot out --trace out", "named twice"),
        (
            "pack a.wasm --manifest guest.toml -o ./a.wasm",
            "is an input",
        ),
    ] {
        let (status, output) = run(line);
        assert!(status != 0 && output.contains(cause), "{line}: {output}");
    }
    for (name, bytes) in files {
        assert!(
            fs::read(folder.path().join(name)).unwrap() == bytes,
            "{name}"
        );
    }
    for _ in 0..2 {
        let (status, output) = run("run a.toml --plot plot --trace trace.json");
        assert_eq!(status, 0, "{output}");
    }
}

#[test]
fn a_command_that_is_stopped_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let scratch = folder.path().join("config");
    fs::create_dir(&scratch).unwrap();
    let long = "seconds = 7200\nsample = 600\npeer = [{ name = \"red\" }]\n\
        creature = [{ name = \"boar\", prefab = \"Boar\", at = [9, 9], count = 500 }]";
    fs::write(folder.path().join("long.toml"), long).unwrap();
    let names = || {
        Vec::from_iter(
            scratch
                .read_dir()
                .unwrap()
                .map(|it| it.unwrap().file_name()),
        )
    };
    for (line, sign) in [
        ("run long.toml", ".tmp"),
        ("admin . list --timeout 600", "kennel-commands"),
    ] {
        for signal in [2, 15] {
            let mut command = Command::new(dist().join("kennel"))
                .args(line.split(' '))
                .current_dir(folder.path())
                .env("TMPDIR", &scratch)
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            while !names()
                .iter()
                .any(|it| it.to_string_lossy().starts_with(sign))
            {
                assert_eq!(command.try_wait().unwrap(), None, "{line}");
                std::thread::yield_now();
            }
            let kill = format!("kill -{signal} {}", command.id());
            Command::new("sh").args(["-c", &kill]).status().unwrap();
            assert_eq!(command.wait().unwrap().signal(), Some(signal), "{line}");
            assert!(names().is_empty(), "{line}: {:?}", names());
        }
    }
}
