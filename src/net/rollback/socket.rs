//! The socket that GGRS sees: a mailbox that the room empties and fills.

use std::{
    collections::BTreeMap,
    mem::discriminant,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use ggrs::{Message, NonBlockingSocket};

use super::packet::{Body, Limits, Packet};
use crate::net::MemberId;

#[derive(Clone, Default)]
pub(super) struct Mailbox(Arc<Mutex<Mail>>);

#[derive(Default)]
struct Mail {
    seats: usize,
    peers: BTreeMap<MemberId, Correspondent>,
    inbox: Vec<(MemberId, Message)>,
}

#[derive(Default)]
struct Correspondent {
    /// The seats whose inputs it sends.
    seats: usize,
    /// The newest packet of each kind. GGRS sends twice a frame, which chokes SCTP under loss.
    outbox: Vec<Packet>,
}

impl Mailbox {
    pub fn new(senders: &[MemberId], me: MemberId) -> Self {
        let mut mail = Mail { seats: senders.len(), ..Mail::default() };
        for &sender in senders.iter().filter(|&&sender| sender != me) {
            mail.peers.entry(sender).or_default().seats += 1;
        }
        Self(Arc::new(Mutex::new(mail)))
    }

    fn open(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn deliver(&self, from: MemberId, packet: Packet, our_frame: i32) {
        let mut mail = self.open();
        let Some(peer) = mail.peers.get(&from) else { return };
        let limits = Limits { seats: mail.seats, sender_seats: peer.seats, our_frame };
        mail.inbox.extend(packet.into_message(&limits).map(|message| (from, message)));
    }

    /// Empties the outboxes. Inputs and a handshake request stay until newer ones replace them:
    /// GGRS would wait 200 ms before it resent a lost one.
    pub fn collect(&self) -> Vec<(MemberId, Vec<Packet>)> {
        let take = |(&id, peer): (&MemberId, &mut Correspondent)| {
            let packets = peer.outbox.clone();
            let is_running = packets.iter().any(|packet| matches!(packet.body, Body::Input { .. }));
            peer.outbox.retain(|packet| match packet.body {
                Body::Input { .. } => true,
                Body::SyncRequest(_) => !is_running,
                _ => false,
            });
            (id, packets)
        };
        self.open().peers.iter_mut().map(take).collect()
    }
}

impl NonBlockingSocket<MemberId> for Mailbox {
    fn send_to(&mut self, message: &Message, to: &MemberId) {
        if let Some(peer) = self.open().peers.get_mut(to) {
            let packet = Packet::from(message);
            peer.outbox.retain(|older| discriminant(&older.body) != discriminant(&packet.body));
            peer.outbox.push(packet);
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(MemberId, Message)> {
        std::mem::take(&mut self.open().inbox)
    }
}
