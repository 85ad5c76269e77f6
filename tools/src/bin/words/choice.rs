//! One line of the model-labelled choices file.

use anyhow::{Result, bail, ensure};

pub struct Choice<'a> {
    pub word: &'a str,
    pub category: &'a str,
    /// Lemma, part of speech and sense number, as in `crane.n.5`.
    pub sense: &'a str,
    /// Replaces WordNet's gloss.
    pub clue: Option<&'a str>,
}

impl<'a> Choice<'a> {
    pub fn parse(line: &'a str) -> Result<Self> {
        let (word, category, sense, clue) = match line.split('\t').collect::<Vec<_>>()[..] {
            [word, category, sense] => (word, category, sense, None),
            [word, category, sense, clue] => (word, category, sense, Some(clue)),
            _ => {
                bail!("expected a word, a category, a sense and perhaps a clue, separated by tabs")
            }
        };
        ensure!(
            (3..=12).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase()),
            "{word:?} is not 3 to 12 letters from a to z"
        );
        ensure!(!category.is_empty(), "{word:?} has no category");
        Ok(Self {
            word,
            category,
            sense,
            clue,
        })
    }
}
