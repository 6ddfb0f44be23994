//! What a server shares with its clients: guests, and synced settings.

use std::collections::BTreeMap;
use std::sync::Arc;

use kennel_manifest::{Side, did_you_mean};
use kennel_wire::{MAX_OFFERS, Offer, Ruling};

use crate::base::config::Config;
use crate::base::text::one_line;
use crate::game::GameState;
use crate::guests::{Guest, Guests};
use crate::workers::{CompileJob, Workers};

const MAX_DESCRIPTION_CHARS: usize = 500;

#[derive(Default)]
pub(super) struct Offering {
    pub offers: Vec<Offer>,
    /// By guest id.
    pub rulings: BTreeMap<String, Vec<Ruling>>,
    /// By guest id.
    pub descriptions: BTreeMap<String, String>,
    /// By hash; none while it is being compressed.
    parcels: BTreeMap<String, Option<Arc<[u8]>>>,
    /// What has been said about the lists in `kennel.cfg`, and still holds.
    pub complaints: Vec<String>,
}

impl Offering {
    pub fn packed(&mut self, hash: &str, parcel: Arc<[u8]>) {
        if let Some(place) = self.parcels.get_mut(hash) {
            *place = Some(parcel);
        }
    }

    pub fn parcel(&self, hash: &str) -> Option<&[u8]> {
        self.parcels.get(hash)?.as_deref()
    }

    pub fn offer_of(&self, hash: &str) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.hash == hash)
    }

    /// Makes it match the guests. Returns false if it must be done again, since a guest may be waiting for the compiler.
    pub fn review(&mut self, guests: &Guests, game: &GameState, workers: &Workers) -> bool {
        if !game.is_server() {
            *self = Self::default();
            return true;
        }
        let config = guests.config();
        let enabled = guests.iter().filter(|guest| !config.is_disabled(&guest.id));
        self.rulings = enabled
            .filter_map(|guest| Some((guest.id.clone(), guest.settings.as_rulings(config)?)))
            .filter(|(_, rulings)| !rulings.is_empty())
            .collect();

        let (_, is_busy) = workers.progress();
        let complaints = self.update_offers(guests, config, workers);
        let new: Vec<_> = complaints
            .iter()
            .filter(|it| !self.complaints.contains(it))
            .collect();
        if is_busy && !new.is_empty() {
            self.complaints.retain(|it| complaints.contains(it));
            return false;
        }
        for complaint in new {
            tracing::warn!("config/kennel.cfg: {complaint}");
        }
        self.complaints = complaints;
        true
    }

    fn update_offers(
        &mut self,
        guests: &Guests,
        config: &Config,
        workers: &Workers,
    ) -> Vec<String> {
        let mut ids: Vec<_> = config.required.iter().chain(&config.offered).collect();
        ids.sort_by_key(|id| (!config.required.contains(id), *id));
        ids.dedup();
        let (mut offers, mut complaints) = (Vec::new(), Vec::new());
        for id in ids.into_iter().filter(|id| !config.is_disabled(id)) {
            let complaint = match guests.get(id) {
                Some(guest) if guest.is_undecided() => continue,
                None => format!(
                    "there is no such guest.{}",
                    did_you_mean(id, guests.iter().map(|guest| guest.id.as_str()))
                ),
                Some(guest) if !guest.program().manifest.sides.contains(&Side::Client) => {
                    "it has no work on a player's game.".into()
                }
                Some(_) if offers.len() == MAX_OFFERS => {
                    format!("a server offers {MAX_OFFERS} guests at most.")
                }
                Some(guest) => {
                    offers.push(self.offer(guest, config.required.contains(id), workers));
                    continue;
                }
            };
            let outcome = if config.required.contains(id) {
                "neither sent to players nor required of them"
            } else {
                "not sent to players"
            };
            complaints.push(format!("\"{id}\" under [Server] is {outcome}: {complaint}"));
        }
        self.parcels
            .retain(|hash, _| offers.iter().any(|offer| offer.hash == *hash));
        self.offers = offers;
        complaints
    }

    /// The version that this game runs, so that one that fails here reaches no player.
    fn offer(&mut self, guest: &Guest, is_required: bool, workers: &Workers) -> Offer {
        let (program, id) = (guest.program(), guest.id.as_str());
        let before = self.offers.iter().find(|offer| offer.id == id);
        if is_required && !before.is_some_and(|offer| offer.is_required) {
            tracing::warn!(
                guest = id,
                "It is required, so players without Kennel cannot join. That includes all who play on a console."
            );
        }
        self.parcels.entry(program.hash.clone()).or_insert_with(|| {
            tracing::info!(guest = id, "Players are offered {program}.");
            workers.compile(CompileJob::Pack(program.clone()));
            None
        });
        let description = one_line(&program.manifest.description, MAX_DESCRIPTION_CHARS);
        self.descriptions.insert(id.into(), description);
        let capabilities = program.manifest.capabilities.iter();
        Offer {
            id: id.into(),
            version: program.manifest.version.to_string(),
            hash: program.hash.clone(),
            size: program.wasm.len() as u32,
            capabilities: capabilities.map(ToString::to_string).collect(),
            is_required,
            reloads: guest.reloads,
        }
    }
}
