//! Which shadows are asked for, and the most that can be.

/// The most crossings for which [`PrimeShadows`](crate::PrimeShadows) are generated.
pub const MAX_GENERATED_CROSSINGS: usize = 16;

/// The most crossings for which [`PrimeShadows::cores`](crate::PrimeShadows::cores) are generated.
pub const MAX_GENERATED_CORE_CROSSINGS: usize = 20;

/// Which prime shadows to draw.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wanted {
    pub(super) crossings: usize,
    pub(super) only_cores: bool,
}
