//! The user's own game, from JSON. It may be partizan, so the `partizan` crate reads it here too.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use solver_support::file::{self, TextFile};
use solver_support::text::{self, Input};
use solver_support::{Error, Result, table};

use crate::tree::{cycle_text, options_first};

/// A position's entry in each list and in the map, and the headers of its name and its moves.
const BYTES_PER_POSITION: u64 = 320;

/// An option's list of summands, for each player, beside the summands themselves.
const BYTES_PER_OPTION: u64 = 128;

const EXAMPLE: &str = r#"a game file looks like {"a": [["b","c"], "d"], "b": {"left": ["d"], "right": []}}"#;

/// Named positions and their moves, as `game(PATH;START)` reads them. Play from each of them ends.
///
/// `{"a": [["b","c"], "d"]}` lets either player move from a to the sum b + c or to d, and
/// `{"a": {"left": ["b"], "right": []}}` gives each player's moves apart. A name with no entry has no moves.
#[derive(Debug, Default)]
pub struct GameFile {
    path: String,
    names: Vec<Arc<str>>,
    /// Left's options and Right's. Each is a sorted sum of positions.
    options: Vec<[Vec<Vec<usize>>; 2]>,
    /// The positions, each after all that it leads to.
    order: Vec<usize>,
}

impl GameFile {
    /// Reads `PATH;START`, and gives the file with the number of its position START.
    pub fn parse(input: &mut Input<'_>) -> Result<(Self, usize)> {
        let file = TextFile::named_in(input)?;
        if !text::eat(input, ";") {
            return Err(text::expected(input, "`;` and the starting position, as in `game(rules.json;a)`"));
        }
        let (from, name) = (text::start(input), file::name(input)?);
        let game = Reader::new(&file).read()?;
        let Some(start) = game.names.iter().position(|known| **known == *name.trim()) else {
            return Err(Error::input(format!("{} has no position `{name}`", game.path)).at(from..text::offset(input)));
        };
        Ok((game, start))
    }

    /// Left's options from a position, and then Right's. Each is a sum of positions.
    ///
    /// # Panics
    /// If there is no such position.
    pub fn options(&self, position: usize) -> &[Vec<Vec<usize>>; 2] {
        &self.options[position]
    }

    /// A position as text that reads back.
    ///
    /// # Panics
    /// If there is no such position.
    pub fn text(&self, position: usize) -> String {
        format!("game({};{})", file::quoted(&self.path), file::quoted(self.name(position)))
    }

    pub(crate) fn name(&self, position: usize) -> &str {
        &self.names[position]
    }

    pub(crate) fn order(&self) -> &[usize] {
        &self.order
    }
}

/// Whether a name, such as `h1+h2`, was probably meant as a sum.
pub(crate) fn looks_like_a_sum(name: &str) -> bool {
    name.contains('+') && name.split('+').all(|piece| !piece.trim().is_empty()) && name.parse::<f64>().is_err()
}

/// Values stay as slices of the file's text, so that an error can give their line.
struct Reader<'a> {
    file: &'a TextFile<'a>,
    game: GameFile,
    numbers: FxHashMap<Arc<str>, usize>,
}

impl<'a> Reader<'a> {
    fn new(file: &'a TextFile<'a>) -> Self {
        let game = GameFile { path: file.path().to_owned(), ..GameFile::default() };
        Self { file, game, numbers: FxHashMap::default() }
    }

    fn read(mut self) -> Result<GameFile> {
        let file = self.file;
        let Entries(entries) =
            serde_json::from_str(file.text()).map_err(|error| file.error(None, error).with_help(EXAMPLE))?;
        // The entries are numbered first, so that a name can be looked up wherever its entry stands.
        let positions = entries.iter().map(|(name, _)| self.number(name.trim())).collect::<Result<Vec<_>>>()?;
        for (&position, (_, moves)) in positions.iter().zip(&entries) {
            self.add_moves(position, moves)?;
        }
        for options in self.game.options.iter_mut().flatten() {
            options.sort_unstable();
            options.dedup();
        }
        let next = |position: usize| self.game.options[position].iter().flatten().flatten().copied();
        self.game.order = options_first(self.game.names.len(), next).map_err(|cycle| {
            let entry = positions.iter().position(|&position| position == cycle[0]).expect("it has moves");
            self.error(entries[entry].1, cycle_text(&cycle, |position| self.game.name(position)))
        })?;
        Ok(self.game)
    }

