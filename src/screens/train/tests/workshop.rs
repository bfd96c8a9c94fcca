//! Experiments, and the chart that compares them.

use itertools::Itertools;

use super::{Tab, link, plan};
use crate::bot::{Learning, Rewards, Tallies};
use crate::catalogue::GameName;
use crate::game::Side;
use crate::opponents::training::{
    Curve, LearnerKnobs, Measure, RunStart, StudentMemory, TrainingRun, UpdateRule,
};
use crate::screens::train::{PlanEdit, TrainAction, TrainDialog, TrainEdit, TrainForm, TrainLink};
use crate::session::BotName;
use crate::storage::{Brain, Change, UndoDirection};
use crate::util::Query;
use crate::util::testing::assert_near;
use crate::words::{Message, message};

impl Tab {
    /// In English, since how they read together is what is tested.
    fn labels(&self) -> Vec<String> {
        self.screen.chart().lines.into_iter().map(|line| line.label.english()).collect()
    }

    /// The points of each line on the chart.
    fn curves(&self) -> Vec<Vec<(u32, f64)>> {
        self.screen.chart().lines.into_iter().map(|line| line.points).collect()
    }

    fn edit(&mut self, edit: TrainEdit) -> &TrainForm {
        self.press(TrainAction::Edit(edit));
        let Some(TrainDialog::Settings(form)) = self.screen.dialog() else {
            panic!("the settings are closed")
        };
        form
    }
}

fn rewards(win: i32, loss: i32) -> PlanEdit {
    PlanEdit::Knobs(LearnerKnobs { rewards: Rewards { win, loss }, ..LearnerKnobs::default() })
}

#[test]
fn runs_lie_over_one_another_labelled_by_what_differs_and_touch_nothing_saved() {
    let mut tab = Tab::new("game=matchsticks&seed=1");
    tab.run();
    assert_eq!(tab.labels(), ["Against Random", "Worst case", "Against Perfect"]);
    let saved = tab.store.brain(tab.screen.run.key());
    tab.adjust(rewards(0, -1));
    tab.run();
    assert_eq!(tab.labels(), ["Win +1", "Win 0"]);
    tab.adjust(PlanEdit::Teacher(Some(BotName::Random)));
    tab.run();
    assert_eq!(tab.labels(), ["With Perfect, win +1", "With Perfect, win 0", "With Random, win 0"]);
    assert_eq!(
        tab.screen.chart().measures,
        Some((Measure::WorstCase, vec![Measure::Random, Measure::WorstCase]))
    );
    tab.press(TrainAction::Remove(0));
    tab.run();
    let labels = tab.labels();
    assert!(
        labels[0] == "With Perfect"
            && labels[1..].iter().all(|label| label.starts_with("With Random, seed "))
    );
    assert_eq!(tab.store.brain(tab.screen.run.key()), saved);
}

#[test]
fn a_full_chart_says_so_and_replaces_its_oldest_run() {
    let mut tab = Tab::new("game=matchsticks&games=2");
    for win in 1..=7 {
        assert_eq!(tab.screen.chart_warning().is_some(), win == 7);
        tab.adjust(rewards(win, -1));
        tab.run();
    }
    assert_eq!(tab.labels(), (2..=7).map(|win| format!("Win +{win}")).collect_vec());
    assert!(tab.screen.chart().lines.iter().map(|line| line.style).all_unique());
}

#[test]
fn twenty_seeds_are_the_runs_that_those_seeds_give_alone() {
    let settings = "game=matchsticks&teacher=random&seed=5";
    let mut tab = Tab::new(settings);
    tab.run();
    tab.press(TrainAction::CompareBy(Measure::Random));
    tab.press(TrainAction::Repeat(true));
    let last = |seed| {
        TrainingRun::curve(RunStart::blank(plan(settings), seed))
            .pop()
            .unwrap()
            .score(Measure::Random)
            .unwrap()
    };
    let alone = (5..25).map(last).collect_vec();
    let line = tab.screen.chart().lines.remove(0);
    assert_eq!(line.seeds.iter().map(|points| points.last().unwrap().1).collect_vec(), alone);
    assert_near(line.points.last().unwrap().1, alone.iter().sum::<f64>() / 20.0, 1e-12);
    assert_eq!(line.spread(), alone.into_iter().minmax().into_option());
    assert_eq!(tab.trained(), 24);
}

