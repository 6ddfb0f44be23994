//! State that passes from one version of a guest to the next in a hot swap.
//!
//! The encoding is compact and holds no field names, so any change to the saved type needs a new `format` number.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Id, Vec3};

/// The bytes for [`crate::Lifecycle::save`].
pub fn encode(format: u8, state: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(state, vec![format]).expect("plain data can be encoded")
}

/// The state, unless the bytes are empty, damaged or in another format.
pub fn decode<T: DeserializeOwned>(format: u8, bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes.strip_prefix(&[format])?).ok()
}

macro_rules! as_tuple {
    ($ty:ident { $($field:ident),* }) => {
        impl Serialize for $ty {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                ($(self.$field),*).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $ty {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Deserialize::deserialize(deserializer).map(|($($field),*)| Self { $($field),* })
            }
        }
    };
}

as_tuple!(Id { user, number });
as_tuple!(Vec3 { x, y, z });

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn state_is_read_only_in_its_own_format() {
        let state = (
            Id {
                user: -1,
                number: 300,
            },
            Vec3::new(1.0, 0.0, 0.0),
        );
        let bytes = encode(2, &state);
        assert_eq!(bytes, [2, 1, 172, 2, 0, 0, 128, 63, 0, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(decode(2, &bytes), Some(state));
        assert_eq!(decode::<(Id, Vec3)>(3, &bytes), None);
        assert_eq!(decode::<(Id, Vec3)>(2, &bytes[..5]), None);
    }
}
