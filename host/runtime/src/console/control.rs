//! The commands that decide whether a guest runs, and in which version.

use kennel_manifest::{Value, did_you_mean};

use super::{Answer, Asker, Console};
use crate::base::config::{HOST_ID, guest_id};
use crate::base::paths::{settings_path, shown, versions_folder};
use crate::guests::Guest;

impl Console<'_> {
    pub(super) fn control(&mut self, verb: &str, id: &str, asker: &Asker) -> Answer {
        let is_disabled = self.guests.config().is_disabled(id);
        let Some(guest) = self.guests.edit(id) else {
            // A server's guest is not even fetched while it is disabled.
            return match verb == "enable" && is_disabled {
                true => self.switch(verb, id),
                false => Err(self.no_such(id)),
            };
        };
        let answer = match verb {
            "reload" | "rollback" if is_disabled => {
                return Err(format!("{id} is disabled. First: kennel enable {id}"));
            }
            "rollback" if guest.is_served => {
                return Err(format!(
                    "The server decides which version of {id} runs. Its admins can use: kennel server rollback {id}"
                ));
            }
            "rollback" => match guest.roll_back() {
                Some(program) => Some(format!("Rolling {id} back to {program}.")),
                None => {
                    return Err(format!("No other version of {id} has run here."));
                }
            },
            "reload" => {
                guest.reload();
                Some(format!("Reloading {id}."))
            }
            _ => {
                guest.clear_faults();
                None
            }
        };
        guest.reloads += u32::from(matches!(verb, "reload" | "enable"));
        guest.cause = format!("Asked by {asker}.");
        self.awaited.file = Some(versions_folder(id));
        answer.map_or_else(|| self.switch(verb, id), Ok)
    }

    /// Returns the value that the setting now has.
    pub(super) fn edit_setting(&mut self, id: &str, section: &str, key: &str, raw: &str) -> Answer {
        let mut edited = Ok(String::new());
        self.guests.edit_settings(id, self.workers, |settings| {
            let index = settings.edit(section, key, raw, self.workers);
            edited = index.map(|index| settings.values.values()[index].to_string());
            edited.is_ok()
        });
        self.awaited.file = edited.is_ok().then(|| shown(&settings_path(id)));
        edited.map_err(|cause| format!("Nothing has changed: {cause}."))
    }

    /// The entries of a list in `kennel.cfg` as they are written, mistakes included.
    pub(super) fn host_list(&self, section: &str, key: &str) -> Vec<String> {
        match self.guests.host_settings().values.get(section, key) {
            Some(Value::Names(entries)) => entries.clone(),
            _ => unreachable!("kennel.toml declares {key}"),
        }
    }

    /// Puts an id on a list in `kennel.cfg`, or takes it off.
    pub(super) fn list_id(&mut self, section: &str, key: &str, id: &str, is_on: bool) -> Answer {
        let entries = self.host_list(section, key);
        let words = entries.iter().flat_map(|entry| entry.split_whitespace());
        let others = words.filter(|word| guest_id(word).as_deref() != Ok(id));
        let ids = Vec::from_iter(others.chain(is_on.then_some(id)));
        self.edit_setting(HOST_ID, section, key, &ids.join(", "))
    }

    pub(super) fn find(&self, id: &str) -> Result<&Guest, String> {
        self.guests.get(id).ok_or_else(|| self.no_such(id))
    }

    fn no_such(&self, id: &str) -> String {
        self.sharing
            .pending_offers(Some(id))
            .next()
            .unwrap_or_else(|| {
                let hint = did_you_mean(id, self.guests.iter().map(|guest| guest.id.as_str()));
                format!("There is no guest \"{id}\".{hint}")
            })
    }

    fn switch(&mut self, verb: &str, id: &str) -> Answer {
        self.list_id("Guests", "Disabled", id, verb == "disable")?;
        let was_required = verb == "disable" && self.sharing.terms_of(id) == "required";
        let note = if was_required {
            " Until it is enabled, players do not need it."
        } else {
            ""
        };
        Ok(format!("{id} is {verb}d.{note}"))
    }
}
