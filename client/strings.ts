/** Every word that the page shows or speaks. */
import type { RefusalReason } from "../shared/protocol.ts";
import type { Curl } from "../shared/record.ts";
import type { Settings } from "../shared/settings.ts";
import type { OutReason } from "../shared/stones.ts";
import type { Weight } from "../shared/weights.ts";

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;
const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const offset = (x: number): string =>
  Math.abs(x) < 0.005 ? "on centre" : `${Math.abs(x).toFixed(2)} m ${x < 0 ? "left" : "right"}`;

const OUT: Record<OutReason, string> = {
  side: "touched the side line",
  back: "went over the back line",
  hog: "did not clear the hog line",
};

const STOPS: Record<Weight, string> = {
  "1": "long guard",
  "2": "guard",
  "3": "tight guard",
  "4": "top 12",
  "5": "top 8",
  "6": "top 4",
  "7": "tee line",
  "8": "back 4",
  "9": "back 8",
  "10": "back 12",
  hack: "a gentle hit",
  board: "a soft hit",
  control: "a firm hit",
  normal: "a hard hit",
  peel: "the hardest hit",
};

const RULES: Record<Settings["rules"], string> = { classic: "Classic" };

/** The room's own sentence is shown for any reason that is not here. */
const REFUSALS: Partial<Record<RefusalReason, string>> = {
  moving: "A teammate threw first, so that stone is theirs.",
  stale: "That stone has already been thrown.",
};

export const text = {
  appName: "Hogline",

  seats: {
    title: "Pick your team",
    both: "Both teams",
    watch: "Watch",
    you: "You",
    nobody: "nobody yet",
    away: (name: string) => `${name} (away)`,
    people: (names: readonly string[]) =>
      names.length > 2 ? `${names[0]} and ${names.length - 1} more` : names.join(", "),
    hasHammer: "has hammer",
    switchTo: (team: string) => `Join ${team}`,
    join: "Join a team",
    settings: ({ rules, ends }: Settings) => `${RULES[rules]} · ${count(ends, "end")}`,
  },

  invite: {
    button: "Invite a friend",
    short: "Invite",
    message: "Come curling with me.",
    copied: "Link copied. Send it to a friend.",
    manual: (link: string) => `Send this link to a friend:\n${link}`,
  },

  controls: {
    throw: "Throw",
    draws: "Draw weights",
    hits: "Hitting weights",
    weight: (weight: Weight) => capital(weight),
    curl: { cw: "Clockwise", ccw: "Counterclockwise" } satisfies Record<Curl, string>,
    left: "Broom left",
    right: "Broom right",
    moving: "Stones moving",
    waiting: "Not your turn",
    watching: "Watching",
    over: "Match over",
    offline: "Offline",
    menu: "Menu",
    close: "Close",
    dismiss: "Dismiss",
  },

  hud: {
    total: "Total",
    end: (end: number) => `End ${end}`,
    scored: (end: number) => `End ${end} scored`,
    final: "Final",
    sliding: "Sliding",
    yourThrow: "Your throw",
    toThrow: (team: string) => `${team} to throw`,
    seeEnd: (end: number) => `See end ${end}`,
    spokenTeam: (team: string, total: number, stones: number, hammer: boolean) =>
      `${team}: ${count(total, "point")}, ${count(stones, "stone")} left${hammer ? ", has hammer" : ""}.`,
  },

  status: {
    lies: (team: string, stones: number) => `${team} lies ${stones}`,
    level: "Too close to call",
    welcome: "Curling with friends: one link, two teams",
    hammer: (team: string) => `${team} has hammer`,
    emptyHouse: "House empty",
    nobody: (team: string) => `${team} has nobody`,
    away: (team: string) => `${team} is away`,
    out: (team: string, reason: OutReason) => `${team}’s stone ${OUT[reason]}`,
    lost: (team: string, reasons: readonly OutReason[]) =>
      `${team}: ${reasons.length} out (${[...new Set(reasons)].join(" and ")} line)`,
    stone: (team: string, n: number) => `${team}, stone ${n}`,
    weight: (weight: Weight) => (/\d/.test(weight) ? `weight ${weight}` : `${weight} weight`),
    speed: (speed: number) => `${speed.toFixed(2)} m/s`,
    turn: { cw: "↻", ccw: "↺" } satisfies Record<Curl, string>,
    hogToHog: (seconds: number) => `hog to hog ${seconds.toFixed(1)} s`,
    broomOutOfView: "Broom",
    broom: (x: number) => `broom ${offset(x)}`,
    tapTrail: "Tap a trail to see how it was thrown",
    stop: (weight: Weight) => `${capital(weight)} · ${STOPS[weight]}`,
  },

  result: {
    blank: "Blank end",
    scores: (team: string, points: number) => `${team} scores ${points}`,
    steals: (team: string, points: number) => `${team} steals ${points}`,
    leads: (team: string, high: number, low: number, ends: number) =>
      `${team} leads ${high}–${low} after ${count(ends, "end")}.`,
    level: (points: number, ends: number) =>
      `Level at ${points}–${points} after ${count(ends, "end")}.`,
    extraEnd: "On to an extra end.",
    keepsHammer: (team: string) => `${team} keeps the hammer.`,
    getsHammer: (team: string) => `${team} gets the hammer.`,
    underWay: (end: number) => `End ${end} is under way.`,
    nextEnd: "Next end",
    backToGame: "Back to the game",
    wins: (team: string, high: number, low: number) => `${team} wins ${high}–${low}`,
    line: (team: string, ends: readonly number[], total: number) =>
      `${team}: ${ends.join(" ")} = ${total}`,
    youWin: "You win!",
    show: "See the result",
    copy: "Copy result",
    copied: "Result copied.",
    copyByHand: "Select the result to copy it.",
    newMatch: "New match",
  },

  connection: {
    connecting: "Connecting…",
    reconnecting: "Reconnecting… Your match is safe.",
    expired: "Your earlier match in this room has expired. This is a new one.",
    failed: "Can’t open this room",
    badCode: (code: string) =>
      `“${code}” is not a room code. A code is 4 to 24 letters, digits or hyphens.`,
    badSetting: (name: string, value: string, choices: readonly unknown[]) =>
      `The link asks for ${name} “${value}”. The choices are ${choices.join(", ")}, so the default is used.`,
    noPicture: "The sheet could not be loaded. Check your connection and reload the page.",
    refusal: (reason: RefusalReason, message: string) => REFUSALS[reason] ?? message,
  },
};
