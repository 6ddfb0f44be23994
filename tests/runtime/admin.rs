//! The command file, the status file, and `kennel admin`.

use std::thread;

use kennel_abi::wit::game::Kind as GameKind;
use kennel_runtime::admin::{COMMAND_FILE, STATUS_FILE, Status};
use kennel_tests::{Rig, built, kennel};

fn started_as(kind: GameKind, files: &[(&str, &[u8])]) -> Rig {
    let pigeon = built("pigeon");
    let mut rig = Rig::with(&[&[("plugins/pigeon.wasm", &pigeon[..])], files].concat());
    rig.send::<kennel_abi::op::events::WorldLeft>(&());
    rig.enter(kind);
    rig
}

fn status(rig: &Rig) -> Status {
    serde_json::from_str(&rig.text(STATUS_FILE)).unwrap()
}

/// Runs the command line tool while the server runs frames.
fn admin(rig: &mut Rig, words: &str) -> (i32, String) {
    let folder = rig.path("");
    let arguments = [&["admin", "."][..], &words.split(' ').collect::<Vec<_>>()].concat();
    thread::scope(|scope| {
        let shell = scope.spawn(|| kennel(&folder, &arguments));
        while !shell.is_finished() {
            rig.wait_for_scans(1);
        }
        shell.join().unwrap()
    })
}

#[test]
fn a_shell_lists_swaps_and_sets() {
    let mut rig = started_as(GameKind::Dedicated, &[]);
    rig.save("plugins/pigeon.wasm", built("pigeon-2"));
    for (words, code, printed) in [
        ("list", 0, "pigeon 2.0.0"),
        ("rollback pigeon", 0, "): running; rolled back from 2.0.0"),
        (
            "set pigeon Song.Volume = -3",
            0,
            "pigeon: Song.Volume is -3.",
        ),
        ("pigeon", 0, "pitch 10, volume -3."),
        (
            "set pigeon pitch = 500",
            0,
            "Song.Pitch is 100, the nearest that its range allows.",
        ),
        ("set pigeon", 0, "Song.Pitch = 100\nSong.Volume = -3\n"),
        (
            "set kennel Server.Offered = pigeon",
            1,
            "changed in config/kennel.cfg",
        ),
        ("top", 0, "command: 1 calls"),
        (
            "set pigeon Song.Volum = 1",
            1,
            "Did you mean \"Song.Volume\"?",
        ),
        (
            "set pigeon Song.Pitch = high",
            1,
            "Nothing has changed: Pitch must be",
        ),
        ("reload pidgeon", 1, "Did you mean \"pigeon\"?"),
        ("kick red", 1, "\"kick\" is neither"),
        ("disable pigeon", 0, "pigeon is disabled."),
        ("enable pigeon", 0, "): running"),
    ] {
        let (status, output) = admin(&mut rig, words);
        assert!(
            status == code && output.contains(printed),
            "{words}: {status} {output}"
        );
    }
    assert!(rig.text("config/kennel.pigeon.cfg").contains("Volume = -3"));
    let hash = &status(&rig).guests[0].hash[..8];
    rig.assert_logged_once(&format!(
        "to 1.0.0 ({hash}), with its state. Asked by the command file, from kennel admin"
    ));

    let json: serde_json::Value =
        serde_json::from_str(&admin(&mut rig, "reload pigeon --json").1).unwrap();
    assert_eq!(
        (&json["ok"], &json["guests"][0]["version"]),
        (&true.into(), &"2.0.0".into())
    );
}

#[test]
fn a_file_from_notepad_is_obeyed_line_by_line_and_each_time() {
    let mut rig = started_as(GameKind::Dedicated, &[]);
    let text = "\u{feff}# mine\r\n Kennel RELOAD pigeon \r\n\r\nfrobnicate\r\npigeon";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), text.as_bytes(), &utf16] {
        rig.save(COMMAND_FILE, bytes);
        assert!(!rig.path(COMMAND_FILE).exists());
    }
    let answers = status(&rig).answers;
    assert_eq!(
        answers.iter().map(|answer| answer.ok).collect::<Vec<_>>(),
        [true, false, true].repeat(3)
    );
    assert_eq!(answers[0].output, ["pitch 10, volume 1."]);
    assert_eq!(rig.logged("Reloaded 1.0.0").len(), 3);

    rig.save(COMMAND_FILE, "disable pigeon\n".repeat(51));
    rig.assert_logged_once("it has more than 50 commands");
    assert!(status(&rig).guests[0].running);
}

#[test]
fn a_file_from_before_the_start_is_not_obeyed() {
    let mut rig = started_as(GameKind::Dedicated, &[(COMMAND_FILE, b"disable pigeon")]);
    rig.assert_logged_once("was written before the game started");
    rig.assert_listed("pigeon.wasm: running");
    assert_eq!(rig.text("config/kennel-commands.txt.old"), "disable pigeon");
}

#[test]
fn a_client_never_obeys_the_file_nor_keeps_it_for_when_it_hosts() {
    let mut rig = started_as(GameKind::Client, &[]);
    rig.save(COMMAND_FILE, "disable pigeon");
    rig.assert_logged_once("only a server obeys it");
    rig.send::<kennel_abi::op::events::WorldLeft>(&());
    rig.enter(GameKind::Host);
    rig.assert_listed("pigeon.wasm: running");
    assert!(!rig.path(STATUS_FILE).exists());
}

#[test]
fn with_no_server_the_command_is_withdrawn() {
    let folder = tempfile::tempdir().unwrap();
    let run = || {
        kennel(
            folder.path(),
            &["admin", ".", "list", "--timeout", "1", "--json"],
        )
    };
    assert!(matches!(run(), (2, output) if output.contains("has no config folder")));
    std::fs::create_dir(folder.path().join("config")).unwrap();
    assert!(
        matches!(run(), (2, output) if output.starts_with('{') && output.contains("so it is withdrawn"))
    );
    assert_eq!(folder.path().join("config").read_dir().unwrap().count(), 0);

    std::fs::create_dir_all(folder.path().join("BepInEx/config")).unwrap();
    assert!(matches!(run(), (2, output) if output.contains("running on ./BepInEx?")));
}

#[test]
fn a_guest_that_only_players_run_can_be_rolled_back() {
    let for_players = |name| {
        kennel_tests::repacked(
            &built(name),
            "capabilities",
            "sides = [\"client\"]\ncapabilities",
        )
    };
    let mut rig = started_as(
        GameKind::Dedicated,
        &[("config/kennel.cfg", b"[Server]\nOffered = Pigeon")],
    );
    rig.save("plugins/pigeon.wasm", for_players("pigeon"));
    rig.save("plugins/pigeon.wasm", for_players("pigeon-2"));
    rig.console("kennel rollback pigeon");
    let guest = &status(&rig).guests[0];
    assert_eq!(
        (&*guest.version, &*guest.sharing, guest.running),
        ("1.0.0", "offered", false)
    );
    rig.assert_logged_once("for players' games. Asked by the console.");
}
