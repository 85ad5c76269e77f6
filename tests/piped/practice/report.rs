//! The file of `--report`.

use super::{Class, WORDS, table};
use crate::common::assert_has;

#[test]
fn the_report_suits_a_spreadsheet_and_keeps_earlier_lessons() {
    let class = Class::with(WORDS);
    class.practise(
        "--report r.csv --player =Ann",
        "=1+1\nbe, cos\nbecause\neleve\n",
    );
    let run = class.practise("--report r.csv --player Bob --rounds 1", "because\n");
    assert_eq!(run.stderr, "The report is in r.csv\n");
    assert!(
        class
            .read("r.csv")
            .starts_with("\u{feff}Lesson,Learner,Word,Result,")
    );
    assert_eq!(
        class.report("r.csv"),
        [
            "'=Ann,because,misspelt,,0,\"'=1+1 / be, cos\",",
            "'=Ann,élève,missing accents,,0,,eleve",
            "Bob,because,solved,,0,,",
        ]
    );
}

#[test]
fn two_lessons_with_the_same_results_both_stay_in_the_report() {
    let class = Class::with("cat\n");
    for _ in 0..2 {
        class.practise("--report r.csv --seed 1", "cat\n");
    }
    assert_eq!(class.report("r.csv").len(), 2);
}

#[test]
fn no_other_file_is_replaced_and_the_lesson_does_not_start() {
    let class = Class::with(WORDS);
    class.write("marks.csv", "name,mark\n");
    for (options, why) in [
        ("--report ./list.csv", "that is the word list"),
        ("--report marks.csv", "holds something else"),
        ("--report r.csv --record r.csv", "that is the recording"),
        ("--report nowhere/r.csv", "cannot write the report"),
        ("--record list.csv", "list.csv"),
    ] {
        let run = class.practise(options, "because\n");
        assert_has(&run.stderr, why);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    }
    assert_eq!(class.read("list.csv"), WORDS);
    assert_eq!(class.read("marks.csv"), "name,mark\n");
}

#[test]
fn a_resumed_lesson_has_one_table_and_one_set_of_rows() {
    let class = Class::with(WORDS);
    class.practise(
        "--report r.csv",
        "becos\nbecause\nx\nelev\nsave lesson.txt\nquit\n",
    );
    let run = class.run("resume lesson.txt", "élève\nisland\n");
    assert_has(table(&run), "becos\n");
    assert_eq!(
        class.report("r.csv"),
        [
            ",because,misspelt,,0,becos,",
            ",élève,misspelt,X,0,elev,",
            ",island,solved,,0,,"
        ]
    );
    assert_eq!(
        class.next_lesson("list.csv --in-order"),
        ["because", "élève", "island"]
    );
}

#[test]
fn a_report_that_can_no_longer_be_written_goes_to_another_file() {
    let class = Class::with(WORDS);
    class.practise("--report r.csv", "because\nsave lesson.txt\n");
    class.write("r.csv", "my own notes\n");
    let run = class.run("resume lesson.txt", "élève\nisland\n");
    assert_has(&run.stderr, "r-rescued.csv instead");
    assert_eq!((run.status, class.report("r-rescued.csv").len()), (2, 3));
    assert_eq!(class.read("r.csv"), "my own notes\n");
}

#[test]
fn a_report_keeps_the_columns_that_a_teacher_has_added() {
    let class = Class::with("cat\n");
    let own = "\"Lesson\",Learner,Word,Result,Wrong letters,Hints,Misspellings,Accents typed,Notes\n\
               1/4/27 10:04,Ann,dog,solved,,0,,,good";
    class.write("r.csv", own);
    class.practise("--report r.csv", "cat\n");
    let kept = own.replace('\n', "\r\n");
    assert_has(&class.read("r.csv"), &format!("\u{feff}{kept}\r\n"));
    assert_eq!(class.report("r.csv")[1], ",cat,solved,,0,,");
}

#[test]
fn twenty_learners_at_once_lose_no_row_even_without_names() {
    let class = Class::with("cat\ndog\nhen\n");
    std::thread::scope(|scope| {
        for number in 0..20 {
            let options = match number % 2 {
                0 => format!("--report r.csv --player P{number}"),
                _ => "--report r.csv".to_owned(),
            };
            let class = &class;
            scope.spawn(move || {
                assert_eq!(class.practise(&options, &"giveup\n".repeat(3)).status, 0)
            });
        }
    });
    assert_eq!(class.report("r.csv").len(), 60);
}

#[test]
fn a_report_that_was_edited_in_the_middle_of_a_lesson_keeps_its_rows_and_cells() {
    let class = Class::with(WORDS);
    class.practise("--report r.csv", "because\nx\nsave s.txt\n");
    let saved = class.read("r.csv").replace('\u{feff}', "");
    let notes = saved.lines().zip(["Notes", "good", "slow"]);
    let edited = notes.map(|(row, note)| format!("\"{}\",{note}\n", row.replace(',', "\",\"")));
    class.write("r.csv", &String::from_iter(edited));
    class.run("resume s.txt", "élève\nisland\n");
    assert_eq!(
        class.report("r.csv"),
        [
            ",because,solved,,0,,,good",
            ",élève,solved,X,0,,,slow",
            ",island,solved,,0,,"
        ]
    );
}

#[test]
fn an_older_save_or_one_after_a_slip_gives_one_row_for_each_word() {
    let class = Class::with(WORDS);
    class.practise(
        "--report r.csv",
        "b\nsave old.txt\nbecause\nqw\nsave slip.txt\nélève\ni\n",
    );
    let rows = [
        ",because,solved,,0,,",
        ",élève,solved,,0,,",
        ",island,solved,,0,,",
    ];
    class.run("resume old.txt", "e\n");
    assert_eq!(class.report("r.csv")[..2], rows[..2]);
    class.run("resume slip.txt", "élève\nisland\n");
    assert_eq!(class.report("r.csv"), rows);
}

#[test]
fn an_unfinished_word_is_hidden() {
    let class = Class::with(WORDS);
    class.practise("--report r.csv", "x\nquit\n");
    assert_eq!(class.report("r.csv"), [",_______,unfinished,X,0,,"]);
}

#[cfg(unix)]
#[test]
fn a_lesson_that_is_killed_has_reported_every_word_that_it_showed() {
    use std::io::{BufRead, BufReader, Write};

    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let class = Class::with(WORDS);
        let args = "practice list.csv --in-order --report r.csv --record s.txt";
        let mut child = crate::common::command(class.0.path(), args)
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all("because\nélève\n".as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("land in the sea")));
        kill_process(Pid::from_child(&child), signal).unwrap();
        child.wait().unwrap();
        assert_eq!(class.report("r.csv").len(), 2);
        class.run("resume s.txt", "island\n");
        assert_eq!(class.report("r.csv").len(), 3);
    }
}
