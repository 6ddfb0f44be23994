//! A call changes everything that it asked for, or nothing; and a version has only the orders that it stands for.

use kennel_abi::OrderKind;
use kennel_tests::{Rig, built, repacked};

const FILE: &str = "plugins/drover.wasm";
const EVERYTHING: &str = "think=9 narrow alert keep post move=1";
const THINK: OrderKind = OrderKind::ThinkIntervals;
const STOP: OrderKind = OrderKind::StopDistances;

/// Each call then takes over a third of a frame's fuel, so a frame has room for three.
const BURN: &str = "burn=6000";

fn drover(major: u32) -> Vec<u8> {
    repacked(&built("drover"), "1.0.0", &format!("{major}.0.0"))
}

/// With a drover that has met the wolf, and may move forty creatures at once.
fn with_drover(major: u32) -> Rig {
    let limits = b"[Limits]\nFuel Per Call = 9000000";
    let mut rig = Rig::with(&[(FILE, &drover(major)), ("config/kennel.cfg", limits)]);
    rig.hit();
    rig
}

fn plan(rig: &mut Rig, call: &str, steps: &str) {
    rig.set("kennel.drover", &format!("Plan.{call}"), steps);
}

/// Which of the steps of `EVERYTHING` have left a trace.
fn traces(rig: &mut Rig) -> Vec<&'static str> {
    rig.frame(0.25);
    let why = rig.console("kennel why");
    let moves = rig.console("drover moves");
    let traces = [
        ("order", rig.orders.contains(&(THINK, 9.0))),
        ("filter", rig.hit() == 1.0),
        ("journal", why.contains("alerted it")),
        ("data", !rig.keys.lock().unwrap().is_empty()),
        ("message", !rig.logged("a message came").is_empty()),
        ("move", moves == "1"),
    ];
    let left = traces.into_iter().filter(|(_, is_left)| *is_left);
    left.map(|(name, _)| name).collect()
}

const ALL_TRACES: [&str; 6] = ["order", "filter", "journal", "data", "message", "move"];

#[test]
fn a_command_that_succeeds_changes_all_that_it_asked_for() {
    let mut rig = with_drover(1);
    assert_eq!(rig.console(&format!("drover {EVERYTHING}")), "done");
    assert_eq!(traces(&mut rig), ALL_TRACES);
}

#[test]
fn a_command_that_returns_an_error_changes_nothing() {
    let mut rig = with_drover(1);
    rig.console("drover think=5");
    let answer = rig.console(&format!("drover {EVERYTHING} refuse"));
    assert_eq!(answer, "drover: refused");
    // What was dropped does not come back with the next call that is committed.
    rig.console("drover stop=2");
    assert_eq!(traces(&mut rig), [""; 0]);
    assert_eq!(rig.orders, [(THINK, 5.0), (STOP, 2.0)]);
}

#[test]
fn save_changes_nothing_whether_or_not_the_swap_succeeds() {
    for (restore, version) in [("refuse", "drover 1.0.0"), ("", "drover 2.0.0")] {
        let mut rig = with_drover(1);
        rig.console("drover think=5");
        plan(&mut rig, "Save", EVERYTHING);
        plan(&mut rig, "Restore", restore);
        rig.save(FILE, drover(2));
        rig.assert_listed(version);
        assert_eq!(traces(&mut rig), [""; 0], "{version}");
        assert_eq!(rig.orders, [(THINK, 5.0)], "{version}");
    }
}

#[test]
fn start_and_restore_are_committed_with_the_switch_or_not_at_all() {
    let rest = EVERYTHING.strip_prefix("think=9").unwrap();
    for (ending, expected) in [("", &ALL_TRACES[..]), ("refuse", &[]), ("panic", &[])] {
        let mut rig = with_drover(1);
        plan(&mut rig, "Start", "think=9");
        plan(&mut rig, "Restore", &format!("{rest} {ending}"));
        rig.save(FILE, drover(2));
        assert_eq!(traces(&mut rig), expected, "{ending}");
    }
}

