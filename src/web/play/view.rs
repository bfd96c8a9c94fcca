//! What every part of the play screen is drawn from. Each part adds its own methods, in a file of its own.

use yew::prelude::*;

use super::command::{PlayCommand, PlayDialog};
use crate::screens::play::{PlayAction, PlayScreen};
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::{expression, sending};

pub struct PlayView<'a> {
    pub table: &'a PlayScreen,
    pub store: &'a StoreHandle,
    pub send: Callback<PlayCommand>,
    pub settling: bool,
}

impl PlayView<'_> {
    pub fn press(&self, press: PlayAction) -> Callback<()> {
        sending(&self.send, PlayCommand::Press(press))
    }

    pub fn open(&self, dialog: PlayDialog) -> Callback<()> {
        sending(&self.send, PlayCommand::Open(Some(dialog)))
    }

    pub fn close(&self) -> Callback<()> {
        sending(&self.send, PlayCommand::Open(None))
    }

    pub fn face(&self) -> Html {
        let stage = self.table.panel().map_or(0, |panel| panel.stage);
        expression(self.table.session().setup.bot(), stage, self.table.reaction().0)
    }
}
