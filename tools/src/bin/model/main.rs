//! Builds the solver's model from Debian's `pocketsphinx-en-us`, `scowl` and `wordnet-base`.
//!
//! Usage: `model [OUTPUT [SHARE]]`, by default `data/model.bin` and `/usr/share`.

mod classes;
mod lifts;
mod scowl;
mod sphinx;
mod vocabulary;
mod wordnet;

use std::path::PathBuf;

use anyhow::{Context, Result};
use hangwheel::internals::model::ModelBuilder;

use lifts::Lifts;
use vocabulary::Vocabulary;
use wordnet::WordNet;

/// Few words are missing from the lexicon, so a deeper spelling model would not repay its size.
const SPELLING_DEPTH: usize = 3;

fn main() -> Result<()> {
    let mut args = std::env::args_os().skip(1).map(PathBuf::from);
    let output = args.next().unwrap_or_else(|| "data/model.bin".into());
    let share = args.next().unwrap_or_else(|| "/usr/share".into());

    let sphinx = sphinx::read(&share.join("pocketsphinx/model/en-us/en-us.lm.bin"))?;
    let scowl = scowl::read(&share.join("dict/scowl"))?;
    let wordnet = WordNet::read(&share.join("wordnet"))?;

    let mut vocabulary = Vocabulary::new(&sphinx, &scowl, &wordnet);
    vocabulary.grade_topics(&sphinx, &wordnet);
    let mut draft = ModelBuilder {
        spelling_depth: SPELLING_DEPTH,
        ..ModelBuilder::default()
    };
    let mut lifts = Lifts::new(&vocabulary, &sphinx);
    lifts.add_compounds(&wordnet);
    lifts.prune_into(&mut draft);
    draft.words = vocabulary.words;
    classes::fill(&mut draft);

    let bytes = draft.write();
    std::fs::write(&output, &bytes).with_context(|| format!("writing {}", output.display()))?;
    let (words, pairs, triples) = (draft.words.len(), draft.pairs.len(), draft.triples.len());
    println!(
        "{words} words, {pairs} pairs and {triples} triples in {} bytes",
        bytes.len()
    );
    Ok(())
}
