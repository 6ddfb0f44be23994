//! C: wit-bindgen's bindings, and zig or clang.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use walkdir::WalkDir;
use wit_bindgen_core::Files;

use super::layout::BUILD;
use super::tools;
use super::world::World;
use crate::files;

pub fn compile(mut world: World) -> Result<PathBuf> {
    let (name, mut compiler) = compiler().context(
        "a C compiler for WebAssembly is missing. Put zig on the PATH, or unpack wasi-sdk and set WASI_SDK_PATH to its \
         folder. Debian's and Ubuntu's clang will do too, with lld, wasi-libc and libclang-rt-dev-wasm32",
    )?;
    let (build, mut bindings) = (Path::new(BUILD), Files::default());
    let mut generator = wit_bindgen_c::Opts::default().build();
    generator.generate(&mut world.resolve, world.id, &mut bindings)?;
    for (name, contents) in bindings.iter() {
        files::write(&build.join(name), contents)?;
    }

    let sources = WalkDir::new("src")
        .sort_by_file_name()
        .into_iter()
        .flatten();
    let sources = sources
        .map(walkdir::DirEntry::into_path)
        .filter(|path| path.extension().is_some_and(|ending| ending == "c"));
    let module = build.join("module.wasm");
    compiler
        .args(["-mexec-model=reactor", "-O2", "-g", "-Wall", "-I", BUILD])
        // zig drops asserts when it optimises, and clang does not.
        .arg("-UNDEBUG")
        .args(sources)
        .args(["guest.c", "guest_component_type.o"].map(|name| build.join(name)))
        .arg("-o")
        .arg(&module);
    tools::run(&format!("Compiling with {name}"), &mut compiler)?;
    Ok(module)
}

fn compiler() -> Option<(&'static str, Command)> {
    let command = |program: PathBuf, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments);
        command
    };
    let sdk = env::var_os("WASI_SDK_PATH")
        .and_then(|sdk| which::which(Path::new(&sdk).join("bin/clang")).ok());
    if let (None, Some(zig)) = (&sdk, tools::find("zig")) {
        return Some(("zig", command(zig, &["cc", "-target", "wasm32-wasi"])));
    }
    // Any clang takes the target, but few come with a C library for it. Newer ones know it by the first name.
    let clang = sdk.or_else(|| tools::find("clang"))?;
    let has_libc = |target: &&str| {
        let probe = [
            *target,
            "-fsyntax-only",
            "-include",
            "wasi/api.h",
            "-xc",
            "-",
        ];
        tools::ask(&mut command(clang.clone(), &probe)).is_some()
    };
    let target = ["--target=wasm32-wasip1", "--target=wasm32-wasi"]
        .into_iter()
        .find(has_libc)?;
    Some(("clang", command(clang, &[target])))
}
