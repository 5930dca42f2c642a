import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";

/** A proxy on loopback that serves `port` under `prefix`, and can lose or hold its traffic. */
export async function startProxy(port, prefix = "") {
  const sockets = new Set();
  let frozen = false;
  const inner = (url) => url.slice(prefix.length).replace(/^\/?/, "/");

  const http = createServer((request, response) => {
    if (frozen) return;
    if (!request.url.startsWith(prefix)) return response.writeHead(404).end();
    const { method, headers } = request;
    const onward = forward({ host: "127.0.0.1", port, method, headers, path: inner(request.url) });
    onward.on("response", (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward).on("error", () => response.writeHead(502).end());
  });
  http.on("upgrade", (request, near) => {
    const far = connect(port, "127.0.0.1");
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${inner(request.url)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => {}).on("close", () => frozen || to.destroy());
      from.on("data", (data) => frozen || to.write(data));
    }
  });
  await once(http.listen(0, "127.0.0.1"), "listening");

  const cut = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${http.address().port}${prefix}`,
    /** Nothing gets through, and nothing closes. */
    freeze: () => (frozen = true),
    thaw: () => (frozen = false),
    cut,
    close: () => (cut(), http.close().closeAllConnections()),
  };
}
