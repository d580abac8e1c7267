// A pretend push service on loopback, and the browsers behind it. Its cryptography is Node's, not the server's.
import assert from "node:assert/strict";
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { eventually } from "./client.js";
import { atTheEnd } from "./processes.js";

/** @typedef {{path: string, headers: import("node:http").IncomingHttpHeaders, body: Buffer}} Delivery */

export class PushService {
  url = "";
  /** @type {Delivery[]} */
  deliveries = [];
  /** @type {Record<string, [number, Record<string, string>?]>} By path, in place of 201. */
  replies = {};

  static async create() {
    const service = new PushService();
    const listener = createServer(async (request, reply) => {
      const path = request.url ?? "";
      service.deliveries.push({ path, headers: request.headers, body: await buffer(request) });
      const [status, headers] = service.replies[path] ?? [201];
      reply.writeHead(status, headers).end();
    });
    await once(listener.listen(0, "127.0.0.1"), "listening");
    service.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (listener.address()).port}`;
    atTheEnd(() => listener.close().closeAllConnections());
    return service;
  }
}

export class Subscriber {
  path = `/push/${randomBytes(8).toString("hex")}`;
  #keys = createECDH("prime256v1");
  #secret = randomBytes(16);
  #taken = 0;

  /** @param {PushService} service */
  constructor(service) {
    this.service = service;
    const keys = { p256dh: this.#keys.generateKeys("base64url"), auth: this.#secret.toString("base64url") };
    this.subscription = { endpoint: service.url + this.path, expirationTime: null, keys };
  }

  get deliveries() {
    return this.service.deliveries.filter(({ path }) => path === this.path);
  }

  /** Waits for the next message, checks its signature, and opens it. */
  async next() {
    const { headers, body } = await eventually(() => this.deliveries[this.#taken]);
    this.#taken += 1;
    assert.equal(headers["content-encoding"], "aes128gcm");
    assert.ok(Number(headers.ttl) > 0);
    return { notice: JSON.parse(this.#open(body)), ...signedIn(headers.authorization ?? "") };
  }

  /**
   * RFC 8291.
   * @param {Buffer} body
   */
  #open(body) {
    const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 21 + body[20]), body.subarray(21 + body[20])];
    assert.ok(record.length <= body.readUInt32BE(16));
    /** @type {(secret: Buffer, pepper: Buffer, purpose: Buffer | string, length: number) => Buffer} */
    const derive = (secret, pepper, purpose, length) => Buffer.from(hkdfSync("sha256", secret, pepper, purpose, length));
    const both = Buffer.concat([Buffer.from("WebPush: info\0"), this.#keys.getPublicKey(), senderKey]);
    const material = derive(this.#keys.computeSecret(senderKey), this.#secret, both, 32);
    const key = derive(material, salt, "Content-Encoding: aes128gcm\0", 16);
    const cipher = createDecipheriv("aes-128-gcm", key, derive(material, salt, "Content-Encoding: nonce\0", 12));
    const padded = Buffer.concat([cipher.setAuthTag(record.subarray(-16)).update(record.subarray(0, -16)), cipher.final()]);
    assert.equal(padded.at(-1), 2);
    return padded.subarray(0, -1).toString();
  }
}

/**
 * RFC 8292.
 * @param {string} authorization
 */
function signedIn(authorization) {
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  const [x, y] = [1, 33].map((start) => Buffer.from(key, "base64url").subarray(start, start + 32).toString("base64url"));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  assert.ok(verify("sha256", signed, { key: publicKey, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url")));
  return { key, claims: JSON.parse(Buffer.from(claims, "base64url").toString()) };
}
