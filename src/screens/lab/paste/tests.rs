use itertools::Itertools;
use proptest::prelude::*;

use super::ColumnRole::{Code, HowMany, LeftOut, Quantity};
use super::{ColumnRole, PasteReading, PastedTable, is_paste, read_paste};
use crate::game::Femto;
use crate::teaching::lab::ResultColumns;
use crate::util::testing::{rows, seeded};

const ROUNDS: Option<usize> = Some(0);
const TOTAL: Option<usize> = Some(1);
const R: ColumnRole = Quantity(0);
const T: ColumnRole = Quantity(1);

fn columns() -> ResultColumns {
    ResultColumns::of(Femto::default())
}

#[track_caller]
fn read(text: &str, asked: Option<usize>) -> PasteReading {
    let (reading, doubtful) = read_paste(text, &columns(), asked);
    assert_eq!(doubtful, None, "{text:?}");
    reading
}

/// The grid, which must be all that comes of it under any question.
#[track_caller]
fn grid(text: &str) -> PastedTable {
    let tables = [ROUNDS, TOTAL, None].map(|asked| {
        let (reading, doubtful) = read_paste(text, &columns(), asked);
        assert_eq!(reading, PasteReading::default(), "{text:?}");
        doubtful.unwrap().0
    });
    tables.into_iter().all_equal_value().unwrap()
}

fn agreed(mut table: PastedTable, roles: &[ColumnRole]) -> PasteReading {
    assert_eq!(table.roles.len(), roles.len(), "{table:?}");
    table.roles = roles.iter().copied().map(Some).collect();
    let mut reading = PasteReading::default();
    table.read_into(&mut reading, &columns().quantities);
    reading
}

/// Such as `5/22 6/ /25`.
fn games(reading: &PasteReading) -> String {
    let cell = |row: &super::ResultRow, column| row.get(column).map(u32::to_string).unwrap_or_default();
    reading.rows.iter().map(|row| format!("{}/{}", cell(row, "rounds"), cell(row, "winning_total"))).join(" ")
}

#[track_caller]
fn assert_reads(text: &str, asked: Option<usize>, expected: &str) {
    let reading = read(text, asked);
    assert_eq!((&*games(&reading), &reading.refusals[..]), (expected, &[][..]), "{text:?}");
}

fn released_codes() -> Vec<&'static str> {
    rows(include_str!("../../../../tests/fixtures/codes-v1.csv")).iter().map(|row| row[0]).unique().collect()
}

#[test]
fn a_list_is_read_however_it_is_typed() {
    for text in [
        "5 6 7",
        "5,6,7",
        "5, 6, 7,",
        "5;6;7",
        "5\t6\t7",
        "5\r\n6\r\n7\r\n",
        "5\r6\r7",
        "５、６、７",
        "5,0\n6,0\n7,0",
    ] {
        assert_reads(text, ROUNDS, "5/ 6/ 7/");
        assert_reads(text, None, "5/ 6/ 7/");
    }
    assert_reads("21.0 \"22\" ２３ draw 24,0", TOTAL, "/21 /22 /23 /24");
    assert_eq!(read("21\ndraw", TOTAL).passed_over, ["draw"]);
    assert_eq!(read("", TOTAL), PasteReading::default());
}

#[test]
fn a_table_whose_headings_are_beyond_doubt_goes_straight_in() {
    for asked in [ROUNDS, TOTAL, None] {
        for text in [
            "rounds,winning_total\r\n5,22\r\n6,25\r\n",
            "\u{feff}\"Game\";\"Winner’s total\";\"Rounds\"\n7;\"22,0\";5\n\n;;\n4;25;6",
            "Class 9\n\nGame\tRounds\tWinner’s total\tLosing total\n1\t5\t22\t18\n2\t6\t25\t15",
            "```csv\nrounds,winning total\n5,22\nrounds,winning total\n6,25\n```",
            "Name,Rounds,Winning total\n\"Lovelace, Ada\",5,22\nBo,6,25",
            "| Rounds | Winning total |\n|---|---:|\n| 5 | 22 |\n| 6 | 25 |",
        ] {
            assert_reads(text, asked, "5/22 6/25");
        }
        assert_reads("Winning total\n22\n25,0", asked, "/22 /25");
        assert_reads("Rounds: 5, 6, 7", asked, "5/ 6/ 7/");
        assert_reads("rounds\twinning total\n7\t\n6\tdraw", asked, "7/ 6/");
        let counted = read("Rounds\tNumber of games\n4\t6\n5\t14\n6\t19\n7\t17", asked).rows;
        assert_eq!((counted.len(), counted.iter().map(|row| row["rounds"]).sum()), (56, 327));
    }
}

