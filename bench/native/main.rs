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
fn race<const N: usize>(name: &str, entrants: [Entrant; N]) {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| entrants.map(|entrant| entrant())).collect();
    for (index, entrant) in ["ulid-wasm", "uuid", "ulid"].iter().take(N).enumerate() {
        let mut times: Vec<_> = rounds.iter().map(|round| round[index]).collect();
        times.sort_by(f64::total_cmp);
        println!("{name}\t{entrant}\t{}", times[ROUNDS / 2]);
    }
}

/// New IDs cannot be equal, so each has to be of this minute.
fn check_new_ids() {
    let now = Ulid::generate().0 >> 80;
    for bits in [ulid::Ulid::generate().0, Uuid::now_v7().as_u128(), ulid_wasm::uuid7().as_u128()] {
        assert!((bits >> 80).abs_diff(now) < 60_000);
    }
}

fn check_answers(id: Ulid) {
    let text = id.to_string();
    assert_eq!(ulid::Ulid(id.0).to_string(), text);
    assert_eq!(text.parse(), Ok(id));
    assert_eq!(text.parse(), Ok(ulid::Ulid(id.0)));
    assert_eq!(id.to_uuid().to_string().parse(), Ok(Uuid::from_u128(id.0)));
}

fn main() {
    let ids: Vec<_> = (0..INPUTS).map(|_| Ulid::generate()).collect();
    let texts: Vec<_> = ids.iter().map(Ulid::to_string).collect();
    let uuids: Vec<_> = ids.iter().map(|id| id.to_uuid().to_string()).collect();
    check_new_ids();
    ids.iter().copied().for_each(check_answers);

    let their_uuid7: Entrant = &|| time(|_| Uuid::now_v7());
    race(
        "Generate",
        [&|| time(|_| Ulid::generate()), their_uuid7, &|| time(|_| ulid::Ulid::generate())],
    );
    race("uuid7()", [&|| time(|_| ulid_wasm::uuid7()), their_uuid7]);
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
        [&|| time(|at| ids[at].encode(Case::Upper)), &|| time(uuid_text), &|| time(their_text)],
    );
    race(
        "Parse",
        [
            &|| time(|at| texts[at].parse::<Ulid>()),
            &|| time(|at| uuids[at].parse::<Uuid>()),
            &|| time(|at| texts[at].parse::<ulid::Ulid>()),
        ],
    );
}
