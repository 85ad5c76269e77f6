//! Reads WordNet: what words mean, and the text of its compounds and definitions.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use hangwheel::internals::model::Domain;

pub const TOPICS: usize = 8;

/// Each domain, as lexicographer files and as numbered senses of nouns with all that is under them.
const TOPIC_SOURCES: [(Domain, &[u8], &str); TOPICS] = [
    (Domain::Food, &[13], "food.1 food.2"),
    (Domain::People, &[], "person.1 people.1 social_group.1"),
    (Domain::Places, &[15, 17], "structure.1 facility.1 way.6"),
    (Domain::Life, &[5, 20], "animal.1 plant.2"),
    (
        Domain::Home,
        &[],
        "furnishing.2 appliance.2 tableware.1 container.1 implement.1 room.1 fabric.1 toiletry.1 \
         lamp.1 electronic_equipment.1 bedclothes.1 fixture.1 decoration.1",
    ),
    (
        Domain::Clothes,
        &[],
        "clothing.1 footwear.2 jewelry.1 makeup.1 timepiece.1 spectacles.1 hairdo.1 fabric.1",
    ),
    (
        Domain::Events,
        &[11, 28],
        "journey.1 celebration.2 gathering.1 gathering.2 meal.2",
    ),
    (
        Domain::Play,
        &[],
        "diversion.1 game.1 plaything.1 game_equipment.1 sports_equipment.1 show.3 performer.1 \
         music.1 contest.1",
    ),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

impl Part {
    const ALL: [(Self, &str); 4] = [
        (Self::Noun, "noun"),
        (Self::Verb, "verb"),
        (Self::Adjective, "adj"),
        (Self::Adverb, "adv"),
    ];

    /// Inflected endings, each with the ending of the plain form.
    fn endings(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Noun => &[("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
            Self::Verb => &[
                ("s", ""),
                ("es", ""),
                ("ies", "y"),
                ("ed", "e"),
                ("ed", ""),
                ("ing", "e"),
                ("ing", ""),
            ],
            Self::Adjective => &[("er", ""), ("est", ""), ("er", "e"), ("est", "e")],
            Self::Adverb => &[],
        }
    }
}

/// How a word's uses divide. Each is a share of all of them.
#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub noun: f32,
    pub plural: f32,
    pub adjective: f32,
    pub domains: [f32; TOPICS],
}

pub struct Synset {
    /// In lower case, with `_` between the words of a compound.
    pub lemmas: Vec<String>,
    pub gloss: String,
    /// A bit for each domain.
    pub domains: u8,
    parents: Vec<usize>,
    file: u8,
}

#[derive(Default)]
pub struct WordNet {
    pub synsets: Vec<Synset>,
    /// A lemma's synsets, each with how often it is meant.
    senses: HashMap<(String, Part), Vec<(usize, f32)>>,
    irregular: HashMap<(String, Part), String>,
}

impl WordNet {
    pub fn read(folder: &Path) -> Result<Self> {
        let text = |name: String| {
            let path = folder.join(name);
            std::fs::read_to_string(&path).with_context(|| format!("reading {}", path.display()))
        };
        let mut wordnet = Self::default();
        for (part, name) in Part::ALL {
            let (data, index) = (
                text(format!("data.{name}"))?,
                text(format!("index.{name}"))?,
            );
            wordnet
                .add(part, &data, &index)
                .with_context(|| format!("parsing WordNet's {name} files"))?;
            for line in text(format!("{name}.exc"))?.lines() {
                if let [form, lemma, ..] = line.split(' ').collect::<Vec<_>>()[..] {
                    wordnet
                        .irregular
                        .insert((form.to_owned(), part), lemma.to_owned());
                }
            }
        }
        for line in text("cntlist.rev".to_owned())?.lines() {
            wordnet.count(line);
        }
        wordnet
            .mark_topics()
            .context("a domain's root is not in this WordNet")?;
        Ok(wordnet)
    }

    fn add(&mut self, part: Part, data: &str, index: &str) -> Option<()> {
        let is_entry = |line: &&str| !line.starts_with(' ');
        let offsets = data
            .lines()
            .filter(is_entry)
            .filter_map(|line| line.get(..8));
        let numbers: HashMap<_, _> = offsets.zip(self.synsets.len()..).collect();
        for line in data.lines().filter(is_entry) {
            let (fields, gloss) = line.split_once(" | ")?;
            let fields: Vec<_> = fields.split(' ').collect();
            let count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
            let (lemmas, pointers) = fields[4..].split_at_checked(2 * count)?;
            let lemmas = lemmas
                .iter()
                .step_by(2)
                .filter_map(|lemma| lemma.split('(').next());
            let parents = pointers
                .windows(2)
                .filter(|pointer| matches!(pointer[0], "@" | "@i"));
            self.synsets.push(Synset {
                lemmas: lemmas.map(str::to_lowercase).collect(),
                gloss: gloss.to_lowercase(),
                domains: 0,
                parents: parents
                    .filter_map(|pointer| numbers.get(pointer[1]).copied())
                    .collect(),
                file: fields[1].parse().ok()?,
            });
        }
        for line in index.lines().filter(is_entry) {
            let fields: Vec<_> = line.split_whitespace().collect();
            let synsets = fields[1..].iter().filter_map(|field| numbers.get(field));
            let senses = synsets
                .zip(1_u8..)
                .map(|(&synset, rank)| (synset, 2.0 / f32::from(rank)));
            self.senses
                .insert((fields[0].to_owned(), part), senses.collect());
        }
        Some(())
    }

    /// Adds a line of tag counts, some of which name senses that no longer exist.
    fn count(&mut self, line: &str) -> Option<()> {
        let (lemma, rest) = line.split_once('%')?;
        let [key, number, count] = rest.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let part = match key.get(..1)? {
            "1" => Part::Noun,
            "2" => Part::Verb,
            "4" => Part::Adverb,
            _ => Part::Adjective,
        };
        let senses = self.senses.get_mut(&(lemma.to_owned(), part))?;
        senses
            .get_mut(number.parse::<usize>().ok()?.checked_sub(1)?)?
            .1 += count.parse::<f32>().ok()?.sqrt();
        Some(())
    }

    fn mark_topics(&mut self) -> Option<()> {
        for (domain, files, roots) in TOPIC_SOURCES {
            let root = |name: &str| {
                let (lemma, number) = name.split_once('.')?;
                let senses = self.senses.get(&(lemma.to_owned(), Part::Noun))?;
                Some(senses.get(number.parse::<usize>().ok()? - 1)?.0)
            };
            let roots: Vec<_> = roots.split(' ').map(root).collect::<Option<_>>()?;
            for synset in 0..self.synsets.len() {
                if files.contains(&self.synsets[synset].file) || self.is_under(synset, &roots, 20) {
                    self.synsets[synset].domains |= 1 << domain as u8;
                }
            }
        }
        Some(())
    }

    /// `depth` ends the search, because a few verbs are their own ancestors.
    fn is_under(&self, synset: usize, roots: &[usize], depth: u8) -> bool {
        let mut parents = self.synsets[synset].parents.iter();
        roots.contains(&synset)
            || depth > 0 && parents.any(|&parent| self.is_under(parent, roots, depth - 1))
    }

    /// `None` if `word` is no form of any lemma.
    pub fn uses(&self, word: &str) -> Option<Uses> {
        let (mut uses, mut total) = (Uses::default(), 0.0);
        for (part, _) in Part::ALL {
            for (lemma, inflected) in self.lemmas(word, part) {
                for &(synset, weight) in self.senses.get(&(lemma, part)).into_iter().flatten() {
                    // A verb's uses are spread over its forms.
                    let weight = if part == Part::Verb {
                        weight / 2.0
                    } else {
                        weight
                    };
                    total += weight;
                    match part {
                        Part::Noun => uses.noun += weight,
                        Part::Adjective => uses.adjective += weight,
                        Part::Verb if inflected && !word.ends_with('s') => {
                            uses.adjective += weight / 4.0
                        }
                        Part::Verb | Part::Adverb => {}
                    }
                    if part == Part::Noun && inflected {
                        uses.plural += weight;
                    }
                    for (domain, share) in uses.domains.iter_mut().enumerate() {
                        *share += weight * f32::from(self.synsets[synset].domains >> domain & 1);
                    }
                }
            }
        }
        (total > 0.0).then(|| Uses {
            noun: uses.noun / total,
            plural: uses.plural / total,
            adjective: uses.adjective / total,
            domains: uses.domains.map(|weight| weight / total),
        })
    }

    /// What `word` might be a form of, and whether it would be inflected.
    fn lemmas(&self, word: &str, part: Part) -> Vec<(String, bool)> {
        let regular = part.endings().iter().filter_map(|(ending, plain)| {
            let stem = word
                .strip_suffix(ending)
                .filter(|stem| stem.len() > 1 && !word.ends_with("ss"))?;
            Some(format!("{stem}{plain}"))
        });
        let irregular = self.irregular.get(&(word.to_owned(), part)).cloned();
        let inflected = regular.chain(irregular).map(|lemma| (lemma, true));
        inflected.chain([(word.to_owned(), false)]).collect()
    }
}
