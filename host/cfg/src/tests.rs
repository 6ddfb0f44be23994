use kennel_manifest::{Manifest, Setting, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn settings() -> Vec<Setting> {
    let manifest = r##"
        id = "a"
        version = "1.0.0"
        [settings.General]
        Enabled = { default = true, description = "On or off." }
        "Guard Radius" = { default = 20.0, range = [0.1, 50], description = "Metres." }
        Count = { default = 3, range = [0, 5000], description = "" }
        Ignore = { default = ["Deer"], description = "" }
        [settings.Display]
        Enabled = { default = true, description = "" }
        Mode = { default = "All", choices = ["All", "Only Following"], description = "" }
        Label = { default = "[zZz]", description = "" }
        Tint = { default = "#7FE0FF", type = "colour", description = "" }
    "##;
    Manifest::parse(manifest).unwrap().settings
}

fn read(text: &str) -> (Values, Vec<String>) {
    let mut values = Values::defaults(&settings());
    let warnings = values.read(text).iter().map(ToString::to_string).collect();
    (values, warnings)
}

fn shown(values: &Values, section: &str, key: &str) -> String {
    values.get(section, key).unwrap().to_string()
}

#[test]
fn values_are_read_as_people_type_them() {
    for (section, key, raw, expected) in [
        ("General", "Enabled", "FALSE", "false"),
        ("General", "Enabled", "\"off\" # for now", "false"),
        ("General", "Guard Radius", "7,5", "7.5"),
        ("General", "Guard Radius", "7,500", "7.5"),
        ("General", "Guard Radius", "'25'", "25"),
        ("General", "Guard Radius", "25# was 20", "25"),
        ("General", "Guard Radius", "25 // was 20", "25"),
        ("General", "Guard Radius", "0.1", "0.1"),
        ("General", "Count", "4.0", "4"),
        (
            "General",
            "Ignore",
            "\"Deer\"; Neck,, Boar # shy",
            "Deer, Neck, Boar",
        ),
        ("General", "Ignore", "", ""),
        ("General", "Ignore", "Deer\t# shy, Neck", "Deer"),
        ("General", "Ignore", "Deer,#Neck, Boar", "Deer"),
        ("General", "Ignore", "# Deer, Neck", ""),
        ("General", "Ignore", "Bob#1,\u{200b}Neck", "Bob#1, Neck"),
        ("Display", "Mode", "onlyfollowing", "Only Following"),
        ("Display", "Label", "", ""),
        ("Display", "Label", "“wolf #1”", "wolf #1"),
        ("Display", "Label", "a=b\\tc", "a=b\tc"),
        ("Display", "Label", "D:\\new", "D:\\new"),
        ("Display", "Tint", "ff0000", "#FF0000"),
        ("Display", "Tint", "FFFF00FF", "#FFFF00"),
        ("Display", "Tint", "\"#ff0000\"", "#FF0000"),
        ("Display", "Tint", "#FF0000 # red", "#FF0000"),
    ] {
        let (values, warnings) = read(&format!("[{section}]\n{key} = {raw}"));
        assert_eq!(
            (shown(&values, section, key).as_str(), warnings),
            (expected, vec![]),
            "{raw}"
        );
    }
}

#[test]
fn an_unreadable_value_keeps_the_previous_one_and_says_what_was_expected() {
    for raw in ["far", "NaN", "inf", "", "1,2,3"] {
        let (mut values, _) = read("[General]\nGuard Radius = 25");
        let warnings = values.read(&format!("[General]\n\nGuard Radius = {raw}"));
        assert_eq!(shown(&values, "General", "Guard Radius"), "25");
        assert_eq!(
            warnings[0].to_string(),
            format!(
                "line 3: Guard Radius is \"{raw}\", which cannot be read. It stays at 25. \
                 Write a number from 0.1 to 50 and save; no restart is needed."
            )
        );
    }
}

#[test]
fn doubtful_lines_get_a_warning() {
    for (line, key, value, warning) in [
        (
            "Guard Radius = 99",
            "Guard Radius",
            "50",
            "out of range. It counts as 50",
        ),
        ("Count = 1,50,0", "Count", "3", "cannot be read"),
        ("Count = 2.5", "Count", "3", "a whole number from 0 to 5000"),
        (
            "Gaurd Radius = 30",
            "Guard Radius",
            "20",
            "Did you mean \"Guard Radius\"?",
        ),
        ("Tint = FF0000", "Count", "3", "It belongs under [Display]."),
        ("Count: 4", "Count", "3", "not of the form Key = value"),
        ("Count = 1\nCount = 2", "Count", "2", "more than once"),
    ] {
        let (values, warnings) = read(&format!("[General]\n{line}"));
        assert_eq!(shown(&values, "General", key), value, "{line}");
        assert!(
            matches!(&warnings[..], [only] if only.contains(warning)),
            "{line}: {warnings:?}"
        );
    }
}

#[test]
fn a_header_that_lacks_a_bracket_still_opens_its_section() {
    for header in ["[Display", "Display]", "[Display] mine", "[[Display]]"] {
        let (values, _) = read(&format!(
            "[General]\nEnabled = true\n{header}\nEnabled = false"
        ));
        let enabled = ["General", "Display"].map(|section| shown(&values, section, "Enabled"));
        assert_eq!(enabled, ["true", "false"], "{header}");
    }
}

#[test]
fn a_new_file_has_bepinex_s_form() {
    let text = render(
        "a",
        "1.0.0",
        "kennel.a",
        &Values::defaults(&settings()[..2]),
    );
    let expected = "## Settings file was created by plugin a v1.0.0\n## Plugin GUID: kennel.a\n\n[General]\n\n\
        ## On or off.\n# Setting type: Boolean\n# Default value: true\nEnabled = true\n\n\
        ## Metres.\n# Setting type: Single\n# Default value: 20\n# Acceptable value range: From 0.1 to 50\n\
        Guard Radius = 20\n\n";
    assert_eq!(text, expected);
}

#[test]
fn an_edit_changes_only_its_value() {
    let before = "my notes\r\n[ general ]\r\n# mine\r\nguardradius=20  # was 15\r\nOdd = 1\r\n";
    assert_eq!(
        with_value(before, "General", "Guard Radius", "30"),
        before.replace("=20", "=30")
    );
}

#[test]
fn completing_a_file_adds_what_it_lacks_and_keeps_the_rest() {
    let text = completed(
        "[General]\nCount = 4 # mine\nOdd = 1",
        &Values::defaults(&settings()),
    );
    assert!(
        text.starts_with("[General]\nCount = 4 # mine\nOdd = 1\n\n## On or off."),
        "{text}"
    );
    assert_eq!(text.matches("Enabled = true").count(), 2);
    assert_eq!(completed(&text, &Values::defaults(&settings())), text);
}

#[test]
fn an_import_finds_a_unique_key_under_any_section() {
    let (values, count, warnings) = import(
        &settings(),
        "[1 - Old]\nGuardRadius = 33\nEnabled = false\nGone = 1",
    );
    assert_eq!(shown(&values, "General", "Guard Radius"), "33");
    assert_eq!(shown(&values, "General", "Enabled"), "true");
    assert_eq!((count, warnings[0].line), (1, 3));
    assert!(
        warnings[0]
            .message
            .starts_with("General.Enabled is not imported")
    );
}

#[test]
fn an_import_tells_a_repeated_key_by_its_section() {
    let text = "[1. General]\nEnabled = false\nCount = 2\n[02 - display]\nEnabled = true\n[Old]\nCount = 3";
    let (values, count, warnings) = import(&settings(), text);
    assert_eq!((count, warnings), (3, vec![]));
    let read = [
        ("General", "Enabled"),
        ("Display", "Enabled"),
        ("General", "Count"),
    ];
    let read = read.map(|(section, key)| shown(&values, section, key));
    assert_eq!(read, ["false", "true", "2"]);
}

#[test]
fn thousands_are_read_in_each_country_s_spelling() {
    use kennel_manifest::{Kind, Value};
    let whole = |raw| parse_value(&Kind::Integer(None), raw);
    for raw in ["1.000", "1,000", "1 000", "1\u{202f}000", "1'000", "1_000"] {
        assert_eq!(whole(raw), Parsed::Exact(Value::Integer(1000)), "{raw}");
    }
    for raw in ["10,000,000", "10.000.000", "10 000 000"] {
        assert_eq!(whole(raw), Parsed::Exact(Value::Integer(10_000_000)));
        let number = parse_value(&Kind::Number(None), raw);
        assert_eq!(number, Parsed::Exact(Value::Number(1e7)));
    }
    for raw in ["1,00,000", "1.000,000", "0.500", "1 5", "1000.500"] {
        assert_eq!(whole(raw), Parsed::Unreadable, "{raw}");
    }
    let doubtful = parse_value(&Kind::Number(None), "1,500");
    assert_eq!(doubtful, Parsed::Unreadable);
    let small = parse_value(&Kind::Integer(Some((0, 90))), "5.000");
    assert_eq!(small, Parsed::Exact(Value::Integer(5)));
    let number = parse_value(&Kind::Number(None), "1.000");
    assert_eq!(number, Parsed::Exact(Value::Number(1.0)));
}

#[test]
fn an_unchanged_line_does_not_undo_a_value_that_could_not_be_saved() {
    let (mut values, _) = read("[General]\nCount = 1\nGuard Radius = 10");
    values.set("General", "Count", "2").unwrap();
    values.read("[General]\nCount = 1\nGuard Radius = 11");
    assert_eq!(shown(&values, "General", "Count"), "2");
    assert_eq!(shown(&values, "General", "Guard Radius"), "11");
}

fn saved_as(text: &str, encoding: usize) -> Vec<u8> {
    let originals: [&[u8]; 6] = [
        b"",
        b"\xef\xbb\xbf",
        b"\xff\xfe",
        b"\xfe\xff",
        b"a\0",
        b"\xe9",
    ];
    encode_like(originals[encoding], text)
}

#[test]
fn a_saved_file_is_never_taken_for_another_encoding() {
    for (original, text) in [(&b"\xe9"[..], "Ã©"), (b"\xe9", "狼"), (b"", "a\0")] {
        assert_eq!(decode(&encode_like(original, text)), text);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_file_as_people_save_it_reads_like_a_clean_one(
        radius in 1.0f32..50.0, label in "[a-zåé#=]{0,9}", encoding in 0..6usize, ending in "\n|\r\n|\r",
        pad in "[ \t]{0,3}", shout: bool, comma: bool, quoted: bool, title in "(My settings\n)?",
    ) {
        let case = |name: &str| if shout { name.to_uppercase() } else { name.into() };
        let number = radius.to_string().replace('.', if comma { "," } else { "." });
        let quote = if quoted { "\"" } else { "" };
        let text = format!(
            "{title}{pad}[{pad}{}]\n{pad}{}{pad}={pad}{quote}{number}{quote}{pad}\n[Display]\nLabel ={pad}{quote}{label}{quote}",
            case("General"), case("Guard Radius"),
        );
        let (values, warnings) = read(&decode(&saved_as(&text.replace('\n', &ending), encoding)));
        prop_assert_eq!(warnings, Vec::<String>::new());
        prop_assert_eq!(values.get("General", "Guard Radius"), Some(&Value::Number(radius)));
        prop_assert_eq!(values.get("Display", "Label"), Some(&Value::Text(label)));
    }

    #[test]
    fn any_text_survives_being_written_into_any_file(label in "[ a\"'#\\\\n\n\t=é\u{200b}]{0,8}", file in "[\\[\\]=# \n\rDisplayLbe]{0,60}") {
        let label = Value::Text(label);
        let (values, _) = read(&with_value(&file, "Display", "Label", &spell(&label)));
        prop_assert_eq!(values.get("Display", "Label"), Some(&label));
    }

    #[test]
    fn a_file_cut_at_any_line_resets_nothing(kept in 0..50usize) {
        let (mut values, _) = read("[General]\nCount = 9\nEnabled = false\n[Display]\nTint = 010203");
        let before = values.values().to_vec();
        let file = render("a", "1", "a", &values);
        values.read(&file.split_inclusive('\n').take(kept).collect::<String>());
        prop_assert_eq!(values.values(), before);
    }
}
