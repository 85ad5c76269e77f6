//! What can be typed at a prompt: its completions, and the hints that show after the cursor.

use super::advice::advice;
use super::layout::columns;
use crate::engine::{BotLevel, Language, Letter, Turn, View};
use crate::session::{Prompt, PublicState, Verb, legal_moves};

/// The commands that are not moves.
const ASIDES: [Verb; 9] = [
    Verb::Undo,
    Verb::Skip,
    Verb::Hint,
    Verb::Clue,
    Verb::Board,
    Verb::Save,
    Verb::GiveUp,
    Verb::Help,
    Verb::Quit,
];

/// It is made from the players' view, so it cannot give a secret away.
#[derive(Clone, Default)]
pub struct Offer {
    commands: Vec<Completable>,
    /// The letters and numbers that are a move on their own.
    bare_moves: Vec<String>,
    /// For an empty line, the longest first.
    advice: Vec<String>,
    /// Whether most lines here are names or answers rather than commands.
    is_free_text: bool,
}

#[derive(Clone)]
struct Completable {
    name: &'static str,
    placeholder: &'static str,
    purpose: &'static str,
    choices: Vec<String>,
    takes: Takes,
}

#[derive(Clone, Copy, PartialEq)]
enum Takes {
    One,
    Many,
    Picks {
        consonants: usize,
        vowels: usize,
        language: Language,
    },
}

/// What shows after the cursor.
#[derive(Debug, PartialEq)]
pub enum Suggestion {
    /// The rest of the only command that fits.
    Rest(String),
    /// Not to be typed.
    Aside(String),
}

impl Offer {
    /// `options` gives the options of one of the program's commands.
    pub fn at_menu(options: impl Fn(&str) -> Vec<String>) -> Self {
        let command = |(name, purpose)| Completable {
            name,
            placeholder: "",
            purpose,
            choices: options(name),
            takes: Takes::Many,
        };
        let commands = [
            ("daily", "today’s word; or daily wheel"),
            ("hangman", "find a word; try --lives 6"),
            ("wheel", "Wheel of Fortune; try --tv"),
            ("show", "the whole TV game"),
            ("practice", "learn a list of words"),
            ("stats", "your wins and streaks"),
            ("resume", "go on with the last game"),
            ("help", "list the options"),
            ("quit", "leave"),
        ];
        Self {
            commands: commands.map(command).into(),
            advice: owned(&["or quit"]),
            ..Self::default()
        }
    }

    /// For a computer's prompt.
    pub fn to_hurry() -> Self {
        Self {
            advice: owned(&["any key hurries"]),
            ..Self::default()
        }
    }

    pub fn at_prompt(state: PublicState<'_>) -> Self {
        match (state.prompt, state.view) {
            (Some(Prompt::Turn(_)), Some(view)) => Self::in_play(view),
            (Some(Prompt::PlayerCount), _) => Self {
                commands: (Verb::all().filter(|verb| verb.belongs_in(None)))
                    .map(|verb| Completable::new(verb, Vec::new()))
                    .collect(),
                advice: owned(&["count any computer players", "a number"]),
                ..Self::default()
            },
            (Some(Prompt::Name(_)), _) => Self {
                commands: vec![Completable {
                    name: "bot",
                    placeholder: "",
                    purpose: "a computer: add easy, medium, hard or contestant",
                    choices: BotLevel::ALL.map(|level| level.name().to_owned()).into(),
                    takes: Takes::One,
                }],
                advice: owned(&["a name, or bot for a computer", "or bot"]),
                is_free_text: true,
                ..Self::default()
            },
            _ => Self::default(),
        }
    }

    fn in_play(view: &View) -> Self {
        let moves = legal_moves(view)
            .into_iter()
            .map(|legal| match (legal.verb, view.turn) {
                (Verb::Buzz, _) => buzz(view),
                (verb, Turn::Pick { consonants, vowels }) => Completable {
                    takes: Takes::Picks {
                        consonants,
                        vowels,
                        language: view.pattern.language(),
                    },
                    ..Completable::new(verb, legal.choices)
                },
                (Verb::Wild, _) => {
                    let consonants = view.letters_left().filter(|letter| !letter.is_vowel());
                    Completable::new(Verb::Wild, consonants.map(typed).collect())
                }
                (verb, _) => Completable::new(verb, legal.choices),
            });
        let asides = Verb::offered(Some(view)).filter(|verb| ASIDES.contains(verb));
        let asides = asides.map(|verb| Completable::new(verb, Vec::new()));
        // In the Wheel a vowel needs `buy`, unless the game is forgiving.
        let stands_alone = view.forgiving || !matches!(view.turn, Turn::Action { .. });
        let letters = view.legal_letters().filter(|_| stands_alone).map(typed);
        let numbers = (1..=view.detail.categories().len()).map(|number| number.to_string());
        Self {
            commands: moves.chain(asides).collect(),
            bare_moves: letters.chain(numbers).collect(),
            advice: advice(view),
            is_free_text: view.turn.takes_text(),
        }
    }

