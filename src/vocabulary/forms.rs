//! Reads the shorthand of vocabulary lists: `colour/color`, `to take (a photo)`, `alto, -a`.

use super::endings;
use crate::engine::{Alphabet, Language, answer_key, is_article};

/// Each bracket and slash multiplies the forms, so a long entry needs a limit.
const MAX_FORMS: usize = 24;
/// These stand for whatever follows a verb, and need not be typed.
const PLACEHOLDERS: &str = "sb sth sb's s.o s.th qn qqn qc qch qqch jdn jdm jds etw";
/// A comma beside one of these is part of a phrase, as in `no, gracias`.
const COURTESIES: [&str; 9] = [
    "please",
    "thanks",
    "thank you",
    "gracias",
    "por favor",
    "merci",
    "danke",
    "bitte",
    "grazie",
];

#[derive(Debug, Default)]
pub struct Forms {
    /// The right answers. The first is the one for the board.
    pub right: Vec<String>,
    /// Pieces that may or may not stand alone, as `car` does in `car/motor vehicle` and `sacar`
    /// does not in `sacar/tomar fotos`.
    pub doubtful: Vec<String>,
}

impl Forms {
    pub fn of(entry: &str, clue: Option<&str>, language: Language) -> Self {
        let mut forms = Self::default();
        let groups = split_outside_brackets(entry, ';');
        let parts = (groups.iter()).flat_map(|group| split_at_commas(group, clue, language));
        let parts = parts.flat_map(|part| with_and_without_brackets(&part));
        for part in parts.take(MAX_FORMS) {
            for choice in with_each_ending(&tidy(&part)) {
                forms.add_slashed(&choice, language);
            }
        }
        let shortened: Vec<_> = forms
            .right
            .iter()
            .map(|form| without_placeholders(form))
            .collect();
        forms.right.extend(shortened);
        for list in [&mut forms.right, &mut forms.doubtful] {
            let mut kept: Vec<String> = Vec::new();
            for form in list.iter().map(|form| tidy(form)) {
                if Alphabet::of(&form).is_some() && !kept.contains(&form) && kept.len() < MAX_FORMS
                {
                    kept.push(form);
                }
            }
            *list = kept;
        }
        forms
    }

    /// A slash may separate whole answers, or only the words beside it. Both readings are taken, and
    /// the longer end comes first, since it is right in either.
    fn add_slashed(&mut self, text: &str, language: Language) {
        let pieces: Vec<Vec<&str>> = (text.split('/'))
            .map(|piece| piece.split_whitespace().collect())
            .collect();
        let are_choices = pieces
            .windows(2)
            .all(|pair| match (pair[0].last(), pair[1].first()) {
                (Some(left), Some(right)) => !is_one_term(left, right),
                _ => false,
            });
        let ([first, .., last], true) = (&pieces[..], are_choices) else {
            return self.right.push(text.to_owned());
        };
        let longer_end = if last.len() > first.len() {
            last
        } else {
            first
        };
        self.right.push(longer_end.join(" "));
        for (place, piece) in pieces.iter().enumerate().take(MAX_FORMS) {
            let head = &first[..first.len().saturating_sub(piece.len())];
            let tail = last.get(piece.len()..).unwrap_or_default();
            let (head, tail) = match place {
                0 => (&[][..], tail),
                _ if place + 1 == pieces.len() => (head, &[][..]),
                _ => (head, tail),
            };
            self.right.push([head, piece, tail].concat().join(" "));
            let alone = piece.join(" ");
            if piece.len() > 1 && piece.len() == longer_end.len() || !is_article(&alone, language) {
                let stands_alone = text.contains(" / ") || piece.len() >= longer_end.len();
                match stands_alone {
                    true => self.right.push(alone),
                    false => self.doubtful.push(alone),
                }
            }
        }
        // As in `to go to/from school`.
        if let ([head @ .., _], [start, tail @ ..], 2) = (&first[..], &last[..], pieces.len())
            && first[0] != *start
            && !is_article(start, language)
        {
            self.right.push([first, tail].concat().join(" "));
            self.right.push([head, last].concat().join(" "));
        }
    }
}

/// Whether a slash between these words is part of one term, as in `24/7`, `AC/DC` and `km/h`.
fn is_one_term(left: &str, right: &str) -> bool {
    let is_initials = |word: &str| word.len() <= 3 && !word.contains(char::is_lowercase);
    let is_unit = right.len() == 1 && left.len() > 1 && !matches!(right, "a" | "I");
    is_initials(left) && is_initials(right) || is_unit
}

