//! A Hangman program in memory, whose wording and faults can be chosen.

use std::time::Duration;

use crate::mark::{Program, Reply, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    ShowsFirstPlaceOnly,
    ShowsOnePlaceAtATime,
    ShowsNeighbour,
    NeverShowsLastCell,
    ForgetsEarlierLetters,
    TakesOnlyLowerCase,
    MatchesExactCase,
    HidesPunctuation,
    DropsSpaces,
    CountsDigits,
    CountsMarks,
    TakesFirstOfTwo,
    CrashesOnDigit,
    CountsOnlyRightGuesses,
    StartsCountAtOne,
    KeepsCountBetweenRounds,
    CountsWrongTwice,
    NeverCountsWrong,
    PrintsSecretFirst,
    PrintsSecretAfterMisses,
    HasSixLives,
    AllowsGuesses(usize),
    EndsOneLetterEarly,
    NeverEndsRound,
    CrashesOnMiss,
    CrashesAfterWin,
    HangsOnMiss,
    Rounds(usize),
}

#[derive(Clone)]
pub struct Style {
    pub mask: char,
    pub between_cells: &'static str,
    pub opening: &'static str,
    pub board: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
    pub totals: &'static str,
    pub prompt: &'static str,
    pub won: &'static str,
    /// What it asks before the first round and before each later one, and the answers it wants.
    pub menu: Option<(&'static str, &'static str)>,
    pub again: Option<(&'static str, &'static str)>,
}

pub const SPECIFIED: Style = Style {
    mask: '?',
    between_cells: "",
    opening: "Let’s play a round of hangman.\nWe are playing hangman",
    board: "The disguised word is <{board}>",
    right: "Correct. ",
    wrong: "Incorrect. ",
    totals: "Guesses made {guesses} with {wrong} wrong",
    prompt: " Guess a letter: ",
    won: "Congratulations, you found the secret word: {secret}\n***********",
    menu: None,
    again: None,
};

pub struct Fake {
    style: Style,
    fault: Option<Fault>,
    /// Its secrets go round from one start to the next, as if they were random.
    secrets: Vec<&'static str>,
    dealt: usize,
    secret: Vec<char>,
    shown: Vec<bool>,
    round: usize,
    guesses: usize,
    wrong: usize,
    wanted: Option<&'static str>,
}

fn reply(text: String, state: State) -> Reply {
    let errors = String::new();
    Reply {
        text,
        errors,
        state,
    }
}

fn crash(text: String) -> Reply {
    reply(text, State::Crashed("exit status: 1".to_owned()))
}

