//! `kennel:game/settings`

use kennel_manifest::Value as Setting;

use super::state::InstanceState;
use crate::game::bindings::wit::settings::{Host, Value};

/// Each name in a list is allocated on both sides.
const BYTES_PER_NAME: usize = 32;

impl Host for InstanceState {
    fn get(&mut self, section: String, key: String) -> wasmtime::Result<Option<Value>> {
        let found = self
            .settings
            .iter()
            .find(|(setting, _)| setting.key == key && setting.section == section);
        let (value, bytes) = match found.map(|(_, value)| value.clone()) {
            None => (None, 0),
            Some(Setting::Boolean(value)) => (Some(Value::Boolean(value)), 0),
            Some(Setting::Integer(value)) => (Some(Value::Integer(value)), 0),
            Some(Setting::Number(value)) => (Some(Value::Number(value)), 0),
            Some(Setting::Text(text)) => {
                let bytes = text.len();
                (Some(Value::Text(text)), bytes)
            }
            Some(Setting::Names(names)) => {
                let bytes = names.iter().map(|name| name.len() + BYTES_PER_NAME).sum();
                (Some(Value::Names(names)), bytes)
            }
        };
        self.charge(section.len() + key.len() + self.manifest.settings.len() + bytes)?;
        Ok(value)
    }
}
