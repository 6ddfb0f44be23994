//! Any bytes as a packet from another game, and as the parcel of an offered guest.
#![no_main]

use kennel_wire::{Offer, Packet, hash_of, unpack};

const OFFERED: &[u8] = b"\0asm";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(packet) = Packet::decode(bytes) {
        let encoded = packet.encode();
        assert!(encoded.len() <= bytes.len());
        assert_eq!(Packet::decode(&encoded).as_ref(), Ok(&packet));
        // These become the names of files.
        if let Packet::Offers(offers) = packet {
            let mut names = offers.iter().flat_map(|offer| [&offer.id, &offer.hash]);
            assert!(names.all(|name| !name.is_empty() && !name.contains(['/', '\\', '.', ':'])));
        }
    }

    let offer = Offer {
        id: "a".into(),
        version: "1.0.0".into(),
        hash: hash_of(OFFERED),
        size: 4096,
        capabilities: Vec::new(),
        is_required: false,
        reloads: 0,
    };
    if let Ok(wasm) = unpack(bytes, &offer) {
        assert_eq!(wasm, OFFERED);
    }
});
