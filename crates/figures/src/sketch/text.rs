//! A sketch as text: the version `1`, and then two letters for each step from a corner to the next.
//!
//! The letters are the steps to the right and upward: `a` is 0, `b` is 1, and `B` is −1. The last step returns to the
//! first corner, so a link that was cut short or mistyped is nearly always noticed.

use std::fmt::{self, Write};
use std::str::FromStr;

use kurbo::Vec2;
use solver_support::{Error, Result};

use super::Sketch;

const VERSION: char = '1';

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(VERSION)?;
        let sides = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let mut steps = sides.flat_map(|(from, to)| [to[0] - from[0], to[1] - from[1]]);
        steps.try_for_each(|step| f.write_char((if step < 0 { b'A' } else { b'a' } + step.unsigned_abs() as u8).into()))
    }
}

impl FromStr for Sketch {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let damaged = |why: &str| Error::input(format!("the drawing is damaged: {why}"));
        let Some(letters) = text.strip_prefix(VERSION) else {
            return Err(Error::input(format!("the drawing doesn't start with `{VERSION}`, the only known version")));
        };
        let step = |letter: char| match letter {
            'a'..='p' => Ok(letter as i64 - 'a' as i64),
            'B'..='P' => Ok('A' as i64 - letter as i64),
            _ => Err(damaged(&format!("`{}` is not one of its letters", letter.escape_debug()))),
        };
        let steps = letters.chars().map(step).collect::<Result<Vec<_>>>()?;
        let ((pairs, spare), mut pen, mut corners) = (steps.as_chunks(), [0, 0], Vec::new());
        for [right, up] in pairs {
            corners.push(pen);
            pen = [pen[0] + right, pen[1] + up];
        }
        if pen != [0, 0] || !spare.is_empty() || corners.iter().all(|&corner| corner == pen) {
            return Err(damaged("it isn't a closed curve").with_help("the link may have been cut short"));
        }
        Self::new(Vec2::ZERO, corners)
    }
}
