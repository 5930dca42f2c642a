/** The HUD's words. */
import { asDefaultName } from "../../shared/curling/names.ts";
import { distanceToTee, touchesHouse } from "../../shared/curling/sheet.ts";
import { otherTeam, TEAMS, type Team } from "../../shared/curling/stones.ts";
import { protectionHolds } from "../../shared/match/judging.ts";
import type { Shot } from "../../shared/match/match.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { rulesOf } from "../../shared/match/rule-sets.ts";
import { iceOf } from "../../shared/match/settings.ts";
import { aimedOn, type Aim } from "../sheet/aim.ts";
import { describeCall, describeFate, describeMiss } from "../sheet/shot-words.ts";
import { text } from "../strings/text.ts";
import { peopleOn, presenceOf, throwerOf } from "./people.ts";
import {
  endBegun,
  holdsHammer,
  matchBegun,
  me,
  nameOf,
  ownWordFor,
  teamOf,
  thrownIn,
  type Snapshot,
} from "./snapshot.ts";
import { deciding, type View } from "./view.ts";

/** For where there is room for only a word or so. */
export function shortNameOf(state: Snapshot, team: Team): string {
  const name = nameOf(state, team);
  return name.length <= 10 ? name : text.hud.colours[team];
}

/** Between the stone markers: whose turn it is, or what is going on instead. */
export function headlineOf({
  state,
  picture,
  seat,
  hindrance,
  showsHammer,
  caption,
  encore,
}: View): string {
  if (caption) return caption.title;
  if (!picture.live) return text.hud.scored(picture.end);
  if (state.phase === "over") return text.hud.final;
  if (state.phase === "sliding") return encore ? text.hud.again : text.hud.sliding;
  if (!showsHammer || hindrance === "paused") return text.hud.end(state.end);
  if (state.phase === "deciding") {
    return deciding(state) && seat !== "both"
      ? text.hud.yourChoice
      : text.hud.toDecide(shortNameOf(state, state.turnTeam));
  }
  const someoneElse = (throwerOf(state)?.player ?? me(state))?.id !== me(state)?.id;
  if (!hindrance && seat !== "both") return someoneElse ? text.hud.yourTeam : text.hud.yourThrow;
  return text.hud.toThrow(shortNameOf(state, state.turnTeam));
}

/** The line above the ice, as phrases. Given an `aim`, it also says where the broom is. */
export function statusOf(view: View, aim?: Aim): string[] {
  const { state, picture } = view;
  const { inspected } = picture;
  if (picture.measuring) return describeMeasure(view);
  if (view.caption)
    return [
      ...view.caption.status,
      ...(view.aiming && aim ? [text.status.broom(aimedOn(iceOf(state), aim).broom.x)] : []),
    ];
  if (inspected) {
    return [
      text.status.stone(nameOf(state, inspected.team), inspected.n),
      ...(throwerName(state, inspected) === nameOf(state, inspected.team)
        ? []
        : [ownWordFor(inspected.by)]),
      describeCall(iceOf(state), inspected.call),
      text.status.broom(inspected.call.broom.x),
      ...describeMiss(inspected),
      ...describeFate(state, inspected),
    ];
  }
  if (!picture.live || state.phase === "over") {
    const justEnded = picture.end === state.scoreboard.length && view.panel.kind !== "review";
    return [
      ...(justEnded ? describeFate(state, state.lastShot) : []),
      ...describeWait(view),
      text.status.tapTrail,
    ];
  }
  if (state.phase === "sliding") return describeSlide(state, state.lastShot!);
  if (state.pause)
    return [text.club.waitingFor(nameOf(state, state.pause.team), state.pause.seconds)];
  if (policyOf(state).reservedSeats && !state.locked)
    return [view.seat === "watch" ? text.club.needsTwo : text.club.needsRival];
  if (!view.showsHammer) return [text.status.welcome];
  if (state.phase === "deciding") {
    const { opening, tick } = text.decision.aboutChoice;
    return [
      ...(endBegun(state) ? [...describeFate(state, state.lastShot), tick] : [opening]),
      ...describeAbsence(state),
    ];
  }
  if (state.aim?.intent) {
    return [
      text.computer.calls(nameOf(state, state.turnTeam), state.aim.intent),
      describeCall(iceOf(state), state.aim),
    ];
  }
  if (picture.violation?.restored) return describeFate(state, state.lastShot);
  return [
    ...(endBegun(state)
      ? [...describeLast(state), describeLie(view)]
      : [
          (state.powerPlay ? text.decision.powerPlay : text.status.hammer)(
            nameOf(state, state.hammer),
          ),
        ]),
    ...(matchBegun(state) ? [] : text.settings.unusual(state.settings)),
    ...describeThrower(state),
    ...describeProtection(state),
    ...(state.aim && view.hindrance && aim ? [describeCall(iceOf(state), state.aim)] : []),
    ...describeAbsence(state),
    ...(view.aiming && aim ? [text.status.broom(aimedOn(iceOf(state), aim).broom.x)] : []),
  ];
}

