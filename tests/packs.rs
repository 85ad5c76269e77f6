//! `hangwheel puzzles FILE` on lists as people save them.

mod common;

use std::fs;
use std::path::Path;

/// What the program made of a file.
#[derive(Debug)]
struct Reading {
    /// `category|puzzle|clue` for each puzzle.
    rows: Vec<String>,
    stderr: String,
    status: i32,
}

fn read_with(file: impl AsRef<[u8]>, options: &[&str]) -> Reading {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack"), file).unwrap();
    let args = format!(
        "puzzles pack {}",
        shlex::try_join(options.iter().copied()).unwrap()
    );
    let run = common::run_in(folder.path(), &args, "");
    Reading {
        rows: run
            .stdout
            .lines()
            .map(|row| row.replace('\t', "|"))
            .collect(),
        stderr: run.stderr,
        status: run.status,
    }
}

fn read(file: impl AsRef<[u8]>) -> Reading {
    read_with(file, &[])
}

impl Reading {
    #[track_caller]
    fn gives(self, rows: &[&str]) -> Self {
        assert_eq!(self.rows, rows, "{}", self.stderr);
        assert_eq!(self.status, 0);
        self
    }

    /// Puzzles without a category or a clue.
    #[track_caller]
    fn lists(self, puzzles: &[&str]) -> Self {
        let rows: Vec<_> = puzzles.iter().map(|puzzle| format!("|{puzzle}|")).collect();
        self.gives(&rows.iter().map(String::as_str).collect::<Vec<_>>())
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "{self:?}");
        self
    }

    #[track_caller]
    fn quietly(self) {
        assert!(!self.stderr.contains("pack:"), "{self:?}");
    }

    #[track_caller]
    fn fails(self, words: &str) {
        assert_eq!((self.status, self.rows.len()), (2, 0), "{self:?}");
        self.says(words);
    }
}

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/packs");
    fs::read_to_string(folder.join(name)).unwrap()
}

fn saved_again(text: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n\n").into(),
        text.replace('è', "e\u{300}").into(),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        marked.into(),
    ]
}

#[test]
fn every_format_reads_the_same_however_it_is_saved() {
    let samples = [
        ("header.csv", None, true),
        ("semicolons.csv", None, true),
        ("tabs.tsv", None, true),
        ("bars.md", None, true),
        ("objects.json", None, true),
        ("lines.jsonl", None, true),
        ("map.json", None, false),
        ("colons.txt", None, false),
        ("list.txt", Some(""), false),
        ("hints.kvtml", Some("This & That"), true),
    ];
    let expected = fixture("expected.tsv");
    for (name, category, has_clues) in samples {
        let rows = expected.lines().map(|row| {
            let cells: Vec<_> = row.split('\t').collect();
            let clue = if has_clues { cells[2] } else { "" };
            format!("{}|{}|{clue}", category.unwrap_or(cells[0]), cells[1])
        });
        let rows: Vec<_> = rows.collect();
        for (way, bytes) in saved_again(&fixture(name)).into_iter().enumerate() {
            let reading = read(bytes);
            assert_eq!(reading.rows, rows, "{name}, saved in way {way}");
            reading.quietly();
        }
    }
}

mod lists {
    use super::*;

    #[test]
    fn numbers_and_bullets_are_dropped() {
        for file in [
            "1. cat\n2) dog\n(3) hen",
            "1.cat\n2.dog\n3.hen",
            "- cat\n* dog\n•hen",
            "•\tcat\n•\tdog\n•\then",
            "1.\tcat\n2.\tdog\n3.\then",
            "#1 cat\n#2 dog\n#3 hen",
            "1 - cat\n2 - dog\n3 - hen",
            "1: cat\n2: dog\n3: hen",
            "a) cat\nb) dog\nc) hen",
            "cat,,\n,,\ndog,,\nhen,,",
            "\tcat\n#note\n  dog\n-----\nhen\n\x1a",
        ] {
            read(file).lists(&["cat", "dog", "hen"]).quietly();
        }
    }

