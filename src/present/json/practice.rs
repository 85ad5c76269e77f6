//! The results of a lesson, and the progress of a class.

use serde::Serialize;

use crate::history::PractisedWord;
use crate::history::class::{Class, ClassMember, HardWord};
use crate::history::practice::Stage;
use crate::present::practice::{Summary, result};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Practice<'a> {
    learner: Option<&'a str>,
    words: Vec<WordResult<'a>>,
    list: Option<ListProgress>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct WordResult<'a> {
    round: u32,
    /// Null while it is unfinished.
    word: Option<&'a str>,
    result: String,
    wrong_letters: &'a str,
    misspellings: &'a [String],
    /// The answer as it was typed, if it was taken with a flaw.
    accents_typed: Option<&'a str>,
    hints: u32,
    /// Whether it was right when it came again, in a test of spelling.
    #[serde(skip_serializing_if = "Option::is_none")]
    right_again: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ListProgress {
    known: usize,
    learning: usize,
    new: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ClassProgress<'a> {
    words: Vec<ListedWord<'a>>,
    learners: Vec<LearnerProgress<'a>>,
    hardest: Vec<Hard<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ListedWord<'a> {
    word: &'a str,
    clue: Option<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct LearnerProgress<'a> {
    learner: Option<&'a str>,
    /// For each of the list's words: known, nearly, wrong or new.
    words: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Hard<'a> {
    word: &'a str,
    tried: usize,
    wrong: usize,
    misspellings: Vec<Misspelling<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Misspelling<'a> {
    typed: &'a str,
    times: usize,
}

impl<'a> From<&Summary<'a>> for Practice<'a> {
    fn from(summary: &Summary<'a>) -> Self {
        let word = |word: &'a PractisedWord| WordResult {
            round: word.round,
            word: word.solved.map(|_| word.word.as_str()),
            result: result(word).1.replace(' ', "_"),
            wrong_letters: &word.wrong_letters,
            misspellings: &word.misspellings,
            accents_typed: word.flawed.as_ref().map(|(_, typed)| typed.as_str()),
            hints: word.hints,
            right_again: word.right_again,
        };
        Self {
            learner: summary.learner,
            words: summary.words.iter().map(word).collect(),
            list: summary.progress.map(|list| ListProgress {
                known: list.known,
                learning: list.learning,
                new: list.new,
            }),
        }
    }
}

impl<'a> From<&'a Class<'a>> for ClassProgress<'a> {
    fn from(class: &'a Class<'a>) -> Self {
        let stage = |stage| match stage {
            Stage::Known => "known",
            Stage::Nearly => "nearly",
            Stage::Wrong => "wrong",
            Stage::New => "new",
        };
        let learner = |own: &'a ClassMember| LearnerProgress {
            learner: own.name.as_deref(),
            words: (0..class.words.len())
                .map(|place| stage(own.record.stage(place)))
                .collect(),
        };
        let hard = |hard: &'a HardWord<'a>| Hard {
            word: hard.word.text(),
            tried: hard.tried,
            wrong: hard.wrong,
            misspellings: (hard.misspellings.iter())
                .map(|&(ref typed, times)| Misspelling { typed, times })
                .collect(),
        };
        let words = class.words.iter().map(|word| ListedWord {
            word: word.text(),
            clue: word.clue(),
        });
        Self {
            words: words.collect(),
            learners: class.learners.iter().map(learner).collect(),
            hardest: class.hardest.iter().map(hard).collect(),
        }
    }
}
