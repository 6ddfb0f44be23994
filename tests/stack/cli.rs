use std::fs;

use kennel_tests::{Rig, built, kennel, wat_guests};
use tempfile::TempDir;

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files
        .iter()
        .for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

#[track_caller]
fn assert_says(folder: &TempDir, command: &str, status: i32, phrases: &[&str]) {
    let (actual, output) = kennel(folder.path(), &command.split(' ').collect::<Vec<_>>());
    assert!(
        actual == status && phrases.iter().all(|phrase| output.contains(phrase)),
        "exit {actual}:\n{output}"
    );
}

#[test]
fn check_describes_a_guest_or_says_why_it_would_not_load() {
    let here = folder(&[
        ("p.wasm", &built("puppet")),
        ("cut.wasm", &built("puppet")[..999]),
    ]);
    let described = [
        "puppet 1.0.0 would load",
        "find-enemy: rule out enemies",
        ", for followers",
        "ANY saved value",
        "(optional)",
    ];
    assert_says(&here, "check p.wasm", 0, &described);
    assert_says(
        &here,
        "check leash",
        0,
        &[
            "It replaces the C# mod TameLeash",
            "General.Guard Radius = 20 (10 to 50)",
            "Defense.Enabled = true (follows the server)",
        ],
    );
    assert_says(
        &here,
        "check cut.wasm",
        1,
        &["cut.wasm would not load: the file is cut short"],
    );
    assert_says(
        &here,
        "check gone.wasm",
        1,
        &["gone.wasm would not load: the file cannot be read"],
    );
    assert_says(&here, "check leesh", 1, &["Did you mean \"leash\"?"]);
}

#[test]
fn pack_takes_the_version_from_the_module_s_own_names() {
    let current = &kennel_pack::Wit::current().version.to_string();
    let packed = |import: &str, export: &str, status, phrase: &str| {
        let module = wat::parse_str(format!(
            r#"(module (import "kennel:game/host@{import}" "uptime" (func (result f64)))
            (func (export "kennel:game/tick@{export}#tick") (param f32) (drop (call 0))))"#
        ));
        let manifest = b"id = \"mine\"\nversion = \"1.2.3\"\nhooks.tick.every = 1";
        let here = folder(&[("m.wasm", &module.unwrap()), ("guest.toml", manifest)]);
        assert_says(
            &here,
            "pack m.wasm --manifest guest.toml -o g.wasm",
            status,
            &[phrase],
        );
    };
    packed("0.1.0", "0.1.0", 0, "Packed mine");
    packed(current, current, 0, "Packed mine");
    packed(
        "0.1.99",
        "0.1.99",
        1,
        "m.wasm cannot be packed: it names version 0.1.99",
    );
    packed("0.1.99", "0.1.0", 1, "it names both 0.1.0 and 0.1.99");
}

