//! The board games' tools, and the analysis board.

use bevy::prelude::*;
use taisen::shell::{Menu, Screen};

use super::{SIZES, player::Player};

fn tap(player: &mut Player, words: &str) {
    let middle = player.middle(words);
    player.tap(middle);
}

#[test]
fn a_move_is_taken_back_from_a_bot_and_the_list_of_moves_follows() {
    let mut player = Player::new();
    player.choose(&["Reversi", "Players", "Who starts"]);
    player.key(KeyCode::Escape);
    player.choose(&["Start"]);
    player.key(KeyCode::Enter);
    player.pass_pictures(120);
    player.key(KeyCode::Escape);
    player.choose(&["Moves"]);
    assert!(player.outline().lines.iter().any(|it| it.words.starts_with("2. ")));
    player.key(KeyCode::Escape);
    player.choose(&["Resume"]);
    player.key(KeyCode::Digit1);
    player.pass_pictures(10);
    player.key(KeyCode::Escape);
    player.choose(&["Moves"]);
    player.line("None so far.");
}

#[test]
fn the_analysis_board_tries_a_line_and_asks_before_it_loses_it() {
    for size in SIZES {
        let mut player = Player::sized(size);
        player.choose(&["Reversi", "Analysis board"]);
        assert_eq!(player.states(), (Screen::Title, Menu::Analysis));
        tap(&mut player, "More");
        player.choose(&["Paste a game"]);
        player.type_line("f5d6c3d3c4");
        player.line("Tiger");
        tap(&mut player, "To the start");
        // The cursor starts at d4, and d3 is a move.
        [KeyCode::KeyW, KeyCode::KeyW, KeyCode::Enter].into_iter().for_each(|key| player.key(key));
        player.line("In a variation");
        tap(&mut player, "Next variation");
        player.line("1. f5 +");
        player.key(KeyCode::Escape);
        player.choose(&["Clear"]);
        assert_eq!(player.states().1, Menu::Dialog);
    }
}
