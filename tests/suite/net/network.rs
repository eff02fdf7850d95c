//! A seeded network in memory, with delay, jitter, loss and splits.

use std::{collections::BTreeMap, time::Duration};

use taisen::{
    net::{Channel, Link, LinkEvent, LinkId, NetError},
    sim::Rng,
};

/// Round trip and jitter in milliseconds, and loss in percent each way.
#[derive(Clone, Copy)]
pub struct Weather(pub u32, pub u32, pub u32);

pub struct Network {
    pub now: Duration,
    /// Only ports in the same group hear each other.
    pub groups: Vec<u32>,
    /// Two ports that cannot reach each other.
    pub severed: Option<[usize; 2]>,
    /// A copy of everything sent, once it is switched on.
    pub tapped: Option<Vec<(Channel, Vec<u8>)>>,
    /// The ports that asked for new links, in order.
    pub redials: Vec<usize>,
    weather: Weather,
    rng: Rng,
    /// What is on its way, by receiver and sender. A link is open once it has an entry.
    wires: BTreeMap<(usize, usize), Vec<Parcel>>,
}

struct Parcel {
    due: Duration,
    channel: Channel,
    bytes: Vec<u8>,
}

impl Network {
    pub fn new(weather: Weather, seed: u64) -> Self {
        let (now, groups, redials, wires) = Default::default();
        Self {
            now,
            groups,
            severed: None,
            tapped: None,
            redials,
            weather,
            rng: Rng::new(seed),
            wires,
        }
    }

    pub fn add_port(&mut self) -> usize {
        self.groups.push(0);
        self.groups.len() - 1
    }

    pub fn cut(&mut self, port: usize) {
        self.groups[port] = 1000 + port as u32;
    }

    pub fn port(&mut self, index: usize) -> Port<'_> {
        Port(self, index)
    }

    /// Whether a datagram sent now gets through.
    pub fn carries(&mut self, from: usize, to: usize) -> bool {
        self.groups[from] == self.groups[to] && self.rng.below(100) >= self.weather.2
    }
}

pub struct Port<'a>(&'a mut Network, usize);

impl Link for Port<'_> {
    fn poll(&mut self, _: Duration) -> Result<Vec<LinkEvent>, NetError> {
        let (Network { now, groups, wires, .. }, me) = (&mut *self.0, self.1);
        let mut events = Vec::new();
        for far in (0..groups.len()).filter(|&far| far != me && groups[far] == groups[me]) {
            let link = LinkId { near: me as u128, far: far as u128 };
            let wire = wires.entry((me, far)).or_insert_with(|| {
                events.push(LinkEvent::Opened(link));
                Vec::new()
            });
            let arrived = wire.extract_if(.., |parcel| parcel.due <= *now);
            events.extend(arrived.map(|it| LinkEvent::Received(link, it.channel, it.bytes)));
        }
        Ok(events)
    }

    fn redial(&mut self) {
        self.0.redials.push(self.1);
    }

    fn send(&mut self, to: LinkId, channel: Channel, bytes: Vec<u8>) {
        let (network, from, to) = (&mut *self.0, self.1, to.far as usize);
        network.tapped.iter_mut().for_each(|tap| tap.push((channel, bytes.clone())));
        if network.severed == Some([from.min(to), from.max(to)]) {
            return;
        }
        let Weather(round_trip, jitter, _) = network.weather;
        let delay = (round_trip / 2 + network.rng.below(2 * jitter + 1)).saturating_sub(jitter);
        let mut due = network.now + Duration::from_millis(delay.into());
        if !network.carries(from, to) {
            match channel {
                Channel::Unreliable => return,
                Channel::Reliable => due += Duration::from_millis((200 + round_trip).into()),
            }
        }
        let wire = network.wires.entry((to, from)).or_default();
        if channel == Channel::Reliable {
            let before = wire.iter().rfind(|parcel| parcel.channel == channel);
            due = due.max(before.map_or(due, |parcel| parcel.due));
        }
        wire.push(Parcel { due, channel, bytes });
    }
}
