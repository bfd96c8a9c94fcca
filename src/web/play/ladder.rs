//! The ladder of opponents.

use yew::prelude::*;

use super::command::PlayCommand;
use super::view::PlayView;
use crate::screens::play::{Rung, ladder};
use crate::web::widgets::{Button, face, sending};

impl PlayView<'_> {
    pub fn ladder(&self) -> Html {
        let rungs = ladder(&self.store.read(), &self.table.session().setup);
        let limit = rungs.iter().find_map(|rung| rung.can_play.clone().err());
        html! {
            <div class="ladder">
                <p class="note">{limit.as_deref().unwrap_or("Easiest first, before any training. Choosing another begins a new game.")}</p>
                {for rungs.into_iter().map(|rung| self.rung(rung))}
            </div>
        }
    }

    fn rung(&self, Rung { opponent, record, is_current, can_play }: Rung) -> Html {
        let (bot, title) = (opponent.bot(), opponent.title());
        let line = bot.map_or("Two people, taking turns on one device.", |bot| bot.opponent().profile().line);
        let meet = || sending(&self.send, PlayCommand::Meet(self.table.against(opponent)));
        html! {
            <Button class={classes!(is_current.then_some("current"))} enabled={can_play.is_ok()} on_press={if is_current { self.close() } else { meet() }}>
                {if is_current { self.face() } else { face(bot) }}
                <div><span class="strong">{title}</span><span class="note">{line}</span></div>
                if record.games() > 0 {
                    <span class="note standing">
                        if record.won > 0 { <b>{"✓ Beaten "}</b> }
                        {format!("You won {} of {}", record.won, record.games())}
                    </span>
                }
            </Button>
        }
    }
}
