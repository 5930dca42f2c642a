import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { until } from "./wait.ts";

/** A push service on loopback, which also holds its browsers' keys, and so can read what arrives. */
export async function startPushService() {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const browser = browsers.get(request.url);
    if (!browser) return void (service.strays++, response.writeHead(404).end());
    const [status = 201, headers, reason] = browser.answers.shift() ?? [];
    const plain = ece.decrypt(body, { version: "aes128gcm", ...browser.secrets });
    const message = JSON.parse(plain.toString());
    browser.posts.push({
      ...message,
      plain: plain.toString(),
      headers: request.headers,
      status,
      at: Date.now(),
    });
    if (status !== "silent") response.writeHead(status, headers).end(reason);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const service = {
    origin: `http://127.0.0.1:${server.address().port}`,
    strays: 0,
    close: () => server.close().closeAllConnections(),
    /** A browser with the keys that a fixture has kept, under the path `/name`. */
    adopt(name, { privateKey, auth }) {
      const browser = service.browser();
      browser.secrets.privateKey.setPrivateKey(privateKey, "base64url");
      browser.secrets.authSecret = Buffer.from(auth, "base64url");
      browsers.set(`/${name}`, browser);
      return browser;
    },
    /** `answers` are `[status, headers, body]` for its first pushes. */
    browser(...answers) {
      const [privateKey, auth, path] = [
        createECDH("prime256v1"),
        randomBytes(16),
        `/${browsers.size}`,
      ];
      const keys = {
        p256dh: privateKey.generateKeys("base64url"),
        auth: auth.toString("base64url"),
      };
      const browser = {
        answers,
        posts: [],
        secrets: { privateKey, authSecret: auth },
        device: randomBytes(16).toString("hex"),
        subscription: { endpoint: service.origin + path, expirationTime: null, keys },
        titles: () => browser.posts.map(({ title }) => title),
        /** The push of that number, counted from 1. */
        push: (number) => until(() => browser.posts[number - 1], `push ${number}`),
      };
      browsers.set(path, browser);
      return browser;
    },
  };
  return service;
}

export function usePushService() {
  const service = {};
  let started;
  beforeEach(async () => Object.setPrototypeOf(service, (started = await startPushService())));
  afterEach(() => started.close());
  return service;
}

export async function postPush(url, path, body, token) {
  const response = await fetch(new URL(`api/push/${path}`, url), {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}
