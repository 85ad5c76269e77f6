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
        .quietly();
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
