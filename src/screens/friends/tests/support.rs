use std::rc::Rc;

use crate::game::{Game, Side};
use crate::screens::friends::{
    GAME_ROUTE, LinkAction, LinkGameSource, LinkNotice, LinkStage, ReceivedGame, act, link_game,
    link_to_friend, open_link_game,
};
use crate::session::{LinkGame, LinkStep, Setup};
use crate::storage::{Device, MemoryStorage, Store};
use crate::util::{Dice, LinkError, Query};

pub const STARTS: [&str; 9] = [
    "femto?",
    "femto?reveal=face-up&first=bot&",
    "femto?deal=draft&",
    "femto?hand=1,5,9,20,50,99&pack=1,2,3,5,9,10,20,21,50,51,98,99&",
    "matchsticks?",
    "matchsticks?pile=100&take=9&last=loses&first=bot&",
    "checkers?",
    "checkers?first=bot&",
    "checkers?fen=W:WK10,K11,K18,K19,K26:BK1,K4,K32&",
];

pub fn setup(link: &str) -> Setup {
    Setup::from_query(Query::parse(link).unwrap(), 1).unwrap()
}

pub fn read(link: &str) -> Result<ReceivedGame, LinkError> {
    ReceivedGame::read(link.strip_prefix(GAME_ROUTE).unwrap())
}

/// One friend's browser, with the game that it last opened.
pub struct Phone {
    pub store: Store,
    storage: Rc<MemoryStorage>,
    id: u64,
}

impl Phone {
    pub fn new() -> Self {
        let storage = Rc::new(MemoryStorage::default());
        Self { store: Store::on(Device::for_tests(storage.clone(), 1)), storage, id: 0 }
    }

    pub fn starting(link: &str) -> Self {
        let mut phone = Self::new();
        (phone.id, _) = open_link_game(&mut phone.store, &LinkGameSource::New(setup(link)));
        phone
    }

    pub fn reload(&mut self) {
        self.store = Store::on(Device::for_tests(self.storage.clone(), 2));
    }

    pub fn game(&self) -> LinkGame {
        link_game(&self.store, self.id).unwrap()
    }

    pub fn act(&mut self, action: LinkAction) {
        act(&mut self.store, self.id, action);
    }

    pub fn take(&mut self, step: LinkStep) {
        self.act(LinkAction::Take(step));
    }

    pub fn play(&mut self, notation: &str) {
        let game = self.game();
        let (rules, position) = (game.setup().rules, game.history().position());
        let is_it = |&chosen: &_| rules.notation(position, chosen).unwrap().eq_ignore_ascii_case(notation);
        self.take(LinkStep::Move(rules.moves(position).into_iter().find(is_it).unwrap()));
    }

    pub fn send(&mut self, name: &str) -> String {
        assert_eq!(self.game().stage(), LinkStage::ToSend);
        self.act(LinkAction::Send);
        link_to_friend(&self.game(), name)
    }

    pub fn open(&mut self, link: &str) -> Option<LinkNotice> {
        let Ok(ReceivedGame::Move(game)) = read(link) else { panic!("{link} is not a move") };
        let (id, notice) = open_link_game(&mut self.store, &LinkGameSource::Received(game));
        self.id = id;
        notice
    }
}

/// Makes a random move for whoever is to move.
pub fn step_at_random(game: &mut LinkGame, dice: &mut Dice) -> Option<Side> {
    let side = game.to_move()?;
    let moves = game.setup().rules.moves(game.history().view(side));
    assert!(moves.len() > 1, "nobody is asked for a forced move");
    assert!(game.take(side, LinkStep::Move(moves[dice.below(moves.len())])));
    Some(side)
}
