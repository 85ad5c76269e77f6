//! The JSON of the stored transcripts, against the schemas and the manual in `docs/`.

use std::path::Path;
use std::{env, fs};

use serde_json::{Value, json};

use super::coverage::transcripts;
use crate::present::Page;
use crate::present::json::{Writer, schemas};
use crate::session::{Entry, Origin, Reply, Session, Waiting};
use crate::transcript::header;
use crate::transcript::reader::Reader;

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs");

/// Every reply of every stored transcript, as `--json` writes it.
fn replies() -> Vec<Value> {
    let (mut page, mut writer) = (Page::default(), Writer::default());
    let mut write = |session: &Session, entry: Option<Entry<'_>>, reply: &Reply| {
        writer.reply(&mut page, session.public(), entry, reply);
        if !matches!(session.waiting(), Waiting::Decision(_)) {
            writer.finish(&mut page, session.public());
        }
    };
    for (_, transcript) in transcripts() {
        let mut reader = Reader::open(transcript.as_bytes()).unwrap();
        let (mut session, opening) = Session::start(header::read(&mut reader).unwrap().settings);
        write(&session, None, &opening);
        while let Some(line) = reader.next_marked().unwrap() {
            if line.mark.is_entry() {
                let origin = match session.waiting() {
                    Waiting::Decision(_) => Origin::Decided,
                    _ => Origin::Typed,
                };
                let text = &line.entry();
                let reply = session.feed(text);
                write(&session, Some(Entry { origin, text }), &reply);
            }
        }
    }
    let lines = page.text().lines();
    lines.map(|line| line.parse().unwrap()).collect()
}

/// Every field's name in `value`, and the names that its fields hold.
fn names(value: &Value) -> Vec<&str> {
    let holds_names = |key| ["type", "kind", "code", "advice", "wheel"].contains(&key);
    let mut found = Vec::new();
    for (key, inner) in value.as_object().into_iter().flatten() {
        found.push(key.as_str());
        for item in inner
            .as_array()
            .map_or(std::slice::from_ref(inner), |items| items)
        {
            found.extend(item.as_str().filter(|_| holds_names(key)));
            found.extend(names(item));
        }
    }
    found
}

#[test]
fn the_schemas_are_current() {
    for (name, schema) in schemas() {
        let path = Path::new(DOCS).join(format!("{name}.schema.json"));
        let generated = serde_json::to_string_pretty(&schema).unwrap() + "\n";
        if env::var_os("UPDATE_SCHEMAS").is_some() {
            fs::write(&path, &generated).unwrap();
        }
        let is_current = fs::read_to_string(&path).is_ok_and(|stored| stored == generated);
        assert!(is_current, "run UPDATE_SCHEMAS=1 cargo test --lib schemas");
    }
}

#[test]
fn every_reply_fits_the_schema_and_the_manual_has_its_names() {
    let (mut compiled, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    let schema = compiler
        .compile(&format!("{DOCS}/reply.schema.json"), &mut compiled)
        .unwrap();
    let replies = replies();
    assert!(replies.len() > 500);
    for reply in &replies {
        if let Err(error) = compiled.validate(reply, schema) {
            panic!("{reply}\n{error:#}");
        }
    }
    let mut broken = replies[0].clone();
    broken["events"] = json!([{"type": "spun", "seat": 0}]);
    assert!(compiled.validate(&broken, schema).is_err());

    let manual = fs::read_to_string(format!("{DOCS}/json.md"))
        .unwrap()
        .replace('"', "");
    let names: std::collections::BTreeSet<&str> = replies.iter().flat_map(names).collect();
    for name in names {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}
