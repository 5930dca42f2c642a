import { mayFollow } from "../ice/sweeping.ts";
import type { Problem } from "../problems.ts";
import type { Action, ActionOf } from "./actions.ts";
import type { Choice, Match } from "./match.ts";
import { policyOf } from "./policy.ts";
import { settingsFault } from "./position.ts";
import { awaitsPlayers } from "./waiting.ts";

/** What the team on turn may decide now. The first is the usual choice. */
export function choicesOf(match: Match): Choice[] {
  if (match.phase !== "deciding") return [];
  if (match.thrown > 0) return ["restore", "leave"];
  const power = match.end <= match.settings.ends && match.powerPlays[match.turnTeam] === 0;
  return power ? ["hammer", "first", "powerLeft", "powerRight"] : ["hammer", "first"];
}

/** Why the rules do not allow this action now, if they do not. */
export function objection(match: Match, action: Action): Problem | undefined {
  if (match.phase === "over") return { code: "matchOver" };
  const sliding = match.phase === "sliding";
  if (awaitsPlayers(match) && (action.type === "throw" || action.type === "concede"))
    return { code: "needsPlayers" };
  switch (action.type) {
    case "throw":
    case "decide":
      return toTurn(match, action);
    case "rest":
      return sliding ? undefined : { code: "nothingMoving" };
    case "sweep":
      if (!match.settings.sweeping) return { code: "noSweeping" };
      if (!sliding || action.shot !== match.shot) return { code: "nothingMoving" };
      return mayFollow(match.lastShot!.sweeps ?? [], match.lastShot!.sweeps && match.crew, action)
        ? undefined
        : { code: "badSweeps" };
    case "pair":
      return awaitsPlayers(match) ? undefined : { code: "noPlayersNeeded" };
    case "concede":
    case "forfeit":
    case "award":
      return sliding ? { code: "stoneMoving" } : undefined;
    case "handOver":
      return match.tour && match.settings.computer ? undefined : { code: "notOnTour" };
    case "void":
    case "badge":
      return undefined;
    case "configure":
      if (match.event) return { code: "fixedByEvent" };
      if (match.tour) return { code: "fixedByTour" };
      if (match.players && policyOf(match).fixedSettings) return { code: "fixedByPlayers" };
      if (match.lastShot) return { code: "fixedByThrow" };
      if (policyOf(action) !== policyOf(match)) return { code: "ratedAtCreation" };
      return settingsFault(action.settings);
    default:
      return action satisfies never;
  }
}

function toTurn(match: Match, action: ActionOf<"throw" | "decide">): Problem | undefined {
  const { phase, shot, turnTeam } = match;
  if (action.shot !== shot) return { code: "wrongShot", shot: action.shot, at: shot };
  if (phase === "sliding")
    return { code: action.type === "throw" ? "alreadyThrown" : "stoneMoving" };
  if (action.type === "throw") {
    if (phase === "deciding") return { code: "decisionFirst", team: turnTeam };
  } else if (phase !== "deciding") {
    return { code: "nothingToDecide" };
  }
  if (action.team !== turnTeam) return { code: "otherTurn", team: turnTeam };

  const choices = choicesOf(match);
  if (action.type === "throw" || choices.includes(action.choice)) return undefined;
  return { code: "badChoice", choices };
}
