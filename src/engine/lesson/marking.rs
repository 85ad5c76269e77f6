//! Marks what a learner types against an entry of a list.

use unicode_normalization::char::is_combining_mark;

use super::Card;
use crate::engine::language::{Answer, LIGATURES, key, plain_punctuation};
use crate::engine::{Language, Letter, Puzzle, Strictness};
use crate::text::inside_quotes;

/// How like the word a doubtful line must be to count as a try at it, from 0 to 1.
const RESEMBLANCE: f64 = 0.5;
const ARTICLES: &str = "the a an der die das ein eine el la los las un una unos unas \
                        le les l' une des il lo gli uno un' um uma het een ett";
/// These are common words of other kinds elsewhere, so they count only in their own language.
const LOCAL_ARTICLES: [(&str, &str); 7] = [
    ("da", "en et"),
    ("it", "i"),
    ("nb", "en ei et"),
    ("nl", "de"),
    ("nn", "ei eit"),
    ("pt", "o os as"),
    ("sv", "en"),
];
/// A longer word in an article's place is not a try at one.
const LONGEST_ARTICLE: usize = 4;

/// The verdict on a word, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Mark {
    Right,
    /// Found, but only after a letter was called or a hint given.
    Helped,
    Flawed(Flaw),
    Misspelt,
    /// Given up, or the lives ran out.
    Missed,
}

/// What is wrong with an answer that has the word's letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    WrongCapitals,
    MissingSpace,
    WrongSpace,
    MissingPunctuation,
    WrongPunctuation,
    MissingAccents,
    WrongAccents,
    MissingArticle,
    WrongArticle,
}

/// Flaw and name, in the order of [`Flaw`].
const FLAWS: [(Flaw, &str); 9] = [
    (Flaw::WrongCapitals, "wrong capitals"),
    (Flaw::MissingSpace, "missing space"),
    (Flaw::WrongSpace, "wrong space"),
    (Flaw::MissingPunctuation, "missing punctuation"),
    (Flaw::WrongPunctuation, "wrong punctuation"),
    (Flaw::MissingAccents, "missing accents"),
    (Flaw::WrongAccents, "wrong accents"),
    (Flaw::MissingArticle, "missing article"),
    (Flaw::WrongArticle, "wrong article"),
];

impl Mark {
    #[cfg(feature = "cli")]
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Helped => "helped",
            Self::Flawed(flaw) => flaw.name(),
            Self::Misspelt => "misspelt",
            Self::Missed => "missed",
        }
    }
}

impl Flaw {
    /// Histories and reports hold these names.
    pub fn name(self) -> &'static str {
        FLAWS[self as usize].1
    }

    #[cfg(feature = "cli")]
    pub fn named(name: &str) -> Option<Self> {
        FLAWS.iter().find(|row| row.1 == name).map(|row| row.0)
    }
}

/// All that is needed to mark one entry.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkScheme {
    entry: Puzzle,
    card: Card,
    marks_capitals: bool,
}

impl MarkScheme {
    /// `entry` is in the language of the game.
    pub(in crate::engine) fn new(entry: Puzzle, card: Card, marks_capitals: bool) -> Self {
        Self {
            entry,
            card,
            marks_capitals,
        }
    }

    /// The entry as the list has it.
    pub fn entry(&self) -> &Puzzle {
        &self.entry
    }

    /// The one form that the board hides, which is also the one to speak.
    pub fn word(&self) -> &str {
        self.forms().next().unwrap_or_default()
    }

    /// The best mark that `typed` earns, and the form of the entry that it comes closest to.
    pub fn mark(&self, typed: &str) -> (Mark, &str) {
        // The letters of a whole entry such as `alto/a` spell no word when they are run together.
        let is_one_word = typed.chars().all(char::is_alphanumeric) && !self.card.forms.is_empty();
        let forms = self
            .forms()
            .take(self.card.forms.len() + usize::from(!is_one_word));
        let marked = forms.map(|form| (self.compare(typed, form), form));
        let best = marked.min_by_key(|&(mark, form)| {
            let distance = strsim::osa_distance(&self.letters(typed), &self.letters(form));
            (mark, distance)
        });
        best.unwrap_or((Mark::Misspelt, self.word()))
    }

    /// Whether `typed` is more like another word for the clue than like this one.
    pub fn is_synonym(&self, typed: &str) -> bool {
        let (own, _) = self.mark(typed);
        (self.card.synonyms.iter()).any(|other| self.compare(typed, other) < own)
    }

    /// Whether `typed` is near enough to be a try at the word, and no slip of the fingers.
    pub fn resembles(&self, typed: &str) -> bool {
        let (_, form) = self.mark(typed);
        strsim::normalized_damerau_levenshtein(&self.letters(typed), &self.letters(form))
            >= RESEMBLANCE
    }

    fn forms(&self) -> impl Iterator<Item = &str> {
        let forms = self.card.forms.iter().map(String::as_str);
        forms.chain([self.entry.text()])
    }

    fn letters(&self, text: &str) -> String {
        key(text, self.entry.language(), Strictness::Letters)
    }

