//! `stalk(BRRG)`, `hackenbush(0-1:B,1-2:R)` and `hackenbush(file(PATH))`.

use std::fmt;

use num_traits::ToPrimitive;
use solver_support::file::TextFile;
use solver_support::table::{self, Columns};
use solver_support::text::{self, Input, MINUS_SIGNS};
use solver_support::{Context, Error, Result};

use super::{Colour, Edge, Graph, Picture, first_floating, floating};

const COLOURS: [(&str, Colour); 3] = [("blue", Colour::Blue), ("red", Colour::Red), ("green", Colour::Green)];

/// The headers that pick the ends of an edge from a table with other columns.
const END_HEADERS: [[&str; 2]; 5] = [["from", "to"], ["source", "target"], ["start", "end"], ["u", "v"], ["a", "b"]];
const COLOUR_HEADERS: [&str; 2] = ["colour", "color"];

/// A picture's place in a list, and the least that its edges take.
const BYTES_PER_PICTURE: u64 = 128;

/// A listed edge, its place in the text, and its share of the check that it reaches the ground.
const BYTES_PER_LISTED_EDGE: u64 = 80;

/// An edge of a stalk, and its numbering.
const BYTES_PER_STALK_EDGE: u64 = 48;

fn colour(word: &str) -> Result<Colour> {
    let found =
        COLOURS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]));
    found
        .map(|(_, colour)| *colour)
        .ok_or_else(|| Error::input(format!("`{word:.40}` is not a colour: they are B, R and G")))
}

impl Picture {
    /// Reads a sum or difference of pictures, without valuing them. A whole number n is n blue edges on the ground.
    pub fn parse_sum(text: &str) -> Result<Vec<Self>> {
        Self::parse_sum_in(text, &Context::default())
    }

    /// The same, within the context's budget and with its files.
    pub fn parse_sum_in(text: &str, context: &Context) -> Result<Vec<Self>> {
        text::parse_in(text, context, |input| {
            let mut pictures = Vec::new();
            loop {
                let has_plus = text::eat(input, "+");
                // `+-1` is a switch, which has no picture.
                let is_switch = has_plus && text::rest(input).starts_with(MINUS_SIGNS);
                let is_negative = text::eat_minus(input);
                if !(pictures.is_empty() || has_plus || is_negative) {
                    return Ok(pictures);
                }
                let picture = match Self::parse(input)? {
                    Some((picture, _)) => picture,
                    None if !is_switch && whole_number_comes_next(*input) => separate_edges(input)?,
                    None => {
                        return Err(text::expected(input, "`stalk(…)`, `hackenbush(…)` or a whole number")
                            .with_help("other values need their edges, as in `stalk(BR)` for 1/2"));
                    }
                };
                pictures.push(if is_negative { picture.negative() } else { picture });
            }
        })
    }

    /// Reads a picture, if one comes next, with the numbering that checked it.
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Option<(Self, Graph)>> {
        let read = match () {
            () if text::eat(input, "stalk") => stalk,
            () if text::eat(input, "hackenbush") => edges,
            () => return Ok(None),
        };
        text::expect(input, "(")?;
        text::reserve(input, BYTES_PER_PICTURE)?;
        let picture = read(input)?;
        text::expect(input, ")").map(|()| Some(picture))
    }

    /// Reads an edge whose colour may be left out.
    pub(crate) fn parse_cut(input: &mut Input<'_>) -> Result<([u64; 2], Option<Colour>)> {
        Ok((ends(input)?, text::eat(input, ":").then(|| edge_colour(input)).transpose()?))
    }
}

fn whole_number_comes_next(mut input: Input<'_>) -> bool {
    text::skip_space(&mut input);
    !text::run_of(&mut input, |c| c.is_ascii_digit()).is_empty()
        && text::peek(&mut input).is_none_or(|next| next == '+' || MINUS_SIGNS.contains(&next))
}

/// The picture of a whole number.
fn separate_edges(input: &mut Input<'_>) -> Result<Picture> {
    let from = text::start(input);
    let count = text::natural(input)?.to_usize().unwrap_or(usize::MAX);
    text::expand(input, from, count)?;
    text::reserve(input, BYTES_PER_PICTURE + count as u64 * BYTES_PER_STALK_EDGE)?;
    Ok(Picture((1..=count as u64).map(|top| Edge { ends: [0, top], colour: Colour::Blue }).collect()))
}

fn stalk(input: &mut Input<'_>) -> Result<(Picture, Graph)> {
    let from = text::start(input);
    let letters = text::run_of(input, |c| c.is_alphanumeric() || c.is_whitespace() || c == ',');
    text::reserve(input, letters.len() as u64 * BYTES_PER_STALK_EDGE)?;
    let letters = letters.match_indices(char::is_alphanumeric).zip(0..);
    let edge = |((at, letter), height): ((usize, &str), u64)| {
        Ok(Edge {
            ends: [height, height + 1],
            colour: colour(letter).map_err(|error| error.at(from + at..from + at + letter.len()))?,
        })
    };
    letters.map(edge).collect::<Result<_>>().map(|edges| with_graph(Picture(edges)))
}

