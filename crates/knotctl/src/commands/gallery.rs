//! Where the pictures of a batch go: to a file each, or onto one sheet.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock};

use figures::Canvas;
use solver_support::{Error, Result};

use super::picture::{Drawn, PictureFile};
use crate::input::{Input, Inputs, abbreviate};
use crate::session;

const MAX_ON_A_SHEET: usize = 200;
const MAX_FILES: usize = 100_000;
const CAPTION_WIDTH: usize = 32;

/// Each input's share of the output, by its number. It is known once the batch has been read, before any is drawn.
type Plan<T> = Arc<OnceLock<Vec<T>>>;

pub(super) enum Gallery {
    One(PictureFile),
    Files(Plan<Result<PictureFile>>),
    Sheet { file: PictureFile, captions: Plan<Option<String>>, frames: Mutex<BTreeMap<usize, (Canvas, String)>> },
}

impl Gallery {
    /// A file for each input if the name of `output` has a `$`, and otherwise one for all.
    pub(super) fn new(output: PictureFile, inputs: &mut Inputs) -> Result<Self> {
        if inputs.is_batch() && output.name().contains('$') {
            let files = inputs.preview(MAX_FILES, "files of pictures", move |all| file_each(&output, all));
            return Ok(Self::Files(files));
        }
        output.destination()?;
        if !inputs.is_batch() {
            return Ok(Self::One(output));
        }
        let what = "pictures on a sheet; with $line, $label or a name from --for in -o, each gets a file";
        let captions = inputs.preview(MAX_ON_A_SHEET, what, |all| Ok(all.iter().map(Input::name).collect()));
        Ok(Self::Sheet { file: output, captions, frames: Mutex::default() })
    }

    /// Takes the picture of the input that is being answered.
    pub(super) fn add(&self, canvas: Canvas, title: String) -> Result<Drawn> {
        let number = session::input_number();
        match self {
            Self::One(file) => file.write(canvas, title),
            Self::Files(files) => files.wait()[number].clone()?.write(canvas, title),
            Self::Sheet { file, frames, .. } => {
                frames.lock().unwrap().insert(number, (canvas, title.clone()));
                Ok(file.drawn(title))
            }
        }
    }

    /// Writes the sheet, if there is one and anything was drawn.
    pub(super) fn finish(self) -> Result<()> {
        let Self::Sheet { file, captions, frames } = self else { return Ok(()) };
        let mut frames = frames.into_inner().unwrap();
        let captions = captions.get().map_or(&[][..], Vec::as_slice);
        if let ([None], Some((canvas, title))) = (captions, frames.get(&0)) {
            return file.write(canvas.clone(), title.clone()).map(drop);
        }
        if frames.is_empty() {
            return Ok(());
        }
        let titles: Vec<_> = frames.values().map(|(_, title)| abbreviate(title, 200)).collect();
        let title = titles.join("; ");
        for (&number, (_, caption)) in &mut frames {
            *caption = abbreviate(captions[number].as_ref().unwrap_or(caption), CAPTION_WIDTH).into_owned();
        }
        file.write(Canvas::strip(frames.into_values()), title).map(drop)
    }
}

/// Each input's file. Fails if two would share one, or if one can't be written.
fn file_each(template: &PictureFile, inputs: &[Input]) -> Result<Vec<Result<PictureFile>>> {
    let files: Vec<Result<_>> =
        inputs.iter().map(|input| Ok(template.renamed(&filled(&template.name(), input)?))).collect();
    if let Some(Err(error)) = files.first().filter(|_| files.iter().all(Result::is_err)) {
        return Err(error.clone());
    }
    let mut taken = HashSet::new();
    for file in files.iter().flatten() {
        if !taken.insert(file.destination()?) {
            let help = "put each name of --for in -o, and with --file put $line or $label there";
            return Err(Error::input(format!("two pictures would both go to {}", file.name())).with_help(help));
        }
    }
    Ok(files)
}

/// `template` with each `$a` or `${a}` filled in, for a parameter of `input`, its `line` or its `label`.
fn filled(template: &str, input: &Input) -> Result<String> {
    // A label comes from a file, so it may not choose the directory.
    let as_file_name = |label: &str| label.replace(|c: char| !c.is_alphanumeric() && !"_+-".contains(c), "_");
    let mut values = Vec::new();
    values.extend(input.line().map(|line| ("line", line.to_string())));
    values.extend(input.label().map(|label| ("label", as_file_name(label))));
    values.extend(input.choice().iter().flat_map(|choice| choice.values()).map(|(name, a)| (name, a.to_string())));
    let (mut filled, mut rest) = (String::new(), template);
    while let Some((before, after)) = rest.split_once('$') {
        let matches = values.iter().filter_map(|(name, value)| {
            let braced = || after.strip_prefix('{')?.strip_prefix(name)?.strip_prefix('}');
            Some((name.len(), value, after.strip_prefix(name).or_else(braced)?))
        });
        let Some((_, value, after_name)) = matches.max_by_key(|&(length, ..)| length) else {
            let name: String = after.trim_start_matches('{').chars().take_while(|c| c.is_alphanumeric()).collect();
            let help = "it may have a name of --for, $line with --file, and $label for a line `LABEL = CODE`";
            return Err(Error::input(format!("`${name}` in -o has no value")).with_help(help));
        };
        filled.extend([before, value]);
        rest = after_name;
    }
    Ok(filled + rest)
}
