use std::rc::Rc;

use super::bot_client::BotQuestion;
use super::ladder::NextStep;
use super::screen::{PlayAction, PlayScreen};
use super::settings::{PlaySettings, SettingsEdit};
use super::thoughts::SealedGuess;
use crate::bot::Tallies;
use crate::catalogue::{AnyMove, Listed};
use crate::game::{Femto, Game, Move, Side};
use crate::opponents::{PanelItem, PlayerHost};
use crate::screens::review::CoachHost;
use crate::session::{BotName, Setup};
use crate::storage::{Brain, Device, MemoryStorage, Storage, Store};
use crate::util::{Keyword, Query};
use crate::words::{Message, message};

/// A tab with a table in it, whose bot answers at once and never pauses.
pub(crate) struct Tab {
    pub store: Store,
    pub table: PlayScreen,
    players: PlayerHost,
}

pub(super) fn setup(link: &str) -> Setup {
    Setup::from_query(Query::parse(link).unwrap(), 1).unwrap()
}

impl Tab {
    pub fn new(link: &str) -> Self {
        Self::on(Device::for_tests(Rc::new(MemoryStorage::default()), 1), link)
    }

    pub fn on(device: Device, link: &str) -> Self {
        let (mut store, asked) = (Store::on(device), setup(link));
        let table = PlayScreen::open(&mut store, asked.rules.name(), link.contains('?').then_some(asked));
        let mut tab = Self { store, table, players: PlayerHost::default() };
        tab.carry_on();
        tab
    }

    pub fn carry_on(&mut self) {
        loop {
            if let Some(BotQuestion { seat, game, question, .. }) = self.table.question() {
                self.table.hear(&mut self.store, self.players.answer(seat, &game, &question));
            } else if self.table.bots_pause().is_some() {
                self.table.press(&mut self.store, PlayAction::LetBotMove);
            } else {
                // A test may reload it at any time.
                return self.store.leave();
            }
        }
    }

    pub fn press(&mut self, press: PlayAction) {
        self.table.press(&mut self.store, press);
        self.carry_on();
    }

    pub fn choose(&mut self, number: u8) {
        let (session, side) = (self.table.session(), self.table.chooser().unwrap());
        let is_it = |&chosen: &AnyMove| {
            session
                .setup
                .rules
                .notation(session.history.view(side), chosen)
                .unwrap()
                .ends_with(&format!(" {number}"))
        };
        self.press(PlayAction::Choose(session.moves(side).into_iter().find(is_it).unwrap()));
    }

    pub fn finish(&mut self) {
        while let Some(side) = self.table.chooser() {
            self.press(PlayAction::Choose(self.table.session().moves(side)[0]));
            self.press(PlayAction::HandOver);
        }
    }

    fn brain(&self) -> Brain {
        self.store.brain(self.table.bot_key().unwrap())
    }

    pub fn panel(&self) -> String {
        format!("{:?}", self.table.panel().unwrap().items)
    }
}

#[test]
fn a_game_counts_teaches_and_is_journalled_unless_it_had_help() {
    for (help, games, trained) in [
        (None, 1, 1),
        (Some(PlayAction::Guide(Side::Me)), 0, 1),
        (Some(PlayAction::Hint), 0, 0),
        (Some(PlayAction::Freeze(true)), 1, 0),
    ] {
        let mut tab = Tab::new("matchsticks?pile=12&seed=7");
        help.into_iter().for_each(|help| tab.press(help));
        tab.finish();
        let brain = tab.brain();
        assert_eq!(
            (tab.store.whole_record().games(), brain.trained, tab.store.journal().len()),
            (games, trained, 1)
        );
        assert_eq!(*tab.table.ratings(&tab.store).unwrap().lesson, *brain.learning.tallies);
    }
}