#[test]
fn any_other_table_counts_nothing_until_its_columns_are_named() {
    for (text, roles, expected) in [
        ("5\t22\n6\t25", &[R, T][..], "5/22 6/25"),
        ("22,5\n25,6", &[T, R], "5/22 6/25"),
        ("1. 5 22\n2. 6 25", &[LeftOut, R, T], "5/22 6/25"),
        ("Ada Lovelace 5 22\nBo 6 25", &[LeftOut, R, T], "5/22 6/25"),
        ("Runden;Punkte\n5;22\n6;25", &[R, T], "5/22 6/25"),
        ("Game Rounds Winner’s total\n1 5 22\n2 6 25", &[LeftOut, R, T], "5/22 6/25"),
        ("Rounds\t5\t6\nTotal\t22\t25", &[R, T], "5/22 6/25"),
        ("Rounds: 5 6\nWinning totals: 22 25", &[R, T], "5/22 6/25"),
        ("Rounds\tTotal\n4\t2\n5\t0\n6\t1", &[R, HowMany], "4/ 4/ 6/"),
        ("Rounds\tPupils\n4\t1\n6\t2", &[R, HowMany], "4/ 6/ 6/"),
        ("Rounds\tRounds\n5\t7\n6", &[R, R], "5/ 7/ 6/"),
        ("5 6\n7", &[R, R], "5/ 6/ 7/"),
        ("rounds,winning total\n5,5,22", &[R, LeftOut, T], "5/22"),
        ("Number of games\n6\n7", &[LeftOut], ""),
        ("2 games of 4", &[HowMany, LeftOut, LeftOut, R], "4/ 4/"),
    ] {
        assert_eq!(games(&agreed(grid(text), roles)), expected, "{text:?}");
    }
    assert_eq!(grid("Pair,Rounds,Total\nAda,5,22").roles, [Some(LeftOut), Some(R), None]);
    assert_eq!(games(&agreed(grid("5 6 7\n22 25 21").turned(&columns()), &[R, T])), "5/22 6/25 7/21");
}

#[test]
fn every_line_that_gives_nothing_is_named_with_its_cause() {
    let wide = format!("{}\n", "5\t".repeat(61)).repeat(61);
    for (text, asked, kept, causes) in [
        (
            "5 -1 5.5 8 six",
            ROUNDS,
            "5/",
            &["“-1” cannot", "“5.5” is not a whole", "“8” cannot", "“six” is not a"][..],
        ),
        ("22,5", TOTAL, "", &["“22,5” is not a whole number. Put a space"]),
        ("5,5\n6\n7,0", ROUNDS, "6/ 7/", &["“5,5”"]),
        ("13 14 31 32", TOTAL, "/14 /31", &["from 14 to 31", "“32” cannot be the winning total"]),
        ("rounds;winning total\n5;22\n6;99\n9;20", None, "5/22", &["“99”", "“9”"]),
        ("name,rounds\nAda,\nBo,6\nCy,-", None, "6/", &["no result", "no result"]),
        ("name,rounds\nAda,5\nBo,7\nMean,6", None, "5/ 7/", &["a mean or a sum"]),
        ("rounds,how many\n4,\n5,-1\n6,50001\n7,1", None, "7/", &["how many", "“-1”", "50,000"]),
        ("rounds,name\n5,\"Ada\n6,Bo", ROUNDS, "", &["never closed"]),
        ("hello\nthere", None, "", &["no result", "no result"]),
        (&wide, None, "", &["60 columns"]),
    ] {
        let reading = read(text, asked);
        assert_eq!((&*games(&reading), reading.refusals.len()), (kept, causes.len()), "{reading:?}");
        for (refusal, cause) in reading.refusals.iter().zip(causes) {
            assert!(refusal.cause.english().contains(cause), "{refusal:?}");
        }
    }
}

