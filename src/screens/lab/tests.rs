use super::cards::{AnswerState, LabDownload, QuestionCard};
use super::experiment::Histogram;
use super::link::LabLink;
use super::notes::{LabNotes, SampleOrigin};
use super::scheduler::{LabStatus, ResultCache};
use super::screen::{DeviceData, LabAction, LabScreen};
use super::task::TaskKind;
use crate::analysis::score;
use crate::catalogue::{Listed, ListedSolvable};
use crate::game::{Femto, Game, Move, Reveal};
use crate::opponents::BotState;
use crate::session::BotName;
use crate::teaching::lab::{Figure, Finding, LabAnswer};
use crate::util::testing::{assert_near, rows};
use crate::util::{Keyword, Query};

const TWELVE: &str = "pack=2,3,4,5,6,7,8,10,12,13,15,16";

fn inquiry(settings: &str) -> Result<LabLink, String> {
    Query::parse(&format!("lab?{settings}")).and_then(LabLink::from_query).map_err(|error| error.to_string())
}

fn untrained() -> DeviceData {
    DeviceData { known: BotName::all().map(|_| BotState::default()).collect(), endings: Vec::new() }
}

fn open(settings: &str) -> LabScreen {
    LabScreen::new(inquiry(settings).unwrap(), LabNotes::default(), untrained(), &ResultCache::default())
}

fn work(lab: &mut LabScreen, archive: &mut ResultCache) {
    while let Some(task) = lab.next_task(1) {
        task.run(&mut |finding| lab.receive(&task.topic, finding, archive));
    }
}

fn solved(settings: &str) -> LabScreen {
    let mut lab = open(settings);
    work(&mut lab, &mut ResultCache::default());
    assert_eq!(lab.status(), LabStatus::Solved);
    lab.press(LabAction::RevealAll);
    lab
}

fn card(lab: &LabScreen, id: &str) -> QuestionCard {
    lab.card(lab.questions.iter().find(|question| question.id == id).unwrap())
}

fn answer(lab: &LabScreen, id: &str) -> LabAnswer {
    let AnswerState::Answer(answer) = card(lab, id).shown else { panic!("{id} has no answer") };
    LabAnswer::clone(&answer)
}

fn histogram(lab: &LabScreen, id: &str) -> Histogram {
    card(lab, id).experiment.unwrap().histogram.unwrap()
}

fn started(lab: &mut LabScreen, workers: usize) -> Vec<TaskKind> {
    std::iter::from_fn(|| lab.next_task(workers)).map(|task| task.topic).collect()
}

