//! The replay library. Only the replays on the page in view are ever opened.

use chrono::{DateTime, Local};

use super::Question;
use crate::{
    games,
    replay::{self, Replay},
    shell::{Shell, page::Page, platform, theatre::clock},
    sim::{Headline, Log},
    store::{
        self,
        library::{self, Shelved},
    },
    words::InWords,
};

const ROWS_A_PAGE: usize = 6;
/// More would freeze the window for seconds. `taisen import` takes any number.
const MOST_IMPORTED: usize = 200;

#[derive(Clone, Copy, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    Kept,
    Game(usize),
}

#[derive(Default)]
pub struct Shelf {
    filter: Filter,
    page: usize,
    pages: usize,
    rows: Vec<Card>,
    chosen: Option<Card>,
}

#[derive(Clone)]
struct Card {
    replay: Shelved,
    /// The players and the result, or that it is damaged.
    title: String,
    /// The game, the length and the date, or the damage.
    detail: String,
}

impl Card {
    fn read(replay: Shelved) -> Self {
        let decoded = replay
            .read()
            .map_err(|it| it.to_string())
            .and_then(|file| Replay::decode(&file).map_err(|it| it.to_string()));
        let (title, detail) = decoded.map_or_else(
            |cause| (say!("damaged-file", file = replay.name()), cause),
            |it| describe(&it),
        );
        Self { replay, title, detail }
    }
}

fn describe(replay: &Replay) -> (String, String) {
    let names = replay.log.names();
    let players = match names.as_slice() {
        [a, b] => say!("a-v-b", a = a, b = b),
        [alone] => alone.to_string(),
        many => say!("count-players", count = many.len()),
    };
    let result = replay
        .ending
        .as_ref()
        .map_or(say!("unfinished"), |it| Headline::new(&names, &it.winners, &it.reason).in_words());
    let game =
        games::cabinet(&replay.log.spec.game).map_or(say!("another-game"), |game| game.title());
    let date =
        DateTime::from_timestamp(replay.started, 0).unwrap_or_default().with_timezone(&Local);
    let length = clock(replay.log.frames.len() as u32);
    (format!("{players}\n{result}"), format!("{game}, {length}\n{}", date.format("%Y-%m-%d %H:%M")))
}

fn refresh(shell: &mut Shell) {
    let shelf = &mut shell.drafts.library;
    let mut replays = library::list();
    replays.retain(|replay| match shelf.filter {
        Filter::All => true,
        Filter::Kept => replay.is_kept(),
        Filter::Game(index) => replay.is_of_game(games::all()[index].name()),
    });
    shelf.pages = replays.len().div_ceil(ROWS_A_PAGE).max(1);
    shelf.page = shelf.page.min(shelf.pages - 1);
    shelf.rows = replays
        .into_iter()
        .skip(shelf.page * ROWS_A_PAGE)
        .take(ROWS_A_PAGE)
        .map(Card::read)
        .collect();
}

pub fn open(shell: &mut Shell) {
    refresh(shell);
    shell.open(shelf);
}

fn shelf(shell: &Shell, page: &mut Page) {
    let shelf = &shell.drafts.library;
    page.title(say!("replays"));
    let filters = [Filter::All, Filter::Kept]
        .into_iter()
        .chain((0..games::all().len()).map(Filter::Game))
        .collect();
    let show = |filter: &Filter| match *filter {
        Filter::All => say!("all"),
        Filter::Kept => say!("kept"),
        Filter::Game(index) => games::all()[index].title(),
    };
    page.choice(say!("show"), (shelf.filter, filters), show, |shell, filter| {
        (shell.drafts.library.filter, shell.drafts.library.page) = (filter, 0);
        refresh(shell);
    });
    if shelf.pages > 1 {
        let show = |page: &usize| say!("page-of-pages", page = page + 1, pages = shelf.pages);
        page.choice(say!("page"), (shelf.page, (0..shelf.pages).collect()), show, |shell, page| {
            shell.drafts.library.page = page;
            refresh(shell);
        });
    }
    for card in shelf.rows.iter().cloned() {
        let detail = if card.replay.is_kept() {
            say!("kept-detail", detail = card.detail)
        } else {
            card.detail.clone()
        };
        page.entry(card.title.clone(), detail, move |shell| {
            shell.drafts.library.chosen = Some(card.clone());
            shell.open(chosen);
        });
    }
    if shelf.rows.is_empty() {
        page.note(say!("library-empty"));
    }
    page.button(say!("open-import-or-tidy"), |shell| shell.open(more));
    page.back();
}

