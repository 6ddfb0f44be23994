//! One client, as its server sees it.

use std::collections::BTreeMap;

use kennel_abi::op;
use kennel_wire::{Offer, OfferStatus, Packet, Ruling};
use serde::{Deserialize, Serialize};

use super::link::Link;
use super::offering::Offering;
use super::upload::Upload;
use crate::api::ENVELOPE_BYTES;
use crate::base::rate::Allowance;
use crate::base::text::one_line;
use crate::game::GameState;

/// For loading the world, reading the dialog and compiling. It starts anew whenever a download gets further.
const SECONDS_TO_COMPLY: f64 = 300.0;

/// Closed at once, a connection may lose the packet that says why.
const SECONDS_TO_READ_FAREWELL: f64 = 2.0;

/// What a server passes on for one client, whatever that client's own limits say.
const RELAYED_BYTES_PER_SECOND: f64 = 32.0 * 1024.0;

const COMMANDS_PER_SECOND: f64 = 4.0;
const COMMAND_BURST: f64 = 20.0;

const MAX_COMMAND_CHARS: usize = 200;
const MAX_NAME_CHARS: usize = 64;
const MAX_CAUSE_CHARS: usize = 400;

/// A client, as the status file shows it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// Its version.
    pub kennel: Option<String>,
    /// What became of each offer, by guest id.
    pub guests: BTreeMap<String, String>,
}

pub(super) struct Client {
    pub link: Link,
    /// The player's, without their account id.
    name: String,
    relayed: Allowance,
    commands: Allowance,
    /// What it has been told.
    offers: Vec<Offer>,
    rulings: BTreeMap<String, Vec<Ruling>>,
    /// What it has said of each offer, by hash.
    statuses: BTreeMap<String, OfferStatus>,
    upload: Option<Upload>,
    last_progress: f64,
    disconnect_at: Option<f64>,
}

impl Client {
    pub fn new(link: Link) -> Self {
        Self {
            link,
            name: String::new(),
            relayed: Allowance::default(),
            commands: Allowance::default(),
            offers: Vec::new(),
            rulings: BTreeMap::new(),
            statuses: BTreeMap::new(),
            upload: None,
            last_progress: 0.0,
            disconnect_at: None,
        }
    }

    pub fn is_dismissed(&self) -> bool {
        self.disconnect_at.is_some()
    }

    pub fn admit(&mut self, admitted: i64, game: &mut GameState) {
        let (name, account) = game.ask::<op::links::Names>(&self.link.number);
        let [name, account] = [name, account].map(|it| one_line(&it, MAX_NAME_CHARS));
        self.link.name = format!("{name} ({account})");
        (self.name, self.link.session) = (name, admitted);
        self.welcome(game);
    }

    pub fn welcome(&mut self, game: &mut GameState) {
        const ALONE: &str = "They get no guests, settings or messages from here.";
        let Some(greeting) = &self.link.greeting else {
            return tracing::info!(
                "{} has no Kennel, or one too old to talk to a server. {ALONE}",
                self.link.name
            );
        };
        match self.link.mismatch() {
            Some(mismatch) => tracing::warn!("{} {mismatch}. {ALONE}", self.link.name),
            None => tracing::info!("{} has Kennel {}.", self.link.name, greeting.version),
        }
        self.link.greet(game);
    }

    pub fn may_relay(&mut self, bytes: usize, game: &GameState) -> bool {
        let (size, rate) = ((bytes + ENVELOPE_BYTES) as f64, RELAYED_BYTES_PER_SECOND);
        let may = self.relayed.take(size, rate, 2.0 * rate, game.uptime);
        if !may {
            let offence = format_args!("sends messages too fast. Some are dropped.");
            self.link.warn(game, offence);
        }
        may
    }

