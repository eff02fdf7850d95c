//! A game's options: what it offers, and what a match chose.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::SpecError;

/// An option that a game offers, as `--rule KEY=VALUE` and in the menu.
#[derive(Debug)]
pub struct RuleOption {
    /// Its name in flags and files. Its message is `option-KEY`.
    pub key: &'static str,

    /// For a new match, and for a stored one that does not name the option.
    pub default: u32,
    /// What it can be set to.
    pub values: Values,
}

/// The values that an option takes.
#[derive(Debug)]
pub enum Values {
    /// `on` (1) or `off` (0).
    Switch,
    /// Any whole number in the range; the menu moves by `step`. Zero is written `off`.
    Range {
        /// The least.
        min: u32,
        /// The most.
        max: u32,
        /// The menu offers the multiples of this.
        step: u32,
    },
    /// Only these.
    OneOf(&'static [u32]),
}

impl Values {
    fn contains(&self, value: u32) -> bool {
        match *self {
            Self::Switch => value <= 1,
            Self::Range { min, max, .. } => (min..=max).contains(&value),
            Self::OneOf(values) => values.contains(&value),
        }
    }

    /// The values that a menu offers, in order.
    pub fn choices(&self) -> Vec<u32> {
        match *self {
            Self::Switch => vec![0, 1],
            Self::Range { min, max, step } => (min..=max).filter(|n| n % step == 0).collect(),
            Self::OneOf(values) => values.to_vec(),
        }
    }

    fn parse(&self, text: &str) -> Option<u32> {
        let value = match (self, text.to_lowercase().as_str()) {
            (_, "off") | (Self::Switch, "false" | "no") => 0,
            (Self::Switch, "on" | "true" | "yes") => 1,
            (_, number) => number.parse().ok()?,
        };
        self.contains(value).then_some(value)
    }
}

impl fmt::Display for Values {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Switch => write!(out, "on or off"),
            Self::Range { min: 0, max, .. } => write!(out, "off or 1 to {max}"),
            Self::Range { min, max, .. } => write!(out, "{min} to {max}"),
            Self::OneOf(values) => write!(out, "one of {values:?}"),
        }
    }
}

/// A match's value for each option. All are stored, so a later change of default alters no replay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(BTreeMap<String, u32>);

impl Options {
    /// Each option at its default.
    pub fn defaults(offered: &[RuleOption]) -> Self {
        Self(offered.iter().map(|option| (option.key.into(), option.default)).collect())
    }

    /// The option's default, if the match does not name it.
    pub fn get(&self, option: &RuleOption) -> u32 {
        self.0.get(option.key).copied().unwrap_or(option.default)
    }

    /// Whether the value is other than zero.
    pub fn is_on(&self, option: &RuleOption) -> bool {
        self.get(option) != 0
    }

    /// The value is checked when a match starts.
    pub fn set(&mut self, option: &RuleOption, value: u32) {
        self.0.insert(option.key.into(), value);
    }

    /// Applies `KEY=VALUE`.
    pub fn assign(&mut self, offered: &[RuleOption], assignment: &str) -> Result<(), SpecError> {
        let (key, text) = assignment.split_once('=').unwrap_or((assignment, ""));
        let option = find(offered, &key.trim().to_lowercase())?;
        let value = option.values.parse(text.trim()).ok_or_else(|| out_of_range(option, text))?;
        self.set(option, value);
        Ok(())
    }

    pub(super) fn check(&self, offered: &[RuleOption]) -> Result<(), SpecError> {
        for (key, &value) in &self.0 {
            let option = find(offered, key)?;
            if !option.values.contains(value) {
                return Err(out_of_range(option, &value.to_string()));
            }
        }
        Ok(())
    }
}

fn find<'a>(offered: &'a [RuleOption], key: &str) -> Result<&'a RuleOption, SpecError> {
    offered.iter().find(|option| option.key == key).ok_or_else(|| SpecError::UnknownOption {
        key: key.into(),
        known: offered.iter().map(|option| option.key).collect::<Vec<_>>().join(", "),
    })
}

fn out_of_range(option: &RuleOption, found: &str) -> SpecError {
    SpecError::OptionValue {
        key: option.key,
        allowed: option.values.to_string(),
        found: found.into(),
    }
}
