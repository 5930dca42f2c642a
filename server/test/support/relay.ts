import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Relays to the loopback service at `url`, and gives an address to use in its place. `delay` gives the
 * ms for which each piece is held, though none overtakes another.
 */
export async function startRelay(url, delay) {
  const address = new URL(url);
  const port = Number(address.port);
  const lines = new Set();
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", allowHalfOpen: true });
    const line = { near, far, silent: false };
    lines.add(line);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      let passed = Promise.resolve();
      from.setNoDelay().on("data", (data) => {
        if (line.silent) return;
        if (!delay) return void to.write(data);
        passed = Promise.all([passed, sleep(delay())]).then(() => to.destroyed || to.write(data));
      });
      for (const event of ["end", "error"]) from.on(event, () => line.silent || to.destroy());
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  address.port = relay.address().port;
  return {
    url: address.href,
    /** How many connections it has been asked for. */
    lines: () => lines.size,
    /** The connections that are open pass nothing more and never close. New ones work. */
    silence: () => lines.forEach((line) => (line.silent = true)),
    close() {
      for (const { near, far } of lines) [near, far].forEach((socket) => socket.destroy());
      relay.close();
    },
  };
}
