use proptest::prelude::*;

use crate::codec::{Message, Wire, append};
use crate::wit::orders::{Label, Scope, Selection, Spared, Truce};
use crate::wit::types::{Error, Id, Role, State};
use crate::{Effects, Operation, op, stable_hash};

fn encoded(value: &impl Wire) -> Vec<u8> {
    let mut bytes = Vec::new();
    append(value, &mut bytes);
    bytes
}

fn id() -> impl Strategy<Value = Id> {
    any::<(i64, u32)>().prop_map(|(user, number)| Id { user, number })
}

fn scope() -> impl Strategy<Value = Scope> {
    let roles = prop::sample::subsequence(vec![Role::Wild, Role::Parked, Role::Player], 0..=3);
    let unless = prop::sample::select(vec![
        State::empty(),
        State::DEAD | State::ALERTED,
        State::all(),
    ]);
    let parts = (
        prop::option::of(id()),
        any::<Option<i32>>(),
        roles,
        unless,
        0.0..9e9_f32,
    );
    parts.prop_map(|(creature, prefab, roles, unless, beyond)| Scope {
        creature,
        prefab,
        roles,
        unless,
        beyond,
        within: f32::INFINITY,
    })
}

/// Strings and lists in records, options, pairs and other lists.
type Nested = (
    Vec<(Selection, Label)>,
    Option<Vec<Vec<String>>>,
    Vec<Truce>,
    Error,
);

fn nested() -> impl Strategy<Value = Nested> {
    let label = (scope(), any::<(String, Option<String>, bool)>()).prop_map(
        |(scope, (text, colour, own_followers))| {
            (
                Selection {
                    scope,
                    states: State::ASLEEP,
                    own_followers,
                },
                Label { text, colour },
            )
        },
    );
    let texts = prop::collection::vec(prop::collection::vec(any::<String>(), 0..3), 0..3);
    let truce = (scope(), prop::collection::vec(id(), 0..4));
    let truce = truce.prop_map(|(scope, except)| Truce {
        scope,
        except,
        spares: Spared::BUILDINGS,
    });
    let error = prop_oneof![
        Just(Error::Unavailable),
        any::<String>().prop_map(Error::Limit)
    ];
    (
        prop::collection::vec(label, 0..4),
        prop::option::of(texts),
        prop::collection::vec(truce, 0..4),
        error,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_value_reads_back_whatever_was_kept_before(value in nested(), mut kept in nested()) {
        let bytes = encoded(&value);
        prop_assert_eq!(&Message::new(&bytes).read::<Nested>(), &value);
        kept.refill(&bytes, &bytes);
        prop_assert_eq!(kept, value);
    }
}

#[test]
fn a_message_is_a_c_struct_and_a_tail() {
    let label = Label {
        text: "ab".into(),
        colour: Some("c".into()),
    };
    #[rustfmt::skip]
    let expected = [
        7, 0, 0, 0, // The byte, and padding.
        24, 0, 0, 0, 2, 0, 0, 0, // The text's offset and count.
        1, 0, 0, 0, 32, 0, 0, 0, 1, 0, 0, 0, // The colour's flag, offset and count.
        b'a', b'b', 0, 0, 0, 0, 0, 0, b'c', 0, 0, 0, 0, 0, 0, 0,
    ];
    assert_eq!(encoded(&(7_u8, label)), expected);
}

#[test]
#[should_panic(expected = "the loader sent 9")]
fn a_case_that_does_not_exist_is_a_bug() {
    Message::new(&[9]).read::<Role>();
}

#[test]
fn each_effect_has_a_tail_of_its_own() {
    let mut effects = Effects::default();
    effects.push::<op::console::Print>(&"one".into());
    effects.push::<op::screen::Show>(&"and two".into());
    let read = Effects::read(&effects.0).map(|(code, message)| (code, message.read::<String>()));
    let codes = [op::console::Print::CODE, op::screen::Show::CODE];
    assert!(read.eq(codes.into_iter().zip(["one", "and two"].map(String::from))));
}

#[test]
fn hashes_are_the_game_s() {
    assert_eq!(
        ["tamed", "Wolf", "Player"].map(stable_hash),
        [-1_779_187_331, 1_010_961_914, 1_875_862_075]
    );
    assert_eq!(stable_hash("tamed\0 and more"), stable_hash("tamed"));
}