#[test]
fn the_status_waits_for_every_seed_and_stop_keeps_those_that_are_made() {
    let mut tab = Tab::new("game=matchsticks&games=3");
    tab.run();
    tab.screen.press(&mut tab.store, TrainAction::Repeat(true));
    (0..4).for_each(|_| assert!(tab.answer()));
    assert_eq!(
        (tab.status().has("train-done"), tab.screen.progress().2),
        (false, message!("train-progress-runs", made = 5, wanted = 20))
    );
    tab.press(TrainAction::Stop);
    assert!(tab.status().has("train-done") && !tab.screen.is_repeated());
    assert_eq!(tab.screen.chart().lines[0].seeds.len(), 5);
}

#[test]
fn the_link_makes_the_same_results_on_another_device() {
    let mut tab = Tab::new("game=matchsticks&pile=9&games=6");
    tab.run();
    tab.adjust(PlanEdit::Knobs(LearnerKnobs {
        explore: 10,
        rule: UpdateRule::LookBack,
        ..LearnerKnobs::default()
    }));
    tab.adjust(PlanEdit::Teacher(None));
    tab.run();
    tab.press(TrainAction::Repeat(true));
    let (shared, promise) = tab.screen.results_link().unwrap();
    assert!(promise.has("train-share-runs") && link(&shared.to_string()) == shared);
    let mut other = Tab::new(&shared.to_string());
    other.run();
    let csv = tab.screen.results_csv(Message::english);
    assert_eq!((other.screen.results_csv(Message::english), other.trained()), (csv.clone(), 0));
    assert!(
        csv.starts_with("run,seed,games,against_random,worst_case,") && csv.lines().count() == 1 + 2 * 20 * 7
    );
}

#[test]
fn a_wrong_comparison_is_named() {
    for (settings, cause) in
        [("compare=win:lots", "“win” is wrong"), ("compare=;;;;;", "holds 6 runs"), ("seeds=7", "1 or 20")]
    {
        let error = TrainLink::from_query(Query::parse(&format!("train?{settings}")).unwrap()).unwrap_err();
        assert!(Message::from(error.clone()).english().contains(cause), "{error:?}");
    }
}

#[test]
fn nothing_says_unbeatable_in_a_seat_that_cannot_win() {
    let mut tab = Tab::new("game=matchsticks&first=bot&pile=16&teacher=random&rule=look-back&seed=1");
    tab.run();
    assert!(tab.screen.milestone().is_none() && tab.screen.run.panel.as_ref().unwrap().growth.is_none());
    assert!(tab.screen.chart_warning().unwrap().has("train-hopeless"));
}

#[test]
fn settings_keep_the_teacher_and_a_typed_length_and_drop_the_seed() {
    let mut tab = Tab::new("teacher=reader&seed=3");
    tab.press(TrainAction::OpenSettings);
    tab.press(TrainAction::UseSettings);
    assert_eq!(tab.screen.plan().seed, Some(3));
    tab.press(TrainAction::OpenSettings);
    assert_eq!(
        tab.edit(TrainEdit::Game(GameName::Checkers)).new_teacher().unwrap(),
        message!("train-new-teacher", new = message!("train-itself-inside"), old = BotName::Reader.title())
    );
    assert_eq!(tab.edit(TrainEdit::Game(GameName::Matchsticks)).length, "24");
    tab.edit(TrainEdit::Length("lots".to_owned()));
    tab.press(TrainAction::UseSettings);
    assert_eq!(tab.edit(TrainEdit::Length("77".to_owned())).error, None);
    let rules = tab.edit(TrainEdit::Student(BotName::Neural)).rules.with("pile", "9");
    tab.edit(TrainEdit::Rules(rules));
    tab.press(TrainAction::UseSettings);
    assert_eq!(tab.screen.plan(), plan("game=matchsticks&student=neural&teacher=reader&pile=9&games=77"));
}

