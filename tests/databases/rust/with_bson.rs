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
