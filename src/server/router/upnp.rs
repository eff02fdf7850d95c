//! A router that speaks UPnP.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddrV4},
    time::Duration,
};

use igd_next::{AddPortError, Gateway, PortMappingProtocol, SearchOptions};

use super::{LEASE_SECONDS, Router, Transport};

const SEARCH_TIME: Duration = Duration::from_secs(2);
/// What the router's own page shows beside the mapping.
const DESCRIPTION: &str = "Taisen";

struct Upnp {
    gateway: Gateway,
    inside: SocketAddrV4,
}

/// Only the network's own router is believed, if that is known.
pub(super) fn find(inside: SocketAddrV4, router: Option<Ipv4Addr>) -> Option<Box<dyn Router>> {
    let mut options = SearchOptions::default();
    options.bind_addr = (*inside.ip(), 0).into();
    (options.timeout, options.single_search_timeout) = (Some(SEARCH_TIME), Some(SEARCH_TIME));
    options.allowed_gateway_ips.extend(router.map(IpAddr::V4));
    Some(Box::new(Upnp { gateway: igd_next::search_gateway(options).ok()?, inside }))
}

fn protocol(transport: Transport) -> PortMappingProtocol {
    match transport {
        Transport::Tcp => PortMappingProtocol::TCP,
        Transport::Udp => PortMappingProtocol::UDP,
    }
}

impl Router for Upnp {
    fn outside_ip(&self) -> Option<IpAddr> {
        self.gateway.get_external_ip().ok()
    }

    fn map(&self, transport: Transport, wanted: u16) -> Result<u16, String> {
        let (protocol, inside) = (protocol(transport), self.inside.into());
        let add = |lease| self.gateway.add_port(protocol, wanted, inside, lease, DESCRIPTION);
        let added = match add(LEASE_SECONDS) {
            Err(AddPortError::OnlyPermanentLeasesSupported) => add(0),
            Err(AddPortError::PortInUse) => {
                let any = self.gateway.add_any_port(protocol, inside, LEASE_SECONDS, DESCRIPTION);
                return any.map_err(|error| error.to_string());
            }
            added => added,
        };
        added.map(|()| wanted).map_err(|error| error.to_string())
    }

    fn unmap(&self, transport: Transport, outside: u16) {
        _ = self.gateway.remove_port(protocol(transport), outside);
    }
}
