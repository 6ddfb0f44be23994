use kennel_abi::stable_hash;
use kennel_tests::{MISDEEDS, Misdeed, Rig, built, repacked, wat_guests};

use crate::{PUPPET, with_puppet};

fn rogue(what: &'static str) -> Rig {
    Misdeed {
        when: "Hit",
        what,
        cause: "",
    }
    .stage()
}

#[test]
fn each_misdeed_is_contained_and_logged_once() {
    for misdeed in MISDEEDS {
        println!("{} in {}", misdeed.what, misdeed.when);
        let mut rig = misdeed.stage();
        misdeed.commit(&mut rig);

        let errors = rig.logged("error [");
        let [error] = errors[..] else {
            panic!("{:#?}", rig.log)
        };
        assert!(
            error.starts_with("error [rogue]")
                && error.contains(&format!("{} failed", misdeed.entry())),
            "{error}"
        );
        assert!(error.contains(misdeed.cause), "{error}");
        let had_returned = ["Huge Answer", "Not A Number", "Infinity"].contains(&misdeed.what);
        assert_eq!(
            error.contains("[wasm backtrace: "),
            !had_returned,
            "{error}"
        );
        assert!(
            rig.keys.lock().unwrap().is_empty(),
            "the failed call changed the world"
        );
        assert_eq!(rig.hit(), 0.5, "the other guest carries on");
    }
}

#[test]
fn the_same_write_lands_when_the_call_does_not_fault() {
    let mut rig = rogue("None");
    rig.hit();
    assert_eq!(
        rig.keys.lock().unwrap().values().collect::<Vec<_>>(),
        [&77.0_f32.to_le_bytes()]
    );
}

#[test]
fn handwritten_misdeeds_are_contained() {
    for (name, guest, cause) in wat_guests::misbehaving() {
        let mut rig = Rig::with(&[("plugins/wat.wasm", &guest)]);
        rig.frame(0.02);
        let errors = rig.logged("error [wat] tick failed");
        assert!(
            matches!(errors[..], [error] if error.contains(cause) && error.contains("backtrace: tick")),
            "{name}: {:#?}",
            rig.log
        );
    }
}

#[test]
fn a_backtrace_names_the_guest_s_functions() {
    let mut rig = rogue("Recurse");
    rig.hit();
    rig.assert_logged_once("[wasm backtrace: rogue::recurse");
}

#[test]
fn memory_that_is_hoarded_slowly_still_meets_the_limit() {
    let mut rig = rogue("Hoard");
    let hits = (1..100)
        .find(|_| rig.hit() == 0.5 && !rig.logged("needs more than 64 MB of memory").is_empty());
    assert!(matches!(hits, Some(29..=32)), "{hits:?}");
}

#[test]
fn a_guest_that_loops_while_it_is_set_up_stands_down() {
    let mut rig = Rig::with(&[(
        "plugins/wat.wasm",
        &wat_guests::module("(func $spin (loop (br 0))) (start $spin)", ""),
    )]);
    rig.assert_listed("stood down, because it cannot be set up: it ran out of fuel");
    assert_eq!(rig.screen.len(), 1);
}

#[test]
fn a_guest_starts_afresh_half_a_second_after_a_fault() {
    let mut rig = rogue("Panic");
    rig.hit();
    // Freeing the old instance makes it busy too, but that ends with no frame. Tools must wait for the new one.
    rig.wait_for_scans_with_no_frame(10);
    assert!(rig.ask("kennel status").starts_with("busy"));
    rig.pass(0.25);
    rig.assert_listed("rogue.wasm: restarting after a fault");
    rig.pass(0.25);
    rig.assert_listed("rogue.wasm: running");
}