    #[test]
    fn a_puzzle_may_start_like_a_marker() {
        let puzzles = [
            "#1 fan",
            "3 blind mice",
            "3.14 is pi",
            "A. A. Milne",
            "-ing",
        ];
        read(puzzles.join("\n")).lists(&puzzles).quietly();
        read("1. 3 blind mice\n2. #1 fan").lists(&["3 blind mice", "#1 fan"]);
    }

    #[test]
    fn punctuation_does_not_make_a_table() {
        for puzzles in [
            &["Hello, World!"][..],
            &["Mission: Impossible"],
            &["Food, glorious food"],
            &["Music, please", "Hello, Dolly"],
            &["20,000 Leagues Under the Sea", "1,001 Nights"],
            &["Ready, set, go", "Eat, drink, and be merry", "Yes, please"],
            &["Yes, please", "Yes, sir", "No, thank you"],
            &["Warning: wet paint", "Open sesame", "Note: be kind"],
            &["Lunch at 12:30", "Tea at 4:15"],
            &["\"Hi,\" she said", "I came; I saw", "Well done"],
        ] {
            read(puzzles.join("\n")).lists(puzzles);
        }
        read("Salt &amp; pepper\nR&amp;B").lists(&["Salt & pepper", "R&B"]);
        read("\"Hello, World\"\n\"Say \"\"hi\"\"\"").lists(&["Hello, World", "Say \"hi\""]);
    }

    #[test]
    fn a_title_is_skipped_and_reported() {
        for file in [
            "Week 3 Spelling Words\ncat\ndog\nhen",
            "Spelling list:\n\ncat\ndog\nhen",
            "Farmyard\n1. cat\n2. dog\n3. hen",
            "Word\ncat\ndog\nhen",
        ] {
            let reading = read(file).lists(&["cat", "dog", "hen"]);
            reading.says("skipped line 1: taken for a title");
        }
        read("Name: ____\nUnit 4\n1. cat\n2. dog\nBonus words\n3. hen")
            .lists(&["cat", "dog", "hen"])
            .says("skipped lines 1, 2, 5");
    }

    #[test]
    fn a_first_line_that_may_be_a_puzzle_is_kept() {
        read("Farmyard\n\ncat\ndog\nhen")
            .lists(&["Farmyard", "cat", "dog", "hen"])
            .says("line 1 was read as a puzzle");
        for puzzles in [
            ["answer", "build", "caught"],
            ["Famous last words", "Good luck", "Be kind"],
        ] {
            read(puzzles.join("\n")).lists(&puzzles);
        }
    }

    #[test]
    fn headings_are_categories() {
        for file in ["Pets:\ncat\n\nBirds:\n- hen", "[Pets]\ncat\n[Birds]\nhen"] {
            read(file).gives(&["Pets|cat|", "Birds|hen|"]).quietly();
        }
    }

    #[test]
    fn words_may_share_a_line() {
        for file in ["cat, dog, hen, pig", "cat,dog,hen,pig", "cat;dog;hen\npig"] {
            read(file)
                .lists(&["cat", "dog", "hen", "pig"])
                .says("--columns");
        }
    }

    #[test]
    fn repeats_are_played_once() {
        read("cat\ndog\ncat")
            .lists(&["cat", "dog"])
            .says("line 3: a repeat");
    }

    #[test]
    fn many_skipped_rows_are_summed_up() {
        read(format!("cat\n{}", "42\n".repeat(900)))
            .lists(&["cat"])
            .says("skipped 900 entries, starting with lines 2, 3, 4, 5, 6: a puzzle needs");
    }
}

mod tables {
    use super::*;

    const PETS: [&str; 3] = ["Pets|cat|", "Pets|dog|", "Birds|hen|"];

