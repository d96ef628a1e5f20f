//! Choosing the vector instructions at run time.

use std::fmt;

use fearless_simd::Level;
#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
use fearless_simd::Simd;

/// An instruction set that this processor can run the sweep with. The default is the widest.
#[derive(Clone, Copy, Debug)]
pub struct VectorPath(pub(crate) Level);

impl Default for VectorPath {
    fn default() -> Self {
        Self(Level::new())
    }
}

impl VectorPath {
    /// Every path that this processor has, from the portable one up.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels =
            [best.as_sse2().map(Simd::level), best.as_avx2().map(Simd::level), best.as_avx512().map(Simd::level)];
        #[cfg(target_arch = "aarch64")]
        let levels = [best.as_neon().map(Simd::level)];
        // Elsewhere, as in WebAssembly, the build has chosen.
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
        let levels = [(!best.is_fallback()).then_some(best)];
        [Level::fallback()].into_iter().chain(levels.into_iter().flatten()).map(Self).collect()
    }
}

impl fmt::Display for VectorPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "AVX-512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "AVX2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) | Level::Sse4_2(_) => "SSE",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "NEON",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => "SIMD128",
            _ => "portable",
        })
    }
}
