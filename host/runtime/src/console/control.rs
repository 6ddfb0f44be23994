//! The commands that change something.

use kennel_manifest::did_you_mean;

use super::{Answer, Asker, first_word};
use crate::Runtime;
use crate::config::LogLevel;
use crate::guest::Guest;

impl Runtime {
    pub(super) fn control(&mut self, verb: &str, id: &str, asker: &Asker) -> Answer {
        let is_disabled = self
            .host
            .config
            .disabled
            .iter()
            .any(|disabled| disabled == id);
        // A server's guest is not even fetched while it is disabled.
        if verb == "enable" && is_disabled && !self.guests.iter().any(|guest| guest.id == id) {
            return self.switch(verb, id);
        }
        let guest = find(&mut self.guests, id)?;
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
                    return Err(format!(
                        "No other version of {id} has run since it was installed or the game started."
                    ));
                }
            },
            "reload" => {
                guest.reload();
                Some(format!("Reloading {id}."))
            }
            _ => {
                guest.pardon();
                None
            }
        };
        guest.reloads += u32::from(matches!(verb, "reload" | "enable"));
        guest.cause = format!("Asked by {asker}.");
        answer.map_or_else(|| self.switch(verb, id), Ok)
    }

    /// `kennel set ID Section.Key = VALUE`
    pub(super) fn set(&mut self, arguments: &str, asker: &Asker) -> Answer {
        let (id, rest) = first_word(arguments);
        let (name, value) = rest
            .split_once('=')
            .ok_or("Write: kennel set ID Section.Key = VALUE")?;
        let (name, guest) = (name.trim(), find(&mut self.guests, &id)?);
        let values = &guest.settings.values;
        // A section's name may have a full stop of its own.
        let setting = name
            .match_indices('.')
            .find_map(|(at, _)| values.declaration(&name[..at], &name[at + 1..]));
        let Some(setting) = setting.cloned() else {
            let known: Vec<_> = values
                .iter()
                .map(|(setting, _)| format!("{}.{}", setting.section, setting.key))
                .collect();
            return Err(format!(
                "{id} has no setting \"{name}\".{}",
                did_you_mean(name, known.iter().map(String::as_str))
            ));
        };
        let (section, key) = (&setting.section, &setting.key);
        if guest.settings.is_ruled(section, key) {
            return self.ask_server(format!("set {arguments}"), None);
        }
        if matches!(asker, Asker::Admin(_)) && !setting.synced {
            return Err(format!(
                "{section}.{key} is not synced, so it can be changed only on the server itself."
            ));
        }
        let edited = guest
            .settings
            .edit(section, key, value.trim(), &self.host.background);
        let index = edited.map_err(|cause| format!("Nothing has changed: {cause}."))?;
        guest.reconsider();
        Ok(format!(
            "{id}: {section}.{key} is {}.",
            guest.settings.values.values()[index]
        ))
    }

    /// `kennel log ID LEVEL`
    pub(super) fn set_log_level(&mut self, arguments: &str) -> Answer {
        let (id, level) = first_word(arguments);
        if level.is_empty() {
            return Err("Write: kennel log ID LEVEL".into());
        }
        find(&mut self.guests, &id)?;
        level.parse::<LogLevel>()?;
        let entries = self
            .own_settings
            .values
            .get("Guests", "Log Levels")
            .map(ToString::to_string)
            .unwrap_or_default();
        let is_other = |entry: &&str| {
            entry
                .split_once('/')
                .is_none_or(|(guest, _)| !guest.trim().eq_ignore_ascii_case(&id))
        };
        let own = format!("{id}/{level}");
        let entries: Vec<_> = entries
            .split(", ")
            .filter(is_other)
            .chain([own.as_str()])
            .collect();
        self.edit_own("Log Levels", &entries.join(", "))?;
        Ok(format!("{id}'s log level is {level}."))
    }

    fn edit_own(&mut self, key: &str, value: &str) -> Result<(), String> {
        let edited = self
            .own_settings
            .edit("Guests", key, value, &self.host.background);
        self.apply_config();
        edited
            .map(drop)
            .map_err(|cause| format!("Nothing has changed: {cause}."))
    }

    fn switch(&mut self, verb: &str, id: &str) -> Answer {
        let others = self
            .host
            .config
            .disabled
            .iter()
            .map(String::as_str)
            .filter(|disabled| *disabled != id);
        let disabled: Vec<_> = others.chain((verb == "disable").then_some(id)).collect();
        self.edit_own("Disabled", &disabled.join(", "))?;
        Ok(format!("{id} is {verb}d."))
    }
}

fn find<'a>(guests: &'a mut [Guest], id: &str) -> Result<&'a mut Guest, String> {
    match guests.iter().position(|guest| guest.id == id) {
        Some(index) => Ok(&mut guests[index]),
        None => Err(format!(
            "There is no guest \"{id}\".{}",
            did_you_mean(id, guests.iter().map(|guest| guest.id.as_str()))
        )),
    }
}
