//! Prepares what the program embeds: the files of `images/`, whose names are the built-in wheel,
//! and an index to each table of puzzles.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("images.rs"), images()?)?;
    for table in ["words", "phrases"] {
        fs::write(
            out.join(format!("{table}.rs")),
            row_starts(&format!("data/{table}.tsv"))?,
        )?;
    }
    Ok(())
}

fn images() -> io::Result<String> {
    println!("cargo::rerun-if-changed=images");
    let mut rows = Vec::new();
    for entry in fs::read_dir("images")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let lower = name.to_lowercase();
        if lower.ends_with(".jpg") || lower.ends_with(".jpeg") {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/images/\", {name:?})");
            rows.push(format!("({name:?}, include_bytes!({path})),\n"));
        }
    }
    rows.sort();
    Ok(format!("&[\n{}]", rows.concat()))
}

fn row_starts(path: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={path}");
    let (table, mut end) = (fs::read_to_string(path)?, 0);
    let starts = table.split_inclusive('\n').map(|row| {
        end += row.len();
        end - row.len()
    });
    Ok(format!("&{:?}", starts.collect::<Vec<_>>()))
}