fn edges(input: &mut Input<'_>) -> Result<(Picture, Graph)> {
    if text::eat(input, "file") {
        text::expect(input, "(")?;
        let picture = in_file(&TextFile::named_in(input)?)?;
        return text::expect(input, ")").map(|()| with_graph(picture));
    }
    let (mut edges, mut places) = (Vec::new(), Vec::new());
    while text::peek(input).is_some_and(|next| next != ')') && (edges.is_empty() || text::eat(input, ",")) {
        let (from, ends) = (text::start(input), ends(input)?);
        text::expect(input, ":")?;
        text::reserve(input, BYTES_PER_LISTED_EDGE)?;
        edges.push(Edge { ends, colour: edge_colour(input)? });
        places.push(from..text::offset(input));
    }
    let graph = Graph::of(&edges);
    match graph.first_floating() {
        Some(place) => Err(Error::input(floating(edges[place])).at(places.swap_remove(place))),
        None => Ok((Picture(edges), graph)),
    }
}

fn with_graph(picture: Picture) -> (Picture, Graph) {
    let graph = Graph::of(picture.edges());
    (picture, graph)
}

fn ends(input: &mut Input<'_>) -> Result<[u64; 2]> {
    let first = vertex(input)?;
    if !text::eat_minus(input) {
        return Err(text::expected(input, "`-`, as in `0-1:B`"));
    }
    Ok([first, vertex(input)?])
}

fn edge_colour(input: &mut Input<'_>) -> Result<Colour> {
    let (at, word) = (text::start(input), text::run_of(input, char::is_alphanumeric));
    colour(word).map_err(|error| error.at(at..text::offset(input)))
}

fn vertex(input: &mut Input<'_>) -> Result<u64> {
    let from = text::start(input);
    text::natural(input)?
        .to_u64()
        .ok_or_else(|| Error::input("a vertex's number must be below 2^64").at(from..text::offset(input)))
}

/// The vertices and colour in text such as `0-1:B`.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| matches!(c, ' ' | ':') || MINUS_SIGNS.contains(&c)).filter(|field| !field.is_empty())
}

/// Whether a line is surely no title or header.
fn is_edge(line: &str) -> bool {
    let fields: Vec<_> = table::words(line).flat_map(fields).take(100).collect();
    let is_number = |field: &&str| table::whole_number(field).is_some();
    let has_colour = fields.iter().any(|field| colour(field).is_ok());
    fields.first().is_some_and(is_number) || has_colour && fields.iter().filter(|field| is_number(field)).count() > 1
}

/// An edge's cells with spaces between them. Of the attributes that networkx writes in braces, only the colour stays.
fn without_attributes(cells: &[&str]) -> String {
    let text = cells.join(" ");
    let Some((ends, attributes)) = text.split_once('{') else { return text };
    let mut words = attributes.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let colour = words.find(|word| COLOUR_HEADERS.contains(word)).and_then(|_| words.next());
    format!("{ends} {}", colour.unwrap_or_default())
}

/// One edge a line, as `0-1:B` or as three cells, perhaps under a header.
fn in_file(file: &TextFile) -> Result<Picture> {
    let (mut edges, mut lines) = (Vec::new(), Vec::new());
    let headers = END_HEADERS.iter().flat_map(|&[from, to]| COLOUR_HEADERS.map(|colour| [from, to, colour]));
    file.for_each_row(Columns::named(headers).or_labelled(3).with_entries(is_edge), |row| {
        let text = without_attributes(&row.cells()?);
        let has_sign =
            text.starts_with(MINUS_SIGNS) || text.split(' ').any(|word| word.len() > 1 && word.starts_with('-'));
        // The colour may stand in any column.
        let vertex = |field: &str| field.parse().ok().or_else(|| table::whole_number(field));
        let (ends, words): (Vec<_>, Vec<_>) = fields(&text).partition(|field| vertex(field).is_some());
        let edge = match (&ends[..], &words[..]) {
            (&[a, b], &[word]) if !has_sign => vertex(a).zip(vertex(b)).map(|ends| (ends.into(), word)),
            _ => None,
        };
        let (ends, word) =
            edge.ok_or_else(|| Error::input("expected two vertices and a colour, as in `0-1:B` or `0 1 B`"))?;
        file.reserve(BYTES_PER_LISTED_EDGE)?;
        edges.push(Edge { ends, colour: colour(word)? });
        lines.push(row.line);
        Ok(())
    })?;
    match first_floating(&edges) {
        Some(place) => Err(file.error(Some(lines[place]), floating(edges[place]))),
        None if edges.is_empty() => Err(file.error(None, "there are no edges")),
        None => Ok(Picture(edges)),
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["B", "R", "G"][*self as usize])
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}:{}", self.ends[0], self.ends[1], self.colour)
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.iter().zip(0..).all(|(edge, height)| edge.ends == [height, height + 1]) {
            f.write_str("stalk(")?;
            self.0.iter().try_for_each(|edge| edge.colour.fmt(f))?;
        } else {
            f.write_str("hackenbush(")?;
            self.0
                .iter()
                .enumerate()
                .try_for_each(|(place, edge)| write!(f, "{}{edge}", if place == 0 { "" } else { "," }))?;
        }
        f.write_str(")")
    }
}
