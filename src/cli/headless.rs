//! Matches with no window.

use std::time::{Duration, Instant};

use super::{Failure, announce, complain, print_summary, tell};
use crate::{
    net::NetError,
    play::{Cast, FAREWELL, LocalMatch, Report, Ticket, Visit},
    sim::{Game, Spec},
    store::{Item, library::Tape},
};

/// About half a frame, so that a packet never waits long to be read or a frame to be run.
const POLL_INTERVAL: Duration = Duration::from_millis(7);
/// After the end, how long to stay for peers that still lack the last frames.
const LINGER: Duration = Duration::from_secs(8);

pub fn play(
    game: &'static dyn Game,
    spec: &Spec,
    cast: &Cast,
    record: Option<Item>,
    json: bool,
) -> Result<(), Failure> {
    let mut local = LocalMatch::new(game, spec, cast)?;
    let mut tape = Tape::new(record, game.name());
    while local.sim().outcome().is_none() {
        local.step();
        tape.sync(&local.recording)?;
    }
    print_summary(&local.sim().summary(), json)
}

pub fn visit(ticket: Ticket, json: bool) -> Result<(), Failure> {
    let is_guest = ticket.plan.is_none();
    let mut visit = Visit::begin(ticket);
    let played = play_one_match(&mut visit, is_guest, json);
    visit.leave();
    std::thread::sleep(FAREWELL);
    played
}

fn play_one_match(visit: &mut Visit, is_guest: bool, json: bool) -> Result<(), Failure> {
    let mut last = Instant::now();
    let mut ended: Option<(Instant, Result<(), NetError>)> = None;
    let mut is_recorded = true;
    loop {
        std::thread::sleep(POLL_INTERVAL.saturating_sub(last.elapsed()));
        let now = Instant::now();
        let updated = visit.update(now - std::mem::replace(&mut last, now));
        for report in visit.take_reports() {
            match report {
                Report::Opened => announce(&visit.invite, visit.reach),
                Report::Notice(notice) if ended.is_none() => tell(notice),
                Report::NotRecorded(error) => {
                    is_recorded = false;
                    complain(error);
                }
                Report::Ended(summary, result)
                    if visit.watches() || visit.online.seat().is_some() =>
                {
                    print_summary(&summary, json)?;
                    ended = Some((now, result));
                }
                Report::Notice(_) | Report::Ended(..) => {}
            }
        }
        let room = &visit.online.room;
        if let Some((at, result)) = &ended {
            if updated.is_err() || room.has_everyone_finished() || now - *at > LINGER {
                result.clone()?;
                return if is_recorded { Ok(()) } else { Err(Failure::Reported) };
            }
            continue;
        }
        updated?;
        let is_alone = room
            .charter()
            .is_some_and(|it| it.players().count() == 1 && it.running_bout().is_none());
        if is_guest && is_alone && room.is_owner() {
            return Err(NetError::RoomClosed.into());
        }
    }
}
