//! Any history can be counted and shown safely, and a line added after it is always read.

#![no_main]

use hangwheel::internals::history::daily::schedule::{self, FIRST_DAY};
use hangwheel::internals::history::daily::{Attempt, DailyMove, DailyResults, moves_on};
use hangwheel::internals::history::stats::Stats;
use hangwheel::internals::history::{History, Seen, fingerprint};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // A fuzzer cannot find checksums, so the lines are also tried with the right ones.
    let signed: String = (String::from_utf8_lossy(data).lines())
        .map(|body| format!("{body}\t{:08x}\n", fingerprint([body]) >> 32))
        .collect();
    for bytes in [data.to_vec(), signed.into_bytes()] {
        let mut history = History::from_bytes(bytes);
        let stats = Stats::of(&history, FIRST_DAY);
        assert!(stats.daily.games.won <= stats.daily.games.played);
        let mut names = stats.players.iter().map(|player| &player.name);
        assert!(!names.any(|name| name.contains(char::is_control)));
        Seen::of(&history).times("word");
        history.damaged_lines().count();

        if let Some(result) = DailyResults::of(&history).iter().next()
            && let Some(settings) = schedule::settings(result.day)
        {
            assert!(Attempt::replay(&settings, &result.moves).is_some());
        }

        let (day, number, text) = (FIRST_DAY, u32::MAX, "a".to_owned());
        history.push(&DailyMove { day, number, text });
        assert!(moves_on(&history, day).contains_key(&number));
    }
});
