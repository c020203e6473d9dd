//! The crate's database features. `../crate.test.js` starts the server, and fills the tables
//! `as_text` and `as_uuid` through the npm package: row `n` is an order from `START + n` seconds.

#[cfg(feature = "guide")]
mod guide;
mod with_bson;
mod with_postgres;
mod with_sqlx;

use ulid_wasm::{Time, id_type};

id_type!(OrderId, "order");
id_type!(OrderUuid, "order", uuid);
id_type!(UserId, "user");

const START: u64 = 1_700_000_000_000;
const ROWS: usize = 10;

fn time_of(row: i32) -> Time {
    Time::from_millis(START + 1000 * row as u64).unwrap()
}

fn url(name: &str) -> String {
    std::env::var(name).expect("Run npm run test:databases")
}

fn assert_all_dated(rows: &[(i32, OrderId)]) {
    assert_eq!(rows.len(), ROWS);
    assert!(rows.iter().all(|&(n, id)| id.time() == time_of(n)), "{rows:?}");
}