    /// Its name, if the game counts it as an admin, and otherwise the refusal.
    pub fn may_command(
        &mut self,
        line: &str,
        game: &mut GameState,
    ) -> Result<String, &'static str> {
        let now = game.uptime;
        if !self
            .commands
            .take(1.0, COMMANDS_PER_SECOND, COMMAND_BURST, now)
        {
            return Err("That is too many commands at once.");
        }
        if game.ask::<op::links::IsAdmin>(&self.link.number) {
            return Ok(self.link.name.clone());
        }
        let line = one_line(line, MAX_COMMAND_CHARS);
        let offence = format_args!("is not an admin, so this is refused: {line}");
        self.link.warn(game, offence);
        Err("Only this server's admins may command it, or change the settings that it decides.")
    }

    pub fn depart(&self) {
        if let Some(upload) = &self.upload
            && let Some(offer) = self.offers.iter().find(|offer| offer.hash == upload.hash)
        {
            tracing::info!(
                guest = offer.id,
                "{} left {} KB into fetching it.",
                self.link.name,
                upload.arrived() / 1024
            );
        }
    }

    pub fn bring_up_to_date(&mut self, offering: &Offering, game: &mut GameState) {
        if !self.link.is_open() || self.is_dismissed() {
            return;
        }
        // Settings first, so that a guest starts with them.
        let (old, new) = (&self.rulings, &offering.rulings);
        let withdrawn = old.keys().filter(|id| !new.contains_key(*id));
        let changed = new.keys().filter(|id| old.get(*id) != new.get(*id));
        for guest in withdrawn.chain(changed).cloned() {
            let rulings = new.get(&guest).cloned().unwrap_or_default();
            self.link.send(&Packet::Settings { guest, rulings }, game);
        }
        self.rulings.clone_from(&offering.rulings);

        if self.offers != offering.offers {
            // The client answers afresh for each offer that has changed in any way.
            let is_unchanged = |offer: &Offer| self.offers.contains(offer);
            self.statuses
                .retain(|hash, _| offering.offer_of(hash).is_some_and(is_unchanged));
            self.upload
                .take_if(|upload| offering.offer_of(&upload.hash).is_none());
            let knows_descriptions = self.link.greeting.iter().any(|it| it.revision >= 1);
            for offer in
                (offering.offers.iter()).filter(|it| knows_descriptions && !is_unchanged(it))
            {
                let (guest, text) = (offer.id.clone(), offering.descriptions[&offer.id].clone());
                self.link.send(&Packet::Description { guest, text }, game);
            }
            self.offers.clone_from(&offering.offers);
            self.link.send(&Packet::Offers(self.offers.clone()), game);
            self.last_progress = game.uptime;
        }
    }

    /// A hash that is not on offer gets nothing. It may have been until a moment ago, so that is no offence.
    pub fn fetch(
        &mut self,
        transfer: u32,
        hash: String,
        offering: &Offering,
        game: &mut GameState,
    ) {
        self.upload = offering
            .offer_of(&hash)
            .map(|_| Upload::new(transfer, hash));
        self.pump(offering, game);
    }

    pub fn got(&mut self, transfer: u32, bytes: u32, offering: &Offering, game: &mut GameState) {
        if let Some(upload) = &mut self.upload
            && upload.transfer == transfer
            && upload.confirm(bytes as usize)
        {
            self.last_progress = game.uptime;
            self.pump(offering, game);
        }
    }

    pub fn note(
        &mut self,
        hash: String,
        status: OfferStatus,
        offering: &Offering,
        game: &GameState,
    ) {
        let Some(offer) = offering.offer_of(&hash) else {
            return;
        };
        self.upload.take_if(|upload| upload.hash == hash);
        if self.link.may_log(game) {
            let (guest, name) = (&offer.id, &self.link.name);
            let (version, words) = (&offer.version, in_words(Some(&status)));
            match &status {
                OfferStatus::Has => tracing::info!(guest, "{name} has {version} ({}).", &hash[..8]),
                OfferStatus::Fails(_) => tracing::warn!(guest, "{name} {words}."),
                OfferStatus::Lacks(_) => tracing::info!(guest, "{name} {words}."),
            }
        }
        self.statuses.insert(hash, status);
    }

    /// What it needs in each frame.
    pub fn attend(&mut self, offering: &Offering, game: &mut GameState) {
        match self.disconnect_at {
            Some(due) if game.uptime >= due => game
                .effects
                .push::<op::links::Disconnect>(&self.link.number),
            None if self.link.session != 0 => {
                self.pump(offering, game);
                let mut required = offering.offers.iter().filter(|offer| offer.is_required);
                if let Some((offer, cause)) =
                    required.find_map(|offer| Some((offer, self.lack(offer, game.uptime)?)))
                {
                    self.dismiss(offer, &cause, game);
                }
            }
            _ => {}
        }
    }

    pub fn describe(&self, offering: &Offering, shows_account: bool) -> Player {
        let offers = offering.offers.iter().filter(|_| self.link.is_open());
        Player {
            name: match shows_account {
                true => self.link.name.clone(),
                false => self.name.clone(),
            },
            kennel: self.link.greeting.as_ref().map(|it| it.version.clone()),
            guests: offers
                .map(|offer| (offer.id.clone(), in_words(self.statuses.get(&offer.hash))))
                .collect(),
        }
    }

    fn pump(&mut self, offering: &Offering, game: &mut GameState) {
        if let Some(upload) = &mut self.upload
            && let Some(parcel) = offering.parcel(&upload.hash)
        {
            upload.pump(parcel, &self.link, game);
        }
    }

    /// Why it does not run this guest, once that is certain.
    fn lack(&self, offer: &Offer, now: f64) -> Option<String> {
        match self.statuses.get(&offer.hash) {
            _ if self.link.greeting.is_none() => Some("the game has no Kennel".into()),
            _ if !self.link.is_understood() => Some(format!("the game {}", self.link.mismatch()?)),
            Some(OfferStatus::Lacks(cause)) => Some(one_line(cause, MAX_CAUSE_CHARS)),
            None if now - self.last_progress > SECONDS_TO_COMPLY => {
                Some("it was neither accepted nor declined in five minutes".into())
            }
            _ => None,
        }
    }

    fn dismiss(&mut self, Offer { id, version, .. }: &Offer, cause: &str, game: &mut GameState) {
        tracing::warn!(
            "{} is disconnected for lacking the required guest {id}: {cause}.",
            self.link.name
        );
        if self.link.greeting.is_some() {
            let farewell = format!(
                "This server requires the guest {id} {version}, which is not running here: {cause}. Change that, and join again."
            );
            self.link.send(&Packet::Farewell(farewell), game);
        }
        game.effects.push::<op::links::Reject>(&self.link.number);
        self.upload = None;
        self.disconnect_at = Some(game.uptime + SECONDS_TO_READ_FAREWELL);
    }
}

fn in_words(status: Option<&OfferStatus>) -> String {
    match status {
        None => "is being asked, or is fetching it".into(),
        Some(OfferStatus::Has) => "has it".into(),
        Some(OfferStatus::Fails(cause)) => format!(
            "has it, but it fails there: {}",
            one_line(cause, MAX_CAUSE_CHARS)
        ),
        Some(OfferStatus::Lacks(cause)) => {
            format!("goes without it: {}", one_line(cause, MAX_CAUSE_CHARS))
        }
    }
}