fn more(_: &Shell, page: &mut Page) {
    page.title(say!("replays"));
    page.button(say!("open-a-file"), platform::pick_file);
    page.button(say!("paste-a-replay"), |shell| {
        let question = Question {
            title: say!("paste-question"),
            initial: String::new(),
            answer: Shell::open_text,
        };
        platform::ask(shell, question);
    });
    page.button(say!("delete-unkept"), |shell| shell.open(tidy));
    page.back();
    page.note(say!("drop-a-file"));
}

fn tidy(_: &Shell, page: &mut Page) {
    page.message(say!("delete-unkept-question"));
    page.back();
    page.button(say!("delete-them"), |shell| {
        let removed =
            library::list().iter().filter(|it| !it.is_kept()).try_for_each(|it| it.item().remove());
        shell.back();
        done(shell, removed);
    });
}

/// Goes back to the shelf, as it now is.
fn done(shell: &mut Shell, result: Result<(), store::StoreError>) {
    shell.back();
    refresh(shell);
    result.unwrap_or_else(|error| shell.alert(error));
}

fn chosen(shell: &Shell, page: &mut Page) {
    let Some(Card { replay, title, detail }) = &shell.drafts.library.chosen else { return };
    page.message(title);
    page.note(detail);
    let with_file = |act: fn(&mut Shell, &Shelved, Vec<u8>)| {
        let replay = replay.clone();
        move |shell: &mut Shell| match replay.read() {
            Ok(file) => act(shell, &replay, file),
            Err(error) => shell.alert(error),
        }
    };
    page.button(say!("watch"), with_file(|shell, _, file| shell.watch(file, 0)));
    page.button(
        say!("save-as-a-file"),
        with_file(|shell, replay, file| platform::save_file(shell, replay.name(), &file)),
    );
    let (marked, deleted) = (replay.clone(), replay.clone());
    page.button(if replay.is_kept() { say!("stop-keeping") } else { say!("keep") }, move |shell| {
        done(shell, marked.set_kept(!marked.is_kept()).map(drop));
    });
    if !replay.is_kept() {
        page.button(say!("delete"), move |shell| done(shell, deleted.item().remove()));
    }
    page.back();
}

/// Puts imported games in the library, and opens one that came alone.
pub fn import(shell: &mut Shell, logs: Vec<Result<Log, String>>) {
    if logs.len() > MOST_IMPORTED {
        return shell.alert(say!(
            "too-many-games",
            games = logs.len(),
            most_imported = MOST_IMPORTED
        ));
    }
    let (mut files, mut problems) = (Vec::new(), Vec::new());
    for log in logs {
        let encode = |log: Log| {
            games::find(&log.spec.game).and_then(|game| replay::encode(game, &log, store::now()))
        };
        match log.and_then(|log| encode(log).map_err(|error| error.to_string())) {
            Ok(recording) => {
                let item = Shelved::fresh(recording.sim().game().name(), store::now()).item();
                problems
                    .extend(item.extend(recording.file(), 0).err().map(|error| error.to_string()));
                files.push(recording.file().to_vec());
            }
            Err(problem) => problems.push(problem),
        }
    }
    refresh(shell);
    match files.len() {
        0 => {}
        1 => shell.watch(files.remove(0), 0),
        count => shell.notify(say!("games-imported", count = count)),
    }
    if !problems.is_empty() {
        problems.truncate(ROWS_A_PAGE);
        shell.alert(problems.join("\n"));
    }
}
