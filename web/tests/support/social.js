/** Tables between users, and a stand-in for a push service. */

import assert from "node:assert/strict";
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";
import { startServer } from "./server.js";
import { onPostgres } from "./store.js";

/** Another node of the same store; or on SQLite, the same server. */
export async function secondNode(server, options) {
  if (!onPostgres) return server;
  const node = await startServer({ ...options, data: server.data });
  after(() => node.stop());
  return node;
}

/** Gives a table at which these users sit in order, and which none of them has open. */
export async function sitDown([first, ...others], setup = {}) {
  const maker = await first.connect();
  const seats = [[{ kind: "here", name: "P0" }], ...others.map(() => [{ kind: "friend" }])];
  const { table, invite } = await maker.ask("create", { game: "hive", seats, ...setup });
  maker.close();
  for (const [index, user] of others.entries()) {
    const socket = await user.connect();
    await socket.ask("join", { table });
    await socket.ask("sit", { invite, name: `P${index + 1}` });
    await socket.ask("leave");
    socket.close();
  }
  return table;
}

/** Comes to a table, makes the first legal move, and goes. */
export async function dropIn(user, table, node) {
  const socket = await user.connect(node);
  await socket.ask("join", { table });
  const { you, moves } = await socket.until((state) => state.you.canAct);
  await socket.ask("move", { seat: you.viewer, move: moves[0].text });
  await socket.ask("leave");
  socket.close();
}

/** Waits until a socket has been sent a message of that type. */
export async function pushed(client, type) {
  const find = () => client.traffic.map((text) => JSON.parse(text)).find((m) => m.type === type);
  while (!find()) await once(client.socket, "message");
  return find();
}

const derive = (secret, salt, info, size) =>
  Buffer.from(hkdfSync("sha256", secret, salt, info, size));

function decrypt(body, ecdh, auth) {
  const [salt, sender] = [body.subarray(0, 16), body.subarray(21, 86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), ecdh.getPublicKey(), sender]);
  const secret = derive(ecdh.computeSecret(sender), auth, info, 32);
  const decipher = createDecipheriv(
    "aes-128-gcm",
    derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
    derive(secret, salt, "Content-Encoding: nonce\0", 12),
  ).setAuthTag(body.subarray(-16));
  const plain = Buffer.concat([decipher.update(body.subarray(86, -16)), decipher.final()]);
  assert.equal(plain.at(-1), 2);
  return JSON.parse(plain.subarray(0, -1));
}

function claimsOf(authorization, key) {
  const [, signed, signature, named] = authorization.match(/^vapid t=(.+)\.([^.]+), k=(.+)$/);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString("base64url"));
  const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const checker = { key: signer, dsaEncoding: "ieee-p1363" };
  assert.equal(named, key);
  assert(verify("sha256", Buffer.from(signed), checker, Buffer.from(signature, "base64url")));
  return JSON.parse(Buffer.from(signed.split(".")[1], "base64url"));
}

export function makeKeys() {
  const ecdh = createECDH("prime256v1");
  const auth = randomBytes(16);
  const keys = { p256dh: ecdh.generateKeys("base64url"), auth: auth.toString("base64url") };
  return { ecdh, auth, keys };
}

/** A push service on a loopback port. A server that is started with its `flags` may send to it. */
export async function startPushService() {
  const devices = new Map();
  const arrivals = new EventEmitter();
  const strays = [];
  const http = createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const device = devices.get(request.url);
    if (device) {
      const { headers } = request;
      const claims = claimsOf(headers.authorization, device.key);
      device.got.push({
        ...decrypt(Buffer.concat(chunks), device.ecdh, device.auth),
        claims,
        headers,
      });
    } else strays.push(request.url);
    response.writeHead(device?.statuses.shift() ?? 201, { location: "/elsewhere" }).end();
    arrivals.emit("push");
  });
  await once(http.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${http.address().port}`;
  return {
    origin,
    strays,
    flags: ["--push-test-port", http.address().port],
    /** A device of the user's, which is answered with those `statuses` first. */
    async subscribe(user, { statuses = [], ...fields } = {}) {
      const path = `/${randomBytes(8).toString("hex")}`;
      const device = { ...makeKeys(), ...(await user.ask("pushKey")), statuses, got: [] };
      device.endpoint = origin + path;
      device.until = async (count) => {
        while (device.got.length < count) await once(arrivals, "push");
        return device.got.map(({ kind }) => kind);
      };
      devices.set(path, device);
      const { endpoint, keys } = device;
      await user.ask("pushSubscribe", { endpoint, keys, language: "en", ...fields });
      return device;
    },
  };
}
