/**
 * The build writes this into the page, so it runs before any other script has come. It keeps a tap on the
 * card that the server sent, and asks early for what will be needed. All that it imports is sent twice.
 */
import { normaliseCode } from "../shared/protocol/codes.ts";
import { askEarly } from "./device/joining.ts";
import { recall } from "./device/storage.ts";

/** The build gives these: each language's file, those that draw the sheet, and the font's. */
declare const FILES: { languages: Record<string, string>; sheet: string[]; fonts: string[] };

function preload(href: string): void {
  const font = { rel: "preload", as: "font", crossOrigin: "" };
  const kind = href.endsWith(".woff2") ? font : { rel: "modulepreload" };
  document.head.append(Object.assign(document.createElement("link"), { href, ...kind }));
}

/** Whoever has been in the room before has a seat to go back to, and must not be asked for one. */
const knows = (code: string): boolean => recall("visits")?.includes(`"code":"${code}"`) === true;

function keepTaps(card: Element): void {
  function keep({ target }: Event): void {
    const button = (target as Element).closest("button:enabled");
    if (!button) return;
    card.querySelector(".tapped")?.classList.remove("tapped");
    button.classList.add("tapped");
    const title = card.querySelector("h2")!;
    title.textContent = title.dataset.then!;
  }
  // The live card may come between the start of a press and its click.
  for (const type of ["mousedown", "pointerup", "click"]) card.addEventListener(type, keep);
}

function start(): void {
  const language = navigator.languages
    .map((tag) => tag.split("-")[0]!)
    .find((tag) => tag === "en" || tag in FILES.languages);
  if (language && language !== "en") preload(FILES.languages[language]!);

  const served = document.querySelector(".served");
  if (!served) return;
  const query = new URLSearchParams(location.search);
  const code = normaliseCode(query.get("room") ?? "");
  if (code && knows(code)) served.remove();
  else keepTaps(served);
  if (served.hasAttribute("data-plain")) askEarly(code);

  // Each is one round trip behind the last, so that it takes none of the line until that has come.
  const roundTrip = performance.now();
  setTimeout(() => FILES.sheet.forEach(preload), roundTrip);
  setTimeout(() => FILES.fonts.forEach(preload), 2 * roundTrip);
}

// Without its last slash, the page is about to be replaced.
if (!document.querySelector(".too-old") && location.pathname.endsWith("/")) start();
