/** Asking the server for a seat. A page's first request is made before its main script has come. */
import { codeFrom, GENERATED_CODE_LENGTH } from "../../shared/protocol/codes.ts";
import type { JoinOptions } from "../../shared/protocol/messages.ts";
import { ROOM_NAME } from "../../shared/protocol/room.ts";
import { EarlySocket } from "./early-socket.ts";
import { rinkKeyFor } from "./rinks.ts";
import { authorization, carriedPass, deviceSecret, ownName } from "./storage.ts";

/**
 * The timeout of a join, in ms. A browser has few connections to one server, and requests that hang
 * would use them all up.
 */
export const JOIN_PATIENCE = 8000;

/** How long the early request waits for the main script, in ms. It must not be about to time out when taken. */
const EARLY_LASTS = JOIN_PATIENCE - 1000;

interface EarlyRequest {
  readonly body: string;
  readonly answer: Promise<Response>;
  readonly socket: EarlySocket;
  readonly expiry: ReturnType<typeof setTimeout>;
}

/** The early script has a copy of this module, so what it has done is left on the window. */
const page = globalThis as {
  madeUpCode?: string;
  askedEarly?: EarlyRequest;
};

/** A random room code, for an address that names no room. */
export function madeUpCode(): string {
  const early = page.madeUpCode;
  delete page.madeUpCode;
  return early ?? codeFrom(crypto.getRandomValues(new Uint32Array(GENERATED_CODE_LENGTH)));
}

export const joinOptionsFor = (code: string, settings: JoinOptions["settings"]): JoinOptions => ({
  code,
  settings,
  device: deviceSecret(code),
  pass: rinkKeyFor(code) ?? carriedPass(),
  name: ownName(),
  hidden: document.hidden,
});

export function askForSeat(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const { askedEarly } = page;
  delete page.askedEarly;
  if (askedEarly) {
    const { body, answer, socket, expiry } = askedEarly;
    clearTimeout(expiry);
    if (!socket.abandoned && body === init.body) return answer;
    socket.abandon();
  }
  // The SDK's own way of signing in would also put the token in the socket's address, and so in logs.
  const headers = { ...Object.fromEntries(new Headers(init.headers)), ...authorization() };
  return fetch(url, { ...init, headers, signal: AbortSignal.timeout(JOIN_PATIENCE) });
}

/** Takes a seat before the main script has come. Use it only for an address that has no settings. */
export function askEarly(code?: string): void {
  const body = JSON.stringify(joinOptionsFor(code ?? (page.madeUpCode = madeUpCode()), {}));
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const socket = new EarlySocket();
  const expiry = setTimeout(() => socket.abandon(), EARLY_LASTS);
  const answer = askForSeat(`matchmake/joinOrCreate/${ROOM_NAME}`, request).then(
    async (response) => {
      // If this fails, the main script opens a socket of its own.
      if (response.ok)
        await response
          .clone()
          .json()
          .then((seat) => socket.open(seat))
          .catch(() => {});
      return response;
    },
  );
  // Whoever takes the answer deals with its failure.
  answer.catch(() => {});
  page.askedEarly = { body, answer, socket, expiry };
}