#[test]
fn pack_writes_a_guest_only_if_it_would_load() {
    let module =
        wat::parse_str(r#"(module (func (export "kennel:game/tick@0.1.0#tick") (param f32)))"#)
            .unwrap();
    let here = folder(&[
        ("m.wasm", &module),
        (
            "good.toml",
            b"\xef\xbb\xbfid = \"mine\"\r\nversion = \"1.2.3\"\r\nhooks.tick.every = 1\r\n",
        ),
        (
            "typo.toml",
            b"id = \"mine\"\nversion = \"1.2.3\"\nhooks.tik.every = 1",
        ),
        (
            "other.toml",
            b"id = \"mine\"\nversion = \"2.0.0\"\nhooks.follow = {}",
        ),
    ]);
    assert_says(
        &here,
        "pack m.wasm --manifest good.toml -o g.wasm",
        0,
        &["Packed mine 1.2.3"],
    );
    assert_says(
        &here,
        "pack m.wasm --manifest typo.toml -o g.wasm",
        1,
        &["typo.toml, line 3: \"tik\" is not a hook"],
    );
    assert_says(
        &here,
        "pack m.wasm --manifest other.toml -o g.wasm",
        1,
        &["would not load", "`hooks.follow`"],
    );
    assert_says(
        &here,
        "pack good.toml --manifest good.toml -o g.wasm",
        1,
        &["neither a WebAssembly module nor a component"],
    );
    assert_says(
        &here,
        "pack m.wasm --manifest good.toml -o good.toml",
        1,
        &["ends in .wasm"],
    );
    assert_says(&here, "check g.wasm", 0, &["mine 1.2.3"]);
    assert_eq!(here.path().read_dir().unwrap().count(), 5);
}

#[test]
fn settings_prints_what_would_take_effect() {
    let here = folder(&[
        (
            "a.cfg",
            b"[general]\nguard radius = 99\n[Follow]\nFollow Distance = 7,5\n",
        ),
        ("k.cfg", b"[Limits]\nMemory MB = 8"),
    ]);
    let phrases = [
        "General.Guard Radius = 50\n",
        "Follow.Follow Distance = 7.5\n",
        "Assist.Enabled = true\n",
        "warning: a.cfg, line 2: ",
    ];
    assert_says(&here, "settings leash a.cfg", 0, &phrases);
    assert_says(
        &here,
        "settings kennel k.cfg",
        0,
        &["Limits.Memory MB = 8\n"],
    );
    assert_says(&here, "settings leash b.cfg", 1, &["b.cfg cannot be read"]);
}

#[test]
fn run_exits_by_the_verdict_and_writes_its_trace_and_plot() {
    let scenario = |last: &str| {
        format!("seconds = 1\n[[peer]]\nname = \"red\"\nkennel = false\n[[expect]]\nhealth = \"red\"\n{last}").into_bytes()
    };
    let here = folder(&[
        ("pass.toml", &scenario("min = 1")),
        ("fail.toml", &scenario("max = 1")),
        ("bad.toml", &scenario("mim = 1")),
    ]);
    assert_says(
        &here,
        "run pass.toml --trace t.jsonl --plot p.svg",
        0,
        &["Passed"],
    );
    assert_says(&here, "run fail.toml", 1, &["FAIL"]);
    assert_says(&here, "run bad.toml", 2, &["line 7", "\"min\""]);
    assert_eq!(
        fs::read_to_string(here.path().join("t.jsonl"))
            .unwrap()
            .lines()
            .count(),
        11
    );
    assert!(
        fs::read_to_string(here.path().join("p.svg"))
            .unwrap()
            .contains("<svg")
    );
}

#[test]
fn a_module_prints_to_the_log_through_wasi_preview_1() {
    let module = wat::parse_str(
        r#"(module
        (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
        (memory (export "memory") 1)
        (data (i32.const 16) "\20\00\00\00\06\00\00\00")
        (data (i32.const 32) "woof!\n")
        (func (export "kennel:game/tick@0.1.0#tick") (param f32)
            (if (call $write (i32.const 1) (i32.const 16) (i32.const 1) (i32.const 8)) (then unreachable))))"#,
    );
    let manifest = b"id = \"old\"\nversion = \"1.0.0\"\nhooks.tick.every = 0";
    let here = folder(&[("m.wasm", &module.unwrap()), ("guest.toml", manifest)]);
    assert_says(
        &here,
        "pack m.wasm --manifest guest.toml -o g.wasm",
        0,
        &["Packed old"],
    );

    let mut rig = Rig::with(&[(
        "plugins/g.wasm",
        &fs::read(here.path().join("g.wasm")).unwrap(),
    )]);
    rig.frame(0.02);
    rig.assert_logged_once("info [old] woof!");
}

#[test]
fn a_table_of_lines_is_a_guest_s_text_and_may_be_damaged() {
    let fault = |table: &str| {
        let guest = wat_guests::module(
            &format!(r#"(@custom "kennel-lines" "{table}")"#),
            "unreachable",
        );
        let mut rig = Rig::with(&[("plugins/wat.wasm", &guest)]);
        rig.frame(0.02);
        rig.logged("tick failed").concat()
    };
    let named = fault(r"\01\04a\nb!\00\00\07");
    assert!(named.contains(r"backtrace: tick at a\nb!:7]"), "{named}");
    for damaged in [
        r"\01\01a\00\09\07",
        r"\01\01a\00\00",
        r"\ff\ff\ff\ff\0f",
        r"\01\01a\ff\ff\ff\ff\0f\00\07",
    ] {
        assert!(fault(damaged).contains("backtrace: tick]"), "{damaged}");
    }
}

#[test]
fn every_subcommand_has_examples_and_is_completed() {
    let here = folder(&[]);
    let (_, help) = kennel(here.path(), &["--help"]);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|name| *name != "help").collect();
    assert!(names.contains(&"new"), "{help}");
    for name in &names {
        assert_says(
            &here,
            &format!("{name} --help"),
            0,
            &[&format!("Examples:\n  kennel {name}")],
        );
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_says(&here, &format!("completions {shell}"), 0, &names);
    }
}

#[test]
fn run_totals_several_scenarios_and_says_what_depends_on_the_guests() {
    let scenario = |expectation: &str| {
        let world = r#"seconds = 2
            peer = [{ name = "red", guests = ["ward.wasm"] }]
            creature = [{ name = "boar", prefab = "Boar", at = [3, 0], tamed = true }]
            event = [{ time = 1, hit = "boar", damage = 50 }, { time = 1, console = "ward" }]"#;
        format!("{world}\nexpect = [{{ {expectation} }}]").into_bytes()
    };
    let here = folder(&[
        ("ward.wasm", &built("ward")),
        ("lives.toml", &scenario("alive = 'boar', count = 1")),
        ("whole.toml", &scenario("health = 'boar', min = 10")),
        ("wrong.toml", &scenario("console = 'nonsense'")),
    ]);
    let total = [
        "lives.toml: ok",
        "found none; with other text: \"Blows shielded",
        "Failed: 1 of 2 scenarios: wrong.toml",
    ];
    assert_says(&here, "run wrong.toml lives.toml", 1, &total);
    let dependence = ["Without guests, the expectation on line 5 fails."];
    assert_says(&here, "run lives.toml --compare", 0, &dependence);
    let caveat = ["boar is gone after 1 s"];
    assert_says(&here, "run whole.toml --without ward", 0, &caveat);
    let refusal = ["take one scenario"];
    assert_says(&here, "run lives.toml whole.toml --plot p.svg", 2, &refusal);
}
