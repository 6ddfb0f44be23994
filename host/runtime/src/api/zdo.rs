//! `kennel:game/zdo`

use kennel_abi::{self as abi, GameKind, Key, Table, effect, query, stable_hash};
use kennel_manifest::Capability;

use super::state::{InstanceState, Result};
use super::zdo_values;
use crate::game::bindings::wit::types::{Error, Id};
use crate::game::bindings::wit::zdo::{Host, Kind, Object, Slice, Value};
use crate::game::{Action, Change, GuestData, keys};

/// All guests' data on one object. ZDOs travel whole, in sends of 10 KB.
const MAX_SHARED_BYTES: usize = 6 * 1024;

/// What a key costs the save file and the network beyond its value.
const KEY_BYTES: usize = 8;

/// About what a whole object costs the network, which a refresh or a move sends at once.
pub(super) const OBJECT_BYTES: usize = 300;

impl Host for InstanceState {
    fn get(&mut self, id: Id) -> Result<Object> {
        let world = self.world()?;
        let zdo = self.query::<query::GetZdo>(&self.id(id)?, &[])?;
        Ok(Object {
            prefab: zdo.prefab,
            position: zdo.position.into(),
            rotation: zdo.rotation.into(),
            owner: (zdo.owner != 0).then_some(zdo.owner),
            runner: (zdo.runner != 0).then_some(zdo.runner),
            writable: zdo.runner == world.session
                || (zdo.runner == 0 && world.kind != GameKind::CLIENT),
        })
    }

    fn refresh(&mut self, id: Id) -> Result<()> {
        self.get(id)?;
        match self.world()?.kind {
            GameKind::CLIENT => self.effect::<effect::Refresh>(&[], |state| {
                state.spend_zdo_bytes(OBJECT_BYTES)?;
                state.id(id)
            }),
            _ => Ok(()),
        }
    }

    fn scan(&mut self, cursor: u64, prefabs: Vec<i32>, steps: u32) -> Result<Slice> {
        self.scan_slice(cursor, &prefabs, steps)
    }

    fn read(&mut self, id: Id, name: String, kind: Kind) -> Result<Option<Value>> {
        let keys = self.keys(id, &name, kind)?;
        let allows = |capability: &&Capability| match capability {
            Capability::Read(key) | Capability::Write(key) => *key == name,
            other => **other == Capability::ReadAny,
        };
        let mut allowing = self.manifest.capabilities.iter().filter(allows);
        if !allowing.any(|capability| !self.withheld.contains(capability))
            || self.withholds_reading(&keys)
        {
            return Err(self.deny(&Capability::Read(name)));
        }
        let mut bytes = Vec::new();
        for key in &keys {
            match self.stored(key)? {
                Some(part) if bytes.is_empty() => bytes = part,
                Some(part) => bytes.extend(part),
                None => return Ok(None),
            }
        }
        Ok(zdo_values::decode(kind, bytes))
    }

    fn write(&mut self, id: Id, name: String, value: Value) -> Result<()> {
        self.charge(match &value {
            Value::Text(text) => text.len(),
            Value::Bytes(bytes) => bytes.len(),
            _ => 0,
        })?;
        keys::check_value(&name, &value).map_err(Error::Invalid)?;
        if let Value::Id(other) = value {
            // The game builds a ZDOID when it reads this.
            self.id(other)?;
        }
        let (kind, parts) = zdo_values::encode(value).map_err(Error::Invalid)?;
        let keys = self.keys(id, &name, kind)?;
        self.authorise_write(&name, &keys[0])?;
        let size = parts.iter().map(Vec::len).sum();
        self.reserve(id, size, size)?;
        keys.into_iter()
            .zip(&parts)
            .try_for_each(|(key, bytes)| self.stage_write(key, bytes))
    }

    fn data(&mut self, id: Id) -> Result<Vec<u8>> {
        let stored = self.stored(&self.data_key(id)?)?.unwrap_or_default();
        Ok(decode(&stored)?.get(&self.manifest.id).to_vec())
    }

    fn set_data(&mut self, id: Id, data: Vec<u8>) -> Result<()> {
        self.charge(data.len())?;
        let key = self.data_key(id)?;
        let stored = self.stored(&key)?.unwrap_or_default();
        let manifest = self.manifest.clone();
        let mut all = decode(&stored)?;
        // The game takes every new array for a change, and sends the whole object again.
        let changed = all.get(&manifest.id) != data;
        self.reserve(id, data.len(), if changed { data.len() } else { 0 })?;
        if !changed {
            return Ok(());
        }
        all.set(&manifest.id, &data);
        let bytes = all.encode();
        if bytes.len() > MAX_SHARED_BYTES.max(stored.len()) {
            return Err(Error::Limit("the object has no more room for guests' data".into()).into());
        }
        self.stage_write(key, &bytes)
    }
}

