//! The file that a picture goes to.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::Args;
use figures::Canvas;
use serde::Serialize;
use solver_support::{Result, store};

use super::prose::short;
use crate::output::Answer;

/// Where and how the drawing commands draw.
#[derive(Args)]
pub(crate) struct Destination {
    /// The file to write: .svg, .png, .tikz, or .tex for a standalone LaTeX document. A batch makes one sheet, or a file each if the name has $a, $line or $label
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: PictureFile,

    /// Number the crossings or vertices, or name a board's rows and columns
    #[arg(long)]
    pub(super) labels: bool,
}

/// A path whose extension names a format.
#[derive(Clone)]
pub(super) struct PictureFile {
    path: PathBuf,
    render: fn(&Canvas) -> Result<Vec<u8>>,
}

impl FromStr for PictureFile {
    type Err = &'static str;

    fn from_str(path: &str) -> Result<Self, Self::Err> {
        let extension = Path::new(path).extension().unwrap_or_default().to_ascii_lowercase();
        let render: fn(&Canvas) -> Result<Vec<u8>> = match extension.to_str() {
            Some("svg") => |canvas| Ok(canvas.svg().into()),
            Some("png") => Canvas::png,
            Some("tikz") => |canvas| Ok(canvas.tikz().into()),
            Some("tex") => |canvas| Ok(canvas.tex().into()),
            _ => return Err("the name must end in .svg, .png, .tikz or .tex"),
        };
        Ok(Self { path: path.into(), render })
    }
}

impl PictureFile {
    /// The file that a picture would replace. Fails if there can be none, so it is asked for before the work.
    pub(super) fn destination(&self) -> Result<PathBuf> {
        store::destination(&self.path)
    }

    pub(super) fn write(&self, canvas: Canvas, title: String) -> Result<Drawn> {
        store::replace(&self.path, &[&(self.render)(&canvas.titled(&title))?])?;
        Ok(self.drawn(title))
    }

    /// The answer which says that `position` is drawn here.
    pub(super) fn drawn(&self, position: String) -> Drawn {
        Drawn { position, file: self.name() }
    }

    pub(super) fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// Another file in the same format.
    pub(super) fn renamed(&self, name: &str) -> Self {
        Self { path: name.into(), render: self.render }
    }
}

#[derive(Serialize)]
pub(super) struct Drawn {
    position: String,
    file: String,
}

impl Answer for Drawn {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "file"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Drew {} in {}.", short(&self.position), self.file)
    }
}
