//! Any script, in any kind of game: a refusal changes nothing, and nothing shown is an escape.

#![no_main]

use hangwheel::internals::{LineReader, Page, RawLine, SavedGame, clean, decide, plain};

const HEADERS: [&str; 6] = [
    "game: hangman\npuzzle: It’s ø\npuzzle: Ёж\nclue: Prickly\nlives: 5",
    "game: hangman\nhost: true\nrounds: 1\ndrawn: ox",
    "game: hangman\nevil: true\npuzzle: cat\nword: cat\nclue: Purrs\nword: cot\nword: dog",
    "game: wheel\ndrawn: ox",
    "game: wheel\nplayer: A\npuzzle: no\npuzzle: Οδός\nvowel-cost: 0",
    "game: wheel\ntv: true\nrounds: 1\nplayer: A\nplayer: B c\npuzzle: a\npuzzle: b\npuzzle: c\npuzzle: d",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&kind, script)) = data.split_first() else {
        return;
    };
    let header = HEADERS[usize::from(kind) % HEADERS.len()];
    let start = format!("hangwheel transcript 1\n{header}\n---\n");
    let mut session = SavedGame::restore(start.as_bytes()).unwrap().session;
    let (mut lines, mut page) = (LineReader::new(script, 64), Page::default());
    while let Ok(Some(line)) = lines.next_line() {
        let text = match line {
            RawLine::Text(text) => clean(&text).into_owned(),
            RawLine::TooLong => String::new(),
        };
        assert_eq!(clean(&text), text);
        let before = session.clone();
        let reply = session.feed(&text);
        assert!(reply.advanced() || session == before);
        plain::reply(&mut page, session.public(), &reply);
        plain::prompt(&mut page, session.public());
        if let Some(question) = session.question() {
            let decision = decide(&question).to_string();
            assert_eq!(session.feed(&decision).refusal(), None);
        }
    }
    assert!(page.text().chars().all(|c| c == '\n' || !c.is_control()));
});
