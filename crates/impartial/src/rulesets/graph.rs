//! The user's own move graph, from a file with one `FROM TO` a line, or JSON such as `{"a":["b","c"]}`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Deserializer;
use serde::de::{Error as _, MapAccess, Visitor};
use serde_json::value::RawValue;
use solver_support::file::{self, TextFile};
use solver_support::table::{self, Columns};
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use crate::game::{Game, Options, Rules, Valuing, infallible};
use crate::game_file::looks_like_a_sum;
use crate::mex::mex;
use crate::tree::{cycle_text, options_first};

/// Lines at the top that are a table's header and not a move.
const HEADERS: [[&str; 2]; 3] = [["from", "to"], ["source", "target"], ["position", "option"]];

#[derive(Default)]
struct Graph {
    path: String,
    names: Vec<Arc<str>>,
    numbers: FxHashMap<Arc<str>, usize>,
    moves: Vec<Vec<usize>>,
    values: Vec<u64>,
    /// The first position with a name such as `h1+h2`.
    seeming_sum: Option<usize>,
}

/// A position in a graph.
pub(crate) struct Vertex {
    graph: Arc<Graph>,
    number: usize,
}

impl Vertex {
    fn name(&self) -> &str {
        &self.graph.names[self.number]
    }

    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        let file = TextFile::named_in(input)?;
        if !text::eat(input, ";") {
            return Err(text::expected(input, "`;` and the starting position, as in `graph(moves.txt;a)`"));
        }
        let (from, name) = (text::start(input), file::name(input)?);
        let graph = Graph::read(&file)?;
        text::reserve(input, graph.bytes() as u64)?;
        let missing =
            || Error::input(format!("{} has no position `{name}`", file.path())).at(from..text::offset(input));
        Ok(Self { number: *graph.numbers.get(name.as_str()).ok_or_else(missing)?, graph: Arc::new(graph) })
    }
}

impl Graph {
    fn read(file: &TextFile) -> Result<Self> {
        let mut graph = Self { path: file.path().to_owned(), ..Self::default() };
        if file.text().trim_start().starts_with('{') {
            let mut json = serde_json::Deserializer::from_str(file.text());
            let read = json.deserialize_map(&mut graph).and_then(|()| json.end());
            read.map_err(|error| file.error(None, error))?;
        } else {
            graph.add_lines(file)?;
            graph.merge_spellings();
        }
        for moves in &mut graph.moves {
            moves.sort_unstable();
            moves.dedup();
        }
        let order = options_first(graph.moves.len(), |vertex| graph.moves[vertex].iter().copied())
            .map_err(|cycle| file.error(None, cycle_text(&cycle, |vertex| &graph.names[vertex])))?;
        graph.seeming_sum = graph.names.iter().position(|name| looks_like_a_sum(name));
        graph.values = vec![0; order.len()];
        for vertex in order {
            graph.values[vertex] = mex(graph.moves[vertex].iter().map(|&option| graph.values[option]));
        }
        Ok(graph)
    }

    fn add_lines(&mut self, file: &TextFile) -> Result<()> {
        file.for_each_row(Columns::named(HEADERS).with_entries(is_move), |row| {
            let words = row.cells()?.into_iter().flat_map(|cell| cell.split("->")).flat_map(|word| word.split('→'));
            let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            // networkx writes an edge's attributes after it, in braces.
            let has_attributes = |rest: &[&str]| rest == ["{}"] || rest[0].starts_with("{'") && row.text.contains('}');
            if words.len() > 2 && has_attributes(&words[2..]) {
                words.truncate(2);
            }
            match words[..] {
                [from, _] if from.ends_with(':') => Err(Error::input("expected `FROM TO`, without a colon")),
                [from, to] => {
                    self.add_move(from, to);
                    Ok(())
                }
                _ => Err(Error::input(format!(
                    "expected `FROM TO`, found {} words; a position with no moves needs no line",
                    words.len()
                ))),
            }
        })
    }

    /// Makes one position of the names with one [`plain_spelling`]. Beside a name such as `2.1`, `2.0` is no number.
    fn merge_spellings(&mut self) {
        let has_floats = self.names.iter().all(|name| !name.contains('.') || table::whole_number(name).is_some());
        let mut merged: Vec<usize> = (0..self.names.len()).collect();
        for (vertex, name) in self.names.iter().enumerate() {
            let Some(plain) = plain_spelling(name, has_floats) else { continue };
            let kept = *self.numbers.entry(plain.into()).or_insert(vertex);
            self.numbers.insert(Arc::clone(name), kept);
            let moves = std::mem::take(&mut self.moves[vertex]);
            self.moves[kept].extend(moves);
            merged[vertex] = kept;
        }
        self.moves.iter_mut().flatten().for_each(|option| *option = merged[*option]);
    }

