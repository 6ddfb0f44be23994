//! `kennel:game/settings`

use kennel_abi::op::settings::Get;
use kennel_abi::wit::settings::Value;
use kennel_manifest::Value as Setting;

use super::import::Import;

/// Each name in a list is allocated on both sides.
const NAME_FUEL: u64 = 480;

pub(super) fn get(
    call: &mut Import<'_, Get>,
    (section, key): (String, String),
) -> wasmtime::Result<Option<Value>> {
    let found = (call.settings.iter()).find(|(it, _)| it.key == key && it.section == section);
    let value = found.map(|(_, value)| match value.clone() {
        Setting::Boolean(value) => Value::Boolean(value),
        Setting::Integer(value) => Value::Integer(value),
        Setting::Number(value) => Value::Number(value),
        Setting::Text(text) => Value::Text(text),
        Setting::Names(names) => Value::Names(names),
    });
    let names = if let Some(Value::Names(names)) = &value {
        names.len()
    } else {
        0
    };
    let searched = call.manifest.settings.len();
    call.meter().charge_bytes(searched)?;
    call.charge(NAME_FUEL * names as u64, &value)?;
    Ok(value)
}
