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
        .says("--header yes");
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
        read(file).lists(&["cat", "dog", "hen", "pig"]);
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

#[test]
fn a_count_that_may_be_part_of_the_puzzles_is_noted_and_can_be_kept() {
    for lines in [
        ["2 turtle doves", "3 French hens"],
        ["A. A. Milne", "B. B. King"],
    ] {
        read(lines.join("\n")).says("were dropped; if that is wrong");
        read_with(lines.join("\n"), &["--columns", "puzzle"])
            .lists(&lines)
            .quietly();
    }
    read("1 cat\n2 dog")
        .lists(&["cat", "dog"])
        .says("were dropped");
    let table = "2 turtle doves\tThey coo\n3 French hens\tThey cluck\n";
    read(table).says("were dropped; if that is wrong");
    read_with(table, &["--columns", "puzzle,clue"])
        .gives(&["|2 turtle doves|They coo", "|3 French hens|They cluck"]);
}

#[test]
fn a_first_word_that_is_taken_for_a_header_can_be_kept() {
    let list = "word\nwork\nworld\n";
    read(list).says("--header no keeps it");
    read_with(list, &["--columns", "puzzle"])
        .lists(&["word", "work", "world"])
        .quietly();
}

#[test]
fn the_capitalised_first_line_of_each_group_is_its_category() {
    read("Animals\ncat\ndog\n\nFruit\npear\n")
        .gives(&["Animals|cat|", "Animals|dog|", "Fruit|pear|"])
        .says("--header no");
    read("Ann\nBob\n\nCy\nDee\n").lists(&["Ann", "Bob", "Cy", "Dee"]);
}

#[test]
fn a_word_among_words_is_not_taken_for_a_category_or_a_flag() {
    for words in [
        ["cat", "dog", "bird", "fish"],
        ["Cat", "Dog", "Bird", "Fish"],
        ["animal", "because", "come", "does"],
        ["go", "no", "yes", "easy"],
    ] {
        for separator in [", ", ",", "\t", ";"] {
            read(words.join(separator)).lists(&words);
        }
    }
    read("cat,dog,hen\npig,dog,owl\n").lists(&["cat", "dog", "hen", "pig", "owl"]);
    read("Animals,cat,dog,hen").gives(&["Animals|cat|", "Animals|dog|", "Animals|hen|"]);
}

#[test]
fn a_letter_from_another_alphabet_is_reported() {
    read("кошка\ncобака\nDVD-плеер")
        .lists(&["кошка", "cобака", "DVD-плеер"])
        .says("check line 2: a word mixes alphabets");
}

#[test]
fn a_line_that_is_unlike_the_entries_is_reported() {
    read("otter\nheron\nPlease learn all of these by Friday.\nbadger")
        .says("check line 3: the puzzle is a sentence among words");
    read("Look before you leap, they say.\nIt is never too late to learn.").quietly();
    let pairs =
        |words: [&str; 3]| words.map(|word| format!("{word} - the wild {word} lives here\n"));
    let [rivers, woods] = [["otter", "heron", "vole"], ["owl", "hare", "deer"]].map(pairs);
    read(rivers.concat() + "Woods\n" + &woods.concat()).says("check line 4: it lacks the clue");
    read("- ant\n- asp\n- auk\nB\n- bat\n- bee")
        .says("check line 4: it lacks the clue or the bullet");
    read("otter\nheron\nvole 田鼠\nowl\nhare\ndeer").says("if that is wrong");
}

#[test]
fn one_space_between_a_word_and_its_translation_is_a_doubt() {
    let file = "dog perro\ncat gato\nhouse casa\ntap grifo de agua";
    read(file).says("use --separator space --columns puzzle,clue");
    read_with(file, &["--separator", "space", "--columns", "puzzle,clue"])
        .gives(&[
            "|dog|perro",
            "|cat|gato",
            "|house|casa",
            "|tap|grifo de agua",
        ])
        .quietly();
}

#[test]
fn a_list_of_nothing_but_weeks_is_still_a_list() {
    read("week1\nweek2\nweek3").lists(&["week1", "week2", "week3"]);
}

#[test]
fn a_stray_quote_does_not_cost_a_long_line_of_words() {
    let words = ('a'..='z').flat_map(|c| ["at", "og", "-ray"].map(|end| format!("{c}{end}")));
    let reading = read(Vec::from_iter(words).join("\",\"")).says("check 2 entries on line 1");
    assert_eq!((reading.rows.len(), &*reading.rows[2]), (78, "|a-ray|"));
}

#[test]
fn a_line_of_words_is_no_header_for_having_names_in_it() {
    read("river,answer,cloud,question,stone")
        .lists(&["river", "answer", "cloud", "question", "stone"]);
}

#[test]
fn phonetics_between_the_lines_are_no_puzzles() {
    let record = |c: char| format!("{c}at\n/{c}æt/\n{c}ot\n");
    let reading = read(String::from_iter(('a'..='z').map(record)));
    assert_eq!((reading.rows.len(), &*reading.rows[2]), (26, "|cat|cot"));
    // So few lines are too little to go by, but they are not taken in silence.
    read(String::from_iter(('a'..='c').map(record))).says("check lines 2, 5, 8");
}

#[test]
fn english_phrases_raise_no_doubt_about_their_spaces() {
    let reading = read("bird feeder\nlove seat\ngarden gnome\nstriped wallpaper\npiano tuner");
    assert_eq!((reading.rows.len(), &*reading.stderr), (5, "5 puzzles\n"));
}
