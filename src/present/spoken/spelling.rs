//! Text spelt out for a screen reader, since a wrong spelling may sound just like the right one.

use crate::engine::{Alphabet, Language, cells};

pub fn letter_by_letter(word: &str) -> String {
    in_language(word, Alphabet::Latin.into())
}

/// Letter by letter, with the capitals of `language`.
pub fn in_language(word: &str, language: Language) -> String {
    cells(word)
        .map(|cell| name(cell, language))
        .collect::<Vec<_>>()
        .join(", ")
}

/// A speech synthesiser skips most punctuation unless it is named.
pub fn name(cell: &str, language: Language) -> String {
    let name = match cell {
        " " => "space",
        "'" | "’" | "‘" | "ʼ" => "apostrophe",
        "-" | "‐" | "‑" => "hyphen",
        "–" | "—" => "dash",
        "," => "comma",
        "." => "full stop",
        "…" => "three dots",
        "!" | "¡" => "exclamation mark",
        "?" | "¿" => "question mark",
        ":" => "colon",
        ";" => "semicolon",
        "&" => "ampersand",
        "\"" | "“" | "”" | "„" | "«" | "»" => "quotation mark",
        "(" | "[" => "open bracket",
        ")" | "]" => "close bracket",
        "/" => "slash",
        "_" => "underscore",
        _ => return language.capitals(cell),
    };
    name.to_owned()
}
