//! The command that `--program` names, split into words without a shell.

use std::process::Command;

const SEED: &str = "{seed}";

pub struct ProgramCommand {
    pub program: String,
    arguments: Vec<String>,
}

impl ProgramCommand {
    /// # Errors
    ///
    /// Fails if the command is empty or has an open quote, or if the seed would choose the program.
    pub fn parse(command: &str) -> Result<Self, &'static str> {
        let words = match cfg!(windows) {
            true => split_for_windows(command),
            false => shlex::split(command),
        };
        let mut words = words.ok_or("a quote is not closed")?.into_iter();
        let program = words.next().filter(|program| !program.is_empty());
        let program = program.ok_or("the command is empty")?;
        if program.contains(SEED) {
            return Err("{seed} may stand in an argument, but not in the program's name");
        }
        let arguments = words.collect();
        Ok(Self { program, arguments })
    }

    pub fn with_seed(&self, seed: i64) -> Command {
        let mut command = Command::new(&self.program);
        let seed = seed.to_string();
        command.args(self.arguments.iter().map(|word| word.replace(SEED, &seed)));
        command
    }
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

    #[test]
    fn the_seed_fills_in_arguments_and_nothing_is_expanded() {
        let line = ProgramCommand::parse(r#"java -Ds={seed} "a {seed}" $HOME > *"#).unwrap();
        let command = line.with_seed(-7);
        let arguments: Vec<_> = command.get_args().collect();
        assert_eq!(arguments, ["-Ds=-7", "a -7", "$HOME", ">", "*"]);
    }
}
