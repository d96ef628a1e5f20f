//! Integers of any size as plain JSON numbers, and other values as their text, for `#[serde(serialize_with = …)]`.
//!
//! `serde_json` writes such an integer digit for digit. Its `Value` holds one past 64 bits only as a float, unless your
//! program turns on its feature `arbitrary_precision`; no library here does that for you.

use std::fmt::Display;

use serde::ser::{Error as _, Serialize, Serializer};
use serde_json::value::RawValue;

/// Writes an integer in full, where its own `Serialize` would write limbs.
///
/// ```
/// use solver_support::json::Integer;
///
/// assert_eq!(serde_json::to_string(&Integer(1u128 << 101)).unwrap(), "2535301200456458802993406410752");
/// ```
pub fn integer<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    let digits = value.to_string();
    match digits.parse::<i64>() {
        Ok(small) => small.serialize(serializer),
        Err(_) => RawValue::from_string(digits).map_err(S::Error::custom)?.serialize(serializer),
    }
}

/// An integer that is written in full, where there is no field to annotate.
pub struct Integer<T>(pub T);

impl<T: Display> Serialize for Integer<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        integer(&self.0, serializer)
    }
}

/// Writes an integer in full, or null.
pub fn optional_integer<S: Serializer>(value: &Option<impl Display>, serializer: S) -> Result<S::Ok, S::Error> {
    match value {
        Some(value) => integer(value, serializer),
        None => serializer.serialize_none(),
    }
}

/// Writes a value as the string that it prints as.
pub fn text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// Writes a value as the string that it prints as, or null.
pub fn optional_text<S: Serializer>(value: &Option<impl Display>, serializer: S) -> Result<S::Ok, S::Error> {
    value.as_ref().map(ToString::to_string).serialize(serializer)
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::Integer;

    #[derive(Serialize, Deserialize)]
    struct Inner<T> {
        number: T,
    }

    #[derive(Serialize, Deserialize)]
    struct Outer<T> {
        #[serde(flatten)]
        inner: Inner<T>,
    }

    #[test]
    fn a_large_count_is_written_in_full_inside_a_flattened_answer() {
        let text = serde_json::to_string(&Outer { inner: Inner { number: Integer(1u128 << 101) } }).unwrap();
        assert_eq!(text, r#"{"number":2535301200456458802993406410752}"#);
    }

    /// It fails if any crate of the workspace turns on `arbitrary_precision`.
    #[test]
    fn a_users_floats_still_read_under_flatten() {
        assert_eq!(serde_json::from_str::<Outer<f64>>(r#"{"number":0.5}"#).unwrap().inner.number, 0.5);
    }
}
