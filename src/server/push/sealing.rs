//! Web Push's cryptography: a message for one browser's eyes (RFC 8291), and the server's signature (RFC 8292).

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::rand::{SystemRandom, generate};
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use ring::{aead, agreement, hkdf};
use serde_json::json;
use sqlx::Row;

use crate::server::db::{Database, damaged};
use crate::server::{DAY, Result, SECOND, now};

const RECORD_SIZE: u32 = 4096;
const END_OF_LAST_RECORD: u8 = 2;
const HAS_RANDOMNESS: &str = "the system has a source of randomness";

pub(super) struct Recipient {
    key: [u8; 65],
    secret: [u8; 16],
}

impl Recipient {
    pub fn read(p256dh: &str, auth: &str) -> Option<Recipient> {
        let bytes = |text: &str| URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
        Some(Recipient { key: bytes(p256dh)?.try_into().ok()?, secret: bytes(auth)?.try_into().ok()? })
    }

    /// A body in the `aes128gcm` coding. `None` if the recipient's key is no point of the curve.
    pub fn seal(&self, message: &[u8]) -> Option<Vec<u8>> {
        let random = SystemRandom::new();
        let salt: [u8; 16] = generate(&random).ok()?.expose();
        let private = agreement::EphemeralPrivateKey::generate(&agreement::ECDH_P256, &random).ok()?;
        let public = private.compute_public_key().ok()?;
        let theirs = agreement::UnparsedPublicKey::new(&agreement::ECDH_P256, &self.key);
        let purpose = [b"WebPush: info\0", &self.key[..], public.as_ref()].concat();
        let material: [u8; 32] =
            agreement::agree_ephemeral(private, &theirs, |shared| derive(&self.secret, shared, &purpose)).ok()?;
        let key: [u8; 16] = derive(&salt, &material, b"Content-Encoding: aes128gcm\0");
        let nonce = aead::Nonce::assume_unique_for_key(derive(&salt, &material, b"Content-Encoding: nonce\0"));
        let mut record = [message, &[END_OF_LAST_RECORD]].concat();
        let key = aead::LessSafeKey::new(aead::UnboundKey::new(&aead::AES_128_GCM, &key).ok()?);
        key.seal_in_place_append_tag(nonce, aead::Aad::empty(), &mut record).ok()?;
        Some([&salt[..], &RECORD_SIZE.to_be_bytes(), &[public.as_ref().len() as u8], public.as_ref(), &record].concat())
    }
}

/// HKDF with SHA-256, for up to 32 bytes.
fn derive<const LENGTH: usize>(salt: &[u8], secret: &[u8], purpose: &[u8]) -> [u8; LENGTH] {
    let (mut block, extracted) = ([0; 32], hkdf::Salt::new(hkdf::HKDF_SHA256, salt).extract(secret));
    extracted
        .expand(&[purpose], hkdf::HKDF_SHA256)
        .and_then(|key| key.fill(&mut block))
        .expect("one block is asked for");
    std::array::from_fn(|index| block[index])
}

pub(super) struct Signer(EcdsaKeyPair);

impl Signer {
    /// The first server to start makes the key. A browser's subscription is good only for that one.
    pub async fn shared_by(db: &Database) -> Result<Signer> {
        let random = SystemRandom::new();
        let fresh = URL_SAFE_NO_PAD.encode(EcdsaKeyPair::generate_pkcs8(&ES256, &random).expect(HAS_RANDOMNESS));
        let mut tx = db.begin().await?;
        sql!("INSERT INTO push_key (id, pkcs8) VALUES (1, $1) ON CONFLICT DO NOTHING", fresh).execute(&mut *tx).await?;
        let kept: String = sql!("SELECT pkcs8 FROM push_key").fetch_one(&mut *tx).await?.try_get(0)?;
        tx.commit().await?;
        let kept = URL_SAFE_NO_PAD.decode(kept).map_err(damaged)?;
        EcdsaKeyPair::from_pkcs8(&ES256, &kept, &random).map(Signer).map_err(damaged)
    }

    pub fn public_key(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.0.public_key())
    }

    /// The `Authorization` header for the push service at `origin`, from the server at `site`.
    pub fn authorization(&self, origin: &str, site: &str) -> String {
        let claims = json!({ "aud": origin, "exp": (now() + DAY / 2) / SECOND, "sub": site });
        let parts = [json!({ "typ": "JWT", "alg": "ES256" }), claims];
        let signed = parts.map(|part| URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let signature = self.0.sign(&SystemRandom::new(), signed.as_bytes()).expect(HAS_RANDOMNESS);
        format!("vapid t={signed}.{}, k={}", URL_SAFE_NO_PAD.encode(signature), self.public_key())
    }
}
