//! The module of `decode`. It writes the forms of an ID whose text the module `read` has parsed.

use core::cell::{Cell, UnsafeCell};
use core::mem::offset_of;

use ulid_wasm::Ulid;
use ulid_wasm::internal::Forms;
use wasm_bindgen::prelude::*;

use crate::protocol::{FORMS_BASE64, FORMS_HEX, FORMS_ISO, FORMS_LENGTH, FORMS_UUID};
use crate::runtime::Global;

const _: () = {
    assert!(offset_of!(Forms, hex) == FORMS_HEX);
    assert!(offset_of!(Forms, uuid) == FORMS_UUID);
    assert!(offset_of!(Forms, base64) == FORMS_BASE64);
    assert!(offset_of!(Forms, iso) == FORMS_ISO);
    assert!(size_of::<Forms>() == FORMS_LENGTH);
};

/// JavaScript writes its least significant byte first.
static INPUT: Global<Cell<u128>> = Global(Cell::new(0));
static OUTPUT: Global<UnsafeCell<Forms>> = Global(UnsafeCell::new(Forms::BLANK));

/// Where JavaScript writes.
#[wasm_bindgen(js_name = inputAddress)]
pub fn input_address() -> usize {
    INPUT.as_ptr().expose_provenance()
}

/// Where JavaScript reads.
#[wasm_bindgen(js_name = outputAddress)]
pub fn output_address() -> usize {
    OUTPUT.get().expose_provenance()
}

/// Writes the forms of the ID in the input, and returns its time.
#[wasm_bindgen]
pub fn decode() -> f64 {
    let id = Ulid(INPUT.get());
    // SAFETY: this is the only borrow, and nothing here calls JavaScript.
    unsafe { &mut *OUTPUT.get() }.write(id);
    id.time().into()
}
