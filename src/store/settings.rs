//! The player's settings, as `settings.json`.

use serde::{Deserialize, Serialize};

use super::{Controls, Item, Ladder, Records, StoreError};
use crate::{
    net::{MAX_INPUT_DELAY, RelayPolicy},
    sim::{Entrant, Handling, Name},
    words::Language,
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
    /// Of sound effects and of music, 0 to 10.
    pub volume: u8,
    pub music_volume: u8,
    /// None to follow the system.
    pub language: Option<Language>,
    pub reduced_motion: bool,
    pub reduced_flashing: bool,
    /// How far a stick is pushed before it counts, in percent.
    pub dead_zone: u8,
    pub controls: Controls,
    pub ladder: Ladder,
    pub records: Records,
    /// Where rooms are opened. None for this machine, or the server that the page came from.
    pub server: Option<String>,
    pub relay: RelayPolicy,
    /// The name that rooms are opened under. None for one that cannot be guessed.
    pub room: Option<String>,
    /// Keeps a room's link off the screen, for one who streams.
    pub hides_link: bool,
    /// Shows no legal moves, flips or counts on Reversi's board.
    pub hides_aids: bool,
    /// One of Chains' cast, from 1. With 0 the game chooses.
    pub character: u8,
    pub taste: crate::stage::Taste,
    /// In Raiders, up and down act while they are held.
    pub holds_to_steer: bool,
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
            music_volume: 5,
            language: None,
            reduced_motion: false,
            reduced_flashing: false,
            dead_zone: 50,
            controls: Controls::default(),
            ladder: Ladder::default(),
            records: Records::default(),
            server: None,
            relay: RelayPolicy::Auto,
            room: None,
            hides_link: false,
            hides_aids: false,
            character: 0,
            taste: Default::default(),
            holds_to_steer: false,
            unknown,
        }
    }
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;
    pub const MAX_DEAD_ZONE: u8 = 90;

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
            Ok(()) => say!("settings-set-aside", cause = cause, aside = aside),
            Err(error) => say!("settings-not-set-aside", cause = cause, error = error),
        };
        (Self::default(), Some(notice))
    }

    /// What is stored now, which another window or tab may have changed.
    pub(crate) fn stored() -> Option<Self> {
        Self::parse(&Item::named(FILE).read(MAX_BYTES).ok()?).ok()
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        let text = crate::text::decode(bytes);
        let settings: Self = serde_json::from_str(&text).map_err(|error| error.to_string())?;
        settings.entrant().handling.check().map_err(|error| error.to_string())?;
        if settings.input_delay > Some(MAX_INPUT_DELAY)
            || settings.volume.max(settings.music_volume) > Self::MAX_VOLUME
            || settings.dead_zone > Self::MAX_DEAD_ZONE
        {
            return Err(format!(
                "input_delay goes up to {MAX_INPUT_DELAY}, volumes to {} and dead_zone to {}",
                Self::MAX_VOLUME,
                Self::MAX_DEAD_ZONE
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
