//! What the host calls. It writes and reads one buffer between calls, so no pointer is ever followed here.

#![expect(unsafe_code, reason = "`no_mangle` is the only way to export a function, and nothing else has these names")]

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, Once};

static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

/// The question, and then its reply.
fn buffer() -> MutexGuard<'static, Vec<u8>> {
    static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());
    BUFFER.lock().expect("a panic ends the instance")
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    let mut buffer = buffer();
    *buffer = vec![0; length];
    buffer.as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn ask() -> usize {
    static HOOK: Once = Once::new();
    // A failed allocation traps just as a panic does, but without calling this.
    HOOK.call_once(|| std::panic::set_hook(Box::new(|_| HAS_PANICKED.store(true, Relaxed))));
    let mut buffer = buffer();
    *buffer = crate::answer(&buffer).into_bytes();
    buffer.len()
}

#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    buffer().as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn has_panicked() -> bool {
    HAS_PANICKED.load(Relaxed)
}
