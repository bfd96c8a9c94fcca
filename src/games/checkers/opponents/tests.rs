use super::exam::ExamResults;
use super::memory::CheckersMemory;
use crate::bot::checkers::{CheckersFeature, CheckersWeights};
use crate::catalogue::AnyGame;
use crate::game::Side;
use crate::game::checkers::Checkers;
use crate::opponents::{
    BotMemory, BotState, DiagramMoves, ExportedLearning, MoveDiagram, PanelItem, Player, Seat, rungs_matched,
};
use crate::session::{BotName, Session, Setup};
use crate::util::Query;
use crate::words::message;

const RULES: AnyGame = AnyGame::Checkers(Checkers);

fn seated(link: &str, weights: CheckersWeights) -> (Box<dyn Player>, Session) {
    let setup = Setup::from_query(Query::parse(&format!("checkers?{link}")).unwrap(), 1).unwrap();
    let seat = Seat { bot: setup.bot().unwrap(), rules: RULES, known: BotState::from(weights.to_learning()) };
    (seat.player(), Session::new(setup))
}

#[test]
fn every_bot_makes_the_move_that_its_diagram_shows() {
    for bot in ["random", "fembot", "learner", "minimax&level=2", "zero"] {
        let (player, session) =
            seated(&format!("bot={bot}&first=bot&fen=B:W21,30:B5,6"), CheckersWeights::default());
        let thought = player.think(&session);
        assert!(session.history.is_legal(Side::Them, thought.chosen), "{bot}");
        let shown = thought.reasons.iter().find_map(|item| match item {
            PanelItem::Diagram(MoveDiagram { moves: DiagramMoves::Line(moves), .. }) => {
                moves.first().copied()
            }
            PanelItem::Diagram(MoveDiagram { moves: DiagramMoves::Options(options), .. }) => {
                assert_eq!(options.len(), 3);
                options.iter().find(|(_, bar)| bar.mark.is_some()).map(|(chosen, _)| *chosen)
            }
            _ => None,
        });
        assert_eq!(shown, Some(thought.chosen), "{bot}");
    }
}

#[test]
fn minimax_says_how_near_the_end_is_in_the_winners_moves() {
    let outlook = |fen| {
        let (player, session) =
            seated(&format!("bot=minimax&level=2&first=bot&fen={fen}"), Default::default());
        player.think(&session).reasons.remove(0)
    };
    assert_eq!(outlook("B:W5:BK6"), PanelItem::caption(message!("checkers-bots-sees-win", moves = 1)));
    assert_eq!(outlook("B:W22,30:B13"), PanelItem::caption(message!("checkers-bots-sees-loss", moves = 1)));
}

#[test]
fn zero_shows_the_worth_of_each_piece_until_it_is_exact() {
    let reasons = |fen| {
        let (player, session) = seated(&format!("bot=zero&first=bot&fen={fen}"), Default::default());
        player.think(&session).reasons
    };
    let shown = reasons("B:W14,15,23,32:B1,10");
    let PanelItem::Diagram(MoveDiagram { moves: DiagramMoves::Worths(worths), .. }) = &shown[4] else {
        panic!("{shown:?}")
    };
    assert_eq!(worths.iter().map(|&(square, _)| square).collect::<Vec<_>>(), [1, 10, 14, 15, 23, 32]);
    assert!((57..=63).contains(&worths.iter().map(|&(_, tenths)| tenths).sum::<i32>()));

    let exact = reasons("W:W9,K23:BK7,K13");
    assert_eq!(exact[0], PanelItem::caption(message!("checkers-bots-sees-draw")));
    assert_eq!(exact[2..], [PanelItem::note(message!("checkers-bots-exact"))]);
}

#[test]
fn a_bot_takes_a_draw_only_if_it_can_see_that_it_is_behind() {
    let accepts = |bot: &str, fen: &str, weights| {
        let (player, session) = seated(&format!("bot={bot}&fen={fen}"), weights);
        player.accepts_draw(&session)
    };
    let (behind, ahead) = ("B:W29,30:B1-6", "B:W27-32:B1,2");
    for bot in ["fembot", "learner", "minimax&level=2"] {
        assert!(accepts(bot, behind, CheckersWeights::piece_counter()), "{bot}");
        assert!(!accepts(bot, ahead, CheckersWeights::piece_counter()), "{bot}");
    }
    assert!(!accepts("learner", behind, CheckersWeights::default()));
    assert!(!accepts("learner", "B:W21-32:B1-12", CheckersWeights::piece_counter()));
}

#[test]
fn a_blank_learner_is_a_baby_and_one_that_values_pieces_is_not() {
    let [blank, counter] = [CheckersWeights::default(), CheckersWeights::piece_counter()]
        .map(|weights| ExamResults::of(weights).growth());
    assert_eq!(blank.stage, 0);
    assert!(counter.stage >= 2 && counter.strength > blank.strength, "{counter:?}");
    for growth in [blank, counter] {
        let stage = growth.stage as usize;
        assert!((growth.stages[stage].from..growth.stages[stage + 1].from).contains(&growth.strength));
    }
}

#[test]
fn on_the_ladder_a_blank_learner_holds_only_random() {
    let seat = Seat { bot: BotName::Learner, rules: RULES, known: BotState::default() };
    assert_eq!(rungs_matched(&seat), 1);
}

#[test]
fn each_weight_keeps_the_key_that_it_is_stored_under() {
    let names = "men kings trading only_kings back_row early_advance supported runaways centre_kings hunting \
                 safe_moves stuck threatened opposition";
    for (key, name) in (0..).zip(names.split(' ')) {
        let weights = CheckersWeights::from_fn(|feature| if feature.name() == name { -1.2345 } else { 0.0 });
        assert_eq!(weights.to_learning().tallies.iter().collect::<Vec<_>>(), [(key, -12_345)]);
    }
}

#[test]
fn weights_are_exported_by_name_and_a_bad_one_is_refused_with_its_cause() {
    let learning = CheckersWeights::trained().to_learning();
    let exported = CheckersMemory.export(RULES, &learning);
    assert_eq!(
        exported.weights.as_ref().unwrap()["kings"],
        CheckersWeights::trained().get(CheckersFeature::Kings)
    );
    assert_eq!(CheckersMemory.import(RULES, &exported), Ok(learning));

    let refusal = |name: &str, weight| {
        let exported =
            ExportedLearning { weights: Some([(name.to_owned(), weight)].into()), ..Default::default() };
        CheckersMemory.import(RULES, &exported).unwrap_err()
    };
    assert!(refusal("queens", 1.0).has("checkers-bots-no-feature"));
    assert_eq!(refusal("men", 101.0).english(), "The weight of “men” must be from −100 to 100.");
    assert!(
        CheckersMemory
            .import(RULES, &ExportedLearning::default())
            .unwrap_err()
            .has("checkers-bots-needs-weights")
    );
}