    fn add_moves(&mut self, position: usize, moves: &RawValue) -> Result<()> {
        let Ok(Entries(sides)) = serde_json::from_str(moves.get()) else {
            let options = self.options(position, moves)?;
            self.game.options[position].iter_mut().for_each(|side| side.extend_from_slice(&options));
            return Ok(());
        };
        for (player, moves) in sides {
            let Some(side) = ["left", "right"].iter().position(|side| side.eq_ignore_ascii_case(player.trim())) else {
                let name = self.game.name(position);
                let message = format!("`{name:.60}` has the key `{player:.60}`, which is neither `left` nor `right`");
                return Err(self.error(moves, message).with_help(EXAMPLE));
            };
            let options = self.options(position, moves)?;
            self.game.options[position][side].extend(options);
        }
        Ok(())
    }

    fn options(&mut self, position: usize, moves: &RawValue) -> Result<Vec<Vec<usize>>> {
        let Some(options) = list(moves) else {
            let message = format!("the moves from `{:.60}` must be a list", self.game.name(position));
            return Err(self.error(moves, message).with_help(EXAMPLE));
        };
        options.into_iter().map(|option| self.sum(option)).collect()
    }

    fn sum(&mut self, option: &RawValue) -> Result<Vec<usize>> {
        let summands = list(option).unwrap_or_else(|| vec![option]);
        self.file.reserve(BYTES_PER_OPTION + 2 * size_of_val(&summands[..]) as u64)?;
        let mut sum = summands.into_iter().map(|summand| self.summand(summand)).collect::<Result<Vec<_>>>()?;
        sum.sort_unstable();
        Ok(sum)
    }

    fn summand(&mut self, summand: &RawValue) -> Result<usize> {
        let written = summand.get();
        let name = match serde_json::from_str::<String>(written) {
            Ok(name) => name,
            Err(_) if !written.starts_with(|c: char| c == '-' || c.is_ascii_digit()) => {
                let message = format!("expected a position's name, found `{written:.40}`");
                return Err(self.error(summand, message).with_help(EXAMPLE));
            }
            Err(_) if self.numbers.contains_key(written) => written.to_owned(),
            // A program may write 2 as 2.0.
            Err(_) => table::whole_number(written).map_or_else(|| written.to_owned(), |number| number.to_string()),
        };
        if looks_like_a_sum(&name) && !self.numbers.contains_key(name.trim()) {
            let help = r#"a sum is a list, as in "a": [["b","c"]]; if this is one position, give it an entry"#;
            return Err(self.error(summand, format!("`{name:.60}` looks like a sum, but is one name")).with_help(help));
        }
        self.number(name.trim())
    }

    fn number(&mut self, name: &str) -> Result<usize> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number);
        }
        self.file.reserve(BYTES_PER_POSITION + name.len() as u64)?;
        let (name, number) = (Arc::<str>::from(name), self.game.names.len());
        self.numbers.insert(Arc::clone(&name), number);
        self.game.names.push(name);
        self.game.options.push(Default::default());
        Ok(number)
    }

    fn error(&self, place: &RawValue, message: String) -> Error {
        let text = self.file.text();
        let before = &text[..place.get().as_ptr().addr() - text.as_ptr().addr()];
        self.file.error(Some(before.matches('\n').count() + 1), message)
    }
}

fn list(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

/// An object's entries in order. A map would lose the moves of a position that is listed twice.
struct Entries<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object that gives each position's options")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
