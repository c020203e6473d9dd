use ulid_wasm::{ParseError, ParseIdError, Ulid, id_type};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{A, OrderId, id, values};

#[wasm_bindgen_test(unsupported = test)]
fn a_typed_id_is_no_larger_than_its_bits() {
    assert_eq!(size_of::<OrderId>(), 16);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_typed_id_reads_its_own_text_in_either_case() {
    for id in values().map(Ulid).map(OrderId::from) {
        assert_eq!(id.to_string().parse(), Ok(id));
        assert_eq!(id.to_string().to_lowercase().parse(), Ok(id));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_prefix_with_its_separator_gets_no_other() {
    id_type!(Invoice, "INV-");
    assert_eq!(format!("{:>31}", Invoice::from(id(A))), format!(" INV-{A}"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_wrong_prefix_is_named() {
    for prefix in ["user_", "order-", "Order_", "order_item_", "é_"] {
        let error = format!("{prefix}{A}").parse::<OrderId>().unwrap_err();
        assert_eq!(
            error.to_string(),
            format!(r#"This ID must start with "order_", not "{prefix}"."#)
        );
    }
    assert_eq!(
        A.parse::<OrderId>().unwrap_err().to_string(),
        r#"This ID must start with "order_"."#
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bad_ulid_after_the_prefix_is_explained() {
    assert_eq!("order_01".parse::<OrderId>(), Err(ParseIdError::Ulid(ParseError::Length(2))));
}

#[wasm_bindgen_test(unsupported = test)]
fn typed_ids_rise_by_random_steps() {
    let ids: Vec<Ulid> = (0..5000).map(|_| OrderId::generate().into()).collect();
    assert!(ids.windows(2).all(|pair| pair[0].0 + 1 < pair[1].0));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_bounds_do_not_hide_the_methods_of_ord() {
    let order = OrderId::from(id(A));
    assert_eq!(order.min(OrderId::max(order.time())), order);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_new_typed_id_is_also_a_valid_uuid7() {
    for uuid in (0..1000).map(|_| Ulid::from(OrderId::generate()).to_uuid()) {
        assert_eq!((uuid.get_version_num(), uuid.get_variant()), (7, uuid::Variant::RFC4122));
    }
}
