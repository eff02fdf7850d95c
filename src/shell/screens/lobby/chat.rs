//! Reading the room's chat, and adding to it.

use super::{part_of, room, with_room};
use crate::{
    net::{ChatError, PHRASES, Room, Words},
    shell::{Shell, page::Page, platform, screens::Question},
    words::InWords,
};

/// The last line, for the lobby.
pub fn latest(room: &Room, page: &mut Page) {
    room.chat().next_back().into_iter().for_each(|line| page.message(line.in_words()));
}

pub fn chat(shell: &Shell, page: &mut Page) {
    page.title(say!("chat"));
    let newest_first: Vec<_> = room(shell).into_iter().flat_map(|it| it.0.chat().rev()).collect();
    // The row that turns the page goes last, so that a new line moves no button's turn.
    let mut turning = Page::default();
    part_of(&newest_first, shell, &mut turning)
        .iter()
        .rev()
        .for_each(|line| page.message(line.in_words()));
    if newest_first.is_empty() {
        page.note(say!("chat-is-quiet"));
    }
    page.button(say!("type-a-line"), ask);
    page.button(say!("say-a-phrase"), |shell| shell.open(phrases));
    page.back();
    turning.rows.into_iter().zip(turning.actions).for_each(|(row, action)| page.row(row, action));
}

fn ask(shell: &mut Shell) {
    let initial = std::mem::take(&mut shell.drafts.room.unsent);
    platform::ask(shell, Question { title: say!("type-a-line"), initial, answer: send });
}

fn send(shell: &mut Shell, text: &str) {
    let mut sent = Ok(());
    with_room(shell, |room| sent = text.parse().and_then(|text| room.speak(Words::Typed(text))));
    shell.drafts.room.part = 0;
    match sent {
        Ok(()) | Err(ChatError::Empty) => {}
        Err(error) => {
            shell.drafts.room.unsent = text.into();
            shell.fail(error.in_words(), ask);
        }
    }
}

fn phrases(_: &Shell, page: &mut Page) {
    for (index, phrase) in PHRASES.into_iter().enumerate() {
        page.button(say!(phrase), move |shell| {
            with_room(shell, |room| room.say(index));
            shell.menu.close_all();
        });
    }
    page.back();
}
