//! The exact answers, and the work behind them.

use itertools::Itertools;

use super::support::{TestLab, link, play};
use crate::analysis::score;
use crate::bot::Learning;
use crate::game::{Femto, Side};
use crate::opponents::BotState;
use crate::screens::lab::screen::known_by_bots;
use crate::screens::lab::{AnswerState, LabAction, LabDownload, LabStatus, TaskKind};
use crate::session::{BotName, GameRecord};
use crate::storage::BotKey;
use crate::teaching::lab::{Figure, Finding};
use crate::util::Keyword;
use crate::util::testing::{assert_near, rows};
use crate::words::{Message, message};

const TWELVE: &str = "pack=2,3,4,5,6,7,8,10,12,13,15,16";
const STANDARD_REFERENCE: &str = include_str!("../../../../tests/reference/standard-pack.csv");

#[test]
fn the_hands_table_equals_the_reference_for_both_of_nrichs_packs() {
    for (settings, name, reference) in [
        ("", "femto-hands.csv", STANDARD_REFERENCE),
        (
            "pack=5,7,9,13,16,18,20,24",
            "femto-hands-pack-5-7-9-13-16-18-20-24.csv",
            include_str!("../../../../tests/reference/nrich-second-pack.csv"),
        ),
    ] {
        let (file, csv) = TestLab::solved(settings).file(LabDownload::Export).unwrap();
        assert_eq!((&*file, rows(&csv).len()), (name, 70));
        for (ours, theirs) in rows(&csv).iter().zip(rows(reference)) {
            assert_eq!((ours[0], &ours[2..7]), (theirs[0], &theirs[2..7]));
            for score in [1, 7] {
                assert_near(ours[score].parse().unwrap(), theirs[score].parse().unwrap(), 1e-9);
            }
        }
    }
}

#[test]
fn the_download_keeps_perfects_score_and_adds_the_one_on_screen() {
    let lab = TestLab::solved("play=random");
    let (_, csv) = lab.file(LabDownload::Export).unwrap();
    assert!(csv.lines().next().unwrap().ends_with(",face_up_score,score_if_both_play_like_random"));
    for ((row, on_screen), perfect) in
        rows(&csv).iter().zip_eq(lab.answer("scores").series).zip(rows(STANDARD_REFERENCE))
    {
        assert_near(row[1].parse().unwrap(), perfect[1].parse().unwrap(), 1e-9);
        assert_near(row[8].parse().unwrap(), on_screen, 1e-9);
    }
}

#[test]
fn the_standard_pack_gives_the_reference_answers_and_is_not_compared_with_itself() {
    let lab = TestLab::solved("");
    let headlines = ["hands", "beats", "card", "hand", "draft", "lead", "fair"]
        .map(|id| lab.answer(id).headline.english());
    assert_eq!(headlines, ["70 hands", "The 2", "The 3", "2 3 4 10", "Yes", "No", "34%"]);
    assert!(lab.answer("hand").reason.has("femto-lab-hand-unbeatable"));
    assert_eq!(
        lab.answer("draft").caption,
        message!("femto-lab-pick", cards = 3, score = Message::percent_to(0.611, 1))
    );
    let best = lab.chart("card").columns.into_iter().filter(|column| column.is_best);
    assert_eq!(best.map(|column| column.label).collect_vec(), [Message::count(3)]);
    assert!(matches!(lab.answer("fair").figure, Some(Figure::Split(_))));
    assert!(matches!(TestLab::solved("pack=2,3,4,9").answer("fair").figure, Some(Figure::Table { .. })));
}

#[test]
fn a_bot_that_has_learned_has_scores_of_its_own_in_the_arena() {
    let (mut lab, game) = (TestLab::open(""), Femto::default());
    for seed in 0..8 {
        let session = play(&mut TestLab::open("").store, "femto?bot=learner", seed);
        let brain = lab.store.brain_in_use(BotKey { bot: BotName::Learner, rules: session.setup.rules });
        let lesson = Learning::of_tallies(session.history.as_game(game).lesson(Side::Them));
        lab.store.finish(GameRecord::of(&session, seed + 1), Some((brain, lesson)));
    }
    lab.refresh();
    lab.work();
    let (_, csv) = lab.file(LabDownload::Arena).unwrap();
    let known = known_by_bots(&lab.store, lab.link.rules);
    let bots = || BotName::general().zip(&known).map(|(bot, known)| (bot.word(), bot.build(game, known)));
    let cell = |bot, opponent| -> f64 {
        rows(&csv).iter().find(|row| row[..2] == [bot, opponent]).unwrap()[2].parse().unwrap()
    };
    for ((name, bot), (opponents_name, opponent)) in bots().cartesian_product(bots().collect_vec()) {
        assert_near(cell(name, opponents_name), score(game, &*bot, &*opponent), 1e-9);
    }
    assert!((cell("learner", "random") - 0.5).abs() > 1e-6);
    assert!((cell("reader", "random") - cell("perfect", "random")).abs() > 1e-6);
}

