/** The pictures at the far end that have no throw in them. */
import type { Point } from "../../../../shared/curling/sheet.ts";
import { otherTeam, type Path, type Stone, type Team } from "../../../../shared/curling/stones.ts";
import { handOf } from "../../../../shared/curling/turns.ts";
import { smooth } from "../../../../shared/math.ts";
import type { LinedUp } from "../../../../shared/protocol/room-view.ts";
import { shotOf } from "../cameras.ts";
import * as poses from "../curlers/poses.ts";
import { rinkOf } from "../curlers/rinks.ts";
import { figureOf, type Frame } from "../frame.ts";
import { Lens } from "../lens.ts";
import type { Stage } from "./throw.ts";

type Setting = Omit<Stage, "above">;

const FACING_THE_HACK = Math.PI;
const stone = (team: Team, n: number, x: number, y: number): Stone => ({
  team,
  n,
  x,
  y,
  angle: n + 1,
});

/** For home: a stone is swept into a house in which others lie. */
export function homeFrame({ state, venue, box }: Setting): Frame {
  const moving = stone(1, 3, 0.05, -3.4);
  const lens = new Lens(shotOf("arrival", box, moving));
  const rink = rinkOf(state, 1);
  const sweepers = [-1, 1].map((side, place) => {
    const pose = poses.sweeping({ effort: 1, breath: 1, stroke: place / 2, stride: 0.2 });
    const at = { x: moving.x + 0.06 * side, y: moving.y + 0.95 + 0.8 * place };
    const stance = poses.placed(side > 0 ? poses.mirrored(pose) : pose, at, -side * 1.4);
    return figureOf(lens, [], { curler: rink[place]!, stance, mood: "keen", effort: 1 });
  });
  const calling = poses.placed(poses.holdingBroom(1, 1), { x: 0.15, y: 2.2 }, FACING_THE_HACK);
  return {
    venue,
    lens,
    time: 0.1,
    opacity: 1,
    stir: 1,
    stones: [moving, stone(2, 1, -0.22, 0.15), stone(1, 1, 0.4, 0.9)],
    figures: [
      ...sweepers,
      ...rink
        .slice(3)
        .map((curler) => figureOf(lens, [], { curler, stance: calling, mood: "calling" })),
    ],
    polish: { ...moving, effort: 1 },
  };
}

/** Between throws, as television has it: the skip gives the broom. */
export function houseFrame(
  { state, venue, box, time }: Setting,
  stones: readonly Stone[],
  call?: LinedUp,
): Frame {
  const lens = new Lens(shotOf("house", box, { x: 0, y: -1.2 }));
  const curler = rinkOf(state, state.turnTeam).at(-1)!;
  const stance = call
    ? poses.placed(poses.holdingBroom(handOf(call.curl) > 0 ? -1 : 1), call.broom, FACING_THE_HACK)
    : poses.placed(poses.STANDING, { x: 0.5, y: 2.4 }, FACING_THE_HACK);
  const skip = figureOf(lens, stones, { curler, name: curler.name, stance, mood: "calm" });
  return {
    venue,
    lens,
    time,
    opacity: 1,
    stir: 0,
    stones,
    figures: [skip],
    inset: { opacity: 1, broom: call?.broom },
  };
}

export interface Celebration {
  readonly team: Team;
  readonly stones: readonly Stone[];
  /** Seconds since it began, and for which it lasts. They then stand with their arms up. */
  readonly since: number;
  readonly lasts: number;
  /** The match is over, so the other team is there too, if there is room. */
  readonly won?: boolean;
}

/** Behind the house, where they hide no stone. */
const PLACES: readonly Point[] = [
  { x: -1.4, y: 2.5 },
  { x: 1.4, y: 2.5 },
  { x: -0.48, y: 2.2 },
  { x: 0.48, y: 2.1 },
];

export function celebrationFrame(
  { state, venue, box }: Setting,
  { team, stones, since, lasts, won }: Celebration,
  lens = new Lens(shotOf("people", box, { x: 0, y: 0.6 })),
): Frame {
  const time = Math.min(since, lasts);
  const lively = 1 - smooth(lasts - 0.6, lasts, time);
  const winners = rinkOf(state, team).map((curler, place) => {
    const beat = lively * Math.abs(Math.sin(5.2 * time + 1.9 * place));
    const pose = poses.CHEERS.at(-1 - place)!(beat);
    const at = PLACES.at(-1 - place)!;
    const stance = poses.placed(
      at.x > 0 ? poses.mirrored(pose) : pose,
      at,
      FACING_THE_HACK + 0.16 * at.x,
    );
    return figureOf(lens, stones, { curler, stance, mood: "glad" });
  });
  const losers = (
    won && box.width > 6.6 * lens.see(0, 4.4).scale ? rinkOf(state, otherTeam(team)) : []
  ).map((curler, place) => {
    const side = place % 2 ? 1 : -1;
    const at = { x: side * (2.35 + 0.65 * (place >> 1)), y: 4.4 + 0.3 * (place >> 1) };
    const stance = poses.placed(poses.BEATEN, at, FACING_THE_HACK + 0.5 * side);
    return figureOf(lens, stones, { curler, stance, mood: "sad" });
  });
  return {
    venue,
    lens,
    time: time + 0.24,
    opacity: 1,
    stir: 2,
    stones,
    figures: [...losers, ...winners],
  };
}

export interface Postcard {
  readonly team: Team;
  readonly stones: readonly Stone[];
  /** A shot's trails, where the stones that it moved had lain, and those that went out. */
  readonly paths?: readonly Path[];
  readonly moved?: readonly Stone[];
  readonly out?: readonly Stone[];
  /** The team has something to cheer. */
  readonly cheered?: boolean;
}

/** From high enough to show how the stones lie, with the team behind the house. */
export function postcardFrame(
  setting: Setting,
  { team, stones, paths, moved = [], out = [], cheered }: Postcard,
): Frame {
  const nearest = Math.min(-1.9, ...[...stones, ...moved].map(({ y }) => y));
  const lens = new Lens(shotOf("postcard", setting.box, { x: 0, y: nearest }));
  const party = celebrationFrame(setting, { team, stones, since: 0.2, lasts: 1 }, lens);
  const ghosts = [
    ...moved.map((each) => ({ ...each, opacity: 0.45 })),
    ...out.map((each) => ({ ...each, opacity: 0.85 })),
  ];
  if (cheered) return { ...party, paths, ghosts };
  const figures = rinkOf(setting.state, team).map((curler, place) =>
    figureOf(lens, stones, {
      curler,
      stance: poses.placed(poses.STANDING, PLACES.at(-1 - place)!, FACING_THE_HACK),
      mood: "calm",
    }),
  );
  return { ...party, paths, ghosts, figures, stir: 0 };
}
