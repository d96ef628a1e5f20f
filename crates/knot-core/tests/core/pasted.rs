//! Text as other programs print it: what is read, what is remarked on, and what is named in the refusal.

use knot_core::solver_support::{Context, ErrorKind};
use knot_core::{Budget, Choice, Diagram, NamedKnot, Notation, Position, Reader, Reading};

const RIGHT_TREFOIL: &str = "t+ t^3-t^4";

#[track_caller]
fn parsed(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn diagram(text: &str) -> Diagram {
    parsed(text).to_diagram().unwrap()
}

fn jones(position: &Position) -> String {
    position.to_diagram().unwrap().jones(&Budget::default()).unwrap().to_string()
}

fn read(text: &str) -> Reading {
    Reader::default().read(text, &Context::default())
}

fn other_readings(reading: &Reading) -> Vec<&str> {
    reading.remarks.iter().filter_map(|remark| Some(remark.reading()?.text())).collect()
}

#[test]
fn other_programs_spellings_of_the_right_trefoil_are_it_and_read_back() {
    let spellings = "'DT[bca]' | \"PD[X[1,5,2,4],X[3,1,4,6],X[5,3,6,2]]\" | “[3]” | [(4, 6, 2)] | ([(-4, -6, -2)], [1, 1, 0])
        | ClosedBraid(1, 1, 1) | T(2,3) | T(3,2) | T(-2,-3) | TorusKnot[3,2] | mirror(T(2,-3)) | mirror([-3]) | mirror(mirror([3]))
        | mirror(mirror(knot(3_1)) + []) | regina[dabcabcv-] | regina('dabcabcv-') | twobridge[3,1] | two_bridge[3/1]
        | knotscape[3 1 4 6 2] | ['O1+', 'U2+', 'O3+', 'U1+', 'O2+', 'U3+'] | ['+<1', '->2', '+<3', '->1', '+<2', '->3']
        | PD: 1 5 2 4 +\n3 1 4 6 +\n5 3 6 2 + | PD: 1,5,2,4,1\r\n3,1,4,6,+1\r\n5,3,6,2,1 | PD: 1 5 2 4 3 1 4 6 5 3 6 2 + []
        | mosaic[[0,2,1,0],[2,9,10,1],[3,10,8,4],[0,3,4,0]]";
    for text in spellings.split('|') {
        let position = parsed(text);
        assert_eq!(jones(&position), RIGHT_TREFOIL, "{text}");
        for position in [position.shadow(), position] {
            assert_eq!(parsed(&position.to_string()), position, "{text}");
        }
    }
}

#[test]
fn exact_codes_keep_the_picture_of_seeded_diagrams_with_kinks_and_summands() {
    let (budget, mut rng) = (Budget::default(), fastrand::Rng::with_seed(14));
    let knots: Vec<_> = NamedKnot::all().take(84).collect();
    for round in 0..200 {
        let mut summand = || format!("knot({})", knots[rng.usize(..knots.len())]);
        let text = [summand(), summand(), "[1]".to_owned()][..=round % 3].join(" + ");
        let start = diagram(&if round == 0 { "T(2,71)".to_owned() } else { text });
        let choice = |crossing| (crossing, Some(if rng.bool() { Choice::Plus } else { Choice::Minus }));
        let knot = start.with_choices((0..start.crossings()).map(choice));
        let signature = knot.regina_signature(&budget).unwrap();
        let signed = knot.signed_gauss_code(&budget).unwrap();
        assert_eq!(diagram(&signed).pd_code(), knot.pd_code());
        for code in [signature.clone(), signed, knot.dt_code_with_flips(&budget).unwrap()] {
            assert_eq!(diagram(&code).regina_signature(&budget).unwrap(), signature, "{code}");
            assert_eq!(diagram(&code).jones(&budget), knot.jones(&budget), "{code}");
        }
        let shadow = knot.shadow();
        for code in
            [shadow.regina_signature(&budget), shadow.signed_gauss_code(&budget), shadow.dt_code_with_flips(&budget)]
        {
            assert_eq!(diagram(&code.unwrap()).canonical_code(), shadow.canonical_code());
        }
    }
    let kink = diagram("[1]").dt_code_with_flips(&budget).unwrap();
    assert_eq!((diagram(&kink).crossings(), diagram("regina[a]").crossings()), (1, 0));
}

#[test]
fn a_two_bridge_fraction_is_its_twist_regions_fraction() {
    for (p, q) in (3..40u32).step_by(2).flat_map(|p| (1..p).map(move |q| (p, q))) {
        let found = Position::parse_as(&format!("[{p},{q}]"), Some(Notation::TwoBridge));
        let is_in_lowest_terms = (2..=q).all(|factor| p % factor != 0 || q % factor != 0);
        let fraction = found.ok().and_then(|knot| knot.invariants(&Budget::default()).unwrap().fraction);
        assert_eq!(fraction, is_in_lowest_terms.then(|| format!("{p}/{q}")));
    }
}

#[test]
fn a_shadow_needs_no_signs() {
    let trefoil = diagram("3_1").canonical_code();
    for text in ["shadow(Gauss[1,2,3,1,2,3])", "shadow([] + mirror(Gauss[0,1,2,0,1,2]))"] {
        assert_eq!(diagram(text).canonical_code(), trefoil);
    }
    let bare = Reader::default().with_shadow(true).with_notation(Some(Notation::Gauss));
    assert_eq!(bare.read("1 2 3 1 2 3", &Context::default()).position, Ok(parsed("shadow(Gauss[1,2,3,1,2,3])")));
}

#[test]
fn a_mosaics_crossings_count_row_by_row_and_plus_puts_the_horizontal_over() {
    let with = |[a, b, c]: [i32; 3]| format!("mosaic[[0,2,1,0],[2,{a},{b},1],[3,{c},8,4],[0,3,4,0]]");
    let played = parsed(&with([-1, 11, -1])).play_all(&knot_core::Move::parse_list("1+,2-").unwrap()).unwrap();
    assert_eq!(played.to_diagram(), Ok(diagram(&with([9, 10, 11]))));
    assert_eq!(diagram("mosaic[[2,1],[3,4]]").crossings(), 0);
}

#[test]
fn an_ambiguous_text_offers_its_other_readings() {
    let cases: [(&str, &[&str]); 18] = [
        ("[1, -2, 1, -2]", &["braid[1, -2, 1, -2]"]),
        ("[43] + 2*shadow([43]) # [(3)]", &["conway[43] + 2*shadow(conway[43]) # [(3)]"]),
        ("[1,1,1,1,1]", &["braid[1,1,1,1,1]"]),
        ("{1,1,1}", &["braid{1,1,1}"]),
        ("[[1,1,1],[1,2,1,2]]", &["braid[[1,1,1],[1,2,1,2]]"]),
        ("[3;3;2-]", &["conway[3;3;2-]"]),
        ("[2112]", &["conway[2112]"]),
        ("[3,3,2]", &["conway[3,3,2]"]),
        ("[(3;2)(3;2)]", &["conway[(3;2)(3;2)]"]),
        ("[5,2]", &["twobridge[5,2]"]),
        ("'[4,6,8,2]'", &["DT[4,6,8,2]"]),
        ("4 6 2", &["DT[4 6 2]"]),
        ("bca", &["DT[bca]"]),
        ("3 1 4 6 2", &["knotscape[3 1 4 6 2]"]),
        ("dabcabcv-", &["regina[dabcabcv-]"]),
        ("1 5 2 4\n3 1 4 6\n5 3 6 2", &["PD: 1 5 2 4\n3 1 4 6\n5 3 6 2"]),
        ("shadow([1,2,3,1,2,3])", &["shadow(Gauss[1,2,3,1,2,3])"]),
        ("10_83 + knot(10_83)", &["10_86 + knot(10_86)"]),
    ];
    for (text, expected) in cases {
        assert_eq!(other_readings(&read(text)), expected, "{text}");
        expected.iter().for_each(|other| drop(parsed(other)));
    }
}

#[test]
fn the_papers_notation_and_readings_that_agree_get_no_remark() {
    let plain = "[3] | [2,2] | [3,2] | [3,1,3] | [3,1,2] | [2,1] | [2,1,1,2] | [3 1 3] | [11] | [101] | [1,1,1] | [] | [(3),(1),(3)]
        | [2(1),-1,(2)] | [1001,1001,1001] | [(2)] | 8_18 | Knot[10,83] | conway[3,3,2-] | shadow(conway[3,3,-2])";
    for text in plain.split('|') {
        assert_eq!(read(text).remarks, [], "{text}");
    }
    let stated = Reader::default().with_notation(Some(Notation::Braid)).read("[1,-2,1,-2]", &Context::default());
    assert_eq!(stated.remarks, []);
}

#[test]
fn conventions_that_differ_between_programs_are_remarked_on() {
    assert!(read("shadow(conway[3,3,2-])").remarks[0].to_string().contains("adds a crossing"));
    assert!(read("[8*2]").remarks[0].to_string().contains("polyhedral"));
    assert!(
        read("[1, 6, 0, 1, 1, -1, 2, 1, 0, -1, 1, 1, 2, -1, 0, 1, 1, 1, 2, 1]").remarks[0]
            .to_string()
            .contains("Jenkins")
    );
    for (text, count) in
        [("Knot[3,1]", 1), ("P(1,1,1) + DT[bca]", 2), ("[1,1,1]", 1), ("knot(3_1)", 0), ("DT[cacbca.110]", 0)]
    {
        assert_eq!(read(text).on_handedness.len(), count, "{text}");
    }
    assert!(read("-6 -8 -10").needs_notation && !read("[(2)]").needs_notation);
}

#[test]
fn a_refusal_names_what_the_text_is() {
    let cases = [
        ("4 6 2", "which code"),
        ("0.\t0.\t0.", "coordinates"),
        ("0 0 0\n2 0 1\n2 3 0", "coordinates"),
        ("[[0.5, 1, 0], [2, 0, 1e-3], [2, 3, 0]]", "coordinates"),
        ("pdstor\nnelts 1/1 (claimed/actual) nhashes 1", "pdstor"),
        ("X[1,2,3,4];V[1,2,5];V[3,4,5]", "graph"),
        ("[[1,1],[1,3],[2,2],[2,4]]", "grid"),
        ("+++ ( ^0 _1 ^2 _0 ^1 _2 )", "Regina"),
        ("<Link 5_2: 1 comp; 5 cross>", "PD_code()"),
        ("3_1 4_1", "several positions"),
        ("3_1, 4_1", "several positions"),
        ("[3]\n[5]", "several positions"),
        ("7_4 # a comment", "comment"),
        ("11_51", "number the knots differently"),
        ("10_166", "write 10_165"),
        ("Gauss[1,2,3,1,2,3]", "shadow(Gauss"),
        ("knotscape[4 1 4 6 2]", "says 4 crossings"),
        ("PD: 1 5 2\n3 1 4 6", "3 labels"),
        ("regina[dabcabcv]", "take 9 characters"),
        ("regina[dabcabbv-]", "once over"),
        ("mosaic[[2,5],[3,4]]", "row 1, column 2 has a loose end at its right"),
        ("mosaic[[2,1],[3]]", "row 2 has 1 tiles"),
        ("mosaic[[2,12]]", "no tile 12"),
        ("mosaic[]", "empty"),
        ("T(3)", "two numbers"),
    ];
    for (text, words) in cases {
        let error = text.parse::<Position>().unwrap_err();
        let said = format!("{error}; {}", error.help().unwrap_or_default());
        assert!(said.contains(words) && !said.contains("did you mean"), "{text}: {said}");
        assert!(error.span().is_some_and(|span| text.get(span).is_some()), "{text}");
    }
    for link in ["T(4,6)", "T(3,0)", "twobridge[4,1]", "mosaic[[2,1,2,1],[3,4,3,4]]", "regina[cabcabjp]"] {
        assert_eq!(link.parse::<Position>().unwrap_err().kind(), ErrorKind::NotAPosition, "{link}");
    }
}
