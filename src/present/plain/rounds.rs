//! The wording of how a round begins and ends, and of how the game stands after it.

use crate::engine::{
    Ending, MYSTERY_PRIZE, Money, Player, Programme, Segment, Space, TossUpKind, Wedges,
};
use crate::present::words::{self, list, name};
use crate::present::{Page, Style, Voice};

pub fn heading(page: &mut Page, segment: Segment, finalist: Option<usize>, players: &[Player]) {
    let voice = page.voice();
    let heading = match segment {
        Segment::Hangman(number) => format!("Let’s play {} of hangman.", words::round(number)),
        Segment::Wheel(number, _) => {
            format!("Let’s play {} of Wheel of Fortune.", words::round(number))
        }
        Segment::Spelling { word, again: false } => format!("Spell word {word}."),
        Segment::Spelling { word, again: true } => format!("Spell word {word} once more."),
        Segment::TossUp(kind) => toss_up_heading(kind, voice),
        Segment::FinalSpin => "It is time for the Final Spin.".to_owned(),
        Segment::Bonus => {
            let finalist = finalist.map_or("", |seat| name(players, seat));
            format!("{finalist} plays the bonus round.")
        }
    };
    page.line(Style::Heading, heading);
    let rule = match segment {
        Segment::Wheel(_, Wedges::WildCard) => &format!(
            "The Wild Card pays {} a letter, and a right consonant there picks it up.",
            voice.money(Space::WildCard.value())
        ),
        Segment::Wheel(_, Wedges::Mystery) => &format!(
            "Two Mystery wedges pay {} a letter. One hides {} and one Bankrupt.",
            voice.money(Space::Mystery.value()),
            voice.money(MYSTERY_PRIZE)
        ),
        Segment::TossUp(kind @ TossUpKind::Triple(1)) => &format!(
            "Each pays {}, and winning all three pays {} in all.",
            voice.money(kind.prize()),
            voice.money(10_000)
        ),
        Segment::Wheel(_, Wedges::Bankrupts) => &format!(
            "You have {} turns. A miss ends one, as do Lose A Turn and the three Bankrupts.",
            Programme::SOLO_TURNS
        ),
        Segment::TossUp(TossUpKind::Falling) => {
            "Each letter that shows lowers the prize, and you have one answer."
        }
        Segment::FinalSpin => {
            "Call one letter each in turn, and solve after a right one. Vowels are free."
        }
        Segment::Spelling {
            word: 1,
            again: false,
        } => "Type each word whole. If you are stuck, call a letter.",
        Segment::Hangman(_)
        | Segment::Spelling { .. }
        | Segment::Wheel(_, Wedges::Plain)
        | Segment::TossUp(_)
        | Segment::Bonus => return,
    };
    page.line(Style::Advice, rule);
}

fn toss_up_heading(kind: TossUpKind, voice: Voice) -> String {
    let prize = voice.money(kind.prize());
    match kind {
        TossUpKind::Opening | TossUpKind::First | TossUpKind::Falling => {
            format!("Let’s play Wheel of Fortune, starting with a toss-up for {prize}.")
        }
        TossUpKind::Second => {
            format!("The next toss-up is for {prize}, and its winner starts the first round.")
        }
        TossUpKind::Triple(1) => {
            "Let’s play the Triple Toss-Up: three puzzles in a row.".to_owned()
        }
        TossUpKind::Triple(number) => format!("Triple Toss-Up, puzzle {number} of 3."),
        TossUpKind::TieBreak => format!("The leaders are tied. Let’s play a toss-up for {prize}."),
    }
}

/// Hangman's first line, once it has its secret.
pub fn greeting(page: &mut Page, segment: Segment) {
    if matches!(segment, Segment::Hangman(_)) {
        page.line(Style::Plain, "We are playing hangman");
    }
}

pub fn ended(page: &mut Page, ending: &Ending) {
    let (view, is_spoken) = (&ending.view, page.voice() == Voice::Spoken);
    if view.segment.is_spelling() {
        return page
            .plain("The word is: ")
            .line(Style::Puzzle, &ending.secret);
    }
    if ending.hints > 0 {
        page.line(Style::Plain, format_args!("Hints used: {}", ending.hints));
    }
    // The plain dialogue is fixed, but a listener must not be congratulated on a computer's win.
    let solver = ending.winner.map(|seat| match &view.players[seat] {
        bot if is_spoken && !bot.is_person() => &bot.name,
        _ => "Congratulations, you",
    });
    let in_hangman = view.segment.is_hangman();
    match solver {
        Some(solver) if in_hangman => page.show(
            Style::Good,
            format_args!("{solver} found the secret word: "),
        ),
        Some(solver) => page.show(Style::Good, format_args!("{solver} solved the puzzle: ")),
        None if in_hangman => page.styled(Style::Bad, "Sorry, the secret word was: "),
        None => page.styled(Style::Bad, "Nobody wins the round. The puzzle was: "),
    };
    let capitals = view.pattern.language().capitals(&ending.secret);
    let secret = if in_hangman {
        &ending.secret
    } else {
        &capitals
    };
    // A synthesiser spells out a short word in capitals.
    match is_spoken && *secret == capitals {
        true => page.line(Style::Puzzle, ending.secret.to_lowercase()),
        false => page.line(Style::Puzzle, secret),
    }
    if view.segment == Segment::Bonus {
        page.plain("The prize was ").money(ending.prize);
        page.plain(".").end_line();
    }
    winnings(page, ending);
}

/// Hangman is not played for money.
pub fn winnings(
    page: &mut Page,
    Ending {
        view,
        winner,
        prize,
        ..
    }: &Ending,
) {
    if let Some(seat) = winner.filter(|_| !view.segment.is_hangman()) {
        page.plain(name(&view.players, seat)).plain(" wins ");
        page.money(*prize).end_line();
    }
}

pub fn scores(page: &mut Page, points: &[u64], players: &[Player]) {
    let scores = players
        .iter()
        .zip(points)
        .map(|(player, points)| format!("{} {points}", player.name));
    let scores = scores.collect::<Vec<_>>().join(page.voice().separator());
    page.plain("Scores: ").plain(&scores).end_line();
}

pub fn standings(page: &mut Page, banks: &[Money], players: &[Player]) {
    let separator = page.plain("Standings: ").voice().separator();
    for (seat, (player, &bank)) in players.iter().zip(banks).enumerate() {
        page.plain(if seat == 0 { "" } else { separator });
        page.plain(&player.name).plain(" ").money(bank);
    }
    page.end_line();
}

pub fn champions(page: &mut Page, seats: &[usize], total: &str, players: &[Player]) {
    let names = list(seats.iter().map(|&seat| name(players, seat)), "and");
    let text = match seats.len() {
        1 => format!("{names} wins the game with {total}."),
        _ => format!("The game is a tie between {names}, with {total} each."),
    };
    page.line(Style::Good, text);
}