impl InstanceState {
    /// The entries that hold a value of `kind` under `name`: one, or two for an id.
    fn keys(&mut self, id: Id, name: &str, kind: Kind) -> Result<Vec<Key>> {
        self.charge(4 * name.len() + self.manifest.capabilities.len())?;
        let id = self.id(id)?;
        let key = |(suffix, table): &(&str, Table)| {
            Ok(Key {
                id,
                hash: match *suffix {
                    "" => keys::hash(name)?,
                    _ => keys::hash(&format!("{name}{suffix}"))?,
                },
                table: *table,
            })
        };
        zdo_values::entries(kind)
            .iter()
            .map(key)
            .collect::<Result<_, String>>()
            .map_err(|cause| {
                self.output
                    .warn_once(format!("{} was refused: {cause}.", self.entry.name()));
                Error::Invalid(cause).into()
            })
    }

    fn data_key(&self, id: Id) -> Result<Key> {
        Ok(Key {
            id: self.id(id)?,
            hash: stable_hash(GuestData::KEY),
            table: Table::BYTES,
        })
    }

    /// A key that is withheld by name is withheld under every other name with its hash.
    fn withholds_reading(&self, keys: &[Key]) -> bool {
        let covers = |name: &str| keys.iter().any(|key| key.hash == stable_hash(name));
        self.withheld
            .iter()
            .any(|capability| matches!(capability, Capability::Read(name) if covers(name)))
    }

    fn authorise_write(&mut self, name: &str, key: &Key) -> Result<()> {
        let exact = Capability::Write(name.into());
        if self.withheld.contains(&exact) {
            return Err(self.deny(&exact));
        }
        if self.holds(&Capability::WriteAny) {
            return Ok(());
        }
        if !keys::is_known(name, key.table) || !self.ask::<query::IsCreature>(&key.id)? {
            return Err(self.deny(&Capability::WriteAny));
        }
        if !self.holds(&exact) {
            return Err(self.deny(&exact));
        }
        Ok(())
    }

    /// Checks that a value of `size` bytes may be written to the object, and takes `sent` from the guest's allowance.
    fn reserve(&mut self, id: Id, size: usize, sent: usize) -> Result<()> {
        let most = self.meter.limits.zdo_value;
        if !self.get(id)?.writable {
            return Err(Error::NotRunHere.into());
        }
        if size > most {
            return Err(Error::Limit(format!("a value has {most} bytes at most")).into());
        }
        self.spend_zdo_bytes(sent)
    }

    pub(super) fn spend_zdo_bytes(&mut self, sent: usize) -> Result<()> {
        let rate = self.meter.limits.zdo_rate as f64;
        if !self.zdo_bytes.take(
            (sent + KEY_BYTES) as f64,
            rate,
            rate + KEY_BYTES as f64,
            self.game.uptime,
        ) {
            return Err(
                Error::Limit(format!("a guest writes {rate} bytes a second at most")).into(),
            );
        }
        Ok(())
    }

    fn stage_write(&mut self, key: Key, bytes: &[u8]) -> Result<()> {
        self.admit::<effect::WriteKey>(bytes)?;
        self.meter.count_effect()?;
        self.transaction.effects.push_write(key, bytes);
        self.stage(Change::Note(key.id, Action::Wrote(key.hash)));
        Ok(())
    }

    /// Whether the object's long under `hash` is this session.
    pub(super) fn names_session(&mut self, id: abi::Id, hash: i32, session: i64) -> Result<bool> {
        let stored = self.stored(&Key {
            id,
            hash,
            table: Table::LONG,
        })?;
        Ok(stored.as_deref() == Some(&session.to_le_bytes()))
    }

    /// The value as it will be once this call's writes, and those that any guest has committed, have been applied.
    pub(super) fn stored(&mut self, key: &Key) -> Result<Option<Vec<u8>>> {
        let staged = self.transaction.effects.written(key);
        let Some(value) = staged.or(self.game.effects.written(key)).map(Vec::from) else {
            return Ok(self.query_bytes::<query::ReadKey>(key, &[])?.map(Vec::from));
        };
        self.charge(value.len() + 128)?;
        Ok(Some(value))
    }
}

fn decode(stored: &[u8]) -> Result<GuestData<'_>> {
    const CAUSE: &str = "the guests' data on this object is damaged, or from a later Kennel";
    GuestData::decode(stored).ok_or_else(|| Error::Other(CAUSE.into()).into())
}