#[test]
fn the_hands_table_equals_the_reference_for_both_of_nrichs_packs() {
    for (settings, reference) in [
        ("", include_str!("../../../tests/reference/standard-pack.csv")),
        ("pack=5,7,9,13,16,18,20,24", include_str!("../../../tests/reference/nrich-second-pack.csv")),
    ] {
        let (_, csv) = solved(settings).file(LabDownload::Sheet).unwrap();
        assert_eq!(rows(&csv).len(), 70);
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
    let lab = solved("play=random");
    let (_, csv) = lab.file(LabDownload::Sheet).unwrap();
    assert!(csv.lines().next().unwrap().ends_with(",face_up_score,score_if_both_play_like_random"));
    let Some(Figure::Hands(hands)) = answer(&lab, "scores").figure else { panic!("no hands") };
    let reference = rows(include_str!("../../../tests/reference/standard-pack.csv"));
    for ((row, hand), perfect) in rows(&csv).iter().zip(hands).zip(reference) {
        assert_near(row[1].parse().unwrap(), perfect[1].parse().unwrap(), 1e-9);
        assert_near(row[8].parse().unwrap(), hand.trial.unwrap().0, 1e-9);
    }
}

#[test]
fn the_standard_pack_gives_the_reference_answers_and_is_not_compared_with_itself() {
    let lab = solved("");
    let headlines = ["hands", "beats", "card", "hand", "draft", "fair"].map(|id| answer(&lab, id).headline);
    assert_eq!(headlines, ["70 hands", "The 2", "The 3", "2 3 4 10", "The 3", "34% of deals are lopsided"]);
    assert!(answer(&lab, "hand").detail.contains("cannot be beaten"));
    assert!(answer(&lab, "draft").detail.contains("61.1%"));
    assert!(matches!(answer(&lab, "fair").figure, Some(Figure::Bars(_))));
    assert!(matches!(answer(&solved("pack=2,3,4,9"), "fair").figure, Some(Figure::Table { .. })));
}

#[test]
fn the_arena_has_every_pair_as_if_each_were_played() {
    let (_, csv) = solved("").file(LabDownload::Arena).unwrap();
    let cell = |bot, opponent| {
        rows(&csv).iter().find(|row| row[..2] == [bot, opponent]).unwrap()[2].parse().unwrap()
    };
    assert_eq!(rows(&csv).len(), BotName::all().count() * (BotName::all().count() + 1));
    assert_near(cell("fembot", "random"), 0.888025139, 1e-9);
    assert_near(cell("random", "worst-case"), 1.0 - 0.977202497, 1e-9);
    assert_near(cell("fembot", "worst-case"), 0.0, 1e-9);
    assert_near(cell("perfect", "worst-case"), 0.5, 1e-9);
    let build = |bot: BotName| bot.build(crate::game::Femto::default(), &BotState::default());
    for (bot, opponent) in BotName::all().flat_map(|bot| BotName::all().map(move |opponent| (bot, opponent)))
    {
        let played = score(Default::default(), &*build(bot), &*build(opponent));
        assert_near(cell(bot.word(), opponent.word()), played, 1e-9);
    }
}

#[test]
fn simulated_games_close_in_on_each_exact_distribution() {
    for reveal in ["together", "face-up"] {
        for style in ["random", "fembot", "perfect"] {
            let mut lab = solved(&format!("reveal={reveal}&play={style}"));
            for question in ["length", "total"] {
                lab.press(LabAction::Simulate { question, games: 20_000, seed: 5 });
                work(&mut lab, &mut ResultCache::default());
                let bins = histogram(&lab, question).bins;
                assert_near(bins.iter().map(|bin| bin.exact).sum(), 1.0, 1e-12);
                for bin in bins {
                    let four_standard_errors = 4.0 * (bin.exact * (1.0 - bin.exact) / 18_000.0).abs().sqrt();
                    assert_near(bin.observed, bin.exact, four_standard_errors + 1e-12);
                }
            }
        }
    }
}

#[test]
fn typed_results_are_drawn_before_the_answer_and_then_over_it() {
    let mut lab = open("play=random");
    work(&mut lab, &mut ResultCache::default());
    lab.press(LabAction::TypeResults("length", "5 7,6;6\t4\n7 7 5".to_owned()));
    let alone = histogram(&lab, "length");
    assert_eq!((alone.sample, alone.exact_mean), (Some(("8 games of yours".to_owned(), 5.875)), None));
    lab.press(LabAction::Reveal("length"));
    assert_near(histogram(&lab, "length").exact_mean.unwrap(), 5.8125, 1e-9);

    for _ in 0..2 {
        lab.press(LabAction::Simulate { question: "length", games: 10, seed: 1 });
        work(&mut lab, &mut ResultCache::default());
    }
    assert_eq!(histogram(&lab, "length").sample.unwrap().0, "20 games simulated");
    let others = card(&lab, "length").experiment.unwrap().others;
    assert_eq!(others, [(SampleOrigin::Typed, "Show 8 games of yours".to_owned())]);
    lab.press(LabAction::ClearResults("length"));
    assert_eq!(histogram(&lab, "length").sample.unwrap().0, "8 games of yours");

    for wrong in ["six", "-1", "5.5", "1000", "77", "3", "8"] {
        lab.press(LabAction::TypeResults("length", format!("5 {wrong}")));
        assert!(card(&lab, "length").experiment.unwrap().error.unwrap().starts_with(&format!("“{wrong}”")));
        assert_eq!(histogram(&lab, "length").sample, Some(("1 game of yours".to_owned(), 5.0)));
    }
}

#[test]
fn the_journal_gives_each_games_rounds_and_winning_total() {
    // The 4 beats the 2 and keeps itself; then the 5 beats the 3 and keeps the 3, which empties that hand.
    let game = Femto::new("2 3 4 5".parse().unwrap(), Reveal::Together);
    let (card_at, wait) = (Move::new, Move::WAIT);
    let turns = [(card_at(2), card_at(0)), (card_at(2), wait), (card_at(3), card_at(1)), (card_at(1), wait)];
    let ending = turns
        .into_iter()
        .fold(game.deal(&[4, 5]).unwrap(), |at, (mine, theirs)| game.after(at, mine, theirs));
    let device_data = DeviceData { endings: vec![game.widen(ending)], ..untrained() };
    let mut lab = LabScreen::new(
        LabLink::usual(game.solvable()),
        LabNotes::default(),
        device_data,
        &ResultCache::default(),
    );
    for (id, games, value) in [("length", "1 game", 2.0), ("total", "1 decided game", 7.0)] {
        lab.press(LabAction::UseResults(id, SampleOrigin::Journal));
        assert_eq!(histogram(&lab, id).sample, Some((format!("{games} on this device"), value)));
    }
}

#[test]
fn guesses_outlive_a_reload_and_stay_with_their_own_pack() {
    let reopened = |lab: &LabScreen, settings: Option<&str>| {
        let notebook: LabNotes =
            serde_json::from_str(&serde_json::to_string(&lab.notebook).unwrap()).unwrap();
        let inquiry =
            settings.map_or_else(|| notebook.bookmark().unwrap(), |settings| inquiry(settings).unwrap());
        LabScreen::new(inquiry, notebook, untrained(), &ResultCache::default())
    };
    let mut lab = open("play=fembot");
    for press in [LabAction::Guess("hands", "60".to_owned()), LabAction::Reveal("hands"), LabAction::Step(1)]
    {
        lab.press(press);
    }
    assert_eq!(reopened(&lab, None).inquiry.to_string(), "lab?play=fembot&question=length");
    let other = reopened(&lab, Some("pack=2,3,4,5"));
    assert_eq!(
        (card(&other, "hands").guess, card(&other, "hands").shown),
        (String::new(), AnswerState::Hidden)
    );
    let back = reopened(&other, Some(""));
    assert_eq!((&*card(&back, "hands").guess, &*answer(&back, "hands").headline), ("60", "70 hands"));
}

#[test]
fn steps_stop_at_each_end_and_a_wrong_question_is_named() {
    let mut lab = open("game=matchsticks");
    for (by, place) in [(-1, 0), (1, 1), (1, 1)] {
        lab.press(LabAction::Step(by));
        assert_eq!(lab.place(), place);
    }
    assert!(
        inquiry("game=matchsticks&question=draft")
            .unwrap_err()
            .contains("“draft” is not one of: piles, arena")
    );
}

#[test]
fn what_is_on_show_starts_first_within_the_cores_and_the_memory() {
    let study = |name: &str| TaskKind::Study(name.to_owned());
    assert_eq!(started(&mut open("question=lead"), 2), [study("face-up"), study("perfect")]);
    assert_eq!(started(&mut open("question=arena"), 1), [TaskKind::Arena(BotName::Random)]);
    assert_eq!(started(&mut open(""), 99).len(), 6 + BotName::all().count());
    let large = started(&mut open(&format!("{TWELVE}&reveal=face-up")), 99);
    assert!(large.contains(&study("perfect")) && !large.contains(&study("fembot")));
}

#[test]
fn cancelling_keeps_what_was_found_and_can_be_taken_back() {
    let (mut lab, mut archive) = (open(""), ResultCache::default());
    lab.press(LabAction::RevealAll);
    let task = lab.next_task(1).unwrap();
    task.run(&mut |finding| {
        if finding != Finding::Done {
            lab.receive(&task.topic, finding, &mut archive);
        }
    });
    lab.press(LabAction::Cancel);
    assert_eq!((lab.status(), card(&lab, "lead").shown), (LabStatus::Cancelled, AnswerState::Abandoned));
    assert_eq!((started(&mut lab, 4), &*answer(&lab, "card").headline), (Vec::new(), "The 3"));
    lab.press(LabAction::Resume);
    work(&mut lab, &mut archive);
    assert_eq!(lab.status(), LabStatus::Solved);
}

#[test]
fn coming_back_repeats_only_the_arena_and_only_if_a_bot_has_learned() {
    let (mut lab, mut archive) = (open("pack=2,3,4,5"), ResultCache::default());
    work(&mut lab, &mut archive);
    let back = |device_data| LabScreen::new(lab.inquiry, LabNotes::default(), device_data, &archive);
    assert_eq!(back(untrained()).status(), LabStatus::Solved);
    let mut trained = untrained();
    trained.known[1].trained = 1;
    assert_eq!(started(&mut back(trained), 99), BotName::all().map(TaskKind::Arena).collect::<Vec<_>>());
}

#[test]
fn no_result_that_a_game_can_give_is_refused() {
    for settings in
        ["play=random", "play=random&pack=2,3,4,9", "play=random&pack=1,3,7,15,31,63&reveal=face-up"]
    {
        let lab = solved(settings);
        for id in ["length", "total"] {
            let quantity = card(&lab, id).question.quantity.unwrap();
            let possible = (0..).zip(answer(&lab, id).chances).filter(|(_, chance)| *chance > 0.0);
            assert!(possible.into_iter().all(|(value, _)| (quantity.least..=quantity.most).contains(&value)));
        }
    }
}

#[test]
fn a_list_given_as_a_guess_becomes_the_results() {
    for (guess, kept, results) in [("5 7 6 6 4 7 7 5", "", "5 7 6 6 4 7 7 5"), ("5 or 6", "5 or 6", "")] {
        let mut lab = open("");
        lab.press(LabAction::Guess("length", guess.to_owned()));
        lab.press(LabAction::Reveal("length"));
        let card = card(&lab, "length");
        assert_eq!((&*card.guess, &*card.experiment.unwrap().typed), (kept, results));
    }
}

#[test]
fn another_kind_of_play_hides_the_answers_that_it_changes_and_keeps_the_results() {
    let mut random = open("play=random");
    random.press(LabAction::TypeResults("length", "5 6".to_owned()));
    random.press(LabAction::Guess("card", "2".to_owned()));
    random.press(LabAction::RevealAll);
    let perfect = LabScreen::new(inquiry("").unwrap(), random.notebook, untrained(), &ResultCache::default());
    assert_eq!(
        (card(&perfect, "card").guess, card(&perfect, "card").shown),
        (String::new(), AnswerState::Hidden)
    );
    assert_eq!(answer(&perfect, "hands").headline, "70 hands");
    assert_eq!(card(&perfect, "length").experiment.unwrap().typed, "5 6");
}

#[test]
fn the_arena_begins_again_when_another_tab_trains_a_bot() {
    let (mut lab, mut trained) = (solved("pack=2,3,4,5"), untrained());
    lab.refresh(untrained());
    assert_eq!(lab.status(), LabStatus::Solved);
    trained.known[1].trained = 1;
    lab.refresh(trained);
    assert_eq!(card(&lab, "arena").shown, AnswerState::Awaited);
    assert_eq!(started(&mut lab, 99), BotName::all().map(TaskKind::Arena).collect::<Vec<_>>());
}
