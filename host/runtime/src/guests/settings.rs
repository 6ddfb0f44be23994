//! The settings of one guest, or of the host, as the game's thread holds them: in step with the file and the F1 window.

use std::sync::Arc;

use kennel_abi::loader::{self, Control};
use kennel_abi::op;
use kennel_cfg::{SYNCED_NOTE, Values, spell};
use kennel_manifest::{Kind, Manifest, Setting, Value};
use kennel_wire::Ruling;

use crate::base::config::{Config, HOST_ID};
use crate::base::paths::{settings_path, shown};
use crate::base::text::for_display;
use crate::game::Effects;
use crate::workers::{IoJob, Workers};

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
    /// How many there had been when the file was last read.
    edits_read: u64,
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
            edits_read: 0,
            has_missed_a_change: false,
            warned: Vec::new(),
            in_window: None,
        }
    }

    /// Has the file read, and created if it is missing. `is_own` is false for a server's guest.
    pub fn prepare_file(&self, is_own: bool, workers: &Workers) {
        let (manifest, values) = (self.manifest.clone(), self.values.clone());
        workers.io(IoJob::PrepareSettings {
            manifest,
            values,
            is_own,
            may_import: self.text.is_none(),
        });
    }

    /// Takes in the file's text. Returns whether it, or any value, is new.
    pub fn read(&mut self, text: String) -> bool {
        // It may be the echo of an earlier edit, which would undo the last.
        if self.is_saving {
            self.has_missed_a_change = true;
            return false;
        }
        let is_new = Some(&text) != self.text.as_ref();
        // A swap has the file read again, which should not cost its frame anything.
        if std::mem::replace(&mut self.edits_read, self.edits) == self.edits && !is_new {
            return false;
        }
        let before = self.values.values().to_vec();
        self.text = Some(text);
        self.read_again();
        is_new || before != self.values.values()
    }

    /// The file has had its turn with this edit.
    pub fn saved(&mut self, edit: u64, written: Option<usize>, workers: &Workers) {
        if let Some(index) = written {
            self.values.forget_line(index);
        }
        self.is_saving &= edit != self.edits;
        if !self.is_saving && std::mem::take(&mut self.has_missed_a_change) {
            self.prepare_file(false, workers);
        }
    }

    pub fn in_force(&self) -> Values {
        let mut values = self.values.clone();
        for ruling in &self.rulings {
            let _ = self.apply(ruling, &mut values);
        }
        values
    }

    /// What a server tells its clients; none until its file has been read, since defaults would mislead them.
    pub fn as_rulings(&self, config: &Config) -> Option<Vec<Ruling>> {
        self.text.as_ref()?;
        let synced = self
            .values
            .iter()
            .filter(|(it, _)| config.rules(&self.manifest.id, it));
        let rulings = synced.map(|(setting, value)| Ruling {
            section: setting.section.clone(),
            key: setting.key.clone(),
            value: spell(value),
        });
        Some(rulings.collect())
    }

    /// Takes in the server's values. One for a setting that this game's version of the guest lacks is ignored.
    pub fn follow(&mut self, rulings: &[Ruling]) -> bool {
        if self.rulings == rulings {
            return false;
        }
        let mut trial = self.values.clone();
        for ruling in rulings.iter().filter(|it| !self.rulings.contains(it)) {
            if let Err(cause) = self.apply(ruling, &mut trial) {
                tracing::warn!(
                    guest = self.manifest.id,
                    "The server's value is of no use here, so your own stays: {cause}."
                );
            }
        }
        self.rulings = rulings.into();
        true
    }

    /// Whether the server has the say on this setting.
    pub fn is_ruled(&self, section: &str, key: &str) -> bool {
        self.values
            .declaration(section, key)
            .is_some_and(|setting| {
                let is_about = |it: &Ruling| it.section == setting.section && it.key == setting.key;
                self.rulings.iter().any(is_about)
            })
    }

    fn apply(&self, ruling: &Ruling, values: &mut Values) -> Result<(), String> {
        let (section, key) = (&ruling.section, &ruling.key);
        match self.values.declaration(section, key) {
            Some(_) => values.set(section, key, &ruling.value).map(drop),
            None => Ok(()),
        }
    }

    /// The window shows an edit that has not been made, and must be put right when next updated.
    pub fn doubt_window(&mut self, section: &str, key: &str) {
        let is_it = |it: &Setting| it.section == section && it.key == key;
        let index = self.manifest.settings.iter().position(is_it);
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
        workers: &Workers,
    ) -> Result<usize, String> {
        let index = self.values.set(section, key, raw)?;
        self.edits += 1;
        self.is_saving = true;
        workers.io(IoJob::SaveSetting {
            edit: self.edits,
            manifest: self.manifest.clone(),
            values: self.values.clone(),
            index,
        });
        Ok(index)
    }

    /// An edit from the window is not sent back to it tidied, which would fight the player's typing.
    /// Returns whether it could be read.
    pub fn edit_in_window(
        &mut self,
        section: &str,
        key: &str,
        raw: &str,
        workers: &Workers,
    ) -> bool {
        let edited = self.edit(section, key, raw, workers);
        if let (Some(shown), &Ok(index)) = (&mut self.in_window, &edited) {
            shown[index] = Some(self.values.values()[index].clone());
        }
        edited.is_ok()
    }

    pub fn update_window(&mut self, effects: &mut Effects) {
        if self.in_window.is_none() {
            self.leave_window(effects);
        }
        let in_force = self.in_force();
        for (index, (setting, value)) in in_force.iter().enumerate() {
            let shown = self.in_window.as_ref().and_then(|it| it[index].as_ref());
            if shown != Some(value) {
                show(&self.manifest.id, setting, value, effects);
            }
        }
        self.in_window = Some(in_force.values().iter().cloned().map(Some).collect());
    }

    pub fn leave_window(&self, effects: &mut Effects) {
        effects.push::<op::window::HideSettings>(&self.manifest.id);
    }

    fn read_again(&mut self) {
        let warnings = self.values.read(self.text.as_deref().unwrap_or_default());
        let id = self.manifest.id.as_str();
        let guest = if id == HOST_ID { "" } else { id };
        for warning in &warnings {
            if !self.warned.contains(&warning.message) {
                tracing::warn!(guest, "{}, {warning}", shown(&settings_path(id)));
            }
        }
        self.warned = warnings.into_iter().map(|it| it.message).collect();
    }
}

