//! What a route asks of either kind of summand.

use solver_support::Result;

use super::Reduct;

/// A summand from which twins are being taken. Between calls it has no kink, and no resolved crossings that cancel.
pub(super) trait Surgery {
    /// How many precrossings are left. Like [`Surgery::open`], it saturates.
    fn precrossings(&self) -> usize;

    /// Every twist region that has twins, among others that had.
    fn candidates(&mut self) -> &mut Vec<usize>;

    /// How many precrossings a twist region has.
    fn open(&self, region: usize) -> usize;

    /// Takes twins from a region until `keep` precrossings are left, or one more.
    fn shorten(&mut self, region: usize, keep: usize) -> Result<()>;

    fn finish(self) -> Reduct;
}
