//! The jobs, run natively and as the npm package runs them.

mod audit;
mod csv;
mod jobs;
mod scan;
mod sinks;

const A: &str = "01ARZ3NDEKTSV4RRFFQ69G5FAV";
const V7: &str = "017f22e2-79b0-7cc3-98c4-dc0c0c07398f";

/// What a job gives for a text, which must not depend on how that is cut.
fn run(request: &serde_json::Value, text: &str) -> (String, jobs::Outcome) {
    let sizes: Vec<u8> = (1..70).collect();
    let outcome = jobs::run(request, text.as_bytes(), sizes.chunks(1));
    (String::from_utf8(outcome.output.clone()).unwrap(), outcome)
}
