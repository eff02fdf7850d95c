//! Teams and handicaps in a room. They are given to people, and follow them from seat to seat.

use super::{Room, RoomState};
use crate::{
    net::Holder,
    sim::{Game, Options, RuleOption, Seat},
};

const KEPT_AS: Seat = Seat(0);

impl RoomState {
    /// The value of one of the game's [seat options](Game::seat_options) that the owner has given.
    pub fn term(&self, holder: Holder, option: &RuleOption) -> Option<u32> {
        self.terms.iter().find(|it| it.0 == holder)?.1.of_seat(KEPT_AS, option)
    }

    /// The plan's options for a table. A person's terms overrule those that the plan gives the seat.
    pub(super) fn options_for(&self, game: &dyn Game, holders: &[Holder]) -> Options {
        let mut options = self.plan.options.clone();
        for (seat, &holder) in Seat::first(holders.len()).zip(holders) {
            for option in game.seat_options() {
                let value = self.term(holder, option).or(options.of_seat(seat, option));
                options.set_for_seat(seat, option, value);
            }
        }
        options.fitted_to(holders.len())
    }
}

impl Room {
    /// As the owner, gives a member, or the bots of a level, a team or a handicap.
    pub fn set_term(&mut self, holder: Holder, option: &RuleOption, value: Option<u32>) {
        let Some(room) = self.owned() else { return };
        let old = room.terms.extract_if(.., |it| it.0 == holder).next();
        let mut terms = old.map(|it| it.1).unwrap_or_default();
        terms.set_for_seat(KEPT_AS, option, value);
        room.terms.insert(0, (holder, terms));
        room.terms.truncate(super::MAX_MEMBERS);
    }
}