#[test]
fn codes_are_found_in_any_case_or_spacing_and_among_other_columns() {
    let [one, two, ..] = released_codes()[..] else { panic!("too few codes") };
    let bare = |code: &str| code.replace(' ', "");
    let full_width: String =
        bare(one).chars().flat_map(|letter| char::from_u32(letter as u32 + 0xfee0)).collect();
    for text in [
        format!("{one}\n{two}"),
        format!("{one} {two}"),
        format!("{}{}", bare(one), bare(two)),
        format!("{}, {}.", one.to_lowercase().replace(' ', "-"), bare(two).chars().join(" ")),
        format!("{}\n{}", one.replace(' ', "\n"), two.replace(' ', "\u{a0}")),
        format!("{full_width}；{two}"),
        format!("Fynn {one} 5\nMARY F {two} 22"),
        format!(
            "Form 9B\n\nTimestamp,Name,Your code,Age\n2026/12/29 9:41:07,\"Fry, Ada\",{one},15\n2026/12/29 9:42:00,李,\"{two}\",14"
        ),
    ] {
        let reading = read(&text, ROUNDS);
        assert_eq!(reading.codes.iter().map(ToString::to_string).collect_vec(), [one, two], "{text}");
        assert_eq!((reading.rows.len(), &reading.refusals[..]), (0, &[][..]), "{text}");
    }
}

#[test]
fn among_codes_a_line_without_one_is_named_unless_it_is_plainly_a_result() {
    let code = released_codes()[0];
    let reading = read(&format!("Ada\t{code}\nBo\t5\n6 7"), ROUNDS);
    assert_eq!((&*games(&reading), &*reading.refusals.iter().exactly_one().unwrap().line), ("6/ 7/", "Bo 5"));
    assert_reads(&format!("Name,Code,Rounds\nAda,{code},7\nBo,,5"), None, "5/");
    let table = grid(&format!("Pair,Answer,Rounds\nAda,{code},7\nBo,,5\nCy,absent,"));
    assert_eq!(table.roles, [LeftOut, Code, R].map(Some));
    let reading = agreed(table, &[LeftOut, Code, R]);
    assert_eq!((reading.codes.len(), &*games(&reading), reading.refusals.len()), (1, "5/", 1));
}

#[test]
fn a_damaged_code_is_refused_with_the_cause_and_mended_only_by_itself() {
    let [other, code, ..] = released_codes()[..] else { panic!("too few codes") };
    let wrong = if code.ends_with('2') { "3" } else { "2" };
    for (text, cause) in [
        (code[..code.len() - 3].to_owned(), "lab-results-code-short"),
        (format!("{code}7"), "lab-results-code-long"),
        (format!("{}{wrong}", &code[..code.len() - 1]), "lab-results-code-mistyped"),
        (format!("H{}", &code[1..]), "lab-results-code-mistyped"),
        (format!("{}O{}", &code[..6], &code[7..]), "lab-results-code-character"),
        (code[..code.len() - 1].chars().join(" "), "lab-results-code-short"),
    ] {
        let reading = read(&format!("Ada\t{text}\t5"), ROUNDS);
        let refusal = reading.refusals.iter().exactly_one().unwrap();
        assert!(!reading.has_results() && refusal.cause.has(cause), "{text}: {reading:?}");
        assert_eq!([code, other].map(|code| refusal.is_mended_by(&code.parse().unwrap())), [true, false]);
    }
}

#[test]
fn an_edit_is_a_paste_if_it_brings_several_values() {
    assert!(is_paste("", "5 6") && is_paste("5 ", "5 6,7,4") && is_paste("hello", "5\n6"));
    assert!(
        !is_paste("5 6", "5 6 ")
            && !is_paste("5 6 7", "5")
            && !is_paste("5 ", "5 22")
            && !is_paste("5 5", "5 5 5")
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_gives_possible_results_a_grid_or_a_reason(
        pieces in prop::collection::vec("[0-9]{1,2}|[ \t\n,;:\"|.-]|rounds|how many|mean|F[2-9CD]{0,9}|é|Ada", 0..30),
        asked in prop::option::of(0_usize..2),
    ) {
        let (text, columns) = (pieces.concat(), columns());
        let (mut reading, doubtful) = read_paste(&text, &columns, asked);
        let is_silent = reading == PasteReading::default() && doubtful.is_none();
        prop_assert!(!is_silent || !text.contains(char::is_alphanumeric));
        if let Some((table, _)) = doubtful {
            let table = table.turned(&columns);
            let roles = [R, HowMany, T, Code].into_iter().cycle().take(table.roles.len()).collect_vec();
            reading = agreed(table, &roles);
        }
        for (column, value) in reading.rows.iter().flatten() {
            prop_assert!(columns.quantities.iter().any(|of| of.column == column && of.possible.contains(value)));
        }
    }
}
