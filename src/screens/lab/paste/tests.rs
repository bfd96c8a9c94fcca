use itertools::Itertools;
use proptest::prelude::*;

use super::reading::{ColumnChoices, PasteReading};
use super::text::read_paste;
use crate::game::Femto;
use crate::teaching::lab::LabSubject;
use crate::util::testing::{rows, seeded};

const ROUNDS: Option<usize> = Some(0);
const TOTAL: Option<usize> = Some(1);

fn read(text: &str, asked: Option<usize>) -> PasteReading {
    read_paste(text, &Femto::default().quantities(), asked, &ColumnChoices::new())
}

/// Such as `5/22 6/ /25`.
fn games(reading: &PasteReading) -> String {
    let cell = |row: &super::ResultRow, column| row.get(column).map(u32::to_string).unwrap_or_default();
    reading.rows.iter().map(|row| format!("{}/{}", cell(row, "rounds"), cell(row, "winning_total"))).join(" ")
}

#[track_caller]
fn assert_reads(text: &str, asked: Option<usize>, expected: &str) {
    let reading = read(text, asked);
    assert_eq!(
        (&*games(&reading), &reading.problems[..], &reading.question),
        (expected, &[][..], &None),
        "{text:?}"
    );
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
        "5 6\n7",
        "５、６、７",
        "5,0\n6,0\n7,0",
    ] {
        assert_reads(text, ROUNDS, "5/ 6/ 7/");
        assert_reads(text, None, "5/ 6/ 7/");
    }
    assert_reads("21.0 \"22\" ２３ 24,0 draw", TOTAL, "/21 /22 /23 /24");
    assert_reads("", TOTAL, "");
}

#[test]
fn a_table_is_read_as_a_table_whichever_question_is_on_show() {
    for text in [
        "5\t22\n6\t25",
        "22\t5\n25\t6",
        "```csv\n5,22\n6,25\n```",
        "5 22\n6 25",
        "5,22\n6,25",
        "1\t5\t22\n2\t6\t25",
        "1. 5 22\n2. 6 25",
        "Ada Lovelace 5 22\nBo 6 25",
        "rounds,winning_total\r\n5,22\r\n6,25\r\n",
        "\u{feff}\"Game\";\"Winner’s total\";\"Rounds\"\n7;\"22,0\";5\n\n;;\n4;25;6",
        "Class 9\n\nGame\tRounds\tWinner’s total\tLoser’s total\n1\t5\t22\t18\n2\t6\t25\t15\nMean\t5.5\t23.5\t16.5",
        "Runden;Punkte\n5;22\n6;25",
        "Game Rounds Winner’s total\n1 5 22\n2 6 25",
        "Rounds\t5\t6\nTotal\t22\t25",
        "rounds,total\n5,22\nrounds,total\n6,25",
        "Name,Rounds 1,Total 1\n\"Lovelace, Ada\",5,22\nBo,6,25",
        "| Rounds | Total |\n| 5 | 22 |\n| 6 | 25 |",
    ] {
        for asked in [ROUNDS, TOTAL, None] {
            assert_reads(text, asked, "5/22 6/25");
        }
    }
    assert_reads("5\t22", ROUNDS, "5/22");
    assert_reads("5\t22\n7\t\n6\tdraw\n4\t21", ROUNDS, "5/22 7/ 6/ 4/21");
    assert_reads("Winning total\n22\n25", ROUNDS, "/22 /25");
}

#[test]
fn row_numbers_are_not_results() {
    let numbered = (1..=30).map(|row| format!("{row}\t{}", 4 + row % 4)).join("\n");
    let reading = read(&numbered, ROUNDS);
    assert!(reading.rows.len() == 30 && reading.rows.iter().all(|row| row.len() == 1));
    assert!(reading.remarks.join(" ").contains("Passed over column 1 (1, 2, 3, …)"));
    assert_reads("1 5\n2 7", ROUNDS, "5/ 7/");
}

