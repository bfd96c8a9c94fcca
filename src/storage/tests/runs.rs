use super::{NOW, Tab, fembot, gain, learner, neural};
use crate::bot::Tallies;
use crate::session::BotName;
use crate::storage::data::{BotData, Scope};
use crate::storage::records::{RunOrigin, SaveOutcome};
use crate::storage::transfer::{BulkChange, Import};
use crate::storage::undo::{UndoAction, UndoDirection, UndoRefusal};
use crate::teaching::Playable;

#[test]
fn a_run_saved_in_instalments_is_one_action() {
    for key in [learner(), neural()] {
        let mut tab = Tab::new();
        tab.train(key, 3);
        let before = tab.knowledge(key);
        let mut run = tab.begin_run(key, RunOrigin::Saved);
        for done in [10, 10, 25, 40] {
            assert_eq!(tab.save_run(&mut run, &gain(key, done), done), SaveOutcome::Saved);
        }
        let mut expected = before.learning.clone();
        expected.absorb(&gain(key, 40));
        assert_eq!(
            tab.beside().knowledge(key),
            BotData { trained: 43, learning: expected, ..before.clone() }
        );
        assert_eq!((tab.undo(), tab.knowledge(key)), (Ok(UndoAction::Run(key, 40)), before));
        assert_eq!(tab.save_run(&mut run, &gain(key, 50), 50), SaveOutcome::Dropped);
    }
}

#[test]
fn a_run_never_silently_replaces_a_newer_network() {
    let mut slow = Tab::new();
    let mut run = slow.begin_run(neural(), RunOrigin::Saved);
    slow.beside().train(neural(), 10_000);
    let kept = |tab: &Tab| (tab.knowledge(neural()).trained, tab.knowledge(neural()).learning);

    assert_eq!(slow.save_run(&mut run, &gain(neural(), 1), 1), SaveOutcome::Refused);
    assert_eq!(kept(&slow), (10_000, gain(neural(), 10_000)));
    assert_eq!(slow.keep_run_anyway(&mut run, &gain(neural(), 1), 1), SaveOutcome::Saved);
    assert_eq!(kept(&slow), (1, gain(neural(), 1)));
    slow.undo().unwrap();
    assert_eq!(kept(&slow), (10_000, gain(neural(), 10_000)));
}

#[test]
fn nor_does_an_undo() {
    let mut tab = Tab::new();
    tab.train(neural(), 5);
    tab.beside().train(neural(), 7);
    assert_eq!(tab.undo(), Err(UndoRefusal::Overtaken(UndoAction::Run(neural(), 5))));
    assert_eq!((tab.knowledge(neural()).trained, tab.reversible(UndoDirection::Undo)), (12, None));
}

#[test]
fn a_run_knows_when_its_network_has_been_replaced() {
    let mut tab = Tab::new();
    let mut run = tab.begin_run(neural(), RunOrigin::Saved);
    tab.save_run(&mut run, &gain(neural(), 5), 5);
    assert!(!tab.is_run_replaced(&run));
    tab.beside().train(neural(), 7);
    tab.reload();
    assert!(tab.is_run_replaced(&run));
}

#[test]
fn the_room_undoes_only_the_student_on_screen() {
    let mut tab = Tab::new();
    tab.train(learner(), 5);
    tab.train(neural(), 7);
    assert_eq!(
        tab.reverse_run(UndoDirection::Undo, learner()).map(|done| done.action),
        Ok(UndoAction::Run(learner(), 5))
    );
    assert_eq!(
        tab.reverse_run(UndoDirection::Undo, learner()).map(|done| done.action),
        Err(UndoRefusal::Nothing)
    );
    assert_eq!([learner(), neural()].map(|key| tab.knowledge(key).trained), [0, 7]);
    assert_eq!(
        tab.reverse_run(UndoDirection::Redo, learner()).map(|done| done.action),
        Ok(UndoAction::Run(learner(), 5))
    );
    tab.reset(Scope::Bot(BotName::Learner));
    assert_eq!(tab.reversible_run(UndoDirection::Undo, learner()), None);
    assert_eq!(
        tab.reversible_run(UndoDirection::Undo, neural()).unwrap().name(),
        format!("the training run of 7 lessons for Neural ({})", Playable::describe(neural().rules))
    );
}

#[test]
fn a_run_with_no_room_waits_in_memory_and_can_be_undone_there() {
    let mut tab = Tab::new();
    tab.local.fill();
    assert_eq!((tab.train(neural(), 5), tab.knowledge(neural()).trained), (SaveOutcome::OnlyInMemory, 5));
    assert!(tab.undo().is_ok() && tab.memories().is_empty() && !tab.has_unsaved());
}

#[test]
fn a_reset_voids_work_that_began_before_it() {
    let (mut resetting, mut training) = (Tab::new(), Tab::holding(&[], NOW + 5));
    let mut run = training.begin_run(learner(), RunOrigin::Saved);
    resetting.reset(Scope::All);
    // The run is saved later than the reset, but before news of it arrives.
    assert_eq!(training.save_run(&mut run, &gain(learner(), 5), 5), SaveOutcome::Saved);
    training.local.apply(&resetting.local.outbox.take());
    training.reload();
    assert!(
        training.memories().is_empty() && training.reversible_run(UndoDirection::Undo, learner()).is_none()
    );
    assert_eq!(training.save_run(&mut run, &gain(learner(), 9), 9), SaveOutcome::Dropped);
}

#[test]
fn after_a_fresh_start_a_bot_recalls_only_later_games() {
    let starts: [&dyn Fn(&mut Tab); 3] = [
        &|tab| tab.reset(Scope::Bot(BotName::Learner)),
        &|tab| tab.carry_out(&BulkChange::Import(Import::Tally(learner(), Tallies::default()))).unwrap(),
        &|tab| {
            _ = tab.store.save_run(
                &mut tab.store.begin_run(learner(), RunOrigin::Blank),
                &gain(learner(), 1),
                1,
            )
        },
    ];
    for start in starts {
        let mut tab = Tab::new();
        let recalled =
            |tab: &Tab| tab.known(learner()).games.iter().map(|played| played.game.id).collect::<Vec<_>>();
        tab.win(learner(), 1);
        start(&mut tab);
        tab.win(fembot(), 2);
        tab.win(learner(), 3);
        assert_eq!((recalled(&tab.beside()), tab.journal().len()), (vec![3], 3));
        tab.undo().unwrap();
        assert_eq!(recalled(&tab), [1, 3]);
    }
}
