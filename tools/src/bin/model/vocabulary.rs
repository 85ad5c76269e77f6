//! Chooses the words and describes each.

use std::collections::{BTreeMap, HashMap};

use hangwheel::Alphabet;
use hangwheel::internals::blocklist::is_blocked;
use hangwheel::internals::model::{Traits, WordStats};
use hangwheel::internals::symbol::{self, EDGE, OTHER, Symbol};

use crate::sphinx::Sphinx;
use crate::wordnet::{TOPICS, Uses, WordNet};

const LONGEST: usize = 24;
/// The logarithm of the probability of a word that Sphinx lacks.
const UNHEARD: f32 = -17.0;
/// A word that Sphinx lacks is left out if it is rarer than this.
const RAREST_UNHEARD: u8 = 5;
const LINKS: &str = "a an the and of in on at to for with from by my your our";
const CONVERSATIONAL: &str = "i you he she it we they me him her us them this that these those what which who \
    whom whose when where why how is am are was were be been being do does did have has had would could \
    should shall not no yes yeah oh uh um ah okay so but or if as than then because just very too there \
    here also really";

#[derive(Default)]
pub struct Vocabulary {
    pub words: Vec<(Vec<Symbol>, WordStats)>,
    /// For each of Sphinx's words, its place here.
    pub from_sphinx: Vec<Option<u32>>,
    places: HashMap<Vec<Symbol>, u32>,
    uses: Vec<Uses>,
}

impl Vocabulary {
    pub fn new(sphinx: &Sphinx, scowl: &BTreeMap<String, Traits>, wordnet: &WordNet) -> Self {
        let mut vocabulary = Self::default();
        let unlisted = Traits {
            rarity: Traits::UNLISTED,
            ..Traits::default()
        };
        // One word stands for both ends: it is predicted as the end, and predicts as the start.
        let gram = |name| {
            sphinx
                .words
                .iter()
                .find(|(word, _)| word == name)
                .map(|(_, gram)| gram)
        };
        let edge = WordStats {
            log_probability: gram("</s>").map_or(UNHEARD, |gram| gram.probability),
            backoff: gram("<s>").map_or(0.0, |gram| gram.backoff),
            traits: unlisted,
            class: 0,
        };
        vocabulary.words.push((vec![EDGE], edge));
        vocabulary.uses.push(Uses::default());

        for (word, gram) in &sphinx.words {
            let stem = word.split('\'').next().unwrap_or_default();
            let facts = WordStats {
                log_probability: gram.probability,
                backoff: gram.backoff,
                traits: *scowl.get(word).or(scowl.get(stem)).unwrap_or(&unlisted),
                class: 0,
            };
            let place = match word.as_str() {
                "<s>" | "</s>" => Some(0),
                _ => vocabulary.add(word, facts, wordnet),
            };
            vocabulary.from_sphinx.push(place);
        }
        for (word, &traits) in scowl
            .iter()
            .filter(|(_, traits)| traits.rarity <= RAREST_UNHEARD)
        {
            let log_probability = UNHEARD - f32::from(traits.rarity) / 10.0;
            vocabulary.add(
                word,
                WordStats {
                    log_probability,
                    traits,
                    ..WordStats::default()
                },
                wordnet,
            );
        }
        vocabulary
    }

    fn add(&mut self, word: &str, mut facts: WordStats, wordnet: &WordNet) -> Option<u32> {
        let symbols = symbol::encode(word, Alphabet::Latin);
        let is_plain = symbols.len() == word.chars().count()
            && !symbols.contains(&EDGE)
            && !symbols.contains(&OTHER);
        if !is_plain
            || symbols.len() > LONGEST
            || self.places.contains_key(&symbols)
            || is_blocked(word)
        {
            return None;
        }
        let traits = &mut facts.traits;
        let stem = word.split('\'').next()?;
        traits.link = LINKS.split(' ').any(|link| link == word);
        traits.conversational = CONVERSATIONAL
            .split(' ')
            .any(|conversational| conversational == stem)
            || word.ends_with("n't");
        // WordNet lacks the small words, or knows them as nouns: "a" is a vitamin.
        let uses = match wordnet.uses(word) {
            _ if traits.link || traits.conversational || word.len() < 3 => Uses::default(),
            Some(uses) => uses,
            None if traits.rarity < 2 => Uses::default(),
            None => Uses {
                noun: 0.3,
                plural: if word.ends_with('s') && !traits.name {
                    0.3
                } else {
                    0.0
                },
                ..Uses::default()
            },
        };
        traits.noun = grade(uses.noun, [0.05, 0.25, 0.6]);
        traits.adjective = grade(uses.adjective, [0.05, 0.2, 0.6]);
        traits.plural = uses.plural > uses.noun / 3.0;
        let place = self.words.len() as u32;
        self.places.insert(symbols.clone(), place);
        self.words.push((symbols, facts));
        self.uses.push(uses);
        Some(place)
    }

    /// The places of the words of `text`.
    pub fn find(&self, text: &str) -> Vec<Option<u32>> {
        let symbols = symbol::encode(text, Alphabet::Latin);
        symbol::words(&symbols)
            .map(|word| self.places.get(word).copied())
            .collect()
    }

    /// Grades each word by what it means, and by the company that it keeps: the nouns that follow
    /// it, and the things whose definitions use it.
    pub fn grade_topics(&mut self, sphinx: &Sphinx, wordnet: &WordNet) {
        let mut company = vec![Company::default(); self.words.len()];
        for (words, _) in &sphinx.bigrams {
            if let [Some(first), Some(second)] = words.map(|word| self.from_sphinx[word as usize]) {
                let uses = self.uses[second as usize];
                company[first as usize].add(uses.noun, uses.domains);
            }
        }
        for synset in &wordnet.synsets {
            let domains = std::array::from_fn(|domain| f32::from(synset.domains >> domain & 1));
            let texts = synset.lemmas.iter().chain([&synset.gloss]);
            for word in texts.flat_map(|text| self.find(text)).flatten() {
                company[word as usize].add(1.0, domains);
            }
        }
        let mut all = Company::default();
        company
            .iter()
            .for_each(|one| all.add(one.total, one.domains));

        for (((_, facts), uses), company) in self.words.iter_mut().zip(&self.uses).zip(company) {
            for domain in 0..TOPICS {
                let usual = all.domains[domain] / all.total;
                let ratio = (company.domains[domain] + 0.5) / (company.total * usual + 0.5);
                let names = grade(uses.domains[domain], [0.02, 0.2, 0.5]);
                let describes = grade(ratio, [0.45, 1.2, 2.8]);
                facts.traits.domains |= u32::from(names | describes << 2) << (4 * domain);
            }
        }
    }
}

#[derive(Clone, Default)]
struct Company {
    total: f32,
    domains: [f32; TOPICS],
}

impl Company {
    fn add(&mut self, total: f32, domains: [f32; TOPICS]) {
        self.total += total;
        self.domains
            .iter_mut()
            .zip(domains)
            .for_each(|(sum, more)| *sum += more);
    }
}

fn grade(value: f32, steps: [f32; 3]) -> u8 {
    steps.into_iter().filter(|&step| value >= step).count() as u8
}
