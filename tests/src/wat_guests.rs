//! Guests that no compiler would write, in WebAssembly's text form. Each has the id `wat`, and acts in `tick`.

const MANIFEST: &str = "id = \"wat\"\nversion = \"1.0.0\"\nhooks.tick = { every = 0 }";

/// A core module whose `tick` runs `body`.
pub fn module(definitions: &str, body: &str) -> Vec<u8> {
    let text = format!(
        r#"(module {definitions} (memory (export "memory") 1) (func $tick (export "kennel:game/tick@0.1.0#tick") (param f32) {body}))"#
    );
    kennel_pack::pack(&wat::parse_str(text).unwrap(), MANIFEST).unwrap()
}

/// A component whose `tick` calls `function` of `interface`, of type `signature`, with a core call that `body` makes of `$f`.
pub fn calling(
    interface: &str,
    function: &str,
    signature: &str,
    core_signature: &str,
    body: &str,
) -> Vec<u8> {
    component(&format!(
        r#"(import "{interface}" (instance $i (export "{function}" (func {signature}))))
        (core func $f (canon lower (func $i "{function}")))
        (core module $m (import "host" "f" (func $f {core_signature})) (func $tick (export "tick") (param f32) {body}))
        (core instance $m (instantiate $m (with "host" (instance (export "f" (func $f))))))"#
    ))
}

/// A component around `definitions`, which must make a core instance `$m` that exports `tick`.
pub fn component(definitions: &str) -> Vec<u8> {
    let text = format!(
        r#"(component {definitions}
        (func $tick (param "elapsed" f32) (canon lift (core func $m "tick")))
        (instance $hook (export "tick" (func $tick)))
        (export "kennel:game/tick@0.1.0" (instance $hook)))"#
    );
    kennel_pack::pack(&wat::parse_str(text).unwrap(), MANIFEST).unwrap()
}

/// Each faults in its first tick, with this cause.
pub fn misbehaving() -> Vec<(&'static str, Vec<u8>, &'static str)> {
    let wasi = |interface: &str, function: &str| {
        calling(
            &format!("wasi:{interface}@0.2.3"),
            function,
            "",
            "",
            "call $f",
        )
    };
    const NO_FILES: &str = "a guest has no files, sockets or processes";
    vec![
        (
            "table growth",
            module(
                "(table 1 funcref)",
                "(loop (drop (table.grow (ref.null func) (i32.const 1000))) (br 0))",
            ),
            "table elements",
        ),
        (
            "growing by nothing",
            module("", "(loop (drop (memory.grow (i32.const 0))) (br 0))"),
            "ran out of fuel",
        ),
        (
            "growing by too much",
            module("", "(loop (drop (memory.grow (i32.const -1))) (br 0))"),
            "ran out of fuel",
        ),
        (
            "opening a file",
            wasi("filesystem/types", "open-at"),
            NO_FILES,
        ),
        (
            "opening a socket",
            wasi("sockets/tcp-create-socket", "create-tcp-socket"),
            NO_FILES,
        ),
        (
            "sleeping",
            wasi("clocks/monotonic-clock", "subscribe-duration"),
            "tried to sleep or wait",
        ),
        ("exiting", wasi("cli/exit", "exit"), "tried to exit"),
    ]
}
