//! Usage: ulid-wasm-bindgen MODULE FOLDER. The same as `wasm-bindgen --target web`.

use std::env::args;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let (module, folder) = args().nth(1).zip(args().nth(2)).ok_or("Name a module and a folder.")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("ulid_wasm").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(false).generate(folder)?)
}
