import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

/** Runs in the page. What it hears goes to the tab's storage, which outlasts a reload. */
const LISTENER = `{
  const note = (line) => (sessionStorage.heard = (sessionStorage.heard ?? "") + line + "\\n");
  const { error } = console;
  console.error = (...parts) => (note(parts.join(" ")), error(...parts));
  addEventListener("error", ({ message, target }) => note(message ?? "Failed to load " + (target.src ?? target.href)), true);
  addEventListener("unhandledrejection", ({ reason }) => note("Unhandled rejection: " + reason));
  addEventListener("securitypolicyviolation", ({ blockedURI, sourceFile }) => note("The policy blocked " + blockedURI + " in " + sourceFile));
}`;

/**
 * Serves the game on `port` with a listener put ahead of its scripts, and its content policy intact.
 * WebKit's driver has no way to the console, and Firefox's is not told of the policy's violations.
 */
export async function startConsoleProxy(port) {
  const failures = [];
  const http = createServer((request, response) => {
    const { method, url: path } = request;
    if (path === "/listener.js")
      return response.writeHead(200, { "content-type": "text/javascript" }).end(LISTENER);
    const headers = { ...request.headers, "accept-encoding": "identity" };
    const onward = forward({ host: "127.0.0.1", port, method, headers, path });
    onward.on("response", async (answer) => {
      if (answer.statusCode >= 400) failures.push(`${method} ${path}: ${answer.statusCode}`);
      if (!answer.headers["content-type"]?.startsWith("text/html"))
        return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      delete answer.headers["content-length"];
      const page = (await text(answer)).replace(
        "<script",
        '<script src="/listener.js"></script>$&',
      );
      response.writeHead(answer.statusCode, answer.headers).end(page);
    });
    request.pipe(onward).on("error", () => response.destroy());
  });
  http.on("upgrade", (request, near) => {
    const far = connect(port, "127.0.0.1");
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    pipeline(near, far, near, () => {});
  });
  await once(http.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${http.address().port}/`,
    async errorsIn(browser) {
      const heard = await browser.evaluate(`sessionStorage.heard ?? ""`);
      return [...failures, ...heard.split("\n").filter(Boolean)];
    },
    close: () => http.close().closeAllConnections(),
  };
}
