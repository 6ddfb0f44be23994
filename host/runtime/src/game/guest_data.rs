//! All guests' own data on one object, kept apart under a single ZDO key.
//!
//! This format lives in saved worlds: the byte 1, then for each guest in order of id: the id's length (1 byte), the id,
//! the data's length (2 bytes, little-endian), and the data.

use std::collections::BTreeMap;

const FORMAT: u8 = 1;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct GuestData<'a>(BTreeMap<&'a [u8], &'a [u8]>);

impl<'a> GuestData<'a> {
    /// The key, in the table of byte arrays.
    pub const KEY: &'static str = "kennel.data";

    /// None if the bytes are damaged or from a later Kennel. They must then be left as they are.
    pub fn decode(bytes: &'a [u8]) -> Option<Self> {
        let mut entries = BTreeMap::new();
        let mut rest = if bytes.is_empty() {
            bytes
        } else {
            bytes.strip_prefix(&[FORMAT])?
        };
        while let Some((&id_length, after)) = rest.split_first() {
            let (id, after) = after.split_at_checked(id_length.into())?;
            let (length, after) = after.split_first_chunk()?;
            let (data, after) = after.split_at_checked(u16::from_le_bytes(*length).into())?;
            entries.insert(id, data);
            rest = after;
        }
        Some(Self(entries))
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = vec![FORMAT];
        for (id, data) in &self.0 {
            bytes.push(id.len() as u8);
            bytes.extend_from_slice(id);
            bytes.extend((data.len() as u16).to_le_bytes());
            bytes.extend_from_slice(data);
        }
        bytes
    }

    pub fn get(&self, guest: &str) -> &'a [u8] {
        self.0.get(guest.as_bytes()).copied().unwrap_or_default()
    }

    /// The limits on ids and on data keep both lengths within their fields.
    pub fn set(&mut self, guest: &'a str, data: &'a [u8]) {
        if data.is_empty() {
            self.0.remove(guest.as_bytes());
        } else {
            self.0.insert(guest.as_bytes(), data);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVED: &[u8] = b"\x01\x01a\x02\x00hi\x02bc\x01\x00\xff";

    #[test]
    fn the_saved_form_never_changes() {
        let mut data = GuestData::default();
        for (guest, bytes) in [
            ("bc", &b"\xff"[..]),
            ("gone", b"x"),
            ("a", b"hi"),
            ("gone", b""),
        ] {
            data.set(guest, bytes);
        }
        assert_eq!(data.encode(), SAVED);
        assert_eq!(GuestData::decode(SAVED), Some(data));
    }

    #[test]
    fn damaged_or_newer_data_is_not_taken_for_none() {
        assert_eq!(GuestData::decode(&SAVED[..SAVED.len() - 1]), None);
        assert_eq!(GuestData::decode(b"\x02"), None);
    }
}
