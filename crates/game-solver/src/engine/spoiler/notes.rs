//! What the search has found out, shared between its threads. It may forget, but it compares whole positions.

use std::hash::BuildHasher;
use std::sync::Mutex;

use rustc_hash::FxBuildHasher;

use super::node::{Axes, Node};

#[derive(Clone, Copy)]
pub(super) enum Finding {
    /// With the proof's zone.
    Proved(Axes),
    /// No proof was found among this many moves a turn.
    Failed(u8),
}

impl Finding {
    pub(super) fn zone(self) -> Option<Axes> {
        if let Self::Proved(zone) = self { Some(zone) } else { None }
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    open: u32,
    pluses: u32,
    zone: Axes,
    /// Never 0 for a position that is stored, since the game is then over.
    left: u8,
    has_spare: bool,
    failed_width: u8,
    /// The binary logarithm of the work that it took.
    cost: u8,
}

impl Entry {
    fn is(&self, node: Node) -> bool {
        (self.open, self.pluses, self.left, self.has_spare) == (node.open, node.pluses, node.left, node.has_spare)
    }
}

/// One line of the processor's cache.
#[derive(Default)]
#[repr(align(64))]
struct Bucket(Mutex<[Entry; 3]>);

pub(super) struct Notes {
    buckets: Vec<Bucket>,
}

impl Notes {
    pub(super) fn new(bytes: u64) -> Self {
        let count = (bytes as usize / size_of::<Bucket>()).max(1);
        Self { buckets: std::iter::repeat_with(Bucket::default).take(count).collect() }
    }

    pub(super) fn bytes(&self) -> u64 {
        size_of_val(&self.buckets[..]) as u64
    }

    fn bucket(&self, node: Node) -> std::sync::MutexGuard<'_, [Entry; 3]> {
        let hash = FxBuildHasher.hash_one(node).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = (u128::from(hash) * self.buckets.len() as u128) >> 64;
        self.buckets[index as usize].0.lock().expect("copying an entry doesn't panic")
    }

    pub(super) fn get(&self, node: Node) -> Option<Finding> {
        let entry = self.bucket(node).iter().copied().find(|entry| entry.is(node) && node.left > 0)?;
        Some(if entry.failed_width == 0 { Finding::Proved(entry.zone) } else { Finding::Failed(entry.failed_width) })
    }

    pub(super) fn insert(&self, node: Node, finding: Finding, work: u64) {
        let (zone, failed_width) = match finding {
            Finding::Proved(zone) => (zone, 0),
            Finding::Failed(width) => (0, width),
        };
        let Node { open, pluses, left, has_spare } = node;
        let mut bucket = self.bucket(node);
        let place = bucket.iter_mut().min_by_key(|entry| (!entry.is(node), entry.cost)).expect("a bucket has entries");
        *place = Entry { open, pluses, zone, left, has_spare, failed_width, cost: 1 + work.max(1).ilog2() as u8 };
    }
}
