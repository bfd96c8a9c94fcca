use yew::prelude::*;

use crate::screens::job::Job;
use crate::screens::puzzles::{FindMissedWins, SearchedGame};
use crate::web::browser::WorkerThread;
use crate::web::store_handle::StoreHandle;

/// Searches games for missed wins, and keeps what it finds in the tab. `on_progress` is told after each
/// game, and with `false` if the worker has failed.
pub fn search_games(
    job: FindMissedWins,
    store: StoreHandle,
    on_progress: Callback<bool>,
) -> WorkerThread<FindMissedWins> {
    let quick_part = job.clone().quick_part();
    WorkerThread::start(&job, move |reply: Option<SearchedGame>| {
        let is_working = reply.is_some();
        let mut keep = |searched: SearchedGame| searched.keep(&store.read());
        match reply {
            Some(searched) => keep(searched),
            // Some hosts forbid workers.
            None => quick_part.clone().run(&mut (), &mut keep),
        }
        on_progress.emit(is_working);
    })
}
