//! Runs the command's jobs. The fuzzers use this too.

use serde_json::{Value, json};
use ulid_command::{Command, Host};
use ulid_wasm::tools::kinds::KINDS;

pub const NOW: i64 = 1_800_000_000_000;

/// Its zone is 3½ hours behind UTC, and the only time that it knows is noon.
pub const HOST: Host = Host {
    zone: |_| -210,
    read_time: |text, _| if text == "noon" { Ok(150_000.0) } else { Err("No.".into()) },
    random: || Ok(7),
};

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub output: Vec<u8>,
    pub problems: Vec<Value>,
    pub summary: Value,
}

/// The request for a command that looks for every kind.
pub fn request(task: Value) -> Value {
    let kinds: Vec<_> = KINDS.iter().map(|kind| kind.name).collect();
    json!({ "query": { "now": NOW, "kinds": kinds, "bareObjectIds": true }, "task": task })
}

/// What a job gives for an input that comes in chunks of these sizes. As in the command, a
/// problem that stops the job ends the input.
pub fn in_chunks(request: &Value, mut input: &[u8], sizes: impl Iterator<Item = usize>) -> Outcome {
    let mut job = Command::open(request.to_string().as_bytes(), HOST).unwrap();
    let mut output = Vec::new();
    let sizes = sizes.take(input.len());
    let mut chunks: Vec<_> = sizes.map_while(|size| input.split_off(..size)).map(Some).collect();
    chunks.extend([Some(input), None]);
    let mut problems = Vec::new();
    for chunk in chunks {
        job.feed(chunk, &mut output);
        let mut news = Vec::new();
        job.take_problems(&mut news);
        let mut news: Value = serde_json::from_slice(&news).unwrap();
        problems.append(news["listed"].as_array_mut().unwrap());
        if !news["stop"].is_null() {
            problems.push(news["stop"].take());
            break;
        }
    }
    let mut summary = Vec::new();
    job.summarise(&mut summary);
    let mut summary: Value = serde_json::from_slice(&summary).unwrap();
    // The hints end with the chunk of the first hit, and are of no use after that.
    summary["hints"].take();
    Outcome { output, problems, summary }
}

/// What a job gives for an input. That must be the same in chunks of each of these lists of sizes.
pub fn run<'a>(request: &Value, input: &[u8], cuts: impl IntoIterator<Item = &'a [u8]>) -> Outcome {
    let whole = in_chunks(request, input, std::iter::empty());
    for sizes in cuts {
        let cut = in_chunks(request, input, sizes.iter().map(|&size| size.into()).cycle());
        assert_eq!(whole, cut, "{request} in chunks of {sizes:?}");
    }
    whole
}
