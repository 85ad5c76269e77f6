//! Any file gives puzzles or an error, and no message can act on a terminal.

#![no_main]

use hangwheel::internals::pack;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for columns in [None, "skip,puzzle,clue".parse().ok()] {
        let said = match pack::read(data, columns.as_ref()) {
            Ok(pack) => {
                assert!(!pack.puzzles.is_empty());
                pack.notes.concat()
            }
            Err(error) => error.to_string(),
        };
        assert!(!said.contains(char::is_control));
    }
});
