//! The Rust examples of `docs/in-an-application.md`.

use utoipa::PartialSchema;
use utoipa::openapi::{RefOr, Schema, Type};

include!(env!("GUIDE"));

#[tokio::test]
async fn a_checked_query_stores_and_returns_a_typed_id() -> sqlx::Result<()> {
    let pool = sqlx::PgPool::connect(&crate::url("DATABASE_URL")).await?;
    let order = add_order(&pool, "tea").await?;
    let stored: String = sqlx::query_scalar("SELECT id FROM orders").fetch_one(&pool).await?;
    assert_eq!((stored, order.item.as_str()), (order.id.to_string(), "tea"));
    Ok(())
}

#[test]
fn utoipa_describes_the_id_as_a_string() {
    let RefOr::T(Schema::Object(order)) = Order::schema() else { panic!("not an object") };
    let RefOr::T(Schema::Object(id)) = &order.properties["id"] else { panic!("not inline") };
    assert!(id.schema_type == Type::String.into());
}
