//! Glosses and irregular forms from WordNet's database files.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};

const PARTS_OF_SPEECH: [(char, &str); 4] =
    [('n', "noun"), ('v', "verb"), ('a', "adj"), ('r', "adv")];

#[derive(Default)]
pub struct WordNet {
    glosses: HashMap<String, String>,
    bases: HashMap<String, Vec<String>>,
}

impl WordNet {
    pub fn load(directory: &Path) -> Result<Self> {
        let mut wordnet = Self::default();
        for (letter, name) in PARTS_OF_SPEECH {
            let data = crate::read(&directory.join(format!("data.{name}")))?;
            let index = crate::read(&directory.join(format!("index.{name}")))?;
            // The licence at the top is indented.
            for line in index.lines().filter(|line| !line.starts_with(' ')) {
                wordnet
                    .add_senses(line, letter, &data)
                    .with_context(|| format!("cannot understand index.{name}: {line}"))?;
            }
            for line in crate::read(&directory.join(format!("{name}.exc")))?.lines() {
                let mut words = line.split_whitespace().map(str::to_owned);
                if let Some(form) = words.next() {
                    wordnet.bases.entry(form).or_default().extend(words);
                }
            }
        }
        Ok(wordnet)
    }

    /// An index line ends with the byte offset in the data file of each sense, in order.
    fn add_senses(&mut self, line: &str, letter: char, data: &str) -> Option<()> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let count: usize = fields.get(2)?.parse().ok()?;
        for (number, offset) in (1..).zip(&fields[fields.len().checked_sub(count)?..]) {
            let synset = data.get(offset.parse::<usize>().ok()?..)?.lines().next()?;
            let (_, gloss) = synset.split_once(" | ")?;
            self.glosses
                .insert(format!("{}.{letter}.{number}", fields[0]), gloss.to_owned());
        }
        Some(())
    }

    /// The gloss of a sense such as `crane.n.5`.
    pub fn gloss(&self, sense: &str) -> Option<&str> {
        self.glosses.get(sense).map(String::as_str)
    }

    /// What an irregular form comes from: `mouse` for `mice`.
    pub fn bases(&self, form: &str) -> &[String] {
        self.bases.get(form).map_or(&[], Vec::as_slice)
    }

    #[cfg(test)]
    pub fn sample(glosses: &[(&str, &str)], bases: &[(&str, &str)]) -> Self {
        Self {
            glosses: glosses
                .iter()
                .map(|&(sense, gloss)| (sense.into(), gloss.into()))
                .collect(),
            bases: bases
                .iter()
                .map(|&(form, base)| (form.into(), vec![base.into()]))
                .collect(),
        }
    }
}

/// A gloss's first clause, without asides or examples, and with a capital.
pub fn trim(gloss: &str) -> String {
    let outside_brackets: String = gloss.split(['(', ')']).step_by(2).collect();
    let clause = outside_brackets
        .split([';', ':', '"'])
        .next()
        .unwrap_or_default();
    let spaced = clause
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace(" ,", ",");
    let mut clue = spaced.trim_end_matches(['.', ',']).to_owned();
    if let Some(first) = clue.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    clue
}
