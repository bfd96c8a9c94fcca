use crate::analysis::testing::play_out;
use crate::analysis::{Odds, Solver, Strategy};
use crate::bot::{Perfect, Random};
use crate::game::{BySide, Femto, History, LastMatch, Matchsticks, Move, Reveal, Side, Solvable, points};
use crate::teaching::PlayerName;
use crate::teaching::PlayerNames;
use crate::teaching::coach::{
    Coach, ExactCoach, Ideas, MarkKind, MistakeSize, ReviewSummary, TurnReview, cost_of_decisions, number,
    obvious,
};
use crate::util::Dice;
use crate::util::testing::assert_near;
use crate::words::message;

const NAMES: PlayerNames = PlayerNames(BySide { me: PlayerName::You, them: PlayerName::Typed("Fembot") });

/// Plays as Perfect does, but makes the obvious move two times in five, and any move one time in five.
pub(crate) fn sloppy_game<G: Ideas>(
    game: G,
    start: G::Position,
    perfect: &Perfect<G>,
    dice: &mut Dice,
) -> History<G> {
    let mut history = History::new(game, start);
    while history.margin().is_none() {
        let turn = BySide::from_fn(|side| {
            let position = history.view(side);
            let odds = match dice.below(5) {
                0 => Odds::even(game.moves(position)),
                1 | 2 => Odds::certain(obvious(game, position)),
                _ => perfect.odds(position),
            };
            odds.pick(dice.roll())
        });
        assert!(history.push(turn));
    }
    history
}

/// The move of mine that goes by this number.
pub(crate) fn numbered<G: Solvable>(game: G, position: G::Position, wanted: u8) -> Move {
    game.moves(position).find(|&mine| number(game, position, mine) == wanted).unwrap()
}

pub(crate) fn reviewed<G: Ideas>(
    coach: &ExactCoach<G>,
    history: &History<G>,
) -> (Vec<TurnReview<Move>>, ReviewSummary) {
    let mut turns = vec![None; history.turns().len()];
    let summary =
        coach.review(history, NAMES, &mut |turn, review| assert!(turns[turn].replace(review).is_none()));
    (turns.into_iter().map(Option::unwrap).collect(), summary)
}

fn percents(summary: &ReviewSummary) -> Vec<i32> {
    summary.causes.iter().map(|cause| cause.percent).collect()
}

/// Whether another move never scores less than this one, and sometimes more.
fn is_dominated<G: Solvable>(solver: &Solver<G>, position: G::Position, chosen: Move) -> bool {
    let payoffs = solver.payoffs(position);
    payoffs.rows().any(|other| {
        let gains: Vec<f64> =
            payoffs.columns().map(|reply| payoffs.get(other, reply) - payoffs.get(chosen, reply)).collect();
        gains.iter().all(|&gain| gain > -1e-9) && gains.iter().any(|&gain| gain > 1e-9)
    })
}

#[test]
fn a_review_adds_up_and_blames_perfect_play_only_for_a_dominated_card() {
    let game = Femto::default();
    let (perfect, random, mut dice) = (Perfect::new(game), Random::new(game), Dice::new(3));
    let (coach, mut mistakes) = (ExactCoach::new(game), 0);
    for deal in game.deals().repeat(2) {
        for (is_perfect, me) in [(true, &perfect as &dyn Strategy<_>), (false, &random)] {
            let history = play_out(game, deal, BySide { me, them: &random }, &mut dice);
            let (turns, summary) = reviewed(&coach, &history);
            assert_eq!(
                f64::from(50 + percents(&summary).iter().sum::<i32>()),
                100.0 * points(history.margin().unwrap())
            );
            assert!(!is_perfect || cost_of_decisions(&history, Side::Me, perfect.solver()) < 1e-6);
            for (turn, review) in turns.iter().enumerate() {
                if review.mistake.is_some_and(|mistake| mistake.side == Side::Me) {
                    assert!(
                        !is_perfect
                            || is_dominated(perfect.solver(), history.at(turn), history.turns()[turn].me)
                    );
                    mistakes += 1;
                }
            }
        }
    }
    assert!(mistakes > 100);
}

