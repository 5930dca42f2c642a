/**
 * The service worker. It only puts a page of ours in place of the browser's when there is no network.
 * It keeps no copy of the game, so it can never serve an old one. The page gives it its words, in the
 * address under which it is registered.
 */
interface FetchEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

const words = new URLSearchParams(location.search);
const word = (name: string): string => (words.get(name) ?? "").replaceAll(/[<&"]/g, "");

const PAGE = `<!doctype html><html lang="${word("lang")}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Hogline</title>
<body style="margin:0;height:100vh;display:grid;place-content:center;text-align:center;background:#0f1a2a;color:#eef3fb;font:17px system-ui">
<h1>${word("title")}</h1><p style="margin:0 24px">${word("body")}</p>
<script>setInterval(() => fetch(location.href).then(() => location.reload(), () => {}), 2000)</script>`;

addEventListener(
  "install",
  () => void (self as unknown as { skipWaiting(): Promise<void> }).skipWaiting(),
);

const offline = (): Response =>
  new Response(PAGE, { status: 503, headers: { "Content-Type": "text/html" } });

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  const isGame = new URL(request.url).pathname === new URL("./", location.href).pathname;
  if (request.mode !== "navigate" || !isGame) return;
  (event as FetchEvent).respondWith(fetch(request).catch(offline));
});
