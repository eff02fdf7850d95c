//! The server: it introduces peers and serves the page. It sees no game traffic and stores nothing.

mod ice;
mod page;
mod rooms;
mod routes;
mod signalling;
mod stun;

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
    path::PathBuf,
    thread::JoinHandle,
};

use matchbox_signaling::SignalingServerBuilder;
use tokio::sync::oneshot;

pub use ice::{IceConfig, IceServer};

use crate::net::ServerUrl;

pub const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 3536);

#[derive(Clone, Debug)]
pub struct Config {
    pub listen: SocketAddr,
    /// The web build. None to look in the usual places.
    pub web: Option<PathBuf>,
    pub ice: IceConfig,
    /// Whether to answer STUN, on the same port number over UDP.
    pub stun: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self { listen: DEFAULT_ADDRESS, web: None, ice: IceConfig::default(), stun: false }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("{0} holds no web build (no index.html): run scripts/build-web")]
    NoWebBuild(PathBuf),
    #[error("the server failed: {0}")]
    Failed(#[from] io::Error),
}

/// A running server. Dropping it stops it.
pub struct Server {
    address: SocketAddr,
    has_page: bool,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Server {
    pub fn start(config: Config) -> Result<Self, ServerError> {
        let web = page::find_build(config.web)?;
        let has_page = web.is_some();
        let rooms = rooms::SharedRooms::default();
        let stun_port = routes::StunPort::default();
        let router = routes::router(rooms.clone(), config.ice, stun_port.clone(), web);
        // The stock routes are left out: they put no limit on a message's size. See `signalling::upgrade`.
        let mut server = SignalingServerBuilder::new(config.listen, signalling::Mesh, rooms)
            .build_with(|_| router);
        let address =
            server.bind().map_err(|error| ServerError::Listen(config.listen, io_cause(error)))?;
        let stun = config.stun.then(|| UdpSocket::bind(address)).transpose();
        let stun = stun.map_err(|error| ServerError::Listen(address, error))?;
        _ = stun_port.set(stun.is_some().then_some(address.port()));

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            runtime.block_on(async {
                if let Some(socket) = stun {
                    socket.set_nonblocking(true)?;
                    tokio::spawn(stun::answer(tokio::net::UdpSocket::from_std(socket)?));
                }
                tokio::select! {
                    served = server.serve() => served.map_err(io_cause),
                    _ = stopped => Ok(()),
                }
            })
        });
        Ok(Self { address, has_page, stop: Some(stop), thread: Some(thread) })
    }

    /// Serves until the process is stopped.
    pub fn wait(mut self) -> Result<(), ServerError> {
        let ended = self.thread.take().and_then(|thread| thread.join().ok());
        Ok(ended.unwrap_or_else(|| Err(io::Error::other("an internal error")))?)
    }

    /// Whether browsers get the game, rather than a page on how to join natively.
    pub fn has_page(&self) -> bool {
        self.has_page
    }

    /// Where this machine reaches the server.
    pub fn own_url(&self) -> ServerUrl {
        self.url(Some(self.address.ip()).filter(|ip| !ip.is_unspecified()))
    }

    /// Where other machines reach it.
    pub fn shared_url(&self) -> ServerUrl {
        self.url(self.shared_ip())
    }

    /// Who can open [`Server::shared_url`], unless it is everyone.
    pub fn reach(&self) -> Option<&'static str> {
        match self.shared_ip() {
            Some(ip) if is_public(ip) => None,
            Some(ip) if !ip.is_loopback() => Some("reach-local-network"),
            _ => Some("reach-this-machine"),
        }
    }

    fn shared_ip(&self) -> Option<IpAddr> {
        if !self.address.ip().is_unspecified() {
            return Some(self.address.ip());
        }
        let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
        let usable =
            interfaces.filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
        // Container bridges are private too, but no friend is on one.
        let is_bridge =
            |name: &str| ["docker", "br-", "virbr"].iter().any(|kind| name.starts_with(kind));
        usable.min_by_key(|it| (!is_public(it.ip()), is_bridge(&it.name))).map(|it| it.ip())
    }

    fn url(&self, ip: Option<IpAddr>) -> ServerUrl {
        let address =
            SocketAddr::new(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), self.address.port());
        address.to_string().parse().expect("a socket address is a server's address")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.stop.take());
        // Waiting frees the port for the next room.
        self.thread.take().map(JoinHandle::join);
    }
}

fn io_cause(error: matchbox_signaling::Error) -> io::Error {
    match error {
        matchbox_signaling::Error::Bind(cause) | matchbox_signaling::Error::Serve(cause) => cause,
        other => io::Error::other(other),
    }
}

fn is_public(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => {
            let is_carrier_nat = matches!(ip.octets(), [100, 64..128, ..]);
            !(ip.is_private() || ip.is_loopback() || ip.is_link_local() || is_carrier_nat)
        }
        IpAddr::V6(ip) => !(ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local()),
    }
}
