import type { VNode } from "preact";
import { asDefaultName } from "../../../../../shared/curling/names.ts";
import { TEAMS } from "../../../../../shared/curling/stones.ts";
import { playsFor } from "../../../../../shared/protocol/room.ts";
import { Ended, offered } from "../../../../common/matches/Ended.tsx";
import { isMyTurn, type OwnMatch, standingOf } from "../../../../common/matches/own-matches.ts";
import { roomInUse } from "../../../../connection/people.ts";
import { linkTo } from "../../../../device/address.ts";
import { leaveTo } from "../../../../device/leaving.ts";
import { nameOf, ownWordFor } from "../../../../sheet/match-state.ts";
import { text } from "../../../../strings/text.ts";
import type { GameProps } from "../../controller.ts";
import { PuzzleButtons } from "./PuzzleButtons.tsx";

/** By the team's own name, or else that of whoever has just thrown for it. */
function rivalIn({ visit, sheet }: OwnMatch): string[] {
  const team = TEAMS.find((each) => !playsFor(visit.playedAs!, each));
  if (!team) return [];
  if (nameOf(sheet, team) !== text.seats.team(team))
    return [text.unfinished.against(nameOf(sheet, team))];
  const by = sheet.lastShot?.team === team && sheet.lastShot.by;
  return by && !asDefaultName(by) ? [text.unfinished.against(ownWordFor(by))] : [];
}

/** This device's other matches, and on the first card the puzzles, for as long as nobody has come to this room or thrown in it. */
export function Unfinished({ view }: GameProps): VNode | null {
  if (roomInUse(view.state)) return null;
  const going = offered.value.filter(({ sheet }) => sheet.phase !== "over");
  const home = view.home && view.panel.kind === "seats" && !view.state.settings.rated;
  return (
    <>
      <Ended />
      {(going.length > 0 || home) && (
        <div class="unfinished">
          {going.map((match) => (
            <button
              key={match.visit.matchId}
              class={isMyTurn(match) ? "due" : undefined}
              onClick={() => leaveTo(linkTo(match.visit.code))}
            >
              <span>{text.unfinished.continue(match.visit.code)}</span>
              <small>{[...rivalIn(match), standingOf(match)].join(" · ")}</small>
            </button>
          ))}
          {home && <PuzzleButtons />}
        </div>
      )}
    </>
  );
}
