//! A seeded network in memory with both paths, and the faults of each: SCTP's window and back-off on
//! the direct one, and TCP's waits on the relay.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, VecDeque},
    rc::Rc,
    time::Duration,
};

use taisen::{
    net::{Channel, Link, LinkEvent, LinkId, NetError, Route, Switch},
    sim::Rng,
};

use super::network::Weather;

/// IP, UDP, DTLS and SCTP. An acknowledgement is about as long.
const HEADER_BYTES: usize = 93;
const UPLINK_QUEUE: Duration = Duration::from_millis(300);
const HANDSHAKE: Duration = Duration::from_secs(2);
const USUAL_WINDOW: usize = 4764;
const WINDOW_AFTER_TIMEOUT: usize = 1191;
const FIRST_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Host {
    pub is_cut: bool,
    pub cannot_send_udp: bool,
    pub cannot_receive_udp: bool,
    pub has_lost_server: bool,
    pub uplink_kbits: Option<u32>,
    joined: Duration,
    busy_until: Duration,
}

pub struct Internet {
    pub now: Duration,
    pub hosts: Vec<Host>,
    pub relayed_packets: u32,
    pub direct_packets: u32,
    weather: Weather,
    rng: Rng,
    /// By sender and receiver.
    associations: BTreeMap<(usize, usize), Association>,
    /// When the last packet that was relayed between two hosts arrives.
    streams: BTreeMap<(usize, usize), Duration>,
    parcels: Vec<Parcel>,
}

struct Parcel {
    due: Duration,
    route: Route,
    ends: (usize, usize),
    number: u32,
    /// None for an acknowledgement.
    bytes: Option<Vec<u8>>,
}

#[derive(Default)]
struct Association {
    queued: VecDeque<Vec<u8>>,
    /// The sizes of the packets in flight, by number.
    in_flight: BTreeMap<u32, usize>,
    sent: u32,
    timer_started: Duration,
    timeouts: u32,
}

pub type Shared = Rc<RefCell<Internet>>;

impl Internet {
    pub fn new(weather: Weather, seed: u64) -> Shared {
        let (now, hosts, relayed_packets, direct_packets, associations, streams, parcels) =
            Default::default();
        let rng = Rng::new(seed);
        let internet = Self {
            now,
            hosts,
            relayed_packets,
            direct_packets,
            weather,
            rng,
            associations,
            streams,
            parcels,
        };
        Rc::new(RefCell::new(internet))
    }

    pub fn connect(internet: &Shared) -> Switch<Path, Path> {
        let Self { hosts, now, .. } = &mut *internet.borrow_mut();
        hosts.push(Host { joined: *now, ..Host::default() });
        let (host, opened) = (hosts.len() - 1, BTreeSet::new);
        let path = |route| Path { internet: internet.clone(), host, route, opened: opened() };
        Switch::new(path(Route::Direct), path(Route::Relay))
    }

    pub fn pass(&mut self, delta: Duration) {
        self.now += delta;
        for ends in self.associations.keys().copied().collect::<Vec<_>>() {
            self.transmit(ends);
        }
    }

    /// How long a packet waits to leave its host. None if the queue is full.
    fn queue(&mut self, from: usize, bytes: usize) -> Option<Duration> {
        let host = &mut self.hosts[from];
        let Some(kbits) = host.uplink_kbits else { return Some(Duration::ZERO) };
        let sending = Duration::from_millis(8 * (bytes + HEADER_BYTES) as u64) / kbits;
        let wait = host.busy_until.saturating_sub(self.now) + sending;
        (wait <= UPLINK_QUEUE).then(|| {
            host.busy_until = self.now + wait;
            wait
        })
    }

    /// One way. None if the packet is lost.
    fn travel(&mut self) -> Option<Duration> {
        let Weather(round_trip, jitter, loss) = self.weather;
        let millis = (round_trip / 2 + self.rng.below(2 * jitter + 1)).saturating_sub(jitter);
        (self.rng.below(100) >= loss).then(|| Duration::from_millis(millis.into()))
    }

    fn send_udp(&mut self, (from, to): (usize, usize), number: u32, bytes: Option<Vec<u8>>) {
        let (sender, receiver) = (&self.hosts[from], &self.hosts[to]);
        let is_blocked = sender.is_cut
            || receiver.is_cut
            || sender.cannot_send_udp
            || receiver.cannot_receive_udp;
        let wait = self.queue(from, bytes.as_ref().map_or(0, Vec::len));
        if let (false, Some(wait), Some(travel)) = (is_blocked, wait, self.travel()) {
            let (due, route) = (self.now + wait + travel, Route::Direct);
            self.parcels.push(Parcel { due, route, ends: (from, to), number, bytes });
        }
    }

