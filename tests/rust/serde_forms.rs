//! What users have stored through serde, with this crate or with `ulid`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ulid_wasm::Ulid;

use crate::{A, OrderId, id, values};

ulid_wasm::id_type!(UserId, "user");

fn cbor(written: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(written, &mut bytes).unwrap();
    bytes
}

/// What was written, read back from JSON, bincode and postcard.
fn reread<T: DeserializeOwned>(written: &impl Serialize) -> [T; 3] {
    [
        serde_json::from_str(&serde_json::to_string(written).unwrap()).unwrap(),
        bincode::deserialize(&bincode::serialize(written).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(written).unwrap()).unwrap(),
    ]
}

/// What was written, read back from CBOR and MessagePack, which say what type each value has.
fn reread_tagged<T: DeserializeOwned>(written: &impl Serialize) -> [T; 2] {
    [
        ciborium::from_reader(&cbor(written)[..]).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec(written).unwrap()).unwrap(),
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

/// The bytes of `A`, which each format below has after its own mark and length.
const BYTES: &[u8; 16] = b"\x01\x56\x3e\x3a\xb5\xd3\xd6\x76\x4c\x61\xef\xb9\x93\x02\xbd\x5b";

fn read_stored<T: DeserializeOwned>() -> [T; 4] {
    let after = |start: &[u8]| [start, BYTES].concat();
    [
        postcard::from_bytes(&after(&[16])).unwrap(),
        bincode::deserialize(&after(&[16, 0, 0, 0, 0, 0, 0, 0])).unwrap(),
        ciborium::from_reader(&after(&[0x50])[..]).unwrap(),
        rmp_serde::from_slice(&after(&[0xc4, 16])).unwrap(),
    ]
}

#[test]
fn format_1_a_ulid_is_sixteen_bytes() {
    assert_eq!(postcard::to_allocvec(&id(A)).unwrap(), [&[16], &BYTES[..]].concat());
    assert_eq!(read_stored::<Ulid>(), [id(A); 4]);
}

#[test]
fn format_2_a_typed_id_of_sixteen_bytes_is_still_read() {
    assert_eq!(read_stored::<OrderId>(), [OrderId::from(id(A)); 4]);
}

#[test]
fn format_3_a_typed_id_is_the_bytes_of_its_text() {
    let stored = b"\x20order_01ARZ3NDEKTSV4RRFFQ69G5FAV";
    assert_eq!(postcard::to_allocvec(&OrderId::from(id(A))).unwrap(), stored);
    assert_eq!(postcard::from_bytes(stored), Ok(OrderId::from(id(A))));
}

#[test]
fn an_untagged_enum_keeps_an_order_from_becoming_a_user() {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum AnyId {
        User(UserId),
        Order(OrderId),
    }
    for any in [AnyId::User(id(A).into()), AnyId::Order(id(A).into())] {
        assert_eq!(reread_tagged::<AnyId>(&any), [any; 2]);
    }
}

#[test]
fn as_text_reads_and_writes_what_the_ulid_crate_does() {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    struct Text(#[serde(with = "ulid_wasm::serde::as_text")] Ulid);
    let theirs = ulid::Ulid(id(A).0);
    assert_eq!(reread_tagged::<Text>(&theirs), [Text(id(A)); 2]);
    assert_eq!(cbor(&Text(id(A))), cbor(&theirs));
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
