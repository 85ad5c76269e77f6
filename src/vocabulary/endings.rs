//! The endings with which lists give a word's other gender or its plural: `alto/a`, `actif(ive)`.

use crate::engine::answer_key;

/// An ending as a list writes it, how a word must end to take it, and what replaces that end.
const ENDINGS: [(&str, &str, &str); 24] = [
    ("a", "o", "a"),
    ("a", "és", "esa"),
    ("a", "ón", "ona"),
    ("a", "án", "ana"),
    ("a", "or", "ora"),
    ("a", "ol", "ola"),
    ("a", "nte", "nta"),
    ("as", "os", "as"),
    ("ora", "or", "ora"),
    ("esa", "és", "esa"),
    ("ona", "ón", "ona"),
    ("euse", "eux", "euse"),
    ("euse", "eur", "euse"),
    ("se", "eux", "euse"),
    ("se", "eur", "euse"),
    ("ive", "if", "ive"),
    ("ve", "f", "ve"),
    ("ere", "er", "ère"),
    ("trice", "teur", "trice"),
    ("rice", "teur", "trice"),
    ("ne", "n", "nne"),
    ("enne", "en", "enne"),
    ("le", "l", "lle"),
    ("elle", "el", "elle"),
];

/// `word` with `ending`, unless that seems to be a word of its own.
pub fn apply(word: &str, ending: &str) -> Option<String> {
    let bare = ending.trim_start_matches(['-', '–']);
    let wanted = answer_key(bare);
    let mut rows = ENDINGS.iter().filter(|row| row.0 == wanted);
    let changed = rows.find_map(|(_, lost, gained)| {
        let stem = word.strip_suffix(lost).filter(|stem| stem.len() > 1)?;
        Some([stem, gained].concat())
    });
    let is_german = matches!(bare, "in" | "innen") && word.starts_with(char::is_uppercase);
    let is_added =
        bare != ending || is_german || word.len() > 2 && matches!(bare, "e" | "s" | "es");
    changed.or_else(|| is_added.then(|| [word, bare].concat()))
}
