//! Games that send what no Kennel would. Each case ends in a clear line in the log, and a game that runs on.

use kennel_tests::{assert_passes, built, dist};
use kennel_wire::{Greeting, Offer, PROTOCOL, Packet, Recipient, Ruling, hash_of, pack};

const FORGER: &str = r#"kennel = false, files = { "plugins/Probe.dll" = "tests/Probe.dll" }"#;

fn forge(time: f32, who: &str, route: &str, bytes: &[u8]) -> String {
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{{ time = {time}, who = \"{who}\", console = \"forge {route} {hex}\" }},\n")
}

fn send(time: f32, who: &str, packets: &[Packet]) -> String {
    packets
        .iter()
        .map(|packet| forge(time, who, "direct", &packet.encode()))
        .collect()
}

fn hello(protocol: u16) -> Packet {
    Packet::Hello(Greeting {
        protocol,
        version: "0.0.9".into(),
        revision: 0,
    })
}

fn pitch(key: &str, value: &str) -> Packet {
    let ruling = Ruling {
        section: "Song".into(),
        key: key.into(),
        value: value.into(),
    };
    Packet::Settings {
        guest: "pigeon".into(),
        rulings: vec![ruling],
    }
}

fn offer_of(wasm: &[u8]) -> Offer {
    Offer {
        id: "pigeon".into(),
        version: "1.0.0".into(),
        hash: hash_of(wasm),
        size: wasm.len() as u32,
        capabilities: vec!["message".into(), "messages".into()],
        is_required: false,
        reloads: 0,
    }
}

#[test]
fn a_client_cannot_pass_for_the_server_or_for_another_player() {
    let (guest, data) = (String::from("pigeon"), b"lies".to_vec());
    let secret = Packet::Fetch {
        transfer: 1,
        hash: hash_of(&built("pigeon")),
    };
    let events = [
        send(0.5, "mallory", &[pitch("Pitch", "66"), hello(PROTOCOL)]),
        send(
            1.0,
            "mallory",
            &[
                pitch("Pitch", "66"),
                Packet::Delivery {
                    guest: guest.clone(),
                    sender: 1,
                    data: data.clone(),
                },
                Packet::Offers(vec![offer_of(b"wasm")]),
                Packet::Post {
                    guest,
                    to: Recipient::Server,
                    data,
                },
                secret,
            ],
        ),
        forge(1.0, "mallory", "routed", &pitch("Pitch", "66").encode()),
        forge(1.5, "mallory", "direct", b"\x63"),
        forge(1.5, "mallory", "direct", b""),
        forge(2.0, "mallory", "direct", b"\x63").repeat(40),
    ]
    .concat();
    assert_passes(
        &format!(
            r#"seconds = 4
            peer = [
                {{ name = "red", guests = ["tests/pigeon.wasm"], settings.pigeon."Song.Pitch" = 20 }},
                {{ name = "blue", role = "client", guests = ["tests/pigeon.wasm"] }},
                {{ name = "mallory", role = "client", {FORGER} }},
            ]
            event = [{events}
                {{ time = 3, who = "red", console = "pigeon" }},
                {{ time = 3, who = "blue", console = "pigeon" }},
                {{ time = 3, who = "mallory", leave = true }},
            ]
            expect = [
                {{ console = "pitch 20,", count = 2 }},
                {{ log = "mallory (mallory) sent settings without a greeting", count = 1 }},
                {{ log = "mallory (mallory) sent settings, as only a server may", count = 1 }},
                {{ log = "sent a message in another game's name, as only a server may", count = 1 }},
                {{ log = "sent an offer of guests, as only a server may", count = 1 }},
                {{ log = "heard lies from mallory", count = 1 }},
                {{ log = "heard", count = 1 }},
                {{ log = "malformed packet, which is ignored: it is not in Kennel's form", until = 1.9, count = 1 }},
                {{ log = "malformed packet, which is ignored: it is cut short", count = 1 }},
                {{ why = "The log cannot be flooded", log = "mallory (mallory) sent", count = 20 }},
                {{ why = "A private guest is not sent", log = "fetching", count = 0 }},
                {{ dialog = "", count = 0 }},
                {{ disconnects = "any", count = 0 }},
                {{ log = "", level = "error", count = 0 }},
            ]"#
        ),
        &dist(),
    );
}

#[test]
fn a_client_with_an_older_kennel_plays_on_unless_a_guest_is_required() {
    let greeting = forge(0.0, "old", "greeting", &hello(PROTOCOL - 1).encode());
    let chatter = send(2.0, "old", &[Packet::Command("list".into())]);
    assert_passes(
        &format!(
            r#"seconds = 5
            peer = [
                {{ name = "server", role = "dedicated", offers = ["tests/pigeon.wasm"] }},
                {{ name = "old", role = "client", admin = true, {FORGER} }},
            ]
            event = [{greeting}
                {{ time = 0.5, who = "old", join = true }}, {chatter}
                {{ time = 4, who = "server", settings.kennel."Server.Required" = "pigeon" }},
            ]
            expect = [
                {{ log = "old (old) has Kennel 0.0.9, which is too old to talk to", level = "warning", until = 3, count = 1 }},
                {{ log = "Asked by", count = 0 }},
                {{ alive = "old", from = 3, until = 3.9, count = 1 }},
                {{ log = "lacking the required guest pigeon: the game has Kennel 0.0.9, which is too old", count = 1 }},
                {{ disconnects = "old", reason = "ErrorVersion", from = 4, count = 1 }},
            ]"#
        ),
        &dist(),
    );
}

#[test]
fn a_server_cannot_get_past_a_client_s_checks() {
    let (pigeon, greedy) = (built("pigeon"), built("pigeon-greedy"));
    let whole = |transfer, wasm: &[u8]| {
        let data = pack(wasm);
        Packet::Chunk {
            transfer,
            total: data.len() as u32,
            data,
        }
    };
    let start = |transfer, total| Packet::Chunk {
        transfer,
        total,
        data: vec![0; 2048],
    };
    let offer = |size| Offer {
        size,
        ..offer_of(&pigeon)
    };
    let size = pigeon.len() as u32;
    let cases = [
        (
            offer(size),
            Some(whole(1, b"another file")),
            "what arrived does not have the hash that was offered",
        ),
        (
            offer(100),
            Some(whole(2, &[0; 100_000])),
            "larger than what was offered",
        ),
        (
            offer(101),
            Some(start(3, 1 << 30)),
            "the server sent more than it had offered",
        ),
        (
            Offer {
                version: "3.0.0".into(),
                ..offer_of(&greedy)
            },
            Some(whole(4, &greedy)),
            "it needs teleport, which the server's offer left out",
        ),
        (
            Offer {
                id: "dove".into(),
                ..offer(size)
            },
            Some(whole(5, &pigeon)),
            "it is really pigeon 1.0.0",
        ),
        (
            offer(u32::MAX),
            None,
            "it has 4096 MB, and File Size MB is 64",
        ),
        (
            Offer {
                capabilities: vec!["fly".into()],
                ..offer(size)
            },
            None,
            "which takes a newer Kennel",
        ),
        (
            offer(size),
            Some(start(6, 4096)),
            "the server stopped sending it after 2 of 4 KB",
        ),
    ];
    let (mut events, mut expectations) = (send(0.0, "mallory", &[hello(PROTOCOL)]), String::new());
    for (time, (offer, chunk, line)) in (1u8..).map(f32::from).zip(cases) {
        events += &send(time, "mallory", &[Packet::Offers(vec![offer])]);
        events += &send(time + 0.5, "mallory", chunk.as_slice());
        expectations +=
            &format!("{{ log = {line:?}, peer = \"blue\", from = {time}, count = 1 }},\n");
    }
    for (time, key, value) in [
        (10.0, "Tempo", "9"),
        (11.0, "Pitch", "loud"),
        (12.0, "Pitch", "1000"),
    ] {
        events += &send(time, "mallory", &[pitch(key, value)]);
        events += &format!(
            "{{ time = {}, who = \"blue\", console = \"pigeon\" }},\n",
            time + 0.5
        );
    }
    events += &send(13.0, "mallory", &[Packet::Command("disable pigeon".into())]);
    assert_passes(
        &format!(
            r#"seconds = 100
            sample = 1
            peer = [
                {{ name = "mallory", role = "dedicated", {FORGER}, settings.kennel."Server.Offered" = "" }},
                {{ name = "blue", role = "client", guests = ["tests/pigeon-2.wasm"], files = {{ "plugins/Probe.dll" = "tests/Probe.dll" }} }},
            ]
            event = [{events} {{ time = 39, who = "blue", console = "exists cache/kennel-downloads" }}]
            expect = [{expectations}
                {{ log = "Swapped", count = 0 }},
                {{ console = "cache/kennel-downloads: absent", count = 1 }},
                {{ why = "Only what the guest has can be set, and only to a value", console = "pitch 10, volume 1.", count = 2 }},
                {{ log = "The server's value is of no use here, so your own stays: Pitch must be", count = 1 }},
                {{ why = "within the range", console = "pitch 100, volume 1.", count = 1 }},
                {{ log = "The server sent a command, as only a client may", count = 1 }},
                {{ disconnects = "any", count = 0 }},
            ]"#
        ),
        &dist(),
    );
}
