/** What this device remembers of the matches it has been in, so that a reload changes nothing. */
import { CURLS } from "../../shared/curling/calls.ts";
import { SEATS, type Seat } from "../../shared/protocol/room.ts";
import { WEIGHTS } from "../../shared/weights.ts";
import { FIRST_AIM, withBroom, type Aim } from "../sheet/aim.ts";
import { recall, remember } from "../device/storage.ts";

export interface Visit {
  readonly code: string;
  readonly matchId: string;
  /** The seat chosen here, if one was. The room cannot tell a newcomer from a watcher. */
  readonly seat?: Seat;
  /** The latest end whose result was dismissed. */
  readonly dismissedEnd: number;
  readonly aim: Aim;
  /** How many throws this device has seen the end of. */
  readonly seenShot: number;
  /** Under way, when last seen. */
  readonly unfinished: boolean;
}

const MAX_VISITS = 50;
const SAVE_DELAY_MS = 200;

export const firstVisit = (code: string, matchId: string): Visit => ({
  code,
  matchId,
  dismissedEnd: 0,
  aim: FIRST_AIM,
  seenShot: 0,
  unfinished: false,
});

export const recallVisit = (code: string): Visit | undefined =>
  recallVisits().find((visit) => visit.code === code);

/** Latest first. */
export function recallVisits(): Visit[] {
  flush();
  return allVisits().flatMap((saved) => {
    if (typeof saved?.code !== "string" || typeof saved.matchId !== "string") return [];
    return {
      code: saved.code,
      matchId: saved.matchId,
      seat: SEATS.find((seat) => seat === saved.seat),
      dismissedEnd: Number(saved.dismissedEnd) || 0,
      aim: soundAim(saved.aim),
      seenShot: Number(saved.seenShot) || 0,
      unfinished: saved.unfinished === true,
    };
  });
}

let unsaved: Visit | undefined;

/** A dragged broom changes the visit on every frame, so it is written a moment later. */
export function rememberVisit(visit: Visit): void {
  if (!unsaved) {
    setTimeout(flush, SAVE_DELAY_MS);
    addEventListener("pagehide", flush);
  }
  unsaved = visit;
}

function flush(): void {
  if (!unsaved) return;
  const others = allVisits().filter((each) => each?.code !== unsaved?.code);
  remember("visits", JSON.stringify([unsaved, ...others].slice(0, MAX_VISITS)));
  unsaved = undefined;
}

/** Latest first. Anything may have been written to storage, so nothing in it is trusted. */
function allVisits(): (Partial<Visit> | null)[] {
  try {
    const saved: unknown = JSON.parse(recall("visits") ?? "[]");
    return Array.isArray(saved) ? saved : [];
  } catch {
    return [];
  }
}

function soundAim(saved: Partial<Aim> | undefined): Aim {
  const aim: Aim = {
    weight: WEIGHTS.find((weight) => weight === saved?.weight) ?? FIRST_AIM.weight,
    curl: CURLS.find((curl) => curl === saved?.curl) ?? FIRST_AIM.curl,
  };
  const broom = saved?.broom;
  return broom && Number.isFinite(broom.x) && Number.isFinite(broom.y)
    ? withBroom(aim, broom)
    : aim;
}
