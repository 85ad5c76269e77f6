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
        "2024-05-03,Pets,cat,1\n2024-05-04,Pets,dog,3\n2024-05-05,Birds,hen,1",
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
fn a_header_among_the_entries_is_reported() {
    read("made,today\nword,hint\ncat,it purrs a lot\ndog,it barks a lot")
        .says("check line 2: it looks like a header");
}

#[test]
fn a_header_in_unknown_words_stands_out() {
    read("Gair,Ystyr\ncat,it purrs a lot\ndog,it barks a lot")
        .gives(&["|cat|it purrs a lot", "|dog|it barks a lot"])
        .says("line 1: taken for a header");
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
fn a_definition_is_the_clue() {
    for file in [
        "cat,it purrs, and naps\ndog,it wags its tail",
        "cat - it purrs, and naps\ndog – it wags its tail",
        "cat: it purrs, and naps\ndog: it wags its tail",
        "1. cat\tit purrs, and naps\n2. dog\tit wags its tail",
    ] {
        read(file)
            .gives(&["|cat|it purrs, and naps", "|dog|it wags its tail"])
            .quietly();
    }
    read("\"it purrs, and naps\",cat\nit wags its tail,dog")
        .gives(&["|cat|it purrs, and naps", "|dog|it wags its tail"])
        .says("use --columns puzzle,clue");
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
        .quietly();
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
        .quietly();
}

#[test]
fn only_some_words_may_have_a_clue() {
    read("cat\ndog\tit barks a lot\nhen\npig")
        .gives(&["|cat|", "|dog|it barks a lot", "|hen|", "|pig|"])
        .quietly();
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
    read("puzzle,category\n").fails("no playable puzzle: skipped line 1: taken for a header");
}

#[test]
fn a_numbered_sheet_in_two_columns_loses_all_its_numbers() {
    read_with(
        "1. because\t3. again\n2. friend\t4. people\n",
        &["--columns", "puzzle,puzzle"],
    )
    .lists(&["because", "again", "friend", "people"]);
}

#[test]
fn text_without_a_role_is_counted_unless_the_user_skips_it() {
    let file = "3 May 2024,Pets,cat,easy\n4 May 2024,Pets,dog,hard\n5 May 2024,Birds,hen,easy";
    read(file)
        .gives(&PETS)
        .says("left out 6 cells of text in other columns; --columns");
    read_with(file, &["--columns", "skip,category,puzzle,skip"])
        .gives(&PETS)
        .quietly();
}

#[test]
fn a_hash_is_text_in_a_table_and_a_comment_there_is_counted() {
    read("Question,Answer\n# of legs on a spider,eight\n# to do\nLargest planet,Jupiter")
        .gives(&["|eight|# of legs on a spider", "|Jupiter|Largest planet"])
        .says("line 3: taken for a comment");
    read("Question,Answer\n\"# of legs\non a spider\",eight")
        .gives(&["|eight|# of legs on a spider"]);
}

#[test]
fn a_reading_that_makes_no_sense_is_not_silent() {
    let named = |file: &str, columns| read_with(file, &["--columns", columns]);
    named("el,a\nel,b\nel,c", "puzzle,clue").says("the same few puzzles");
    named("cat,a ___ purrs", "clue,puzzle").says("check line 1: the puzzle has a blank");
    let pairs = String::from_iter(('a'..='z').map(|c| format!("{c}at,{c}og\n")));
    named(&pairs, "category,puzzle").says("a category of its own");
    named(&pairs.replace(',', ": "), "puzzle").says("many puzzles have a colon");
}

#[test]
fn a_clue_hides_its_word_however_an_answer_may_spell_it() {
    read("word,clue\ncafé,The cafe is open\nёлка,Наша елка\ndon't,I don’t know\nice cream,I like ice-cream")
        .gives(&[
            "|café|The ___ is open",
            "|ёлка|Наша ___",
            "|don't|I ___ know",
            "|ice cream|I like ___",
        ]);
}
