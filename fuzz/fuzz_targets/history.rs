//! Any history can be counted, shown and practised from safely, and a line added after it is always read.

#![no_main]

use hangwheel::Puzzle;
use hangwheel::internals::history::daily::schedule::FIRST_DAY;
use hangwheel::internals::history::daily::{Attempt, DailyGame, DailyMove, DailyResults, moves_on};
use hangwheel::internals::history::lesson::{Lesson, Results};
use hangwheel::internals::history::practice::{Learner, WordList, distinct_words};
use hangwheel::internals::history::stats::Stats;
use hangwheel::internals::history::{History, Memo, PractisedWord, Seen, fingerprint};

/// Plans a lesson on the history's own words, and resumes its first lesson.
fn practise(history: &History) {
    let results: Vec<PractisedWord> = history.all().collect();
    let words = results.iter().flat_map(|result| Puzzle::new(&result.word));
    let list = distinct_words(words.collect(), None);
    let name = results.first().and_then(|result| result.learner.as_deref());
    let learner = Learner::of(history, name, &WordList::new(&list, false));
    assert_eq!(learner.choose(&list, 3, FIRST_DAY).len(), list.len().min(3));
    let progress = learner.progress();
    assert_eq!(
        progress.known + progress.learning + progress.new,
        list.len()
    );

    if let Some(lesson) = history.all::<Lesson>().next()
        && let Some(settings) = DailyGame::Word.on(FIRST_DAY).settings()
    {
        let mut resumed = Results::new(lesson.id, FIRST_DAY);
        resumed.restore(&settings, ["z"].into_iter(), history);
        let mut tried = resumed.words.iter().flat_map(|word| &word.misspellings);
        assert!(!tried.any(|text| text.contains(char::is_control)));
    }
}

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
        Memo::latest(&history, "players");
        practise(&history);

        for game in DailyGame::ALL {
            if let Some(result) = DailyResults::of(&history, game).iter().next()
                && let Some(settings) = result.puzzle.settings()
            {
                assert!(Attempt::replay(&settings, &result.moves).is_some());
            }

            let (puzzle, number) = (game.on(FIRST_DAY), u32::MAX);
            history.push(&DailyMove {
                puzzle,
                number,
                text: "a".to_owned(),
                played: None,
            });
            let last = moves_on(&history, puzzle).pop();
            assert_eq!(last.map(|made| made.number), Some(number));
        }
    }
});