    /// The memory that the graph takes.
    fn bytes(&self) -> usize {
        /// Its entry in each list and in the map, and the headers of its name and its moves.
        const BYTES_PER_POSITION: usize = 160;
        let each = self.names.iter().zip(&self.moves);
        each.map(|(name, moves)| BYTES_PER_POSITION + name.len() + size_of_val(&moves[..])).sum()
    }

    fn number(&mut self, name: &str) -> usize {
        if let Some(&number) = self.numbers.get(name) {
            return number;
        }
        let (name, number) = (Arc::<str>::from(name), self.names.len());
        self.numbers.insert(Arc::clone(&name), number);
        self.names.push(name);
        self.moves.push(Vec::new());
        number
    }

    fn add_move(&mut self, from: &str, to: &str) {
        let (from, to) = (self.number(from), self.number(to));
        self.moves[from].push(to);
    }
}

/// The usual spelling of a name with a no-break space or full-width digits, or that a program wrote as a float.
fn plain_spelling(name: &str, has_floats: bool) -> Option<String> {
    if name.is_ascii() {
        let is_float = has_floats && name.contains(['.', '+']);
        return is_float.then(|| table::whole_number(name))?.map(|number| number.to_string());
    }
    let plain = |c: char| match c {
        '\u{a0}' => ' ',
        '０'..='９' => char::from_digit(u32::from(c) - u32::from('０'), 10).unwrap_or(c),
        _ => c,
    };
    let plain = Some(name.chars().map(plain).collect::<String>()).filter(|plain| plain != name)?;
    plain_spelling(&plain, has_floats).or(Some(plain))
}

/// Whether a line is surely no title. Two words with only a space between them may be one.
fn is_move(line: &str) -> bool {
    let has_two_cells = || table::cells_of(line).iter().filter(|cell| !cell.is_empty()).count() == 2;
    line.contains("->") || line.contains('→') || table::words(line).count() == 2 && has_two_cells()
}

/// Reads key by key, so that a position that is listed twice keeps all its moves.
impl<'de> Visitor<'de> for &mut Graph {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object that gives each position's options")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((from, options)) = map.next_entry::<String, Vec<Box<RawValue>>>()? {
            self.number(&from);
            for option in options {
                // A number is a name as it is written, however long.
                match serde_json::from_str::<String>(option.get()) {
                    Ok(to) => self.add_move(&from, &to),
                    Err(_) if option.get().starts_with(|c: char| c == '-' || c.is_ascii_digit()) => {
                        self.add_move(&from, option.get());
                    }
                    Err(_) => {
                        return Err(A::Error::custom(format!("an option of `{from}` is neither a name nor a number")));
                    }
                }
            }
        }
        Ok(())
    }
}

impl Rules for Vertex {
    fn options(&self) -> Options<'_> {
        infallible(
            self.graph.moves[self.number]
                .iter()
                .map(|&number| Game::single(Self { graph: self.graph.clone(), number })),
        )
    }

    fn grundy(&self, _: &mut dyn Valuing) -> Result<Option<u64>> {
        Ok(Some(self.graph.values[self.number]))
    }

    fn remark(&self) -> Option<String> {
        let (path, name) = (&self.graph.path, &self.graph.names[self.graph.seeming_sum?]);
        Some(format!(
            "in {path}, `{name:.60}` is one position's name and not a sum; \
             game(PATH;START) reads a move to a sum from JSON such as {{\"a\": [[\"b\",\"c\"]]}}"
        ))
    }

    fn name_move(&self, to: &Game) -> String {
        to.as_single().map_or_else(|| to.to_string(), |left: &Self| left.name().to_owned())
    }
}

impl PartialEq for Vertex {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.graph, &other.graph) && self.number == other.number
    }
}

impl Eq for Vertex {}

impl Hash for Vertex {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl fmt::Display for Vertex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "graph({};{})", file::quoted(&self.graph.path), file::quoted(&self.graph.names[self.number]))
    }
}
