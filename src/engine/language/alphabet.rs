//! Letters, and the three alphabets that they belong to.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use unicode_normalization::char::decompose_canonical;

/// The letters that a puzzle hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Alphabet {
    /// a to z.
    Latin,
    /// а to я.
    Cyrillic,
    /// α to ω.
    Greek,
}

impl Alphabet {
    pub(crate) const ALL: [Self; 3] = [Self::Latin, Self::Cyrillic, Self::Greek];

    /// The alphabet that most letters of `text` belong to. A tie goes to the first in
    /// [`Self::ALL`].
    pub(crate) fn of(text: &str) -> Option<Self> {
        let mut counts = [0_usize; 3];
        for letter in text.chars().filter_map(Letter::new) {
            counts[letter.alphabet() as usize] += 1;
        }
        let count = |alphabet: &Self| counts[*alphabet as usize];
        let used = Self::ALL.into_iter().filter(|alphabet| count(alphabet) > 0);
        used.rev().max_by_key(count)
    }

    /// The plain letter of this alphabet that `c` is a form of.
    pub(crate) fn letter(self, c: char) -> Option<Letter> {
        Letter::new(c).filter(|letter| letter.alphabet() == self)
    }

    /// Every letter, in alphabetical order.
    pub fn letters(self) -> impl Iterator<Item = Letter> + Clone {
        let (first, last) = self.ends();
        (first..=last).filter(|&c| c != 'ς').map(Letter::plain)
    }

    /// Every letter, from the commonest in English, Russian or Greek to the rarest.
    pub(crate) fn by_frequency(self) -> impl Iterator<Item = Letter> + Clone {
        let order = match self {
            Self::Latin => "etaoinsrhldcumfpgwybvkxjqz",
            Self::Cyrillic => "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ",
            Self::Greek => "αοιετσνηυρπκμλωδγχθφβξζψ",
        };
        order.chars().map(Letter::plain)
    }

    pub(crate) fn ends(self) -> (char, char) {
        match self {
            Self::Latin => ('a', 'z'),
            Self::Cyrillic => ('а', 'я'),
            Self::Greek => ('α', 'ω'),
        }
    }
}

/// A plain letter, which stands for both its cases and all its accented forms.
///
/// It is displayed as a capital.
#[derive(Clone, Copy)]
pub struct Letter {
    lower: char,
    pub(super) upper: char,
    pub(super) is_vowel: bool,
    /// Its place in a [`LetterSet`].
    bit: u8,
}

impl Letter {
    /// The plain letter that `c` is a form of, if it is Latin, Cyrillic or Greek.
    pub fn new(c: char) -> Option<Self> {
        if c.is_ascii() {
            return c
                .is_ascii_alphabetic()
                .then(|| Self::plain(c.to_ascii_lowercase()));
        }
        let plain = plain_form(c.to_lowercase().next()?);
        matches!(plain, 'a'..='z' | 'а'..='я' | 'α'..='ω').then(|| Self::plain(plain))
    }

    /// `lower` is in one of the three alphabets.
    fn plain(lower: char) -> Self {
        let (first, first_capital, first_bit, vowels) = match lower {
            'a'..='z' => ('a', 'A', 0, &['a', 'e', 'i', 'o', 'u'][..]),
            'α'..='ω' => ('α', 'Α', 64, &['α', 'ε', 'η', 'ι', 'ο', 'υ', 'ω'][..]),
            _ => (
                'а',
                'А',
                32,
                &['а', 'е', 'и', 'о', 'у', 'ы', 'э', 'ю', 'я'][..],
            ),
        };
        let place = u32::from(lower) - u32::from(first);
        Self {
            lower,
            upper: char::from_u32(u32::from(first_capital) + place).unwrap_or(lower),
            is_vowel: vowels.contains(&lower),
            bit: first_bit + place as u8,
        }
    }

    /// A letter that one language adds to its alphabet, such as ñ. `number` counts them, below 32.
    pub(super) fn added(lower: char, number: u8) -> Self {
        Self {
            lower,
            upper: capital(lower),
            is_vowel: false,
            bit: 96 + number,
        }
    }

    /// The letter in lower case.
    pub fn as_char(self) -> char {
        self.lower
    }

    /// Whether the Wheel sells this letter rather than pays for it.
    pub fn is_vowel(self) -> bool {
        self.is_vowel
    }

    /// Whether a lower-case character is a letter that is not plain.
    pub(crate) fn is_accented(c: char) -> bool {
        c != 'ς' && Self::new(c).is_some_and(|plain| plain.lower != c)
    }

    pub(crate) fn capital(self) -> char {
        self.upper
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        match self.lower {
            ..'α' => Alphabet::Latin,
            'α'..='ω' => Alphabet::Greek,
            _ => Alphabet::Cyrillic,
        }
    }

