use proptest::prelude::*;

use super::import::{Import, LARGEST_FILE, check_size};
use super::json;
use crate::bot::{Learning, Tallies};
use crate::catalogue::{GameName, Listed};
use crate::game::{LastMatch, Matchsticks};
use crate::session::BotName;
use crate::storage::{BotKey, Brain};
use crate::teaching::TallyFormat;
use crate::util::Keyword;
use crate::util::testing::seeded;
use crate::words::{Message, message};

const EXPORT: &str = include_str!("../../../tests/fixtures/export-v1.json");
const CSV: &str = include_str!("../../../tests/fixtures/tally-v1.csv");
const ARRAY: &str = "15 -3 -3 -3 15 -2 -2 -2 12 -1 -1 -2 5 3 -1 -1 8 0 0 0";

fn read(text: impl AsRef<str>) -> Result<Import, Message> {
    Import::read(text.as_ref(), &GameName::all().map(GameName::standard_rules).collect::<Vec<_>>())
}

fn tally(game: Matchsticks, tallies: Tallies) -> Import {
    Import::Tally(
        BotKey { bot: BotName::Learner, rules: game.any() },
        Brain { learning: Learning::of_tallies(tallies), ..Brain::default() },
    )
}

fn golitsine() -> Tallies {
    Tallies::from_array(&ARRAY.split(' ').map(|number| number.parse().unwrap()).collect::<Vec<_>>())
}

/// The browser does the decoding, so what is left is line endings, and a mark in pasted text.
fn saved_forms(text: &str) -> [String; 4] {
    let plain = text.replace("\r\n", "\n");
    [plain.replace('\n', "\r\n"), plain.replace('\n', "\r"), format!("\u{feff}{text}"), plain]
}

#[test]
fn json_survives_an_editor() {
    let expected = read(EXPORT).unwrap();
    let reordered =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(EXPORT).unwrap()).unwrap();
    for text in [EXPORT, &reordered].map(saved_forms).concat() {
        assert_eq!(read(text).as_ref(), Ok(&expected));
    }
}

#[test]
fn a_tally_reads_the_same_however_it_was_saved() {
    assert_eq!(
        (Matchsticks::default().tally_file().unwrap().write)(Matchsticks::default(), &(golitsine(), 0)),
        CSV
    );
    let rewrite = |separator: &str, cell: &dyn Fn(&str) -> String| {
        let line = |line: &str| line.split(',').map(cell).collect::<Vec<_>>().join(separator) + "\n";
        CSV.lines().map(line).collect::<String>()
    };
    let decimal = |mark: &'static str| {
        move |cell: &str| format!("{cell}{}", if cell.parse::<i32>().is_ok() { mark } else { "" })
    };
    let mut sorted: Vec<_> = CSV.lines().collect();
    sorted[1..].sort_by_key(|line| line.split(',').nth(1));
    let forms = [
        CSV.to_owned(),
        rewrite(";", &decimal(",0")),
        rewrite("\t", &decimal(".0")),
        rewrite(",", &|cell| format!("\"{}\"", decimal(",00")(cell))),
        rewrite(", ", &|cell| cell.to_uppercase().replace('_', " ")),
        format!("Class 9’s Learner,,,,\n\n{}", CSV.replace("\r\n", "\n,,,,\n")),
        sorted.join("\r"),
        CSV.replace(",pile,take,last", "").replace(",20,3,wins", ""),
        CSV.replace(",-3,", ",(3),").replace(",-1,", ",\"(1.00)\","),
        CSV.replace("last", "last,note")
            .replacen("wins", "wins,\"two\nlines, \"\"quoted\"\"\"", 1)
            .replace("19,0,20,3,wins", "19,0,20,3,wins,5\" long"),
        CSV.replace(',', "，").replace("15", "１５").replace('-', "－"),
        format!("{{{}}}", ARRAY.replace(' ', ", ")),
        format!("int array[20] = {{ {} }};\n", ARRAY.replace(' ', ",")),
        format!("({})", ARRAY.replace(' ', ", ").replace("-3", "(3)")),
        ARRAY.replace(' ', "、").replace('2', "٢"),
        ARRAY.to_owned(),
        ARRAY.replace(' ', "\u{a0}"),
        ARRAY.replace("-3", "3-"),
        format!("Caf\u{fffd} tally\n{CSV}"),
        ARRAY.replace(' ', ","),
        ARRAY.replace(' ', "\n").replace('-', "−"),
        format!("[\n  {}\n]\n", ARRAY.replace(' ', ", ")),
        ARRAY.replace(' ', ",").replacen(",12,", "\n12,", 1),
    ];
    for form in forms {
        for text in saved_forms(&form) {
            assert_eq!(read(text), Ok(tally(Matchsticks::default(), golitsine())), "{form}");
        }
    }
}

