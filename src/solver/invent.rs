//! Spells words that the lexicon does not have.

use super::encoded::EncodedPattern;
use super::model::{Spelling, SymbolHistory};
use super::resample::{Quota, Weighted, resample, total};
use super::symbol::{EDGE, HIDDEN, LETTERS, Symbol};

/// Ways to fill `cells`, whose masses sum to one, and the logarithm of the chance that a word
/// looks like `cells`.
pub fn spellings(
    spelling: &Spelling,
    board: &EncodedPattern,
    cells: &[Symbol],
    quota: Quota,
) -> (Vec<Weighted<Vec<Symbol>>>, f32) {
    // Each path is a history and its last link in `trail`, where a link is a symbol and the link
    // before it.
    let mut trail: Vec<(Symbol, Option<usize>)> = Vec::new();
    let mut paths = vec![Weighted::new((SymbolHistory::start(), None), 1.0)];
    let mut log_chance = 0.0;
    let open: Vec<_> = (0..LETTERS as Symbol)
        .filter(|&symbol| board.may_hide(symbol))
        .collect();
    for cell in cells.iter().chain(&[EDGE]) {
        let symbols = if *cell == HIDDEN {
            &open[..]
        } else {
            std::slice::from_ref(cell)
        };
        let mut longer = Vec::with_capacity(paths.len() * symbols.len());
        for path in &paths {
            let chances = spelling.next(path.item.0);
            let step =
                |&symbol: &Symbol| path.then((path.item, symbol), chances[usize::from(symbol)]);
            longer.extend(symbols.iter().map(step));
        }
        resample(&mut longer, quota);
        let mass = total(&longer);
        if mass < f32::MIN_POSITIVE {
            return (Vec::new(), 0.0);
        }
        log_chance += libm::logf(mass);
        paths.clear();
        for step in longer {
            let ((history, before), symbol) = step.item;
            paths.push(step.then((history.then(symbol), Some(trail.len())), mass.recip()));
            trail.push((symbol, before));
        }
    }
    let word = |last: Option<usize>| {
        let links = std::iter::successors(last, |&link| trail[link].1);
        let mut word: Vec<_> = links.skip(1).map(|link| trail[link].0).collect();
        word.reverse();
        word
    };
    let words = paths.iter().map(|path| path.then(word(path.item.1), 1.0));
    (words.collect(), log_chance)
}
