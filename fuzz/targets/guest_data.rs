//! Any bytes as the guests' data on an object, as a damaged save or another game could supply them.
#![no_main]

#[expect(dead_code, reason = "the ZDO key has no use here")]
#[path = "../../host/runtime/src/game/guest_data.rs"]
mod guest_data;

use guest_data::GuestData;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(original) = GuestData::decode(bytes) else {
        return;
    };
    let encoded = original.encode();
    let mut data = GuestData::decode(&encoded).unwrap();
    assert_eq!(data, original);

    let written = &bytes[..bytes.len().min(u16::MAX.into())];
    data.set("a", written);
    let encoded = data.encode();
    let mut data = GuestData::decode(&encoded).unwrap();
    assert_eq!(data.get("a"), written);

    // With that guest's entry gone from both, what is left shows that no other was touched.
    let mut others = original;
    others.set("a", &[]);
    data.set("a", &[]);
    assert_eq!(data, others);
});