#[test]
fn friends_games_are_journalled_and_a_reload_leaves_a_card_face_down() {
    let device = Device::for_tests(Rc::new(MemoryStorage::default()), 1);
    let mut tab = Tab::on(device.clone(), "femto?bot=human&hand=2,3,7,10");
    tab.choose(10);
    let mut reloaded = Tab::on(device, "femto");
    assert_eq!(reloaded.table.session().hidden_move(), tab.table.session().hidden_move());
    assert_eq!(reloaded.table.status(), tab.table.status());
    reloaded.press(PlayAction::HandOver);
    reloaded.choose(5);
    assert!(reloaded.table.status().events.contains(&message!("femto-won-double", winning = 10, losing = 5)));
    reloaded.finish();
    assert!(reloaded.store.journal().len() == 1 && reloaded.store.bots().is_empty());
}

#[test]
fn a_move_is_explained_by_the_tallies_that_it_was_made_with() {
    let mut tab = Tab::new("matchsticks?pile=9&seed=1");
    [1, 2].into_iter().for_each(|take| tab.choose(take));
    let then = tab.table.reasons();
    tab.choose(2);
    assert_eq!(tab.brain().trained, 1);
    tab.press(PlayAction::Retry(tab.table.session().undo_target().unwrap()));
    assert_eq!(tab.table.reasons(), then);
    assert_eq!(then.last(), Some(&PanelItem::note(message!("learner-tied", tied = 3, highest = 0))));
}

#[test]
fn a_game_finished_in_a_second_tab_announces_no_lesson() {
    let storage: Rc<dyn Storage> = Rc::new(MemoryStorage::default());
    let mut first = Tab::on(Device::for_tests(storage.clone(), 1), "matchsticks?pile=12&seed=7");
    first.choose(1);
    let mut second = Tab::on(Device::for_tests(storage, 2), "matchsticks");
    first.finish();
    second.finish();
    assert!(first.table.growth_before().is_some() && second.table.growth_before().is_none());
    assert_eq!(*second.table.ratings(&second.store).unwrap().lesson, Tallies::default());
    assert_eq!(
        (second.brain().trained, second.table.practice_mark()),
        (1, Some(message!("play-already-counted")))
    );
}

#[test]
fn a_tap_waits_for_a_slow_bot_and_a_stale_answer_is_dropped() {
    let Tab { mut store, mut table, mut players } = Tab::new("femto?bot=perfect&seed=1");
    table.press(&mut store, PlayAction::Begin(setup("femto?bot=perfect&hand=2,3,4,10")));
    let stale = table.question().unwrap();
    table.press(&mut store, PlayAction::Begin(setup("femto?bot=perfect&hand=5,6,7,8")));
    table.press(&mut store, PlayAction::Choose(Move::new(3).into()));
    table.hear(&mut store, players.answer(stale.seat, &stale.game, &stale.question));
    assert_eq!(
        (table.chooser(), table.status().prompt),
        (None, message!("status-thinking", name = BotName::Perfect))
    );
    let fresh = table.question().unwrap();
    table.hear(&mut store, players.answer(fresh.seat, &fresh.game, &fresh.question));
    assert!(table.status().events.contains(&message!(
        "femto-played",
        is_you = true,
        name = message!("status-you"),
        card = 5
    )));
}

#[test]
fn a_hint_makes_the_game_practice_at_once_and_its_marks_go_with_the_move() {
    let mut tab = Tab::new("matchsticks?bot=perfect&pile=7");
    tab.press(PlayAction::Hint);
    assert!(tab.table.practice_mark().is_some() && tab.table.marks().is_empty());
    let request = tab.table.open_hint().unwrap().request.clone();
    CoachHost::default().answer(&request, &mut |reply| tab.table.hear_coach(reply));
    let advised = tab.table.marks()[0].chosen;
    tab.press(PlayAction::Choose(advised));
    assert!(tab.table.status().events.english().starts_with("You took 3") && tab.table.marks().is_empty());
}

#[test]
fn who_is_first_is_asked_only_where_it_does_something() {
    let settings = PlaySettings::new(setup("femto?bot=human"));
    assert_eq!(settings.first_mover(), None);
    let half_typed = settings.rules.with("pack", "2 3").with("reveal", "face-up");
    let settings = settings.edited(SettingsEdit::Rules(half_typed));
    assert_eq!(settings.first_mover(), Some(message!("femto-who-leads")));
    assert!(settings.read().unwrap_err().english().starts_with("A pack needs"));
}

