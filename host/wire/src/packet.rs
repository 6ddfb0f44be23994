//! The packets, and their decoding.

use kennel_manifest::{Version, is_valid_id};
use serde::{Deserialize, Serialize};

use crate::{MAX_LINE_BYTES, MAX_MESSAGE_BYTES, MAX_OFFERS, MAX_PACKET_BYTES};

const MAX_VERSION_BYTES: usize = 64;
const MAX_CAPABILITIES: usize = 256;
const MAX_SETTINGS: usize = 200;

/// The first two cases are the same in every protocol, so that any two Kennels can tell their users what is wrong.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Packet {
    /// A client's first word, which its server returns once it has admitted the client.
    Hello(Greeting),
    /// Why the server is about to disconnect the client.
    Farewell(String),

    // From a server.
    /// All of a guest's synced settings. None gives the client its own values back.
    Settings {
        guest: String,
        rulings: Vec<Ruling>,
    },
    /// All that is on offer now.
    Offers(Vec<Offer>),
    /// The next bytes of a parcel that has `total`.
    Chunk {
        transfer: u32,
        total: u32,
        data: Vec<u8>,
    },
    Delivery {
        guest: String,
        sender: i64,
        data: Vec<u8>,
    },
    /// The answer to the oldest unanswered `Command`.
    Output(String),

    // From a client.
    /// Asks for a guest's parcel, and ends any earlier transfer.
    Fetch {
        transfer: u32,
        hash: String,
    },
    /// How much of the parcel has arrived.
    Got {
        transfer: u32,
        bytes: u32,
    },
    OfferStatus {
        hash: String,
        status: OfferStatus,
    },
    /// It names no sender: the server knows that from the connection.
    Post {
        guest: String,
        to: Recipient,
        data: Vec<u8>,
    },
    Command(String),

    /// From a server, before an offer, from revision 1: what the guest with this id says that it is for.
    Description {
        guest: String,
        text: String,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Greeting {
    pub protocol: u16,
    pub version: String,
    /// Which of the later packets it knows. It follows the greeting as a byte that the first Kennel ignores.
    #[serde(skip)]
    pub revision: u8,
}

/// A synced setting, with its value as a settings file spells it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub section: String,
    pub key: String,
    pub value: String,
}

/// A server's claims about a guest. The client checks each against the file before it compiles that.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub id: String,
    pub version: String,
    /// The SHA-256 of the file, in hex.
    pub hash: String,
    pub size: u32,
    pub capabilities: Vec<String>,
    pub is_required: bool,
    /// Rises each time that an admin reloads the guest.
    pub reloads: u32,
}

/// What became of an offer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum OfferStatus {
    Has,
    /// The client has it, and it fails there, which is not the player's doing.
    Fails(String),
    Lacks(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipient {
    Server,
    Game(i64),
    Others,
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = postcard::to_allocvec(self).expect("plain data can be encoded");
        if let Self::Hello(greeting) = self
            && greeting.revision > 0
        {
            bytes.push(greeting.revision);
        }
        bytes
    }

    /// The error is a phrase that says what is wrong with the bytes.
    pub fn decode(bytes: &[u8]) -> Result<Self, &'static str> {
        require(bytes.len() <= MAX_PACKET_BYTES, "it is too long")?;
        let (mut packet, rest): (Self, _) =
            postcard::take_from_bytes(bytes).map_err(|error| match error {
                postcard::Error::DeserializeUnexpectedEnd => "it is cut short",
                _ => "it is not in Kennel's form",
            })?;
        match &mut packet {
            // A later protocol may add more to its greeting.
            Self::Hello(greeting) => greeting.revision = rest.first().copied().unwrap_or_default(),
            _ => require(rest.is_empty(), "it goes on past its end")?,
        }
        packet.check().map(|()| packet)
    }

    /// What it is, for a log.
    pub fn subject(&self) -> &'static str {
        match self {
            Self::Hello(_) => "a greeting",
            Self::Farewell(_) => "a dismissal",
            Self::Settings { .. } => "settings",
            Self::Offers(_) => "an offer of guests",
            Self::Description { .. } => "a description of a guest",
            Self::Chunk { .. } => "a piece of a guest",
            Self::Delivery { .. } => "a message in another game's name",
            Self::Output(_) => "a command's answer",
            Self::Fetch { .. } | Self::Got { .. } => "a request for a guest",
            Self::OfferStatus { .. } => "a report on a guest",
            Self::Post { .. } => "a message to pass on",
            Self::Command(_) => "a command",
        }
    }

    fn check(&self) -> Result<(), &'static str> {
        match self {
            Self::Hello(greeting) => check_version(&greeting.version),
            Self::Farewell(line) | Self::Command(line) => check_line(line),
            Self::Settings { guest, rulings } => {
                check_id(guest)?;
                require(rulings.len() <= MAX_SETTINGS, "it has too many settings")
            }
            Self::Offers(offers) => {
                require(offers.len() <= MAX_OFFERS, "it offers too many guests")?;
                let mut offers = offers.iter().enumerate();
                let all = offers.clone().map(|(_, offer)| &offer.id);
                offers.try_for_each(|(index, offer)| {
                    let is_repeated = all.clone().take(index).any(|id| *id == offer.id);
                    require(!is_repeated, "it offers one guest twice")?;
                    offer.check()
                })
            }
            Self::Delivery { guest, data, .. } | Self::Post { guest, data, .. } => {
                check_id(guest)?;
                require(data.len() <= MAX_MESSAGE_BYTES, "its message is too long")
            }
            Self::Description { guest, text } => check_id(guest).and(check_line(text)),
            Self::Fetch { hash, .. } => check_hash(hash),
            Self::OfferStatus { hash, status } => match status {
                OfferStatus::Has => check_hash(hash),
                OfferStatus::Fails(cause) | OfferStatus::Lacks(cause) => {
                    check_hash(hash).and(check_line(cause))
                }
            },
            Self::Chunk { .. } | Self::Output(_) | Self::Got { .. } => Ok(()),
        }
    }
}

impl Offer {
    fn check(&self) -> Result<(), &'static str> {
        check_id(&self.id)?;
        check_version(&self.version)?;
        check_hash(&self.hash)?;
        require(
            self.capabilities.len() <= MAX_CAPABILITIES,
            "it lists too many capabilities",
        )
    }
}

fn check_id(id: &str) -> Result<(), &'static str> {
    require(is_valid_id(id), "it names a guest with an impossible id")
}

fn check_version(version: &str) -> Result<(), &'static str> {
    let is_version = version.len() <= MAX_VERSION_BYTES && Version::parse(version).is_ok();
    require(is_version, "it has an impossible version")
}

/// A hash becomes a file's name.
fn check_hash(hash: &str) -> Result<(), &'static str> {
    let is_hex = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
    require(
        hash.len() == 64 && hash.bytes().all(is_hex),
        "it has an impossible hash",
    )
}

fn check_line(line: &str) -> Result<(), &'static str> {
    require(line.len() <= MAX_LINE_BYTES, "its text is too long")
}

fn require(is_sound: bool, flaw: &'static str) -> Result<(), &'static str> {
    if is_sound { Ok(()) } else { Err(flaw) }
}
