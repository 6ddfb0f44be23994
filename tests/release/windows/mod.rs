mod wine;

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::shipped::{VERSION, Zip, file, package, put, succeeds};

/// Each is in System32 of Windows 10, or is a name that its loader knows.
const SYSTEM_LIBRARIES: [&str; 11] = [
    "advapi32.dll",
    "api-ms-win-core-synch-l1-2-0.dll",
    "bcrypt.dll",
    "bcryptprimitives.dll",
    "kernel32.dll",
    "msvcrt.dll",
    "ntdll.dll",
    "ole32.dll",
    "shell32.dll",
    "userenv.dll",
    "ws2_32.dll",
];

/// A temporary folder that holds the unpacked archive, and the folder that this made in it.
fn unpack() -> (TempDir, PathBuf) {
    let disk = TempDir::with_prefix("Björn's ᚠ disk ").unwrap();
    let name = format!("kennel-{VERSION}-windows-x86_64");
    for (path, contents) in Zip::open(&file(&name)).0 {
        put(&disk.path().join(path), contents);
    }
    let home = disk.path().join(name);
    (disk, home)
}

#[test]
fn no_binary_imports_a_library_that_windows_lacks() {
    let (_disk, home) = unpack();
    let library = "Kennel/kennel_host.dll";
    assert!(
        package("Kennel").0["plugins/kennel_host.dll"]
            == std::fs::read(home.join(library)).unwrap()
    );

    for binary in ["kennel.exe", library] {
        let headers = succeeds(
            Command::new("x86_64-w64-mingw32-objdump")
                .arg("-p")
                .arg(home.join(binary)),
        );
        let imports = headers
            .lines()
            .filter_map(|line| line.trim().strip_prefix("DLL Name: "));
        let mut imports: Vec<_> = imports.map(str::to_lowercase).collect();
        assert!(imports.contains(&"kernel32.dll".into()), "{imports:?}");
        imports.retain(|name| !SYSTEM_LIBRARIES.contains(&name.as_str()));
        assert!(imports.is_empty(), "{binary} imports {imports:?}");
    }
}