#[test]
fn a_version_that_comes_back_has_the_orders_that_it_left_with() {
    let ways_back: [fn(&mut Rig); 2] = [
        |rig| _ = rig.console("kennel rollback drover"),
        |rig| rig.save(FILE, drover(1)),
    ];
    for go_back in ways_back {
        let mut rig = with_drover(1);
        rig.console("drover think=5");
        rig.save(FILE, drover(2));
        rig.console("drover think=99 stop=99");
        go_back(&mut rig);
        rig.assert_listed("drover 1.0.0");
        assert_eq!(rig.orders, [(THINK, 5.0)]);
    }
}

#[test]
fn a_lower_version_that_has_not_run_takes_no_orders_over() {
    let mut rig = with_drover(2);
    rig.console("drover think=99");
    rig.save(FILE, drover(1));
    assert_eq!(rig.orders, []);
}

#[test]
fn a_reload_keeps_only_the_orders_that_the_version_gave_itself() {
    let mut rig = with_drover(1);
    rig.console("drover think=99");
    rig.save(FILE, drover(2));
    rig.console("drover stop=2");
    assert_eq!(rig.orders, [(THINK, 99.0), (STOP, 2.0)]);
    rig.console("kennel reload drover");
    assert_eq!(rig.orders, [(STOP, 2.0)]);
}

#[test]
fn orders_from_start_last_only_if_the_new_version_s_start_gives_them_too() {
    let mut rig = with_drover(1);
    plan(&mut rig, "Start", "think=99 stop=2");
    rig.save(FILE, drover(2));
    assert_eq!(rig.orders, [(THINK, 99.0), (STOP, 2.0)]);
    plan(&mut rig, "Start", "stop=2");
    rig.save(FILE, drover(3));
    assert_eq!(rig.orders, [(STOP, 2.0)]);
}

#[test]
fn a_version_that_cannot_give_a_kind_of_order_does_not_take_it_over() {
    let mut rig = with_drover(1);
    rig.console("drover think=99");
    let manifest = "\"drover\"\ncapabilities = [\"orders\"]";
    rig.save(FILE, repacked(&crate::fur(2), "\"thick-fur\"", manifest));
    rig.assert_listed("drover 2.0.0");
    assert_eq!(rig.orders, []);
}

#[test]
fn a_version_that_begins_afresh_takes_no_orders_over() {
    let mut rig = with_drover(1);
    rig.console("drover think=99");
    plan(&mut rig, "Start", "stop=2");
    plan(&mut rig, "Save", "panic");
    rig.save(FILE, drover(2));
    rig.assert_logged_once("), afresh.");
    assert_eq!(rig.orders, [(STOP, 2.0)]);
}

#[test]
fn the_old_version_that_stays_has_its_state_even_if_it_could_not_have_saved_it() {
    for (setting, value) in [("Padding KB", "300"), ("Save", "panic")] {
        let mut rig = with_drover(1);
        rig.console("drover move=1");
        rig.frame(0.25);
        plan(&mut rig, setting, value);
        plan(&mut rig, "Start", "refuse");
        rig.save(FILE, drover(2));
        rig.assert_logged_once("stays: its start said: refused");
        assert_eq!(rig.console("drover moves"), "1", "{setting}");
    }
}

#[test]
fn moves_that_end_beyond_a_frame_s_fuel_wait_and_none_is_lost_even_in_a_swap() {
    let mut rig = with_drover(1);
    plan(&mut rig, "Event", BURN);
    rig.console("drover move=40");
    rig.frame(0.25);
    assert_eq!(rig.console("drover moves"), "3");
    rig.save(FILE, drover(2));
    rig.pass(5.0);
    assert_eq!(rig.console("drover moves"), "40");
    assert!(!rig.console("kennel top").contains("skipped"));
}

#[test]
fn a_tick_beyond_a_frame_s_fuel_goes_first_in_the_next_and_loses_no_time() {
    for flood in ["move=40", "post post post"] {
        let mut rig = with_drover(1);
        let again = if flood == "move=40" { "" } else { "post" };
        plan(&mut rig, "Event", &format!("{BURN} {again}"));
        rig.ask(&format!("drover {flood}"));
        let ticks = [(); 4].map(|()| {
            rig.frame(0.25);
            rig.ask("drover ticks")
        });
        assert_eq!(
            ticks,
            ["0 in 0 s", "1 in 0.5 s", "1 in 0.5 s", "2 in 1 s"],
            "{flood}"
        );
    }
}
