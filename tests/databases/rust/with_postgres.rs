use std::error::Error;

use postgres::{Client, NoTls};
use ulid_wasm::Ulid;

use crate::{OrderId, UserId, assert_all_dated, time_of, url};

const TABLES: [&str; 2] = ["as_text", "as_uuid"];

fn connect() -> Client {
    Client::connect(&url("DATABASE_URL"), NoTls).unwrap()
}

#[test]
fn an_id_comes_back_from_each_type_of_column() {
    let id = Ulid::generate();
    let order = OrderId::generate();
    for column in ["uuid", "text", "varchar", "bpchar"] {
        let sql = format!("SELECT $1::{column}, $2::{column}");
        let row = connect().query_one(&sql, &[&id, &order]).unwrap();
        assert_eq!((row.get(0), row.get(1)), (id, order));
    }
}

#[test]
fn a_typed_id_has_its_prefix_only_in_text() {
    let id = OrderId::generate();
    let row = connect().query_one("SELECT $1::text, $2::uuid::text", &[&id, &id]).unwrap();
    assert_eq!((row.get(0), row.get(1)), (id.to_string(), Ulid::from(id).to_uuid().to_string()));
}

#[test]
fn the_rows_of_the_npm_package_are_read() {
    for table in TABLES {
        let rows = connect().query(&format!("SELECT n, id FROM {table}"), &[]).unwrap();
        assert_all_dated(&rows.iter().map(|row| (row.get(0), row.get(1))).collect::<Vec<_>>());
    }
}

#[test]
fn min_and_max_select_a_window() {
    for table in TABLES {
        let sql =
            format!("SELECT array_agg(n ORDER BY id) FROM {table} WHERE id BETWEEN $1 AND $2");
        let row =
            connect().query_one(&sql, &[&OrderId::min(time_of(2)), &OrderId::max(time_of(4))]);
        assert_eq!(row.unwrap().get::<_, Vec<i32>>(0), [2, 3, 4]);
    }
}

#[test]
fn an_array_selects_its_rows() {
    let mut client = connect();
    for table in TABLES {
        let sql = format!("SELECT array_agg(id) FROM {table} WHERE n < 3");
        let ids: Vec<OrderId> = client.query_one(&sql, &[]).unwrap().get(0);
        let sql = format!("SELECT n FROM {table} WHERE id = ANY($1)");
        assert_eq!(client.query(&sql, &[&ids]).unwrap().len(), 3);
    }
}

#[test]
fn an_id_of_another_type_is_an_error() {
    let row = connect().query_one("SELECT id FROM as_text LIMIT 1", &[]).unwrap();
    let error = row.try_get::<_, UserId>(0).unwrap_err();
    assert!(error.source().unwrap().to_string().contains(r#"not "order_""#));
}

#[test]
fn a_column_of_another_type_is_an_error() {
    assert!(connect().query("SELECT 1 FROM as_text WHERE n = $1", &[&Ulid::MIN]).is_err());
}
