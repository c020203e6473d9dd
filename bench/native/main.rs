//! Races the crate natively. Prints a line for each entrant: the race, its name, and nanoseconds per ID.

use std::hint::black_box;
use std::time::Instant;

use ulid_wasm::{Case, Ulid};
use uuid::Uuid;

const ROUNDS: usize = 21;
const CALLS: usize = 200_000;
const INPUTS: usize = 1024;

type Entrant<'a> = &'a dyn Fn() -> f64;

fn time<T>(work: impl Fn(usize) -> T) -> f64 {
    let start = Instant::now();
    for call in 0..CALLS {
        black_box(work(black_box(call % INPUTS)));
    }
    start.elapsed().as_nanos() as f64 / CALLS as f64
}

/// The entrants take turns, and the median round counts.
fn race(name: &str, entrants: [Entrant; 3]) {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| entrants.map(|entrant| entrant())).collect();
    for (index, entrant) in ["ulid-wasm", "ulid", "uuid"].iter().enumerate() {
        let mut times: Vec<_> = rounds.iter().map(|round| round[index]).collect();
        times.sort_by(f64::total_cmp);
        println!("{name}\t{entrant}\t{}", times[ROUNDS / 2]);
    }
}

fn main() {
    let ids: Vec<_> = (0..INPUTS).map(|_| Ulid::generate()).collect();
    let texts: Vec<_> = ids.iter().map(Ulid::to_string).collect();
    let uuids: Vec<_> = ids.iter().map(|id| id.to_uuid().to_string()).collect();

    race(
        "Generate",
        [&|| time(|_| Ulid::generate()), &|| time(|_| ulid::Ulid::new()), &|| {
            time(|_| Uuid::now_v7())
        }],
    );
    let their_text = |at: usize| {
        let mut text = [0; ulid::ULID_LEN];
        ulid::Ulid(ids[at].0).array_to_str(&mut text);
        text
    };
    let uuid_text = |at: usize| {
        let mut text = [0; 36];
        ids[at].to_uuid().hyphenated().encode_lower(&mut text);
        text
    };
    race(
        "Encode",
        [&|| time(|at| ids[at].encode(Case::Upper)), &|| time(their_text), &|| time(uuid_text)],
    );
    race(
        "Parse",
        [
            &|| time(|at| texts[at].parse::<Ulid>()),
            &|| time(|at| texts[at].parse::<ulid::Ulid>()),
            &|| time(|at| uuids[at].parse::<Uuid>()),
        ],
    );
}
