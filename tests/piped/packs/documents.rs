//! Word's and LibreOffice's documents. Markdown is in `kinds.txt`.

use super::*;

/// A paragraph of Word's, whose runs take turns at being plain and bold.
fn paragraph(properties: &str, runs: &[&str]) -> String {
    let looks = ["", "<w:rPr><w:b/></w:rPr>"].iter().cycle();
    let run = |(text, look)| format!("<w:r>{look}<w:t>{text}</w:t></w:r>");
    let runs = String::from_iter(runs.iter().zip(looks).map(run));
    format!("<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>")
}

fn writer(body: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><style:style style:name='B'>\
         <style:text-properties fo:font-weight='bold'/></style:style>\
         <office:body><office:text>{body}</office:text></office:body></office:document-content>"
    );
    let kind = "application/vnd.oasis.opendocument.text";
    zip(&[("mimetype", kind), ("content.xml", &content)])
}

#[test]
fn a_word_in_bold_is_followed_by_its_clue() {
    let entries = [["Timid", " – Easily frightened"], ["Vast", " very large"]];
    let expected = ["|Timid|Easily frightened", "|Vast|very large"];
    let body = entries.map(|[word, clue]| paragraph("", &["", word, clue]));
    read(word(&body.concat())).gives(&expected);
    let body = entries.map(|[word, clue]| {
        format!("<text:p><text:span text:style-name='B'>{word}</text:span>{clue}</text:p>")
    });
    read(writer(&body.concat())).gives(&expected);
}

#[test]
fn bold_within_a_word_does_not_cut_it() {
    let body = ["ee", "ife", "ot"].map(|rest| paragraph("", &["", "kn", rest]));
    read(word(&body.concat()))
        .lists(&["knee", "knife", "knot"])
        .quietly();
}

#[test]
fn headings_above_lists_are_categories() {
    let item = |text| paragraph("<w:numPr><w:ilvl w:val='0'/></w:numPr>", &[text]);
    let body = [
        paragraph("<w:pStyle w:val='H'/>", &["Rivers"]),
        paragraph("", &["Learn these by Friday."]),
        item("otter"),
        item("heron"),
        paragraph("", &["", "Woods"]),
        item("badger"),
    ];
    let expected = ["Rivers|otter|", "Rivers|heron|", "Woods|badger|"];
    read(word(&body.concat()))
        .gives(&expected)
        .says("skipped paragraph 2");
    let item = |text| format!("<text:list-item><text:p>{text}</text:p></text:list-item>");
    let note = "otter<office:annotation><text:p>too hard?</text:p></office:annotation>";
    let body = format!(
        "<text:h text:outline-level='2'>Rivers</text:h><text:list>{}{}</text:list>\
         <text:h text:outline-level='2'>Woods</text:h><text:list>{}</text:list>",
        item(note),
        item("heron"),
        item("badger")
    );
    read(writer(&body)).gives(&expected).quietly();
}

#[test]
fn tables_are_read_and_the_text_around_them_is_counted() {
    let table = |word| word_table(&[&["Word", "Meaning"], &[word, "an animal\nof the wild"]]);
    let line = |text| paragraph("", &[text]);
    let body = [
        line("Name: ____"),
        line("Week 1"),
        table("otter"),
        line("Week 2"),
        table("hare"),
    ];
    read(word(&body.concat()))
        .gives(&[
            "Week 1|otter|an animal of the wild",
            "Week 2|hare|an animal of the wild",
        ])
        .says("skipped paragraph 1: taken for text around the list");
}

#[test]
fn notes_may_join_each_word_to_its_meaning_in_another_way() {
    let lines: [&[&str]; 7] = [
        &["Things to learn"],
        &["1. ", "timid", " easily frightened"],
        &["vast: very large"],
        &["brisk – quick and lively"],
        &["frail -weak"],
        &["", "meek:", " quiet and gentle"],
        &["keen = eager"],
    ];
    read(word(&lines.map(|runs| paragraph("", runs)).concat()))
        .gives(&[
            "|timid|easily frightened",
            "|vast|very large",
            "|brisk|quick and lively",
            "|frail|weak",
            "|meek|quiet and gentle",
            "|keen|eager",
        ])
        .says("skipped paragraph 1");
}

#[test]
fn a_first_row_in_bold_is_a_header_for_the_tables_that_go_on_from_it() {
    let cell = |text| format!("<w:tc>{}</w:tc>", paragraph("", &["", text]));
    let header = format!("<w:tbl><w:tr>{}{}</w:tr>", cell("Gair"), cell("Ystyr"));
    let first = word_table(&[&["Afal", "Apple"], &["Bara", "Bread"]]).replace("<w:tbl>", &header);
    read(word(&(first + &word_table(&[&["Caws", "Cheese"]]))))
        .gives(&["|Afal|Apple", "|Bara|Bread", "|Caws|Cheese"])
        .says("paragraph 1: taken for a header");
}

#[test]
fn words_that_are_joined_within_a_cell_are_reported() {
    let table = word_table(&[&["Word", "Meaning"], &["angry\nfurious", "very cross"]]);
    read(word(&table)).says("check paragraph 2: the lines of a cell were joined");
}

#[test]
fn a_passage_of_prose_among_words_is_left_out() {
    let prose = "The river rose and fell, and all the animals on its banks went on. ".repeat(2);
    let body = [&prose, "otter", "heron"].map(|text| paragraph("", &[text]));
    read(word(&body.concat()))
        .lists(&["otter", "heron"])
        .says("skipped paragraph 1: taken for text around the list");
}

#[test]
fn a_list_within_a_cell_is_not_glued_together() {
    let table = word_table(&[&["Week 1", "Week 2"], &["knee\nwrist", "kettle\nladder"]]);
    read(word(&table)).gives(&[
        "Week 1|knee|",
        "Week 2|kettle|",
        "Week 1|wrist|",
        "Week 2|ladder|",
    ]);
}
