use std::fs;

use kennel_tests::{Rig, built, repacked};

use crate::{PUPPET, with_puppet};

#[test]
fn disabling_and_enabling_outlast_a_restart() {
    let mut rig = with_puppet();
    assert_eq!(rig.console("Kennel DISABLE Puppet"), "puppet is disabled.");
    rig.assert_listed("disabled in config/kennel.cfg");
    rig = rig.restarted();
    rig.assert_listed("disabled in config/kennel.cfg");
    assert_eq!(rig.logged("entered"), [""; 0]);

    assert_eq!(rig.console("kennel enable puppet"), "puppet is enabled.");
    rig.assert_listed("running");
    rig.restarted().assert_listed("running");
}

#[test]
fn rollback_returns_to_the_version_before_with_its_state() {
    let mut rig = with_puppet();
    assert!(
        rig.console("kennel rollback puppet")
            .starts_with("No other version of puppet has run")
    );
    rig.save(PUPPET, built("puppet-2"));
    rig.hit();
    assert!(
        rig.console("kennel rollback puppet")
            .starts_with("Rolling puppet back to 1.0.0")
    );
    rig.set("kennel.puppet", "Answers.Multiplier", "3");
    rig.assert_listed("puppet 1.0.0");
    rig.assert_listed("running; rolled back from 2.0.0");
    assert_eq!(rig.hit(), 3.0);

    rig.console("kennel reload puppet");
    rig.assert_listed("puppet 2.0.0");
    assert_eq!(rig.console("puppet count"), "2 hits, 0 ticks");
}

#[test]
fn reload_makes_a_new_instance() {
    let mut rig = with_puppet();
    rig.console("kennel reload puppet");
    rig.assert_logged_once("Reloaded 1.0.0");
}

#[test]
fn a_guest_s_command_comes_and_goes_with_it() {
    let mut rig = with_puppet();
    assert_eq!(Vec::from_iter(&rig.commands), ["kennel", "puppet"]);
    rig.save(
        PUPPET,
        repacked(&built("puppet"), "commands.puppet", "commands.doll"),
    );
    assert_eq!(Vec::from_iter(&rig.commands), ["doll", "kennel"]);
    assert_eq!(rig.console("doll fly"), "doll: unknown");
    fs::remove_file(rig.path(PUPPET)).unwrap();
    rig.settle();
    assert_eq!(Vec::from_iter(&rig.commands), ["kennel"]);
}

#[test]
fn a_command_whose_name_is_taken_is_not_added() {
    let twin = repacked(
        &built("puppet"),
        "id = \"puppet\"",
        "id = \"twin\"\npriority = -1",
    );
    let rig = Rig::with(&[
        ("plugins/rogue.wasm", &built("rogue")),
        (PUPPET, &built("puppet")),
        ("plugins/twin.wasm", &twin),
    ]);
    assert_eq!(Vec::from_iter(&rig.commands), ["kennel", "puppet"]);
    rig.assert_logged_once("[rogue] Its command \"kick\" is not added");
    rig.assert_logged_once("[twin] Its command \"puppet\" is not added");
}

#[test]
fn top_counts_calls_fuel_and_memory() {
    let mut rig = with_puppet();
    (0..3).for_each(|_| _ = rig.hit());
    let top = rig.console("kennel top");
    assert!(
        top.contains("on-damage: 3 calls, each ")
            && top.contains(" fuel")
            && !top.contains(" 0 KB of memory"),
        "{top}"
    );
}

#[test]
fn a_slip_gets_help() {
    let mut rig = with_puppet();
    assert_eq!(
        rig.console("kennel reload pupet"),
        "There is no guest \"pupet\". Did you mean \"puppet\"?"
    );
    assert_eq!(
        rig.console("kennel reload"),
        "Name one guest: kennel reload ID"
    );
    assert!(
        rig.console("kennel <b>")
            .starts_with("\"kennel ＜b>\" is not a command. These are:\nkennel list")
    );
}

#[test]
fn each_guest_has_its_own_log_level() {
    let config = b"[Guests]\nLog Levels = */Warning; pigeon/loud";
    let mut rig = Rig::with(&[
        ("plugins/pigeon.wasm", &built("pigeon")),
        ("config/kennel.cfg", config),
    ]);
    rig.assert_logged_once("\"pigeon/loud\" in Log Levels is ignored");
    for (command, lines) in [
        ("kennel log pigeon chatty", &["error [pigeon] coo"][..]),
        (
            "kennel log pigeon debug",
            &[
                "info [pigeon] (debug) coo",
                "info [pigeon] coo",
                "error [pigeon] coo",
            ],
        ),
        ("kennel log pigeon off", &[]),
    ] {
        rig.console(command);
        rig.log.clear();
        rig.console("pigeon log");
        assert_eq!(rig.logged("coo"), lines, "{command}");
    }
    assert!(
        rig.text("config/kennel.cfg")
            .contains("Log Levels = */Warning, pigeon/off")
    );
}

#[test]
fn a_newcomer_does_not_take_a_running_guest_s_command() {
    let mut rig = with_puppet();
    rig.hit();
    let rival = "id = \"early\"\npriority = 9";
    rig.save(
        "plugins/early.wasm",
        repacked(&built("puppet"), "id = \"puppet\"", rival),
    );
    rig.assert_logged_once("[early] Its command \"puppet\" is not added");
    assert_eq!(rig.console("puppet count"), "1 hits, 0 ticks");
    rig.console("kennel disable puppet");
    assert_eq!(rig.console("puppet count"), "0 hits, 0 ticks");
}

#[test]
fn a_list_of_guests_works_as_it_was_meant_or_names_its_mistake() {
    let mut rig = Rig::with(&[
        ("plugins/pigeon.wasm", &built("pigeon")),
        (PUPPET, &built("puppet")),
    ]);
    for list in ["pigeon puppet", "Pigeon.wasm; puppet.WASM"] {
        rig.set("kennel", "Guests.Disabled", list);
        let states = rig.console("kennel list");
        assert_eq!(states.matches("disabled in").count(), 2, "{states}");
    }
    assert_eq!(rig.logged("warning"), [""; 0]);
    rig.console("kennel enable puppet");
    assert!(
        rig.text("config/kennel.cfg")
            .contains("Disabled = Pigeon.wasm\n")
    );

    for (setting, value, mistake) in [
        (
            "Guests.Disabled",
            "pidgeon",
            "\"pidgeon\" in Disabled is the id of no installed guest. Did you mean \"pigeon\"?",
        ),
        (
            "Guests.Disabled",
            "plugins/pigeon.wasm",
            "\"plugins/pigeon.wasm\" in Disabled is ignored",
        ),
        (
            "Guests.Withheld",
            "pupet/teleport",
            "\"pupet\" in Withheld is the id of no",
        ),
        (
            "Guests.Log Levels",
            "pupet/off",
            "\"pupet\" in Log Levels is the id of no",
        ),
        (
            "Server.Enforced",
            "pigeon/Volum",
            "\"Volum\" in Enforced is no setting of pigeon. Did you mean",
        ),
    ] {
        rig.set("kennel", setting, value);
        rig.assert_logged_once(mistake);
        rig.assert_listed(mistake);
    }
}
