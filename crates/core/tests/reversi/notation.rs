use crate::support::{check_no_text_panics, fixture};
use crate::{after, cell};
use masume_core::reversi::{Color, Fault, Reversi};
use masume_core::{Error, Game, Playthrough, TextError};

const START: &str = "......../......../......../...OX.../...XO.../......../......../........";

#[test]
fn transcripts_read_as_people_paste_them() {
    // Black passes after c1.
    let clean = Reversi::default().follow("d3c3b3b2f5a3a1c1e3").unwrap();
    assert_eq!(clean.moves().len(), 9);
    for pasted in [
        "D3C3B3B2F5A3A1C1E3",
        "\u{feff}Ｄ３ｃ３　Ｂ３ｂ２Ｆ５ａ３Ａ１ｃ１ｅ３\r\n",
        "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. pass e3",
        "1.d32.c33.b34.b25.f56.a37.a18.c19.e3",
        "1 d3\n2 c3\n3 b3\n4 b2\n5 f5\n6 a3\n7 a1\n8 c1\n9 PA\n10 e3",
        "d3-c3-b3-b2-f5-a3-a1-c1-e3",
        "d3c3b3b2f5a3a1c1--e3",
        "“d3,c3,b3,b2,f5,a3,a1,c1,PS,e3”",
        "１手目 黒d3、白c3、●b3 ○b2 f5→a3 a1 c1 パス e3",
    ] {
        assert_eq!(Reversi::default().follow(pasted).as_ref(), Ok(&clean), "{pasted}");
    }
}

#[test]
fn a_bad_transcript_is_reported_by_the_number_of_its_move() {
    for (pasted, number, fault) in [
        ("f5d6a1", 3, Fault::NoFlips(cell("a1"))),
        ("f5 f5", 2, Fault::Occupied(cell("f5"))),
        ("f5 j9", 2, Fault::OffBoard(cell("j9"))),
        ("f5 pass d6", 2, Fault::NeedlessPass),
        ("d3c3b3b2f5a3a1c1 pass pass", 9, Fault::NeedlessPass),
        ("d3c3b3b2f5a3a1c1 pass h8", 9, Fault::NoFlips(cell("h8"))),
        ("f5d", 2, Fault::Unreadable('d')),
        ("f55", 1, Fault::Unreadable('f')),
        ("56 64 33", 1, Fault::Unreadable('6')),
        ("566433", 1, Fault::Unreadable('5')),
        ("f5d6c3f3e3f4d7d3g3a1", 10, Fault::GameOver),
    ] {
        assert_eq!(Reversi::default().follow(pasted), Err(Error::Move { number, fault }), "{pasted}");
    }
    assert_eq!(Reversi::default().follow(&" ".repeat(1 << 21)), Err(TextError::TooLong.into()));
}

#[test]
fn boards_read_as_people_paste_them() {
    assert_eq!(Reversi::default().text(), START);
    let spaced: String = START.chars().flat_map(|symbol| [symbol, ' ']).collect();
    for pasted in [
        START.to_lowercase(),
        START.replace('/', "\r\n\r\n"),
        START.replace('/', ","),
        START.replace('/', "").replace('.', "-").replace('X', "*"),
        START.replace('X', "●").replace('O', "○").replace('.', "・"),
        START.replace('X', "Ｘ").replace('O', "ｏ").replace('.', "．"),
        spaced.replace('/', "\n"),
    ] {
        assert_eq!(Reversi::parse(&pasted, Color::Black), Ok(Reversi::default()), "{pasted}");
    }
    let read = |text: &str| Reversi::parse(text, Color::Black).unwrap_err();
    assert_eq!(read("XO/OX"), Error::Rule(Fault::WrongSize));
    assert_eq!(read(&"-".repeat(65)), Error::Rule(Fault::WrongSize));
    assert_eq!(read(&START.replace('O', "?")), TextError::UnknownSymbol { row: 4, column: 4, found: '?' }.into());
}

#[test]
fn a_side_without_a_move_on_an_authors_board_passes() {
    let after_pass = after("d3c3b3b2f5a3a1c1");
    assert_eq!(Reversi::parse(&after_pass.text(), Color::Black), Ok(after_pass));
    assert_eq!(Reversi::parse_setup(&after_pass.setup_text()), Ok(after_pass));
}

#[test]
fn version_1_records_still_open() {
    for line in fixture("records-v1/reversi.txt").lines() {
        let (record, board) = line.split_once(' ').unwrap();
        let game = Playthrough::<Reversi>::from_record(record).unwrap();
        assert_eq!((game.current().text().as_str(), game.record().as_str()), (board, record));
    }
}

#[test]
fn no_text_panics() {
    let record = Reversi::default().follow("d3c3b3b2f5a3a1c1e3").unwrap().record();
    check_no_text_panics(&[START, "1. d3 c3 2. b3 b2 f5a3a1c1 パス e3", &record, &after("f5").setup_text()], |text| {
        _ = Reversi::parse(text, Color::White);
        _ = Reversi::parse_setup(text);
        _ = Reversi::default().follow(text);
        _ = Playthrough::<Reversi>::from_record(text);
    });
}
