//! `mark`, with real processes. `src/mark/tests/` has a test for each fault.

use std::fs;
use std::path::Path;

use crate::common::{BINARY, Run, assert_has, command, feed};

fn mark(folder: &Path, options: &str, program: &str) -> Run {
    let mut mark = command(folder, &format!("mark {options}"));
    feed(mark.args(["--program", program]), "")
}

#[test]
fn hangwheel_passes_every_check() {
    let folder = tempfile::tempdir().unwrap();
    // Under wine the path has no drive, and the folder is on another.
    let program = std::path::absolute(BINARY).unwrap();
    let command = format!("\"{}\" hangman --classic", program.display());
    let marked = mark(folder.path(), "--json", &command);
    let object: serde_json::Value = serde_json::from_str(&marked.stdout).unwrap();
    let checks = object["checks"].as_object().unwrap();
    assert_eq!(
        checks.values().filter(|it| *it == "pass").count(),
        9,
        "{object:#}"
    );
    assert_eq!(marked.status, 0);
}

#[test]
fn what_cannot_be_marked_is_status_2_and_no_file_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("grades.csv"), "name,grade\n").unwrap();
    for (options, cause) in [
        ("", "--program: cannot start no-such-program"),
        ("missing", "missing: "),
        ("grades.csv", "there is no folder to mark"),
        ("--board Word:", "it must have {board}"),
        ("--csv grades.csv", "so it is left as it is"),
    ] {
        let refused = mark(folder.path(), options, "no-such-program");
        assert_has(&refused.stderr, cause);
        assert_eq!((refused.stdout.as_str(), refused.status), ("", 2));
    }
    assert_eq!(
        fs::read(folder.path().join("grades.csv")).unwrap(),
        b"name,grade\n"
    );
}

#[cfg(unix)]
#[test]
fn a_class_gets_a_row_each_whatever_goes_wrong() {
    let class = tempfile::tempdir().unwrap();
    let one_round = format!("exec '{BINARY}' hangman --puzzle 'ice cream'");
    for (name, script) in [("=ann", &*one_round), ("bo", "exec yes"), ("cy", "")] {
        fs::create_dir(class.path().join(name)).unwrap();
        if !script.is_empty() {
            fs::write(class.path().join(name).join("mine.txt"), script).unwrap();
        }
    }
    let options = "=ann bo cy --build 'cp *.txt game.sh' --csv marks.csv";
    let marked = mark(class.path(), options, "sh game.sh");
    assert_has(
        &marked.stdout,
        "three_rounds: the program ends after round 1\n",
    );
    assert_eq!(marked.status, 1);
    let sheet = fs::read_to_string(class.path().join("marks.csv")).unwrap();
    let rows: Vec<_> = sheet.lines().collect();
    assert_eq!(rows.len(), 4);
    assert_has(rows[1], &format!("'=ann,{}fail,8,1,0,", "pass,".repeat(8)));
    assert_has(
        rows[2],
        "0,0,9,\"reveals_all: no board was found before the program flooded",
    );
    assert_has(
        rows[3],
        "0,0,9,reveals_all: the build failed with exit status: 1",
    );
}

#[cfg(unix)]
#[test]
fn a_failed_build_is_quoted_even_if_its_errors_are_not_utf_8() {
    let folder = tempfile::tempdir().unwrap();
    let script = b"echo 'symbole non trouv\xE9' >&2; exit 1";
    fs::write(folder.path().join("build.sh"), script).unwrap();
    let marked = mark(folder.path(), "--build 'sh build.sh'", "game");
    assert_has(&marked.stdout, " | symbole non trouvé\n");
}
