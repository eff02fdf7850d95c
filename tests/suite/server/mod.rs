//! The server's routes and limits, over loopback.

mod dawdlers;
mod from_home;
mod guest;
mod hub;
mod relay;

use std::{
    fs,
    io::{Read, Write},
    net::{TcpStream, UdpSocket},
    time::Duration,
};

use serde_json::Value;
use taisen::server::{Config, Exposure, IceConfig, Server};

struct Client {
    address: String,
    _server: Server,
}

impl Client {
    fn of(config: Config) -> Self {
        Self::start(config, Exposure::default())
    }

    fn exposed(change: impl FnOnce(&mut Exposure)) -> Self {
        let mut exposure = Exposure::default();
        change(&mut exposure);
        Self::start(Config::default(), exposure)
    }

    fn start(config: Config, exposure: Exposure) -> Self {
        let config = Config { listen: "127.0.0.1:0".parse().unwrap(), ..config };
        let server = Server::start_with(config, exposure).unwrap();
        let address = server.own_url().to_string().replace("http://", "").replace('/', "");
        Self { address, _server: server }
    }

    fn open(&self, request: &str, rest: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nhost: test\r\n{rest}").unwrap();
        stream
    }

    fn ask(&self, request: &str, headers: &str, body: &str) -> String {
        let rest =
            format!("{headers}connection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len());
        std::io::read_to_string(self.open(request, &rest)).unwrap()
    }

    fn json(&self, request: &str, body: &str) -> Value {
        serde_json::from_str(self.ask(request, "", body).split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    fn metric(&self, name: &str) -> usize {
        let (text, start) = (self.ask("GET /metrics", "", ""), format!("taisen_{name} "));
        text.lines().find_map(|line| line.strip_prefix(&start)).unwrap().parse().unwrap()
    }

    /// A signalling connection and its peer id, or None if it is refused.
    fn connect(&self, room: &str) -> Option<(TcpStream, String)> {
        let upgrade = "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
        let mut stream = self.open(&format!("GET /signal/{room}"), upgrade);
        let (mut text, mut buffer) = (String::new(), [0; 1024]);
        while !text.contains('}') {
            let length = stream.read(&mut buffer).unwrap();
            text += &String::from_utf8_lossy(&buffer[..length]);
            if length == 0 || !text.starts_with("HTTP/1.1 101") {
                return None;
            }
        }
        Some((stream, text.split_once("IdAssigned\":\"")?.1[..36].into()))
    }

    fn await_clients(&self, clients: u32) -> Value {
        let mut answers = (0..400).map(|_| {
            std::thread::sleep(Duration::from_millis(25));
            self.json("GET /health", "")
        });
        answers.find(|health| health["clients"] == clients).expect("it happens")
    }
}

/// A text frame with a mask of zeroes.
fn frame(text: &str) -> Vec<u8> {
    [&[0x81, 0xfe][..], &(text.len() as u16).to_be_bytes(), &[0; 4], text.as_bytes()].concat()
}

#[test]
fn a_room_has_a_limit_and_is_freed_when_it_empties() {
    let client = Client::of(Config::default());
    let members: Vec<_> = (0..120).map_while(|_| client.connect("den")).collect();
    assert_eq!((members.len(), &client.await_clients(96)["rooms"]), (96, &1.into()));
    drop(members);
    assert_eq!(client.await_clients(0)["rooms"], 0);
}

#[test]
fn garbage_an_oversized_message_and_a_flood_drop_only_their_sender() {
    let client = Client::of(Config::default());
    let (_bystander, id) = client.connect("den").unwrap();
    let signal =
        |data: &str| frame(&format!(r#"{{"Signal":{{"receiver":"{id}","data":{data}}}}}"#));
    let oversized = signal(&format!(r#"{{"IceCandidate":"{}"}}"#, "x".repeat(20_000)));
    for bytes in
        [frame("{"), signal(r#"{"Offer":"v=0"}"#), oversized, frame("\"KeepAlive\"").repeat(3000)]
    {
        let (mut sender, _) = client.connect("den").unwrap();
        _ = sender.write_all(&bytes);
        assert_eq!(client.await_clients(1)["rooms"], 1);
    }
}

#[test]
fn only_a_member_lists_a_room_and_quick_match_pairs_by_game() {
    let client = Client::of(Config::default());
    let (_owner, id) = client.connect("den").unwrap();
    for (peer, listed) in [("00000000-0000-0000-0000-000000000000", 0), (&id, 1)] {
        let listing = r#"{"game":"chains","owner":"a","players":1,"seats":4}"#;
        client.json("POST /rooms/den", &format!(r#"{{"peer":"{peer}","listing":{listing}}}"#));
        assert_eq!(client.json("GET /rooms", "").as_array().unwrap().len(), listed);
    }
    let [a, b, c, d] = ["chains", "reversi", "chains", "chains"]
        .map(|game| client.json(&format!("POST /quick/{game}"), ""));
    assert!(a == c && a != b && a != d);
}

#[test]
fn the_page_is_served_precompressed_and_nothing_outside_its_folder_is() {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir_all(root.path().join("web/build/1")).unwrap();
    for name in [
        "secret",
        "web/index.html",
        "web/build/1/a.wasm",
        "web/build/1/a.wasm.br",
        "web/build/1/a.wasm.gz",
    ] {
        fs::write(root.path().join(name), name).unwrap();
    }
    let client = Client::of(Config { web: Some(root.path().join("web")), ..Config::default() });
    assert!(client.ask("GET /?room=den", "", "").contains("cache-control: no-cache"));
    for (encoding, file) in [("br", "a.wasm.br"), ("gzip", "a.wasm.gz")] {
        let answer =
            client.ask("GET /build/1/a.wasm", &format!("accept-encoding: {encoding}\r\n"), "");
        assert!(
            answer.ends_with(file)
                && answer.contains("application/wasm")
                && answer.contains("immutable")
        );
    }
    for path in ["/../secret", "/%2e%2e/secret", "/build/..%2f..%2fsecret"] {
        assert!(client.ask(&format!("GET {path}"), "", "").starts_with("HTTP/1.1 404"));
    }
}

#[test]
fn it_answers_stun_and_hands_out_turn_logins_that_expire() {
    let ice =
        IceConfig::new(vec!["turn:example.org".parse().unwrap()], Some("secret".into())).unwrap();
    let client = Client::of(Config { ice, stun: true, ..Config::default() });
    let info = client.json("POST /rooms/den", "{}");
    let expiry: i64 =
        info["login"]["username"].as_str().unwrap().replace(":taisen", "").parse().unwrap();
    assert!((1..=8 * 3600).contains(&(expiry - taisen::store::now())));

    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    socket.send_to(b"garbage", &client.address).unwrap();
    socket.send_to(b"\0\x01\0\0\x21\x12\xa4\x42twelve bytes", &client.address).unwrap();
    let mut reply = [0; 100];
    socket.recv(&mut reply).unwrap();
    assert_eq!(
        u16::from_be_bytes([reply[26], reply[27]]) ^ 0x2112,
        socket.local_addr().unwrap().port()
    );
}

#[test]
fn nobody_overwrites_a_listing_while_its_maker_is_in_the_room() {
    let client = Client::of(Config::default());
    let [(owner, owners_id), (_guest, guests_id)] =
        [(); 2].map(|()| client.connect("den").unwrap());
    let list = |id: &str, name: &str| {
        let listing = format!(r#"{{"game":"chains","owner":"{name}","players":1,"seats":4}}"#);
        client.json("POST /rooms/den", &format!(r#"{{"peer":"{id}","listing":{listing}}}"#));
        client.json("GET /rooms", "")[0]["owner"].clone()
    };
    assert_eq!([list(&owners_id, "owner"), list(&guests_id, "guest")], ["owner", "owner"]);
    drop(owner);
    client.await_clients(1);
    assert_eq!(list(&guests_id, "guest"), "guest");
}