#[test]
fn every_cell_that_is_refused_is_named() {
    for (text, asked, kept, causes) in [
        (
            "5 six -1 5.5 8",
            ROUNDS,
            "5/",
            &["“six” is not a", "“-1” cannot", "“5.5” is not a whole", "“8” cannot"][..],
        ),
        ("5,5", ROUNDS, "", &["“5,5” is not a whole number. Put a space"]),
        ("22,5", TOTAL, "", &["“22,5” is not a whole number. Put a space"]),
        ("5,5\n6,0\n7,0", ROUNDS, "6/ 7/", &["Line 1: “5,5”"]),
        (
            "2 13 14 31 32 45",
            TOTAL,
            "/14 /31",
            &["“2”", "“13”", "“32” cannot be the winning total", "from 14 to 31"],
        ),
        ("5\t22\n6\t99\n9\t20", None, "5/22 6/ /20", &["Line 2: “99”", "Line 3: “9”"]),
        ("5\t99\n6\t98", None, "5/ 6/", &["Column 2 (99, 98) cannot be"]),
        ("rounds,total\n5,5,22\n6,25", None, "6/25", &["Line 2: “5 5 22” has more cells"]),
        ("name,rounds\nAda,\nBo,6", None, "6/", &["Line 2: “Ada” has no result"]),
        ("Rounds\tFrequency\n5\t7\n6\t4", ROUNDS, "", &["“Frequency” looks like a count"]),
        ("rounds,name\n5,\"Ada\n6,Bo", ROUNDS, "", &["never closed"]),
        ("hello", None, "", &["“hello”"]),
    ] {
        let reading = read(text, asked);
        assert_eq!(
            (&*games(&reading), reading.problems.len()),
            (kept, causes.len()),
            "{:?}",
            reading.problems
        );
        for (problem, cause) in reading.problems.iter().zip(causes) {
            assert!(problem.contains(cause), "{problem}");
        }
    }
}

#[test]
fn what_could_be_read_in_two_ways_is_asked_about() {
    for (text, question, answers) in [
        (
            "5\t7\n6\t4",
            "Which column holds the number of rounds?",
            &["5/ 6/", "7/ 4/", "5/ 7/ 6/ 4/", ""][..],
        ),
        (
            "14\t5\n15\t7\n16\t5",
            "Does column 1 (14, 15, 16) hold the winning total?",
            &["5/14 7/15 5/16", "5/ 7/ 5/"],
        ),
        (
            "My points,Your points\n22,18",
            "Which column holds the winning total?",
            &["/22", "/18", "/22 /18", ""],
        ),
    ] {
        let reading = read(text, ROUNDS);
        let asked = reading.question.unwrap();
        assert_eq!((&*asked.text, reading.rows.len()), (question, 0));
        for (option, expected) in asked.options.into_iter().zip_eq(answers) {
            let choices = ColumnChoices::from([(asked.column.to_owned(), option.columns)]);
            assert_eq!(games(&read_paste(text, &Femto::default().quantities(), ROUNDS, &choices)), *expected);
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
        assert_eq!((reading.rows.len(), &reading.problems[..]), (0, &[][..]), "{text}");
    }
}

#[test]
fn among_codes_a_line_without_one_is_named_unless_it_is_plainly_a_result() {
    let code = released_codes()[0];
    let reading = read(&format!("Ada\t{code}\nBo\t5\n6 7"), ROUNDS);
    assert_eq!(
        (&*games(&reading), &reading.problems[..]),
        ("6/ 7/", &["Line 2: “Bo 5” has no code.".to_owned()][..])
    );
    assert_reads(&format!("Name,Code,Rounds\nAda,{code},7\nBo,,5"), None, "5/");
}

#[test]
fn a_damaged_code_is_refused_with_the_cause_and_none_of_it_is_read_as_numbers() {
    let code = released_codes()[1];
    let wrong = if code.ends_with('2') { "3" } else { "2" };
    for (text, cause) in [
        (code[..code.len() - 3].to_owned(), "is cut short"),
        (format!("{code}7"), "is too long"),
        (format!("{}{wrong}", &code[..code.len() - 1]), "a character is wrong"),
        (format!("H{}", &code[1..]), "a character is wrong"),
        (format!("{}O{}", &code[..6], &code[7..]), "no code has the character O"),
        (code[..code.len() - 1].chars().join(" "), "is cut short"),
    ] {
        let reading = read(&format!("Ada\t{text}\t5"), ROUNDS);
        assert!(!reading.has_results() && reading.problems.len() == 1, "{text}: {reading:?}");
        assert!(reading.problems[0].contains(cause), "{text}: {reading:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_gives_possible_results_or_a_reason(
        pieces in prop::collection::vec("[0-9]{1,2}|[ \t\n,;\"|.-]|rounds|total|mean|F[2-9CD]{0,9}|é|Ada", 0..30),
        asked in prop::option::of(0_usize..2),
    ) {
        let (text, quantities) = (pieces.concat(), Femto::default().quantities());
        let reading = read(&text, asked);
        for (column, value) in reading.rows.iter().flatten() {
            prop_assert!(quantities.iter().any(|of| of.column == column && of.possible.contains(value)));
        }
        let is_silent = reading == PasteReading::default();
        prop_assert!(!is_silent || !text.contains(|character: char| character.is_ascii_digit()));
    }
}
