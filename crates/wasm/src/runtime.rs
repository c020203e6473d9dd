//! What a module without `std` must bring: a place for its state, an allocator and a panic handler.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::Cell;
use core::ops::Deref;

/// The command can hold a list of a million IDs, each in blocks of its own.
#[cfg(feature = "command")]
use dlmalloc::GlobalDlmalloc as Blocks;
/// This is a third the size of others, and slow only with many small blocks.
#[cfg(not(feature = "command"))]
use lol_alloc::FreeListAllocator as Blocks;

/// Module-wide state. JavaScript views some of it in words, which have to be aligned.
#[repr(align(16))]
pub struct Global<T>(pub T);

#[cfg(not(target_feature = "atomics"))]
// SAFETY: without atomics, a wasm instance has one thread.
unsafe impl<T> Sync for Global<T> {}

impl<T> Deref for Global<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Remembers a failed allocation, so that JavaScript can tell the trap that follows from a bug.
struct Allocator {
    blocks: Blocks,
    has_failed: Cell<bool>,
}

#[global_allocator]
static ALLOCATOR: Global<Allocator> = Global(Allocator {
    #[cfg(feature = "command")]
    blocks: Blocks,
    #[cfg(not(feature = "command"))]
    blocks: Blocks::new(),
    has_failed: Cell::new(false),
});

// SAFETY: every call goes unchanged to an allocator that upholds the contract.
unsafe impl GlobalAlloc for Global<Allocator> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        let block = unsafe { self.blocks.alloc(layout) };
        self.has_failed.set(block.is_null());
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { self.blocks.dealloc(block, layout) }
    }
}

/// Whether the last allocation failed.
#[cfg(any(feature = "tools", feature = "command"))]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = isOutOfMemory)]
pub fn is_out_of_memory() -> bool {
    ALLOCATOR.has_failed.get()
}

/// Ignoring the message lets the linker drop every panic's text and file name.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
