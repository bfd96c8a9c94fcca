//! Every count in Reader's panel and header, against a recount from the journal.

use itertools::Itertools;

use super::ladder::game_against;
use super::screen::PlayAction;
use super::tests::Tab;
use crate::catalogue::{AnyPosition, SolvableGame};
use crate::game::{Game, Side, Solvable, Verb};
use crate::opponents::Rung;
use crate::opponents::{Frequency, PanelItem};
use crate::session::{BotName, Help, Session};
use crate::util::Dice;
use crate::words::message;

/// One of the person's decisions, as plain numbers.
struct Decision {
    verb: Verb,
    options: Vec<u8>,
    chosen: u8,
    /// The matches left, in Matchsticks.
    pile: u8,
}

fn decisions(session: &Session) -> Vec<Decision> {
    let history = session.solvable_history().unwrap();
    let rules: SolvableGame = history.game;
    let decision = |(position, chosen)| {
        let action = rules.action(position, chosen)?;
        let options =
            rules.moves(position).map(|each| rules.action(position, each).unwrap().number).collect_vec();
        let pile = if let AnyPosition::Matchsticks(position) = position { position.left() } else { 0 };
        (options.len() > 1).then_some(Decision { verb: action.verb, options, chosen: action.number, pile })
    };
    history.moves_of(Side::Me).filter_map(decision).collect()
}

/// The options that a label speaks of, if this test knows the label.
fn fitting(label: &str, decision: &Decision) -> Option<Vec<u8>> {
    let Decision { options, pile, .. } = decision;
    let (verb, fits): (_, &dyn Fn(u8) -> bool) = match label {
        "You play your highest card" => (Verb::Play, &|card| options.iter().all(|&other| other <= card)),
        "You play your lowest card" => (Verb::Play, &|card| options.iter().all(|&other| other >= card)),
        "You keep the bigger card" => (Verb::Keep, &|card| options.iter().all(|&other| other <= card)),
        "You keep the smaller card" => (Verb::Keep, &|card| options.iter().all(|&other| other >= card)),
        "You take as many as you can" => (Verb::Take, &|take| take == 3.min(*pile)),
        "You take just one match" => (Verb::Take, &|take| take == 1),
        "You leave an even number" => (Verb::Take, &|take| (pile - take) % 2 == 0),
        "You leave an odd number" => (Verb::Take, &|take| (pile - take) % 2 == 1),
        "You find the winning move when there is one" => (Verb::Take, &|take| (pile - take) % 4 == 0),
        _ => return None,
    };
    Some(options.iter().copied().filter(|&option| verb == decision.verb && fits(option)).collect())
}

/// For each try, whether it was a hit and its chance of being one by luck.
fn recount(shown: &Frequency, games: &[(Session, Vec<bool>)]) -> Option<Vec<(bool, f64)>> {
    let games = &games[games.len() - shown.games as usize..];
    let all = || games.iter().flat_map(|(session, _)| decisions(session));
    if shown.label.english() == "I guess your move" {
        let own = games.iter().filter(|(session, _)| session.setup.bot() == Some(BotName::Reader));
        let guessed = own.flat_map(|(session, hits)| {
            decisions(session).into_iter().filter(|decision| decision.verb != Verb::Keep).zip_eq(hits)
        });
        return Some(guessed.map(|(decision, &hit)| (hit, 1.0 / decision.options.len() as f64)).collect());
    }
    if let Some(pile) = shown.label.english().strip_prefix("You slip at ") {
        let visits = all().filter(|decision| format!("{} matches", decision.pile) == pile);
        return Some(visits.map(|decision| (decision.chosen != decision.pile % 4, 0.0)).collect());
    }
    let mut tries = Vec::new();
    for decision in all() {
        let fits = fitting(&shown.label.english(), &decision)?;
        if (1..decision.options.len()).contains(&fits.len()) {
            tries.push((fits.contains(&decision.chosen), fits.len() as f64 / decision.options.len() as f64));
        }
    }
    Some(tries)
}

/// Plays the highest move or the lowest, and keeps the bigger card, with slips. Gives whether each guess in the status line was right.
fn play(tab: &mut Tab, plays_highest: bool, dice: &mut Dice) -> Vec<bool> {
    let mut hits = Vec::new();
    while tab.table.chooser().is_some() {
        let (moves, earlier) = (tab.table.session().moves(Side::Me), decisions(tab.table.session()).len());
        let is_keep = tab.table.status().prompt.has("femto-ask-keep");
        let by_habit = if plays_highest || is_keep { moves[moves.len() - 1] } else { moves[0] };
        tab.press(PlayAction::Choose(if dice.below(10) == 0 { dice.choose(&moves) } else { by_habit }));
        let made =
            decisions(tab.table.session()).into_iter().nth(earlier).filter(|made| made.verb != Verb::Keep);
        if let Some(made) = made.filter(|_| tab.table.session().setup.bot() == Some(BotName::Reader)) {
            hits.push(
                tab.table.status().events.english().starts_with(&format!("Reader guessed {}.", made.chosen)),
            );
            let right = hits.iter().filter(|&&hit| hit).count();
            assert_eq!(
                tab.table.flag(),
                Some(message!("play-guess-count", hits = right, tries = hits.len()))
            );
        }
    }
    hits
}

#[test]
fn every_count_is_true_of_the_games_that_it_names() {
    let (mut labels, mut has_mixed_spans) = (Vec::new(), false);
    for (seed, link) in
        (0..).zip(["femto?pack=2,3,4,6,7,10", "matchsticks?pile=14"].repeat(2).into_iter().chain(["femto"]))
    {
        let (mut tab, mut dice, mut guesses) = (Tab::new(link), Dice::new(seed), Vec::new());
        for game in 0..20 {
            let bot = if dice.below(2) == 0 { BotName::Random } else { BotName::Reader };
            tab.press(PlayAction::Begin(game_against(&tab.table.session().setup, Rung { bot, level: None })));
            if dice.below(10) == 0 {
                tab.press(PlayAction::Guide(Side::Me));
            }
            guesses.push(play(&mut tab, game % 16 < 8, &mut dice));
            let journal =
                tab.store.journal().into_iter().map(|played| played.game.restore()).zip_eq(guesses.clone());
            let games = journal.filter(|(session, _)| session.help == Help::None).collect_vec();
            let items = &tab.table.panel().unwrap().items;
            let counts = items
                .iter()
                .filter_map(|item| if let PanelItem::Frequency(shown) = item { Some(shown) } else { None });
            has_mixed_spans |= !counts.clone().map(|shown| shown.games).all_equal();
            for shown in counts {
                let Some(tries) = recount(shown, &games) else { continue };
                let hits = tries.iter().filter(|(hit, _)| *hit).count();
                assert_eq!((shown.hits as usize, shown.tries as usize), (hits, tries.len()), "{shown:?}");
                let by_luck: f64 = tries.iter().map(|(_, chance)| chance).sum();
                assert!((shown.by_luck.unwrap_or(0.0) - by_luck).abs() < 1e-9, "{shown:?}");
                labels.push(shown.label.english());
            }
        }
    }
    assert!(has_mixed_spans);
    for kind in ["I guess", "You slip", "You play", "You keep", "You take"] {
        assert!(labels.iter().any(|label| label.starts_with(kind)), "{kind}");
    }
}
