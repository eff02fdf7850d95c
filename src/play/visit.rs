//! A stay in a room over the real network: the link, the seat token, the replays, and perhaps the server.

use std::time::Duration;

use super::{Online, Preferences};
use crate::{
    games,
    net::{
        Invite, NetError, Plan, Profile, Room, SeatToken, Versions, WebRtcLink, directory::Listing,
    },
    sim::{Game, Name, Summary, fresh_seed},
    store::{Item, StoreError, TokenLease, library::Tape},
};

/// How to enter a room.
pub struct Ticket {
    pub invite: Invite,
    /// Opens the room, rather than joining it.
    pub plan: Option<Plan>,
    pub profile: Profile,
    pub preferences: Preferences,
    /// Ready for the first match without being asked.
    pub readies_itself: bool,
    /// Where the first match's replay goes, instead of the library.
    pub record: Option<Item>,
    #[cfg(not(target_arch = "wasm32"))]
    pub server: Option<crate::server::Server>,
}

impl Ticket {
    pub fn new(invite: Invite, plan: Option<Plan>, settings: &crate::store::Settings) -> Self {
        Self {
            invite,
            plan,
            profile: Profile { entrant: settings.entrant(), watches: false },
            preferences: Preferences { bot: None, input_delay: settings.input_delay },
            readies_itself: false,
            record: None,
            #[cfg(not(target_arch = "wasm32"))]
            server: None,
        }
    }

    /// The link to pass on, and who can open it unless that is everyone.
    pub fn shared_invite(&self) -> (Invite, Option<&'static str>) {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(server) = &self.server {
            return (Invite::new(server.shared_url(), self.invite.room.clone()), server.reach());
        }
        (self.invite.clone(), None)
    }
}

/// What a visit has to tell its host.
pub enum Report {
    /// The room that we opened can be joined now.
    Opened,
    Notice(String),
    NotRecorded(StoreError),
    /// A match that we played or watched is over, well or badly.
    Ended(Box<Summary>, Result<(), NetError>),
}

pub struct Visit {
    pub online: Online,
    pub invite: Invite,
    pub reach: Option<&'static str>,
    ticket: Ticket,
    link: WebRtcLink,
    lease: Option<TokenLease>,
    is_announced: bool,
    /// The match being recorded, and whether its end has been reported.
    tape: Option<(u32, Tape, bool)>,
    reports: Vec<Report>,
}

impl Visit {
    pub fn begin(ticket: Ticket) -> Self {
        let (token, lease, reports) = match TokenLease::take(&ticket.invite.room) {
            Ok((token, lease)) => (token, Some(lease), Vec::new()),
            Err(error) => {
                let notice = Report::Notice(say!("token-not-saved", error = error));
                (SeatToken::fresh(), None, vec![notice])
            }
        };
        let versions = Versions::of(games::ALL.iter().map(|&game| game as &dyn Game));
        let room = Room::new(
            token,
            ticket.profile.clone(),
            versions,
            games::find,
            ticket.plan.clone(),
            fresh_seed(),
        );
        let (invite, reach) = ticket.shared_invite();
        Self {
            online: Online::new(room, games::find, ticket.preferences),
            invite,
            reach,
            link: WebRtcLink::new(
                ticket.invite.clone(),
                ticket.plan.is_some(),
                ticket.profile.watches,
            ),
            is_announced: ticket.plan.is_none(),
            ticket,
            lease,
            tape: None,
            reports,
        }
    }

    pub fn update(&mut self, delta: Duration) -> Result<(), NetError> {
        self.ticket.readies_itself &= self.online.seat().is_none();
        if self.ticket.readies_itself {
            self.online.room.set_ready(true);
        }
        self.link.listing = self.listing();
        let updated = self.online.update(delta, &mut self.link);
        if !self.is_announced && self.link.is_registered() {
            self.is_announced = true;
            self.reports.push(Report::Opened);
        }
        self.reports.extend(self.online.room.take_notices().into_iter().map(Report::Notice));
        self.record();
        updated
    }

    fn listing(&self) -> Option<Listing> {
        let room = &self.online.room;
        let charter = room.charter().filter(|charter| charter.plan.is_listed && room.is_owner())?;
        Some(Listing {
            game: Name::lossy(&charter.plan.game),
            owner: self.ticket.profile.entrant.name.clone(),
            players: charter.players().count() as u8,
            seats: room.capacity() as u8,
        })
    }

    fn record(&mut self) {
        let (Some(bout), Some(recording)) = (self.online.room.bout(), self.online.recording())
        else {
            return;
        };
        self.tape.take_if(|(id, ..)| *id != bout.id);
        let (_, tape, is_reported) = self.tape.get_or_insert_with(|| {
            (bout.id, Tape::new(self.ticket.record.clone(), &bout.spec.game), false)
        });
        self.reports.extend(tape.sync(recording).err().map(Report::NotRecorded));
        if let (false, Some(result), Some(summary)) =
            (*is_reported, self.online.result(), self.online.summary())
        {
            *is_reported = true;
            self.reports.push(Report::Ended(Box::new(summary), result));
            // One who only waited through this match still wants its own in that file.
            self.ticket
                .record
                .take_if(|_| self.ticket.profile.watches || self.online.seat().is_some());
        }
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// Whether the room can be joined through [`Visit::invite`].
    pub fn is_open(&self) -> bool {
        self.is_announced && self.online.room.charter().is_some()
    }

    pub fn watches(&self) -> bool {
        self.ticket.profile.watches
    }

    /// Says goodbye. Keep the visit for a moment afterwards, or the goodbye may never be sent.
    pub fn leave(&mut self) {
        self.online.leave(&mut self.link);
        self.record();
        if let Some(lease) = self.lease.take() {
            lease.surrender();
        }
    }
}

/// How long to keep a visit after [`Visit::leave`].
pub const FAREWELL: Duration = Duration::from_millis(400);
