mod claims;
mod puzzles;

use std::collections::BTreeMap;

use self::claims::Scene;
use crate::analysis::Solver;
use crate::bot::Perfect;
use crate::game::{BySide, Femto, History, Move, Pack, Reveal, Side, Solvable};
use crate::games::coach_tests::{numbered, reviewed, sloppy_game};
use crate::teaching::coach::{Coach, ExactCoach, TurnReview};
use crate::util::Dice;

fn check_every_sentence(history: &History<Femto>, coach: &ExactCoach<Femto>, solver: &Solver<Femto>) {
    let (turns, summary) = reviewed(coach, history);
    let scene = |turn, mover| Scene { history, solver, turn, mover };
    for (turn, review) in turns.iter().enumerate() {
        let mover = if history.turns()[turn].me == Move::WAIT { Side::Them } else { Side::Me };
        scene(turn, mover).check(&review.explanation.text.english());
        if let Some(better) = &review.better_line {
            let mut line = history.up_to(turn);
            better.turns.iter().for_each(|&turn| _ = line.push(turn));
            Scene { history: &line, ..scene(line.turns().len(), mover) }.check(&better.ending.english());
        }
        if mover == Side::Me {
            scene(turn, mover).check(&coach.hint(&history.up_to(turn), mover).explanation.text.english());
        }
    }
    summary
        .remarks
        .iter()
        .filter(|remark| remark.has("coach-led"))
        .for_each(|remark| scene(0, Side::Me).check(&remark.english()));
}

#[test]
#[should_panic(expected = "is a dud")]
fn the_checker_catches_a_false_sentence() {
    let game = Femto::default();
    let mut history = History::new(game, game.deal(&[2, 3, 5, 10]).unwrap());
    history.push(BySide {
        me: numbered(game, history.position(), 3),
        them: numbered(game, history.view(Side::Them), 7),
    });
    let scene = Scene { history: &history, solver: &Solver::new(game), turn: 1, mover: Side::Me };
    scene.check(
        "In Fembot’s hand the 7 is a dud: it beats none of your cards, while the 3 beats your 2 and 10.",
    );
}

#[test]
fn no_sentence_about_a_sloppy_game_is_false() {
    for pack in [Pack::STANDARD, Pack::NRICH_SECOND, "1 2 3 4".parse().unwrap()] {
        for reveal in [Reveal::Together, Reveal::FaceUp] {
            let game = Femto::new(pack, reveal);
            let (perfect, coach, mut dice) = (Perfect::new(game), ExactCoach::new(game), Dice::new(15));
            let starts = [game.openings(), game.deals(), vec![game.draft(); 20]].concat();
            for start in starts {
                let history = sloppy_game(game, start, &perfect, &mut dice);
                check_every_sentence(&history, &coach, perfect.solver());
            }
        }
    }
}

/// With `--nocapture`, this prints the counts behind the figures in docs/coach.md.
#[test]
fn most_decisive_mistakes_get_a_named_idea() {
    for reveal in [Reveal::Together, Reveal::FaceUp] {
        let game = Femto::new(Pack::STANDARD, reveal);
        let (perfect, coach, mut dice) = (Perfect::new(game), ExactCoach::new(game), Dice::new(7));
        let mut counts = BTreeMap::<Option<String>, u32>::new();
        for deal in game.deals().repeat(30) {
            let history = sloppy_game(game, deal, &perfect, &mut dice);
            let (mut turns, summary) = reviewed(&coach, &history);
            let TurnReview { mistake, explanation, .. } = turns.swap_remove(summary.turning_point);
            if mistake.is_some() {
                *counts.entry(explanation.idea.map(|idea| idea.name.english())).or_default() += 1;
            }
        }
        let mistakes: u32 = counts.values().sum();
        let share = 1.0 - f64::from(counts[&None]) / f64::from(mistakes);
        println!("{reveal:?}: {:.0}% of {mistakes} named: {counts:?}", 100.0 * share);
        assert!(share >= 0.7);
    }
}
