use super::registry::AnyGame;
use crate::teaching::{Field, FieldInput, Playable};
use crate::util::{LinkError, Query};
use crate::words::Message;

/// A game's settings as a form holds them, which may not be rules yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RulesForm {
    base: AnyGame,
    pub fields: Vec<Field>,
}

impl RulesForm {
    pub fn of(rules: AnyGame) -> Self {
        Self { base: rules, fields: rules.fields() }
    }

    pub fn with(&self, key: &str, value: &str) -> Self {
        let mut edited = self.clone();
        edited
            .fields
            .iter_mut()
            .filter(|field| field.key == key)
            .for_each(|field| field.value = value.to_owned());
        edited
    }

    pub fn read(&self) -> Result<AnyGame, Message> {
        self.read_only(|_| true)
    }

    /// The rules that it spells, or while something is half typed, those that its menus do.
    pub fn nearest(&self) -> AnyGame {
        let from_menus = |_| self.read_only(|field| matches!(field.input, FieldInput::Menu(_)));
        self.read().or_else(from_menus).unwrap_or(self.base)
    }

    fn read_only(&self, wanted: fn(&Field) -> bool) -> Result<AnyGame, Message> {
        let fields = self.fields.iter().filter(|field| wanted(field));
        let parameters = fields.map(|field| (field.key.to_owned(), field.value.clone()));
        self.base.adjusted(&mut Query::from_form(parameters.collect())).map_err(LinkError::without_key)
    }
}
