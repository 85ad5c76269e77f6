//! The lists in `tests/fixtures/lists/kinds.txt`, and the advice that their notes give.

use super::*;
use crate::common;

const DOUBT: &str = "; if that is wrong, use ";

struct Case {
    name: String,
    file: String,
    flag: String,
    rows: Vec<String>,
}

fn cases() -> Vec<Case> {
    let all = fs::read_to_string(common::project("tests/fixtures/lists/kinds.txt")).unwrap();
    let all = all.replace("\r\n", "\n").replace('⇥', "\t");
    let case = |text: &str| {
        let (name, rest) = text.split_once('\n').unwrap();
        let (file, expected) = rest.rsplit_once("\n---").unwrap();
        let (flag, rows) = expected.split_once('\n').unwrap();
        Case {
            name: name.into(),
            file: format!("{file}\n"),
            flag: flag.trim().into(),
            rows: rows.trim().split(" ¦ ").map(String::from).collect(),
        }
    };
    all.split("\n=== ").skip(1).map(case).collect()
}

/// The sets of options that a reading's note offers.
fn advice(reading: &Reading) -> Vec<Vec<String>> {
    let note = reading
        .stderr
        .lines()
        .find_map(|line| line.split_once(DOUBT));
    let offers = note
        .into_iter()
        .flat_map(|(_, offers)| offers.split(", or "));
    offers.map(|offer| shlex::split(offer).unwrap()).collect()
}

fn follow(file: &str, options: &[String]) -> Reading {
    read_with(
        file,
        &options.iter().map(String::as_str).collect::<Vec<_>>(),
    )
}

#[test]
fn every_kind_of_list_is_read_rightly() {
    for case in cases() {
        for file in [case.file.clone(), case.file.replace('\n', "\r\n")] {
            let reading = read(file);
            let shown = |row: &String| match case.rows[0].contains('|') {
                true => row.clone(),
                false => row.split('|').nth(1).unwrap().to_owned(),
            };
            let rows: Vec<_> = reading.rows.iter().map(shown).collect();
            assert_eq!(rows, case.rows, "{}: {reading:?}", case.name);
            let unwanted = if reading.stderr.contains(DOUBT) {
                "sure"
            } else {
                "doubt"
            };
            assert_ne!(case.flag, unwanted, "{}: {reading:?}", case.name);
        }
    }
}

#[test]
fn each_piece_of_advice_gives_another_reading() {
    let mut followed = 0;
    for case in cases() {
        let first = read(&case.file);
        let mut seen = vec![first.rows.clone()];
        for options in advice(&first) {
            let other = follow(&case.file, &options);
            assert_eq!(other.status, 0, "{} with {options:?}", case.name);
            assert!(
                !seen.contains(&other.rows),
                "{} with {options:?}",
                case.name
            );
            seen.push(other.rows);
            followed += 1;
        }
    }
    assert!(followed > 20);
}

#[test]
fn the_advice_leads_to_the_other_likely_reading() {
    let files: [(&str, &[&str]); 6] = [
        ("Ready,steady,go", &["|Ready,steady,go|"]),
        ("chat,cat\nchien,dog", &["|cat|chat", "|dog|chien"]),
        (
            "Lima, Peru\nOslo, Norway\nRome, Italy\nBern, Switzerland\nRiga, Latvia\nApia, Samoa\nSuva, Fiji",
            &["|Lima|Peru"],
        ),
        ("Apollo 13\nCatch 22\nArea 51", &["|Apollo 13|"]),
        ("answer,svar\nbridge,bro", &["|bridge|bro"]),
        ("Farmyard\n\ncat\ndog\nhen", &["|cat|"]),
    ];
    for (file, wanted) in files {
        let first = read(file);
        let gives_it = |options: &Vec<String>| {
            let rows = follow(file, options).rows;
            rows.iter().take(wanted.len()).eq(wanted.iter())
        };
        assert!(advice(&first).iter().any(gives_it), "{file}: {first:?}");
    }
}

#[test]
fn keeping_one_column_of_what_may_be_a_phrase_is_not_silent() {
    read_with("Ready,steady,go", &["--columns", "puzzle"])
        .lists(&["Ready"])
        .says("use --separator none");
}

#[test]
fn the_separator_option_decides() {
    let with = |file, options: &str| follow(file, &shlex::split(options).unwrap());
    with("a,b\nc 12,d", "--separator none")
        .lists(&["a,b", "c 12,d"])
        .quietly();
    with(
        "cat\nKatze\ndog\nHund",
        "--separator newline --columns clue,puzzle",
    )
    .gives(&["|Katze|cat", "|Hund|dog"])
    .quietly();
    with(
        "cat is a pet\nhen is a bird",
        "--separator ' is ' --columns puzzle,clue",
    )
    .gives(&["|cat|a pet", "|hen|a bird"]);
    with("a-b-c\nd-e", "--separator - --columns puzzle,more...").lists(&["a b c", "d e"]);
    with("to be\nor not", "--separator space --columns puzzle...")
        .lists(&["to", "be", "or", "not"]);
    with("word,hint\ncat,pet", "--header no --columns puzzle,clue")
        .gives(&["|word|hint", "|cat|pet"]);
    with("cat", "--separator ''").fails("tab, space, newline or none");
}

#[test]
fn one_line_may_hold_more_words_than_a_row_has_cells() {
    let word = |number: u32| {
        number
            .to_string()
            .bytes()
            .map(|digit| char::from(digit + b'g' - b'0'))
            .collect()
    };
    let words: Vec<String> = (100..20_000).map(word).collect();
    read(words.join(" ")).lists(&words.iter().map(String::as_str).collect::<Vec<_>>());
}