    /// Where the word that ends `typed` starts, and what it could become.
    pub fn complete(&self, typed: &str) -> (usize, Vec<String>) {
        let line = typed.trim_start();
        let Some((name, rest)) = line.split_once(' ') else {
            let letters = self.bare_moves.iter().filter(|_| line.is_empty()).cloned();
            let names = self.starting_with(line).map(|command| {
                let has_more = !command.placeholder.is_empty() || !command.choices.is_empty();
                [command.name, if has_more { " " } else { "" }].concat()
            });
            return (typed.len() - line.len(), names.chain(letters).collect());
        };
        let Some(command) = self.named(name) else {
            return (0, Vec::new());
        };
        let (earlier, word) = match command.takes {
            Takes::One => ("", rest.trim_start()),
            _ => rest.rsplit_once(' ').unwrap_or(("", rest)),
        };
        let start = word.to_lowercase();
        let fits = |choice: &&String| {
            choice.to_lowercase().starts_with(&start) && command.takes.allows(choice, earlier)
        };
        let choices = command.choices.iter().filter(fits).cloned();
        (typed.len() - word.len(), choices.collect())
    }

    /// What to show after `typed`, in at most `room` columns.
    pub fn suggest(&self, typed: &str, room: usize) -> Option<Suggestion> {
        let aside = |texts: &[&str]| {
            let shown = texts.iter().filter(|text| !text.is_empty());
            let mut shown = shown.map(|text| format!(" ({text})"));
            shown
                .find(|text| columns(text) <= room)
                .map(Suggestion::Aside)
        };
        if typed.is_empty() {
            return aside(&self.advice.iter().map(String::as_str).collect::<Vec<_>>());
        }
        if let Some(command) = self.named(typed) {
            return aside(&[command.purpose]);
        }
        if let Some(command) = typed.strip_suffix(' ').and_then(|name| self.named(name)) {
            let lists = command.placeholder.is_empty() || command.name == Verb::Buy.name();
            let choices = command.choices.join(" ");
            let choices = if lists { choices.as_str() } else { "" };
            return aside(&[choices, command.placeholder, command.purpose]);
        }
        // One letter may well be a guess.
        let is_start = typed.len() > 1 && !self.is_free_text;
        let mut names = self.starting_with(typed).filter(|_| is_start);
        let rest = &names.next()?.name[typed.len()..];
        (names.next().is_none() && rest.len() <= room).then(|| Suggestion::Rest(rest.to_owned()))
    }

    fn named(&self, name: &str) -> Option<&Completable> {
        let mut commands = self.commands.iter();
        commands.find(|command| command.name.eq_ignore_ascii_case(name))
    }

    fn starting_with(&self, start: &str) -> impl Iterator<Item = &Completable> {
        let start = start.to_ascii_lowercase();
        let commands = self.commands.iter();
        commands.filter(move |command| command.name.starts_with(&start))
    }
}

impl Completable {
    fn new(verb: Verb, choices: Vec<String>) -> Self {
        Self {
            name: verb.name(),
            placeholder: verb.argument(),
            purpose: verb.purpose(),
            choices,
            takes: Takes::One,
        }
    }
}

impl Takes {
    /// Whether `choice` may follow the `earlier` arguments.
    fn allows(self, choice: &str, earlier: &str) -> bool {
        let Self::Picks {
            consonants,
            vowels,
            language,
        } = self
        else {
            return true;
        };
        let Some(letter) = language.letter_of_cell(choice) else {
            return true;
        };
        let picked = earlier.chars().filter_map(|c| language.letter(c));
        let alike: Vec<_> = picked
            .filter(|other| other.is_vowel() == letter.is_vowel())
            .collect();
        let most = if letter.is_vowel() {
            vowels
        } else {
            consonants
        };
        alike.len() < most && !alike.contains(&letter)
    }
}

/// `buzz`, with each person by name, or by seat if the name would not say who.
fn buzz(view: &View) -> Completable {
    let choice = |seat: usize| {
        let name = &view.players[seat].name;
        let namesakes = (view.players.iter()).filter(|other| other.name.eq_ignore_ascii_case(name));
        match namesakes.count() == 1 && !name.starts_with('#') {
            true => format!("{name} "),
            false => format!("#{seat} "),
        }
    };
    let mut command = Completable::new(Verb::Buzz, view.people_at_buzzers().map(choice).collect());
    if command.choices.len() == 1 {
        command.placeholder = Verb::Solve.argument();
    }
    command
}

fn typed(letter: Letter) -> String {
    letter.as_char().into()
}

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}