#[test]
fn risking_a_sure_win_is_a_mistake_even_if_it_is_not_punished() {
    let game = Femto::default();
    let (coach, solver, deal) =
        (ExactCoach::new(game), Solver::new(game), game.deal(&[2, 3, 4, 10]).unwrap());
    let (payoffs, mut sizes) = (solver.payoffs(deal), Vec::new());
    for me in payoffs.rows().filter(|&mine| payoffs.guarantee(mine) < 1.0) {
        for them in payoffs.columns() {
            let mut history = History::new(game, deal);
            history.push(BySide { me, them });
            let (turns, summary) = reviewed(&coach, &history);
            let mistake = turns[0].mistake.unwrap();
            assert_eq!((mistake.side, mistake.size == MistakeSize::Big), (Side::Me, turns[0].after < 1.0));
            assert_eq!(percents(&summary)[1], 0, "none of it is luck");
            sizes.push(mistake.size);
        }
    }
    assert!(sizes.contains(&MistakeSize::Small) && sizes.contains(&MistakeSize::Big));
}

#[test]
fn a_dominated_card_is_never_a_fair_guess_nor_advised() {
    let game = Femto::default();
    let (coach, solver, mut dominated) = (ExactCoach::new(game), Solver::new(game), 0);
    for deal in game.deals() {
        let (payoffs, start) = (solver.payoffs(deal), History::new(game, deal));
        let is_guess = payoffs.rows().all(|mine| payoffs.guarantee(mine) < solver.value(deal) - 1e-9);
        for me in payoffs.rows().filter(|&mine| is_guess && is_dominated(&solver, deal, mine)) {
            assert!(coach.hint(&start, Side::Me).marks.iter().all(|mark| mark.chosen != me));
            for them in payoffs.columns() {
                let mut history = start.clone();
                history.push(BySide { me, them });
                let turn = reviewed(&coach, &history).0.remove(0);
                let praise = format!("Playing {} was a fair guess", number(game, deal, me));
                assert!(turn.mistake.is_some() && !turn.explanation.text.english().contains(&praise));
                dominated += 1;
            }
        }
    }
    assert!(dominated > 20);
}

fn agrees_with_the_solver<G: Ideas>(history: &History<G>, coach: &ExactCoach<G>, solver: &Solver<G>) {
    let (turns, summary) = reviewed(coach, history);
    let value = |history: &History<G>, turn, side| solver.value(history.view_at(turn, side));
    let end = history.turns().len();
    let graph: Vec<i32> =
        (0..=end).map(|turn| (100.0 * value(history, turn, Side::Me)).round() as i32).collect();
    let rises: i32 = graph.windows(2).map(|pair| (pair[1] - pair[0]).max(0)).sum();
    let falls: i32 = graph.windows(2).map(|pair| (pair[1] - pair[0]).min(0)).sum();
    let percents = percents(&summary);
    let [start, .., theirs, own] = percents[..] else { panic!("too few causes") };
    assert_eq!((50 + start, 50 + percents.iter().sum::<i32>()), (graph[0], graph[end]));
    assert!((0..=rises).contains(&theirs) && (falls..=0).contains(&own));

    for (turn, review) in turns.iter().enumerate() {
        assert_near(review.before, value(history, turn, Side::Me), 1e-9);
        assert_near(review.after, value(history, turn + 1, Side::Me), 1e-9);
        assert!(review.caption.english().split_whitespace().count() <= 9, "{:?}", review.caption);
        let mut line = history.up_to(turn);
        assert!(review.marks.iter().all(|mark| line.is_legal(mark.side, mark.chosen)));
        let marked =
            |kind| review.marks.iter().find(|mark| mark.kind == kind).map(|mark| (mark.side, mark.chosen));
        assert_eq!(
            marked(MarkKind::Wrong),
            review.mistake.map(|mistake| (mistake.side, history.turns()[turn][mistake.side]))
        );
        if let Some(better) = &review.better_line {
            let (side, instead) = (better.side, better.turns[0][better.side]);
            assert!(better.turns.iter().all(|&turn| line.push(turn)));
            assert_ne!(instead, history.turns()[turn][side]);
            assert!(review.mistake.is_none() || marked(MarkKind::Right) == Some((side, instead)));
            assert!(
                value(&line, line.turns().len(), side) > value(history, turn + 1, side) - 1e-9
                    || review.fall(side) < 1e-9
            );
        }
        if let Some(table) = &review.explanation.table {
            let (row, column) = table.happened.unwrap();
            assert_eq!(table.rows[row][column] == message!("coach-lose"), review.after < 1e-9);
        }
    }

    let point = summary.turning_point;
    let threw_a_win = |side| {
        (0..end).any(|turn| value(history, turn, side) > 1.0 - 1e-9) && value(history, end, side) < 1.0
    };
    match Side::BOTH.into_iter().find(|&side| threw_a_win(side)) {
        Some(side) => {
            assert_near(value(history, point, side), 1.0, 1e-9);
            assert_eq!(
                turns[point].mistake.map(|mistake| (mistake.side, mistake.size)),
                Some((side, MistakeSize::Big))
            );
        }
        None if rises == 0 && falls == 0 => assert_eq!(point, 0),
        None => {
            let side = if turns[point].fall(Side::Me) > 0.0 { Side::Me } else { Side::Them };
            assert!((point + 1..=end).all(|later| value(history, later, side) < value(history, point, side)));
        }
    }
}

