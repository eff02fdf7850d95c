//! What the shell needs from a desktop: the clipboard, files, typing, and a server to host on.

use std::time::Duration;

use bevy::{clipboard::Clipboard, prelude::*, text::EditableText, window::WindowCloseRequested};

use super::{
    Shared, Shell,
    page::{Page, Row},
    screens::{self, Question},
};
use crate::{
    games::MAX_TEXT_BYTES,
    net::{Invite, Plan, RelayPolicy, RoomName, ServerUrl},
    play::{Ticket, Visit},
    server::{Config, Server},
    store::{Item, Settings},
};

/// What it is called when no server has been chosen.
pub const OWN_SERVER: &str = "server-this-computer";

pub enum Request {
    Copy(String),
    /// Hands the clipboard's text to a function.
    Paste(fn(&mut Shell, &str)),
    Quit,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            serve_requests,
            close_window,
            open_dropped_files,
            read_field.before(super::menu::navigate),
        ),
    );
}

/// Ticks a room on a thread, since the window's own stops while it is minimised, covered or dragged.
/// For the same reason Ctrl-C says goodbye from its own thread.
pub fn keep_time(shell: &Shared) {
    const IN_A_ROOM: Duration = Duration::from_millis(4);
    const OTHERWISE: Duration = Duration::from_millis(250);
    let (ticked, interrupted) = (shell.clone(), shell.clone());
    std::thread::spawn(move || {
        loop {
            let is_in_room = ticked.lock().advance_unseen();
            std::thread::sleep(if is_in_room { IN_A_ROOM } else { OTHERWISE });
        }
    });
    _ = ctrlc::set_handler(move || {
        let mut shell = interrupted.lock();
        shell.shut_down();
        std::process::exit(crate::cli::INTERRUPTED.into());
    });
}

/// A host whose machine is the server is asked first. Closing again is an answer too.
fn close_window(
    shell: NonSend<Shared>,
    mut requests: MessageReader<WindowCloseRequested>,
    mut asked_at_depth: Local<Option<usize>>,
) {
    let shell = &mut *shell.lock();
    asked_at_depth.take_if(|depth| *depth != shell.menu.depth());
    if requests.read().count() == 0 {
        return;
    }
    if shell.serves_others() && asked_at_depth.is_none() {
        shell.open(|_, page| screens::warn_of_leaving(page, quit));
        *asked_at_depth = Some(shell.menu.depth());
    } else {
        quit(shell);
    }
}

fn serve_requests(
    shell: NonSend<Shared>,
    mut clipboard: ResMut<Clipboard>,
    mut exit: MessageWriter<AppExit>,
) {
    let shell = &mut *shell.lock();
    for request in std::mem::take(&mut shell.requests) {
        match request {
            Request::Copy(text) => match clipboard.set_text(text) {
                Ok(()) => shell.notify(say!("copied")),
                Err(error) => shell.notify(say!("cannot-copy", error = error)),
            },
            Request::Paste(take) => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => take(shell, &text),
                _ => shell.notify(say!("the-clipboard-holds-no-text")),
            },
            Request::Quit => _ = exit.write(AppExit::Success),
        }
    }
}

fn open_dropped_files(shell: NonSend<Shared>, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open_path(&mut shell.lock(), path_buf.clone());
        }
    }
}

fn open_path(shell: &mut Shell, path: std::path::PathBuf) {
    match Item::from(path).read(MAX_TEXT_BYTES) {
        Ok(file) => shell.open_file(file),
        Err(error) => shell.alert(error),
    }
}

fn read_field(shell: NonSend<Shared>, field: Single<&EditableText>) {
    shell.lock().drafts.typed = field.value().to_string();
}

pub fn ask(shell: &mut Shell, question: Question) {
    shell.drafts.question = Some(question);
    shell.open(question_screen);
}

fn question_screen(shell: &Shell, page: &mut Page) {
    let Some(question) = &shell.drafts.question else { return };
    let submit = |shell: &mut Shell| answer(shell, &shell.drafts.typed.clone());
    page.title(&question.title);
    page.row(Row::Field(question.initial.clone()), Some(Box::new(move |shell, _| submit(shell))));
    page.button(say!("ok"), submit);
    page.button(say!("use-the-clipboard"), |shell| shell.requests.push(Request::Paste(answer)));
    page.back();
}

fn answer(shell: &mut Shell, text: &str) {
    if let Some(question) = shell.drafts.question.take() {
        shell.back();
        (question.answer)(shell, text);
    }
}

pub fn copy(shell: &mut Shell, text: String) {
    shell.requests.push(Request::Copy(text));
}

pub fn quit(shell: &mut Shell) {
    shell.requests.push(Request::Quit);
}

pub fn pick_file(shell: &mut Shell) {
    let answer =
        |shell: &mut Shell, path: &str| open_path(shell, path.trim().trim_matches('"').into());
    ask(shell, Question { title: say!("file-path"), initial: String::new(), answer });
}

pub fn save_file(shell: &mut Shell, name: &str, bytes: &[u8]) {
    let item =
        dirs::download_dir().map_or_else(|| Item::named(name), |folder| folder.join(name).into());
    match item.extend(bytes, 0) {
        Ok(()) => shell.alert(say!("saved-as", item = item)),
        Err(error) => shell.alert(error),
    }
}

/// The server that was chosen, if one was.
pub fn server(settings: &Settings) -> Option<ServerUrl> {
    settings.server.as_ref()?.parse().ok()
}

/// The page that opens replay links. Without a chosen server, it is a local `taisen serve`.
pub fn page(settings: &Settings) -> String {
    let local = || format!("http://localhost:{}/", crate::server::DEFAULT_ADDRESS.port());
    server(settings).map_or_else(local, |server| server.to_string())
}

pub fn relay(settings: &Settings) -> RelayPolicy {
    settings.relay
}

pub fn choose_relay(shell: &mut Shell, relay: RelayPolicy) {
    shell.change_settings(|settings| settings.relay = relay);
}

pub fn invite(server: ServerUrl, room: RoomName) -> Invite {
    Invite::new(server, room)
}

/// A new room on the chosen server, or on one that runs inside the game.
pub fn host(settings: &Settings, plan: Plan) -> Result<Ticket, String> {
    let ticket =
        |server| Ticket::new(invite(server, RoomName::unguessable()), Some(plan), settings);
    if let Some(server) = server(settings) {
        return Ok(ticket(server));
    }
    let server = Server::start(Config::for_host()).map_err(|error| error.to_string())?;
    let url = server.own_url();
    Ok(Ticket { server: Some(server), ..ticket(url) })
}

/// Only a browser has an address bar.
pub fn note_room(_room: Option<&Visit>) {}

/// Only a browser has a console for this.
pub fn log(_line: &str) {}

/// Only a browser has a screen reader's ear.
pub fn announce(_words: &str) {}

/// Only a browser has dialogs of its own.
pub fn lend_gamepad(_pressed: crate::sim::Buttons) -> bool {
    false
}

pub fn locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}
