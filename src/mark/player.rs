//! Plays a program from its start, with one purpose.

use super::board::{Board, BoardPattern};
use super::program::{Program, Reply, State};
use super::round::{Effect, Ending, Round};
use super::screen::Screen;
use super::wording::{AGAIN, GUESS, PAUSE, QUESTION, has};
use crate::engine::Letter;
use crate::solver::Query;

const COMMONEST_FIRST: &str = "eaoitnrsluchdmypgbfwvkjxqz";
/// How many letters are tried before giving up on finding a board.
const MAX_BLIND_GUESSES: usize = 14;
/// How many letters must show before the other case is taken to work.
const OTHER_CASE_HITS: usize = 4;
const MAX_PAUSES: usize = 5;
const DIGIT_AND_MARK: [&str; 2] = ["7", "%"];
pub const BAD_INPUTS: usize = DIGIT_AND_MARK.len() + 1;
pub const ROUNDS: usize = 3;

/// Chooses a letter for a board.
pub type Adviser = fn(Query) -> Option<Letter>;

/// What the user knows about a program.
#[derive(Default)]
pub struct Guidance {
    /// The lines to type before a round can start.
    pub first: Vec<String>,
    pub pattern: Option<BoardPattern>,
}

/// Each purpose has a run to itself, so that one fault cannot be taken for another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    /// Win every round.
    Solve,
    /// Guess as badly as possible, for one round.
    Miss,
    /// Type each letter in the other case, and again in the usual one if nothing shows.
    OtherCase,
    /// Type each kind of bad input, with a letter after each.
    BadInput,
}

pub struct Run<'a> {
    pub plan: Plan,
    pub rounds: Vec<Round<'a>>,
    /// Whether the player was asked before a later round.
    pub was_asked: bool,
}

pub struct Player<'a, 'p> {
    program: &'p mut dyn Program,
    pub guidance: &'a Guidance,
    advise: Adviser,
    /// Some programs take only capitals.
    pub uses_capitals: bool,
    /// It changes the first letters, so that a fixed secret is not always played the same way.
    pub attempt: usize,
    /// All that is known of each earlier secret, and the letters that were guessed for it.
    memories: Vec<(Board, String)>,
}

impl<'a, 'p> Player<'a, 'p> {
    pub fn new(program: &'p mut dyn Program, guidance: &'a Guidance, advise: Adviser) -> Self {
        Self {
            program,
            guidance,
            advise,
            uses_capitals: false,
            attempt: 0,
            memories: Vec::new(),
        }
    }

