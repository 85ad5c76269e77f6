//! Any file gives puzzles or an error, no message can act on a terminal, and an alternative's
//! options give that alternative.
//!
//! The first byte chooses the options. Keep the inputs small, as with `-max_len=128`.

#![no_main]

use hangwheel::internals::pack::{self, Options};

const COLUMNS: [&str; 4] = [
    "puzzle",
    "skip,puzzle,clue",
    "category,puzzle...",
    "puzzle,more...",
];
const SEPARATORS: [&str; 4] = ["none", "newline", "space", "é"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, file)) = data.split_first() else {
        return;
    };
    let choice = usize::from(choice);
    let options = Options {
        columns: COLUMNS.get(choice % 8).and_then(|text| text.parse().ok()),
        separator: SEPARATORS
            .get(choice / 8 % 8)
            .and_then(|text| text.parse().ok()),
        header: [true, false].get(choice / 64).copied(),
        ..Options::default()
    };
    let said = match pack::read(file.to_vec(), &options) {
        Ok(pack) => {
            assert!(!pack.puzzles.is_empty());
            if let Some((options, puzzles)) = pack.alternatives.first() {
                let again = pack::read(file.to_vec(), options).unwrap().puzzles;
                assert!(again.rows().take(puzzles.len()).eq(puzzles.rows()));
            }
            String::from_iter(pack.notes.iter().map(ToString::to_string)) + &pack.summary
        }
        Err(error) => error.to_string(),
    };
    assert!(!said.contains(char::is_control));
});
