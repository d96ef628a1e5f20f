//! Reading and printing, and the rules of each game by example.

use impartial::{Game, grundy};
use solver_support::{Budget, ErrorKind};

use crate::naive::{game, random_part};

#[test]
fn printing_reads_back() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let sum = game(&[(); 3].map(|()| random_part(&mut rng)).join(" + "));
        assert_eq!(game(&sum.to_string()), sum);
    }
    for (typed, printed) in [
        ("NIM(3, 4)+nim(5) + *", "nim(3,4,5) + *1"),
        ("octal(.770;5)+daisies(2)", "kayles(5) + knots(2)"),
        ("subtraction({9,1..3,4,12..};3)", "subtraction({1..4,9,12..};3)"),
        ("chomp(3,3) + chop(2×3) + {}", "chomp(2x3) + chop(2x3) + {}"),
    ] {
        assert_eq!(game(typed).to_string(), printed);
    }
}

#[test]
fn each_ruleset_has_the_moves_of_its_rules() {
    for (text, options) in [
        ("kayles(4)", "kayles(3) kayles(2,1) kayles(2) kayles(1,1)"),
        ("knots(2)", "knots(1,1) knots(1)"),
        ("octal(0.14;1)", "octal(0.14;0)"),
        ("octal(0.14;4)", "octal(0.14;1,1)"),
        ("grundy(6)", "grundy(5,1) grundy(4,2)"),
        ("subtraction(primes;4)", "subtraction(primes;2) subtraction(primes;1)"),
        ("chomp(2,1)", "chomp(2x1) chomp(2)"),
        ("chop(2x2)", "chop(1x2) chop(2x1)"),
        ("wythoff(1,1)", "wythoff(0,1) wythoff(1,0) wythoff(0,0)"),
        ("welter(1,3)", "welter(0,3) welter(0,1) welter(1,2)"),
    ] {
        assert_eq!(game(text).options().map(|option| option.to_string()).collect::<Vec<_>>().join(" "), options);
    }
}

#[test]
fn an_error_points_at_its_cause() {
    for (text, cause) in [
        ("octal(0.78;5)", "8"),
        ("subtraction({2,0};4)", "0"),
        ("chomp(2,3)", "3"),
        ("nim(4,-1)", "-1"),
        ("welter(3,3)", "3,3"),
    ] {
        let error = text.parse::<Game>().unwrap_err();
        assert_eq!((error.kind(), &text[error.span().unwrap()]), (ErrorKind::Input, cause));
    }
}

#[test]
fn files_are_read_as_people_save_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my (1); moves.txt");
    let read = |template: &str, bytes: &[u8]| {
        std::fs::write(&path, bytes).unwrap();
        template.replace("PATH", &format!("'{}'", path.display())).parse::<Game>()
    };
    let wide: Vec<u8> = "\u{feff}a\tb\r\na\tc\r\nb\tc\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let lists: [&[u8]; 7] = [
        b",from,to\n0,a,b\n1,a,c\n2,b,c",
        b",from,to\na,b\na,c\nb,c",
        b"a b\na c\nb c\na c",
        b"From;To\r\n\"a\";b\r\n;\r\na;c\r\nb;c",
        b"# moves\na -> b\na->c\nb -> c",
        br#"{"a":["b"],"b":[3],"a":[3]}"#,
        &wide,
    ];
    for list in lists {
        let start = read("graph(PATH;a)", list).unwrap();
        assert_eq!((grundy(&start, &Budget::default()), start.options().count()), (Ok(2), 2));
        assert_eq!(game(&start.to_string()).to_string(), start.to_string());
    }
    for (list, says) in [
        ("a b\nb c\nc b", "b -> c -> b"),
        ("a b\nb c d", "line 2"),
        ("a b\nb: c", "colon"),
        ("to,from\nb,a\nc", "line 3"),
        ("a b\nb=c", "line 2"),
        ("x y", "no position `a`"),
        ("{\"a\":", "line 1"),
    ] {
        assert!(read("graph(PATH;a)", list.as_bytes()).unwrap_err().to_string().contains(says), "{list}");
    }
    assert_eq!(
        read("subtraction(file(PATH);9)", b"take\r\n1, 4\r\n6..\r\n").unwrap(),
        game("subtraction({1,4,6..};9)")
    );
    assert!(read("subtraction(file(PATH);9)", b"1\n2.5").unwrap_err().to_string().contains("line 2"));
    for list in ["S = {1,3,4}", "squares", "amount\nn/a\n3", "p,q\n1,2", ""] {
        assert!(read("subtraction(file(PATH);9)", list.as_bytes()).is_err(), "{list}");
    }
}

#[test]
fn a_short_text_cannot_stand_for_endless_rows() {
    let boards = |count| vec!["{chomp(100000x2)}"; count].join("+").parse::<Game>();
    assert!(boards(3).is_ok());
    assert_eq!(boards(5_000).unwrap_err().kind(), ErrorKind::Limit(solver_support::Limit::Size));
}
