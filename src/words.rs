//! The words that players read, from the Fluent files in `assets/words`.
//!
//! Only the window chooses a language. The command line stays in English, for the programs that read it.

use std::sync::{
    LazyLock,
    atomic::{AtomicUsize, Ordering},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

/// A message by its id: `say!("name-wins", name = winner)`. An argument called `count` picks plurals.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message($id, &[$((stringify!($name), $value.to_string())),*])
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ja")]
    Japanese,
}

const SOURCES: [(&str, &str); 2] = [
    ("en", include_str!("../assets/words/en.ftl")),
    ("ja", include_str!("../assets/words/ja.ftl")),
];

static CHOSEN: AtomicUsize = AtomicUsize::new(0);
static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| {
    SOURCES.map(|(tag, source)| {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        // The marks that isolate arguments would show in terminals.
        bundle.set_use_isolating(false);
        let resource =
            FluentResource::try_new(source.into()).expect("the built-in words are valid");
        bundle.add_resource(resource).expect("each id is used once");
        bundle
    })
});

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Japanese];

    /// The nearest to a system's locale, such as `ja-JP`.
    pub fn of(locale: &str) -> Self {
        if locale.starts_with("ja") { Self::Japanese } else { Self::English }
    }

    pub fn own_name(self) -> &'static str {
        ["English", "日本語"][self as usize]
    }

    pub fn choose(self) {
        CHOSEN.store(self as usize, Ordering::Relaxed);
    }
}

/// An id with no message shows as itself.
pub fn message(id: &str, arguments: &[(&'static str, String)]) -> String {
    let bundle = &BUNDLES[CHOSEN.load(Ordering::Relaxed)];
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let mut values = FluentArgs::new();
    for (name, text) in arguments {
        values.set(
            *name,
            if *name == "count" { FluentValue::try_number(text) } else { text.as_str().into() },
        );
    }
    bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
}
