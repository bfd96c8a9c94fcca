//! Games on the charts: simulated, typed, handed in, or played on this device.

use itertools::Itertools;

use super::support::{TestLab, code_of, link, new_store, play};
use crate::screens::lab::{LabAction, LabChart, LabDownload, ResultsAction, SampleSource};
use crate::session::{GameRecord, Session};
use crate::teaching::Playable;
use crate::teaching::lab::AssumedPlay;
use crate::util::testing::{assert_near, rows};

#[test]
fn simulated_games_close_in_on_each_exact_answer() {
    const GAMES: u32 = 5_000;
    for reveal in ["together", "face-up"] {
        for play in ["random", "fembot", "perfect"] {
            let mut lab = TestLab::open(&format!("pack=2,3,4,5,7,10&reveal={reveal}&play={play}"));
            lab.press(LabAction::RevealAll);
            lab.press(LabAction::Simulate { games: GAMES, seed: 5 });
            lab.work();
            // At least two games in five bear on any one column.
            for (part, games) in [("length", GAMES), ("total", GAMES * 4 / 5), ("card", GAMES * 2 / 5)] {
                for column in lab.chart(part).columns {
                    let exact = column.exact.unwrap();
                    let four_standard_errors = 4.0 * (exact * (1.0 - exact) / f64::from(games)).abs().sqrt();
                    assert_near(column.observed.unwrap(), exact, four_standard_errors + 1e-12);
                }
            }
        }
    }
}

#[test]
fn typed_results_are_drawn_before_the_answer_and_then_over_it() {
    let mut lab = TestLab::open("play=random&question=length");
    lab.work_once();
    lab.type_in("5 7 6 6 4 7 7 5");
    assert_eq!((&*lab.legend("length"), lab.chart("length").exact), ("My class, 8 games: 5.875", None));
    lab.results(ResultsAction::Enter);
    assert_near(lab.chart("length").exact.unwrap().mean.unwrap().0, 5.8125, 1e-9);
    assert_eq!((lab.results_panel().unwrap().text, lab.games()), ("", 8));
}

#[test]
fn a_simulated_sample_outlasts_a_change_of_play_and_clearing_it_spares_the_class() {
    let mut lab = TestLab::open("pack=2,3,4,5&play=random&question=length");
    lab.add("2 3 3");
    for _ in 0..2 {
        lab.press(LabAction::Simulate { games: 10, seed: 1 });
        lab.work();
    }
    let simulated = lab.legend("length");
    assert!(simulated.starts_with("Simulated Random, 20 games"));
    lab.press(LabAction::Assume(AssumedPlay::Perfect));
    assert_eq!(lab.legend("length"), simulated);
    lab.follow("pack=2,3,4,5&play=fembot");
    assert_eq!(lab.legend("length"), simulated);
    for _ in 0..2 {
        lab.press(LabAction::ClearSimulated(AssumedPlay::Random));
        assert_eq!(lab.legend("length"), "My class, 3 games: 2.667");
    }
}

#[test]
fn one_code_feeds_every_question_as_the_journal_does() {
    let mut pupil = TestLab::open("");
    let links = ["femto?bot=human", "femto?bot=random", "femto?deal=draft&first=bot"];
    let games = (0..12).map(|seed| play(&mut pupil.store, links[seed % 3], seed as u64)).collect_vec();
    play(&mut pupil.store, "matchsticks", 1);
    pupil.refresh();
    pupil.press(LabAction::ChartSample(SampleSource::Journal));
    let mut teacher = TestLab::open("");
    teacher.add(&code_of(&pupil.store));
    assert_eq!(teacher.games(), 12);
    for part in ["length", "total", "card", "draft"] {
        assert_eq!(teacher.chart(part).columns, pupil.chart(part).columns, "{part}");
    }
    assert_eq!(teacher.chart("draft").observed.unwrap().caption.english(), "My class, 4 games");
    let Some(LabChart::Gallery(hands, _)) = teacher.part("scores").chart else { panic!("no hands") };
    let counts = hands.iter().map(|hand| hand.observed.unwrap()).collect_vec();
    assert_eq!(counts.iter().map(|count| count.times).sum::<u32>(), 16);
    assert_near(counts.iter().map(|count| count.total_score).sum(), 8.0, 0.0);

    let (name, csv) = teacher.file(LabDownload::Results).unwrap();
    assert_eq!(name, "femto-results-My-class.csv");
    assert!(csv.starts_with("rounds,winning_total,losing_total,winning_hand,losing_hand,deal,code\r\n"));
    for (row, game) in rows(&csv).iter().zip_eq(&games) {
        let (rules, positions) = (game.setup.rules, game.history.positions());
        let totals = rules.score_line(game.history.position()).unwrap();
        let rounds = positions.iter().filter(|&&position| rules.ends_round(position)).count();
        let winning =
            if totals.me == totals.them { String::new() } else { totals.me.max(totals.them).to_string() };
        assert_eq!(row[..3], [rounds.to_string(), winning, totals.me.min(totals.them).to_string()]);
    }
    teacher.add(&csv);
    assert_eq!(teacher.receipt()[0], 0);
}

#[test]
fn a_game_counts_once_in_any_number_of_codes_and_twice_if_two_devices_played_alike() {
    let (mut ada, mut bo, mut teacher) = (new_store(), new_store(), TestLab::open(""));
    // Enough games to need several codes.
    for seed in 1..=40 {
        play(&mut ada, "femto", seed);
        teacher.add(&code_of(&ada));
        assert_eq!(teacher.games(), seed as u32);
    }
    assert!(code_of(&ada).lines().count() > 1);
    assert_eq!(teacher.receipt(), [1, 0, 39, 0]);
    play(&mut bo, "femto", 1);
    teacher.add(&code_of(&bo));
    assert_eq!(teacher.games(), 41);
}

#[test]
fn games_under_other_rules_are_named_and_kept_apart() {
    let (mut pupil, mut teacher) = (new_store(), TestLab::open(""));
    for (seed, link) in
        (1..).zip(["femto?pack=2,3,4,9", "femto", "femto?reveal=face-up", "femto?pack=2,3,4,9"])
    {
        play(&mut pupil, link, seed);
    }
    teacher.add(&code_of(&pupil));
    let panel = teacher.results_panel().unwrap();
    assert_eq!((panel.games, teacher.receipt()), (1, [1, 0, 0, 3]));
    let apart = teacher.class.kept_apart().collect_vec();
    assert_eq!(
        apart,
        [("pack=2,3,4,9", 2), ("reveal=face-up", 1)]
            .map(|(rules, games)| (link(rules).unwrap().rules, games))
    );
    teacher.follow("reveal=face-up");
    assert_eq!(teacher.chart("lead").observed.unwrap().caption.english(), "My class, 1 game");
}

#[test]
fn a_game_by_link_counts_once_when_both_players_hand_it_in() {
    let (mut ada, mut bo, mut teacher) = (new_store(), new_store(), TestLab::open(""));
    play(&mut ada, "femto", 1);
    let hers = play(&mut ada, "femto?bot=link", 2);
    let mut his = Session::new(hers.swapped().setup);
    assert!(hers.history.turns().iter().all(|turn| his.history.push(turn.flipped())));
    bo.finish(GameRecord::of(&his, ada.latest_games(0..1).next().unwrap().game.id), None);
    for code in [code_of(&ada), code_of(&bo)] {
        teacher.paste(&code);
        teacher.results(ResultsAction::Enter);
    }
    assert_eq!(teacher.receipt(), [0, 0, 1, 0]);
    assert_eq!((teacher.games(), teacher.slide_with("hands").is_revealed), (2, false));
}
