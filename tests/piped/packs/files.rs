use super::*;

#[test]
fn other_kinds_of_file_say_what_to_do() {
    let (deck, other) = (zip(&[("collection.anki2", "")]), zip(&[("a.txt", "cat")]));
    let files: [(&[u8], &str); 11] = [
        (b"PK\x03\x04..xl/workbook.xml", "it is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "it is damaged"),
        (&deck, "Export and Notes in Plain Text"),
        (&other, "unpack it first"),
        (b"{\\rtf1 cat}", "RTF"),
        (b"%PDF-1.7", "PDF"),
        (b"<!DOCTYPE html><html><p>cat</html>", "web page"),
        (b"\x7fELF\x02\x01\x01\0\0\0cat and dog", "not a text file"),
        (b"\xff\xfe\0\0c\0\0\0", "save it as UTF-8"),
        (
            b"hangwheel transcript 1\ngame: hangman\n---",
            "a transcript",
        ),
        (
            "猫\n犬\nok\n鳥\nTシャツ".as_bytes(),
            "Chinese or Japanese script",
        ),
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
    read(b"na\xc3\xafve\ncaf\xc3").says("it is not UTF-8");
    read("naïve\ncaf\u{fffd}")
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
        let whole = read(&file).rows;
        let mut readable = 0;
        for end in (0..file.len()).step_by(13) {
            let reading = read(&file[..end]);
            let status = if reading.rows.is_empty() { 2 } else { 0 };
            assert_eq!(reading.status, status, "{name} to {end}: {reading:?}");
            if let [complete @ .., _cut] = &reading.rows[..] {
                assert!(whole.starts_with(complete), "{name} to {end}: {reading:?}");
                readable += 1;
            }
        }
        assert_eq!(
            readable > 5,
            name.ends_with(".csv") || name.ends_with(".txt"),
            "{name}"
        );
    }
}

#[test]
fn code_pages_are_told_apart() {
    use encoding_rs::*;
    let lists: [(&Encoding, &[&str]); 6] = [
        (WINDOWS_1250, &["żółta łódź", "świeże masło", "gęsta mgła"]),
        (WINDOWS_1250, &["příliš", "řeka", "město", "kůň", "čaj"]),
        (WINDOWS_1251, &["кошка", "собака", "дерево", "окно"]),
        (WINDOWS_1252, &["città", "perché", "lunedì", "più"]),
        (WINDOWS_1253, &["γάτα", "σκύλος", "δέντρο", "θάλασσα"]),
        (WINDOWS_1254, &["kapı", "ağaç", "balık", "ışık", "güneş"]),
    ];
    for (encoding, words) in lists {
        read(encoding.encode(&words.join("\r\n")).0).lists(words);
    }
}

#[test]
fn options_settle_the_encoding() {
    let file = b"\xe8aj\nkava\n";
    read(file).lists(&["èaj", "kava"]);
    for options in [
        ["--language", "cs"],
        ["--encoding", "cp1250"],
        ["--encoding", "1250"],
    ] {
        read_with(file, &options).lists(&["čaj", "kava"]).quietly();
    }
    read_with(file, &["--encoding", "klingon"]).fails("such as utf-8");
}

#[test]
fn numbered_entities_are_read_as_a_browser_does() {
    read("it&#146;s\n&#x9c;uf\nR&D &amp;amp; &nope; &#xD800; x").lists(&[
        "it’s",
        "œuf",
        "R&D &amp; &nope; &#xD800; x",
    ]);
}
