//! The build script of each binary that is shipped. It changes only the last link, so wasmtime is still compiled once.

use std::env;

fn main() {
    println!("cargo::rerun-if-env-changed=KENNEL_SYSROOT");
    let arguments = match (env::var("TARGET").as_deref(), env::var("KENNEL_SYSROOT")) {
        // A binary needs the glibc that it was linked against, so ./x names an old one.
        (Ok("x86_64-unknown-linux-gnu"), Ok(sysroot)) => vec![
            format!("--sysroot={sysroot}"),
            format!("-B{sysroot}/usr/lib64"),
            format!("-L{sysroot}/usr/lib64"),
            // This machine's libgcc_s may need a newer glibc. The one beside an old glibc does not.
            "-Wl,--allow-shlib-undefined".into(),
        ],
        (Ok("x86_64-pc-windows-gnu"), _) => vec![
            "-Wl,--no-insert-timestamp".into(),
            // The command compiles guests on its main thread. This is the stack that Linux gives it.
            "-Wl,--stack,8388608".into(),
        ],
        _ => Vec::new(),
    };
    for argument in arguments {
        println!("cargo::rustc-link-arg={argument}");
    }
}