#[test]
fn the_chart_has_only_the_saved_runs_that_the_student_still_has() {
    let mut tab = Tab::new("game=matchsticks&seed=1");
    (0..3).for_each(|_| tab.run());
    tab.reload();
    for runs in [2, 1, 0] {
        tab.press(TrainAction::Reverse(UndoDirection::Undo));
        assert_eq!((tab.screen.comparison.runs.len(), tab.trained()), (runs, 24 * runs as u32));
    }
    assert!(tab.curves().iter().all(|points| matches!(points[..], [(0, score)] if score < 1.0)));
}

#[test]
fn a_saved_run_leaves_the_chart_when_another_brain_is_put_in_use_however_old() {
    let mut tab = Tab::new("game=matchsticks&games=5");
    tab.run();
    let older =
        Brain { trained: 100, learning: Learning::of_tallies(Tallies::from_array(&[1])), frozen: false };
    tab.store.carry_out(&Change::Keep(tab.screen.run.key(), older)).unwrap();
    tab.reload();
    assert!(!tab.screen.has_results());
}

#[test]
fn a_change_of_seat_clears_the_chart() {
    let mut tab = Tab::new("game=matchsticks&memory=blank");
    tab.run();
    for (first, runs) in [(Side::Me, 1), (Side::Them, 0)] {
        tab.press(TrainAction::OpenSettings);
        tab.edit(TrainEdit::First(Some(first)));
        tab.press(TrainAction::UseSettings);
        assert_eq!(tab.screen.comparison.runs.len(), runs);
    }
}

#[test]
fn doubling_both_rewards_draws_the_same_curve() {
    let mut by_hand = Tab::new("game=matchsticks&teacher=random&memory=blank");
    by_hand.run();
    by_hand.adjust(rewards(2, -2));
    let by_link = |seed| Tab::new(&format!("game=matchsticks&win=2&loss=-2&compare=win:1{seed}"));
    for mut tab in [by_hand, by_link(""), by_link("&seed=3")] {
        tab.run();
        tab.press(TrainAction::CompareBy(Measure::Random));
        tab.press(TrainAction::Repeat(true));
        let [single, double] = &tab.screen.chart().lines[..] else { panic!("not two runs") };
        assert!(single.seeds.len() == 20 && single.seeds == double.seeds);
    }
}

#[test]
fn a_reload_keeps_the_runs_and_the_student_and_a_kept_one_is_then_the_saved_one() {
    let mut tab = Tab::new("game=matchsticks&win=0&seeds=20&compare=loss:0");
    tab.run();
    let state =
        |tab: &Tab| (tab.curves(), tab.screen.results_csv(Message::english), tab.screen.run.known.clone());
    let before = state(&tab);
    tab.reload();
    assert!(state(&tab) == before && tab.screen.can_keep());
    tab.press(TrainAction::Keep);
    tab.reload();
    assert!(state(&tab) == before && tab.screen.shows_saved_student() && tab.trained() == 24);
    tab.press(TrainAction::Reverse(UndoDirection::Undo));
    assert_eq!(tab.curves().len(), 1);

    tab.screen.remember_workshop(&tab.store);
    tab.go_to(Some(plan("game=matchsticks&games=5")));
    assert!(!tab.screen.has_results());
}

#[test]
fn the_lessons_spoilt_learner_is_cured_but_slowly() {
    let lesson = include_str!("../../../../locales/en/lessons/workshop.md");
    let link_with =
        |text| lesson.split(['(', ')']).find(|part| part.contains(text)).unwrap().trim_start_matches("#/");
    let mut tab = Tab::new(link_with("teacher=random&games=500&memory=blank"));
    tab.run();
    tab.press(TrainAction::Keep);
    tab.go_to(Some(plan(link_with("memory=copy"))));
    assert_eq!(tab.screen.plan().memory, StudentMemory::Copy);
    tab.run();
    tab.press(TrainAction::Repeat(true));
    let cured_after = |curve: &Curve| curve.iter().find(|point| point.unbeatable).map(|point| point.done);
    let cures = tab.screen.comparison.runs[0].curves.iter().map(cured_after).collect_vec();
    assert!(cures.iter().all(|games| games.is_some_and(|games| games > 10_000)), "{cures:?}");
}
