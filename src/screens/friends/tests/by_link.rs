use super::support::{Phone, STARTS, read, setup, step_at_random};
use crate::game::{Game, Side};
use crate::screens::friends::{
    LinkAction, LinkGameSource, LinkNotice, LinkStage, ReceivedGame, discard_link_game, link_games,
    link_to_friend, open_link_game,
};
use crate::session::{BotName, LinkGame, LinkStep};
use crate::storage::{BotKey, StoredLinkGame};
use crate::util::{Dice, Keyword};
use crate::words::message;

#[test]
fn the_receiver_sees_the_senders_game_from_the_other_side() {
    for (seed, start) in (0..).zip(STARTS.repeat(2)) {
        let mut dice = Dice::new(seed);
        let mut game = LinkGame::new(7, setup(&format!("{start}bot=link&seed={seed}")), Side::Me);
        while step_at_random(&mut game, &mut dice).is_some() {
            if game.steps().len() > 6 && !game.is_over() {
                continue;
            }
            let Ok(ReceivedGame::Move(theirs)) = read(&link_to_friend(&game, "Ada")) else {
                panic!("{start}")
            };
            assert_eq!(theirs.history().position(), game.history().view(Side::Them), "{start}");
            assert_eq!(theirs.to_move(), game.to_move().map(|side| !side));
            assert_eq!(theirs.history().margin(), game.history().margin().map(|margin| -margin));
            assert_eq!(StoredLinkGame::from(&*theirs).read(), Ok(*theirs));
        }
    }
}

#[test]
fn a_game_of_femto_takes_as_few_links_as_the_rules_allow() {
    let (mut ada, mut bo) = (Phone::starting("femto?bot=link&hand=2,3,7,10"), Phone::new());
    ada.play("play 7");
    bo.open(&ada.send("Ada"));
    let status = bo.game().status();
    assert!(
        status.events.contains(&message!("femto-face-down", name = "Ada"))
            && !status.events.english().contains('7'),
        "{status:?}"
    );

    // Bo wins the round, keeps a card and chooses the next, all before sending.
    for notation in ["play 8", "keep 8", "play 4"] {
        assert_eq!(bo.game().stage(), LinkStage::MyTurn);
        bo.play(notation);
    }
    ada.open(&bo.send("Bo"));
    let events = ada.game().status().events.english();
    assert!(events.contains("You played 7. Bo played 8.") && !events.contains("played 4"), "{events}");
}

#[test]
fn a_forced_move_needs_no_link_and_the_game_enters_both_journals_once() {
    let (mut ada, mut bo) = (Phone::starting("matchsticks?bot=link&pile=7"), Phone::new());
    ada.play("take 3");
    bo.open(&ada.send(""));
    bo.play("take 3");
    assert_eq!(bo.game().status().prompt, message!("status-lose"));
    let last = bo.send("");
    assert_eq!([ada.open(&last), ada.open(&last)], [None, Some(LinkNotice::OpenedBefore)]);
    assert_eq!(ada.game().status().prompt.english(), "You win");
    for phone in [&ada, &bo] {
        assert_eq!(phone.store.journal_length(), 1);
        for bot in BotName::general() {
            let key = BotKey { bot, rules: phone.game().setup().rules };
            assert_eq!(phone.store.brain(key), Default::default());
            assert!(phone.store.bot_state(key).games.is_empty());
        }
    }
}

#[test]
fn an_unsent_move_survives_a_reload_and_can_be_taken_back_until_it_is_sent() {
    let mut ada = Phone::starting("checkers?bot=link");
    ada.play("11-15");
    ada.reload();
    assert_eq!(ada.game().stage(), LinkStage::ToSend);
    ada.act(LinkAction::Undo);
    ada.play("9-14");
    ada.send("");
    ada.act(LinkAction::Undo);
    ada.take(LinkStep::Resign);
    assert_eq!((ada.game().stage(), ada.game().steps().len()), (LinkStage::Waiting, 1));
}

#[test]
fn a_card_cannot_be_changed_once_it_has_shown_the_friends() {
    let (mut ada, mut bo) = (Phone::starting("femto?bot=link&hand=2,3,7,10"), Phone::new());
    ada.play("play 7");
    let link = ada.send("");
    bo.open(&link);
    bo.play("play 5");
    bo.act(LinkAction::Undo);
    assert_eq!(bo.open(&link), Some(LinkNotice::OpenedBefore));
    assert_eq!(bo.game().history().turns().len(), 1);
}