fn split_outside_brackets(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0_u32;
    let parts = text.split(|c| {
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        c == separator && depth == 0
    });
    parts
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .collect()
}

fn split_at_commas(text: &str, clue: Option<&str>, language: Language) -> Vec<String> {
    let parts = split_outside_brackets(text, ',');
    let [first, others @ ..] = &parts[..] else {
        return Vec::new();
    };
    let is_noun =
        (first.rsplit(' ').next()).is_some_and(|word| word.starts_with(char::is_uppercase));
    let is_note =
        |part: &str| part.starts_with(['-', '–', '¨', '"', '~']) || is_noun && part.len() <= 2;
    match others {
        // As in `Hund, der`.
        [article] if is_noun && is_article(article, language) => vec![format!("{article} {first}")],
        // As in `der Hund, -e`, which gives the plural.
        [note] if is_noun && is_note(note) => vec![(*first).to_owned()],
        [ending] if is_note(ending) => vec![format!("{first}/{ending}")],
        _ if is_phrase(text, &parts, clue) => vec![text.to_owned()],
        _ => parts.into_iter().map(str::to_owned).collect(),
    }
}

/// Whether the commas in `text` are a sentence's, and separate no choices.
fn is_phrase(text: &str, parts: &[&str], clue: Option<&str>) -> bool {
    let (first, last) = (parts[0], parts[parts.len() - 1]);
    let ends_sentence = |part: &str| part.ends_with(['.', '!', '?']);
    let opening = |part: &str| answer_key(part.split(' ').next().unwrap_or_default());
    let start_alike = strsim::normalized_levenshtein(&opening(first), &opening(last)) > 0.6;
    let is_capitalised = |part: &str| part.starts_with(char::is_uppercase);
    let translates_one_word = clue.is_some_and(|clue| !clue.contains(' '));
    let is_long = |part: &&str| part.split(' ').count() > 2;
    let splits_number = first.ends_with(char::is_numeric) && last.starts_with(char::is_numeric);
    let is_courtesy = |part: &str| COURTESIES.contains(&answer_key(part).as_str());
    splits_number
        || ends_sentence(text) && !ends_sentence(first)
        || is_courtesy(last) && !is_courtesy(first)
        || !start_alike && is_capitalised(first) && !is_capitalised(last) && !translates_one_word
        || !start_alike && clue.is_none() && parts.iter().any(is_long)
}

/// The text without what is in its brackets, and then with each choice of that.
fn with_and_without_brackets(text: &str) -> Vec<String> {
    let mut depth = 0;
    let is_last_bracket = |c| {
        depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
        depth == 0
    };
    let split = text.split_once(['(', '[']).and_then(|(before, _)| {
        let (inside, after) = text[before.len()..].split_once(is_last_bracket)?;
        Some((before, inside.get(1..)?, after))
    });
    let Some((before, inside, after)) = split else {
        return vec![text.to_owned()];
    };
    let mut starts = vec![before.to_owned()];
    let inside = with_and_without_brackets(inside).swap_remove(0);
    for choice in inside.split([',', '/']).map(str::trim) {
        let is_ending = choice.starts_with('-') || before.ends_with(char::is_alphabetic);
        let inflected = is_ending.then(|| endings::apply(before.trim_end(), choice));
        starts.push(
            inflected
                .flatten()
                .unwrap_or_else(|| [before, choice].concat()),
        );
    }
    let ends = with_and_without_brackets(after);
    let joined = ends
        .iter()
        .flat_map(|end| starts.iter().map(move |start| [start, &**end].concat()));
    joined.take(MAX_FORMS).collect()
}

/// The text with none of the endings that follow a slash, as in `alto/a`, and then with all of them.
fn with_each_ending(text: &str) -> Vec<String> {
    let (mut plain, mut inflected) = (Vec::new(), Vec::new());
    for word in text.split(' ') {
        let both = (word.rsplit_once('/'))
            .and_then(|(stem, end)| Some((stem, endings::apply(stem, end)?)));
        let (stem, other) = both.unwrap_or((word, word.to_owned()));
        plain.push(stem);
        inflected.push(other);
    }
    vec![plain.join(" "), inflected.join(" ")]
}

fn without_placeholders(text: &str) -> String {
    let is_placeholder = |word: &str| {
        PLACEHOLDERS
            .split(' ')
            .any(|own| own == word.trim_end_matches('.'))
    };
    let words: Vec<_> = text
        .split(' ')
        .filter(|word| !is_placeholder(word))
        .collect();
    words.join(" ")
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
