#![doc = include_str!("../README.md")]

mod assembly;
mod bracket;
mod choice;
mod circle;
mod diagram;
mod generate;
mod identify;
mod invariants;
mod link;
mod mosaic;
mod names;
mod network;
mod notation;
mod pace;
mod phony;
mod piece;
mod planar;
mod position;
mod product;
mod rational;
mod resolutions;
mod rewrite;
mod unknot;
mod unknot_table;

pub use bracket::{Jones, LinkJones};
pub use choice::Choice;
pub use circle::CircleSide;
pub use diagram::{CanonicalCode, Diagram, MAX_CROSSINGS};
pub use generate::{FlypeClass, MAX_GENERATED_CORE_CROSSINGS, MAX_GENERATED_CROSSINGS, PrimeShadows};
pub use identify::KnotType;
pub use invariants::Invariants;
pub use link::{Link, LinkCore, LinkDiagram, LinkInvariants, LinkVerdicts, Linking, Splitting};
pub use mosaic::{Mosaic, TileEntry, TileSide};
pub use names::{NamedKnot, NamedLink};
pub use notation::{MAX_EXPANDED_TERMS, Notation, OtherReading, Reader, Reading, Remark};
pub use num_bigint;
pub use phony::{
    OddEven, Part, PhonyMove, PhonyPath, PhonyReduction, PhonyStep, Prospect, Proved, Reduct, check_phony_moves,
    reduce_diagram,
};
pub use piece::{MAX_JONES_DETECTS, Piece, Prime, SignedRegion, Symmetry};
pub use planar::{Crossing, Dart, Face, Faces, PlanarMap};
pub use position::{Move, OpenCrossing, Position, Summand, Term};
pub use rational::{Fraction, MAX_CONTINUANT_BITS, Rational, Region, ShadowKind, Tangle};
pub use resolutions::{Forcing, ForcingMoves, MAX_COUNTED_PRECROSSINGS, Resolutions, TypeExample};
pub use rewrite::{LEMMA_7, Reduction, Rule, Step, Trace, check_trace, reduce, reduce_to_unknot};
pub use solver_support::{self, Budget, Error, Result};
pub use unknot::{Axis, GridMove, Untangling, check_untangling};
pub use unknot_table::{ResolutionTable, UnknotTable};
