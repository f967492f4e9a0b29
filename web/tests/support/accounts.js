/** Talks to a server's HTTP API as one browser would, with its cookie. */

import { execFile } from "node:child_process";
import { on, once } from "node:events";
import { promisify } from "node:util";
import { requests } from "../../tools/protocol/schema.js";
import { checkMessage } from "./schema.js";
import { connect, program } from "./server.js";
import { storeFlags } from "./store.js";

export const PASSWORD = "seven bees hum";

/** A device with no cookie yet. `headers` go with all that it sends. */
export function device(server, headers = {}) {
  const self = {
    server,
    cookie: "",
    headers: () => ({ ...(self.cookie && { cookie: self.cookie }), ...headers }),
    async fetch(path, options = {}) {
      const response = await fetch(`${self.server.url}${path}`, {
        ...options,
        headers: { ...self.headers(), ...options.headers },
      });
      self.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? self.cookie;
      return response;
    },
    /** Sends a request by its route. Gives the answer, or a file's text; a refusal is thrown. */
    async ask(type, fields = {}) {
      const [method, route] = requests[type].http.split(" ");
      const path = route.replace(/:(\w+)/g, (_, key) => encodeURIComponent(fields[key]));
      const response = await (method === "GET"
        ? self.fetch(`${path}?${new URLSearchParams(fields)}`)
        : self.fetch(path, { method, body: JSON.stringify(fields) }));
      if (response.headers.has("content-disposition")) return { text: await response.text() };
      const answer = await response.json();
      if (!response.ok) throw Object.assign(new Error(), answer, { status: response.status });
      checkMessage({ ...answer, type: "ok" }, type);
      return answer;
    },
    /** A socket that carries the cookie. */
    connect: (node = self.server) => connect(node, { headers: self.headers() }),
  };
  return self;
}

export async function guest(server, headers) {
  const self = device(server, headers);
  await self.ask("me");
  return self;
}

/** A device that has registered. It has the `name` and the `recovery` code. */
export async function member(server, name, fields) {
  const self = device(server);
  return Object.assign(self, await self.ask("register", { name, password: PASSWORD, ...fields }));
}

export async function signIn(server, name, password = PASSWORD) {
  const self = device(server);
  return Object.assign(self, await self.ask("login", { name, password }));
}

/** Runs `waggle admin` on a server's store. Gives what it printed; a failure is thrown. */
export async function admin(server, ...words) {
  const flags = storeFlags(server.data, program);
  return (await promisify(execFile)(program, ["admin", ...words, ...flags])).stdout.trim();
}

/** The next message of a type that a socket is pushed. */
export async function nextPush(client, type) {
  for await (const [data] of on(client.socket, "message"))
    if (JSON.parse(data).type === type) return JSON.parse(data);
}

export function hungUp({ socket }) {
  return socket.readyState === socket.CLOSED ? Promise.resolve() : once(socket, "close");
}
