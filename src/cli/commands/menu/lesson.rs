//! The questions before a lesson. Enter alone answers each of them.

use std::collections::HashMap;
use std::path::{self, Path, PathBuf};

use super::dialogue::{Dialogue, Stop, numbered, or_back_to_menu};
use super::lists;
use crate::cli::commands::practice::WORDS_IN_A_LESSON;
use crate::cli::failure::shown;
use crate::cli::options::PracticeArgs;
use crate::cli::pack_file;
use crate::cli::save::report::Report;
use crate::engine::{Puzzle, answer_key};
use crate::present::words::counted;
use crate::present::{Style, menu};
use crate::session::Seat;
use crate::setup::Rounds;
use crate::vocabulary;

/// The answer that keeps no separate record.
const EVERYONE: &str = "everyone";
const ALL: &str = "all";
const REPORT: &str = "report";
/// A list with more categories than this is not divided into weeks or topics.
const MOST_PARTS: usize = 100;
/// A week with up to this many words is offered whole.
const LONGEST_LESSON: usize = 20;
const MOST_WORDS_READ: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Spelling,
    Hangman,
    Progress,
}

/// The words are taken in the list's order, so that a whole class gets the same ones.
pub fn ask(dialogue: &mut Dialogue<'_>, list: &Path) -> Result<PracticeArgs, Stop> {
    let mut args = PracticeArgs::of_list(list.to_owned());
    let file = pack_file::read(list, &args.reading, None, Some(dialogue.console));
    let pool = or_back_to_menu(file)?.pool;
    let mut words: Vec<_> = pool.puzzles().take(MOST_WORDS_READ).collect();
    let name = shown(&path::absolute(list).unwrap_or_default());

    args.words.in_order = true;
    args.words.category = part(dialogue, &format!("part of {name}"), &words)?;
    if let Some(part) = &args.words.category {
        words.retain(|word| word.category() == Some(part));
    }
    if let Some(clue) = vocabulary::sample_translation(&words) {
        let note = format!("See a clue such as {clue}, and type its word");
        let ways = [
            ("As it is", &*note, false),
            ("Reversed", "See the word, and type its clue", true),
        ];
        args.reverse =
            dialogue.choose(&format!("direction of {name}"), "Which way round?", &ways)?;
    }
    if args.reverse {
        words.retain(|word| vocabulary::other_side(word).is_some());
    }
    let activities = [
        ("Spelling", "Type each word from memory", Activity::Spelling),
        (
            "Hangman",
            "Find each word letter by letter",
            Activity::Hangman,
        ),
        ("Progress", "See how everyone is doing", Activity::Progress),
    ];
    match dialogue.choose_afresh("What will you do?", &activities)? {
        Activity::Progress => args.progress = true,
        activity => {
            args.spell = activity == Activity::Spelling;
            args.rounds = Some(count(dialogue, words.len())?);
            args.player = learners(dialogue)?;
            args.report = report(dialogue, list)?;
        }
    }
    Ok(args)
}

/// A week, a sheet or a topic, if the list has several and one is chosen.
fn part(
    dialogue: &mut Dialogue<'_>,
    topic: &str,
    words: &[Puzzle],
) -> Result<Option<String>, Stop> {
    let mut first_places = HashMap::new();
    for (place, name) in words.iter().filter_map(Puzzle::category).enumerate() {
        first_places.entry(name).or_insert(place);
    }
    let mut parts: Vec<_> = first_places.keys().copied().collect();
    parts.sort_by_key(|name| first_places[name]);
    if !(2..=MOST_PARTS).contains(&parts.len()) {
        return Ok(None);
    }
    let last = dialogue.recall(topic).concat();
    let default = parts.iter().find(|name| **name == last).unwrap_or(&ALL);
    dialogue.show(|page, look| menu::parts(page, &parts, look));
    loop {
        let answer = dialogue.ask("Which part? Type its number, or all.", default)?;
        let typed = answer_key(if answer.is_empty() { default } else { &answer });
        let named = parts.iter().find(|name| answer_key(name) == typed);
        let chosen = match (answer.is_empty(), numbered(&parts, &typed)) {
            (false, Some(part)) => Some(part),
            _ => named,
        };
        if chosen.is_some() || typed == ALL {
            let chosen = chosen.map(|&name| name.to_owned());
            dialogue.remember(topic, Vec::from_iter(chosen.clone()));
            return Ok(chosen);
        }
        let why = format!("Sorry, type a number from 1 to {}, or all.", parts.len());
        dialogue.say(Style::Refusal, why);
    }
}

fn count(dialogue: &mut Dialogue<'_>, listed: usize) -> Result<Rounds, Stop> {
    if listed <= 1 {
        return Ok(Rounds::All);
    }
    let question = format!("How many of the {}?", counted(listed as u64, "word"));
    let default = match listed <= LONGEST_LESSON {
        true => ALL.to_owned(),
        false => WORDS_IN_A_LESSON.to_string(),
    };
    loop {
        let answer = dialogue.ask(&question, &default)?;
        match if answer.is_empty() { &default } else { &answer }.parse() {
            Ok(Rounds::Count(count)) if count as usize >= listed => return Ok(Rounds::All),
            Ok(rounds) => return Ok(rounds),
            Err(_) => dialogue.say(Style::Refusal, "Sorry, type a number, or all."),
        }
    }
}

fn learners(dialogue: &mut Dialogue<'_>) -> Result<Vec<Seat>, Stop> {
    let advice = "Type one name for your own record, team names with commas, or everyone.";
    dialogue.say(Style::Dim, format_args!("\n{advice}"));
    let mut names = dialogue.names("learners", "Who is practising?", EVERYONE)?;
    if names.concat().eq_ignore_ascii_case(EVERYONE) {
        names.clear();
    }
    Ok(names.into_iter().map(Seat::Person).collect())
}

/// The file for the results, if they are wanted. The menu cannot ask for another name, so it passes
/// over a file that cannot take them.
fn report(dialogue: &mut Dialogue<'_>, list: &Path) -> Result<Option<PathBuf>, Stop> {
    let best = lists::report_places(list).next();
    let default = dialogue.recall(REPORT) == ["yes"] || best.as_deref().is_some_and(Path::exists);
    let is_wanted = dialogue.confirm("Keep the results in a spreadsheet?", default)?;
    dialogue.remember(REPORT, vec![if is_wanted { "yes" } else { "no" }.into()]);
    if !is_wanted {
        return Ok(None);
    }
    let usable = lists::report_places(list).find(|place| Report::start(place, &[]).is_ok());
    Ok(usable.or(best))
}
