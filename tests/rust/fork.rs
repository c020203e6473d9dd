use std::io::{Read, Write, pipe};
use std::sync::atomic::{AtomicBool, Ordering};

use ulid_wasm::{SharedGenerator, Ulid};

/// The ID that each side of a fork makes first.
fn on_both_sides(make: impl Fn() -> Ulid) -> (Ulid, Ulid) {
    let (mut reader, mut writer) = pipe().unwrap();
    make();
    // SAFETY: the child takes no lock that another thread can hold, and ends without unwinding.
    let child = unsafe { libc::fork() };
    if child == 0 {
        // SAFETY: a child that hangs is ended by the signal, which fails the read below.
        unsafe { libc::alarm(10) };
    }
    let own = make();
    if child == 0 {
        let status = writer.write_all(&own.to_bytes()).is_err().into();
        // SAFETY: this ends the child, and runs nothing of the test harness.
        unsafe { libc::_exit(status) };
    }
    drop(writer);
    let mut bytes = [0; 16];
    reader.read_exact(&mut bytes).unwrap();
    // SAFETY: the status may be null.
    unsafe { libc::waitpid(child, std::ptr::null_mut(), 0) };
    (own, Ulid::from_bytes(bytes))
}

fn assert_sides_differ(make: impl Fn() -> Ulid) {
    for _ in 0..100 {
        let (parent, child) = on_both_sides(&make);
        assert_ne!(parent.random(), child.random());
    }
}

#[test]
fn generate_differs_across_a_fork() {
    assert_sides_differ(Ulid::generate);
}

#[test]
fn a_shared_generator_differs_across_a_fork() {
    let generator = SharedGenerator::new();
    assert_sides_differ(|| generator.generate().unwrap());
}

#[test]
fn uuid7_differs_across_a_fork() {
    assert_sides_differ(|| ulid_wasm::uuid7().into());
}

#[test]
fn a_typed_id_differs_across_a_fork() {
    ulid_wasm::id_type!(ForkedId, "forked");
    assert_sides_differ(|| ForkedId::generate().into());
}

#[test]
fn a_fork_while_another_thread_generates_neither_hangs_nor_repeats() {
    ulid_wasm::id_type!(BusyId, "busy");
    let generator = SharedGenerator::new();
    let makers: [&(dyn Fn() -> Ulid + Sync); 3] =
        [&|| generator.generate().unwrap(), &|| ulid_wasm::uuid7().into(), &|| {
            BusyId::generate().into()
        }];
    for make in makers {
        let is_done = &AtomicBool::new(false);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    make();
                }
            });
            let forks = scope.spawn(|| assert_sides_differ(make)).join();
            is_done.store(true, Ordering::Relaxed);
            forks.unwrap();
        });
    }
}
