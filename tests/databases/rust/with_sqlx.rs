use sqlx::types::Text;
use sqlx::{PgPool, SqlitePool, query, query_as, query_scalar};
use ulid_wasm::Ulid;

use crate::{OrderId, UserId, assert_all_dated, time_of, url};

type Outcome = sqlx::Result<()>;

async fn postgres() -> PgPool {
    PgPool::connect(&url("POSTGRES_URL")).await.unwrap()
}

async fn sqlite() -> SqlitePool {
    SqlitePool::connect(&url("SQLITE_URL")).await.unwrap()
}

#[tokio::test]
async fn postgres_gives_an_id_back_as_a_uuid() -> Outcome {
    let (id, order) = (Ulid::generate(), OrderId::generate());
    let select = query_as("SELECT $1, $2, pg_typeof($2)::text").bind(id).bind(order);
    assert_eq!((id, order, "uuid".to_owned()), select.fetch_one(&postgres().await).await?);
    Ok(())
}

#[tokio::test]
async fn sqlite_gives_an_id_back_as_text() -> Outcome {
    let (id, order) = (Ulid::generate(), OrderId::generate());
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
    let in_uuids = "SELECT n FROM as_uuid WHERE id BETWEEN $1 AND $2 ORDER BY id";
    let in_text = "SELECT n FROM as_text WHERE id BETWEEN $1 AND $2 ORDER BY id";
    let found: [Vec<i32>; 3] = [
        query_scalar(in_uuids).bind(min).bind(max).fetch_all(&postgres().await).await?,
        query_scalar(in_text).bind(Text(min)).bind(Text(max)).fetch_all(&postgres().await).await?,
        query_scalar(in_text).bind(min).bind(max).fetch_all(&sqlite().await).await?,
    ];
    assert_eq!(found, [[2, 3, 4]; 3]);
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
        let select = query("SELECT n FROM as_uuid WHERE id = ANY($1)").bind(ids);
        assert_eq!(select.fetch_all(&pool).await?.len(), 3);
    }
    Ok(())
}

#[tokio::test]
async fn a_mismatch_with_the_column_is_an_error_in_postgres() {
    let id = OrderId::generate();
    for mismatch in [
        query("SELECT n FROM as_text WHERE id = $1").bind(id),
        query("SELECT n FROM as_text WHERE id = ANY($1)").bind([id]),
        query("SELECT n FROM as_uuid WHERE id = $1").bind(Text(id)),
        query("INSERT INTO as_text VALUES (99, $1)").bind(id),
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
