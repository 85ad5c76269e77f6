//! `hangwheel practice` through pipes: its memory, its table and its report.

mod marking;
mod progress;
mod report;

use std::fs;

use crate::common::{Run, assert_has, assert_lacks, project, run_in};
use serde_json::{Value, json};
use tempfile::TempDir;

const WORDS: &str = "word,clue\nbecause,for that reason\nélève,a pupil\nisland,land in the sea\n";
const MISS: &str = "q\nw\nx\nz\nj\nk\n";

/// A folder with a list called `list.csv`, and its own history.
struct Class(TempDir);

impl Class {
    fn with(list: &str) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        class.write("list.csv", list);
        class
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn copy(&self, fixture: &str, name: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(project("tests/fixtures").join(fixture), path).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, args: &str, input: &str) -> Run {
        run_in(self.0.path(), args, input)
    }

    fn practise(&self, options: &str, input: &str) -> Run {
        self.run(&format!("practice list.csv --in-order {options}"), input)
    }

    /// The words that a lesson would play now, in order. Looking leaves no result.
    fn next_lesson(&self, args: &str) -> Vec<String> {
        self.run(&format!("practice {args} --record next.txt"), "");
        let header = self.read("next.txt");
        let words = header
            .lines()
            .filter_map(|line| line.strip_prefix("puzzle: "));
        words.map(str::to_owned).collect()
    }

    /// The report's rows, without the time of their lesson.
    fn report(&self, name: &str) -> Vec<String> {
        let text = self.read(name);
        let rows = text
            .lines()
            .skip(1)
            .map(|row| row.split_once(',').unwrap().1);
        rows.map(str::to_owned).collect()
    }
}

fn table(run: &Run) -> &str {
    &run.stdout[run.stdout.rfind("Results").expect(&run.stdout)..]
}

fn many_words() -> String {
    ('a'..='y').map(|c| format!("{c}ox\n")).collect()
}

