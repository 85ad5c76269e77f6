//! The wording of what happens in a game.

use super::lesson;
use crate::engine::{
    Ending, Event, Letter, MYSTERY_PRIZE, Money, Player, Programme, Segment, Space, Tally,
    TossUpKind, View, Wedges, WheelEvent,
};
use crate::present::words::{self, counted, list, name, spaced};
use crate::present::{Page, Style, Voice};

pub fn event(page: &mut Page, event: &Event, players: &[Player]) {
    let voice = page.voice();
    let mut tell = |style, seat: &usize, what: &str| {
        page.line(style, format_args!("{} {what}", name(players, *seat)))
    };
    match event {
        Event::Passed(seat) => tell(Style::Plain, seat, "passes."),
        Event::WildCardTaken(seat) => tell(Style::Good, seat, "picks up the Wild Card."),
        Event::WildCardPlayed { seat, value } => tell(
            Style::Plain,
            seat,
            &format!("plays the Wild Card for {} a letter.", voice.money(*value)),
        ),
        Event::WildCardLost(seat) => tell(Style::Bad, seat, "loses the Wild Card."),
        Event::Flipped {
            seat,
            prize: Some(prize),
        } => tell(
            Style::Good,
            seat,
            &format!("flips the wedge and finds {}!", voice.money(*prize)),
        ),
        Event::Flipped { seat, prize: None } => {
            tell(Style::Bad, seat, "flips the wedge and finds Bankrupt.")
        }
        Event::Kept { seat, amount } => tell(
            Style::Plain,
            seat,
            &format!("keeps the {}.", voice.money(*amount)),
        ),
        Event::Swept { seat, total } => tell(
            Style::Good,
            seat,
            &format!("has won all three, for {} in all!", voice.money(*total)),
        ),
        Event::CategoryChosen { seat, category } => {
            tell(Style::Plain, seat, &format!("chooses {category}."))
        }
        Event::Scored { seat, points } => tell(
            Style::Plain,
            seat,
            &format!("scores {}.", counted(*points, "point")),
        ),
        Event::ValueFixed(value) => page.line(
            Style::Advice,
            format_args!("Each consonant is worth {}.", voice.money(*value)),
        ),
        // A buzzer's line names a seat, which the players have never seen.
        Event::Undone(line) if line.starts_with("buzz #") => {
            labelled(page, "Taken back", Some("buzz"))
        }
        Event::Undone(line) => labelled(page, "Taken back", Some(line)),
        Event::TimeUp => page.line(Style::Bad, "Time is up."),
        Event::LigatureHidden => page.line(
            Style::Advice,
            "The puzzle has a letter that may be typed as two, like ß or æ.",
        ),
        &Event::FinalCall {
            seat,
            letter,
            count,
            amount,
        } => {
            found(page, letter, count);
            if amount > 0 {
                money(
                    page.plain(" ").plain(name(players, seat)).plain(" earns "),
                    amount,
                )
                .plain(".");
            }
            page.end_line();
        }
        Event::Scores(points) => scores(page, points, players),
        Event::TeamsWon { seats, points } => {
            champions(page, seats, &counted(*points, "point"), players)
        }
        Event::Opened(segment) => heading(page, *segment, ""),
        Event::Announced { segment, finalist } => {
            heading(
                page,
                *segment,
                finalist.map_or("", |seat| name(players, seat)),
            );
        }
        Event::Started {
            segment,
            category,
            space,
        } => {
            if matches!(segment, Segment::Hangman(_)) {
                page.plain("We are playing hangman").end_line();
            }
            if let Some(space) = *space {
                wheel_at(page, "starts", space);
            }
            self::category(page, category.as_deref(), page.voice() == Voice::Spoken);
        }
        Event::Guessed { right, tally, .. } => {
            verdict(page, *right);
            self::tally(page, *tally);
        }
        Event::Marked {
            mark,
            typed,
            wanted,
        } => lesson::marked(page, *mark, typed.as_deref(), wanted),
        Event::Covered => page.line(Style::Plain, "The word is covered."),
        Event::Wheel(event) => wheel_event(page, *event, players),
        Event::TurnLost { left: 0 } => page.line(Style::Bad, "That was the last turn."),
        Event::TurnLost { left: 1 } => page.line(Style::Bad, "One turn is left."),
        Event::TurnLost { left } => {
            page.line(Style::Advice, format_args!("{left} turns are left."))
        }
        Event::OnlyVowelsLeft => page.line(Style::Advice, "Only vowels are left in the puzzle."),
        Event::NoVowelsLeft => page.line(Style::Advice, "No vowels are left in the puzzle."),
        Event::CellTurned(_) => {}
        Event::Buzzed { seat, answer } => {
            page.plain(name(players, *seat)).plain(" buzzes in");
            match answer {
                Some(answer) => page.plain(": ").plain(answer).end_line(),
                None => page.plain(".").end_line(),
            }
        }
        Event::LockedOut(seat) => page
            .plain(name(players, *seat))
            .plain(" is locked out.")
            .end_line(),
        Event::LettersGiven(letters) => {
            page.line(
                Style::Plain,
                format_args!("{} are given.", list(letters, "and")),
            );
        }
        Event::LettersPicked { letters, count } => {
            let (picks, cells) = (
                spaced(letters.clone()),
                if *count == 1 { "letter" } else { "letters" },
            );
            page.line(
                Style::Plain,
                format_args!("The picks {picks} show {count} more {cells}."),
            );
        }
        Event::Clue(clue) => labelled(page, "Clue", Some(clue)),
        Event::Ended(ending) => ended(page, ending, players),
        Event::Standings(banks) => standings(page, banks, players),
        Event::Champions { seats, total } => champions(page, seats, &voice.money(*total), players),
        Event::Summary { rounds, missed } => {
            let found = *rounds as usize - missed.len();
            page.line(
                Style::Heading,
                format_args!("You found {found} of {rounds} secret words."),
            );
            for word in missed {
                labelled(page, "Missed", Some(word));
            }
        }
    }
}

