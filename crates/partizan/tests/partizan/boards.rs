//! Each board game against its rules written out on rows of letters, with no bitboard, splitting or symmetry.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use partizan::{Budget, Contest, Games, Player, Ruleset};
use solver_support::{ErrorKind, Limit};

use crate::laws::value;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Plain {
    game: &'static str,
    rows: Vec<Vec<char>>,
}

type Place = (isize, isize);

const GAMES: [(&str, &str); 5] =
    [("domineering", ".#"), ("clobber", "xo."), ("amazons", "xo.#"), ("toads", "TF."), ("toppling", "LRE")];

impl Plain {
    pub(crate) fn random(game: &'static str, letters: &str, [rows, columns]: [usize; 2], rng: &mut Rng) -> Self {
        let mut letter = || char::from(letters.as_bytes()[rng.usize(..letters.len())]);
        Self { game, rows: (0..rows).map(|_| (0..columns).map(|_| letter()).collect()).collect() }
    }

    pub(crate) fn text(&self) -> String {
        format!("{}({})", self.game, self.rows.iter().map(String::from_iter).collect::<Vec<_>>().join("|"))
    }

    fn at(&self, (row, column): Place) -> Option<char> {
        self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    fn with(&self, changes: &[(Place, char)]) -> Self {
        let mut changed = self.clone();
        changes.iter().for_each(|&((row, column), letter)| changed.rows[row as usize][column as usize] = letter);
        changed
    }

    fn queen_moves(&self, (row, column): Place) -> Vec<Place> {
        let directions =
            (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right))).filter(|&way| way != (0, 0));
        let ray = |(down, right): Place| {
            (1..).map(move |far| (row + far * down, column + far * right)).take_while(|&to| self.at(to) == Some('.'))
        };
        directions.flat_map(ray).collect()
    }

    fn moves_from(&self, from @ (row, column): Place, player: Player) -> Vec<Self> {
        let own = |left, right| if player == Player::Left { [left, right] } else { [right, left] };
        let (here, forward) = (self.at(from).unwrap(), if player == Player::Left { 1 } else { -1 });
        let ([stone, other_stone], [animal, other_animal]) = (own('x', 'o'), own('T', 'F'));
        let mut options = Vec::new();
        match self.game {
            "domineering" if here == '.' => {
                let other = if player == Player::Left { (row + 1, column) } else { (row, column + 1) };
                options.extend((self.at(other) == Some('.')).then(|| self.with(&[(from, '#'), (other, '#')])));
            }
            "clobber" if here == stone => {
                for to in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)] {
                    options.extend((self.at(to) == Some(other_stone)).then(|| self.with(&[(from, '.'), (to, stone)])));
                }
            }
            "amazons" if here == stone => {
                for to in self.queen_moves(from) {
                    let moved = self.with(&[(from, '.'), (to, stone)]);
                    options.extend(moved.queen_moves(to).into_iter().map(|arrow| moved.with(&[(arrow, '#')])));
                }
            }
            "toads" if here == animal => {
                let hops = self.at((row, column + forward)) == Some(other_animal);
                let to = (row, column + if hops { 2 * forward } else { forward });
                options.extend((self.at(to) == Some('.')).then(|| self.with(&[(from, '.'), (to, animal)])));
            }
            "toppling" if here != own('L', 'R')[1] => {
                for standing in [&self.rows[0][..column as usize], &self.rows[0][column as usize + 1..]] {
                    options.push(Self { rows: vec![standing.to_vec()], ..*self });
                }
            }
            _ => {}
        }
        options
    }
}

impl Ruleset for Plain {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let places = (0..self.rows.len()).flat_map(|row| (0..self.rows[row].len()).map(move |column| (row, column)));
        places.flat_map(move |(row, column)| self.moves_from((row as isize, column as isize), player))
    }
}

