use proptest::prelude::*;
use proptest::strategy::Strategy as _;

use super::*;
use crate::analysis::Strategy;
use crate::bot::{Fembot, Perfect, Random};
use crate::dice::Dice;
use crate::game::{BySide, Femto, Game, Matchsticks, Move, Query, Side, points};
use crate::testing::{assert_near, play_out, rows, seeded};

fn sit<G: Playable>(link: &str) -> Sitting<G> {
    let setup = Setup::from_query(Query::parse(link).unwrap(), 0).unwrap();
    Sitting::new(G::from_rules(setup.rules).unwrap(), setup)
}

fn choose<G: Playable>(sitting: &mut Sitting<G>, name: &str, bot: Option<&dyn Strategy<G>>) {
    let Awaiting::Choice(side) = sitting.awaiting() else { panic!("nobody can {name}") };
    let named = |&chosen: &Move| {
        sitting.history.game.action(sitting.history.view(side), chosen).unwrap().to_string() == name
    };
    let chosen = sitting.moves(side).find(named).unwrap();
    assert!(sitting.press(Press::Choose(chosen), bot));
}

#[test]
fn a_round_is_told_with_its_reason() {
    let mut sitting = sit::<Femto>("femto?bot=human&hand=2,3,7,10");
    choose(&mut sitting, "Play 3", None);
    let hidden = format!("{:?}", sitting.status());
    assert!(!hidden.contains('3'), "{hidden}");
    assert!(sitting.press(Press::Continue, None));
    choose(&mut sitting, "Play 8", None);
    assert_eq!(
        sitting.status().events,
        "You played 3. Friend played 8. You won the round. 3 beats 8: 8 is more than twice 3."
    );
    choose(&mut sitting, "Keep 8", None);
    assert_eq!(sitting.status().events, "You kept 8 and gave Friend the 3. Points: you 8, Friend 0.");
    assert_eq!(sitting.status().scene, "Hands: you 2, 7, 10; Friend 3, 4, 5, 6.");
    choose(&mut sitting, "Play 10", None);
    sitting.press(Press::Continue, None);
    choose(&mut sitting, "Play 5", None);
    assert!(sitting.status().events.contains("10 beats 5: exactly double still wins"));
}

/// The browser tests play these same games, which shows that a seed means the same everywhere.
#[test]
fn seeds_give_the_recorded_games() {
    fn lowest_moves<G: Playable>(link: &str) -> String {
        let mut sitting = sit::<G>(link);
        let bot = sitting.setup.bot.unwrap().build(sitting.history.game, &Default::default());
        while sitting.press(Press::Choose(sitting.moves(Side::Me).next().unwrap_or(Move::WAIT)), Some(&*bot))
            || sitting.press(Press::Continue, Some(&*bot))
        {}
        let turns = SavedGame::of(&sitting, 0).turns.into_iter().map(|(me, them)| format!("{me}:{them}"));
        format!("{},{}", turns.collect::<Vec<_>>().join(" "), sitting.status().prompt)
    }
    let recorded = rows(include_str!("../../tests/fixtures/seeded-games.csv"));
    assert!(!recorded.is_empty());
    for row in recorded {
        let played = if row[0].starts_with("femto") {
            lowest_moves::<Femto>(row[0])
        } else {
            lowest_moves::<Matchsticks>(row[0])
        };
        assert_eq!(played, row[1..].join(","));
    }
}

#[test]
fn swapping_hands_replays_the_deal_and_totals_both_games() {
    let (game, fembot) = (Femto::default(), Fembot::new(Femto::default()));
    let finish = |mut sitting: Sitting<Femto>| {
        sitting.history =
            play_out(game, sitting.history.at(0), BySide { me: &fembot, them: &fembot }, &mut Dice::new(0));
        sitting
    };
    let first = finish(sit("femto?hand=2,3,7,10"));
    let second = finish(first.swapped());
    assert_eq!(second.setup.hand, Some(vec![4, 5, 6, 8]));
    let totals = game.totals(first.history.position());
    assert!(
        second.status().events.ends_with(&format!("Both games together: {0}–{0}.", totals.me + totals.them))
    );
}

#[test]
fn a_review_adds_up_and_never_blames_perfect_play() {
    let game = Femto::default();
    let (perfect, random, mut dice) = (Perfect::new(game), Random::new(game), Dice::new(3));
    let mut mistakes = 0;
    for deal in game.deals().repeat(4) {
        for (is_perfect, me) in [(true, &perfect as &dyn Strategy<_>), (false, &random)] {
            let history = play_out(game, deal, BySide { me, them: &random }, &mut dice);
            let review = Review::new(&history, &perfect);
            let explained =
                0.5 + review.deal_luck + review.reveal_luck + review.their_mistakes - review.my_mistakes;
            assert_near(explained, points(history.margin().unwrap()), 1e-5);
            for decision in review
                .decisions
                .iter()
                .filter(|decision| matches!(decision.verdict, Verdict::Slip | Verdict::Mistake))
            {
                assert!(!is_perfect);
                let equilibrium = perfect.solver().equilibrium(history.at(decision.turn));
                assert!(equilibrium.mine.of(history.turns()[decision.turn].me) < 1e-9);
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

fn presses() -> impl proptest::strategy::Strategy<Value = Vec<Press>> {
    let press = prop_oneof![
        20 => (0..12_usize).prop_map(|index| Press::Choose(Move::new(index))),
        1 => Just(Press::Choose(Move::WAIT)),
        8 => Just(Press::Continue),
        1 => Just(Press::Hint),
        1 => (0..30_usize).prop_map(Press::Retry),
    ];
    prop::collection::vec(press, 0..300)
}

fn survives<G: Playable>(link: &str, presses: &[Press]) {
    let mut sitting = sit::<G>(link);
    let bot = sitting.setup.bot.map(|_| Random::new(sitting.history.game));
    for &press in presses {
        let before = sitting.clone();
        if !sitting.press(press, bot.as_ref().map(|bot| bot as _)) {
            assert_eq!(sitting, before);
        }
        assert!(sitting.practice || sitting.history.turns().starts_with(before.history.turns()));
        assert_eq!(SavedGame::of(&sitting, 1).restore::<G>().unwrap().history, sitting.history);
        assert_eq!(
            sitting.awaiting() == Awaiting::Nothing,
            sitting.history.result() == Some(sitting.status().prompt)
        );
        if let Awaiting::Choice(side) = sitting.awaiting() {
            assert!(sitting.verb(side).is_some());
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_presses_reach_an_illegal_state(presses in presses(), settings in "bot=(human|random)&first=(you|bot)&seed=[0-9]{1,9}") {
        survives::<Femto>(&format!("femto?{settings}"), &presses);
        survives::<Femto>(&format!("femto?reveal=face-up&{settings}"), &presses);
        survives::<Matchsticks>(&format!("matchsticks?{settings}"), &presses);
    }
}
