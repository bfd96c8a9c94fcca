mod claims;
mod puzzles;

use std::collections::BTreeMap;

use self::claims::Scene;
use crate::analysis::Solver;
use crate::bot::Perfect;
use crate::catalogue::coach_tests::{numbered, sloppy_game};
use crate::game::{BySide, Femto, History, Move, Pack, Reveal, Side, Solvable};
use crate::teaching::coach::{Hint, Review, TurningKind};
use crate::util::{Dice, percent};

const NAMES: BySide<&str> = BySide { me: "You", them: "Fembot" };

fn check_every_sentence(history: &History<Femto>, perfect: &Perfect<Femto>, side: Side) {
    let review = Review::new(history, perfect, side, NAMES).unwrap();
    let scene = |turn, mover| Scene { history, solver: perfect.solver(), turn, mover };
    let moment = &review.moment;
    let mover = match moment.kind {
        TurningKind::Mistake(mover) | TurningKind::Guess(mover) | TurningKind::Start(mover) => mover,
        TurningKind::Level => side,
    };
    scene(moment.turn, mover).check(&format!("{} {}", moment.headline, moment.reason));
    if let Some(line) = &moment.show_me {
        Scene { history: &line.history, ..scene(line.history.turns().len(), mover) }.check(&line.ending);
    }
    scene(0, side).check(review.lost_lead.as_deref().unwrap_or_default());
    for (turn, note) in review.notes.iter().enumerate() {
        scene(turn, side).check(&format!("{} {} {}", note.events, note.chances, note.comment));
    }
    for decision in &review.decisions[side] {
        let turns = decision.turns.clone().filter(|&turn| history.turns()[turn][side] != Move::WAIT);
        turns.for_each(|turn| scene(turn, side).check(&decision.text));
    }
    for turn in (0..history.turns().len()).filter(|&turn| history.turns()[turn].me != Move::WAIT) {
        scene(turn, Side::Me).check(&Hint::new(history.game, perfect, history.at(turn)).text);
    }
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
            let (perfect, mut dice) = (Perfect::new(game), Dice::new(15));
            let starts = [game.openings(), game.deals(), vec![game.draft(); 20]].concat();
            for start in starts {
                let history = sloppy_game(game, start, &perfect, &mut dice);
                Side::BOTH.into_iter().for_each(|side| check_every_sentence(&history, &perfect, side));
            }
        }
    }
}

/// With `--nocapture`, this prints the figures in docs/coach.md.
#[test]
fn most_decisive_mistakes_get_a_named_idea() {
    for reveal in [Reveal::Together, Reveal::FaceUp] {
        let game = Femto::new(Pack::STANDARD, reveal);
        let (perfect, mut dice) = (Perfect::new(game), Dice::new(7));
        let mut counts = BTreeMap::<Option<&str>, u32>::new();
        for deal in game.deals().repeat(30) {
            let history = sloppy_game(game, deal, &perfect, &mut dice);
            let moment = Review::new(&history, &perfect, Side::Me, NAMES).unwrap().moment;
            if let TurningKind::Mistake(_) = moment.kind {
                *counts.entry(moment.idea.map(|idea| idea.name)).or_default() += 1;
            }
        }
        let mistakes: u32 = counts.values().sum();
        let share = 1.0 - f64::from(counts[&None]) / f64::from(mistakes);
        println!("{reveal:?}: {} of {mistakes} named: {counts:?}", percent(share));
        assert!(share >= 0.7);
    }
}
