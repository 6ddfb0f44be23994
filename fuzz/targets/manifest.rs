//! Any text as a `guest.toml`. One that is accepted must give a settings file that reads back as its defaults.
#![no_main]

use kennel_cfg::{Values, render};
use kennel_manifest::Manifest;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let manifest = match Manifest::parse(text) {
        Ok(manifest) => manifest,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let defaults = Values::defaults(&manifest.settings);
    let file = render(&manifest.id, &manifest.version, "kennel.guest", &defaults);
    let mut values = defaults.clone();
    assert_eq!(values.read(&file), [], "{file}");
    assert_eq!(values.values(), defaults.values(), "{file}");
});
