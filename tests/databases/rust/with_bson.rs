use serde::{Deserialize, Serialize};
use ulid_wasm::Ulid;

#[derive(Serialize)]
struct Theirs {
    id: ulid::Ulid,
}

#[derive(Serialize, Deserialize)]
struct Ours {
    #[serde(with = "ulid_wasm::serde::as_text")]
    id: Ulid,
}

#[test]
fn as_text_reads_and_writes_the_documents_of_the_ulid_crate() {
    let id = ulid::Ulid::generate();
    let document = bson::serialize_to_vec(&Theirs { id }).unwrap();
    let ours: Ours = bson::deserialize_from_slice(&document).unwrap();
    assert_eq!(ours.id.to_string(), id.to_string());
    assert_eq!(bson::serialize_to_vec(&ours).unwrap(), document);
}

ulid_wasm::id_type!(OrderId, "order");

/// Whether a filter for an ID has the value that an insert stored under that key.
fn filter_finds(record: &impl Serialize, key: &str, id: &impl Serialize) -> bool {
    let inserted = bson::serialize_to_vec(record).unwrap();
    let stored = bson::Document::from_reader(&inserted[..]).unwrap();
    stored.get(key) == Some(&bson::serialize_to_bson(id).unwrap())
}

#[test]
fn a_filter_finds_only_the_ids_that_were_stored_as_text() {
    #[derive(Serialize)]
    struct Order {
        #[serde(with = "ulid_wasm::serde::as_text")]
        plain: Ulid,
        #[serde(with = "ulid_wasm::serde::as_text")]
        typed: OrderId,
        default: Ulid,
    }

    let id = Ulid::generate();
    let order = Order { plain: id, typed: OrderId::generate(), default: id };
    assert!(filter_finds(&order, "plain", &order.plain));
    assert!(filter_finds(&order, "typed", &order.typed));
    assert!(!filter_finds(&order, "default", &order.default));
}
