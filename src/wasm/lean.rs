//! The two things that a module without `std` must bring.

use lol_alloc::{AssumeSingleThreaded, FreeListAllocator};

/// Slow with many small blocks, but a third the size of others, and we allocate few.
#[global_allocator]
static ALLOCATOR: AssumeSingleThreaded<FreeListAllocator> =
    // SAFETY: without atomics, which `host::Global` rules out, a wasm instance has one thread.
    unsafe { AssumeSingleThreaded::new(FreeListAllocator::new()) };

/// Ignoring the message lets the linker drop every panic's text and file name.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