    #[test]
    fn the_category_is_found_in_any_dress() {
        for file in [
            "Pets,cat\nPets,dog\nBirds,hen",
            "cat|Pets\ndog|Pets\nhen|Birds",
            "Pets, cat\nPets, dog\nBirds, hen",
            "Pets:cat\nPets:dog\nBirds:hen",
            "1. Pets: cat\n2. Pets: dog\n3. Birds: hen",
            "cat - Pets\ndog - Pets\nhen - Birds",
            "cat\t\tPets\ndog\tPets\nhen\t\t\tBirds",
            "Pets;;cat;;\n;;;;\nPets;;dog;;\nBirds;;hen;;",
            "sep=~\nPets~cat\nPets~dog\nBirds~hen",
            "\"Pets\", \"cat\"\n\"Pets\", \"dog\"\n\"Birds\", \"hen\"",
            "3 May 2024,Pets,cat,easy\n4 May 2024,Pets,dog,hard\n5 May 2024,Birds,hen,easy",
            "Kategorie;Lösung\nPets;cat\nPets;dog\nBirds;hen",
            "#,Spelling word,categoryName\n1,cat,Pets\n2,dog,Pets\n3,hen,Birds",
            "word,topic\ncat,Pets\ndog,Pets\nword,topic\nhen,Birds",
        ] {
            read(file).gives(&PETS).quietly();
        }
    }

    #[test]
    fn what_stands_above_the_table_is_reported() {
        for file in [
            "Our farm,\n,\nword,topic\ncat,Pets\ndog,Pets\nhen,Birds",
            "Teacher,Ms Lee\nword,topic\ncat,Pets\ndog,Pets\nhen,Birds",
            "Our farm\ncat,Pets\ndog,Pets\nhen,Birds",
            "Our farm\n\nPets: cat\nPets: dog\nBirds: hen",
            "Rhif,Gair,Math\n1,cat,Pets\n2,dog,Pets\n3,hen,Birds",
        ] {
            read(file).gives(&PETS).says("skipped line 1");
        }
    }

    #[test]
    fn a_header_in_unknown_words_is_doubted() {
        read("Gair,Ystyr\ncat,it purrs a lot\ndog,it barks a lot").says("if it is a header");
    }

    #[test]
    fn a_value_that_is_also_a_name_is_no_header() {
        read("Phrase,WORD OF MOUTH\nTitle,THE ANSWER\nPhrase,GOOD LUCK").gives(&[
            "Phrase|WORD OF MOUTH|",
            "Title|THE ANSWER|",
            "Phrase|GOOD LUCK|",
        ]);
        read("answer,a reply to a question\nbuild,to put things together").gives(&[
            "|answer|a reply to a question",
            "|build|to put things together",
        ]);
    }

    #[test]
    fn a_definition_is_the_clue_with_a_doubt() {
        for file in [
            "cat,it purrs, and naps\ndog,it wags its tail",
            "\"it purrs, and naps\",cat\nit wags its tail,dog",
            "cat - it purrs, and naps\ndog – it wags its tail",
            "cat: it purrs, and naps\ndog: it wags its tail",
            "1. cat\tit purrs, and naps\n2. dog\tit wags its tail",
        ] {
            read(file)
                .gives(&["|cat|it purrs, and naps", "|dog|it wags its tail"])
                .says("--columns");
        }
    }

    #[test]
    fn an_example_sentence_does_not_give_the_word_away() {
        for header in ["", "Word\tSentence\n"] {
            read(format!(
                "{header}cat\tCats scatter at night.\nélan\tShe has élan."
            ))
            .gives(&["|cat|___s scatter at night.", "|élan|She has ___."])
            .quietly();
        }
    }

    #[test]
    fn each_column_may_be_a_category() {
        read("Pets,Birds\ncat,hen\ndog,")
            .gives(&["Pets|cat|", "Birds|hen|", "Pets|dog|"])
            .says("--columns");
    }