    pub fn play(&mut self, plan: Plan) -> Run<'a> {
        let opening = self.program.start();
        let menu = (!self.guidance.first.is_empty()).then(|| Screen::new(&opening).prompt());
        let is_menu = |screen: &Screen| menu == Some(screen.prompt());
        let mut screen = self.type_first_lines(opening);
        let mut run = Run {
            plan,
            rounds: Vec::new(),
            was_asked: false,
        };
        loop {
            let round = self.play_round(plan, screen);
            screen = round.last_screen().clone();
            if let Some(known) = round.secret.as_ref().or(round.board()) {
                self.memories.push((known.clone(), round.called()));
            }
            let may_go_on = round.is_finished() && screen.state == State::Waiting;
            run.rounds.push(round);
            let enough = if run.was_asked { ROUNDS } else { ROUNDS + 1 };
            if plan != Plan::Solve || !may_go_on || run.rounds.len() >= enough {
                return run;
            }
            if let Some(yes) = way_to_say_yes(&screen).filter(|_| !is_menu(&screen)) {
                screen = Screen::new(&self.answer(yes));
                run.was_asked = true;
            }
            if is_menu(&screen) {
                screen = self.type_first_lines(Reply::silent(screen.state));
                run.was_asked = true;
            }
        }
    }

    fn type_first_lines(&mut self, mut reply: Reply) -> Screen {
        for line in &self.guidance.first {
            self.go_on(&mut reply, line);
        }
        self.pass_pauses(&mut reply);
        Screen::new(&reply)
    }

    fn answer(&mut self, line: &str) -> Reply {
        let mut reply = self.program.answer(line);
        self.pass_pauses(&mut reply);
        reply
    }

    fn pass_pauses(&mut self, reply: &mut Reply) {
        for _ in 0..MAX_PAUSES {
            let prompt = reply.text.trim_end().lines().last().unwrap_or_default();
            let offers_more = [GUESS, AGAIN, QUESTION].iter().any(|it| has(prompt, it));
            if has(prompt, PAUSE) && !offers_more {
                self.go_on(reply, "");
            }
        }
    }

    /// Types a line that is no guess, and adds what follows to `reply`.
    fn go_on(&mut self, reply: &mut Reply, line: &str) {
        if reply.state == State::Waiting {
            let more = self.program.answer(line);
            reply.text.extend(["\n", &more.text]);
            reply.errors += &more.errors;
            reply.state = more.state;
        }
    }

    fn play_round(&mut self, plan: Plan, opening: Screen) -> Round<'a> {
        let mut round = Round::new(opening, self.guidance.pattern.as_ref());
        while round.ending.is_none() && round.last_screen().state == State::Waiting {
            let Some(line) = self.next_line(plan, &round) else {
                break;
            };
            let screen = Screen::new(&self.answer(&line));
            round.add(line, screen);
        }
        // The last new letter must have shown the board, or the round may have ended unnoticed.
        let last_new = round.turns.iter().rfind(|it| it.effect != Effect::Repeat);
        let is_stuck = self.unused_letters(&round).is_empty()
            && last_new.is_some_and(|turn| turn.after.is_some());
        round.ending.get_or_insert(match is_stuck {
            true => Ending::Stuck,
            false => Ending::Unclear,
        });
        round
    }

    /// `None` once there is nothing more to learn from the round.
    fn next_line(&self, plan: Plan, round: &Round<'_>) -> Option<String> {
        let letters = self.unused_letters(round);
        let in_case = |letter: &char, is_usual: bool| match self.uses_capitals == is_usual {
            true => letter.to_ascii_uppercase().to_string(),
            false => letter.to_string(),
        };
        let usual = |letter: &char| in_case(letter, true);
        let Some(last) = round.turns.last().filter(|_| round.start.is_some()) else {
            let may_try = round.turns.len() < MAX_BLIND_GUESSES;
            return letters.first().filter(|_| may_try).map(usual);
        };
        let rarest = letters.last().map(usual);
        let is_half_shown = |board: &Board| board.hidden() <= 2.max(board.cells.len() / 2);
        let follows_letter = last.effect != Effect::NotALetter;
        match plan {
            _ if letters.is_empty() => {
                let mut others = COMMONEST_FIRST.chars().map(|it| in_case(&it, false));
                others.find(|line| round.turns.iter().all(|turn| turn.typed != *line))
            }
            Plan::Miss => rarest,
            Plan::OtherCase => match last.letter().map(|it| it.to_ascii_lowercase()) {
                Some(letter) if last.effect == Effect::Miss => Some(in_case(&letter, true)),
                _ => (round.count(Effect::Hit) < OTHER_CASE_HITS)
                    .then(|| in_case(&self.likeliest_letter(round, &letters), false)),
            },
            Plan::BadInput if follows_letter => match round.count(Effect::NotALetter) {
                // A count is trusted only if the round goes on after it.
                BAD_INPUTS.. => rarest
                    .filter(|_| round.turns[round.turns.len() - 2].effect == Effect::NotALetter),
                done => Some(match DIGIT_AND_MARK.get(done) {
                    Some(line) => line.to_string(),
                    None => letters.iter().cycle().take(2).map(usual).collect(),
                }),
            },
            // A short word must not be found before all the bad inputs have been tried.
            Plan::BadInput if round.board().is_some_and(is_half_shown) => rarest,
            Plan::Solve | Plan::BadInput => Some(usual(&self.likeliest_letter(round, &letters))),
        }
    }

    /// The letters not typed yet, commonest first.
    fn unused_letters(&self, round: &Round<'_>) -> Vec<char> {
        let mut letters: Vec<_> = COMMONEST_FIRST.chars().collect();
        letters.retain(|&letter| !round.has_guessed(letter));
        let Some(board) = round.board() else {
            let vowels = letters.len().saturating_sub(22);
            letters[..vowels].rotate_left(self.attempt % vowels.max(1));
            return letters;
        };
        letters.sort_by_key(|&letter| board.shows(letter));
        letters
    }

    /// A fixed secret that beat the solver once would do so every time, so earlier rounds count.
    fn likeliest_letter(&self, round: &Round<'_>, unused: &[char]) -> char {
        let mut called = round.called();
        for (known, guessed) in self.memories.iter().filter(|it| round.could_be(&it.0)) {
            if let Some(&letter) = unused.iter().find(|&&letter| known.shows(letter)) {
                return letter;
            }
            called += guessed;
        }
        let query = round.text().and_then(|it| Query::new(&it, &called).ok());
        let advice = query.and_then(self.advise).map(Letter::as_char);
        advice.filter(|it| unused.contains(it)).unwrap_or(unused[0])
    }
}

/// The answer that starts another round, if the screen ends by asking for one.
fn way_to_say_yes(screen: &Screen) -> Option<&'static str> {
    let last_lines = &screen.lines[screen.lines.len().saturating_sub(4)..];
    let start = last_lines
        .iter()
        .position(|line| has(line, AGAIN) || has(line, QUESTION))?;
    if has(screen.last_line(), GUESS) {
        return None;
    }
    let question = last_lines[start..].join("\n");
    let words: Vec<_> = question.split(|c: char| !c.is_alphanumeric()).collect();
    let answers = ["y", "Y", "yes", "Yes", "YES", "1"];
    let named = answers.into_iter().find(|answer| words.contains(answer));
    Some(named.unwrap_or(if has(&question, PAUSE) { "" } else { "y" }))
}
