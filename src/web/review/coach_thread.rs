use yew::prelude::*;

use crate::app::{WorkerReply, WorkerRequest};
use crate::screens::review::{CoachHost, CoachReply, CoachRequest};
use crate::web::browser::WorkerThread;

#[derive(PartialEq, Properties)]
pub(crate) struct CoachThreadProps {
    /// A change cancels whatever was being worked out.
    pub request: Option<CoachRequest>,
    pub on_reply: Callback<CoachReply>,
}

/// Puts a question to the coach in the worker, and draws nothing.
#[derive(Default)]
pub(crate) struct CoachThread {
    worker: Option<WorkerThread>,
    is_busy: bool,
}

impl CoachThread {
    fn ask(&mut self, ctx: &Context<Self>) {
        self.worker.take_if(|_| self.is_busy);
        self.is_busy = ctx.props().request.is_some();
        let Some(request) = ctx.props().request.clone().map(WorkerRequest::Coach) else { return };
        match &self.worker {
            Some(worker) => worker.send(&request),
            None => self.worker = WorkerThread::spawn(&request, ctx.link().callback(|reply| reply)),
        }
    }
}

impl Component for CoachThread {
    type Message = Option<WorkerReply>;
    type Properties = CoachThreadProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut thread = Self::default();
        thread.ask(ctx);
        thread
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &CoachThreadProps) -> bool {
        if ctx.props().request != old.request {
            self.ask(ctx);
        }
        false
    }

    fn update(&mut self, ctx: &Context<Self>, reply: Option<WorkerReply>) -> bool {
        let CoachThreadProps { request, on_reply } = ctx.props();
        if let Some(WorkerReply::Coach(reply)) = reply {
            self.is_busy = !reply.is_last();
            on_reply.emit(reply);
        } else if let Some(request) = request {
            // Some hosts forbid workers, and the coach must then think here.
            *self = Self::default();
            CoachHost::default().answer(request, &mut |reply| on_reply.emit(reply));
        }
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        // Yew loses its place among siblings that come and go, if a component has no node at all.
        html! { <span hidden=true /> }
    }
}
