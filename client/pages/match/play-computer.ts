import { otherTeam, type Team } from "../../../shared/curling/stones.ts";
import { policyOf } from "../../../shared/match/policy.ts";
import { computerPlays } from "../../../shared/match/settings.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import {
  type ComputerChoice,
  rememberChoice,
  settingsFor,
} from "../../common/matches/computer-choice.ts";
import { peopleOn } from "../../connection/people.ts";
import { me, mySeat } from "../../connection/snapshot.ts";
import { deviceLink, linkTo } from "../../device/address.ts";
import { leaveTo } from "../../device/leaving.ts";
import { matchBegun } from "../../sheet/match-state.ts";
import type { MatchController } from "./controller.ts";
import { mustAsk } from "./owners.ts";

/**
 * Starts a game against the computer. It uses this room if that is fresh and nobody else is playing, or
 * for a team's rematch. Otherwise it uses a new room, or this device if there is no server.
 */
export function playComputer(game: MatchController, choice: ComputerChoice): void {
  const state = game.feed.state.peek();
  const { status, unreachable } = game.connection;
  rememberChoice(choice);
  if (state?.onDevice || unreachable?.peek())
    return leaveTo(deviceLink(undefined, settingsFor(choice)));
  if (!state || status.peek() !== "online") return leaveTo(linkTo(undefined, settingsFor(choice)));

  const [seat, over] = [mySeat(state), state.phase === "over"];
  const team = seat === "team2" ? 1 : 2;
  const hasOthers = (each: Team): boolean =>
    peopleOn(state, each).some(({ id }) => id !== me(state)?.id);
  const asTeam =
    seat !== "watch" && computerPlays(state.settings, team) && hasOthers(otherTeam(team));
  const fresh =
    !(seat === "watch" && mustAsk(state)) &&
    !matchBegun(state) &&
    !over &&
    !policyOf(state).fixedSettings &&
    !hasOthers(team);
  const settings = { ...settingsFor(choice), computer: { team, level: choice.level } } as const;

  if (over && asTeam) game.rematch(settings);
  else if (!fresh)
    leaveTo(linkTo(undefined, { ...settingsFor(choice), pace: state.settings.pace }));
  else if (seat === "watch" && hasOthers(otherTeam(team))) {
    // Beside someone who is seated, only a player can change the settings.
    game.sit(seatOf(otherTeam(team)), true);
    game.send("configure", settings);
  } else if (game.send("configure", settings)) game.sit(seatOf(otherTeam(team)), true);
}
