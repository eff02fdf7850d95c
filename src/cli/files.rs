//! The commands that work on files: verify, import, export and solve.

use std::{
    fmt::Display,
    io::Read,
    path::{Path, PathBuf},
};

use super::{Failure, args::Format, complain, print, print_summary, usage};
use crate::{
    games::{self, Cabinet, MAX_TEXT_BYTES, Notation},
    net::ServerUrl,
    play::{Opening, Timeline},
    replay::{self, EXTENSION, MAX_FILE_BYTES, Playback},
    store::{self, Item},
    text,
};

fn about(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", path.display())
}

fn read(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    Item::from(path.to_owned()).read(limit).map_err(|error| error.to_string())
}

/// Reads a replay and runs it to its end.
fn run_replay(path: &Path) -> Result<Playback, String> {
    Playback::verify(&read(path, MAX_FILE_BYTES)?, games::find).map_err(|cause| about(path, cause))
}

/// From standard input if there is no path.
fn read_text(path: Option<&Path>) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    match path {
        Some(path) => bytes = read(path, MAX_TEXT_BYTES)?,
        None => _ = std::io::stdin().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?,
    }
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(
            format!("the input is larger than the limit of {} MiB", MAX_TEXT_BYTES >> 20).into()
        );
    }
    Ok(text::with_plain_line_ends(&text::decode(&bytes)))
}

/// Goes on after a bad item, and fails at the end if there was one.
fn each<T>(
    items: impl IntoIterator<Item = Result<T, String>>,
    mut act: impl FnMut(T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut result = Ok(());
    for item in items {
        match item {
            Ok(item) => act(item)?,
            Err(cause) => {
                complain(cause);
                result = Err(Failure::Reported);
            }
        }
    }
    result
}

pub fn opening_of_replay(source: &str) -> Result<Opening, Failure> {
    let (file, frame, path) = match replay::from_link(source).transpose()? {
        Some((file, frame)) => (file, frame, Path::new("the link")),
        None => (read(Path::new(source), MAX_FILE_BYTES)?, 0, Path::new(source)),
    };
    Timeline::open(&file).map_err(|cause| about(path, cause))?;
    Ok(Opening::Replay { file, frame })
}

pub fn verify(paths: &[PathBuf], json: bool) -> Result<(), Failure> {
    each(
        paths.iter().map(|path| Ok((path, run_replay(path)?.sim().summary()))),
        |(path, summary)| {
            if !summary.complete {
                complain(about(
                    path,
                    format_args!(
                        "warning: it stops at frame {}, before the match's end",
                        summary.frames
                    ),
                ));
            }
            print_summary(&summary, json)
        },
    )
}

pub fn import(path: &Path, out: &Path, json: bool) -> Result<(), Failure> {
    let logs = games::import(&read_text(Some(path))?);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let recordings = (1..).zip(logs).map(|(number, log)| {
        let log = log.map_err(|cause| about(path, cause))?;
        let recording =
            games::find(&log.spec.game).and_then(|game| replay::encode(game, &log, store::now()));
        Ok((
            number,
            recording.map_err(|cause| about(path, format_args!("game {number}: {cause}")))?,
        ))
    });
    each(recordings, |(number, recording): (u32, _)| {
        // An earlier import into the same folder is never overwritten.
        let mut items = (1..).map(|copy| {
            let copy = if copy > 1 { format!("-{copy}") } else { String::new() };
            Item::from(out.join(format!("{stem}-{number:04}{copy}.{EXTENSION}")))
        });
        let item = items.find(|item| !item.exists()).expect("the numbers do not run out");
        item.extend(recording.file(), 0)?;
        let summary = recording.sim().summary();
        if json {
            print_summary(&summary, true)
        } else {
            print(format_args!("{item}: {}", summary.headline()))
        }
    })
}

pub fn export(path: &Path, format: Format, page: &ServerUrl) -> Result<(), Failure> {
    let playback = run_replay(path)?;
    let log = &playback.replay().log;
    let game = games::cabinet(&log.spec.game)?;
    let text = match format {
        Format::Transcript => game.export(log, Notation::Transcript)?,
        Format::Pgn => game.export(log, Notation::Pgn)?,
        Format::Json => replay::to_json(&playback),
        Format::Link => replay::to_link(&page.to_string(), &read(path, MAX_FILE_BYTES)?, 0)?,
    };
    print(text.trim_end())
}

pub fn solve(game: &dyn Cabinet, path: Option<&Path>) -> Result<(), Failure> {
    let no_solver = || usage(format_args!("{} has no solver", game.name()));
    // Asked before reading, or it would first wait for standard input.
    drop(game.solve("").ok_or_else(no_solver)?);
    each(game.solve(&read_text(path)?).ok_or_else(no_solver)?, print)
}
