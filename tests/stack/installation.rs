//! What the doctor says of a BepInEx folder.

use std::fs;

use kennel_tests::{built, dist};

use crate::sandbox::{GAME, Sandbox};

const CORRECT: [(&str, &str); 4] = [
    ("plugins/Team-Kennel/Kennel.dll", "Kennel/Kennel.dll"),
    (
        "plugins/Team-Kennel/libkennel_host.so",
        "Kennel/libkennel_host.so",
    ),
    ("plugins/Team-leash/leash.wasm", "guests/leash.wasm"),
    ("plugins/Team-heel/heel.wasm", "guests/heel.wasm"),
];

fn installed(sandbox: Sandbox) -> Sandbox {
    for (place, source) in CORRECT {
        put(&sandbox, place, fs::read(dist().join(source)).unwrap());
    }
    sandbox
}

fn put(sandbox: &Sandbox, place: &str, contents: impl AsRef<[u8]>) {
    let path = sandbox.arena("BepInEx").join(place);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

#[test]
fn a_sound_installation_has_no_findings_and_is_not_written_to() {
    let sandbox = installed(Sandbox::new());
    put(&sandbox, "plugins/Team-x/puppet.wasm.old", built("puppet"));
    put(&sandbox, "plugins/Other/textures.zip", "PK.. wolf.png");
    put(&sandbox, "config/kennel.cfg", "[Guests]\nDisabled = heel");
    let files = || walkdir::WalkDir::new(sandbox.arena("")).into_iter().count();
    let before = files();
    let said = [
        "Note: plugins/Team-x/puppet.wasm.old is switched off.",
        "Note: heel is disabled",
        "No findings under ",
        "which has 2 guests and 1 plugin.",
    ];
    sandbox.assert_doctor(&["arena"], 0, &said);
    assert_eq!(files(), before);
}

#[test]
fn each_misplaced_file_is_found_with_its_remedy() {
    let sandbox = installed(Sandbox::new());
    let loader = fs::read(dist().join("Kennel/Kennel.dll")).unwrap();
    put(&sandbox, "plugins/Kennel.dll", &loader);
    put(&sandbox, "patchers/Kennel.dll", &loader);
    put(&sandbox, "plugins/pack.zip", "PK.. plugins/ward.wasm");
    for place in [
        "puppet.wasm",
        "../guests/pigeon.wasm",
        "plugins/rogue.wasm.download",
        "plugins/kennel.leash.cfg",
        "config/kennel.heel.cfg.txt",
    ] {
        put(&sandbox, place, "");
    }
    let said = [
        "installed more than once: plugins/Kennel.dll, plugins/Team-Kennel/Kennel.dll.\n  Remedy: keep one",
        "plugins/Kennel.dll has no libkennel_host.so beside it.\n  Remedy: install all",
        "patchers/Kennel.dll is where BepInEx does not look for plugins.\n  Remedy: move",
        "plugins/pack.zip is still packed.\n  Remedy: unpack",
        "puppet.wasm is where Kennel does not look for guests.\n  Remedy: move",
        "pigeon.wasm is outside the BepInEx in use.\n  Remedy: move",
        "plugins/rogue.wasm.download is not loaded",
        "plugins/kennel.leash.cfg is not read.\n  Remedy: move it to config/kennel.leash.cfg.",
        "config/kennel.heel.cfg.txt is not read",
        "\n9 findings under ",
    ];
    sandbox.assert_doctor(&["arena"], 1, &said);
}

#[test]
fn a_part_of_kennel_that_is_cut_short_is_found() {
    for (place, source) in &CORRECT[..2] {
        let (sandbox, whole) = (
            installed(Sandbox::new()),
            fs::read(dist().join(source)).unwrap(),
        );
        for length in [0, whole.len() / 3] {
            put(&sandbox, place, &whole[..length]);
            let said = [
                &format!("{place} is "),
                "Remedy: install all",
                "\n1 finding under ",
            ];
            let report = sandbox.assert_doctor(&["arena"], 1, &said);
            assert!(!report.contains("not installed"), "{report}");
        }
    }
}

#[test]
fn a_misspelt_id_draws_a_note() {
    let sandbox = installed(Sandbox::new());
    put(&sandbox, "config/kennel.cfg", "[Guests]\nDisabled = hele");
    for file in ["kennel.lesh", "heel", "kennel.leash", "other.mod"] {
        put(&sandbox, &format!("config/{file}.cfg"), "");
    }
    let said = [
        "disables hele, and no installed guest has that id.",
        "config/kennel.lesh.cfg is not read",
        "The settings of heel are in config/kennel.heel.cfg.",
    ];
    let report = sandbox.assert_doctor(&["arena"], 0, &said);
    assert_eq!(report.matches("Note: ").count(), 3, "{report}");
}

#[test]
fn a_broken_bepinex_is_not_blamed_on_kennel() {
    let sandbox = installed(Sandbox::new());
    sandbox.rename("BepInEx/core/0Harmony.dll", "0Harmony.dll");
    let report = sandbox.assert_doctor(&["arena"], 1, &["install the BepInEx pack"]);
    assert!(!report.contains("update Kennel"), "{report}");
}

#[test]
fn a_windows_game_needs_the_windows_library_in_its_profile() {
    let sandbox = installed(Sandbox::new());
    put(&sandbox, "../UnityPlayer.dll", "");
    sandbox.rename("BepInEx", "profile/BepInEx");
    put(&sandbox, "plugins/passive.wasm", "");
    let said = [
        "has no kennel_host.dll beside it.",
        "passive.wasm is outside the BepInEx in use.",
        "\n2 findings under ",
    ];
    sandbox.assert_doctor(&["arena", "--profile", "profile"], 1, &said);

    // A .NET assembly has the headers of any Windows library.
    let whole = fs::read(dist().join("arena/BepInEx/core/BepInEx.dll")).unwrap();
    let library = sandbox
        .path()
        .join("profile/BepInEx/plugins/Team-Kennel/kennel_host.dll");
    for (length, said) in [
        (whole.len(), "\n1 finding under "),
        (whole.len() - 1, "kennel_host.dll is cut short"),
    ] {
        fs::write(&library, &whole[..length]).unwrap();
        sandbox.assert_doctor(&["arena", "--profile", "profile"], 1, &[said]);
    }
}

#[test]
fn each_blocked_guest_and_conflicting_mod_is_found_with_its_remedy() {
    let sandbox = installed(Sandbox::new());
    let rival = fs::read(dist().join("tests/Rival.dll")).unwrap();
    put(&sandbox, "plugins/Other/Rival.dll", rival);
    put(&sandbox, "plugins/cut.wasm", &built("puppet")[..999]);
    put(&sandbox, "plugins/new.wasm", built("pigeon-2"));
    put(&sandbox, "config/old.wasm", built("pigeon"));
    let host = "[Guests]\nWithheld = heel/teleport\n[Server]\nRequired = lesh";
    put(&sandbox, "config/kennel.cfg", host);
    let leash = "[General]\nGuard Radius = far";
    put(&sandbox, "config/kennel.leash.cfg", leash);
    let said = [
        "plugins/cut.wasm would not load: the file is cut short",
        "config/old.wasm is not used, because plugins/new.wasm has the id pigeon too.",
        "heel would not run, because it needs teleport.\n  Remedy: take that out of Withheld",
        "shares lesh with players, and no guest has that id.",
        "config/kennel.leash.cfg, line 2",
        "TameLeash, which it replaces, is installed.\n  Remedy: remove plugins/Other/Rival.dll or plugins/Team-leash/leash.wasm.",
        "Note: plugins/Other/Rival.dll can replace BaseAI.Follow, and so get in the way of leash.",
        "\n6 findings under ",
    ];
    let report = sandbox.assert_doctor(&["arena"], 1, &said);
    assert!(!report.contains("FindEnemy"), "{report}");
}

#[test]
fn a_game_update_is_traced_to_the_guests_that_it_breaks() {
    for (change, said, count) in [
        (
            "MonsterAI::m_timeSinceAttacking rename m_idle",
            "leash is broken by this version of the game. It loses the hook update-target.",
            "\n1 finding under ",
        ),
        (
            "BaseAI::HavePath retype",
            "heel is broken by this version of the game. It loses characters.has-path.",
            "\n2 findings under ",
        ),
        (
            "ZNet::IsDedicated rename IsHeadless",
            "leash would not run, because Kennel cannot start",
            "\n2 findings under ",
        ),
    ] {
        installed(Sandbox::mutated(GAME, change)).assert_doctor(&["arena"], 1, &[said, count]);
    }
}

/// `zdo.set-data` asks `zdo.get` only in order to check that the object may be written.
#[test]
fn the_doctor_names_the_imports_whose_checks_need_what_is_off() {
    let sandbox = installed(Sandbox::mutated(GAME, "ZDO::GetRotation rename GetTurn"));
    let lost = "heel is broken by this version of the game. It loses custody.claim, movement.teleport, probes.meets-building, probes.meets-harm, zdo.get, zdo.refresh, zdo.set-data.";
    sandbox.assert_doctor(&["arena"], 1, &[lost]);
}
