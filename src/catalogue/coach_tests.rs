use crate::analysis::testing::play_out;
use crate::analysis::{Odds, Strategy};
use crate::bot::{Fembot, Perfect, Random};
use crate::game::{
    BySide, Femto, Game, History, LastMatch, Matchsticks, Move, Reveal, Side, Solvable, points,
};
use crate::teaching::coach::{
    Decision, Hint, Ideas, Review, TurningKind, TurningPoint, Verdict, cost_of_decisions, number, obvious,
};
use crate::util::Dice;
use crate::util::testing::assert_near;

const NAMES: BySide<&str> = BySide { me: "You", them: "Fembot" };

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

fn percents(review: &Review<impl Solvable>) -> Vec<i32> {
    review.causes.iter().map(|cause| cause.percent).collect()
}

#[test]
fn a_review_adds_up_and_never_blames_perfect_play() {
    let game = Femto::default();
    let (perfect, random, mut dice) = (Perfect::new(game), Random::new(game), Dice::new(3));
    let mut mistakes = 0;
    for deal in game.deals().repeat(4) {
        for (is_perfect, me) in [(true, &perfect as &dyn Strategy<_>), (false, &random)] {
            let history = play_out(game, deal, BySide { me, them: &random }, &mut dice);
            let review = Review::new(&history, &perfect, Side::Me, NAMES).unwrap();
            assert_eq!(
                f64::from(50 + percents(&review).iter().sum::<i32>()),
                100.0 * points(history.margin().unwrap())
            );
            assert!(!is_perfect || cost_of_decisions(&history, Side::Me, perfect.solver()) < 1e-6);
            let is_blamed = |decision: &&Decision| {
                matches!(decision.verdict, Verdict::Unpunished | Verdict::Slip | Verdict::Mistake)
            };
            for decision in review.decisions.me.iter().filter(is_blamed) {
                assert!(!is_perfect);
                let turn = *decision.turns.start();
                assert!(
                    perfect.solver().equilibrium(history.at(turn)).mine.of(history.turns()[turn].me) < 1e-9
                );
                mistakes += 1;
            }
        }
    }
    assert!(mistakes > 100);
}

#[test]
fn risking_a_forced_win_is_a_mistake_and_not_bad_luck() {
    let game = Femto::default();
    let hint = Hint::new(game, &Perfect::new(game), game.deal(&[2, 3, 4, 10]).unwrap());
    assert!(hint.options.iter().any(|advice| advice.at_worst < 1.0));
    for advice in hint.options {
        assert_near(advice.cost, 1.0 - advice.at_worst, 1e-6);
    }
}

