use itertools::{Itertools, iproduct};

use super::king_bet::{GAMES, KingBet};
use super::learning_loop::LearningLoop;
use super::looking_ahead::{LookingAhead, TWO_FOR_ONE};
use super::picture::{CheckersPicture, ZoomLevel};
use super::zero_game::ZeroGame;
use super::zero_training::{TrainingReplay, training_log};
use super::zoom::{CHECKERS_POSITIONS, ZoomingOut};
use crate::bot::checkers::{CheckersBot, CheckersLearner, CheckersLevel, CheckersWeights, ZeroRound};
use crate::catalogue::{AnyMove, Listed};
use crate::game::checkers::{Checkers, CheckersColour, CheckersRecord};
use crate::screens::story::testing::play_through;
use crate::screens::story::{Cast, SceneAct, SceneStep, StoryScene, Telling};

fn picture(telling: &Telling) -> &CheckersPicture {
    telling.picture.as_ref().unwrap().downcast_ref().unwrap()
}

fn last_of(mut scene: impl StoryScene) -> Telling {
    play_through(&mut scene, &mut Cast::new(1)).pop().unwrap()
}

fn choose(from: u128, count: u128) -> u128 {
    (0..count).fold(1, |ways, index| ways * from.saturating_sub(index) / (index + 1))
}

#[test]
fn the_size_of_checkers_is_the_ways_to_place_its_pieces() {
    let mut positions = 0;
    for (black, white) in iproduct!(0..=12, 0..=12) {
        // No man stands on its far row, so each back row holds only its own side's men.
        let men: u128 = iproduct!(0..=black.min(4), 0..=white.min(4))
            .map(|(black_home, white_home)| {
                let (black_out, white_out) = (black - black_home, white - white_home);
                choose(4, black_home)
                    * choose(4, white_home)
                    * choose(24, black_out)
                    * choose(24 - black_out, white_out)
            })
            .sum();
        let free = 32 - black - white;
        let kings = iproduct!(0..=12 - black, 0..=12 - white)
            .map(|(one, other)| choose(free, one) * choose(free - one, other));
        positions += men * kings.sum::<u128>();
    }
    // Schaeffer's figure, which leaves out the empty board.
    assert_eq!(positions - 1, 500_995_484_682_338_672_639);
    assert!(positions.abs_diff(CHECKERS_POSITIONS) < positions / 100);
}

#[test]
fn each_game_covers_what_the_zoom_says() {
    let last = last_of(ZoomingOut::new());
    let CheckersPicture::Zoom(zoom) = picture(&last) else { panic!() };
    assert_eq!((zoom.count(ZoomLevel::Matchbox), zoom.earths()), (20, 98));
    let carpet = zoom.count(ZoomLevel::Carpet);
    assert!((200 * 200..230 * 230).contains(&carpet), "{carpet}");
}

#[test]
fn the_two_for_one_looks_level_then_worst_then_best_and_the_engine_agrees() {
    let told = play_through(&mut LookingAhead::new(), &mut Cast::new(1));
    let values = told.iter().map(|telling| {
        let CheckersPicture::Lookahead(shown) = picture(telling) else { panic!() };
        shown.moves.iter().map(|(_, tree)| tree.value).collect_vec()
    });
    assert_eq!(values.dedup().collect_vec(), [[0, 0, 0], [0, -1, 0], [0, 1, 0]]);

    let last = &told[told.len() - 1];
    let CheckersPicture::Lookahead(shown) = picture(last) else { panic!() };
    let line = shown.history.checkers_record().unwrap();
    assert_eq!(line.moves().iter().map(|played| played.captures().count()).collect_vec(), [0, 1, 2]);
    assert!(last.caption.english().contains("B takes two"));
    for seed in 0..5 {
        let start = CheckersRecord::new(TWO_FOR_ONE.parse().unwrap());
        assert_eq!(
            CheckersBot::Minimax(CheckersLevel::ALL[3]).choose(&start, seed).unwrap().chosen,
            line.moves()[0]
        );
    }
}

