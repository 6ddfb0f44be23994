//! The settings of one guest, or of the host, as the game's thread holds them: in step with the file and the F1 window.

use std::sync::Arc;

use kennel_abi::{Control, Offer, effect};
use kennel_cfg::{Values, spell};
use kennel_manifest::{Kind, Manifest, Setting, Value};

use crate::background::{Background, Chore, settings_path, shown};
use crate::config::HOST_ID;
use crate::outbox::Outbox;
use crate::text::for_display;

pub(crate) struct Settings {
    manifest: Arc<Manifest>,
    pub values: Values,
    /// The file as last read.
    text: String,
    /// So that saving one line does not repeat the warnings about all the others.
    warned: Vec<String>,
    /// The values that the window has; none until it has the entries.
    in_window: Option<Vec<Value>>,
}

impl Settings {
    pub fn new(manifest: Arc<Manifest>) -> Self {
        let values = Values::defaults(&manifest.settings);
        Self {
            manifest,
            values,
            text: String::new(),
            warned: Vec::new(),
            in_window: None,
        }
    }

    /// Has the file created or completed, and read.
    pub fn prepare_file(&self, background: &Background) {
        let (manifest, values) = (self.manifest.clone(), self.values.clone());
        background.ask(Chore::PrepareSettings {
            manifest,
            values,
            may_import: self.text.is_empty(),
        });
    }

    /// Takes in the file's text. Returns whether it is new.
    pub fn read(&mut self, text: String) -> bool {
        let is_new = text != self.text;
        self.text = text;
        self.read_again();
        is_new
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

    /// Sets a value from its text, and saves it.
    pub fn edit(
        &mut self,
        section: &str,
        key: &str,
        raw: &str,
        background: &Background,
    ) -> Result<(), String> {
        let index = self.values.set(section, key, raw)?;
        background.ask(Chore::SaveSetting {
            manifest: self.manifest.clone(),
            values: self.values.clone(),
            index,
        });
        Ok(())
    }

    /// An edit from the window is not sent back to it tidied, which would fight the player's typing.
    pub fn edit_in_window(
        &mut self,
        section: &str,
        key: &str,
        raw: &str,
        background: &Background,
    ) -> Result<(), String> {
        self.edit(section, key, raw, background)?;
        self.in_window = self.in_window.take().map(|_| self.values.values().to_vec());
        Ok(())
    }

    pub fn update_window(&mut self, outbox: &mut Outbox) {
        if self.in_window.is_none() {
            self.leave_window(outbox);
        }
        for (index, (setting, value)) in self.values.iter().enumerate() {
            if self
                .in_window
                .as_ref()
                .is_none_or(|shown| shown[index] != *value)
            {
                show(&self.manifest.id, setting, value, outbox);
            }
        }
        self.in_window = Some(self.values.values().to_vec());
    }

    pub fn leave_window(&self, outbox: &mut Outbox) {
        outbox.push_text::<effect::HideSettings>(&self.manifest.id);
    }

    fn read_again(&mut self) {
        let warnings = self.values.read(&self.text);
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