/** The line score, stones and hammer, for screen readers. */
export const spokenScoreOf = ({ state, showsHammer, caption }: View): string =>
  caption
    ? [caption.title, ...caption.lines].join(". ")
    : [
        `${text.hud.end(state.end)}.`,
        ...TEAMS.map((team) => {
          const { name, total, stonesRemaining } = teamOf(state, team);
          return text.hud.spokenTeam(
            name,
            total,
            stonesRemaining,
            showsHammer && holdsHammer(state, team),
          );
        }),
      ].join(" ");

export function describeSlide(state: Snapshot, shot: Shot): string[] {
  const timing = shot.hogToHog > 0 ? [text.status.hogToHog(shot.hogToHog)] : [];
  const news = shot.out.length > 0 ? describeFate(state, shot) : timing;
  return [
    throwerName(state, shot),
    describeCall(iceOf(state), shot.call),
    ...describeMiss(shot),
    ...news,
  ];
}

/** The person, if they have taken a name or share the team. Otherwise the team says as much. */
export function throwerName(state: Snapshot, { team, by }: Shot): string {
  const telling = by !== "" && (!asDefaultName(by) || peopleOn(state, team).length > 1);
  return telling ? ownWordFor(by) : nameOf(state, team);
}

function describeThrower(state: Snapshot): string[] {
  const thrower = throwerOf(state);
  if (!thrower) return [];
  const { player, role } = thrower;
  return [text.team.stoneOf(player.id === me(state)?.id ? undefined : player.name, role)];
}

function describeMeasure(view: View): string[] {
  const { state, picture } = view;
  const contested = new Set(picture.close.map((stone) => stone.team)).size > 1;
  const readings = picture.close.map((stone) => {
    const reading = text.measure.stone(shortNameOf(state, stone.team), distanceToTee(stone));
    if (!touchesHouse(stone)) return `${reading}, ${text.measure.misses}`;
    return contested ? reading : `${reading}, ${text.measure.bites}`;
  });
  return [...readings, describeLie(view)];
}

function describeLast(state: Snapshot): string[] {
  const fate = describeFate(state, state.lastShot);
  const miss = state.lastShot ? describeMiss(state.lastShot) : [];
  return fate.length > 0
    ? fate
    : miss.map((words) => text.team.says(throwerName(state, state.lastShot!), words));
}

/** The guard zone speaks for itself, on the ice. */
function describeProtection(state: Snapshot): string[] {
  const rules = rulesOf(state);
  const holds = rules.protection?.of === "everyStone" && protectionHolds(rules, thrownIn(state));
  return holds ? [text.status.noTakeouts(rules.protection!.throws + 1)] : [];
}

/** For a player who is looking at an old end while the others wait. */
const describeWait = ({ hindrance }: View): string[] => (hindrance ? [] : [text.hud.yourThrow]);

export function describeLie({ state, picture }: Pick<View, "state" | "picture">): string {
  const [best] = picture.counters;
  if (best) return text.status.lies(nameOf(state, best.team), picture.counters.length);
  return picture.stones.some(touchesHouse) ? text.status.level : text.status.emptyHouse;
}

const describeAbsence = (state: Snapshot): string[] =>
  (state.sessionId ? TEAMS : []).flatMap((team) => {
    const presence = presenceOf(state, team);
    if (
      presence === "nobody" &&
      state.settings.listed &&
      presenceOf(state, otherTeam(team)) === "here"
    )
      return [text.club.listed];
    return presence === "here" ? [] : [text.status[presence](nameOf(state, team))];
  });
