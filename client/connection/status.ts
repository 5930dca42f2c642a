/** The HUD's words in a room, where it matters who is looking and who is there. */
import { otherTeam, TEAMS } from "../../shared/curling/stones.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { iceOf } from "../../shared/match/settings.ts";
import { type Aim, aimedOn } from "../sheet/aim.ts";
import { nameOf } from "../sheet/match-state.ts";
import { describeCall } from "../sheet/words/shot-words.ts";
import { describeBroom, describeEnd, headlineOf, statusOf } from "../sheet/words/status.ts";
import { text } from "../strings/text.ts";
import { presenceOf, throwerOf } from "./people.ts";
import { me, type Snapshot } from "./snapshot.ts";
import type { ViewFacts } from "./view.ts";

export function headlineFor(view: ViewFacts): string {
  const { state, picture, seat, hindrance } = view;
  if (view.seeingAgain) return text.hud.again;
  if (!picture.live || state.phase === "over" || state.phase === "sliding") return headlineOf(view);
  if (view.hidesHammer || hindrance === "paused") return describeEnd(state);
  if (seat === "both" || !view.yours) return headlineOf(view);
  if (state.phase === "deciding") return text.hud.yourChoice;
  const someoneElse = (throwerOf(state)?.player ?? me(state))?.id !== me(state)?.id;
  return someoneElse ? text.hud.yourTeam : text.hud.yourThrow;
}

export function statusFor(view: ViewFacts, aim?: Aim): string[] {
  const { state, picture, hindrance, panel } = view;
  const ice = iceOf(state);
  if (picture.delivering && aim)
    return [describeCall(ice, aimedOn(ice, aim), view.fewWeights), ...describeBroom(view, aim)];
  // With the controls' place free, the call is shown there.
  const call = aim && hindrance && panel.kind !== "controls" && state.aim;
  return statusOf(view, {
    meanwhile: hindrance ? [] : [text.hud.yourThrow],
    holdUp: describeHoldUp(view),
    absence: describeAbsence(state),
    thrower: describeThrower(state),
    last: [
      ...(call ? [describeCall(ice, call, view.fewWeights)] : []),
      ...describeBroom(view, view.aiming && aim),
    ],
  });
}

function describeHoldUp({ state, seat, hidesHammer }: ViewFacts): string[] | undefined {
  if (state.pause)
    return [text.club.waitingFor(nameOf(state, state.pause.team), state.pause.seconds)];
  if (policyOf(state).reservedSeats && !state.locked)
    return [seat === "watch" ? text.club.needsTwo : text.club.needsRival];
  return hidesHammer ? [text.status.welcome] : undefined;
}

function describeThrower(state: Snapshot): string[] {
  const thrower = throwerOf(state);
  if (!thrower) return [];
  const { player, role } = thrower;
  return [text.team.stoneOf(player.id === me(state)?.id ? undefined : player.name, role)];
}

const describeAbsence = (state: Snapshot): string[] =>
  TEAMS.flatMap((team) => {
    const presence = presenceOf(state, team);
    const listed = state.settings.listed && presenceOf(state, otherTeam(team)) === "here";
    if (presence === "nobody" && listed) return [text.club.listed];
    return presence === "here" ? [] : [text.status[presence](nameOf(state, team))];
  });
