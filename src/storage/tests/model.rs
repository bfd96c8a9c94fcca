//! Random lives of a browser, beside a model that says what must be there.
//!
//! The model is a list of things: each game, puzzle and brain is a set of tokens that no other has. Each token
//! must be in use or under Removed, in just one place, until it is deleted for good.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::util::testing::seeded;

/// A Learner with a tally for each step, so that each lesson can be told from every other.
fn student() -> BotKey {
    bot_of(BotName::Learner, "matchsticks?pile=100&take=9")
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Thing {
    Game(u64),
    Unfinished(u64),
    Puzzle(String),
    /// A step that taught a brain, and how often the brain has it.
    Lesson(u64, i32),
}

type Things = BTreeSet<Thing>;

fn lessons(learning: &Learning) -> impl Iterator<Item = Thing> {
    learning.tallies.iter().map(|(step, times)| Thing::Lesson(step, times))
}

fn in_use(tab: &TestTab) -> Things {
    let (brain, puzzles) =
        (tab.brain(student()), tab.solved().into_iter().map(|it| Thing::Puzzle(it.puzzle)));
    assert_eq!(brain.trained as usize, brain.learning.tallies.len(), "its age is that of its own lessons");
    assert_eq!(
        tab.whole_record().games() as usize,
        tab.journal_length(),
        "the record follows from the games"
    );
    let games = tab.journal_ids().into_iter().map(Thing::Game);
    games
        .chain(tab.unfinished_games().map(|game| Thing::Unfinished(game.id)))
        .chain(puzzles)
        .chain(lessons(&brain.learning))
        .collect()
}

/// What a person could get at, by restoring one thing after another in a copy of the browser.
fn reachable(tab: &TestTab) -> Things {
    let mut copy = TestTab::holding(&tab.local.dump(), tab.clock.get());
    let mut found = in_use(&copy);
    // An undone run shows only in its own brain, so the brains come round again after it.
    for _ in 0..2 {
        for action in copy.removed().into_iter().rev() {
            copy.restore(action.id()).unwrap();
            found.extend(in_use(&copy));
        }
    }
    assert_eq!(copy.faults(), []);
    found
}

#[derive(Default)]
struct Model {
    /// All that has been saved, and not deleted for good.
    saved: Things,
    /// The brain that each step taught.
    brain_of: Vec<(u64, BrainId)>,
}

impl Model {
    fn teach(&mut self, step: u64, brain: BrainId) {
        self.saved.insert(Thing::Lesson(step, 1));
        self.brain_of.push((step, brain));
    }

    fn assert_one_brain(&self, things: &Things) {
        let has = |(step, _): &&(u64, BrainId)| things.contains(&Thing::Lesson(*step, 1));
        assert!(
            self.brain_of.iter().filter(has).map(|(_, brain)| brain).all_equal(),
            "two brains were added together"
        );
    }
}

fn act(tab: &mut TestTab, model: &mut Model, step: u64, (kind, choice): (u8, usize)) {
    let lesson = Learning::of_tallies(Tallies::from_array(&[vec![0; step as usize], vec![1]].concat()));
    let (before, removed) = (in_use(tab), tab.removed());
    let chosen = removed.get(choice % removed.len().max(1));
    match kind {
        0..=3 => {
            let brain = tab.brain_in_use(student());
            tab.finish(
                game_from(&format!("{}&bot=learner", student().rules), step, usize::MAX),
                Some((brain, lesson)),
            );
            tab.annotate(step, Figures::from_iter((kind == 0).then(|| ("strength".to_owned(), 0.5))));
            model.teach(step, brain);
            model.saved.insert(Thing::Game(step));
        }
        4 => {
            let mut run = tab.begin_run(student());
            assert_eq!(tab.save_run(&mut run, &lesson, 1), SaveOutcome::Saved);
            model.teach(step, tab.brain_in_use(student()));
        }
        5 => {
            (1..3).for_each(|turns| tab.put_on_table(&game_from("matchsticks?bot=random", step, turns)));
            tab.note_solved(&step.to_string(), 0);
            model.saved.extend([Thing::Unfinished(step), Thing::Puzzle(step.to_string())]);
        }
        6 | 7 => {
            let scopes =
                [Scope::All, Scope::Key(student()), Scope::Bot(BotName::Learner), Scope::Topic(Topic::Game)];
            if tab.carry_out(&Change::Reset(scopes[choice % 4])).is_ok() {
                assert!(in_use(tab).is_subset(&before) && (choice % 4 > 0 || in_use(tab).is_empty()));
                let mut copy = TestTab::holding(&tab.local.dump(), tab.clock.get());
                assert!(tab.has_unsaved() || copy.undo().is_ok() && in_use(&copy) == before);
            }
        }
        8 => {
            let mut file = journal_of([step]);
            file.bots.push((
                student(),
                BotData {
                    brain: Brain { trained: 1, frozen: false, learning: lesson },
                    ..BotData::default()
                },
            ));
            if tab.preview(&importing(&file)).games_left_out == 0 && tab.import(&file).is_ok() {
                assert!(before.difference(&in_use(tab)).all(|thing| matches!(thing, Thing::Lesson(..))));
                model.teach(step, tab.brain_in_use(student()));
                model.saved.insert(Thing::Game((1 << 52) + step));
            }
        }
        9 => tab
            .unfinished()
            .first()
            .into_iter()
            .for_each(|game| _ = tab.carry_out(&Change::discarding_game(game))),
        10 | 11 => chosen.into_iter().for_each(|action| _ = tab.restore(action.id())),
        12 | 13 => _ = tab.undo(),
        14 => _ = tab.redo(),
        15 => tab.wait(2 * MINUTE),
        _ => {
            let Some(action) = chosen.filter(|_| !tab.has_unsaved()) else { return };
            // It may take only what restoring it would have shown, and the undone runs of its brains.
            let mut copy = TestTab::holding(&tab.local.dump(), tab.clock.get());
            copy.restore(action.id()).unwrap();
            let (held, hides) = (in_use(&copy), action.hides().clone());
            tab.carry_out(&Change::Destroy(vec![action.id()])).unwrap();
            assert_eq!(in_use(tab), before);
            let (left, brain_of) = (reachable(tab), &model.brain_of);
            let may_go = |thing: &Thing| {
                let of_brain = |(step, brain): &(u64, BrainId)| {
                    *thing == Thing::Lesson(*step, 1) && hides.has_brain(*brain)
                };
                held.contains(thing)
                    || brain_of.iter().any(of_brain)
                    || !hides.runs.is_empty() && matches!(thing, Thing::Lesson(..))
            };
            assert!(held.difference(&before).all(|thing| !left.contains(thing)), "it is gone");
            model.saved.retain(|thing| left.contains(thing) || !may_go(thing));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nothing_that_was_saved_is_out_of_reach_until_it_is_deleted_for_good(
        steps in prop::collection::vec(((0..17_u8, 0..12_usize), 0..2_usize, 0..12_u8), 1..40),
    ) {
        let (mut model, first) = (Model::default(), TestTab::new());
        let mut tabs = [first.beside(), first];
        for (step, (action, which, mishap)) in (1..).zip(steps) {
            let tab = &mut tabs[which];
            tab.clock.set(tab.clock.get() + 1_000);
            tab.reload();
            let (stored, old) = (tab.local.dump(), in_use(tab));
            let old_reach = (mishap == 0).then(|| reachable(tab));
            tab.local.outbox.take();
            if mishap == 1 || mishap == 2 {
                tab.local.leave_free(usize::from(mishap - 1) * 600);
            }
            act(tab, &mut model, step, action);
            tab.local.quota.set(None);
            tab.retry();
            let (new, writes) = (in_use(tab), tab.local.outbox.take());
            model.assert_one_brain(&new);
            prop_assert_eq!(&reachable(tab), &model.saved);

            // A tab that dies after any write leaves the old state or the new. One step saves two things.
            for done in (0..writes.len()).filter(|_| old_reach.is_some() && action.0 != 5) {
                let reopened = TestTab::holding(&[&stored, &writes[..done]].concat(), tab.clock.get() + 2 * MINUTE);
                let state = (in_use(&reopened), Some(reachable(&reopened)));
                prop_assert!(state == (old.clone(), old_reach.clone()) || state == (new.clone(), Some(model.saved.clone())));
            }
            match mishap {
                3 => *tab = tab.beside(),
                4 => *tab = std::mem::replace(tab, TestTab::new()).reloaded(),
                _ => {}
            }
            prop_assert_eq!(in_use(&tab.beside()), new);
        }
    }
}