    fn compare(&self, typed: &str, form: &str) -> Mark {
        let language = self.entry.language();
        let typed = inside_quotes(typed).unwrap_or(typed).trim();
        let same_letters = |(typed, form): &(&str, &str)| {
            Answer::new(typed, language, Strictness::Letters).matches(form)
        };
        let ((first, rest), (article, noun)) = (split_first_word(typed), split_first_word(form));
        let (has_article, wants_article) = (
            is_article(first, language),
            is_article(article, language) && !noun.is_empty(),
        );
        // The `to` of an English verb is free, and so is an article that the list leaves out.
        let is_to = |word: &str| word.eq_ignore_ascii_case("to");
        let readings = [
            Some((typed, form)),
            is_to(article).then_some((typed, noun)),
            (is_to(first) || has_article && !wants_article).then_some((rest, form)),
        ];
        if let Some((typed, form)) = readings.into_iter().flatten().find(same_letters) {
            return self.flaw(typed, form).map_or(Mark::Right, Mark::Flawed);
        }
        if wants_article && same_letters(&(typed, noun)) {
            Mark::Flawed(Flaw::MissingArticle)
        } else if wants_article
            && first.chars().count() <= LONGEST_ARTICLE
            && same_letters(&(rest, noun))
        {
            Mark::Flawed(Flaw::WrongArticle)
        } else {
            Mark::Misspelt
        }
    }

    /// The gravest way in which two texts with the same letters differ.
    fn flaw(&self, typed: &str, form: &str) -> Option<Flaw> {
        let both = |gap| [typed, form].map(|text| spelling(text, self.entry.language(), gap));
        // Other punctuation may be left out, or typed as a space: `AC/DC`, `ACDC` or `AC DC`.
        let [joined, spaced] = [both(""), both(" ")];
        let differ_in = |is_kept: fn(char) -> bool| {
            let kept = |text: &String| text.replace(|c| !is_kept(c), "");
            [&joined, &spaced].iter().all(|[a, b]| kept(a) != kept(b))
        };
        let by_count = |is_counted: fn(char) -> bool, missing, wrong| {
            let [typed, form] = joined
                .each_ref()
                .map(|text| text.matches(is_counted).count());
            Some(if typed < form { missing } else { wrong })
        };
        if differ_in(char::is_alphanumeric) {
            by_count(
                Letter::is_accented,
                Flaw::MissingAccents,
                Flaw::WrongAccents,
            )
        } else if differ_in(|c| c != ' ') {
            let is_mark = |c| matches!(c, '\'' | '-');
            by_count(is_mark, Flaw::MissingPunctuation, Flaw::WrongPunctuation)
        } else if differ_in(|_| true) {
            by_count(|c| c == ' ', Flaw::MissingSpace, Flaw::WrongSpace)
        } else {
            (self.marks_capitals && !has_capitals_of(typed, form)).then_some(Flaw::WrongCapitals)
        }
    }
}

/// `language` is the game's, which may be no named one.
pub fn is_article(word: &str, language: Language) -> bool {
    let word = key(word, language, Strictness::Exact);
    let local = LOCAL_ARTICLES
        .iter()
        .find(|row| Some(row.0) == language.code());
    let lists = [ARTICLES, local.map_or("", |row| row.1)];
    (lists.iter().flat_map(|list| list.split_whitespace())).any(|article| article == word)
}

/// An apostrophe ends a word too, as in `l'eau`.
fn split_first_word(text: &str) -> (&str, &str) {
    let mut words = text.split_inclusive(|c| matches!(plain_punctuation(c), ' ' | '\''));
    let first = words.next().unwrap_or_default();
    (first.trim_end(), text[first.len()..].trim_start())
}

/// What counts as spelling, in lower case: letters with their accents, digits, spaces, apostrophes
/// and the hyphens within words. Other punctuation becomes `gap`. Where a letter has another
/// spelling, as German has ue for ü, both give the same result.
fn spelling(text: &str, language: Language, gap: &str) -> String {
    let mut spelt = String::new();
    for c in text.chars().filter(|&c| !is_combining_mark(c)) {
        let lower = match language.letter(c) {
            Some(letter) if letter.capital() == c || c == 'ς' => letter.as_char(),
            _ => plain_punctuation(c.to_lowercase().next().unwrap_or(c)),
        };
        // A keyboard may have no œ, whatever the language.
        let mut others = language.other_spellings().iter().chain(&LIGATURES[2..]);
        match (others.find(|pair| pair.0 == lower), lower) {
            (Some((_, other)), _) => spelt.push_str(other),
            (_, '&') => spelt.push_str("and"),
            (_, ' ' | '\'' | '-') => spelt.push(lower),
            _ if lower.is_alphanumeric() => spelt.push(lower),
            _ => spelt.push_str(gap),
        }
    }
    let words = spelt.split(' ').map(|word| word.trim_matches('-'));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// Compares the first letter of each word. The first of a sentence or a phrase is not a matter of spelling.
fn has_capitals_of(typed: &str, form: &str) -> bool {
    let capitals = |text: &str| -> Vec<bool> {
        let words = text.split([' ', '-']);
        let firsts = words.filter_map(|word| word.chars().find(|c| c.is_alphabetic()));
        let is_sentence = form.rsplit_once(' ').is_some_and(|(_, last)| {
            last.starts_with(char::is_lowercase) || last.ends_with(['.', '?', '!'])
        });
        let firsts = firsts.skip(usize::from(is_sentence));
        firsts.map(char::is_uppercase).collect()
    };
    let is_abbreviation = form.chars().all(|c| !c.is_lowercase());
    match is_abbreviation {
        true => typed.chars().all(|c| !c.is_lowercase()),
        false => (capitals(typed).iter().zip(capitals(form))).all(|(&own, wanted)| own == wanted),
    }
}
