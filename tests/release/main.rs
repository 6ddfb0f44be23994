//! What is shipped, as `./x test` has packed it into `dist/tests/packages`.

/// `./x test` picks and skips these by the start of their names.
#[path = "."]
mod release {
    mod archive;
    mod glibc;
    mod load_failures;
    mod mod_manager;
    mod pack;
    mod windows;
}
mod shipped;
