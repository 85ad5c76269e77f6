//! Embeds the files of `images/`, whose names are the built-in wheel.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("images.rs"), images()?)?;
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
