import type { Refusal, RefusalReason } from "../problems.ts";
import type { Action, ActionOf } from "./actions.ts";
import type { Choice, Match } from "./match.ts";
import { settingsFault } from "./position.ts";

const no = (reason: RefusalReason, message: string): Refusal => ({ reason, message });
const MOVING = no("moving", "A stone is already on its way.");

/** What the team on turn may decide now. The first is the usual choice. */
export function choicesOf(match: Match): Choice[] {
  if (match.phase !== "deciding") return [];
  if (match.thrown > 0) return ["restore", "leave"];
  const power = match.end <= match.settings.ends && match.powerPlays[match.turnTeam] === 0;
  return power ? ["hammer", "first", "powerLeft", "powerRight"] : ["hammer", "first"];
}

/** Why the rules do not allow this action now, if they do not. */
export function objection(match: Match, action: Action): Refusal | undefined {
  if (match.phase === "over") return no("over", "The match is over.");
  const sliding = match.phase === "sliding";
  const refusal = match.settings.rated ? whenRated(match, action) : undefined;
  if (refusal) return refusal;
  switch (action.type) {
    case "throw":
    case "decide":
      return toTurn(match, action);
    case "rest":
      return sliding ? undefined : no("invalid", "No stone is moving.");
    case "pair":
      return match.settings.rated && !match.players
        ? undefined
        : no("invalid", "This match needs no players.");
    case "concede":
    case "forfeit":
      return sliding ? MOVING : undefined;
    case "void":
    case "badge":
      return undefined;
    case "configure": {
      if (match.lastShot)
        return no("stale", "The settings are fixed once the first stone is thrown.");
      if (Boolean(action.settings.rated) !== Boolean(match.settings.rated)) {
        return no("invalid", "Whether a match is rated is chosen when its room is made.");
      }
      const fault = settingsFault(action.settings);
      return fault ? no("invalid", fault) : undefined;
    }
  }
}

function whenRated({ players }: Match, action: Action): Refusal | undefined {
  if (players)
    return action.type === "configure"
      ? no("stale", "A rated match is fixed once it has both players.")
      : undefined;
  const playing = action.type === "throw" || action.type === "concede";
  return playing
    ? no("notYourTurn", "A rated match starts when both players are here.")
    : undefined;
}

function toTurn(match: Match, action: ActionOf<"throw" | "decide">): Refusal | undefined {
  const { phase, shot, turnTeam } = match;
  if (action.shot !== shot)
    return no("stale", `That was for shot ${action.shot}, but the match is at ${shot}.`);
  if (phase === "sliding") return MOVING;
  if (action.type === "throw") {
    if (phase === "deciding") return no("notYourTurn", `Team ${turnTeam} has to decide first.`);
  } else if (phase !== "deciding") {
    return no("stale", "There is nothing to decide.");
  }
  if (action.team !== turnTeam) return no("notYourTurn", `It is Team ${turnTeam}'s turn.`);

  const choices = choicesOf(match);
  if (action.type === "throw" || choices.includes(action.choice)) return undefined;
  return no("invalid", `The choices now are: ${choices.join(", ")}.`);
}