#[test]
fn discarding_a_game_does_not_hide_again_a_card_that_was_seen() {
    let (mut ada, mut bo) = (Phone::starting("femto?bot=link&hand=2,3,7,10"), Phone::new());
    let mut other_card = ada.game();
    ada.play("play 7");
    let (link, id) = (ada.send(""), ada.game().id);
    bo.open(&link);
    discard_link_game(&mut bo.store, id);
    assert_eq!(bo.open(&link), None, "nothing had been shown");

    bo.play("play 5");
    let seen = bo.game();
    for _ in 0..2 {
        discard_link_game(&mut bo.store, id);
        bo.reload();
        assert_eq!(bo.open(&link), Some(LinkNotice::SeenBefore));
        bo.act(LinkAction::Undo);
        assert_eq!(bo.game(), seen);
    }

    // Nor can Ada change her card and have Bo's stand against it.
    other_card.take(Side::Me, LinkStep::Move(seen.setup().rules.moves(other_card.history().position())[0]));
    discard_link_game(&mut bo.store, id);
    assert_eq!((bo.open(&link_to_friend(&other_card, "")), bo.game().stage()), (None, LinkStage::MyTurn));
}

#[test]
fn an_old_or_changed_link_is_noticed_and_changes_nothing() {
    let (mut ada, mut bo) = (Phone::starting("matchsticks?bot=link"), Phone::new());
    ada.play("take 1");
    let first = ada.send("");
    assert_eq!(ada.open(&first), Some(LinkNotice::Mine));
    bo.open(&first);
    bo.play("take 2");
    ada.open(&bo.send(""));
    ada.play("take 3");
    bo.open(&ada.send(""));
    let before = bo.game();

    let forged = |from: usize, takes: usize| {
        let mut game = ada.game().up_to(from);
        for _ in 0..takes {
            let side = game.to_move().unwrap();
            game.take(side, LinkStep::Move(game.setup().rules.moves(game.history().view(side))[1]));
        }
        link_to_friend(&game, "")
    };
    assert_eq!(bo.open(&first), Some(LinkNotice::Old));
    assert_eq!(bo.open(&forged(0, 5)), Some(LinkNotice::Changed));
    assert_eq!(bo.open(&forged(3, 2)), Some(LinkNotice::MovedForMe));
    let other_pile = LinkGame::new(before.id, setup("matchsticks?bot=link&pile=21"), Side::Me);
    assert_eq!(bo.open(&link_to_friend(&other_pile, "")), Some(LinkNotice::Changed));
    assert_eq!(bo.game(), before);
}

#[test]
fn an_offer_of_a_draw_and_a_resignation_travel() {
    for (answer, results) in
        [(LinkStep::AcceptDraw, ["Draw", "Draw"]), (LinkStep::Resign, ["You win", "You lose"])]
    {
        let (mut ada, mut bo) = (Phone::starting("checkers?bot=link"), Phone::new());
        ada.play("11-15");
        ada.take(LinkStep::OfferDraw);
        ada.take(LinkStep::AcceptDraw);
        bo.open(&ada.send("Ada"));
        assert!(bo.game().status().events.contains(&message!(
            "status-draw-offered",
            is_you = false,
            name = "Ada"
        )));
        bo.take(answer);
        ada.open(&bo.send("Bo"));
        assert_eq!([&ada, &bo].map(|phone| phone.game().status().prompt.english()), results);
        assert_eq!([&ada, &bo].map(|phone| phone.store.journal_length()), [1, 1]);
    }
}

#[test]
fn a_move_declines_an_offer() {
    let (mut ada, mut bo) = (Phone::starting("checkers?bot=link"), Phone::new());
    ada.take(LinkStep::OfferDraw);
    ada.play("11-15");
    bo.open(&ada.send(""));
    bo.play("23-19");
    bo.take(LinkStep::AcceptDraw);
    assert_eq!((bo.game().draw_offer(), bo.game().is_over()), (None, false));
}

#[test]
fn the_list_puts_my_turn_first_and_leaves_out_deals_that_were_only_looked_at() {
    let (mut ada, mut bo) = (Phone::starting("matchsticks?bot=link"), Phone::starting("checkers?bot=link"));
    ada.play("take 1");
    bo.play("11-15");
    ada.send("");
    ada.open(&bo.send(""));
    for _ in 0..3 {
        open_link_game(&mut ada.store, &LinkGameSource::New(setup("femto?bot=link")));
    }
    let stages: Vec<_> = link_games(&ada.store).iter().map(LinkGame::stage).collect();
    assert_eq!(stages, [LinkStage::MyTurn, LinkStage::Waiting]);
    assert_eq!(ada.store.all::<StoredLinkGame>().len(), 3);
}
