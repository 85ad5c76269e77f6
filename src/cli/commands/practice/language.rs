//! Suggests `--language` for words that plainly need one.

use std::path;

use crate::cli::console::Console;
use crate::cli::failure::{Failure, shown};
use crate::cli::history;
use crate::cli::options::PracticeArgs;
use crate::cli::output::tell;
use crate::engine::{Language, Puzzle};
use crate::history::{History, Memo};
use crate::present::practice::language_advice;
use crate::present::terminal::Offer;
use crate::present::{Page, Style, menu};
use crate::vocabulary::likely_language;

/// Tells a script which option the words need. A person is asked, once for each list.
pub fn suggest(
    words: &[Puzzle],
    args: &PracticeArgs,
    past: &History,
    console: &mut Console,
) -> Result<Option<Language>, Failure> {
    let Some((likely, letters)) = likely_language(words) else {
        return Ok(None);
    };
    let advice = language_advice(likely, &letters);
    if args.options.json || !console.input.is_terminal() {
        let code = likely.code().unwrap_or_default();
        tell(format_args!(
            "{advice}\nTo play by that alphabet: --language {code}"
        ));
        return Ok(None);
    }
    let list = path::absolute(&args.pack).unwrap_or_default();
    let topic = match args.reverse {
        true => format!("language of the clues in {}", shown(&list)),
        false => format!("language of {}", shown(&list)),
    };
    if let Some(code) = Memo::latest(past, &topic).filter(|_| !args.reading.choose) {
        return Ok(Language::named(&code.concat()).ok());
    }
    tell(advice);
    let chosen = ask(likely, console)?;
    let code = chosen.and_then(Language::code);
    let values = code.into_iter().map(str::to_owned).collect();
    history::append(&Memo { topic, values });
    Ok(chosen)
}

fn ask(likely: Language, console: &mut Console) -> Result<Option<Language>, Failure> {
    let name = likely.name().unwrap_or_default();
    let prompt = menu::question("Which language is it? Type its name, or none.", name);
    console.offer(Offer::default);
    loop {
        let answer = console.ask(&prompt)?.ok_or(Failure::Silent(0))?;
        match (answer.to_lowercase().as_str(), Language::named(&answer)) {
            ("" | "yes" | "y", _) => return Ok(Some(likely)),
            ("none" | "no" | "n", _) => return Ok(None),
            ("quit", _) => return Err(Failure::Silent(0)),
            (_, Ok(language)) => return Ok(Some(language)),
            (_, Err(why)) => {
                let mut page = Page::default();
                page.line(Style::Refusal, format_args!("Sorry, {why}."));
                console.show(&page);
            }
        }
    }
}
