//! The one cleaning that all outside text passes through.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Trims `raw`, composes it (NFC), turns every kind of blank into a space, and drops control and
/// invisible characters, so that the result cannot act on a terminal.
pub fn clean(raw: &str) -> Cow<'_, str> {
    if raw.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return Cow::Borrowed(raw.trim_ascii());
    }
    let visible: String = raw.chars().filter_map(visible).nfc().collect();
    Cow::Owned(visible.trim_ascii().to_owned())
}

/// Like [`clean`], but the spaces at the start stay.
pub fn clean_indented(raw: &str) -> String {
    let indent = raw.len() - raw.trim_start_matches(' ').len();
    [&raw[..indent], &clean(raw)].concat()
}

fn visible(c: char) -> Option<char> {
    if c.is_whitespace() {
        Some(' ')
    } else if c.is_control() || is_invisible(c) {
        None
    } else {
        Some(c)
    }
}

/// Unicode's default-ignorable code points, its annotation marks, and the blank Braille cell.
fn is_invisible(c: char) -> bool {
    matches!(
        u32::from(c),
        0xAD | 0x34F
            | 0x61C
            | 0x115F..=0x1160
            | 0x17B4..=0x17B5
            | 0x180B..=0x180F
            | 0x200B..=0x200F
            | 0x202A..=0x202E
            | 0x2060..=0x206F
            | 0x2800
            | 0x3164
            | 0xFE00..=0xFE0F
            | 0xFEFF
            | 0xFFA0
            | 0xFFF0..=0xFFFB
            | 0x1BCA0..=0x1BCA3
            | 0x1D173..=0x1D17A
            | 0xE0000..=0xE0FFF
    )
}

#[cfg(test)]
mod tests {
    use super::clean;

    #[test]
    fn escapes_and_invisible_characters_are_dropped() {
        assert_eq!(clean("\x1b[31mred\x07\u{9b}\0"), "[31mred");
        assert_eq!(clean("\u{feff} a\u{200b}b\u{202e}\u{ad}c \r"), "abc");
    }

    #[test]
    fn blanks_become_spaces_and_the_ends_are_trimmed() {
        assert_eq!(clean("\ta\tb\u{a0}c\u{2028}"), "a b c");
        assert_eq!(clean("  a  b "), "a  b");
    }

    #[test]
    fn accents_are_composed_even_across_a_dropped_character() {
        assert_eq!(clean("e\u{301} e\u{200d}\u{301}"), "é é");
    }
}