/// The game of `#/femto?bot=fembot&seed=101`, in which Fembot risks a sure win and gets away with it.
#[test]
fn a_mistake_that_never_paid_is_not_cancelled_by_luck() {
    let game = Femto::default();
    let (perfect, fembot) = (Perfect::new(game), Fembot::new(game));
    let mut history = History::new(game, Dice::new(101).choose(&game.deals()));
    let mut choices = [10, 7, 4, 5].into_iter();
    while history.margin().is_none() {
        let (position, moves) = (history.position(), game.moves(history.position()));
        let choice = if moves.contains(Move::WAIT) { None } else { choices.next() };
        let me = choice.map_or(moves.lowest(), |choice| numbered(game, position, choice));
        assert!(history.push(BySide { me, them: fembot.odds(game.flip(position)).pick(0.5) }));
    }
    assert_eq!(choices.next(), None);
    assert!(cost_of_decisions(&history, Side::Them, perfect.solver()) > 0.7);
    let review = Review::new(&history, &perfect, Side::Me, NAMES).unwrap();
    // Round 2 is flat on the chart, so it is in no figure. All the luck is round 1's fall.
    assert_eq!(review.chances[1..], [0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    assert_eq!(percents(&review), [-4, -22, 100, -124]);
    assert!(review.footnote().is_some());
    assert_eq!(review.notes[2].chances, "Your chances stayed at 0%.");
    assert_eq!(
        review.notes[2].comment,
        "For Fembot: Playing 2 was a bad risk: your 5 would have punished it. But you chose otherwise, so it cost nothing."
    );
    let titles: Vec<_> = review.decisions.me.iter().map(|decision| &*decision.title).collect();
    assert_eq!(titles, ["Round 1: Play 10", "Rounds 2 to 3", "Round 4: Play 5"]);
    assert_eq!(review.moment.headline, "Round 4 decided it, when you played 5.");
}

fn agrees_with_its_chart<G: Ideas>(history: &History<G>, perfect: &Perfect<G>, side: Side) {
    let review = Review::new(history, perfect, side, NAMES).unwrap();
    let chart: Vec<i32> = review.chances.iter().map(|chances| (100.0 * chances).round() as i32).collect();
    let rises: i32 = chart.windows(2).map(|pair| (pair[1] - pair[0]).max(0)).sum();
    let falls: i32 = chart.windows(2).map(|pair| (pair[1] - pair[0]).min(0)).sum();
    let percents = percents(&review);
    let [start, .., theirs, own] = percents[..] else { panic!("too few causes") };
    assert_eq!((50 + start, 50 + percents.iter().sum::<i32>()), (chart[0], chart[chart.len() - 1]));
    assert!((0..=rises).contains(&theirs) && (falls..=0).contains(&own));
    assert_eq!(review.notes.len(), history.turns().len());

    for mover in Side::BOTH {
        let lines = &review.decisions[mover];
        for turn in (0..history.turns().len()).filter(|&turn| history.turns()[turn][mover] != Move::WAIT) {
            assert_eq!(lines.iter().filter(|line| line.turns.contains(&turn)).count(), 1);
        }
        let is_idle = |line: &Decision| matches!(line.verdict, Verdict::Forced | Verdict::Hopeless);
        assert!(lines.windows(2).all(|pair| !is_idle(&pair[0]) || !is_idle(&pair[1])));
    }

    let TurningPoint { turn, kind, show_me, table, .. } = review.moment;
    let value = |history: &History<G>, turn, side| perfect.solver().value(history.view_at(turn, side));
    let end = history.turns().len();
    match kind {
        TurningKind::Mistake(who) | TurningKind::Guess(who) => {
            assert!((turn + 1..=end).all(|later| value(history, later, who) < value(history, turn, who)));
            let line = show_me.unwrap();
            assert_eq!((line.from, &line.history.turns()[..turn]), (turn, &history.turns()[..turn]));
            assert_ne!(line.history.turns()[turn][who], history.turns()[turn][who]);
            assert!(value(&line.history, line.history.turns().len(), who) > value(history, turn, who) - 1e-9);
            assert!(table.is_some() || kind == TurningKind::Mistake(who));
        }
        TurningKind::Start(loser) => {
            assert!((0..=end).all(|turn| value(history, turn, loser) < 1e-9));
            assert!(history.game.margin(show_me.unwrap().history.view(loser)).unwrap() < 0);
        }
        TurningKind::Level => assert!(chart.iter().all(|&percent| percent == 50)),
    }
    if let Some(table) = table {
        let played: Vec<_> = table.cells.iter().flatten().filter(|cell| cell.happened).collect();
        assert_eq!(played.len(), 1);
        assert_near(played[0].chances, review.chances[turn + 1], 1e-9);
    }
}

#[test]
fn every_figure_agrees_with_the_chart() {
    fn check<G: Ideas>(game: G, starts: &[G::Position], games: usize) {
        let (perfect, mut dice) = (Perfect::new(game), Dice::new(12));
        for _ in 0..games {
            let history = sloppy_game(game, dice.choose(starts), &perfect, &mut dice);
            Side::BOTH.into_iter().for_each(|side| agrees_with_its_chart(&history, &perfect, side));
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
fn a_game_in_progress_has_no_review() {
    let game = Matchsticks::default();
    assert_eq!(Review::new(&History::new(game, game.facing(5)), &Perfect::new(game), Side::Me, NAMES), None);
}

#[test]
fn matchsticks_is_told_to_you_or_about_a_friend() {
    let game = Matchsticks::default();
    let (perfect, mut history) = (Perfect::new(game), History::new(game, game.facing(6)));
    for (side, take) in [(Side::Me, 3), (Side::Them, 3)] {
        assert!(history.push(side.assign(numbered(game, history.view(side), take), Move::WAIT)));
    }
    let told = |me, them| {
        let moment = Review::new(&history, &perfect, Side::Me, BySide { me, them }).unwrap().moment;
        format!("{} {} {}", moment.headline, moment.reason, moment.show_me.unwrap().ending)
    };
    assert_eq!(
        told("You", "Learner"),
        "Move 1 decided it, when you took 3. Taking 2 was a sure win, and taking 3 let it go. Taking 2 leaves 4, a multiple of 4. \
         Whatever Learner takes, you can make the two takes add up to 4, and so get the last match. You win."
    );
    assert!(told("Asha", "You").ends_with(
        "Whatever you take, Asha can make the two takes add up to 4, and so get the last match. Asha wins."
    ));
    assert_near(cost_of_decisions(&history, Side::Me, perfect.solver()), 1.0, 1e-6);
    assert_eq!(cost_of_decisions(&history, Side::Them, perfect.solver()), 0.0);
}

#[test]
fn a_multiple_is_named_wherever_it_decides() {
    for (take, ending) in (2..=9).flat_map(|take| [(take, LastMatch::Wins), (take, LastMatch::Loses)]) {
        let game = Matchsticks::new(40, take, ending).unwrap();
        let perfect = Perfect::new(game);
        for left in 2..=40 {
            let hint = Hint::new(game, &perfect, game.facing(left));
            let winning = hint.options.iter().find(|advice| advice.at_worst == 1.0);
            let lost_pile = left - winning.map_or(0, |advice| advice.action.number);
            assert_eq!(hint.idea.unwrap().name, "Leave a multiple");
            assert!(lost_pile < 2 || hint.text.contains(&format!(" {lost_pile}, ")), "{}", hint.text);
            assert!(lost_pile < 2 || hint.text.contains(&format!("multiple of {}.", take + 1)));
        }
    }
}