#[test]
fn a_bare_array_takes_its_pile_from_its_length_and_saturates() {
    let assumed = Matchsticks::new(50, 4, LastMatch::Loses).unwrap();
    let expected = tally(
        Matchsticks::new(3, 4, LastMatch::Loses).unwrap(),
        Tallies::from_array(&[1, -Tallies::LIMIT, 0]),
    );
    assert_eq!(Import::read("1 -99999999999999999999999 0", &[assumed.any()]), Ok(expected));
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    let edit = |from: &str, to: &str| {
        assert!(EXPORT.contains(from), "{from}");
        EXPORT.replacen(from, to, 1)
    };
    for (text, cause) in [
        (String::new(), "empty"),
        (EXPORT[..60].to_owned(), "cut short at line 4"),
        (edit("\"version\": 1", "\"version\": 9, \"novelty\": 1"), "newer release (format version 9"),
        (r#"{"name": "left-pad", "version": 3}"#.to_owned(), "not an export from this page"),
        (edit("\"version\": 1", "\"version\": 2"), "“notes” is missing"),
        (edit("\"won\":9", "\"won\":-9"), "There should be a whole number from 0 to 4,294,967,295"),
        (edit("\"won\":9,", ""), "“won” is missing"),
        (edit("\"won\":9,", "\"won\":9"), "A comma, a quote, a bracket or a value"),
        (edit("[[3,8]", "[[3]"), "This list is the wrong length"),
        (edit("\"frozen\":false", "\"frozen\":\"no\""), "“true” or “false”"),
        ("int array[20] = {1, 2, 3};".to_owned(), "declares 20 numbers, and then lists 3"),
        (
            CSV.replace("last", "last,note").replacen("wins", "wins,\"a\nb\"", 1).replace("4,15,", "4,x,"),
            "Line 7: in “tally”",
        ),
        (CSV.replace("4,15,", "4,\"15,"), "Line 6: A quote is never closed"),
        (edit("[15,-3,", "[15,"), "(learner): “tally” has 19 numbers, and these rules need 20"),
        (edit("[15,-3,", "[15,-3.5,"), "At line 9, column"),
        (
            edit("\"tallies\":[", "\"tallies\":[[\"2 v 9 lead 0\",1],"),
            "Tally 1, “2 v 9 lead 0”: The card 9 is not in the pack",
        ),
        (edit("\"tallies\":[", "\"tallies\":[[\"2 v 2 lead 0\",1],"), "in both hands"),
        (
            edit("\"play_network\":[0.0", "\"play_network\":[1e39"),
            "“play_network”: Weight 1 is not a finite number",
        ),
        (edit("\"keep_network\":[0.0,", "\"keep_network\":["), "“keep_network”: It has 4927 weights"),
        (edit("[[3,8]", "[[4,8]"), "entry 1 of “games”: Turn 1 is against the rules"),
        (edit("\"frozen\"", "\"frozzen\""), "nothing called “frozzen” here."),
        (
            format!(r#"{{"notes":[{{"preference":{{"value":{{"choice":{}"#, "[".repeat(999)),
            "nested too deeply",
        ),
        ("PK\u{3}\u{4}".to_owned(), "workbook"),
        ("1\0 \x002\0".to_owned(), "Save it as UTF-8"),
        (
            CSV.replacen("-3", "\u{fffd}3", 1),
            "Line 3: in “tally”: “\u{fffd}3” has a character that could not be decoded",
        ),
        ("15 -1\u{a0}250 3".to_owned(), "“-1\u{a0}250” could be one number or two"),
        ("12\u{a0}100".to_owned(), "could be one number or two"),
        (CSV.replace("19,0,20,3,wins\r\n", ""), "no row for 19 matches left"),
        (CSV.replace("19,0,", "18,0,"), "Line 21: there is already a row for 18"),
        (CSV.replace("4,15,", "4,15,0,"), "Line 6: It has 6 cells"),
        (CSV.replace("4,15,", "4,15.5,"), "Line 6: in “tally”: “15.5” is not a whole number"),
        (CSV.replace("4,15,20", "4,15,21"), "Line 6: its pile, take, last or games differs"),
        (CSV.replace("4,15,", "4,1.000,"), "could be thousands or a decimal"),
        ("[15, -3".to_owned(), "cut short"),
        ("15, -3,".to_owned(), "cut short"),
        ("15,0 -3,0".to_owned(), "“15,0” could be one number or two"),
        ("0 15\n1 -3\n2 -3".to_owned(), "or two columns"),
        ("2;-3\n0;15\n1;-3".to_owned(), "or two columns"),
        ("0 1 2 3\n15 -3 -3 -3".to_owned(), "or two columns or rows"),
        ("15,,3".to_owned(), "Item 2: A number is missing"),
        ("15 NaN".to_owned(), "Item 2: “NaN” is not a number"),
        ("15".to_owned(), "2 to 100 matches, not 1"),
        ("0 ".repeat(1 << 20), "1 MiB at most"),
    ] {
        let error = read(&text).unwrap_err().english();
        assert!(error.contains(cause), "expected “{cause}” in: {error}");
    }
    assert!(check_size(LARGEST_FILE).is_ok() && check_size(LARGEST_FILE + 1).is_err());
}

#[test]
fn another_kind_of_file_is_refused_as_what_it_is() {
    let decoded = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    for (text, kind) in [
        (decoded(include_bytes!("../../../page/icon.png")), "import-picture"),
        (decoded(b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01"), "import-picture"),
        (include_str!("../../../page/icon.svg").to_owned(), "import-picture"),
        (decoded(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0"), "import-workbook"),
        ("[Event \"Club night\"]\n1. 11-15 *".to_owned(), "import-pdn"),
        ("\u{feff}game,opponent,result\r\nfemto,fembot,win\r\n".to_owned(), "import-our-table"),
        ("\"Rounds\";\"Winning_total\"\n4;20".to_owned(), "import-our-table"),
    ] {
        assert!(read(&text).unwrap_err().has(kind), "{kind}");
    }
}

#[test]
fn a_no_break_space_between_thousands_is_read_where_it_can_be_nothing_else() {
    let game = Matchsticks::new(2, 3, LastMatch::Wins).unwrap();
    for text in ["15, -1\u{a0}250", "15\n-1\u{202f}250\n", "matches_left;tally\n0;15\n1;-1\u{a0}250"] {
        assert_eq!(read(text), Ok(tally(game, Tallies::from_array(&[15, -1_250]))), "{text}");
    }
}

#[test]
fn newer_and_damaged_and_huge_files_are_told_apart() {
    assert_eq!(
        read(EXPORT.replace("\"version\": 1", "\"version\": 5")),
        Err(message!("import-newer", version = 5, latest = 4))
    );
    assert!(read(EXPORT.replacen("\"won\"", "\"wan\"", 1)).unwrap_err().has("import-damaged"));
    let huge = EXPORT.replacen("[15,", &format!("[{}", "0,".repeat(7 << 20)), 1);
    assert!(read(huge).unwrap_err().has("import-too-many-values"));
}

#[test]
fn an_accountants_minus_can_begin_and_end_a_list() {
    let game = Matchsticks::new(3, 3, LastMatch::Wins).unwrap();
    assert_eq!(read("(3) 15 (2)"), Ok(tally(game, Tallies::from_array(&[-3, 15, -2]))));
}

#[test]
fn the_raw_download_imports_like_an_export_less_what_is_damaged() {
    let raw = include_str!("../../../tests/fixtures/storage-v1.json");
    assert_eq!(read(raw), read(EXPORT));
    let Ok(Import::Everything { export, unreadable, .. }) =
        read(raw.replace("\\\"won\\\":9", "\\\"won\\\":8"))
    else {
        panic!()
    };
    assert_eq!((export.bots.len(), unreadable), (4, 1));
    assert!(read(r#"{"femto-matchsticks/base": "?"}"#) == Err(message!("import-nothing-readable")));
}

#[test]
fn json_takes_numbers_from_any_keyboard() {
    assert_eq!(read(EXPORT.replace("[15,-3,", "[１５，－3,")), read(EXPORT));
    assert_eq!(json::with_plain_numbers(r#"{"２\"３":４}"#), r#"{"２\"３":4}"#);
}

#[test]
fn no_cut_of_a_csv_file_is_accepted() {
    for cut in 0..CSV.trim_end().len() {
        assert!(read(&CSV[..cut]).is_err(), "{}", &CSV[..cut]);
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn anything_is_refused_with_a_sentence_or_is_fit_to_store(
        sample in prop::sample::select(vec![EXPORT, CSV, ARRAY, ""]),
        place in 0..3_000_usize,
        removed in 0..4_usize,
        inserted in prop_oneof![any::<Vec<u8>>(), "[-0-9,;\"\\[\\]{} \n−é]{0,6}".prop_map(String::into_bytes)],
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        let place = place % (bytes.len() + 1);
        bytes.splice(place..(place + removed).min(bytes.len()), inserted);
        match read(String::from_utf8_lossy(&bytes)).map_err(|error| error.english()) {
            Ok(Import::Everything { export, .. }) => {
                prop_assert!(export.bots.iter().all(|(key, data)| key.can_hold(&data.brain.learning)));
            }
            Ok(Import::Tally(key, brain) | Import::Bot(key, brain)) => prop_assert!(key.can_hold(&brain.learning)),
            Err(error) => prop_assert!(error.ends_with('.') && error.len() < 600 && !error.contains(", expected ")),
        }
    }
}
