//! Keeps other crates from implementing [`Engine`](crate::Engine), so that it can gain methods.

use crate::{Auto, BoardSearch, SpoilerSearch, Sweep};

pub trait Sealed {}

impl Sealed for Auto<'_> {}
impl Sealed for BoardSearch<'_> {}
impl Sealed for SpoilerSearch<'_> {}
impl Sealed for Sweep<'_> {}