pub fn heading(page: &mut Page, segment: Segment, finalist: &str) {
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
        Segment::Bonus => format!("{finalist} plays the bonus round."),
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

fn found(page: &mut Page, letter: Letter, count: usize) {
    verdict(page, count > 0);
    match count {
        0 => page.show(Style::Plain, format_args!("There is no {letter}.")),
        1 => page.show(Style::Plain, format_args!("There is 1 {letter}.")),
        _ => page.show(Style::Plain, format_args!("There are {count} {letter}s.")),
    };
}

pub fn tally(page: &mut Page, Tally { guesses, wrong, .. }: Tally) {
    page.line(
        Style::Plain,
        format_args!("Guesses made {guesses} with {wrong} wrong"),
    );
}

pub fn scores(page: &mut Page, points: &[u64], players: &[Player]) {
    let scores = players
        .iter()
        .zip(points)
        .map(|(player, points)| format!("{} {points}", player.name));
    let scores = scores.collect::<Vec<_>>().join(page.voice().separator());
    page.plain("Scores: ").plain(&scores).end_line();
}

fn wheel_event(page: &mut Page, event: WheelEvent, players: &[Player]) {
    match event {
        WheelEvent::Spun { space, .. } => wheel_at(page, "stops", space),
        WheelEvent::Called {
            seat,
            letter,
            count,
            amount,
        } => {
            found(page, letter, count);
            if count > 0 || letter.is_vowel() {
                let verb = if letter.is_vowel() {
                    " pays "
                } else {
                    " earns "
                };
                page.plain(" ").plain(name(players, seat)).plain(verb);
                money(page, amount).plain(".");
            }
            page.end_line();
        }
        WheelEvent::Answered { right: true, .. } => {}
        WheelEvent::Answered { seat, right: false } => {
            page.line(
                Style::Bad,
                format_args!("Guess by {} was incorrect!", name(players, seat)),
            );
        }
    }
}

fn ended(page: &mut Page, ending: &Ending, players: &[Player]) {
    let Ending {
        view: View {
            segment, pattern, ..
        },
        secret,
        winner,
        prize,
        hints,
    } = ending;
    if segment.is_spelling() {
        return page.plain("The word is: ").line(Style::Puzzle, secret);
    }
    if *hints > 0 {
        page.line(Style::Plain, format_args!("Hints used: {hints}"));
    }
    let in_hangman = matches!(segment, Segment::Hangman(_));
    let capitals = pattern.language().capitals(secret);
    let secret = match (page.voice(), if in_hangman { secret } else { &capitals }) {
        // A synthesiser spells out a short word in capitals.
        (Voice::Spoken, shown) if *shown == capitals => &secret.to_lowercase(),
        (_, shown) => shown,
    };
    // The plain dialogue is fixed, but a listener must not be congratulated on a computer's win.
    let is_computer = |seat: &usize| page.voice() == Voice::Spoken && players[*seat].bot.is_some();
    let solver = winner
        .filter(is_computer)
        .map_or("Congratulations, you", |seat| name(players, seat));
    if in_hangman {
        match winner {
            Some(_) => page.show(
                Style::Good,
                format_args!("{solver} found the secret word: "),
            ),
            None => page.styled(Style::Bad, "Sorry, the secret word was: "),
        };
        return page.line(Style::Puzzle, secret);
    }
    match winner {
        Some(_) => page.show(Style::Good, format_args!("{solver} solved the puzzle: ")),
        None => page.styled(Style::Bad, "Nobody wins the round. The puzzle was: "),
    };
    page.line(Style::Puzzle, secret);
    if matches!(segment, Segment::Bonus) {
        money(page.plain("The prize was "), *prize)
            .plain(".")
            .end_line();
    }
    if let Some(seat) = *winner {
        money(page.plain(name(players, seat)).plain(" wins "), *prize).end_line();
    }
}

pub fn standings(page: &mut Page, banks: &[Money], players: &[Player]) {
    let separator = page.plain("Standings: ").voice().separator();
    for (seat, (player, &bank)) in players.iter().zip(banks).enumerate() {
        page.plain(if seat == 0 { "" } else { separator });
        money(page.plain(&player.name).plain(" "), bank);
    }
    page.end_line();
}

pub fn wheel_at(page: &mut Page, verb: &str, space: Space) {
    let style = match space {
        Space::Money(_) | Space::WildCard | Space::Mystery => Style::Money,
        Space::Bankrupt | Space::LoseATurn => Style::Bad,
    };
    let label = words::space(space, page.voice());
    page.plain("The wheel ").plain(verb).plain(" on ");
    page.styled(style, &label).plain(".").end_line();
}

/// Scripts rely on the plain dialogue, so only the other looks explain a category.
pub fn category(page: &mut Page, name: Option<&str>, is_explained: bool) {
    let Some(name) = name else { return };
    page.plain("Category: ").styled(Style::Advice, name);
    if let Some(how) = words::explanation(name).filter(|_| is_explained) {
        page.plain(" (").plain(how).plain(")");
    }
    page.end_line();
}

pub fn labelled(page: &mut Page, label: &str, text: Option<&str>) {
    if let Some(text) = text {
        page.plain(label)
            .plain(": ")
            .styled(Style::Advice, text)
            .end_line();
    }
}

pub fn verdict(page: &mut Page, right: bool) {
    match right {
        true => page.styled(Style::Good, "Correct."),
        false => page.styled(Style::Bad, "Incorrect."),
    }
    .plain(" ");
}

fn money(page: &mut Page, amount: Money) -> &mut Page {
    page.styled(Style::Money, &page.voice().money(amount))
}

fn champions(page: &mut Page, seats: &[usize], total: &str, players: &[Player]) {
    let names = list(seats.iter().map(|&seat| name(players, seat)), "and");
    let text = match seats.len() {
        1 => format!("{names} wins the game with {total}."),
        _ => format!("The game is a tie between {names}, with {total} each."),
    };
    page.line(Style::Good, text);
}