    #[test]
    fn a_category_may_list_its_puzzles() {
        read("Pets: cat, dog, rat\nBirds: hen, owl, emu")
            .gives(&[
                "Pets|cat|",
                "Pets|dog|",
                "Pets|rat|",
                "Birds|hen|",
                "Birds|owl|",
                "Birds|emu|",
            ])
            .says("--columns");
    }

    #[test]
    fn only_some_words_may_have_a_clue() {
        read("cat\ndog\tit barks a lot\nhen\npig")
            .gives(&["|cat|", "|dog|it barks a lot", "|hen|", "|pig|"])
            .says("--columns");
    }

    #[test]
    fn languages_may_head_the_columns() {
        read("French,English\nchat,cat\nchien,dog")
            .gives(&["|chat|cat", "|chien|dog"])
            .says("line 1: taken for a header");
    }

    #[test]
    fn the_columns_option_decides() {
        let named = |file, columns| read_with(file, &["--columns", columns]);
        named("chat,cat\nchien,dog", "clue,puzzle")
            .gives(&["|cat|chat", "|dog|chien"])
            .quietly();
        named("word,hint,x\na,b,c", "-,skip,puzzle").lists(&["c"]);
        named("cat, a pet\ndog, a pal", "puzzle,clue").gives(&["|cat|a pet", "|dog|a pal"]);
        named("Note: one\nPS: two", "puzzle")
            .lists(&["Note: one", "PS: two"])
            .quietly();
        named(r#"[{"a":"x","b":"y"}]"#, "clue,puzzle").gives(&["|y|x"]);
        named("a,b\nc,d", "skip,skip,puzzle").fails("column 3");
        named("cat\ndog", "category,puzzle").fails("column 2");
        named("a,b", "clue").fails("must be puzzle");
        named("a,b", "puzzle,colour").fails("puzzle, category, clue or skip");
    }

    #[test]
    fn cells_keep_their_punctuation() {
        read("topic;word\nFun &amp; Games;tag\nx;\"a;\r\nb\"\ny;\"Hi\" she said").gives(&[
            "Fun & Games|tag|",
            "x|a; b|",
            "y|\"Hi\" she said|",
        ]);
        read("topic,word\nx,Hello, World\ny,1,000 cranes")
            .gives(&["x|Hello, World|", "y|1,000 cranes|"]);
    }

    #[test]
    fn a_bad_row_costs_only_itself() {
        read("word,topic\ncat,Pets\n\"eel,Fish\ndog,Pets\n,Pets\nred,white,Flags\n\"hen\",Birds\n\"ow")
            .gives(&PETS)
            .says("lines 3, 8: a quote is opened")
            .says("line 5: the puzzle is missing")
            .says("line 6: more cells");
    }

    #[test]
    fn what_other_programs_leave_in_cells_is_no_puzzle() {
        read("#N/A,Pets,<b>cat</b>\n2,Pets,dog\n3,Pets,#REF!\n4,Birds,hen")
            .gives(&PETS)
            .says("line 3: the puzzle is missing");
    }

    #[test]
    fn a_table_without_puzzles_is_an_error() {
        read("category,date\nPets,2024-01-01").fails("--columns");
        read("puzzle,category\n").fails("no puzzles");
    }
}

mod json {
    use super::*;

    #[test]
    fn strings() {
        for file in [
            r#"["cat", "dög"]"#,
            r#"{"words": ["cat", "dög"]}"#,
            "\"cat\"\n\"d\\u00f6g\"",
            "```json\n// pets\n[\"cat\", \"dög\"]\n```",
            r#"[{"word": "cat"}, {"phrase": "dög"}]"#,
        ] {
            read(file).lists(&["cat", "dög"]);
        }
    }

