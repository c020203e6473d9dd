//! Makes Rust's constants from the list that JavaScript has.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const SOURCE: &str = "../../js/loaders/protocol.js";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let constants: String = fs::read_to_string(SOURCE)?
        .lines()
        .filter_map(|line| line.strip_prefix("export const ")?.split_once(" = "))
        .map(|(name, value)| format!("pub const {name}: usize = {value}\n"))
        .collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("protocol.rs"), constants)?)
}
