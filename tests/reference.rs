//! The public API against answers from outside this crate: see `reference/README.md`.

use femto_matchsticks::analysis::{Odds, Solver, Strategy, score};
use femto_matchsticks::bot::{Bot, Evidence, Fembot, Learner, Minimax, Perfect, Random};
use femto_matchsticks::game::{Femto, FemtoPosition, Game, LastMatch, Matchsticks, Move, Reveal, Solvable};

const STANDARD: (&str, &str) = ("2 3 4 5 6 7 8 10", include_str!("reference/standard-pack.csv"));
const SECOND: (&str, &str) = ("5 7 9 13 16 18 20 24", include_str!("reference/nrich-second-pack.csv"));
const TEN_CARDS: (&str, &str) = ("2 3 4 5 6 7 8 10 12 13", include_str!("reference/ten-card-pack.csv"));

fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> Vec<T> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}

fn deals((pack, csv): (&str, &'static str)) -> (Femto, Vec<(FemtoPosition, Vec<&'static str>)>) {
    let game = Femto::new(pack.parse().unwrap(), Reveal::Together);
    let rows = csv.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>());
    let deals: Vec<_> = rows.map(|row| (game.deal(&numbers(row[0])).unwrap(), row)).collect();
    assert_eq!(deals.len(), game.deals().len());
    (game, deals)
}

fn sure_move<G: Solvable>(game: G, bot: &dyn Strategy<G>, position: G::Position) -> u8 {
    let chosen = bot.odds(position).pick(0.0);
    assert_eq!(bot.odds(position), Odds::certain(chosen));
    game.action(position, chosen).unwrap().number
}

#[test]
fn values_match_for_all_three_packs() {
    for pack in [STANDARD, SECOND, TEN_CARDS] {
        let (game, deals) = deals(pack);
        let solver = Solver::new(game);
        for (deal, row) in deals {
            assert!((solver.value(deal) - row[1].parse::<f64>().unwrap()).abs() < 1e-9, "{}", row[0]);
        }
    }
}

#[test]
fn fembot_and_minimax_match_on_all_140_deals() {
    for pack in [STANDARD, SECOND] {
        let (game, deals) = deals(pack);
        let (fembot, minimax) = (Fembot::new(game), Minimax::new(game));
        for (deal, row) in deals {
            assert_eq!(fembot.evidence(deal), Evidence::Endings(numbers(row[4])));
            assert_eq!(sure_move(game, &fembot, deal).to_string(), row[5]);
            assert_eq!(minimax.safe_margin(deal).to_string(), row[6]);
        }
    }
}

#[test]
fn perfect_punishes_random() {
    let game = Femto::default();
    let score = score(game, &Perfect::new(game), &Random::new(game));
    assert!(score >= 0.94, "{score}");
}

#[test]
fn perfect_follows_the_closed_form_of_matchsticks() {
    for (last, target) in [(LastMatch::Wins, 0), (LastMatch::Loses, 1)] {
        for (pile, take) in (2..=100_u8).flat_map(|pile| (2..=9_u8).map(move |take| (pile, take))) {
            let game = Matchsticks::new(pile.into(), take.into(), last).unwrap();
            let (start, winning_take) = (game.facing(pile), (pile - target) % (take + 1));
            assert_eq!(Solver::new(game).value(start), f64::from(winning_take != 0));
            if winning_take != 0 {
                assert_eq!(sure_move(game, &Perfect::new(game), start), winning_take);
                assert_eq!(sure_move(game, &Minimax::new(game), start), winning_take);
            }
        }
    }
}

#[test]
fn fembot_takes_an_immediate_win_and_counts_past_64_bits() {
    let game = Matchsticks::new(100, 9, LastMatch::Wins).unwrap();
    let fembot = Fembot::new(game);
    for left in 1..=9 {
        assert_eq!(sure_move(game, &fembot, game.facing(left)), left);
    }
    let Evidence::Endings(won) = fembot.evidence(game.facing(100)) else { panic!() };
    assert!(won[0] > u128::from(u64::MAX));
}

#[test]
fn replaying_24_games_gives_golitsines_array() {
    let game = Matchsticks::default();
    let mut learner = Learner::new(game);
    let array = |learner: &Learner<_>| {
        (1..=20).map(|left| learner.tally(game.facing(left), Move::new(0))).collect::<Vec<_>>()
    };
    for line in include_str!("reference/matchsticks-24-games.csv").lines().skip(1) {
        let row: Vec<_> = line.split(',').collect();
        let (mut position, mut moves) = (game.flip(game.facing(20)), Vec::new());
        for (turn, take) in numbers::<usize>(row[0]).into_iter().enumerate() {
            let take = Move::new(take - 1);
            if turn % 2 == 0 {
                position = game.after(position, Move::WAIT, take);
            } else {
                assert!(learner.odds(position).of(take) > 0.0, "{line}");
                moves.push((position, take));
                position = game.after(position, take, Move::WAIT);
            }
        }
        let margin = game.margin(position).unwrap();
        assert_eq!((margin > 0).to_string(), row[1]);
        learner.learn(moves, margin);
        assert_eq!(array(&learner), numbers::<i32>(row[2]));
    }
    assert_eq!(array(&learner), numbers::<i32>("15 -3 -3 -3 15 -2 -2 -2 12 -1 -1 -2 5 3 -1 -1 8 0 0 0"));
}

/// Minimax from its definition, counting the positions that it visits.
fn unpruned<G: Solvable>(game: G, position: G::Position, visited: &mut u64) -> Vec<i32> {
    let mut value = |next| {
        *visited += 1;
        game.margin(next).unwrap_or_else(|| unpruned(game, next, visited).into_iter().max().unwrap())
    };
    let mut guarantee =
        |mine| game.replies(position).map(|theirs| value(game.after(position, mine, theirs))).min().unwrap();
    game.moves(position).map(&mut guarantee).collect()
}

#[test]
fn minimax_equals_an_unpruned_search_and_visits_fewer_positions() {
    fn check<G: Solvable>(game: G, position: G::Position) {
        let Evidence::Search { margins, visited, skipped, .. } = Minimax::new(game).evidence(position) else {
            panic!()
        };
        let mut all = 0;
        assert_eq!(margins, unpruned(game, position, &mut all));
        assert!(visited < all && skipped > 0);
    }
    for reveal in [Reveal::Together, Reveal::FaceUp] {
        let game = Femto::new("2 3 4 5 7 9".parse().unwrap(), reveal);
        game.deals().into_iter().for_each(|deal| check(game, deal));
    }
    check(Femto::default(), Femto::default().deal(&[2, 3, 7, 10]).unwrap());
    check(Matchsticks::default(), Matchsticks::default().facing(19));
}

#[test]
fn minimax_searches_a_pile_of_100_in_a_few_hundred_positions() {
    let game = Matchsticks::new(100, 9, LastMatch::Wins).unwrap();
    let Evidence::Search { visited, .. } = Minimax::new(game).evidence(game.facing(100)) else { panic!() };
    assert!(visited < 1_000, "{visited}");
}
