//! Any board and word list give a letter that has not been called, or an error.

#![no_main]

use std::num::NonZeroU32;

use hangwheel::{Letter, Query, Solver};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut fields = text.split('\t');
    let [pattern, called, category, words] = [(); 4].map(|()| fields.next().unwrap_or(""));
    let Ok(mut query) = Query::from_printed(pattern, called) else {
        return;
    };
    if let Some(lives) = NonZeroU32::new(category.len() as u32 % 7) {
        query = query.with_lives(lives);
    }
    let solver = match words {
        "" => Solver::english(),
        words => Solver::with_words(words.split(',')),
    };
    if let Some(letter) = solver.suggest(&query.with_category(category)).letter() {
        assert!(!called.chars().any(|c| Letter::new(c) == Some(letter)));
    }
});
