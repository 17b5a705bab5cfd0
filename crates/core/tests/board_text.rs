mod support;

use masume_core::{Cell, Grid, Rng, Size, TextError};

fn read(text: &str) -> Result<String, TextError> {
    let value_of = |symbol| "01x.".chars().position(|known| known == symbol).map(|value| value as u8);
    Grid::parse(text, 8, value_of).map(|grid| grid.text(b"01x.", '/'))
}

#[test]
fn pasted_forms_read_as_the_clean_one() {
    for pasted in [
        "01x/...",
        "01X/…",
        "０１Ｘ／．．．",
        "01x\r\n...\r\n",
        "01x\r...",
        "\u{feff}\n\n01x\n\n...\n",
        "01x,...",
        "01x, ...",
        "０１ｘ、。。。",
        "0 1 x, . . .",
        "0\t1\tx\n.\t.\t.",
        "0, 1, x\n.,.,.",
        "0;1;x;\n.;.;.;\n;;;",
        "\"0\",\"1\",\"x\"\n\".\",\".\",\".\"",
        "01x,\n...",
        "01x/\n.../",
        "“01×/...”",
        "  0　1　x \n  .  .  . ",
    ] {
        assert_eq!(read(pasted).as_deref(), Ok("01x/..."), "{pasted:?}");
    }
}

#[test]
fn unclear_text_is_refused_with_its_place() {
    assert_eq!(read(" \n"), Err(TextError::Empty));
    assert_eq!(read("01/0Ｑ"), Err(TextError::UnknownSymbol { row: 2, column: 2, found: 'Ｑ' }));
    assert_eq!(read("01/011"), Err(TextError::Ragged { row: 2, expected: 2, found: 3 }));
    assert_eq!(read("01 10"), Err(TextError::Ambiguous { row: 1, column: 3 }));
    assert_eq!(read("0 10\n0 10"), Err(TextError::Ambiguous { row: 1, column: 3 }));
    assert_eq!(read("0,,1\n0,,1"), Err(TextError::Ambiguous { row: 1, column: 2 }));
    assert_eq!(read("1,0,1"), Err(TextError::Ambiguous { row: 1, column: 2 }));
}

#[test]
fn limits_hold() {
    assert!(read(&"00000000/".repeat(8)).is_ok());
    assert_eq!(read("000000000"), Err(TextError::TooLarge { most: 8 }));
    assert_eq!(read(&"0/".repeat(9)), Err(TextError::TooLarge { most: 8 }));
    assert_eq!(read(&" ".repeat((1 << 20) + 1)), Err(TextError::TooLong));
    assert_eq!(Size::parse("99999999999x1", 100), Err(TextError::TooLarge { most: 100 }));
}

#[test]
fn names_and_sizes_round_trip() {
    for index in 0..10_000 {
        let cell = Size::new(100, 100).cell(index);
        assert_eq!(Cell::parse(&cell.name()), Ok(cell));
    }
    for bad in ["", "a", "1", "a0", "a1b", "aaaa1", "a999"] {
        assert_eq!(Cell::parse(bad), Err(TextError::NotAMove), "{bad}");
    }
    assert_eq!(Size::parse("“３０ × 16”", 100).map(Size::text).as_deref(), Ok("30x16"));
    assert_eq!(Size::parse("0x4", 100), Err(TextError::NotASize));
}

#[test]
fn no_text_panics_a_reader() {
    support::check_no_text_panics(&["01x/...", "30x16", "ad16"], |text| {
        let _ = (read(text), Size::parse(text, 255), Cell::parse(text));
    });
}

#[test]
fn the_random_sequence_is_splitmix64_seeded_by_fnv1a() {
    assert_eq!(Rng::new(0).next_u64(), 0xe220_a839_7b1d_cdaf);
    assert_eq!(Rng::from_text("a").next_u64(), Rng::new(0xaf63_dc4c_8601_ec8c).next_u64());
}
