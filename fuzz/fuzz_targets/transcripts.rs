//! Any file is replayed, restored, compared or refused, and what blessing writes passes.

#![no_main]

use hangwheel::internals::{Matcher, SavedGame, bless};
use hangwheel::replay;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = replay(data);
    // The file itself stands in for what another program prints.
    if let Ok(mut matcher) = Matcher::new(data) {
        matcher.take_inputs(true);
        matcher.feed(&String::from_utf8_lossy(data).replace(['|', '?', '>'], ""));
        matcher.first_difference();
    }
    let Ok(game) = SavedGame::restore(data) else {
        return;
    };
    let mut rewritten = Vec::new();
    game.saved
        .write(game.session.settings(), &mut rewritten)
        .unwrap();
    assert!(replay(rewritten.as_slice()).unwrap().passed());
    assert_eq!(
        SavedGame::restore(rewritten.as_slice()).unwrap().session,
        game.session
    );

    // Computers would play every round out, which is slow and reads no input.
    if game
        .session
        .players()
        .iter()
        .all(|player| player.bot.is_none())
    {
        let mut blessed = String::new();
        let result = bless(data, &mut |text| blessed.push_str(text));
        let stops = ["left over", "no longer fits"];
        let played_through = |report: String| !stops.iter().any(|stop| report.contains(stop));
        if result.is_ok_and(|result| played_through(result.to_string())) {
            assert!(replay(blessed.as_bytes()).unwrap().passed());
        }
    }
});
