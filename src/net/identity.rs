//! Who a peer is. Every visit gets a new name from the server, so a seat hangs on a secret instead.

use ed25519_compact::{KeyPair, PublicKey, Seed, Signature};
use serde::{Deserialize, Serialize};

use super::LinkId;

/// A member's public name: the start of the public key of its [`SeatToken`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId([u8; 8]);

/// The secret that holds a seat. It never leaves its machine, so not even a fellow player can reuse it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SeatToken(pub [u8; 32]);

/// Shows that the sender has a token, on one link only.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Proof {
    key: [u8; 32],
    signature: Vec<u8>,
}

pub(super) struct Signer(KeyPair);

impl SeatToken {
    pub fn fresh() -> Self {
        Self(secret())
    }
}

pub(super) fn secret<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

fn challenge(link: LinkId) -> Vec<u8> {
    [link.near.to_le_bytes(), link.far.to_le_bytes()].concat()
}

fn member(key: &[u8; 32]) -> MemberId {
    MemberId(std::array::from_fn(|index| key[index]))
}

impl Signer {
    pub fn new(SeatToken(mut seed): SeatToken) -> Self {
        // The key library refuses a seed of all zeroes, which a damaged file could hold.
        seed[0] |= 1;
        Self(KeyPair::from_seed(Seed::new(seed)))
    }

    pub fn member(&self) -> MemberId {
        member(&self.0.pk)
    }

    pub fn prove(&self, link: LinkId) -> Proof {
        Proof { key: *self.0.pk, signature: self.0.sk.sign(challenge(link), None).to_vec() }
    }
}

impl Proof {
    /// Who is at the far end of the link, if the proof was made for it.
    pub fn check(&self, link: LinkId) -> Option<MemberId> {
        let signature = Signature::from_slice(&self.signature).ok()?;
        PublicKey::new(self.key).verify(challenge(link.reversed()), &signature).ok()?;
        Some(member(&self.key))
    }
}
