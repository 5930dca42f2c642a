/** What the arena needs to know of a stone that is on its way, from what any view is given. */
import { type Stone, stoneAmong, TEAMS } from "../../../../shared/curling/stones.ts";
import type { Shot } from "../../../../shared/match/match.ts";
import { computerPlays } from "../../../../shared/match/settings.ts";
import { sum } from "../../../../shared/math.ts";
import { text } from "../../../strings/text.ts";
import { adviceOn, bandOf, goalOf } from "../../band.ts";
import type { SheetView, Swept } from "../../input.ts";
import { ownWordFor } from "../../match-state.ts";
import { RISE } from "../cameras.ts";
import type { Broom } from "./sweeper.ts";
import type { Throw } from "./throw.ts";

type Brush = Swept["brushes"][number];

const broomOf = ({ own, name, effort, breath }: Brush): Broom => ({
  name: own ? text.seats.you : ownWordFor(name),
  effort,
  needed: Number(effort > 0.05),
  breath,
});

/** Sorts this device's own brush first, and then those at work. */
const inOrder = (a: Brush, b: Brush): number =>
  Number(b.own ?? false) - Number(a.own ?? false) ||
  Number(b.effort > 0) - Number(a.effort > 0) ||
  a.id - b.id;

export function throwOf(
  view: SheetView,
  shot: Shot,
  stone: Stone,
  stones: readonly Stone[],
  swept?: Swept,
): Throw {
  const all = swept?.brushes.toSorted(inOrder) ?? [];
  const brushes = all.map((brush) => (brush.stone ? { ...brush, effort: 0 } : brush));
  // A struck stone is for whoever has the house.
  const struck = TEAMS.flatMap((team) => {
    const brush = all.find((each) => each.team === team && each.stone);
    const at = brush && stoneAmong(stones, brush.stone!);
    return at ? { team, stone: at, broom: { ...broomOf(brush), needed: 1 } } : [];
  });
  const [first, second] = brushes.filter(({ team }) => team === shot.team).map(broomOf);
  const rival = brushes.find((brush) => brush.team !== shot.team && !brush.stone);
  const band = bandOf(shot, stones, swept?.stopsAt);
  return {
    stone,
    stones,
    call: shot.call,
    by: ownWordFor(shot.by),
    // Someone who sweeps alone has both brooms.
    brooms: first ? [first, second ?? { ...first, name: undefined }] : [],
    rival: rival && broomOf(rival),
    struck,
    shout:
      swept && stoneAmong(stones, shot) && stone.y < RISE.to
        ? shoutFor(view, shot, stones, swept)
        : undefined,
    band: view.sweeps && band,
  };
}

/** What the sweepers are advised. Where there is no advice, the skip urges on those who are at it. */
function shoutFor(
  { state }: SheetView,
  shot: Shot,
  stones: readonly Stone[],
  { brushes, stopsAt }: Swept,
): string | undefined {
  const { hurry, whoa } = text.team.phrases;
  const effort = sum(brushes.map((brush) => brush.effort));
  if (stopsAt === undefined || computerPlays(state.settings, shot.team))
    return effort > 0.5 ? hurry : undefined;
  const advice = adviceOn(shot, goalOf(state, shot), bandOf(shot, stones, stopsAt));
  if (advice === "light" || advice === "narrow") return hurry;
  return advice === "heavy" && effort > 0 ? whoa : undefined;
}
