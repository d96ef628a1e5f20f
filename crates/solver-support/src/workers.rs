//! A budget's own threads. Without the feature `threads`, and in WebAssembly, there is only the caller's.

use crate::Result;

/// A private pool, started only when some work needs it.
pub(crate) struct Workers {
    pub(crate) count: usize,
    #[cfg(all(feature = "threads", not(target_family = "wasm")))]
    pool: std::sync::OnceLock<Result<rayon::ThreadPool>>,
}

#[cfg(all(feature = "threads", not(target_family = "wasm")))]
impl Workers {
    /// Searches recurse as deep as a game is long.
    const STACK_BYTES: u64 = 64 << 20;

    /// Under a limit on addresses, a stack takes at most one part in this many of them.
    const STACK_SHARE: u64 = 20;

    pub(crate) fn new(count: usize) -> Self {
        Self { count: count.max(1), pool: std::sync::OnceLock::new() }
    }

    /// How many threads the caller's own pool has.
    pub(crate) fn ambient_count() -> usize {
        rayon::current_num_threads()
    }

    /// Not generic, so that rayon's machinery is compiled once, and not for every caller.
    pub(crate) fn run(&self, work: &mut (dyn FnMut() + Send)) -> Result<()> {
        let pool = self.pool.get_or_init(|| {
            let stack = crate::memory::address_space()
                .map_or(u64::MAX, |bytes| bytes / Self::STACK_SHARE)
                .min(Self::STACK_BYTES);
            let builder = rayon::ThreadPoolBuilder::new().num_threads(self.count).stack_size(stack as usize);
            builder
                .build()
                .map_err(|error| crate::Error::failed(format!("can't start {} threads: {error}", self.count)))
        });
        pool.as_ref().map(|pool| pool.install(work)).map_err(Clone::clone)
    }
}

#[cfg(any(not(feature = "threads"), target_family = "wasm"))]
impl Workers {
    pub(crate) fn new(_count: usize) -> Self {
        Self { count: 1 }
    }

    pub(crate) fn ambient_count() -> usize {
        1
    }

    pub(crate) fn run(&self, work: &mut (dyn FnMut() + Send)) -> Result<()> {
        work();
        Ok(())
    }
}
