//! The worker's end of every job.

use crate::catalogue::{GameName, with_game};
use crate::screens::job::{JobRunner, JobType};
use crate::screens::lab::LabTask;
use crate::screens::memory::MeasureImprovement;
use crate::screens::play::{BotQuestion, PlaceStudents, PracticeRequest};
use crate::screens::puzzles::FindMissedWins;
use crate::screens::review::CoachRequest;
use crate::screens::tools::Tools;
use crate::screens::train::TrainRequest;
use crate::util::Keyword;

fn job_types() -> impl Iterator<Item = JobType> {
    let shared = [
        JobType::of::<BotQuestion>(),
        JobType::of::<CoachRequest>(),
        JobType::of::<FindMissedWins>(),
        JobType::of::<LabTask>(),
        JobType::of::<MeasureImprovement>(),
        JobType::of::<PlaceStudents>(),
        JobType::of::<PracticeRequest>(),
        JobType::of::<TrainRequest>(),
    ];
    let of_games = GameName::all().flat_map(|name| with_game!(name.standard_rules(), game => game.jobs()));
    shared.into_iter().chain(of_games)
}

/// A worker serves one type of job, which its first request decides.
#[derive(Default)]
pub(crate) struct Dispatcher(Option<JobRunner>);

impl Dispatcher {
    pub fn handle(&mut self, request: &[u8], reply: &mut dyn FnMut(Vec<u8>)) {
        let (name, job) = postcard::take_from_bytes::<&str>(request).expect("a request names its type");
        let listed = || job_types().find(|listed| listed.name == name).expect("every job is in `job_types`");
        self.0.get_or_insert_with(|| (listed().runner)())(job, reply);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::opponents::{BotRequest, BotResponse, BotState, Seat};
    use crate::screens::job::encode_request;
    use crate::session::{BotName, GameRecord};

    #[test]
    fn a_worker_keeps_its_bot_seated_between_requests() {
        let game = GameRecord::example(1, "matchsticks?pile=3&first=bot", &[]);
        let seat = Seat { bot: BotName::Perfect, rules: game.setup.rules, known: BotState::default() };
        let (mut worker, mut taken) = (Dispatcher::default(), Vec::new());
        for seat in [Some(seat), None] {
            let job = BotQuestion { seat, game: game.clone(), question: BotRequest::Think(0), is_hard: true };
            worker.handle(&encode_request(&job), &mut |reply| {
                let Ok(BotResponse::Thought(thought)) = postcard::from_bytes(&reply) else { panic!() };
                taken.push(thought.chosen);
            });
        }
        let take_all = *game.restore().moves(crate::game::Side::Them).last().unwrap();
        assert_eq!(taken, [take_all; 2]);
    }
}
