//! Rebuilds `data/words.tsv` from SCOWL, WordNet and `tools/sources/word-choices.tsv`.
//!
//! Needs Debian's `scowl` and `wordnet-base`. Nothing is written unless every choice is sound.

mod choice;
mod giveaway;
mod scowl;
mod wordnet;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use choice::Choice;
use scowl::Scowl;
use wordnet::WordNet;

const SCOWL: &str = "/usr/share/dict/scowl";
const WORDNET: &str = "/usr/share/wordnet";
const LONGEST_CLUE: usize = 100;

fn main() -> Result<()> {
    let tools = Path::new(env!("CARGO_MANIFEST_DIR"));
    let taboo = read(&tools.join("sources/scowl-taboo.txt"))?;
    let scowl = Scowl::load(Path::new(SCOWL), &taboo).context("is `scowl` installed?")?;
    let wordnet = WordNet::load(Path::new(WORDNET)).context("is `wordnet-base` installed?")?;

    let choices = read(&tools.join("sources/word-choices.tsv"))?;
    let rows = rows(&choices, &scowl, &wordnet)?;
    fs::write(tools.join("../data/words.tsv"), rows.concat())
        .context("cannot write data/words.tsv")?;
    println!("wrote {} words to data/words.tsv", rows.len());
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The sorted lines of the list, or every fault at once so that one run shows all there is to fix.
fn rows(choices: &str, scowl: &Scowl, wordnet: &WordNet) -> Result<Vec<String>> {
    let (mut rows, mut faults, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for (number, line) in (1..).zip(choices.lines()) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let row = Choice::parse(line).and_then(|choice| {
            ensure!(
                seen.insert(choice.word),
                "{:?} is listed twice",
                choice.word
            );
            row(&choice, scowl, wordnet)
        });
        match row {
            Ok(row) => rows.push(row),
            Err(fault) => faults.push(format!("word-choices.tsv:{number}: {fault}")),
        }
    }
    ensure!(faults.is_empty(), "unsound choices\n{}", faults.join("\n"));
    rows.sort();
    Ok(rows)
}

fn row(choice: &Choice, scowl: &Scowl, wordnet: &WordNet) -> Result<String> {
    let Choice {
        word,
        category,
        sense,
        clue,
    } = *choice;
    ensure!(!scowl.is_taboo(word), "SCOWL flags {word:?} as offensive");
    ensure!(
        scowl.is_common(word),
        "{word:?} is not a common word in SCOWL"
    );
    let Some(gloss) = wordnet.gloss(sense) else {
        bail!("WordNet has no sense {sense:?} for {word:?}");
    };
    let lemma = sense.split('.').next().unwrap_or_default();
    ensure!(
        word == lemma || word.strip_suffix('s') == Some(lemma),
        "{sense:?} is not a sense of {word:?}"
    );

    let clue = clue.map_or_else(|| wordnet::trim(gloss), str::to_owned);
    ensure!(
        clue.starts_with(|c: char| c.is_ascii_uppercase())
            && !clue.ends_with(['.', ' '])
            && clue.len() <= LONGEST_CLUE,
        "the clue for {word:?} needs a capital, no final full stop and at most {LONGEST_CLUE} \
         characters: {clue}"
    );
    for part in clue.to_lowercase().split(|c: char| !c.is_alphabetic()) {
        ensure!(
            !scowl.is_taboo(part),
            "SCOWL flags {part:?}, in the clue for {word:?}, as offensive"
        );
        ensure!(
            !giveaway::gives_away(part, word, scowl, wordnet),
            "{part:?} gives {word:?} away: {clue}"
        );
    }
    Ok(format!("{category}\t{word}\t{clue}\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build(choices: &str) -> Result<Vec<String>> {
        let scowl = Scowl::new("bat cat darn", "darn");
        let wordnet = WordNet::sample(&[("bat.n.1", "a club (of wood); \"swing the bat\"")], &[]);
        rows(choices, &scowl, &wordnet)
    }

    #[test]
    fn a_written_clue_replaces_the_trimmed_gloss() {
        assert_eq!(
            build("# note\nbat\tToys\tbat.n.1").unwrap(),
            ["Toys\tbat\tA club\n"]
        );
        assert_eq!(
            build("bat\tToys\tbat.n.1\tSwing it").unwrap(),
            ["Toys\tbat\tSwing it\n"]
        );
    }

    #[test]
    fn each_fault_is_named_with_its_line() {
        for (choices, fault) in [
            ("bat\tToys", ":1: expected"),
            ("Bat\tToys\tbat.n.1", "3 to 12 letters"),
            ("zax\tToys\tzax.n.1", "not a common word"),
            ("darn\tToys\tdarn.n.1", "offensive"),
            ("bat\tToys\tbat.n.1\tA darn club", "offensive"),
            ("bat\tToys\tbat.n.9", "no sense"),
            ("cat\tToys\tbat.n.1", "not a sense of"),
            ("bat\tToys\tbat.n.1\tA club.", "full stop"),
            ("bat\tToys\tbat.n.1\tFor batting", "gives \"bat\" away"),
            (
                "bat\tToys\tbat.n.1\nbat\tPets\tbat.n.1",
                ":2: \"bat\" is listed twice",
            ),
        ] {
            let message = build(choices).unwrap_err().to_string();
            assert!(message.contains(fault), "{message}");
        }
    }
}
