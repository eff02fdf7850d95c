//! The player's settings, as `settings.json`.

use serde::{Deserialize, Serialize};

use super::{Item, StoreError};
use crate::{
    net::MAX_INPUT_DELAY,
    sim::{Entrant, Handling, Name},
};

const FILE: &str = "settings.json";
const MAX_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: Name,
    /// Auto-repeat, in frames.
    pub repeat_delay: u8,
    pub repeat_interval: u8,
    /// In frames. None to follow the ping.
    pub input_delay: Option<u32>,
    /// 0 to 10.
    pub volume: u8,
    /// Where rooms are opened. None for this machine, or the server that the page came from.
    pub server: Option<String>,
    /// What a later release wrote, kept for it.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        let Handling { repeat_delay, repeat_interval } = Handling::default();
        let (name, unknown) = Default::default();
        Self {
            name,
            repeat_delay,
            repeat_interval,
            input_delay: None,
            volume: 7,
            server: None,
            unknown,
        }
    }
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;

    /// The stored settings, or the defaults and a notice. A damaged file is set aside, never overwritten.
    pub fn load() -> (Self, Option<String>) {
        let item = Item::named(FILE);
        if !item.exists() {
            return (Self::default(), None);
        }
        let parsed = item
            .read(MAX_BYTES)
            .map_err(|error| error.to_string())
            .and_then(|bytes| Self::parse(&bytes));
        let cause = match parsed {
            Ok(settings) => return (settings, None),
            Err(cause) => cause,
        };
        let mut places =
            (1..).map(|number| Item::named(&format!("settings.damaged-{number}.json")));
        let aside = places.find(|place| !place.exists()).expect("the numbers do not run out");
        let notice = match item.rename(&aside) {
            Ok(()) => format!("The settings could not be used ({cause}). They are kept as {aside}"),
            Err(error) => format!("The settings could not be used ({cause}), and {error}"),
        };
        (Self::default(), Some(notice))
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        let text = crate::text::decode(bytes);
        let settings: Self = serde_json::from_str(&text).map_err(|error| error.to_string())?;
        settings.entrant().handling.check().map_err(|error| error.to_string())?;
        if settings.input_delay > Some(MAX_INPUT_DELAY) || settings.volume > Self::MAX_VOLUME {
            return Err(format!(
                "input_delay goes up to {MAX_INPUT_DELAY}, and volume to {}",
                Self::MAX_VOLUME
            ));
        }
        Ok(settings)
    }

    pub fn save(&self) -> Result<(), StoreError> {
        Item::named(FILE)
            .replace(&serde_json::to_vec_pretty(self).expect("settings are plain data"))
    }

    pub fn entrant(&self) -> Entrant {
        let handling =
            Handling { repeat_delay: self.repeat_delay, repeat_interval: self.repeat_interval };
        Entrant { name: self.name.clone(), handling }
    }
}
