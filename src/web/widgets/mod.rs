//! Small parts that know nothing about any one game or bot.

mod button;
mod charts;
mod dialog;
mod face;
mod fields;
mod growth;
mod layout;
mod rules_form;
mod share;
mod words;

pub(crate) use button::{Button, Icon, SETTLING, sending};
pub(crate) use charts::bars;
pub(crate) use dialog::{Confirmation, Dialog};
pub(crate) use face::{expression, face};
pub(crate) use fields::{Checkbox, Menu, Select, TextField, is_submit};
pub(crate) use growth::growth_track;
pub(crate) use layout::{Panel, grid, nothing, route};
pub(crate) use rules_form::{RulesEditor, rules_fields};
pub(crate) use share::{Copyable, ShareLink, address_of, home_screen_advice, qr_code};
pub(crate) use words::{on_language, rich, translation_notice, use_redraw_on_language};
