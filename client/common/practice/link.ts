/**
 * A position as an address: `?practice=r0,-300_y450,1200&throw=2&left=3&rules=world`. Each stone is
 * red or yellow, with its x and y in millimetres. `score=3-2&ends=2&hammer=1` says what is at stake,
 * and `aim=-1300,0,7,cw` lines a shot up. With `beat=0.48`, the throw is held against that chance of winning.
 */
import type { Aimed } from "../../../shared/curling/calls.ts";
import { HALF_WIDTH, STEEPEST_PULL, WORN_LANES } from "../../../shared/curling/sheet.ts";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { CURLS } from "../../../shared/curling/turns.ts";
import { type Conditions, withinRange } from "../../../shared/ice/conditions.ts";
import { ICES } from "../../../shared/ice/sheets.ts";
import { SETTING_VALUES } from "../../../shared/match/options.ts";
import { mm, spellStones, stonesIn } from "../../../shared/match/position-link.ts";
import { layoutFault } from "../../../shared/match/position.ts";
import {
  hammerIn,
  type Layout,
  MAX_STONES,
  MOST_LEFT,
  withHammer,
} from "../../../shared/match/practice.ts";
import { RULE_SETS } from "../../../shared/match/rule-sets.ts";
import { clamp } from "../../../shared/math.ts";
import { WEIGHTS } from "../../../shared/weights.ts";
import { siteUrl, tidy } from "../../device/address.ts";
import { type Aim, withBroom } from "../../sheet/aim.ts";
import { pageText } from "../../strings/page-text.ts";
import { explain } from "../../strings/text.ts";

export const EMPTY: Layout = { stones: [], team: 1, left: 1, rules: "classic" };

export function practiceLink(layout: Layout, aim?: Aimed, toBeat?: number): string {
  const { stones, team, left, rules, stonesEach, conditions, sweeping, score, endsLeft } = layout;
  const ice = conditions ? spellIce(conditions) : layout.ice;
  const delivery = layout.byHand && "hand";
  const rest = Object.entries({
    throw: team,
    left,
    rules,
    stones: stonesEach,
    ice,
    delivery,
    sweeping,
    ...(score && {
      score: score.join("-"),
      ends: String(endsLeft),
      hammer: String(hammerIn(layout)),
    }),
    aim: aim && [mm(aim.broom.x), mm(aim.broom.y), aim.weight, aim.curl].join(),
    beat: toBeat?.toFixed(3),
  }).filter(([, value]) => value && value !== 1 && value !== "classic");
  return siteUrl(
    `?practice${stones.length > 0 ? "=" : ""}${spellStones(stones)}${rest.map((pair) => `&${pair.join("=")}`).join("")}`,
  );
}

export const addToLessonLink = (layout: Layout, aim?: Aimed): string =>
  practiceLink(layout, aim).replace("?practice", "?coach&practice");

/** Spells ice conditions, as in `0.99_1.1_0.95_run_0.3_0.002`, and then the wear of each lane. */
const spellIce = ({ friction, cw, ccw, flaw, wear = [] }: Conditions): string =>
  [friction, cw, ccw, ...(flaw ? [flaw.kind, flaw.x, flaw.pull, ...wear] : [])].join("_");

/** Reads ice that is given by name, or as the figures of unknown ice. */
function iceIn(spelled: string): Pick<Layout, "ice" | "conditions"> {
  const parts = spelled.split("_");
  const [friction = NaN, cw = NaN, ccw = NaN, , x = NaN, pull = NaN, ...wear] = parts.map(Number);
  if (Number.isNaN(friction + cw + ccw)) return { ice: ICES.find((name) => name === spelled) };
  const flawed = Math.abs(x) < HALF_WIDTH && Math.abs(pull) <= STEEPEST_PULL;
  const worn =
    wear.length === WORN_LANES && wear.every((each) => Number.isSafeInteger(each) && each >= 0);
  return {
    ice: "unknown",
    conditions: {
      friction: withinRange("friction", friction),
      cw: withinRange("cw", cw),
      ccw: withinRange("ccw", ccw),
      ...(flawed && { flaw: { kind: parts[3] === "run" ? "run" : "fall", x, pull } }),
      ...(flawed && worn && { wear }),
    },
  };
}

function stakesIn(score: string, ends: string): Pick<Layout, "score" | "endsLeft"> {
  const [given, red = 0, yellow = 0] = /^(\d\d?)\s*[-–:,]\s*(\d\d?)$/.exec(score.trim()) ?? [];
  if (!given && !parseInt(ends)) return {};
  const endsLeft = clamp(parseInt(ends) || 1, 1, Math.max(...SETTING_VALUES.ends));
  return { score: [Number(red), Number(yellow)], endsLeft };
}

export function readAim(query: URLSearchParams): Aim | undefined {
  const [across, along, named, turn] = tidy(query.get("aim") ?? "").split(",");
  const broom = { x: Number(across) / 1000, y: Number(along) / 1000 };
  const weight = WEIGHTS.find((each) => each === named);
  const curl = CURLS.find((each) => each === turn);
  if (!weight || !curl || Number.isNaN(broom.x + broom.y)) return undefined;
  return withBroom({ weight, curl }, broom);
}

export function readLayout(query: URLSearchParams): Layout | { readonly error: string } {
  const read = (name: string): string => tidy(query.get(name) ?? "");
  const stones = stonesIn(read("practice"));
  if (!stones) return { error: pageText.practice.badLink };
  if (stones.length > MAX_STONES + 1) return { error: pageText.practice.full };
  const fault = layoutFault(RULE_SETS.world, stones);
  if (fault) return { error: explain(fault) };
  const layout: Layout = {
    stones,
    team: read("throw") === "2" ? 2 : 1,
    left: clamp(parseInt(read("left")) || 1, 1, MOST_LEFT),
    rules: SETTING_VALUES.rules.find((rules) => rules === read("rules")) ?? "classic",
    stonesEach: SETTING_VALUES.stones.find((count) => String(count) === read("stones")),
    byHand: read("delivery") === "hand",
    sweeping: read("sweeping") === "true",
    ...iceIn(read("ice")),
    ...stakesIn(read("score"), read("ends")),
  };
  const hammer = TEAMS.find((team) => String(team) === read("hammer"));
  return hammer && !query.has("throw") ? withHammer(layout, hammer) : layout;
}