fn show(id: &str, setting: &Setting, value: &Value, effects: &mut Effects) {
    let (control, (low, high), choices) = match &setting.kind {
        Kind::Boolean => (Control::Toggle, (0.0, 0.0), Vec::new()),
        Kind::Integer(range) => (Control::Integer, bounds(*range), Vec::new()),
        Kind::Number(range) => (Control::Number, bounds(*range), Vec::new()),
        Kind::Choice(choices) => (Control::Text, (0.0, 0.0), choices.clone()),
        Kind::Text | Kind::Colour | Kind::Key | Kind::Names | Kind::Table(_) => {
            (Control::Text, (0.0, 0.0), Vec::new())
        }
    };
    let note = if setting.synced { SYNCED_NOTE } else { "" };
    let description = format!("{} {note}", setting.description);
    effects.push::<op::window::ShowSetting>(&loader::Setting {
        guest: id.into(),
        section: setting.section.clone(),
        key: setting.key.clone(),
        description: for_display(description.trim(), usize::MAX),
        control,
        low,
        high,
        choices,
        initial: spell(&setting.default),
        value: spell(value),
    });
}

fn bounds<T: Into<f64>>(range: Option<(T, T)>) -> (f64, f64) {
    range.map_or((0.0, 0.0), |(low, high)| (low.into(), high.into()))
}
