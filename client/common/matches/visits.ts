/** What this device remembers of the matches it has been in, so that a reload changes nothing. */
import { keyOf } from "../../../shared/curling/names.ts";
import { CURLS } from "../../../shared/curling/turns.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { type Seat, SEATS } from "../../../shared/protocol/room.ts";
import { WEIGHTS } from "../../../shared/weights.ts";
import { recallJson, remember } from "../../device/storage.ts";
import { type Aim, FIRST_AIM, withBroom } from "../../sheet/aim.ts";

export interface Visit {
  readonly code: string;
  readonly matchId: string;
  /** The seat chosen in this room, if one was. The room cannot tell a newcomer from a watcher. */
  readonly seat?: Seat;
  /** The side that this device played, if any: the one that it sat on for the most throws. */
  readonly playedAs?: Seat;
  readonly throwsAs: Readonly<Partial<Record<Seat, number>>>;
  /** The name under which this device last threw, or empty if it has not. Version 0.2.0 did not store it. */
  readonly threwAs?: string;
  /** The account with which this device took a reserved seat. Someone else may have got the seat later. */
  readonly account?: string;
  /** The match's result has been shown on this device. */
  readonly told: boolean;
  /** The confetti for a win has been shown on this device. */
  readonly celebrated: boolean;
  /** The match is played on this device, which has its record. */
  readonly onDevice?: true;
  /**
   * The id of the match's copy on this device, listed in its place until a stone is thrown in the room
   * again.
   */
  readonly carriedOn?: string;
  /** The player came by asking for a rated opponent. */
  readonly paired?: boolean;
  /** The latest end whose result was dismissed. */
  readonly dismissedEnd: number;
  /** The latest end whose result has been shown on this device. A draw for hammer is end 0. */
  readonly seenEnd: number;
  readonly aim: Aim;
  /** How many throws this device has seen the end of. */
  readonly seenShot: number;
  /** The match was under way when last seen. */
  readonly unfinished: boolean;
}

/** The most visits kept, counted separately for matches that were played and rooms only looked into. */
const MAX_VISITS = 50;

export const firstVisit = (code: string, matchId: string): Visit => ({
  code,
  matchId,
  told: false,
  celebrated: false,
  threwAs: "",
  throwsAs: {},
  dismissedEnd: 0,
  seenEnd: -1,
  aim: FIRST_AIM,
  seenShot: 0,
  unfinished: false,
});

export const recallVisit = (matchId: string): Visit | undefined =>
  recallVisits().find((visit) => visit.matchId === matchId);

export const isOwed = ({ playedAs, told }: Visit): boolean => playedAs !== undefined && !told;

/** Whether the match went ahead without this device, while it was away from a reserved seat. */
export const lostSeat = ({ account }: Visit, { locked, phase, teams }: MatchView): boolean =>
  account !== undefined &&
  (locked || phase === "over") &&
  !teams.some(({ name }) => keyOf(name) === keyOf(account));

/** Whether this device has seen its match begin. */
export const wasPlayed = ({ playedAs, seenShot, unfinished, told }: Visit): boolean =>
  playedAs !== undefined && (seenShot > 0 || unfinished || told);

/** The stored visits, latest first. */
export function recallVisits(): Visit[] {
  const all = recallJson("visits");
  return (Array.isArray(all) ? all : []).flatMap((saved: Partial<Visit> | null) => {
    if (typeof saved?.code !== "string" || typeof saved.matchId !== "string") return [];
    const [seenShot, unfinished] = [Number(saved.seenShot) || 0, saved.unfinished === true];
    // Version 0.1.0 stored neither `told` nor `playedAs`.
    const { told = seenShot > 0 && !unfinished } = saved;
    const carriedOn = typeof saved.carriedOn === "string" ? saved.carriedOn : undefined;
    const side = carriedOn ? undefined : "told" in saved ? saved.playedAs : saved.seat;
    return {
      code: saved.code,
      matchId: saved.matchId,
      seat: SEATS.find((seat) => seat === saved.seat),
      playedAs: SEATS.find((seat) => seat === side && seat !== "watch"),
      threwAs: typeof saved.threwAs === "string" ? saved.threwAs : undefined,
      account: typeof saved.account === "string" ? saved.account : undefined,
      told: told === true,
      celebrated: (saved.celebrated ?? told) === true,
      onDevice: saved.onDevice === true || undefined,
      carriedOn,
      paired: saved.paired === true || undefined,
      throwsAs: Object.fromEntries(
        SEATS.map((seat) => [seat, Number(saved.throwsAs?.[seat]) || 0]),
      ),
      dismissedEnd: Number(saved.dismissedEnd) || 0,
      seenEnd: Number(saved.seenEnd ?? saved.dismissedEnd) || 0,
      aim: soundAim(saved.aim),
      seenShot,
      unfinished,
    };
  });
}

/** Stores a visit as the latest one. */
export function rememberVisit(visit: Visit): void {
  const all = [visit, ...recallVisits().filter(({ matchId }) => matchId !== visit.matchId)];
  const latest = (played: boolean): Visit[] =>
    all.filter((each) => wasPlayed(each) === played).slice(0, MAX_VISITS);
  const kept = new Set([...latest(true), ...latest(false)]);
  store(all.filter((each) => kept.has(each)));
}

export const amendVisit = (matchId: string, change: Partial<Visit>): void =>
  store(recallVisits().map((each) => (each.matchId === matchId ? { ...each, ...change } : each)));

const store = (visits: readonly Visit[]): void => remember("visits", JSON.stringify(visits));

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
