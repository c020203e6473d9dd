//! Stores orders under typed IDs, and lists them a page at a time.
//!
//! ```sh
//! cargo run   # keeps the orders in orders.db; an argument chooses another port
//! curl localhost:3000/orders --data tea
//! curl 'localhost:3000/orders?after=order_01ARZ3NDEKTSV4RRFFQ69G5FAV'
//! ```

use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use sqlx::SqlitePool;
use tokio::net::TcpListener;
use ulid_wasm::{Time, id_type};

id_type!(OrderId, "order");

const PAGE_SIZE: u8 = 20;

#[derive(Serialize)]
struct Order {
    id: OrderId,
    item: String,
}

/// An ID of another type is refused before it reaches a handler.
#[derive(Deserialize)]
struct Page {
    after: Option<OrderId>,
}

async fn create(State(pool): State<SqlitePool>, item: String) -> Result<Json<Order>, StatusCode> {
    let id = OrderId::generate();
    let insert = sqlx::query("INSERT INTO orders VALUES ($1, $2)").bind(id).bind(&item);
    insert.execute(&pool).await.map_err(internal)?;
    Ok(Json(Order { id, item }))
}

/// IDs sort by time, so the last ID of one page is all that the next page needs.
async fn list(
    State(pool): State<SqlitePool>,
    Query(page): Query<Page>,
) -> Result<Json<Vec<Order>>, StatusCode> {
    let rows = sqlx::query_as("SELECT id, item FROM orders WHERE id > $1 ORDER BY id LIMIT $2")
        .bind(page.after.unwrap_or(OrderId::min(Time::MIN)))
        .bind(PAGE_SIZE)
        .fetch_all(&pool)
        .await
        .map_err(internal)?;
    Ok(Json(rows.into_iter().map(|(id, item)| Order { id, item }).collect()))
}

fn internal(error: sqlx::Error) -> StatusCode {
    eprintln!("{error}");
    StatusCode::INTERNAL_SERVER_ERROR
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let pool = SqlitePool::connect("sqlite:orders.db?mode=rwc").await?;
    let table = "CREATE TABLE IF NOT EXISTS orders (id TEXT PRIMARY KEY, item TEXT NOT NULL)";
    sqlx::query(table).execute(&pool).await?;

    let port = std::env::args().nth(1).map_or(Ok(3000), |port| port.parse())?;
    let listener = TcpListener::bind(("127.0.0.1", port)).await?;
    println!("http://{}/orders", listener.local_addr()?);
    let app = Router::new().route("/orders", get(list).post(create)).with_state(pool);
    Ok(axum::serve(listener, app).await?)
}