    fn bit(self) -> u128 {
        1 << self.bit
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.upper)
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Letter").field(&self.lower).finish()
    }
}

// A letter is the same letter in every language, even where it is a vowel in only some.
impl PartialEq for Letter {
    fn eq(&self, other: &Self) -> bool {
        self.lower == other.lower
    }
}

impl Eq for Letter {}

impl Hash for Letter {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.lower.hash(state);
    }
}

impl Ord for Letter {
    fn cmp(&self, other: &Self) -> Ordering {
        self.lower.cmp(&other.lower)
    }
}

impl PartialOrd for Letter {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The capital of `c`, unless that takes several characters, as the capital of ß does.
pub(super) fn capital(c: char) -> char {
    let mut upper = c.to_uppercase();
    upper.next().filter(|_| upper.len() == 0).unwrap_or(c)
}

fn plain_form(lower: char) -> char {
    // Unicode spells й as и with an accent, but it is a letter of its own.
    if lower == 'й' {
        return lower;
    }
    let mut base = None;
    decompose_canonical(lower, |part| {
        base.get_or_insert(part);
    });
    // These have no decomposition. Each goes with its nearest letter, because listing it among the
    // letters left only when a puzzle has one would give it away.
    match base.unwrap_or(lower) {
        'æ' => 'a',
        'đ' | 'ð' => 'd',
        'ə' => 'e',
        'ħ' => 'h',
        'ı' => 'i',
        'ł' | 'ŀ' => 'l',
        'ŋ' => 'n',
        'ø' | 'œ' => 'o',
        'ß' | 'ſ' => 's',
        'þ' | 'ŧ' => 't',
        'ґ' => 'г',
        'ђ' => 'д',
        'є' => 'е',
        'ѕ' => 'з',
        'і' => 'и',
        'ј' => 'й',
        'љ' => 'л',
        'њ' => 'н',
        'џ' => 'ц',
        'ћ' => 'ч',
        'ς' => 'σ',
        other => other,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LetterSet(u128);

impl LetterSet {
    pub fn contains(self, letter: Letter) -> bool {
        self.0 & letter.bit() != 0
    }

    pub fn insert(&mut self, letter: Letter) {
        self.0 |= letter.bit();
    }
}

impl FromIterator<Letter> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        let mut set = Self::default();
        letters.into_iter().for_each(|letter| set.insert(letter));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(text: &str) -> String {
        let letters = text.chars().filter_map(Letter::new);
        letters.map(Letter::as_char).collect()
    }

    #[test]
    fn every_form_folds_to_its_plain_letter() {
        assert_eq!(plain("AéÛøŁæŒßẞđıİñǿ"), "aeuolaossdiino");
        assert_eq!(plain("ðəħŀŋſþŧ"), "dehlnstt");
        assert_eq!(plain("ЁйЙїґђєѕіјљњџћ"), "еййигдезийлнцч");
        assert_eq!(plain("ΆςΣΐώ"), "ασσιω");
        assert_eq!(plain("7-_ 字ש×\u{301}"), "");
    }

    #[test]
    fn each_alphabet_has_its_letters_and_vowels() {
        for (alphabet, count, vowels) in [
            (Alphabet::Latin, 26, "AEIOU"),
            (Alphabet::Cyrillic, 32, "АЕИОУЫЭЮЯ"),
            (Alphabet::Greek, 24, "ΑΕΗΙΟΥΩ"),
        ] {
            let letters: Vec<_> = alphabet.letters().collect();
            let mut by_frequency: Vec<_> = alphabet.by_frequency().collect();
            by_frequency.sort();
            assert_eq!(letters.len(), count);
            assert_eq!(letters, by_frequency);
            let found = letters.iter().filter(|letter| letter.is_vowel());
            assert_eq!(found.map(Letter::to_string).collect::<String>(), vowels);
        }
    }

    #[test]
    fn the_majority_decides_the_alphabet() {
        assert_eq!(Alphabet::of("привет OK"), Some(Alphabet::Cyrillic));
        assert_eq!(Alphabet::of("π day"), Some(Alphabet::Latin));
        assert_eq!(Alphabet::of("πa"), Some(Alphabet::Latin));
        assert_eq!(Alphabet::of("1984"), None);
    }

    #[test]
    fn a_set_tells_all_letters_apart() {
        let all = || Alphabet::ALL.into_iter().flat_map(Alphabet::letters);
        for letter in all() {
            let set = LetterSet::from_iter([letter, letter]);
            assert!(all().filter(|&other| set.contains(other)).eq([letter]));
        }
    }
}
