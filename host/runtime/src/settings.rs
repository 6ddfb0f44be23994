//! The settings of one guest, or of the host, as the game's thread holds them: in step with the file and the F1 window.

use std::sync::Arc;

use kennel_abi::{Control, Offer, effect};
use kennel_cfg::{Values, spell};
use kennel_manifest::{Kind, Manifest, Setting, Value};
use kennel_wire::Ruling;

use crate::background::{Background, Chore, settings_path, shown};
use crate::config::HOST_ID;
use crate::outbox::Outbox;
use crate::text::for_display;

pub(crate) struct Settings {
    manifest: Arc<Manifest>,
    /// This game's own, which are all that is ever saved.
    pub values: Values,
    /// The server's, which come before them.
    rulings: Vec<Ruling>,
    /// The file as last read.
    text: Option<String>,
    /// How many edits there have been, and whether the last is still on its way to the file.
    edits: u64,
    is_saving: bool,
    /// The file changed meanwhile, and must be read again.
    has_missed_a_change: bool,
    /// So that saving one line does not repeat the warnings about all the others.
    warned: Vec<String>,
    /// The values that the window has; none until it has the entries.
    in_window: Option<Vec<Option<Value>>>,
}

impl Settings {
    pub fn new(manifest: Arc<Manifest>) -> Self {
        let values = Values::defaults(&manifest.settings);
        Self {
            manifest,
            values,
            rulings: Vec::new(),
            text: None,
            edits: 0,
            is_saving: false,
            has_missed_a_change: false,
            warned: Vec::new(),
            in_window: None,
        }
    }

    /// Has the file read, and created if it is missing. Only for a guest of the player's `own` is it also completed, or
    /// filled from a C# mod's: a server's guest could name any mod as the one that it replaces.
    pub fn prepare_file(&self, own: bool, background: &Background) {
        let (manifest, values) = (self.manifest.clone(), self.values.clone());
        background.ask(Chore::PrepareSettings {
            manifest,
            values,
            may_complete: own,
            may_import: own && self.text.is_none(),
        });
    }

    /// Takes in the file's text. Returns whether it, or any value, is new.
    pub fn read(&mut self, text: String) -> bool {
        // It may be the echo of an earlier edit, which would undo the last.
        if self.is_saving {
            self.has_missed_a_change = true;
            return false;
        }
        let (is_new, before) = (
            Some(&text) != self.text.as_ref(),
            self.values.values().to_vec(),
        );
        self.text = Some(text);
        self.read_again();
        is_new || before != self.values.values()
    }

    /// The file has had its turn with this edit.
    pub fn saved(&mut self, edit: u64, written: Option<usize>, background: &Background) {
        if let Some(index) = written {
            self.values.forget_line(index);
        }
        self.is_saving &= edit != self.edits;
        if !self.is_saving && std::mem::take(&mut self.has_missed_a_change) {
            self.prepare_file(false, background);
        }
    }

    pub fn in_force(&self) -> Values {
        let mut values = self.values.clone();
        for Ruling {
            section,
            key,
            value,
        } in &self.rulings
        {
            if self.is_synced(section, key) {
                let _ = values.set(section, key, value);
            }
        }
        values
    }

    /// What a server tells its clients; none until its file has been read, since defaults would mislead them.
    pub fn as_rulings(&self) -> Option<Vec<Ruling>> {
        self.text.as_ref()?;
        let synced = self.values.iter().filter(|(setting, _)| setting.synced);
        Some(
            synced
                .map(|(setting, value)| Ruling {
                    section: setting.section.clone(),
                    key: setting.key.clone(),
                    value: spell(value),
                })
                .collect(),
        )
    }

    /// Takes in the server's values. They count only for what this game's version of the guest marks as synced.
    pub fn follow(&mut self, rulings: &[Ruling]) -> bool {
        if self.rulings == rulings {
            return false;
        }
        let mut trial = self.values.clone();
        for Ruling {
            section,
            key,
            value,
        } in rulings
            .iter()
            .filter(|ruling| !self.rulings.contains(ruling))
        {
            if self.is_synced(section, key)
                && let Err(cause) = trial.set(section, key, value)
            {
                tracing::warn!(
                    guest = self.manifest.id,
                    "The server's value is of no use here, so your own stays: {cause}."
                );
            }
        }
        self.rulings = rulings.into();
        true
    }

    pub fn is_synced(&self, section: &str, key: &str) -> bool {
        self.values
            .declaration(section, key)
            .is_some_and(|setting| setting.synced)
    }