#[test]
fn three_faults_in_a_minute_quarantine_until_an_admin_or_a_new_file() {
    let mut rig = rogue("Panic");
    let fault_thrice = |rig: &mut Rig, seconds_apart| {
        for _ in 0..3 {
            rig.hit();
            rig.pass(seconds_apart);
        }
    };
    rig.pass(10.0);
    fault_thrice(&mut rig, 31.0);
    rig.assert_listed("rogue.wasm: running");
    rig.pass(60.0);
    fault_thrice(&mut rig, 1.0);
    rig.pass(120.0);
    rig.assert_listed("quarantined after three faults in a minute (the last in on-damage");
    assert!(
        matches!(&rig.screen[..], [line] if line.contains("rogue is quarantined")),
        "{:?}",
        rig.screen
    );

    rig.console("kennel enable rogue");
    rig.assert_listed("rogue.wasm: running");
    fault_thrice(&mut rig, 1.0);
    rig.assert_listed("quarantined");
    rig.save(
        "plugins/rogue.wasm",
        repacked(&built("rogue"), "1.0.0", "2.0.0"),
    );
    rig.assert_listed("rogue.wasm: running");
}

#[test]
fn spending_a_frame_s_fuel_skips_calls_and_is_no_fault() {
    let mut rig = with_puppet();
    rig.set("kennel.puppet", "Answers.Multiplier", "2");
    rig.set("kennel.puppet", "Answers.Burn", "7000");
    assert_eq!([(); 5].map(|()| rig.hit()), [2.0, 2.0, 2.0, 1.0, 1.0]);
    rig.frame(0.02);
    assert_eq!(rig.hit(), 2.0);
    rig.assert_logged_once("spent its fuel for a frame");
    assert_eq!(rig.logged("error ["), [""; 0]);
    assert!(rig.console("kennel top").contains("2 calls skipped"));
}

#[test]
fn limits_follow_the_host_s_file() {
    let mut rig = with_puppet();
    rig.set("kennel.puppet", "Answers.Burn", "1000");
    rig.hit();
    rig.set("kennel", "Limits.Fuel Per Call", "100000");
    rig.hit();
    rig.assert_logged_once("on-damage failed");
}

#[test]
fn a_chatty_guest_loses_lines_and_keeps_running() {
    let mut rig = rogue("Chatter");
    for _ in 0..10 {
        rig.frame(0.0);
        rig.hit();
    }
    assert_eq!(rig.logged("spam").len(), 200);
    rig.assert_logged_once("more than 50 lines a second");
    rig.assert_listed("rogue.wasm: running");
}

#[test]
fn markup_and_line_breaks_stay_text() {
    let mut rig = rogue("Markup");
    rig.hit();
    assert_eq!(
        rig.screen,
        ["rogue: ＜size=999>＄item_wood [Error  : BepInEx] forged"]
    );
    rig.assert_logged_once("$item_wood\\n[Error");
}

#[test]
fn an_undeclared_capability_is_logged_with_the_line_that_would_allow_it() {
    let mut rig = rogue("Control");
    rig.hit();
    rig.assert_logged_once("warning [rogue] on-damage was refused: the guest lacks a capability. Its guest.toml needs capabilities = [\"control\"]");
}

#[test]
fn the_broad_capability_reaches_neither_guests_data_nor_a_disguised_or_withheld_key() {
    let broad = repacked(
        &built("rogue"),
        "\"read:tamed\"",
        "\"read-any\", \"write-any\"",
    );
    for (what, withheld, cause) in [
        ("Write Undeclared", "", None),
        ("Write Player", "", None),
        ("Read Undeclared", "", None),
        ("Read Undeclared", "*/read:follow", Some("Denied")),
        ("Steal Data", "", Some("other guests' data")),
        ("Collide", "", Some("same hash")),
        ("Kill", "", Some("above 0")),
    ] {
        let mut rig = rogue(what);
        rig.set("kennel", "Guests.Withheld", withheld);
        rig.save("plugins/rogue.wasm", &broad);
        rig.hit();
        let errors = rig.logged("error [");
        assert!(
            errors.len() == cause.iter().len()
                && cause.is_none_or(|cause| errors[0].contains(cause)),
            "{what}: {errors:?}"
        );
    }
}

