//! Memory for tiles.

use memmap2::MmapMut;
use solver_support::{Bytes, Error, Limit, Result};

use super::kernel::Tile;

/// Zeroed, aligned tiles that go straight back to the system when dropped, so that one sweep's
/// memory is never counted against the next.
pub(super) enum Storage {
    Mapped(MmapMut),
    /// Small sweeps come by the thousand, and a mapping would cost more than they do.
    Heap(Vec<Aligned>),
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(super) struct Aligned(Tile);

const MAP_FROM_BYTES: usize = 4 << 20;

impl Storage {
    pub(super) fn new(tiles: usize) -> Result<Self> {
        let bytes = tiles * size_of::<Tile>();
        // WebAssembly can't map memory.
        if bytes < MAP_FROM_BYTES || cfg!(target_family = "wasm") {
            return Ok(Self::Heap(vec![bytemuck::Zeroable::zeroed(); tiles]));
        }
        let map = MmapMut::map_anon(bytes).map_err(|error| {
            Error::limit(Limit::Memory, format!("the system refused {} of memory: {error}", Bytes(bytes as u64)))
        })?;
        // Huge pages make the first touch several times cheaper, but the sweep works without them.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self::Mapped(map))
    }

    pub(super) fn tiles(&mut self) -> &mut [Tile] {
        match self {
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
            Self::Heap(tiles) => bytemuck::cast_slice_mut(tiles),
        }
    }
}
