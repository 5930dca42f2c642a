import type { Problem } from "../problems.ts";
import type { Action, ActionOf } from "./actions.ts";
import type { Choice, Match } from "./match.ts";
import { settingsFault } from "./position.ts";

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
  const problem = match.settings.rated ? whenRated(match, action) : undefined;
  if (problem) return problem;
  switch (action.type) {
    case "throw":
    case "decide":
      return toTurn(match, action);
    case "rest":
      return sliding ? undefined : { code: "nothingMoving" };
    case "pair":
      return match.settings.rated && !match.players ? undefined : { code: "noPlayersNeeded" };
    case "concede":
    case "forfeit":
      return sliding ? { code: "stoneMoving" } : undefined;
    case "void":
    case "badge":
      return undefined;
    case "configure": {
      if (match.lastShot) return { code: "fixedByThrow" };
      if (Boolean(action.settings.rated) !== Boolean(match.settings.rated)) {
        return { code: "ratedAtCreation" };
      }
      return settingsFault(action.settings);
    }
  }
}

function whenRated({ players }: Match, action: Action): Problem | undefined {
  if (players) return action.type === "configure" ? { code: "fixedByPlayers" } : undefined;
  const playing = action.type === "throw" || action.type === "concede";
  return playing ? { code: "needsPlayers" } : undefined;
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
