//! A newcomer's first game: against the lowest rung, from a kind start, and explained as it goes.

use crate::catalogue::GameName;
use crate::opponents::rungs;
use crate::session::{Opponent, Setup};
use crate::storage::Store;

/// `None` once the person has finished a game of this kind, or if it needs no introduction.
pub(super) fn first_game(store: &Store, game: GameName, seed: u64) -> Option<Setup> {
    let rules = game.standard_rules();
    let (start, lowest) = (rules.first_start()?, *rungs(rules).first()?);
    let is_newcomer = store.latest_games_under(|played| played.name() == game).next().is_none();
    let opponent = Opponent::Bot(lowest.bot);
    is_newcomer.then(|| Setup { opponent, level: lowest.level, start, ..Setup::usual(rules, seed) })
}

pub(super) fn is_first_game(store: &Store, setup: &Setup) -> bool {
    first_game(store, setup.rules.name(), setup.seed).as_ref() == Some(setup)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use crate::game::Side;
    use crate::screens::play::tests::Tab;
    use crate::screens::play::{NextStep, PlayAction};
    use crate::session::BotName;
    use crate::storage::{Device, MemoryStorage, Storage};
    use crate::util::Dice;

    #[test]
    fn it_is_against_the_lowest_rung_in_any_tab_until_one_is_finished() {
        let storage: Rc<dyn Storage> = Rc::new(MemoryStorage::default());
        let open = |number| Tab::on(Device::for_tests(storage.clone(), number), "femto");
        let is_first = |tab: &Tab| tab.table.is_first_game(&tab.store);
        assert!(is_first(&open(1)));
        let mut tab = open(2);
        assert!(is_first(&tab) && tab.table.session().setup.bot() == Some(BotName::Random));
        tab.finish();
        assert_eq!(tab.store.whole_record().games(), 1);
        tab.press(PlayAction::NewGame);
        assert!(!is_first(&tab) && !is_first(&open(3)));
        assert_eq!(Tab::new("femto?seed=1").table.session().setup.bot(), Some(BotName::Fembot));
    }

    #[test]
    fn someone_who_plays_any_card_usually_wins_it_and_is_led_up_the_ladder() {
        let link = Tab::new("femto").table.session().setup.short_link();
        let (link, _) = link.split_once("seed=").unwrap();
        let wins = (0..300).filter(|&seed| {
            let (mut tab, mut dice) = (Tab::new(&format!("{link}seed={seed}")), Dice::new(!seed));
            tab.play_out(&mut dice);
            let has_won = tab.table.session().history.winner() == Some(Side::Me);
            assert_eq!(matches!(tab.table.next_step(&tab.store), NextStep::StepUp(_)), has_won);
            has_won
        });
        let wins = wins.count();
        println!("{wins} wins in 300");
        assert!(wins >= 200);
    }
}
