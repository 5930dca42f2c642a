/**
 * The build writes this into the page, so it runs before any other script has come. It keeps a tap on the
 * card that the server sent, and asks early for what will be needed. All that it imports is sent twice.
 */
import { normaliseCode } from "../../shared/protocol/codes.ts";
import { askEarly } from "../device/joining.ts";
import { recall } from "../device/storage.ts";

/** File names supplied by the build: each language's file, the scripts that draw the sheet, and the fonts. */
declare const FILES: { languages: Record<string, string>; sheet: string[]; fonts: string[] };

const RELOAD_AFTER_MS = 5000;

function preload(href: string): void {
  const font = { rel: "preload", as: "font" };
  const kind = href.endsWith(".woff2") ? font : { rel: "modulepreload" };
  // Without `crossOrigin`, Firefox fails a module that the main script asks for too.
  document.head.append(
    Object.assign(document.createElement("link"), { crossOrigin: "", href, ...kind }),
  );
}

/** Whether no first card is needed: a device gets its seat in a known room, and its usual team in a new one. */
const skipsCard = (code: string, card: Element): boolean =>
  Boolean(
    recall("visits")?.includes(JSON.stringify(code)) ||
    (recall("team") && card.hasAttribute("data-fresh")),
  );

function sayConnecting(card: Element): void {
  const title = card.querySelector("h2")!;
  title.textContent = title.dataset.then!;
}

function keepTaps(card: Element): void {
  function keep(event: Event): void {
    const button = (event.target as Element).closest("button:enabled");
    if (!button || (event as MouseEvent).button !== 0) return;
    card.querySelector(".tapped")?.classList.remove("tapped");
    button.classList.add("tapped");
    sayConnecting(card);
  }
  // The live card may come between the start of a press and its click.
  for (const type of ["mousedown", "pointerup", "click"]) card.addEventListener(type, keep);
}

function start(): void {
  const language = navigator.languages
    .map((tag) => tag.split("-")[0]!)
    .find((tag) => tag === "en" || tag in FILES.languages);
  if (language && language !== "en") preload(FILES.languages[language]!);

  // The line has dropped, or the server has been upgraded since it sent the page.
  for (const script of document.querySelectorAll("script[type=module]"))
    script.addEventListener("error", () => setTimeout(() => location.reload(), RELOAD_AFTER_MS));

  const served = document.querySelector(".served");
  if (!served) return;
  const query = new URLSearchParams(location.search);
  const code = normaliseCode(query.get("room") ?? "");
  if (code && skipsCard(code, served)) {
    for (const part of served.querySelectorAll(".row")) part.remove();
    sayConnecting(served);
  } else keepTaps(served);
  // Only the main script can tell what Play now has for someone who has been here before.
  if (recall("visits") || recall("lessonStep"))
    served.querySelector(".play-now + * small")?.replaceChildren("\u00a0");
  if (served.hasAttribute("data-plain")) askEarly(code);

  // The main script, the sheet's scripts and the fonts come in that order, so that they do not compete for the
  // line. The time so far is about one round trip, and the delays are tuned for slow 4G.
  const roundTrip = performance.now();
  setTimeout(() => FILES.sheet.forEach(preload), 0.75 * roundTrip);
  setTimeout(() => served.isConnected && FILES.fonts.forEach(preload), 2.25 * roundTrip);
}

// A page whose path lacks its final slash is about to be replaced.
if (!document.querySelector(".too-old") && location.pathname.endsWith("/")) start();
