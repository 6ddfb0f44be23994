//! Each mistake that a contributor can make in the WIT or the TOML is refused, by name.

use anyhow::Result;

use super::entries::Source;
use super::table::Table;
use super::{csharp, released, runtime};
use crate::wit::Contract;

const WIT: &str = "package kennel:game@0.1.1;
    interface types {
        record id { user: s64 } variant error { gone } record character { id: id, prefab: s32 }
        record found { id: id, prefab: s32 }
    }
    interface dogs {
        use types.{error, id};
        bark: func(dog: id, loudness: f32) -> result<_, error>;
        names: func() -> result<list<option<string>>, error>;
    }
    interface sniff { use types.{found}; allow: func(thing: found) -> bool; }
    world imports { import dogs; }
    world everything { include imports; export sniff; }";

const ENTRIES: &str = r#"
    capability.noise = { allows = "make dogs bark", risk = 1 }
    effect."dogs.bark" = { needs = "noise", fuel = 5, checks = ["dogs::is_soft(loudness)"], why = "made it bark" }
    query."dogs.names" = { needs = "nothing", fuel = 7 }
    hook."sniff.allow" = { subject = "thing", combine = "all", allows = "stop a sniff", risk = 1, why = "kept a nose off it" }"#;

const HOWL: (&str, &str) = (
    "names: func",
    "@since(version = 0.1.1) howl: func() -> result<_, error>; names: func",
);

fn source(name: &str, text: &str) -> Source {
    let (name, text) = (name.into(), text.into());
    Source { name, text }
}

/// Generates from the two texts above, each with one edit, which were released unedited.
fn generate(wit: (&str, &str), entries: (&str, &str)) -> Result<String> {
    assert!(WIT.contains(wit.0) && ENTRIES.contains(entries.0));
    let contract = Contract::parse(&WIT.replacen(wit.0, wit.1, 1))?;
    let edited = source("dogs.toml", &ENTRIES.replacen(entries.0, entries.1, 1));
    let table = Table::new(
        contract,
        &source("loader.wit", "package kennel:loader;"),
        &[edited],
    )?;
    released::compare(
        &table,
        &"0.1.0".parse()?,
        &[source("released.toml", ENTRIES)],
    )?;
    Ok(runtime::api(&table)? + &csharp::loader(&table)?.0)
}

#[track_caller]
fn assert_refused(wit: (&str, &str), entries: (&str, &str), cause: &str) {
    let error = format!("{:#}", generate(wit, entries).expect_err(cause));
    assert!(error.contains(cause), "{error}");
}

#[test]
fn the_loader_must_write_a_method_for_each_query_and_effect_and_a_class_for_each_hook() {
    let code = generate(("", ""), ("", "")).unwrap();
    for part in [
        "private static partial void DogsBark(in Wit.Id @dog, float @loudness);",
        "private static partial Result<ListSlot<Option<TextSlot>>> DogsNames();",
        "typeof(SniffPatch)",
        "Subject::object(thing.id, thing.prefab)",
    ] {
        assert!(code.contains(part), "{part} in {code}");
    }
    assert!(!code.contains("default:") && !code.contains("_ =>"));
}

#[test]
fn functions_and_entries_match_one_to_one() {
    assert_refused(HOWL, ("", ""), "dogs.howl has no entry");
    let extra = ("query.", "query.\"dogs.wag\" = {}\nquery.");
    assert_refused(
        ("", ""),
        extra,
        "dogs.toml, dogs.wag: the WIT has no such function",
    );
    let twice = ("query.", "local.\"dogs.names\" = {}\nquery.");
    assert_refused(("", ""), twice, "dogs.names has two entries");
    assert_refused(
        ("world imports", "interface cats {} world imports"),
        ("", ""),
        "cats is in no world",
    );
}

#[test]
#[rustfmt::skip]
fn a_mistake_in_an_entry_is_refused_with_its_file_and_name() {
    for (old, new, cause) in [
        ("needs = \"nothing\", ", "", "dogs.toml, dogs.names: it lacks `needs`"),
        (", fuel = 7", "", "dogs.toml, dogs.names: it lacks `fuel`"),
        ("fuel = 7", "fuel = 7, most = 3", "takes no `most`"),
        ("fuel = 7", "feul = 7", "line 4"),
        ("needs = \"noise\"", "needs = \"nosie\"", "there is no capability nosie. Did you mean \"noise\"?"),
        ("needs = \"noise\"", "needs = [\"noise\"]", "only a local function"),
        ("fuel = 7", "fuel = 7, uses = [\"dogs.wag\"]", "there is no function dogs.wag"),
        ("fuel = 7", "fuel = 7, uses = [\"dogs.bark\"]", "but not dogs.bark"),
        ("query.\"dogs.names\" = {", "local.\"dogs.names\" = { uses = [\"dogs.bark\"],", "without needing the same"),
        ("query.", "effect.", "a query has an answer"),
        ("is_soft(loudness)", "is_soft(volume)", "passes volume"),
        (", why = \"made it bark\"", "", "it needs a `why`"),
        ("made it bark", "barked {volume}", "its `why` names volume"),
        ("\"thing\"", "\"thing.id\"", "neither a character nor a record with an id and a prefab"),
        ("\"all\"", "\"product\"", "it must return an f32"),
        ("capability.noise", "capability.sniff = { allows = \"\" }\ncapability.noise", "a hook has that name"),
    ] {
        assert_refused(("", ""), (old, new), cause);
    }
}

#[test]
fn a_parameter_may_be_named_by_a_keyword_and_not_by_a_generated_variable() {
    let code = generate(
        ("names: func()", "names: func(match: u8, int: u8)"),
        ("", ""),
    )
    .unwrap();
    assert!(
        code.contains("(match_, int)") && code.contains("(byte @match, byte @int)"),
        "{code}"
    );
    assert_refused(
        ("names: func()", "names: func(call: u8)"),
        ("", ""),
        "uses the name call",
    );
}

#[test]
fn a_type_that_cannot_cross_is_refused() {
    assert_refused(
        ("option<string>", "tuple<u8, u8, u8>"),
        ("", ""),
        "dogs.names: only numbers",
    );
}

#[test]
fn a_released_capability_gains_no_function() {
    let howl = |needs| {
        format!(
            "capability.song = {{ allows = \"\", risk = 1 }}\neffect.\"dogs.howl\" = {{ needs = \"{needs}\", fuel = 1 }}\nquery."
        )
    };
    assert_refused(
        HOWL,
        ("query.", &howl("noise")),
        "the capability noise is released",
    );
    assert_refused(
        ("", ""),
        ("\"nothing\"", "\"noise\""),
        "its `needs` is released",
    );
    assert_refused(
        HOWL,
        ("query.", &howl("nothing")),
        "it changes the game, so it needs a capability",
    );
    let unmarked = HOWL.1.replace("0.1.1", "0.1.0");
    assert_refused(
        (HOWL.0, &unmarked),
        ("query.", &howl("song")),
        "needs a later @since",
    );
    generate(HOWL, ("query.", &howl("song"))).unwrap();
}
