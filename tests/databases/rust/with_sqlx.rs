use sqlx::types::Text;
use sqlx::{PgPool, SqlitePool, query, query_as, query_scalar};
use ulid_wasm::Ulid;

use crate::{OrderId, OrderUuid, UserId, assert_all_dated, time_of, url};

type Outcome = sqlx::Result<()>;

async fn postgres() -> PgPool {
    PgPool::connect(&url("DATABASE_URL")).await.unwrap()
}

async fn sqlite() -> SqlitePool {
    SqlitePool::connect(&url("SQLITE_URL")).await.unwrap()
}

#[tokio::test]
async fn postgres_gives_an_id_back_as_text() -> Outcome {
    let id = Ulid::generate();
    let order = OrderId::generate();
    let select = query_as("SELECT $1, $2, $2").bind(id).bind(order);
    assert_eq!((id, order, order.to_string()), select.fetch_one(&postgres().await).await?);
    Ok(())
}

#[tokio::test]
async fn a_type_that_is_declared_so_is_bound_as_a_uuid() -> Outcome {
    let id = Ulid::generate();
    let order = OrderUuid::generate();
    let select = query_as("SELECT $1, $2, pg_typeof($2)::text").bind(id.to_uuid()).bind(order);
    assert_eq!((id, order, "uuid".to_owned()), select.fetch_one(&postgres().await).await?);
    Ok(())
}

/// Format version 2 stored an ID like this in a text column.
#[tokio::test]
async fn the_text_of_a_uuid_is_read() -> Outcome {
    let sql = "SELECT '01563e3a-b5d3-d676-4c61-efb99302bd5b'::text";
    let id: OrderId = query_scalar(sql).fetch_one(&postgres().await).await?;
    assert_eq!(id.to_string(), "order_01ARZ3NDEKTSV4RRFFQ69G5FAV");
    Ok(())
}

#[tokio::test]
async fn a_query_on_a_text_column_can_use_the_index() -> Outcome {
    let mut connection = postgres().await.acquire().await?;
    query("SET enable_seqscan = off").execute(&mut *connection).await?;
    let explain = query_scalar("EXPLAIN SELECT n FROM as_text WHERE id = $1");
    let plan: Vec<String> = explain.bind(OrderId::generate()).fetch_all(&mut *connection).await?;
    assert!(plan.concat().contains("Index Cond"), "{plan:?}");
    Ok(())
}

#[tokio::test]
async fn sqlite_gives_an_id_back_as_text() -> Outcome {
    let id = Ulid::generate();
    let order = OrderId::generate();
    let select = query_as("SELECT $1, $2, $2").bind(id).bind(order);
    assert_eq!((id, order, order.to_string()), select.fetch_one(&sqlite().await).await?);
    Ok(())
}

#[tokio::test]
async fn the_rows_of_the_npm_package_are_read() -> Outcome {
    for sql in ["SELECT n, id FROM as_text", "SELECT n, id FROM as_uuid"] {
        assert_all_dated(&query_as(sql).fetch_all(&postgres().await).await?);
    }
    assert_all_dated(&query_as("SELECT n, id FROM as_text").fetch_all(&sqlite().await).await?);
    Ok(())
}

#[tokio::test]
async fn min_and_max_select_a_window() -> Outcome {
    let (min, max) = (OrderId::min(time_of(2)), OrderId::max(time_of(4)));
    let [least, greatest] = [min, max].map(|id| OrderUuid::from(Ulid::from(id)));
    let in_uuids = "SELECT n FROM as_uuid WHERE id BETWEEN $1 AND $2 ORDER BY id";
    let in_text = "SELECT n FROM as_text WHERE id BETWEEN $1 AND $2 ORDER BY id";
    let found: [Vec<i32>; 4] = [
        query_scalar(in_uuids).bind(least).bind(greatest).fetch_all(&postgres().await).await?,
        query_scalar(in_text).bind(min).bind(max).fetch_all(&postgres().await).await?,
        query_scalar(in_text).bind(Text(min)).bind(Text(max)).fetch_all(&postgres().await).await?,
        query_scalar(in_text).bind(min).bind(max).fetch_all(&sqlite().await).await?,
    ];
    assert_eq!(found, [[2, 3, 4]; 4]);
    Ok(())
}

#[tokio::test]
async fn an_array_of_either_type_is_read_and_selects_its_rows() -> Outcome {
    let pool = postgres().await;
    for sql in [
        "SELECT array_agg(id) FROM as_text WHERE n < 3",
        "SELECT array_agg(id) FROM as_uuid WHERE n < 3",
    ] {
        let ids: Vec<OrderId> = query_scalar(sql).fetch_one(&pool).await?;
        let select = query("SELECT n FROM as_text WHERE id = ANY($1)").bind(ids);
        assert_eq!(select.fetch_all(&pool).await?.len(), 3);
        let ids: Vec<OrderUuid> = query_scalar(sql).fetch_one(&pool).await?;
        let select = query("SELECT n FROM as_uuid WHERE id = ANY($1)").bind(ids);
        assert_eq!(select.fetch_all(&pool).await?.len(), 3);
    }
    Ok(())
}

#[tokio::test]
async fn a_mismatch_with_the_column_is_an_error_in_postgres() {
    let id = OrderId::generate();
    for mismatch in [
        query("SELECT n FROM as_uuid WHERE id = $1").bind(id),
        query("SELECT n FROM as_uuid WHERE id = ANY($1)").bind([id]),
        query("INSERT INTO as_uuid VALUES (99, $1)").bind(id),
        query("SELECT n FROM as_text WHERE id = $1").bind(OrderUuid::generate()),
        query("INSERT INTO as_text VALUES (99, $1)").bind(OrderUuid::generate()),
    ] {
        assert!(matches!(mismatch.execute(&postgres().await).await, Err(sqlx::Error::Database(_))));
    }
}

#[tokio::test]
async fn a_value_of_another_type_is_an_error_in_sqlite() {
    for sql in ["SELECT id FROM as_text", "SELECT randomblob(16)", "SELECT 7"] {
        let read = query_scalar::<_, UserId>(sql).fetch_one(&sqlite().await).await;
        assert!(matches!(read, Err(sqlx::Error::ColumnDecode { .. })), "{sql}");
    }
}
