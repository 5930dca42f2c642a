/** The HUD's words. */
import type { Call } from "../../shared/record.ts";
import type { Shot } from "../../shared/rules/match.ts";
import { touchesHouse } from "../../shared/sheet.ts";
import { TEAMS } from "../../shared/stones.ts";
import { weightOf } from "../../shared/weights.ts";
import { endBegun, nameOf, teamOf, type Snapshot } from "../net/snapshot.ts";
import { text } from "../strings.ts";
import { broomOf, type Aim } from "./aim.ts";
import { presenceOf } from "./people.ts";
import type { View } from "./view.ts";

/** Between the stone markers: whose turn it is, or what is going on instead. */
export function headlineOf({ state, picture, seat, hindrance, showsHammer }: View): string {
  if (!picture.live) return text.hud.scored(picture.end);
  if (state.phase === "over") return text.hud.final;
  if (state.phase === "sliding") return text.hud.sliding;
  if (!showsHammer) return text.hud.end(state.end);
  if (!hindrance && seat !== "both") return text.hud.yourThrow;
  return text.hud.toThrow(nameOf(state, state.turnTeam));
}

/** The line above the ice, as phrases. Given an `aim`, it also says where the broom is. */
export function statusOf(view: View, aim?: Aim): string[] {
  const { state, picture } = view;
  const { inspected } = picture;
  if (inspected) {
    return [
      text.status.stone(nameOf(state, inspected.team), inspected.n),
      describeCall(inspected.call),
      text.status.broom(inspected.call.broom.x),
      ...describeOut(state, inspected),
    ];
  }
  if (!picture.live || state.phase === "over") {
    const justEnded = picture.end === state.scoreboard.length && view.panel.kind !== "review";
    return [
      ...(justEnded ? describeOut(state, state.lastShot) : []),
      ...describeWait(view),
      text.status.tapTrail,
    ];
  }
  if (state.phase === "sliding") return describeSlide(state, state.lastShot!);
  if (!view.showsHammer) return [text.status.welcome];
  return [
    ...(endBegun(state)
      ? [...describeOut(state, state.lastShot), describeLie(view)]
      : [text.status.hammer(nameOf(state, state.hammer))]),
    ...describeAbsence(state),
    ...(view.aiming && aim ? [text.status.broom(broomOf(aim).x)] : []),
  ];
}

/** The line score, stones and hammer, for screen readers. */
export const spokenScoreOf = ({ state, showsHammer }: View): string =>
  [
    `${text.hud.end(state.end)}.`,
    ...TEAMS.map((team) => {
      const { name, total, stonesRemaining } = teamOf(state, team);
      return text.hud.spokenTeam(
        name,
        total,
        stonesRemaining,
        showsHammer && state.hammer === team,
      );
    }),
  ].join(" ");

function describeCall({ speed, curl }: Call): string {
  const weight = weightOf(speed);
  const howHard = weight ? text.status.weight(weight) : text.status.speed(speed);
  return `${howHard} ${text.status.turn[curl]}`;
}

function describeSlide(state: Snapshot, shot: Shot): string[] {
  const timing = shot.hogToHog > 0 ? [text.status.hogToHog(shot.hogToHog)] : [];
  const news = shot.out.length > 0 ? describeOut(state, shot) : timing;
  return [nameOf(state, shot.team), describeCall(shot.call), ...news];
}

function describeOut(state: Snapshot, shot: Shot | undefined): string[] {
  const out = shot?.out ?? [];
  if (out.length === 1) return [text.status.out(nameOf(state, out[0]!.team), out[0]!.reason)];
  return TEAMS.flatMap((team) => {
    const reasons = out.filter((stone) => stone.team === team).map((stone) => stone.reason);
    return reasons.length > 0 ? [text.status.lost(nameOf(state, team), reasons)] : [];
  });
}

/** For a player who is looking at an old end while the others wait. */
const describeWait = ({ hindrance }: View): string[] => (hindrance ? [] : [text.hud.yourThrow]);

function describeLie({ state, picture }: View): string {
  const [best] = picture.counters;
  if (best) return text.status.lies(nameOf(state, best.team), picture.counters.length);
  return picture.stones.some(touchesHouse) ? text.status.level : text.status.emptyHouse;
}

const describeAbsence = (state: Snapshot): string[] =>
  TEAMS.flatMap((team) => {
    const presence = presenceOf(state, team);
    return presence === "here" ? [] : [text.status[presence](nameOf(state, team))];
  });