    /// Whether the server has the say on this setting.
    pub fn is_ruled(&self, section: &str, key: &str) -> bool {
        self.values
            .declaration(section, key)
            .is_some_and(|setting| {
                setting.synced
                    && self.rulings.iter().any(|ruling| {
                        ruling.section == setting.section && ruling.key == setting.key
                    })
            })
    }

    /// The window shows an edit that has not been made, and must be put right when next updated.
    pub fn doubt_window(&mut self, section: &str, key: &str) {
        let index = self
            .values
            .iter()
            .position(|(setting, _)| setting.section == section && setting.key == key);
        if let (Some(shown), Some(index)) = (&mut self.in_window, index) {
            shown[index] = None;
        }
    }

    /// Changes to another version's declarations, keeping each value that both have.
    pub fn switch_to(&mut self, manifest: &Arc<Manifest>) {
        if self.manifest.settings != manifest.settings {
            self.values = self.values.carried_to(&manifest.settings);
            self.in_window = None;
            self.read_again();
        }
        self.manifest = manifest.clone();
    }

    /// Sets a value from its text, saves it, and returns its place among the settings.
    pub fn edit(
        &mut self,
        section: &str,
        key: &str,
        raw: &str,
        background: &Background,
    ) -> Result<usize, String> {
        let index = self.values.set(section, key, raw)?;
        self.edits += 1;
        self.is_saving = true;
        background.ask(Chore::SaveSetting {
            edit: self.edits,
            manifest: self.manifest.clone(),
            values: self.values.clone(),
            index,
        });
        Ok(index)
    }

    /// An edit from the window is not sent back to it tidied, which would fight the player's typing.
    pub fn edit_in_window(
        &mut self,
        section: &str,
        key: &str,
        raw: &str,
        background: &Background,
    ) -> Result<(), String> {
        let index = self.edit(section, key, raw, background)?;
        if let Some(shown) = &mut self.in_window {
            shown[index] = Some(self.values.values()[index].clone());
        }
        Ok(())
    }

    pub fn update_window(&mut self, outbox: &mut Outbox) {
        if self.in_window.is_none() {
            self.leave_window(outbox);
        }
        let in_force = self.in_force();
        for (index, (setting, value)) in in_force.iter().enumerate() {
            if self
                .in_window
                .as_ref()
                .is_none_or(|shown| shown[index].as_ref() != Some(value))
            {
                show(&self.manifest.id, setting, value, outbox);
            }
        }
        self.in_window = Some(in_force.values().iter().cloned().map(Some).collect());
    }

    pub fn leave_window(&self, outbox: &mut Outbox) {
        outbox.push_text::<effect::HideSettings>(&self.manifest.id);
    }

    fn read_again(&mut self) {
        let warnings = self.values.read(self.text.as_deref().unwrap_or_default());
        let (id, path) = (
            self.manifest.id.as_str(),
            shown(&settings_path(&self.manifest.id)),
        );
        for warning in warnings
            .iter()
            .filter(|warning| !self.warned.contains(&warning.message))
        {
            tracing::warn!(
                guest = if id == HOST_ID { "" } else { id },
                "{path}, {warning}"
            );
        }
        self.warned = warnings
            .into_iter()
            .map(|warning| warning.message)
            .collect();
    }
}

fn show(id: &str, setting: &Setting, value: &Value, outbox: &mut Outbox) {
    let (control, range, choices) = match &setting.kind {
        Kind::Boolean => (Control::TOGGLE, None, String::new()),
        Kind::Integer(range) => (
            Control::INTEGER,
            range.map(|(low, high)| (low.into(), high.into())),
            String::new(),
        ),
        Kind::Number(range) => (
            Control::NUMBER,
            range.map(|(low, high)| (low.into(), high.into())),
            String::new(),
        ),
        Kind::Choice(choices) => (Control::TEXT, None, choices.join(",")),
        Kind::Text | Kind::Colour | Kind::Names => (Control::TEXT, None, String::new()),
    };
    let (low, high) = range.unwrap_or_default();
    let description = for_display(&setting.description, usize::MAX);
    let fields = [
        id,
        &setting.section,
        &setting.key,
        &description,
        &choices,
        &spell(&setting.default),
        &spell(value),
    ];
    outbox.push::<effect::ShowSetting>(
        &Offer {
            low,
            high,
            control,
            unused: 0,
        },
        fields.join("\n").as_bytes(),
    );
}
