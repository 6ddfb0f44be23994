//! Keeps guests' and users' text from being anything but text.

/// At most `limit` characters on one line. Whatever would break the line, or reorder it, is shown as an escape.
pub fn one_line(text: &str, limit: usize) -> String {
    let mut line = String::new();
    for (count, c) in text.chars().enumerate() {
        if count == limit {
            line.push('…');
            break;
        }
        if disturbs_layout(c) {
            line.extend(c.escape_default());
        } else {
            line.push(c);
        }
    }
    line
}

/// One line that the game shows as it is. Its text widgets read tags at `<` and escapes at `\`, and it translates
/// words after `$`, so those become their full-width twins.
pub(crate) fn for_display(text: &str, limit: usize) -> String {
    one_line(&text.replace(['\n', '\r', '\t'], " "), limit)
        .replace('<', "＜")
        .replace('\\', "＼")
        .replace('$', "＄")
}

/// Whether the game would show `text` as it is.
pub(crate) fn is_plain(text: &str) -> bool {
    !text.contains(|c| disturbs_layout(c) || matches!(c, '<' | '\\' | '$'))
}

fn disturbs_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_cannot_forge_another() {
        assert_eq!(
            one_line("a\n[Error] b\x1b[2J\u{202e}", 99),
            "a\\n[Error] b\\u{1b}[2J\\u{202e}"
        );
        assert_eq!(one_line("åäö", 2), "åä…");
    }

    #[test]
    fn markup_is_shown_and_not_obeyed() {
        let shown = for_display("<size=999>$item\n\\u003Cb>\x07", 99);
        assert!(is_plain(&shown), "{shown}");
        assert!(shown.contains("size=999>"), "{shown}");
    }
}
