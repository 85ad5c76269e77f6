//! Seeded random entries, written in each layout and read back.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const SEEDS: u64 = 5;
const SYLLABLES: [&str; 10] = [
    "ka", "lo", "mi", "ret", "su", "bor", "né", "ti", "vu", "dax",
];
/// What real puzzles have in them, which must not be cut off or cut at. `@` is a word.
const FORMS: [&str; 9] = [
    "@", "@", "@", "el/la @", "@ @", "@-@", "l'@", "@, @", "@ & @",
];

/// A puzzle and its clue.
type Entry = [String; 2];
type Layout = (&'static str, fn(&[Entry]) -> Vec<u8>);

fn entries(seed: u64) -> Vec<Entry> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    // Sometimes every puzzle has the same form, which makes it look like a decoration.
    let shared = (seed % 2 == 1).then(|| FORMS[3 + seed as usize / 2 % 4]);
    let entry = |_| {
        let form = shared.unwrap_or(FORMS.choose(rng).unwrap());
        let mut word = || String::from_iter((0..4).map(|_| *SYLLABLES.choose(rng).unwrap()));
        let puzzle = form.replacen('@', &word(), 1).replace('@', &word());
        [puzzle, format!("a kind of {} that is {}", word(), word())]
    };
    let mut entries = Vec::from_iter((0..30).map(entry));
    entries.truncate(rng.random_range(6..30));
    entries
}

/// `head`, and then `row` for each entry, with `$1` for its puzzle and `$2` for its clue.
fn text(head: &str, row: &str, entries: &[Entry]) -> Vec<u8> {
    let row = |[puzzle, clue]: &Entry| row.replace("$1", puzzle).replace("$2", clue);
    (head.to_owned() + &String::from_iter(entries.iter().map(row))).into()
}

fn with_rows<T>(entries: &[Entry], write: fn(&[&[&str]]) -> T) -> T {
    let rows = Vec::from_iter(entries.iter().map(|[puzzle, clue]| [&**puzzle, &**clue]));
    write(&Vec::from_iter(rows.iter().map(|row| &row[..])))
}

const LAYOUTS: [Layout; 17] = [
    ("CSV", |e| text("word,clue\n", "\"$1\",$2\n", e)),
    ("CSV, clue first", |e| text("Hint;Answer\n", "$2;$1\n", e)),
    ("tabs", |e| text("", "$1\t$2\n", e)),
    ("dashes", |e| text("", "$1 - $2\n", e)),
    ("colons", |e| text("", "- $1: $2\n", e)),
    ("two lines", |e| text("", "$1\n$2\n\n", e)),
    ("Markdown table", |e| {
        text("| Word | Meaning |\n|--|--|\n", "| **$1** | $2 |\n", e)
    }),
    ("Markdown bold", |e| text("# Words\n", "1. **$1** $2\n", e)),
    ("Markdown quotes", |e| text("", "- $1\n\n> $2\n\n", e)),
    ("Markdown headings", |e| text("", "## $1\n$2\n\n", e)),
    ("Markdown labels", |e| {
        text("", "### $1\n- **Meaning:** $2\n", e)
    }),
    ("Anki", |e| {
        text(
            "#separator:tab\n#html:true\n",
            "<h2>$1</h2>\t<p>$2</p>\n",
            e,
        )
    }),
    ("Quizlet", |e| text("", "$1\t$2;", e)),
    ("JSON Lines", |e| {
        text("", "{\"word\": \"$1\", \"hints\": [\"$2\"]}\n", e)
    }),
    ("JSON keys", |e| {
        let entry = |[puzzle, clue]: &Entry| format!(r#""{puzzle}": {{"meanings": ["{clue}"]}}"#);
        format!("{{{}}}", Vec::from_iter(e.iter().map(entry)).join(",")).into()
    }),
    ("Excel", |e| with_rows(e, excel_of)),
    ("Word", |e| word(&with_rows(e, word_table))),
];

#[test]
fn every_cell_comes_back_whole() {
    for seed in 0..SEEDS {
        let entries = entries(seed);
        let rows = Vec::from_iter(
            entries
                .iter()
                .map(|[puzzle, clue]| format!("|{puzzle}|{clue}")),
        );
        for (name, write) in LAYOUTS {
            let reading = read(write(&entries));
            assert_eq!(
                reading.rows, rows,
                "{name}, seed {seed}: {}",
                reading.stderr
            );
        }
    }
}

#[test]
fn text_that_is_not_used_is_counted() {
    for seed in 0..SEEDS {
        let entries = entries(seed);
        let left_out = format!("left out {} cells", entries.len());
        for (head, row) in [
            ("word,clue,source\n", "\"$1\",$2,a book\n"),
            ("Word | Clue | Source\n--|--|--\n", "$1 | $2 | a book\n"),
            ("#separator:tab\n#tags column:3\n", "$1\t$2\tnouns\n"),
            (
                "",
                "{\"word\": \"$1\", \"clue\": \"$2\", \"source\": \"a book\"}\n",
            ),
        ] {
            let reading = read(text(head, row, &entries)).says(&left_out);
            assert_eq!(reading.rows.len(), entries.len(), "{row}, seed {seed}");
        }
    }
}