#[test]
fn every_figure_and_mark_agrees_with_the_solver() {
    fn check<G: Ideas>(game: G, starts: &[G::Position], games: usize) {
        let (perfect, coach, mut dice) = (Perfect::new(game), ExactCoach::new(game), Dice::new(12));
        for _ in 0..games {
            let history = sloppy_game(game, dice.choose(starts), &perfect, &mut dice);
            agrees_with_the_solver(&history, &coach, perfect.solver());
        }
    }
    for pack in ["2 3 4 5 6 7 8 10", "1 2 3 4", "1 2 3 4 5 6"] {
        for reveal in [Reveal::Together, Reveal::FaceUp] {
            let game = Femto::new(pack.parse().unwrap(), reveal);
            check(game, &game.openings(), 200);
            check(game, &[game.draft()], 30);
        }
    }
    for ending in [LastMatch::Wins, LastMatch::Loses] {
        let game = Matchsticks::new(20, 3, ending).unwrap();
        check(game, &game.openings(), 100);
    }
}

#[test]
fn matchsticks_is_told_to_you_or_about_a_friend() {
    let game = Matchsticks::default();
    let (solver, mut history) = (Solver::new(game), History::new(game, game.facing(6)));
    history.push_numbers(&[(3, 0), (0, 3)]).unwrap();
    let told = |me: PlayerName, them: PlayerName| {
        let mut first = None;
        ExactCoach::new(game)
            .review(&history, PlayerNames::new(me, them), &mut |_, review| first = Some(review));
        let TurnReview { caption, explanation, better_line, .. } = first.unwrap();
        format!(
            "{}. {} {}",
            caption.english(),
            explanation.text.english(),
            better_line.unwrap().ending.english()
        )
    };
    assert_eq!(
        told(PlayerName::You, "Learner".into()),
        "Leave a multiple: take 2. Taking 2 was a sure win, and taking 3 let it go. Taking 2 leaves 4, a multiple of 4. \
         Whatever Learner takes, you can make the two takes add up to 4, and so get the last match. You win."
    );
    assert!(told("Asha".into(), PlayerName::You).ends_with(
        "Whatever you take, Asha can make the two takes add up to 4, and so get the last match. Asha wins."
    ));
    assert_near(cost_of_decisions(&history, Side::Me, &solver), 1.0, 1e-6);
    assert_eq!(cost_of_decisions(&history, Side::Them, &solver), 0.0);
}

#[test]
fn a_multiple_is_named_wherever_it_decides() {
    for (take, ending) in (2..=9).flat_map(|take| [(take, LastMatch::Wins), (take, LastMatch::Loses)]) {
        let game = Matchsticks::new(40, take, ending).unwrap();
        let (coach, solver) = (ExactCoach::new(game), Solver::new(game));
        for left in 2..=40 {
            let position = game.facing(left);
            let hint = coach.hint(&History::new(game, position), Side::Me);
            let taken =
                if solver.value(position) == 1.0 { number(game, position, hint.marks[0].chosen) } else { 0 };
            let (lost_pile, text) = (left - taken, hint.explanation.text.english());
            assert_eq!(hint.explanation.idea.unwrap().name, message!("ideas-matchsticks-multiple"));
            assert!(lost_pile < 2 || text.contains(&format!(" {lost_pile}, ")), "{text}");
            assert!(lost_pile < 2 || text.contains(&format!("multiple of {}.", take + 1)));
        }
    }
}
