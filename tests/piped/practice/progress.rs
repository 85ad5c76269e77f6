//! `practice --progress`.

use serde_json::{Value, json};

use super::{Class, WORDS};
use crate::common::{assert_has, assert_lacks};

#[test]
fn each_learner_is_shown_against_each_word() {
    let class = Class::with(WORDS);
    assert_has(
        &class.practise("--progress", "").stdout,
        "Nobody has practised",
    );
    class.practise("--player Ann", "becos\nbecause\neleve\nisland\n");
    class.practise("--player Bob", "becuase\nbecos\nbecause\n");
    let run = class.practise("--progress", "because\n");
    assert_eq!(
        run.stdout,
        "         Ann  Bob
because    x    x
élève      ~    .
island     +    .
+ known  ~ nearly  x wrong last time  . not tried
Ann +1  Bob +0
Hardest words
  because: 2 of 2 got it wrong, as becos (2) / becuase
  élève: 1 of 1 got it wrong, as eleve
"
    );
    assert_lacks(&class.practise("--progress --player bob", "").stdout, "Ann");
    let spoken = class.practise("--progress --screen-reader", "").stdout;
    assert_has(
        &spoken,
        "Bob. Wrong last time: because. 2 words not tried.\n",
    );

    let reply: Value = class
        .practise("--progress --json", "")
        .stdout
        .parse()
        .unwrap();
    let event = &reply["events"][0];
    assert_eq!(
        event["words"][2],
        json!({"word": "island", "clue": "land in the sea"})
    );
    assert_eq!(
        event["learners"][0],
        json!({"learner": "Ann", "words": ["wrong", "nearly", "known"]})
    );
    assert_eq!(
        event["hardest"][0]["misspellings"][0],
        json!({"typed": "becos", "times": 2})
    );
}

#[test]
fn a_class_of_thirty_fits_a_screen() {
    let words: String = ('a'..='j').map(|c| format!("{c}ccommodate\n")).collect();
    let class = Class::with(&words);
    let lesson = format!("acomodate\n{words}");
    std::thread::scope(|scope| {
        for number in 0..30 {
            let (class, lesson) = (&class, &lesson);
            scope.spawn(move || class.practise(&format!("--player Pupil{number:02}"), lesson));
        }
    });
    let shown = class.practise("--progress", "").stdout;
    assert_has(&shown, &format!("accommodate{}\n", " x".repeat(30)));
    assert_has(&shown, "30 Pupil29 +9");
    assert!(
        shown.lines().count() < 24 && shown.lines().all(|line| line.len() <= 80),
        "{shown}"
    );
}
