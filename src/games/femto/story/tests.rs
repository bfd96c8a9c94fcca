use itertools::Itertools;

use super::coached_game::CoachedGame;
use super::endings::{CountingEndings, late_position};
use super::picture::{FemtoPicture, REMATCHES, RematchSeries};
use super::plan::{WinningPlan, new_game};
use super::rematches::Rematches;
use crate::analysis::{AllEndings, BestReply, MatchUp, mean};
use crate::bot::{Fembot, Perfect};
use crate::game::{Femto, Game, Side};
use crate::screens::story::testing::play_through;
use crate::screens::story::{Cast, SceneAct, SceneStep, StoryScene, StoryTable, Telling};
use crate::util::Dice;

fn picture(telling: &Telling) -> &FemtoPicture {
    telling.picture.as_ref().unwrap().downcast_ref().unwrap()
}

#[test]
fn the_lit_cards_win_and_show_both_halves_of_the_rule() {
    let told = play_through(&mut CoachedGame::new(), &mut Cast::new(1));
    for telling in &told {
        if let SceneStep::Yours(act) = telling.step {
            assert_eq!(telling.table.as_ref().unwrap().suggested.map(SceneAct::Move), Some(act));
        }
    }
    let captions = told.iter().map(|telling| telling.caption.english()).collect_vec();
    assert!(captions[1].starts_with("Your 4 is higher"), "{captions:?}");
    assert!(captions.iter().any(|caption| caption.contains("8 is more than double")), "{captions:?}");
    assert!(captions[captions.len() - 1].starts_with("You win"));
}

#[test]
fn a_lit_card_that_looks_wrong_is_explained_and_no_other() {
    let told = play_through(&mut CoachedGame::new(), &mut Cast::new(1));
    for (now, next) in told.iter().tuple_windows() {
        assert_eq!(now.caption.has("story-femto-sacrifice"), next.caption.has("story-femto-its-round"));
        let StoryTable { history, suggested, .. } = now.table.as_ref().unwrap();
        let cards = history.game.moves(history.position());
        let is_keeping =
            now.caption.has("story-femto-your-round") || now.caption.has("story-femto-keep-lower");
        let keeps_lower = is_keeping && *suggested != cards.last().copied();
        assert_eq!(now.caption.has("story-femto-keep-lower"), keeps_lower);
    }
    for id in ["story-femto-sacrifice", "story-femto-keep-lower"] {
        assert!(told.iter().any(|telling| telling.caption.has(id)), "{id}");
    }
}

#[test]
fn whatever_you_play_a_lit_card_still_wins_and_a_lost_game_offers_another_try() {
    let (mut dice, mut retries) = (Dice::new(1), 0);
    for _ in 0..60 {
        let mut scene = CoachedGame::new();
        for _ in 0..dice.below(16) {
            let history = scene.telling().table.unwrap().history;
            if history.margin().is_none() {
                scene.act(SceneAct::Move(dice.choose(&history.game.moves(history.position()))));
            }
        }
        let told = play_through(&mut scene, &mut Cast::new(1));
        let is_retried = told.iter().any(|telling| !telling.choices.is_empty());
        assert!(!is_retried || told[0].table.as_ref().unwrap().suggested.is_none());
        assert_eq!(told[told.len() - 1].table.as_ref().unwrap().history.winner(), Some(Side::Me));
        retries += usize::from(is_retried);
    }
    assert!((5..60).contains(&retries), "{retries}");
}

#[test]
fn the_tree_that_is_drawn_is_the_one_that_fembot_counts() {
    let (game, position) = (Femto::default(), late_position());
    let last = play_through(&mut CountingEndings::new(), &mut Cast::new(1)).pop().unwrap();
    let FemtoPicture::Endings(cards) = picture(&last) else { panic!() };
    let wins = cards.iter().map(|card| card.wins() as u128).collect_vec();
    assert_eq!(wins, Fembot::new(game).endings_won(position));
    let drawn: usize = cards.iter().map(|card| card.tree.tips().len()).sum();
    assert_eq!(drawn as u128, AllEndings::new(game).from(position));
    assert_eq!(
        cards.iter().map(|card| card.tree.is_lit).collect_vec(),
        [wins[0] > wins[1], wins[1] > wins[0]]
    );
    // From `tests/reference/standard-pack.csv`.
    assert!(last.caption.english().contains("4,286,398"));
}

#[test]
fn the_plan_always_beats_fembot_in_the_same_way_and_perfect_only_sometimes() {
    let mut games = Vec::new();
    for seed in 0..40 {
        let last = play_through(&mut Rematches::new(seed), &mut Cast::new(seed)).pop().unwrap();
        let FemtoPicture::Rematches(series) = picture(&last) else { panic!() };
        assert_eq!(series[0].wins(), REMATCHES);
        assert!(series[0].games.iter().map(|game| RematchSeries::bots_cards(game).collect_vec()).all_equal());
        assert_eq!(last.caption.english().contains("lucky"), series[1].wins() == REMATCHES);
        games.extend(series[1].games.clone());
    }
    let (game, deal) = (Femto::default(), new_game().position());
    let exact = MatchUp::new(game, &WinningPlan::new(), &Perfect::new(game)).score(deal);
    let sampled =
        mean(games.iter().map(|game| game.winner().map_or(0.5, |side| f64::from(side == Side::Me))));
    // Three standard errors of 200 games.
    assert!(exact < 0.5 && (sampled - exact).abs() < 0.1, "{sampled} against {exact}");
}

#[test]
fn no_plan_scores_much_over_half_against_perfect() {
    let (game, deal) = (Femto::default(), new_game().position());
    let best = BestReply::new(game, Perfect::new(game)).score(deal);
    assert!((best - 0.503).abs() < 0.001, "{best}");
}
