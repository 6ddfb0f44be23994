//! Any bytes as a guest's file, searched for its manifest.
#![no_main]

use kennel_manifest::{SECTION_NAME, manifest_text};

const COMPONENT_HEADER: &[u8] = b"\0asm\x0d\0\x01\0";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let added = section("id = 1");
    match manifest_text(bytes) {
        Ok(text) => {
            assert!(bytes.starts_with(COMPONENT_HEADER));
            let start = text.as_ptr().addr() - bytes.as_ptr().addr();
            assert!(bytes[..start].ends_with(SECTION_NAME.as_bytes()));
            let error = manifest_text(&[bytes, &added].concat()).unwrap_err();
            assert!(error.to_string().contains("more than one"), "{error}");
        }
        Err(error) if error.to_string().contains("no Kennel manifest") => {
            assert_eq!(manifest_text(&[bytes, &added].concat()).unwrap(), "id = 1");
        }
        Err(_) => {}
    }
});

/// A custom section whose lengths each fit in one byte.
fn section(text: &str) -> Vec<u8> {
    let size = 1 + SECTION_NAME.len() + text.len();
    let head = [0, size as u8, SECTION_NAME.len() as u8];
    [&head, SECTION_NAME.as_bytes(), text.as_bytes()].concat()
}