#[test]
fn the_table_has_wrong_letters_misspellings_hints_and_accents() {
    let moves = format!("z\nbecuase\nbecos\nbecos\nbecause\nhint\neleve\n{MISS}");
    let run = Class::with(WORDS).practise("--player Ann", &moves);
    assert_has(&run.stdout, "Clue: for that reason\nThe disguised word");
    assert_eq!(
        table(&run),
        "Results for Ann
  Word     Result           Wrong letters  Hints  Misspellings
  because  misspelt         Z                     becuase / becos
  élève    missing accents                 1      eleve
  island   missed           Q W X Z J K

Next time starts with because and island.
The list has 3 words: 0 known, 3 to work on, 0 new.
"
    );
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

#[test]
fn a_slip_of_the_fingers_or_a_mistyped_command_is_no_misspelling() {
    let run = Class::with("because\nquiet\n").practise("", "as\nhlep\nbecause\nquet\nquiet\n");
    assert_has(table(&run), "because  solved\n");
    assert_has(table(&run), " quet\n");
}

#[test]
fn leaving_shows_the_table_and_keeps_the_word_in_play_secret() {
    for ending in ["quit\n", ""] {
        let run = Class::with(WORDS).practise("", &format!("because\nl\nelev\n{ending}"));
        assert_has(&run.stdout, "\n\nResults\n");
        assert_has(table(&run), "_l___    unfinished");
        assert_has(table(&run), "elev\n");
        assert_lacks(&run.stdout, "élève");
        assert_eq!(run.status, 0);
    }
}

#[test]
fn json_ends_with_the_table() {
    let run = Class::with(WORDS).practise("--json --player Ann", "z\nbecos\nbecause\nx\nquit\n");
    let replies: Vec<Value> = run
        .stdout
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    let last = replies.last().unwrap();
    assert_eq!((replies.len(), &last["over"]), (7, &json!(false)));
    assert_eq!(
        last["events"],
        json!([{
            "type": "practice", "learner": "Ann", "list": {"known": 0, "learning": 1, "new": 2},
            "words": [
                {"round": 1, "word": "because", "result": "misspelt", "wrong_letters": "z",
                 "misspellings": ["becos"], "accents_typed": null, "hints": 0},
                {"round": 2, "word": null, "result": "unfinished", "wrong_letters": "x",
                 "misspellings": [], "accents_typed": null, "hints": 0},
            ],
        }])
    );
}

#[test]
fn a_screen_reader_hears_a_misspelling_letter_by_letter() {
    let run = Class::with("cat\n").practise("--screen-reader", "kat\ncat\n");
    let sentence = "Word 1, cat: misspelt. You typed K, A, T. It is spelt C, A, T.\n";
    assert_has(table(&run), sentence);
}

#[test]
fn a_lesson_has_ten_words_or_a_short_list_once() {
    let class = Class::with(&many_words());
    assert_eq!(class.next_lesson("list.csv").len(), 10);
    assert_eq!(class.next_lesson("list.csv --rounds all").len(), 25);
    assert_eq!(
        class.next_lesson("list.csv --seed 4"),
        class.next_lesson("list.csv --seed 4")
    );
    assert_ne!(
        class.next_lesson("list.csv --seed 4"),
        class.next_lesson("list.csv --seed 5")
    );
    class.write("short.txt", "cat\ndog\ncat\n");
    assert_eq!(class.next_lesson("short.txt --in-order"), ["cat", "dog"]);
    assert_eq!(
        class.next_lesson("short.txt --in-order --rounds 3"),
        ["cat", "dog", "cat"]
    );
}

#[test]
fn results_follow_the_words_into_an_edited_list() {
    let class = Class::with(WORDS);
    class.practise("", &format!("because\nélève\n{MISS}"));
    class.write("moved.txt", "Because\nnight\nélève\nISLAND\n");
    let order = class.next_lesson("moved.txt --in-order");
    assert_eq!(order, ["ISLAND", "night", "Because", "élève"]);
}

#[test]
fn each_learner_has_a_record_and_teams_share_the_unnamed_one() {
    let class = Class::with(WORDS);
    class.practise("--player Ann", &format!("because\nélève\n{MISS}"));
    let teams = class.practise(
        "--player Owls --player Foxes",
        "because\nelev\nélève\nquit\n",
    );
    assert_has(table(&teams), "Points so far: Owls 10 and Foxes 8.");
    let first = |who: &str| {
        class
            .next_lesson(&format!("list.csv --in-order {who}"))
            .remove(0)
    };
    assert_eq!(
        ["--player ann", "--player Bob", ""].map(first),
        ["island", "because", "élève"]
    );
}

#[test]
fn the_first_releases_history_chooses_the_words_and_completes_a_saved_lesson() {
    let class = Class::with(WORDS);
    class.copy("history/history.txt", "state/hangwheel/history.txt");
    let order = class.next_lesson("list.csv --in-order");
    assert_eq!(order, ["island", "because", "élève"]);
    class.copy("saves/practice.save", "practice.save");
    class.run("resume practice.save", "canción\nquit\n");
    let row = "2026-03-02 10:30:00,Ann,caña,misspelt,N,0,cana,\r\n";
    assert_has(&class.read("r.csv"), row);
}

#[test]
fn a_saved_lesson_opens_without_its_list_or_its_history() {
    let class = Class::with("");
    class.copy("saves/practice.save", "practice.save");
    let run = class.run("resume practice.save", "cancion\nárbol\n");
    assert_has(&run.stdout, "<?a???ó?>");
    assert_has(
        table(&run),
        "Results for Ann
  Word     Result           Wrong letters  Hints  Misspellings
  caña     solved           N
  canción  missing accents                 1      cancion
  árbol    solved
",
    );
}

#[test]
fn a_declared_language_is_used_and_an_undeclared_one_suggested() {
    let class = Class::with("caña\n");
    let run = class.practise("", "cana\n");
    assert_has(&run.stderr, "--language es");
    assert_has(table(&run), "missing accents");
    class.write(
        "deck.kvtml",
        r#"<kvtml version="2.0"><identifiers><identifier id="0"><locale>es</locale></identifier>
        </identifiers><entries><entry id="0"><translation id="0"><text>caña</text></translation>
        </entry></entries></kvtml>"#,
    );
    for args in ["practice deck.kvtml", "practice list.csv --language es"] {
        let run = class.run(args, "cana\ncaña\n");
        assert_has(table(&run), "misspelt");
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn a_path_alone_is_practised_or_resumed_but_a_mistyped_command_is_an_error() {
    let class = Class::with("cat\n");
    class.write("spelling", "dog\n");
    assert_has(table(&class.run("spelling", "dog\n")), "dog   solved");
    assert_has(
        table(&class.run("list.csv --player Ann", "cat\n")),
        "for Ann",
    );
    class.run("list.csv", "c\nsave game.txt\n");
    assert_has(&class.run("game.txt", "").stdout, "<c??>");
    for (args, why) in [
        ("hangmn", "a similar subcommand exists: 'hangman'"),
        ("list.csv more", "unexpected argument 'more'"),
        ("lost.txt", "hangwheel: lost.txt: "),
    ] {
        let run = class.run(args, "");
        assert_has(&run.stderr, why);
        assert_eq!(run.status, 2);
    }
}

#[test]
fn the_piped_menu_takes_only_what_it_always_has() {
    let run = Class::with("").run("", "1\ndaily\npractice list.csv\n");
    let refusal = "Sorry, type hangman or wheel, with any options; or resume, help or quit.\n";
    assert_eq!(run.stdout.matches(refusal).count(), 3);
}