    fn transmit(&mut self, ends: (usize, usize)) {
        let mut sctp = self.associations.remove(&ends).unwrap_or_default();
        if sctp.in_flight.is_empty() {
            sctp.timer_started = self.now;
        } else if self.now - sctp.timer_started > FIRST_TIMEOUT * (1 << sctp.timeouts.min(6)) {
            (sctp.timeouts, sctp.timer_started) = (sctp.timeouts + 1, self.now);
            sctp.in_flight.clear();
        }
        let window = if sctp.timeouts > 0 { WINDOW_AFTER_TIMEOUT } else { USUAL_WINDOW };
        while let Some(bytes) = sctp
            .queued
            .pop_front_if(|it| sctp.in_flight.values().sum::<usize>() + it.len() <= window)
        {
            sctp.sent += 1;
            self.direct_packets += 1;
            sctp.in_flight.insert(sctp.sent, bytes.len());
            self.send_udp(ends, sctp.sent, Some(bytes));
        }
        self.associations.insert(ends, sctp);
    }

    /// Two legs, on each of which a lost packet holds up the rest for a round trip and more.
    fn relay(&mut self, (from, to): (usize, usize), bytes: Vec<u8>) {
        if !self.reaches_server(from) || !self.reaches_server(to) {
            return;
        }
        let resent = Duration::from_millis(2 * u64::from(self.weather.0));
        let legs: Duration = (0..2).map(|_| self.travel().unwrap_or(resent)).sum();
        let due = self.now + legs + self.queue(from, bytes.len()).unwrap_or(UPLINK_QUEUE);
        let last = self.streams.entry((from, to)).or_default();
        *last = due.max(*last);
        let (due, route, bytes) = (*last, Route::Relay, Some(bytes));
        self.parcels.push(Parcel { due, route, ends: (from, to), number: 0, bytes });
        self.relayed_packets += 1;
    }

    fn reaches_server(&self, host: usize) -> bool {
        !self.hosts[host].is_cut && !self.hosts[host].has_lost_server
    }

    fn can_open(&self, route: Route, ends: [usize; 2]) -> bool {
        let can_shake_hands = |host: &Host| {
            !host.cannot_send_udp && !host.cannot_receive_udp && self.now - host.joined > HANDSHAKE
        };
        ends.iter().all(|&end| {
            self.reaches_server(end) && (route == Route::Relay || can_shake_hands(&self.hosts[end]))
        })
    }
}

pub struct Path {
    internet: Shared,
    host: usize,
    route: Route,
    opened: BTreeSet<usize>,
}

impl Link for Path {
    fn poll(&mut self, _: Duration) -> Result<Vec<LinkEvent>, NetError> {
        let (internet, me) = (&mut *self.internet.borrow_mut(), self.host);
        let link = |far: usize| LinkId { near: me as u128, far: far as u128 };
        let reachable = (0..internet.hosts.len())
            .filter(|&far| far != me && internet.can_open(self.route, [me, far]));
        let new = reachable.filter(|&far| self.opened.insert(far));
        let mut events: Vec<_> = new.map(|far| LinkEvent::Opened(link(far))).collect();
        let has_come =
            |it: &mut Parcel| it.ends.1 == me && it.route == self.route && it.due <= internet.now;
        for parcel in internet.parcels.extract_if(.., has_come).collect::<Vec<_>>() {
            let Parcel { ends: (far, _), number, bytes, .. } = parcel;
            if let Some(bytes) = bytes {
                events.push(LinkEvent::Received(link(far), Channel::Unreliable, bytes));
                if number % 2 == 1 {
                    internet.send_udp((me, far), number, None);
                }
            } else if let Some(sctp) = internet.associations.get_mut(&(me, far)) {
                sctp.in_flight.retain(|&sent, _| sent > number);
                (sctp.timeouts, sctp.timer_started) = (0, internet.now);
            }
        }
        Ok(events)
    }

    fn send(&mut self, to: LinkId, _: Channel, bytes: Vec<u8>) {
        let (internet, ends) = (&mut *self.internet.borrow_mut(), (self.host, to.far as usize));
        if self.route == Route::Relay {
            internet.relay(ends, bytes);
        } else if self.opened.contains(&ends.1) {
            internet.associations.entry(ends).or_default().queued.push_back(bytes);
            internet.transmit(ends);
        }
    }

    fn route(&self, link: LinkId) -> Option<Route> {
        let is_up = self.route == Route::Direct || self.internet.borrow().reaches_server(self.host);
        (is_up && self.opened.contains(&(link.far as usize))).then_some(self.route)
    }
}