#[test]
fn the_arena_has_every_pair_as_if_each_were_played() {
    let (_, csv) = TestLab::solved("").file(LabDownload::Arena).unwrap();
    let cell = |bot, opponent| {
        rows(&csv).iter().find(|row| row[..2] == [bot, opponent]).unwrap()[2].parse().unwrap()
    };
    assert_eq!(rows(&csv).len(), BotName::general().count() * (BotName::general().count() + 1));
    assert_near(cell("fembot", "random"), 0.888025139, 1e-9);
    assert_near(cell("random", "worst-case"), 1.0 - 0.977202497, 1e-9);
    assert_near(cell("fembot", "worst-case"), 0.0, 1e-9);
    assert_near(cell("perfect", "worst-case"), 0.5, 1e-9);
    let build = |bot: BotName| bot.build(Femto::default(), &BotState::default());
    for (bot, opponent) in
        BotName::general().flat_map(|bot| BotName::general().map(move |opponent| (bot, opponent)))
    {
        let played = score(Femto::default(), &*build(bot), &*build(opponent));
        assert_near(cell(bot.word(), opponent.word()), played, 1e-9);
    }
}

#[test]
fn every_promised_question_link_opens_the_slide_that_answers_it() {
    let promised =
        ["hands", "length", "total", "beats", "card", "hand", "scores", "fair", "draft", "lead", "arena"];
    let places = promised.map(|id| TestLab::open(&format!("question={id}")).place());
    assert_eq!(places, [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 6]);
    assert_eq!(link("question=fair").unwrap().to_string(), "lab?question=fair");
}

#[test]
fn steps_stop_at_each_end_and_a_wrong_question_is_named() {
    let mut lab = TestLab::open("game=matchsticks");
    for (by, place) in [(-1, 0), (1, 1), (1, 1)] {
        lab.press(LabAction::Step(by));
        assert_eq!(lab.place(), place);
    }
    assert!(
        link("game=matchsticks&question=draft").unwrap_err().contains("“draft” is not one of: piles, arena")
    );
}

#[test]
fn nothing_is_offered_that_cannot_work() {
    let offered =
        |settings| TestLab::open(settings).downloads().iter().map(|download| download.0).collect_vec();
    assert_eq!(offered(""), [LabDownload::Results, LabDownload::Export, LabDownload::Arena]);
    assert_eq!(offered(TWELVE), [LabDownload::Results, LabDownload::Export]);
    assert_eq!(offered("game=matchsticks"), [LabDownload::Arena]);
    assert!(TestLab::open("game=matchsticks").results_panel().is_none());
    assert!(link("game=checkers").unwrap_err().contains("Checkers is too large to solve"));
}

#[test]
fn what_is_on_show_starts_first_within_the_cores_and_the_memory() {
    let study = |name: &str| TaskKind::Study(name.to_owned());
    assert_eq!(TestLab::open("question=lead&play=random").started(2), [study("perfect"), study("face-up")]);
    assert_eq!(TestLab::open("question=arena").started(1), [TaskKind::Arena(BotName::Perfect)]);
    // Until they have learned something, the Learner and Reader need no matches of their own.
    assert_eq!(TestLab::open("").started(99).len(), 6 + BotName::general().count() - 2);
    let large = TestLab::open(&format!("{TWELVE}&reveal=face-up")).started(99);
    assert!(large.contains(&study("perfect")) && !large.contains(&study("fembot")));
}

#[test]
fn cancelling_keeps_what_was_found_and_can_be_taken_back() {
    let mut lab = TestLab::open("pack=2,3,4,5,6,7");
    lab.press(LabAction::RevealAll);
    let task = lab.next_task(1).unwrap();
    task.investigate(&mut |finding| {
        if finding != Finding::Done {
            lab.screen.receive(&task.kind, finding, &mut lab.cache);
        }
    });
    lab.press(LabAction::Cancel);
    assert_eq!((lab.status(), lab.part("lead").state), (LabStatus::Cancelled, AnswerState::Abandoned));
    assert_eq!((lab.started(4), lab.answer("card").series.len()), (Vec::new(), 6));
    lab.press(LabAction::Resume);
    lab.work();
    assert_eq!(lab.status(), LabStatus::Solved);
}

#[test]
fn only_the_arena_is_worked_out_again_and_only_if_a_bot_knows_more() {
    use BotName::*;
    let mut lab = TestLab::solved("pack=2,3,4,5");
    lab.follow("pack=2,3,4,5");
    lab.refresh();
    assert_eq!(lab.status(), LabStatus::Solved);

    // Reader learns from it.
    play(&mut lab.store, "femto?pack=2,3,4,5&bot=reader", 1);
    lab.refresh();
    assert_eq!(lab.part("arena").state, AnswerState::Awaited);
    let tasks = [Reader, Perfect, Minimax, Fembot, Neural, Random].map(TaskKind::Arena);
    assert_eq!(lab.started(99), tasks);
    lab.follow("pack=2,3,4,5");
    assert_eq!(lab.started(99), tasks);
}