#[test]
fn every_bot_plays_picked_hands() {
    for bot in BotName::general() {
        let mut tab = Tab::new(&format!("femto?deal=draft&first=bot&bot={}", bot.word()));
        assert!(tab.table.status().events.has("femto-picked"));
        tab.finish();
        assert_eq!(tab.store.whole_record().games(), 1, "{:?}", tab.table.saved());
    }
}

#[test]
fn bots_speak_rarely_and_only_of_highlights() {
    let mut tab = Tab::new("femto?bot=fembot");
    let (mut moves, mut quips) = (0, 0);
    for _ in 0..40 {
        while let Some(side) = tab.table.chooser() {
            tab.press(PlayAction::Choose(tab.table.session().moves(side).pop().unwrap()));
            moves += 1;
            quips += usize::from(tab.table.reaction().1.is_some());
        }
        tab.press(PlayAction::NewGame);
    }
    assert!(quips > 0 && quips < moves / 5, "{quips} in {moves}");
}

#[test]
fn reader_knows_you_from_other_games_but_not_from_practice_or_friends() {
    let meet_after = |link: &str, help: Option<PlayAction>| {
        let mut tab = Tab::new(link);
        for _ in 0..6 {
            help.iter().for_each(|help| tab.press(help.clone()));
            tab.finish();
            tab.press(PlayAction::NewGame);
        }
        tab.press(PlayAction::Begin(setup("femto?bot=reader")));
        tab
    };
    for mut stranger in
        [meet_after("femto?bot=human", None), meet_after("femto?bot=random", Some(PlayAction::Hint))]
    {
        assert!(stranger.panel().contains("reader-no-games"));
        stranger.finish();
    }
    let mut tab = meet_after("femto?bot=random", None);
    assert!(tab.panel().contains("reader-play-lowest"), "{}", tab.panel());
    assert_eq!(tab.table.guess(), Some(SealedGuess::Sealed));
    let session = tab.table.session();
    let femto = Femto::default();
    let lowest = femto.hand(femto.narrow(session.history.position()))[0];
    assert!(!format!("{:?}", tab.table.status()).contains("guessed"));
    tab.choose(lowest);
    assert!(tab.table.status().events.contains(&message!(
        "play-guessed",
        name = BotName::Reader,
        number = lowest
    )));
    assert_eq!(tab.table.flag(), Some(message!("play-guess-count", hits = 1, tries = 1)));
    tab.finish();
    assert!(tab.store.journal().last().unwrap().figures["purse"] >= 0.5);
}

#[test]
fn a_game_lost_by_turn_order_offers_the_other_seat_unless_the_bot_is_being_taught() {
    for (link, is_offered) in [("bot=perfect&pile=8", true), ("bot=perfect&pile=7", false), ("pile=4", false)]
    {
        let mut tab = Tab::new(&format!("matchsticks?{link}"));
        tab.finish();
        while tab.table.session().history.winner() != Some(Side::Them) {
            tab.press(PlayAction::NewGame);
            tab.finish();
        }
        assert_eq!(tab.table.next_step(&tab.store) == NextStep::OtherSeat, is_offered, "{link}");
    }
}

#[test]
fn giving_names_keeps_the_deal_and_the_moves() {
    let mut tab = Tab::new("femto?bot=human&hand=2,3,4,10");
    tab.choose(2);
    let (before, form) = (tab.table.session().clone(), PlaySettings::new(tab.table.session().setup.clone()));
    let form = form.edited(SettingsEdit::Name(Side::Me, "Ada".to_owned()));
    assert!(
        form.clone()
            .edited(SettingsEdit::Name(Side::Them, " ada".to_owned()))
            .read()
            .unwrap_err()
            .has("play-same-names")
    );
    tab.press(PlayAction::Rename(form.read().unwrap().opponent));
    let after = tab.table.session();
    assert_eq!((&after.history, after.hidden_move()), (&before.history, before.hidden_move()));
    assert_eq!(after.setup.names().name(Side::Me), Message::text("Ada"));
}