/// The value, the negative, and every move.
fn check(plain: &Plain, games: &mut Games) {
    let (text, expected) = (plain.text(), games.value_of(plain).unwrap());
    let position = games.parse(&text).unwrap();
    assert_eq!(*position.value(), expected, "{text}");
    assert_eq!(value(&format!("-{text}"), games), games.negate(&expected).unwrap(), "-{text}");
    for player in Player::BOTH {
        let mut listed = BTreeSet::new();
        let flow = position.visit_moves(player, false, games, |next| {
            listed.insert(next.to);
            ControlFlow::Continue(())
        });
        let printed = |option: Plain| games.parse(&option.text()).unwrap().text(games).unwrap();
        assert!(flow.unwrap().is_continue());
        assert_eq!(listed, plain.options(player).map(printed).collect(), "{text}");
    }
}

#[test]
fn every_tiny_board_agrees_with_the_plain_rules() {
    let games = &mut Games::new(&Budget::default());
    let sizes: [&[[usize; 2]]; 5] = [&[[3, 3], [4, 2]], &[[2, 3]], &[[2, 2], [4, 1]], &[[1, 7]], &[[1, 1], [1, 5]]];
    for ((game, letters), sizes) in GAMES.into_iter().zip(sizes) {
        for &[rows, columns] in sizes {
            for number in 0..letters.len().pow((rows * columns) as u32) {
                let letter = |cell| letters.as_bytes()[number / letters.len().pow(cell as u32) % letters.len()] as char;
                let rows = (0..rows).map(|row| (row * columns..(row + 1) * columns).map(letter).collect()).collect();
                check(&Plain { game, rows }, games);
            }
        }
    }
}

#[test]
fn seeded_boards_agree_with_the_plain_rules() {
    let (mut rng, games) = (Rng::with_seed(18), &mut Games::new(&Budget::default()));
    let kinds: [(&str, &str, &[[usize; 2]]); 5] = [
        ("domineering", "...#", &[[4, 4], [5, 3], [2, 8]]),
        ("clobber", "xxoo.", &[[3, 3], [4, 2], [1, 9]]),
        ("amazons", "xo....###", &[[3, 3], [4, 2], [1, 7]]),
        ("toads", "TTFF.", &[[1, 11], [1, 14]]),
        ("toppling", "LLRRE", &[[1, 9]]),
    ];
    for (game, letters, sizes) in kinds {
        for round in 0..30 {
            check(&Plain::random(game, letters, sizes[round % sizes.len()], &mut rng), games);
        }
    }
}

#[test]
fn boards_of_the_most_cells_are_right_at_their_edges() {
    let games = &mut Games::new(&Budget::default());
    for (game, fill, corner) in [("domineering", '#', ".."), ("clobber", '.', "xo"), ("amazons", '#', "x.")] {
        for [rows, columns] in [[1, 128], [128, 1], [8, 16], [64, 2]] {
            let mut cells = vec![fill; rows * columns];
            for (far, letter) in corner.chars().cycle().take(4).enumerate() {
                (cells[far], cells[127 - far]) = (letter, letter);
            }
            check(&Plain { game, rows: cells.chunks(columns).map(Vec::from).collect() }, games);
        }
    }
    assert_eq!(value("domineering(1x128) + domineering(127x1)", games), value("-1", games));
    assert_eq!(value(&format!("toads(T{})", ".".repeat(127)), games), value("127", games));
    assert_eq!(value(&format!("toppling({})", "E".repeat(128)), games), value("*128", games));
}

#[test]
fn boards_are_read_as_people_type_them() {
    let games = &mut Games::new(&Budget::default());
    for (typed, printed) in [
        ("Domineering( 2 × 3 )", "domineering(2x3)"),
        ("domineering(…|…)", "domineering(2x3)"),
        ("domineering(\"..#|...\")", "domineering(..#|...)"),
        ("domineering(\r\n  ..#\r\n  ...\r\n)", "domineering(..#|...)"),
        ("domineering(0x99999999999)", "domineering(0x0)"),
        ("-domineering(..# / ...)", "domineering(..|..|#.)"),
        ("clobber(2x3)", "clobber(xox|oxo)"),
        ("AMAZONS(X. | #O)", "amazons(x.|#o)"),
        ("-ToadsAndFrogs(tt.f)", "toads(T.FF)"),
        ("toppling()", "toppling()"),
    ] {
        assert_eq!(games.parse(typed).unwrap().text(games).unwrap(), printed);
    }
}

