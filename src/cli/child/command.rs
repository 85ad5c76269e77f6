//! The command that `--program` names, split into words without a shell.

use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use crate::cli::failure::Failure;

const SEED: &str = "{seed}";
const PUZZLE: &str = "{puzzle}";

pub struct ProgramCommand {
    /// The option that gave it.
    option: &'static str,
    program: String,
    arguments: Vec<String>,
}

impl ProgramCommand {
    /// # Errors
    ///
    /// Fails if the command is empty or has an open quote, or if a transcript could choose the
    /// program or one of its options.
    pub fn parse(option: &'static str, command: &str) -> Result<Self, Failure> {
        let fail = |why| Failure::unusable(format_args!("{option}: {why}"));
        let words = match cfg!(windows) {
            true => split_for_windows(command),
            false => shlex::split(command),
        };
        let mut words = words.ok_or(fail("a quote is not closed"))?.into_iter();
        let program = words.next().filter(|program| !program.is_empty());
        let program = program.ok_or(fail("the command is empty"))?;
        if program.contains(SEED) || program.contains(PUZZLE) {
            let why = "{seed} and {puzzle} may stand in an argument, but not in the program's name";
            return Err(fail(why));
        }
        let arguments: Vec<_> = words.collect();
        let misplaces_puzzle = |word: &String| match word.split_once(PUZZLE) {
            None | Some(("", "")) => false,
            Some((name, "")) => !name.ends_with('=') || name.contains(' '),
            Some(_) => true,
        };
        if arguments.iter().any(misplaces_puzzle) {
            let why = "{puzzle} must be a whole argument, or a value as in --word={puzzle}";
            return Err(fail(why));
        }
        Ok(Self {
            option,
            program,
            arguments,
        })
    }

    /// The command with a transcript's seed and first puzzle filled in.
    ///
    /// # Errors
    ///
    /// Fails if the puzzle is wanted and there is none, or it would be taken for an option.
    pub fn filled_in(&self, seed: i64, puzzle: Option<&str>) -> Result<Command, &'static str> {
        let mut command = Command::new(&self.program);
        let mut takes_options = true;
        for word in &self.arguments {
            let mut argument = word.replace(SEED, &seed.to_string());
            if word.contains(PUZZLE) {
                let puzzle = puzzle.ok_or("it has no puzzle for {puzzle}")?;
                // Java reads more arguments from the file that follows an @.
                if word == PUZZLE && takes_options && puzzle.starts_with(['-', '@', '/', '+']) {
                    return Err("its puzzle could be taken for an option; \
                        write -- before {puzzle}, or --word={puzzle}");
                }
                argument = argument.replace(PUZZLE, puzzle);
            }
            takes_options &= word != "--";
            command.arg(argument);
        }
        Ok(command)
    }

    /// The command to run inside `folder`, with each `*` expanded there.
    pub fn inside(&self, folder: &Path) -> io::Result<Command> {
        let folder = path::absolute(folder)?;
        // Systems differ on which folder a relative program is in.
        let mut command = match self.program.contains(path::is_separator) {
            true => Command::new(folder.join(&self.program)),
            false => Command::new(&self.program),
        };
        for word in &self.arguments {
            match expand(word, &folder) {
                paths if paths.is_empty() => command.arg(word),
                paths => command.args(paths),
            };
        }
        command.current_dir(folder);
        Ok(command)
    }

    pub fn cannot_start(&self, error: &io::Error) -> String {
        format!("{}: cannot start {}: {error}", self.option, self.program)
    }
}

/// The files in `folder` that match `word`. Each starts with `./`, so that none is an option.
fn expand(word: &str, folder: &Path) -> Vec<PathBuf> {
    if !word.contains('*') {
        return Vec::new();
    }
    let pieces: Vec<_> = word.split('*').map(glob::Pattern::escape).collect();
    let pattern =
        Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(pieces.join("*"));
    let options = glob::MatchOptions {
        require_literal_leading_dot: true,
        ..glob::MatchOptions::new()
    };
    let matches = glob::glob_with(&pattern.to_string_lossy(), options);
    let paths = matches.into_iter().flatten().flatten();
    let relative = |path: PathBuf| Path::new(".").join(path.strip_prefix(folder).unwrap_or(&path));
    paths.map(relative).collect()
}

/// Only double quotes group words, since Windows paths hold backslashes and apostrophes.
fn split_for_windows(command: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut in_quotes) = (Vec::new(), None::<String>, false);
    for c in command.chars() {
        match c {
            '"' => {
                in_quotes = !in_quotes;
                word.get_or_insert_default();
            }
            _ if c.is_whitespace() && !in_quotes => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    (!in_quotes).then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_keep_their_backslashes_and_apostrophes() {
        let command = r#""C:\Program Files\java.exe"  -cp C:\O'Brien\out\ "" Hangman"#;
        let words = [
            r"C:\Program Files\java.exe",
            "-cp",
            r"C:\O'Brien\out\",
            "",
            "Hangman",
        ];
        assert_eq!(split_for_windows(command).unwrap(), words);
        assert_eq!(split_for_windows(r#"java "Hangman"#), None);
    }

    fn arguments(command: &Command) -> Vec<String> {
        let text = |word: &std::ffi::OsStr| word.to_string_lossy().replace('\\', "/");
        command.get_args().map(text).collect()
    }

    fn filled_in(command: &str, puzzle: &str) -> Option<Vec<String>> {
        let command = ProgramCommand::parse("--program", command).ok()?;
        Some(arguments(&command.filled_in(-7, Some(puzzle)).ok()?))
    }

    #[test]
    fn the_seed_fills_in_arguments_and_nothing_is_expanded() {
        let filled = filled_in(r#"java -Ds={seed} "a {seed}" $HOME > *"#, "a");
        assert_eq!(filled.unwrap(), ["-Ds=-7", "a -7", "$HOME", ">", "*"]);
    }

    #[test]
    fn the_puzzle_is_one_argument_and_never_an_option() {
        let puzzle = r#"a "b" {seed} --c"#;
        assert_eq!(filled_in("game {puzzle}", puzzle).unwrap(), [puzzle]);
        assert_eq!(filled_in("game -w={puzzle}", "-x").unwrap(), ["-w=-x"]);
        assert_eq!(filled_in("game -- {puzzle}", "-x").unwrap(), ["--", "-x"]);
        for (command, puzzle) in [
            ("game {puzzle}", "--help"),
            ("java {puzzle}", "@file"),
            ("game -{puzzle}", "a"),
            ("game {puzzle}.txt", "a"),
            (r#"sh -c "game w={puzzle}""#, "a"),
            ("{puzzle}", "a"),
        ] {
            assert_eq!(filled_in(command, puzzle), None, "{command}");
        }
    }

    #[test]
    fn a_star_is_expanded_inside_the_folder() {
        let folder = tempfile::Builder::new().prefix("[a]").tempdir().unwrap();
        for name in ["B.java", "-d.java", "._B.java", "notes.txt"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        let command = ProgramCommand::parse("--build", "javac *.java *.c").unwrap();
        let expanded = arguments(&command.inside(folder.path()).unwrap());
        assert_eq!(expanded, ["./-d.java", "./B.java", "*.c"]);
    }
}