    #[test]
    fn objects() {
        for file in [
            r#"{"Pets": [{"word": "cat", "hint": "it purrs"}]}"#,
            r#"{"word": "cat", "hints": ["it purrs", "it naps"], "topic": "Pets"}"#,
            r#"[{"name": "Pets", "words": [{"text": "cat", "clue": "it purrs"}]}]"#,
            r#"{"cat": {"category": "Pets", "clue": "it purrs"}}"#,
            r#"[["clue", "word", "topic"], ["it purrs", "cat", "Pets"]]"#,
            r#"{"meta": {"by": "me"}, "data": {"Pets": [{"question": "it purrs", "answer": "cat"}]}}"#,
        ] {
            read(file).gives(&["Pets|cat|it purrs"]);
        }
        read(r#"{"cat": "it purrs a lot", "word": "a part of speech", "hen": "it lays eggs"}"#)
            .gives(&[
                "|cat|it purrs a lot",
                "|word|a part of speech",
                "|hen|it lays eggs",
            ])
            .says("--columns");
    }

    #[test]
    fn a_key_that_comes_late_is_not_lost() {
        let file = "{\"word\":\"cat\"}\n".repeat(2000) + r#"{"word":"dog","hint":"barks"}"#;
        read(file).gives(&["|cat|", "|dog|barks"]);
    }

    #[test]
    fn a_bad_entry_is_reported_with_its_line() {
        read("[\n\"cat\",\nnull,\n7\n]")
            .lists(&["cat"])
            .says("line 3")
            .says("line 4");
        read("{\"word\":\"cat\"}\n{\"word\":\n{\"word\":\"dog\"}")
            .lists(&["cat", "dog"])
            .says("line 2: not valid JSON");
    }

    #[test]
    fn broken_json_is_not_read_as_a_list() {
        read("[\n\"cat\",\n\"do").fails("line 3: the JSON stops short");
        read("[\n\"cat\"\n\"dog\"]").fails("line 3: the JSON is not valid");
        read("['cat', 'dog']").fails("line 1: the JSON is not valid");
        read("[".repeat(50_000) + &"]".repeat(50_000)).fails("nested too deeply");
    }

    #[test]
    fn a_long_category_cannot_multiply_without_bound() {
        let file = format!(r#"{{"{}": [{}0]}}"#, "c".repeat(8000), "0,".repeat(30_000));
        read(file).fails("split it");
    }
}

mod kvtml {
    use super::*;

    #[test]
    fn a_translation_stands_in_for_a_hint() {
        read("<kvtml title='Dyr'><e><o>katt</o><t>cat</t></e></kvtml>").gives(&["Dyr|katt|cat"]);
        read(
            "<kvtml><entries><entry><translation><text><![CDATA[chat]]></text></translation>\
             <translation><text>cat</text></translation></entry></entries></kvtml>",
        )
        .gives(&["|chat|cat"]);
    }

    #[test]
    fn a_declared_encoding_is_used() {
        read(b"<?xml version='1.0' encoding='KOI8-R'?><kvtml><e><o>\xcb\xcf\xd4</o></e></kvtml>")
            .lists(&["кот"]);
    }

    #[test]
    fn its_own_entities_are_not_expanded() {
        read(
            "<!DOCTYPE kvtml [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]>\n\
             <kvtml><e><o>&b;</o></e><e><o>caf&#233;</o></e></kvtml>",
        )
        .lists(&["café"])
        .says("line 2: it uses an XML entity");
    }

    #[test]
    fn broken_xml_is_an_error() {
        read("<kvtml>\n<e><o>cat</o></e>\n<e><o>do").fails("line 3: the XML stops short");
        read("<kvtml>\n<e><o>cat</e>").fails("line 2: the XML is not valid");
        read(format!("<kvtml>{}", "<a>".repeat(100))).fails("nested too deeply");
    }
}

mod files {
    use super::*;

    #[test]
    fn other_kinds_of_file_say_what_to_do() {
        let files: [(&[u8], &str); 10] = [
            (b"PK\x03\x04..xl/workbook.xml", "save it as CSV"),
            (
                b"PK\x03\x04..vnd.oasis.opendocument.spreadsheet",
                "save it as CSV",
            ),
            (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as CSV"),
            (b"PK\x03\x04..word/document.xml", "word processor"),
            (b"{\\rtf1 cat}", "RTF"),
            (b"%PDF-1.7", "PDF"),
            (b"<!DOCTYPE html><html><p>cat</html>", "web page"),
            (b"\x7fELF\x02\x01\x01\0\0\0cat and dog", "not a text file"),
            (b"\xff\xfe\0\0c\0\0\0", "save it as UTF-8"),
            (b"\xea\xee\xf8\xea\xe0\n\xe4\xee\xec", "save it as UTF-8"),
        ];
        for (file, advice) in files {
            read(file).fails(advice);
        }
    }

    #[test]
    fn nothing_to_play_is_an_error() {
        for file in ["", "\u{feff}\n \n", "# only this", "[]", "{}"] {
            read(file).fails("no puzzles");
        }
        read("12\n34").fails("no playable puzzle: skipped lines 1, 2");
        read("a".repeat(1 << 20)).fails("at most 500 characters");
    }

    #[test]
    fn encodings_may_be_mixed_or_cut() {
        read(b"caf\xe9\nna\xc3\xafve\n").lists(&["café", "naïve"]);
        read(b"tea\ncaf\xe9").lists(&["tea", "café"]);
        read(b"na\xc3\xafve\ncaf\xc3")
            .lists(&["naïve"])
            .says("line 2: a character is damaged");
    }

    #[test]
    fn notes_quote_nothing() {
        let reading = read("zebra,\x1b[2Jquagga\nzebra,\x1b[2Jquagga\n\"okapi,x\nyak,gnu");
        let stderr = reading.says("skipped").stderr;
        for secret in ["zebra", "quagga", "okapi", "yak", "\x1b"] {
            assert!(!stderr.contains(secret), "{stderr}");
        }
    }

    #[test]
    fn a_sample_cut_anywhere_is_read_or_refused() {
        for name in ["header.csv", "objects.json", "hints.kvtml", "list.txt"] {
            let file = fixture(name).into_bytes();
            for end in (0..file.len()).step_by(13) {
                let reading = read(&file[..end]);
                let status = if reading.rows.is_empty() { 2 } else { 0 };
                assert_eq!(reading.status, status, "{name} to {end}: {reading:?}");
            }
        }
    }
}

#[test]
fn a_count_that_may_be_part_of_the_puzzles_is_noted_and_can_be_kept() {
    for lines in [
        ["2 turtle doves", "3 French hens"],
        ["A. A. Milne", "B. B. King"],
    ] {
        read(lines.join("\n")).says("count up, and were dropped");
        read_with(lines.join("\n"), &["--columns", "puzzle"])
            .lists(&lines)
            .quietly();
    }
    read("1 cat\n2 dog").lists(&["cat", "dog"]).says("count up");
    let table = "2 turtle doves\tThey coo\n3 French hens\tThey cluck\n";
    read(table).says("count up, and were dropped");
    read_with(table, &["--columns", "puzzle,clue"])
        .gives(&["|2 turtle doves|They coo", "|3 French hens|They cluck"]);
}

#[test]
fn a_first_word_that_is_taken_for_a_header_can_be_kept() {
    let list = "word\nwork\nworld\n";
    read(list).says("--columns puzzle keeps every line");
    read_with(list, &["--columns", "puzzle"])
        .lists(&["word", "work", "world"])
        .quietly();
}

#[test]
fn the_capitalised_first_line_of_each_group_is_its_category() {
    read("Animals\ncat\ndog\n\nFruit\npear\n")
        .gives(&["Animals|cat|", "Animals|dog|", "Fruit|pear|"])
        .says("--columns puzzle");
    read("Ann\nBob\n\nCy\nDee\n").lists(&["Ann", "Bob", "Cy", "Dee"]);
}

#[test]
fn a_numbered_sheet_in_two_columns_loses_all_its_numbers() {
    read_with(
        "1. because\t3. again\n2. friend\t4. people\n",
        &["--columns", "puzzle,puzzle"],
    )
    .lists(&["because", "again", "friend", "people"]);
}
