//! Each limit lets through all that is within it, and counts all that it should.

use kennel_abi::loader::Table;
use kennel_abi::stable_hash;
use kennel_tests::{Rig, built, repacked, wat_guests};

use crate::with_puppet;

const HOST_FUEL: &str = "ran out of fuel on calls to the host";

/// The warnings and errors that two ticks of a guest give.
fn complaints_of(guest: &[u8], limits: &str) -> Vec<String> {
    let config = format!("[Limits]\n{limits}");
    let mut rig = Rig::with(&[
        ("config/kennel.cfg", config.as_bytes()),
        ("plugins/wat.wasm", guest),
    ]);
    rig.pass(0.5);
    rig.log.retain(|line| !line.starts_with("info ["));
    rig.log
}

#[test]
fn each_call_may_grow_memory_by_its_whole_allowance_in_steps() {
    let growing = |megabytes| {
        let steps = "(drop (memory.grow (i32.const 16)))".repeat(megabytes);
        complaints_of(
            &wat_guests::module("", &steps),
            "Memory Growth Per Call MB = 3",
        )
    };
    assert_eq!(growing(3), [""; 0]);
    assert!(growing(4)[0].contains("by more than 3 MB in one call"));
}

#[test]
fn a_second_memory_grows_to_its_own_maximum_and_is_then_refused_without_a_fault() {
    let guest = wat_guests::component(
        r#"(core module $other (memory 1))
        (core instance (instantiate $other))
        (core module $m (memory 1 2) (func (export "tick") (param f32)
            (drop (memory.grow (i32.const 1)))
            (drop (memory.grow (i32.const 5000)))
            (if (i32.ne (memory.size) (i32.const 2)) (then unreachable))))
        (core instance $m (instantiate $m))"#,
    );
    assert_eq!(complaints_of(&guest, ""), [""; 0]);
}

#[test]
fn functions_are_counted_over_all_of_a_guest_s_modules() {
    let with_functions = |count: usize| {
        let guest = wat_guests::component(&format!(
            r#"(core module {})
            (core module $m (func (export "tick") (param f32)))
            (core instance $m (instantiate $m))"#,
            "(func)".repeat(count - 1)
        ));
        complaints_of(&guest, "Function Count = 100")
    };
    assert_eq!(with_functions(100), [""; 0]);
    assert!(with_functions(101)[0].contains("more than 100 functions"));
}

#[test]
fn one_long_argument_can_spend_the_host_s_allowance() {
    let mut rig = with_puppet();
    rig.set("kennel", "Limits.Fuel Per Call", "100000");
    for (bytes, faults) in [(10, 0), (6000, 1)] {
        rig.console(&format!("puppet show {}", "x".repeat(bytes)));
        assert_eq!(rig.logged(HOST_FUEL).len(), faults, "{:#?}", rig.log);
    }
}

#[test]
fn one_long_answer_can_spend_the_host_s_allowance() {
    let mut rig = Rig::with(&[
        ("config/kennel.cfg", b"[Limits]\nFuel Per Call = 100000"),
        (
            "config/kennel.rogue.cfg",
            b"[Plan]\nWhen = Hit\nMisdeed = Flood Bytes",
        ),
        ("plugins/rogue.wasm", &built("rogue")),
    ]);
    // Were it read for nothing, the guest would be told that it is damaged.
    let key = (1, Table::Bytes as u32, stable_hash("kennel.data"));
    rig.keys.lock().unwrap().insert(key, vec![2; 6000]);
    rig.hit();
    rig.assert_logged_once(HOST_FUEL);
}

#[test]
fn a_change_of_orders_costs_more_for_another_guest_s_orders_of_that_kind() {
    let fuel_beside = |others: &str| {
        let twin = repacked(&built("drover"), "id = \"drover\"", "id = \"twin\"");
        let plan = format!("[Plan]\nStart = {others}");
        let mut rig = Rig::with(&[
            ("plugins/drover.wasm", &built("drover")),
            ("plugins/twin.wasm", &twin),
            ("config/kennel.twin.cfg", plan.as_bytes()),
        ]);
        assert_eq!(rig.console("drover think=9"), "done");
        let top = rig.console("kennel top");
        let line = top.lines().find(|line| line.contains("command: 1 calls"));
        let fuel = line.unwrap().split(' ').nth_back(1).unwrap();
        fuel.parse::<u64>().unwrap()
    };
    let [none, other_kind, same_kind] = ["", "stop=3", "think=3"].map(fuel_beside);
    assert!(none < other_kind && other_kind + 1000 < same_kind);
}
