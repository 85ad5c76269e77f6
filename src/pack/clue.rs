//! Keeps a clue from giving its puzzle away.

use std::borrow::Cow;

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
    // Keeps each character's length, so that a match is at the same place in the original.
    let lower = |text: &str| -> String {
        let same_length = |c: char| c.to_lowercase().find(|l| l.len_utf8() == c.len_utf8());
        text.chars().map(|c| same_length(c).unwrap_or(c)).collect()
    };
    // A translation may be spelled like its word.
    if word.is_empty() || !is_example && clue.split_whitespace().nth(2).is_none() {
        return clue.into();
    }
    let (word, lowered) = (lower(word), lower(clue));
    let word = word
        .strip_prefix("to ")
        .filter(|_| is_example)
        .unwrap_or(&word);
    let (mut blanked, mut done) = (String::new(), 0);
    for (at, _) in clue.char_indices() {
        if at >= done
            && !clue[..at].ends_with(char::is_alphabetic)
            && let Some(length) = used_length(word, &lowered[at..], is_example)
        {
            blanked.extend([&clue[done..at], "___"]);
            done = at + length;
        }
    }
    (blanked + &clue[done..]).into()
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