impl Fake {
    pub fn new(style: Style, fault: Option<Fault>, secrets: &[&'static str]) -> Self {
        Self {
            style,
            fault,
            secrets: secrets.to_vec(),
            dealt: 0,
            secret: Vec::new(),
            shown: Vec::new(),
            round: 0,
            guesses: 0,
            wrong: 0,
            wanted: None,
        }
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn fill(&self, text: &str) -> String {
        let cells = self.secret.iter().zip(&self.shown);
        let cells = cells.filter(|(c, _)| !(**c == ' ' && self.has(Fault::DropsSpaces)));
        let cell =
            |(&c, &shown): (&char, &bool)| if shown { c } else { self.style.mask }.to_string();
        let board = cells
            .map(cell)
            .collect::<Vec<_>>()
            .join(self.style.between_cells);
        text.replace("{board}", &board)
            .replace("{secret}", &String::from_iter(&self.secret))
            .replace("{guesses}", &self.guesses.to_string())
            .replace("{wrong}", &self.wrong.to_string())
            .replace("{left}", &(30 - self.wrong.min(30)).to_string())
    }

    fn ask(&self, text: String) -> Reply {
        reply(
            text + &self.fill(self.style.board) + self.style.prompt,
            State::Waiting,
        )
    }

    fn deal(&mut self, text: String) -> Reply {
        let secret = match self.secrets.len() {
            3 => self.secrets[self.round % 3],
            count => self.secrets[self.dealt % count],
        };
        self.secret = secret.chars().collect();
        let shows = |c: &char| !c.is_alphabetic() && !self.has(Fault::HidesPunctuation);
        self.shown = self.secret.iter().map(shows).collect();
        if self.round == 0 || !self.has(Fault::KeepsCountBetweenRounds) {
            self.guesses = usize::from(self.has(Fault::StartsCountAtOne));
        }
        (self.wrong, self.round, self.dealt) = (0, self.round + 1, self.dealt + 1);
        let leak = if self.has(Fault::PrintsSecretFirst) {
            "{secret}\n"
        } else {
            ""
        };
        self.ask(format!("{text}{}\n{}", self.style.opening, self.fill(leak)))
    }

    fn end_round(&mut self, text: String) -> Reply {
        let rounds = match self.fault {
            Some(Fault::Rounds(rounds)) => rounds,
            Some(Fault::CrashesAfterWin) => return crash(text),
            _ => 3,
        };
        match self.style.again {
            _ if self.round == rounds => reply(text, State::Ended),
            Some((question, answer)) => {
                self.wanted = Some(answer);
                reply(text + question, State::Waiting)
            }
            None => self.deal(text),
        }
    }

    /// Shows a letter, and returns whether the secret has it.
    fn show(&mut self, letter: char) -> bool {
        let matches = |c: char| match self.fault {
            Some(Fault::MatchesExactCase) => c == letter,
            Some(Fault::TakesOnlyLowerCase) => c.to_ascii_lowercase() == letter,
            _ => c.eq_ignore_ascii_case(&letter),
        };
        let mut places: Vec<_> = (0..self.secret.len())
            .filter(|&at| matches(self.secret[at]))
            .collect();
        let is_right = !places.is_empty();
        match self.fault {
            Some(Fault::ShowsFirstPlaceOnly) => places.truncate(1),
            Some(Fault::ShowsOnePlaceAtATime) => {
                places = Vec::from_iter(places.into_iter().find(|&at| !self.shown[at]))
            }
            Some(Fault::ShowsNeighbour) => {
                places.extend(places.first().and_then(|at| at.checked_sub(1)))
            }
            Some(Fault::NeverShowsLastCell) => places.retain(|at| at + 1 < self.secret.len()),
            Some(Fault::ForgetsEarlierLetters) => {
                self.shown = self.secret.iter().map(|c| !c.is_alphabetic()).collect()
            }
            _ => {}
        }
        places.into_iter().for_each(|at| self.shown[at] = true);
        is_right
    }
}

impl Program for Fake {
    fn start(&mut self) -> Reply {
        self.round = 0;
        self.wanted = self.style.menu.map(|menu| menu.1);
        match self.style.menu {
            Some((question, _)) => reply(question.to_owned(), State::Waiting),
            None => self.deal(String::new()),
        }
    }

    fn answer(&mut self, line: &str) -> Reply {
        match self.wanted.take() {
            Some(wanted) if wanted == line || wanted == "anything" => {
                return self.deal(String::new());
            }
            Some(_) => return reply("Goodbye\n".to_owned(), State::Ended),
            None => {}
        }
        let letter = line.chars().next().unwrap_or(' ');
        let is_taken = match line.len() {
            1 if letter.is_ascii_digit() && self.has(Fault::CrashesOnDigit) => {
                return crash(String::new());
            }
            1 if letter.is_ascii_digit() => self.has(Fault::CountsDigits),
            1 => letter.is_alphabetic() || self.has(Fault::CountsMarks),
            _ => self.has(Fault::TakesFirstOfTwo),
        };
        if !is_taken {
            return self.ask(format!("Sorry.\n{}\n", self.fill(self.style.totals)));
        }
        let is_right = self.show(letter);
        self.guesses += usize::from(is_right || !self.has(Fault::CountsOnlyRightGuesses));
        match self.fault {
            _ if is_right => {}
            Some(Fault::CrashesOnMiss) => return crash(String::new()),
            Some(Fault::HangsOnMiss) => {
                return reply(String::new(), State::Hung(Duration::from_secs(10)));
            }
            Some(Fault::NeverCountsWrong) => {}
            Some(Fault::CountsWrongTwice) => self.wrong += 2,
            _ => self.wrong += 1,
        }
        let verdict = if is_right {
            self.style.right
        } else {
            self.style.wrong
        };
        let text = self.fill(&format!("{verdict}{}\n", self.style.totals));
        let hidden = self.shown.iter().filter(|shown| !**shown).count();
        match self.fault {
            Some(Fault::NeverEndsRound) => self.ask(text),
            _ if hidden <= usize::from(self.has(Fault::EndsOneLetterEarly)) => {
                self.end_round(text + &self.fill(self.style.won) + "\n")
            }
            Some(Fault::HasSixLives) if self.wrong == 6 => {
                self.end_round(text + &self.fill("You lose. It was {secret}\n"))
            }
            Some(Fault::AllowsGuesses(limit)) if self.guesses == limit => {
                reply(self.fill("You lost, the word was {secret}\n"), State::Ended)
            }
            Some(Fault::PrintsSecretAfterMisses) if self.wrong == 4 => {
                self.ask(text + &self.fill("The word is {secret}\n"))
            }
            _ => self.ask(text),
        }
    }
}