#[test]
fn a_withheld_capability_stands_a_guest_down_unless_it_is_optional() {
    let mut rig = with_puppet();
    rig.set(
        "kennel",
        "Guests.Withheld",
        "Puppet / Screen, other/control, puppet/contrl",
    );
    assert_eq!(
        rig.console("puppet show hi"),
        "show hi = Err(Error::Denied(\"screen\"))"
    );
    rig.assert_logged_once("\"puppet/contrl\" in Withheld withholds nothing: \"contrl\" is not a capability. Did you mean \"control\"?");

    rig.set("kennel", "Guests.Withheld", "*/on-damage");
    rig.assert_listed("stood down, because it needs on-damage, which config/kennel.cfg withholds");
    assert!(
        matches!(&rig.screen[..], [line] if line.contains("puppet has stood down")),
        "{:?}",
        rig.screen
    );
    rig.set("kennel", "Guests.Withheld", "");
    rig.assert_listed("puppet.wasm: running");
}

#[test]
fn a_withheld_optional_hook_is_not_called() {
    let guest = repacked(&built("puppet"), "\"on-attack\"]", "\"on-damage\"]");
    let mut rig = Rig::with(&[
        (PUPPET, &guest),
        ("config/kennel.cfg", b"[Guests]\nWithheld = */on-damage"),
    ]);
    rig.hit();
    assert_eq!(rig.console("puppet count"), "0 hits, 0 ticks");
}

#[test]
fn guests_data_from_a_later_kennel_is_left_whole() {
    let mut rig = rogue("Flood Bytes");
    let key = (
        1,
        kennel_abi::loader::Table::Bytes as u32,
        stable_hash("kennel.data"),
    );
    rig.keys.lock().unwrap().insert(key, vec![2, 9, 9]);
    rig.hit();
    rig.assert_logged_once("damaged, or from a later Kennel");
    assert_eq!(rig.keys.lock().unwrap()[&key], [2, 9, 9]);
}

#[test]
fn wasi_output_reaches_the_log_and_its_clock_is_the_game_s() {
    let guest = wat_guests::component(
        r#"(import "wasi:io/error@0.2.0" (instance $errors (export "error" (type (sub resource)))))
        (alias export $errors "error" (type $error))
        (import "wasi:io/streams@0.2.0" (instance $streams
            (export "output-stream" (type $stream (sub resource)))
            (alias outer 1 $error (type $outer)) (export "error" (type $e (eq $outer)))
            (type $v (variant (case "last-operation-failed" (own $e)) (case "closed")))
            (export "stream-error" (type $failure (eq $v)))
            (export "[method]output-stream.blocking-write-and-flush"
                (func (param "self" (borrow $stream)) (param "contents" (list u8)) (result (result (error $failure)))))))
        (alias export $streams "output-stream" (type $stream))
        (import "wasi:cli/stdout@0.2.0" (instance $stdout
            (alias outer 1 $stream (type $outer)) (export "output-stream" (type $s (eq $outer)))
            (export "get-stdout" (func (result (own $s))))))
        (import "wasi:clocks/monotonic-clock@0.2.0" (instance $clock (export "now" (func (result u64)))))
        (core module $memory (memory (export "memory") 1) (data (i32.const 0) "at ? s\nand on"))
        (core instance $memory (instantiate $memory))
        (core func $stdout (canon lower (func $stdout "get-stdout")))
        (core func $now (canon lower (func $clock "now")))
        (core func $write (canon lower (func $streams "[method]output-stream.blocking-write-and-flush") (memory (core memory $memory "memory"))))
        (core module $m
            (import "memory" "memory" (memory 1))
            (import "wasi" "stdout" (func $stdout (result i32)))
            (import "wasi" "now" (func $now (result i64)))
            (import "wasi" "write" (func $write (param i32 i32 i32 i32)))
            (func (export "tick") (param f32)
                (i64.store8 (i32.const 3) (i64.add (i64.const 48) (i64.div_u (call $now) (i64.const 1000000000))))
                (call $write (call $stdout) (i32.const 0) (i32.const 13) (i32.const 64))))
        (core instance $m (instantiate $m (with "memory" (instance $memory))
            (with "wasi" (instance (export "stdout" (func $stdout)) (export "now" (func $now)) (export "write" (func $write))))))"#,
    );
    let mut rig = Rig::with(&[("plugins/wat.wasm", &guest)]);
    rig.frame(7.0);
    assert_eq!(
        rig.log[rig.log.len() - 2..],
        ["info [wat] at 7 s", "info [wat] and on"]
    );
}