#[test]
fn the_learner_finds_a_king_worth_more_than_a_man_and_less_than_three() {
    let worth_found = |seed: u64| {
        let (mut scene, mut cast, bet) = (KingBet::new(seed), Cast::new(seed), seed as usize % 3);
        scene.act(SceneAct::Choose(bet));
        let last = play_through(&mut scene, &mut cast).pop().unwrap();
        let CheckersPicture::Weights(learner, _) = picture(&last) else { panic!() };
        let (worth, kept) = (learner.king_worth().unwrap(), cast.raised_in(Checkers.any()).unwrap());
        assert_eq!(last.caption.english().starts_with("Good bet"), bet == usize::from(worth > 2.25));
        assert_eq!(CheckersWeights::from_learning(&kept.learning), learner.weights);
        if seed == 0 {
            assert_eq!(*learner, CheckersLearner::trained(GAMES, None, seed));
        }
        worth
    };
    let worths = (0..20).map(worth_found).collect_vec();
    println!("{worths:.2?}");
    assert!(worths.iter().all(|&worth| worth > 1.0 && worth < 3.0));
}

#[test]
fn each_turn_of_the_loop_brings_the_guess_nearer_to_what_looking_ahead_found() {
    for seed in 0..200 {
        let (mut scene, mut guesses) = (LearningLoop::new(seed), Vec::new());
        while !scene.telling().choices.is_empty() {
            let told = scene.telling();
            let CheckersPicture::Loop(shown) = picture(&told) else { panic!() };
            assert!(shown.foreseen.is_none_or(|foreseen| foreseen == 1.0));
            guesses.extend([shown.guess].into_iter().chain(shown.nudged));
            scene.act(SceneAct::Choose(0));
        }
        guesses.dedup();
        assert_eq!(guesses.len(), 5, "{guesses:?} on seed {seed}");
        assert!(guesses.is_sorted_by(|before, after| before < after), "{guesses:?} on seed {seed}");
        assert!(guesses[1] > guesses[0] + 0.03 && guesses[1] < 0.95, "{guesses:?} on seed {seed}");
    }
}

#[test]
fn the_replay_is_zeros_log_from_nothing_to_its_last_round() {
    let mut file = csv::Reader::from_reader(&include_bytes!("../../../bot/checkers/zero_log.csv")[..]);
    let rounds = file.deserialize().map(|round: Result<ZeroRound, _>| {
        round.map(|round| (round.games as u32, [round.against_minimax_1, round.against_minimax_3])).unwrap()
    });
    let log = training_log();
    assert_eq!(log.iter().map(|point| (point.games, point.scores)).collect_vec(), rounds.collect_vec());
    assert!(log[0].scores == [0.0; 2] && log[log.len() - 1].scores[1] > 0.75);

    let last = last_of(TrainingReplay::new());
    assert!(matches!(picture(&last), CheckersPicture::Training(_, round) if *round == log.len() - 1));
}

#[test]
fn zero_gives_the_odds_and_answers_alike_from_a_worker_and_from_the_page() {
    for (choice, pieces) in [12, 8, 4].into_iter().enumerate() {
        let [mut by_worker, mut by_page] = [0, 1].map(|_| ZeroGame::new(7));
        for scene in [&mut by_worker, &mut by_page] {
            scene.act(SceneAct::Choose(choice));
            let SceneStep::Yours(first_move) = scene.telling().step else { panic!() };
            scene.act(first_move);
            // The second half of a double tap.
            scene.act(first_move);
        }
        let waiting = by_worker.telling();
        let CheckersPicture::Thinking(Some(question)) = picture(&waiting) else { panic!() };
        assert_eq!(question.record.board().count(CheckersColour::White), pieces);
        by_worker.act(SceneAct::Move(AnyMove::Checkers(question.answer().chosen)));
        by_page.act(SceneAct::Tick);
        let [one, other] = [by_worker, by_page].map(|scene| scene.telling().table.unwrap().history);
        assert!(one == other && one.turns().len() == 2);
    }
}