#[test]
fn a_bad_board_is_pointed_at_and_a_large_one_is_refused() {
    let games = &mut Games::new(&Budget::default());
    for (text, cause) in [
        ("domineering(..|...)", "..."),
        ("domineering(..|)", ""),
        ("domineering(.. ##)", "#"),
        ("domineering(4)", ")"),
        ("amazons(x.|é.)", "é"),
        ("clobber(x#)", "#"),
        ("toads(T.|.F)", "|"),
        ("toppling(L.R)", "."),
        ("toads(T.F", ""),
    ] {
        let error = games.parse(text).err().unwrap();
        assert_eq!((error.kind(), &text[error.span().unwrap()]), (ErrorKind::Input, cause), "{text}");
    }
    let limit = |text: &str, budget: Budget| Games::new(&budget).parse(text).err().unwrap().kind();
    for text in ["domineering(12x11)", "clobber(4294967296x4294967296)", &format!("toads({})", "T".repeat(129))] {
        assert_eq!(limit(text, Budget::default()), ErrorKind::Limit(Limit::Size));
    }
    for text in ["domineering(11x11)", "clobber(8x8)", "amazons(x.....|......|......|.....o)"] {
        assert_eq!(limit(text, Budget::default().with_memory(1 << 20)), ErrorKind::Limit(Limit::Memory));
        assert_eq!(limit(text, Budget::default().with_effort(0.001)), ErrorKind::Limit(Limit::Effort));
    }
}

#[test]
fn moves_on_boards_are_typed_by_their_cells() {
    let budget = &Budget::default();
    let after = |game: &str, typed: &str| {
        let mut contest = Contest::new(game, Player::Left, budget).unwrap();
        let turn = contest.read_move(typed, budget).ok()?;
        assert_eq!(contest.read_move(&turn.to_string(), budget).unwrap().to_string(), turn.to_string());
        contest.play(&turn, budget).unwrap();
        Some(contest.drawings(1, budget).unwrap().remove(0).lines.join("\n"))
    };
    for typed in ["a1-a2", "1 A2 a1", "a1a2", "to domineering(..|#.|#.)"] {
        assert_eq!(after("domineering(3x2)", typed).unwrap(), "3 . .\n2 # .\n1 # .\n  a b", "{typed}");
    }
    assert_eq!(after("amazons(x..|o..)", "a2-c2/b1").unwrap(), "2 . . x\n1 o # .\n  a b c");
    assert_eq!(after("clobber(xo)", "a1-b1").unwrap(), "1 . x\n  a b");
    assert_eq!(after("toads(TF.)", "a1").unwrap(), "1 . F T\n  a b c");
    assert_eq!(after("toppling(RLE)", "b1 left").unwrap(), "1 E\n  a");
    for (game, typed) in [("domineering(3x2)", "a1-b1"), ("clobber(xo)", "b1-a1"), ("toppling(RL)", "a1 left")] {
        assert_eq!(after(game, typed), None, "{game} {typed}");
    }
}

#[test]
fn any_number_of_threads_finds_the_same_form() {
    for text in ["domineering(4x6)", "clobber(3x4)", "amazons(x...|....|#..o)"] {
        let forms = [1, 2, 5].map(|threads| {
            let games = &mut Games::new(&Budget::default().with_threads(threads));
            let value = value(text, games);
            games.export(&value).unwrap()
        });
        assert!(forms[0] == forms[1] && forms[0] == forms[2], "{text}");
    }
}
