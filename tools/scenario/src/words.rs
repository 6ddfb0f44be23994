//! Small pieces of messages.

/// At most two decimals, and none that are zero.
pub fn number(value: f64) -> String {
    // Adding zero turns -0 into 0.
    format!("{}", (value * 100.0).round() / 100.0 + 0.0)
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Text from a user or a guest, unable to start a new line or steer a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// As [`printable`], but its lines stay lines.
pub fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.lines().map(printable)).join("\n")
}

pub fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// Says that `given` is no `noun` we know, and which one was probably meant.
pub fn unknown<'a>(noun: &str, given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let given = shortened(given, 80);
    let lower = given.to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        strsim::normalized_damerau_levenshtein(&lower, &name) + strsim::jaro_winkler(&lower, &name)
    };
    let closest = known
        .into_iter()
        .min_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    match closest {
        Some(closest) => format!("unknown {noun} {given:?}; the closest is {closest:?}"),
        None => format!("unknown {noun} {given:?}; there is none to choose from"),
    }
}
