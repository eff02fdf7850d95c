//! Matches with no window.

use std::time::{Duration, Instant};

use super::{Failure, announce, catch_interrupts, complain, print, print_summary, tell};
use crate::{
    net::{GUEST_PATIENCE, NetError},
    play::{Approach, Cast, LocalMatch, Report, Ticket, Visit},
    sim::{Game, Spec},
    store::{Item, library::Tape},
};

/// About half a frame, so that a packet never waits long to be read or a frame to be run.
const POLL_INTERVAL: Duration = Duration::from_millis(7);
/// After the end, how long to stay for peers that still lack the last frames.
const LINGER: Duration = Duration::from_secs(8);
/// A lobby that stays as it is for this long says why.
const HOLD_UP: Duration = Duration::from_secs(3);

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

pub fn visit(ticket: Ticket, approach: Approach, json: bool) -> Result<(), Failure> {
    let (is_guest, is_interrupted) = (ticket.plan.is_none(), catch_interrupts()?);
    let mut visit = Visit::begin_with(ticket, approach);
    if visit.is_searching() {
        tell(say!("searching"));
    }
    let played = play_one_match(&mut visit, is_guest, json, &is_interrupted);
    if is_interrupted() && visit.serves_others() {
        tell(say!("server-stops"));
    }
    visit.leave();
    visit.part();
    played
}

fn play_one_match(
    visit: &mut Visit,
    is_guest: bool,
    json: bool,
    is_interrupted: impl Fn() -> bool,
) -> Result<(), Failure> {
    let (mut last, mut had_host) = (Instant::now(), Instant::now());
    let mut ended: Option<(Instant, Result<(), NetError>)> = None;
    let (mut is_recorded, mut hold_up) = (true, HoldUp::default());
    while !is_interrupted() {
        std::thread::sleep(POLL_INTERVAL.saturating_sub(last.elapsed()));
        let now = Instant::now();
        let updated = visit.update(now - std::mem::replace(&mut last, now));
        for report in visit.take_reports() {
            match report {
                Report::Opened => announce(visit),
                Report::Notice(notice) if ended.is_none() => tell(notice),
                Report::NotRecorded(error) => {
                    is_recorded = false;
                    complain(error);
                }
                Report::Ended(summary, result)
                    if visit.watches() || visit.online.seat().is_some() =>
                {
                    print(
                        visit.online.summary_json().filter(|_| json).unwrap_or(summary.to_string()),
                    )?;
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
        let hostless = visit.awaits_owner().then(|| say!("waiting-for-the-host"));
        hold_up.note(hostless.or(room.hold_up()).filter(|_| !visit.is_searching()));
        let is_alone = room
            .charter()
            .is_some_and(|it| it.players().count() == 1 && it.running_bout().is_none());
        let is_stood_up = is_guest && is_alone && room.is_owner();
        if !is_stood_up && room.charter().is_some() {
            had_host = now;
        } else if is_stood_up && room.is_founder() {
            return Err(NetError::RoomClosed.into());
        } else if now - had_host > GUEST_PATIENCE {
            return Err(NetError::EmptyRoom.into());
        }
    }
    Err(Failure::Interrupted)
}

/// Says once what keeps a match from starting, when that has lasted.
#[derive(Default)]
struct HoldUp {
    reason: Option<String>,
    untold_since: Option<Instant>,
}

impl HoldUp {
    fn note(&mut self, reason: Option<String>) {
        if reason != self.reason {
            *self = Self { reason, untold_since: Some(Instant::now()) };
        } else if self.untold_since.take_if(|since| since.elapsed() > HOLD_UP).is_some() {
            self.reason.iter().for_each(tell);
        }
    }
}
