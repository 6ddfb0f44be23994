use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn offer_of(wasm: &[u8]) -> Offer {
    Offer {
        id: "fur".into(),
        version: "1.0.0".into(),
        hash: hash_of(wasm),
        size: wasm.len() as u32,
        capabilities: vec!["follow".into()],
        is_required: true,
        reloads: 0,
    }
}

#[test]
fn the_greeting_and_the_farewell_never_change() {
    let hello = |revision| {
        Packet::Hello(Greeting {
            protocol: 1,
            version: "0.1.0".into(),
            revision,
        })
    };
    assert_eq!(hello(0).encode(), b"\x00\x01\x050.1.0");
    assert_eq!(hello(1).encode(), b"\x00\x01\x050.1.0\x01");
    assert_eq!(Packet::decode(b"\x00\x01\x050.1.0"), Ok(hello(0)));
    assert_eq!(
        Packet::decode(b"\x00\x01\x050.1.0\x07 and more"),
        Ok(hello(7))
    );
    assert_eq!(Packet::Farewell("go".into()).encode(), b"\x01\x02go");
}

#[test]
fn each_flaw_is_named() {
    let sound = offer_of(b"wasm");
    let offered = |offer: Offer| Packet::Offers(vec![offer]).encode();
    let post = |data| Packet::Post {
        guest: "fur".into(),
        to: Recipient::Server,
        data,
    };
    assert!(Packet::decode(&offered(sound.clone())).is_ok());
    assert!(Packet::decode(&post(vec![0; MAX_MESSAGE_BYTES]).encode()).is_ok());
    for (bytes, flaw) in [
        (vec![], "it is cut short"),
        (vec![99], "it is not in Kennel's form"),
        (b"\x01\x02go!".to_vec(), "it goes on past its end"),
        (b"\x03\xff\xff\xff\xff\x0f".to_vec(), "it is cut short"),
        (vec![0; MAX_PACKET_BYTES + 1], "it is too long"),
        (
            post(vec![0; MAX_MESSAGE_BYTES + 1]).encode(),
            "its message is too long",
        ),
        (
            offered(Offer {
                hash: format!("../{}", &sound.hash[3..]),
                ..sound.clone()
            }),
            "it has an impossible hash",
        ),
        (
            offered(Offer {
                id: "../fur".into(),
                ..sound.clone()
            }),
            "it names a guest with an impossible id",
        ),
        (
            offered(Offer {
                id: "kennel".into(),
                ..sound.clone()
            }),
            "it names a guest with an impossible id",
        ),
        (
            offered(Offer {
                version: "<b>".into(),
                ..sound.clone()
            }),
            "it has an impossible version",
        ),
        (
            Packet::Offers(vec![sound.clone(); 2]).encode(),
            "it offers one guest twice",
        ),
        (
            Packet::Offers(vec![sound.clone(); MAX_OFFERS + 1]).encode(),
            "it offers too many guests",
        ),
    ] {
        assert_eq!(Packet::decode(&bytes), Err(flaw));
    }
}

#[test]
fn a_parcel_opens_only_as_what_was_offered() {
    let offer = offer_of(b"wasm");
    assert!(unpack(&pack(b"wasp"), &offer).unwrap_err().contains("hash"));
    assert!(
        unpack(&pack(&[0; 1 << 20]), &offer)
            .unwrap_err()
            .contains("larger")
    );
    assert!(
        unpack(&pack(b"wasm")[..3], &offer)
            .unwrap_err()
            .contains("damaged")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_file_travels_whole(wasm in prop::collection::vec(any::<u8>(), 1..5000)) {
        let (offer, parcel) = (offer_of(&wasm), pack(&wasm));
        prop_assert!(parcel.len() as u64 <= largest_parcel(offer.size));
        prop_assert_eq!(unpack(&parcel, &offer), Ok(wasm));
    }

    #[test]
    fn a_damaged_packet_is_refused_or_is_a_sound_one(at in any::<prop::sample::Index>(), byte: u8) {
        let mut bytes = Packet::Offers(vec![offer_of(b"wasm")]).encode();
        *at.get_mut(&mut bytes) = byte;
        if let Ok(packet) = Packet::decode(&bytes) {
            prop_assert_eq!(Packet::decode(&packet.encode()), Ok(packet));
        }
    }
}
