use std::fs;
use std::os::unix::fs::PermissionsExt;

use kennel_tests::{Rig, built, repacked};

use crate::{PUPPET, PUPPET_CFG, fur, with_puppet};

const FUR_CFG: &str = "config/kennel.thick-fur.cfg";

#[test]
fn a_file_is_created_and_a_saved_change_applies() {
    let mut rig = Rig::with(&[("plugins/a.wasm", &fur(1))]);
    assert!(
        rig.text(FUR_CFG)
            .ends_with("# Acceptable value range: From 0 to 90\nReduction = 25\n\n"),
        "{}",
        rig.text(FUR_CFG)
    );
    assert!(rig.text("config/kennel.cfg").contains("\nMemory MB = 64\n"));
    rig.set("kennel.thick-fur", "Defense.Reduction", "50");
    assert_eq!(rig.hit(), 0.5);
}

#[test]
fn a_garbled_emptied_missing_or_oversized_file_resets_nothing() {
    let mut rig = Rig::with(&[
        ("plugins/a.wasm", &fur(1)),
        (FUR_CFG, b"[Defense]\nReduction = 50"),
    ]);
    for text in [
        "[Defense]\nReduction = half",
        "[Defense]\nReduc",
        "",
        &"#".repeat(300_000),
    ] {
        rig.save(FUR_CFG, text);
        assert_eq!(rig.hit(), 0.5);
    }
    rig.assert_logged_once("warning [thick-fur] config/kennel.thick-fur.cfg, line 2: Reduction is \"half\", which cannot be read. It stays at 50.");
    rig.assert_logged_once("cannot be read: it is larger than 256 KB");

    fs::remove_file(rig.path(FUR_CFG)).unwrap();
    rig.settle();
    rig.save("plugins/a.wasm", fur(2));
    assert_eq!(rig.hit(), 0.5);
}

#[test]
fn a_new_version_s_settings_are_added_and_the_player_s_text_survives() {
    let mine = "# my note\r\n[Defense]\r\nReduction = 50 # half\r\nOld = 1\r\n";
    let mut rig = Rig::with(&[("plugins/a.wasm", &fur(1)), (FUR_CFG, mine.as_bytes())]);
    assert_eq!(rig.text(FUR_CFG), mine);
    rig.save(
        "plugins/a.wasm",
        repacked(
            &fur(2),
            "[settings.",
            "[settings.New.Flag]\ndefault = true\ndescription = \"\"\n[settings.",
        ),
    );
    assert_eq!(
        rig.text(FUR_CFG),
        format!(
            "{mine}\r\n[New]\r\n\r\n# Setting type: Boolean\r\n# Default value: true\r\nFlag = true\r\n"
        )
    );
    rig.assert_logged_once("there is no setting \"Old\"");
}

#[test]
fn an_edit_in_the_window_changes_one_value_and_keeps_the_encoding() {
    let utf16 = |text: &str| kennel_cfg::encode_like(b"\xff\xfe", text);
    let mut rig = Rig::with(&[
        ("plugins/a.wasm", &fur(1)),
        (FUR_CFG, &utf16("# vårg\n[Defense]\nReduction=10 # was 5\n")),
    ]);
    for value in ["20", "oops", "50"] {
        rig.edit_in_window(["thick-fur", "Defense", "Reduction", value]);
    }
    rig.settle();
    assert_eq!(rig.hit(), 0.5);
    assert_eq!(
        fs::read(rig.path(FUR_CFG)).unwrap(),
        utf16("# vårg\n[Defense]\nReduction=50 # was 5\n")
    );
    assert_eq!(
        rig.path("config").read_dir().unwrap().count(),
        2,
        "a temporary file is left"
    );
}

#[test]
fn a_file_that_cannot_be_written_loses_nothing() {
    let mut rig = with_puppet();
    let before = rig.text(PUPPET_CFG);
    fs::set_permissions(rig.path(PUPPET_CFG), PermissionsExt::from_mode(0o444)).unwrap();
    rig.edit_in_window(["puppet", "Answers", "Multiplier", "3"]);
    rig.settle();
    assert_eq!(rig.text(PUPPET_CFG), before);
    rig.assert_logged_once("kennel.puppet.cfg cannot be written: it is read-only");
    rig.set("kennel.puppet", "Life.Announce", "true");
    assert_eq!(rig.hit(), 3.0);
}

#[test]
fn a_guest_runs_on_its_defaults_where_no_file_can_be_made() {
    let mut rig = Rig::with(&[
        ("plugins/a.wasm", &fur(1)),
        ("config", b"a file, where the folder should be"),
    ]);
    assert_eq!(rig.hit(), 0.75);
}

#[test]
fn the_replaced_mod_s_values_are_imported_once_and_its_file_is_left() {
    let guest = repacked(
        &built("puppet"),
        "capabilities",
        "replaces = { name = \"Doll\", plugin = \"some.Doll\" }\ncapabilities",
    );
    let old = "[1 - Main]\nMultiplier = 2,5\nGone = true\n";
    let mut rig = Rig::with(&[(PUPPET, &guest), ("config/some.Doll.cfg", old.as_bytes())]);
    assert_eq!(
        (rig.hit(), rig.text("config/some.Doll.cfg").as_str()),
        (2.5, old)
    );
    rig.assert_logged_once("Imported 1 settings of Doll");

    rig.save("config/some.Doll.cfg", "[1 - Main]\nMultiplier = 9");
    assert_eq!(rig.restarted().hit(), 2.5);
}

#[test]
fn the_echo_of_one_edit_does_not_undo_the_next() {
    let mut rig = Rig::with(&[("plugins/pigeon.wasm", &built("pigeon"))]);
    rig.ask("kennel set pigeon Song.Pitch = 40");
    rig.wait_until(|rig| rig.text("config/kennel.pigeon.cfg").contains("Pitch = 40"));
    // One scan may be under way, the next sees the edit, and the third reports it.
    rig.wait_for_scans_with_no_frame(3);
    rig.ask("kennel set pigeon Song.Pitch = 42");
    rig.frame(0.0);
    assert!(rig.ask("pigeon").ends_with("pitch 42, volume 1."));
}

#[test]
fn a_file_that_is_put_back_just_after_an_edit_counts() {
    let mut rig = Rig::with(&[("plugins/pigeon.wasm", &built("pigeon"))]);
    let original = rig.text("config/kennel.pigeon.cfg");
    for _ in 0..5 {
        rig.ask("kennel set pigeon Pitch = 40");
        rig.wait_until(|rig| rig.text("config/kennel.pigeon.cfg") != original);
        rig.save("config/kennel.pigeon.cfg", &original);
        // The thread that wrote the edit may have told the watcher only after those scans.
        rig.settle();
        assert!(rig.console("pigeon").ends_with("pitch 10, volume 1."));
    }
}

#[test]
fn a_section_may_be_named_as_real_mods_name_theirs() {
    let extra = "[settings.\"2. MakeCommandable\".\"Max. Count, total?\"]\ndefault = 1\nsynced = true\ndescription = \"Few.\"\n[settings.";
    let mut rig = Rig::with(&[("plugins/a.wasm", &repacked(&fur(1), "[settings.", extra))]);
    let name = "2. MakeCommandable.Max. Count, total?";
    rig.console(&format!("kennel set thick-fur {name} = 1.000"));
    let mut rig = rig.restarted();
    assert_eq!(
        rig.console(&format!("kennel set thick-fur {name}")),
        format!("{name} = 1000")
    );
    assert!(
        rig.text(FUR_CFG)
            .contains("[2. MakeCommandable]\n\n## Few.\n## Synced: ")
    );
}
