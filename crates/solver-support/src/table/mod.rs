//! The one reader of lists and tables, as people type them and spreadsheets save them.
//!
//! [`Lines`] turns bytes into numbered lines. [`Header::find`] looks among the first of them for the [`Columns`] that
//! the caller wants, and [`Rows`] gives those columns of each later row. Nothing is read before it is needed, so a
//! pipe can be answered as it arrives.
//!
//! ```
//! use solver_support::table::{Columns, Header, Heading, Lines, Rows};
//!
//! let saved = "My moves\r\nweight;To;From\r\n1;Boston;New York\r\n";
//! let mut lines = Lines::new("moves.csv", saved.as_bytes(), 1 << 20)?;
//! let Heading::Wanted(header) = Header::find(&mut lines, &Columns::named([["from", "to"]]))? else { panic!() };
//! let row = Rows::new(lines, Some(header)).next_row()?.unwrap();
//! assert_eq!(row.line, 3);
//! assert_eq!(row.cells()?, ["New York", "Boston"]);
//! # Ok::<(), solver_support::Error>(())
//! ```

mod brackets;
mod cells;
mod columns;
#[cfg_attr(not(feature = "files"), path = "utf8_only.rs")]
mod encoding;
mod header;
mod lines;
mod numbered;
mod numbers;
mod rows;

pub use self::brackets::{OPENERS, balance};
pub use self::cells::{FORMULA_STARTS, cells_of, words};
pub use self::columns::{Columns, may_be_title};
pub use self::header::{Header, Heading};
pub use self::lines::{Line, Lines};
pub use self::numbers::whole_number;
pub use self::rows::{Row, Rows};
