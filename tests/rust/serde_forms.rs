//! What users have stored through serde, with this crate or with `ulid`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ulid_wasm::Ulid;

use crate::{A, OrderId, id, values};

/// What was written, read back from JSON, bincode and postcard.
fn reread<T: DeserializeOwned>(written: &impl Serialize) -> [T; 3] {
    [
        serde_json::from_str(&serde_json::to_string(written).unwrap()).unwrap(),
        bincode::deserialize(&bincode::serialize(written).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(written).unwrap()).unwrap(),
    ]
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Forms(
    #[serde(with = "ulid_wasm::serde::as_uuid")] OrderId,
    #[serde(with = "ulid_wasm::serde::as_u128")] Ulid,
);

#[test]
fn ids_and_typed_ids_come_back() {
    for id in values().map(Ulid) {
        let row = (id, OrderId::from(id), Forms(id.into(), id));
        assert_eq!(reread::<(_, _, _)>(&row), [row; 3]);
    }
}

#[test]
fn the_binary_form_is_sixteen_bytes_after_their_length() {
    let stored = [&[16], id(A).to_bytes().as_slice()].concat();
    assert_eq!(postcard::to_allocvec(&id(A)).unwrap(), stored);
    assert_eq!(postcard::to_allocvec(&OrderId::from(id(A))).unwrap(), stored);
}

#[test]
fn json_has_the_prefix_and_the_chosen_forms() {
    let json =
        serde_json::to_string(&(OrderId::from(id(A)), Forms(id(A).into(), Ulid(7)))).unwrap();
    assert_eq!(json, format!(r#"["order_{A}",["01563e3a-b5d3-d676-4c61-efb99302bd5b",7]]"#));
}

#[test]
fn what_the_ulid_crate_wrote_is_read() {
    #[derive(Serialize)]
    struct Theirs(
        #[serde(with = "ulid::serde::ulid_as_uuid")] ulid::Ulid,
        #[serde(with = "ulid::serde::ulid_as_u128")] ulid::Ulid,
    );
    for bits in values() {
        let (theirs, ours) = (ulid::Ulid(bits), Ulid(bits));
        let expected = (ours, Forms(ours.into(), ours));
        assert_eq!(reread::<(_, _)>(&(theirs, Theirs(theirs, theirs))), [expected; 3]);
    }
}

#[test]
fn bytes_that_are_no_id_are_refused() {
    for text in ["short", &A.replace('S', "U"), &format!("user_{A}")] {
        let stored = postcard::to_allocvec(text).unwrap();
        assert!(postcard::from_bytes::<Ulid>(&stored).is_err());
        assert!(postcard::from_bytes::<OrderId>(&stored).is_err());
    }
}
