//! What else a typed position could mean, whether or not it can be read as it stands.

use knot_core::Reader;
use serde::{Deserialize, Serialize};
use solver_support::Result;

use crate::request::Request;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a `position`")]
pub(super) struct Typed {
    pub(super) position: String,
}

#[derive(Serialize)]
pub(super) struct Remark {
    message: String,
    reading: Option<Reading>,
}

#[derive(Serialize)]
struct Reading {
    /// Such as "a DT code". Null if it is another table's name for a knot.
    notation: Option<&'static str>,
    position: String,
}

pub(super) fn remarks(request: &Request) -> Result<Vec<Remark>> {
    let found = Reader::default().read(&request.body::<Typed>()?.position, &request.context).remarks;
    let remarks = found.iter().map(|remark| Remark {
        message: remark.to_string(),
        reading: remark.reading().map(|other| Reading {
            notation: other.notation().map(|notation| notation.description()),
            position: other.text().to_owned(),
        }),
    });
    Ok(remarks.collect())
}
