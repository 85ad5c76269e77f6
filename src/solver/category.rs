//! What a category's name says about its answers. The tables are model-written.

use super::model::Domain;

/// The grammar of an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Nothing is known.
    #[default]
    Any,
    /// Something that people say.
    Saying,
    /// A noun, and the words that describe it.
    Noun,
    /// Someone or somewhere with a name.
    Name,
    /// It starts with a verb in -ing.
    Doing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Category {
    pub shape: Shape,
    pub domains: &'static [Domain],
    /// Whether the answer is a plural, if the name tells.
    pub plural: Option<bool>,
    /// Every word starts with the same letter.
    pub alliterative: bool,
}

/// The first row that has a word of the name decides. A word covers its plural.
const KEYWORDS: [(&str, Shape, &[Domain]); 15] = [
    ("doing", Shape::Doing, &[]),
    (
        "phrase quotation quote lyric slang slogan saying proverb idiom expression line",
        Shape::Saying,
        &[],
    ),
    ("title before rhyme same", Shape::Any, &[]),
    (
        "map landmark city cities country countries capital geography",
        Shape::Name,
        &[Domain::Places],
    ),
    (
        "name character star husband author artist family",
        Shape::Name,
        &[Domain::People],
    ),
    (
        "kitchen cooking",
        Shape::Noun,
        &[Domain::Home, Domain::Food],
    ),
    (
        "food drink menu fruit vegetable dessert",
        Shape::Noun,
        &[Domain::Food],
    ),
    (
        "living animal plant bird insect fish mammal flower tree nature pet",
        Shape::Noun,
        &[Domain::Life],
    ),
    (
        "wearing clothes clothing fashion",
        Shape::Noun,
        &[Domain::Clothes],
    ),
    (
        "house home household furniture tool",
        Shape::Noun,
        &[Domain::Home],
    ),
    (
        "person people occupation job profession",
        Shape::Noun,
        &[Domain::People],
    ),
    ("place building", Shape::Noun, &[Domain::Places]),
    ("event holiday", Shape::Noun, &[Domain::Events]),
    (
        "fun game sport biz toy music hobby hobbies",
        Shape::Noun,
        &[Domain::Play],
    ),
    ("thing object", Shape::Noun, &[]),
];

impl Category {
    pub fn new(name: &str) -> Self {
        let name = name.to_lowercase();
        let words: Vec<_> = name.split(|c: char| !c.is_alphabetic()).collect();
        let has = |keywords: &str| {
            let is_form =
                |keyword, word: &&str| *word == keyword || word.strip_suffix('s') == Some(keyword);
            keywords
                .split(' ')
                .any(|keyword| words.iter().any(|word| is_form(keyword, word)))
        };
        let row = KEYWORDS.iter().find(|(keywords, ..)| has(keywords));
        let (_, shape, domains) = row.copied().unwrap_or_default();
        // The show uses these in the singular or plural to match the answer. Other plurals, such as
        // "Animals", are only headings.
        let plural = match words.last().copied().unwrap_or_default() {
            "thing" | "person" | "place" | "event" | "occupation" => Some(false),
            "things" | "people" | "places" | "events" | "occupations" => Some(true),
            _ => None,
        };
        Self {
            shape,
            domains,
            plural,
            alliterative: has("same") && has("letter"),
        }
    }
}

/// How much a category's name says about its answers, from 0 to 2.
pub fn specificity(name: &str) -> u8 {
    let category = Category::new(name);
    let is_narrow = category.shape == Shape::Doing || !category.domains.is_empty();
    u8::from(category.shape != Shape::Any) + u8::from(is_narrow)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_by_their_words() {
        let living = Category::new("LIVING THINGS");
        assert_eq!(
            (living.domains, living.plural),
            (&[Domain::Life][..], Some(true))
        );
        assert_eq!(Category::new("What are you doing?").shape, Shape::Doing);
        assert_eq!(Category::new("Animals").plural, None);
        assert!(Category::new("Same Letter").alliterative);
        assert_eq!(Category::new("Something else"), Category::default());
    }
}
