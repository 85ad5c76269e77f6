//! Keeps a clue from giving its puzzle away.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use crate::engine::answer_key;

/// Whether `clue` is a sentence with `word` in it.
pub fn uses(word: &str, clue: &str) -> bool {
    let is_sentence = clue.split_whitespace().nth(2).is_some() && clue.len() > word.len();
    is_sentence && blank_out(word, clue, true) != clue
}

/// `clue` with a blank wherever it uses `word`, as it is or inflected.
///
/// In an example sentence any ending counts, since the word is known to be there. Elsewhere only
/// English endings do, so that `car` leaves "a card game" alone.
pub fn blank_out<'a>(word: &str, clue: &'a str, is_example: bool) -> Cow<'a, str> {
    // A translation may be spelled like its word.
    if clue.is_empty() || !is_example && clue.split_whitespace().nth(1).is_none() {
        return clue.into();
    }
    let (word, (folded, places)) = (fold(word).0, fold(clue));
    let word = (word.strip_prefix("to ").filter(|_| is_example)).unwrap_or(&word);
    let (mut blanked, mut done) = (String::new(), 0);
    for (at, _) in folded.char_indices() {
        if places[at] >= done
            && !word.is_empty()
            && !folded[..at].ends_with(char::is_alphabetic)
            && let Some(length) = used_length(word, &folded[at..], is_example)
        {
            blanked.extend([&clue[done..places[at]], "___"]);
            done = places[at + length];
        }
    }
    (blanked + &clue[done..]).into()
}

/// `text` without the differences that an answer may have, and with spaces for hyphens. Also
/// returns where in `text` each of its bytes, and its end, came from.
fn fold(text: &str) -> (String, Vec<usize>) {
    let (mut folded, mut places) = (String::new(), Vec::new());
    for (at, c) in text.char_indices() {
        match c {
            _ if c.is_whitespace() || matches!(c, '-' | '‐' | '‑') => {
                folded += if folded.ends_with(' ') { "" } else { " " };
            }
            _ if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
            _ if is_combining_mark(c) => {}
            _ => folded += &answer_key(c.encode_utf8(&mut [0; 4])),
        }
        places.resize(folded.len(), at);
    }
    places.push(text.len());
    (folded.trim_end().into(), places)
}

/// How much of the start of `text` is `word` or its stem.
fn used_length(word: &str, text: &str, is_example: bool) -> Option<usize> {
    let ending = |stem: &str| {
        text.strip_prefix(stem)?
            .split(|c: char| !c.is_alphabetic())
            .next()
    };
    let is_in = |list: &str, ending: &str| list.split(' ').any(|known| known == ending);
    if let Some(ending) = ending(word) {
        // `a` is not in `apple`, but `jump` is in `jumped` and `stop` in `stopped`.
        let single = word
            .chars()
            .last()
            .and_then(|last| ending.strip_prefix(last));
        let is_inflected = is_in("s es ed ing ly", ending)
            || single.is_some_and(|rest| is_in("ed ing er est", rest))
            || word.ends_with('e') && is_in("d r st", ending);
        let is_long = word.len() >= 3;
        let is_use = ending.is_empty()
            || is_long && is_inflected
            || is_example && (is_long || ending == "ing");
        return is_use.then_some(word.len());
    }
    // Each ending that a word loses, and what English puts in its place.
    let changes = [
        ("y", "ies ied ier iest ily iness"),
        ("ie", "ying"),
        ("e", "ing"),
        ("f", "ves"),
        ("fe", "ves"),
    ];
    let english = changes.iter().find_map(|(lost, gained)| {
        let stem = word.strip_suffix(lost)?;
        let ending = ending(stem).filter(|ending| is_in(gained, ending))?;
        // The rest of `carried` would spell out that the word ends in y.
        (!stem.is_empty()).then_some(stem.len() + ending.len())
    });
    let mut endings = "er ir ar re en are ere ire a o e ть а я ο α η".split(' ');
    english.or_else(|| {
        endings.find_map(|lost| {
            let stem = word
                .strip_suffix(lost)
                .filter(|stem| is_example && stem.chars().count() > 3)?;
            ending(stem)
                .filter(|ending| ending.chars().count() <= 4)
                .map(|_| stem.len())
        })
    })
}
