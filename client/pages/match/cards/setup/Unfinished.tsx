import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { keepTrying } from "../../../../../shared/clock.ts";
import { asDefaultName } from "../../../../../shared/curling/names.ts";
import { TEAMS } from "../../../../../shared/curling/stones.ts";
import { playsFor } from "../../../../../shared/protocol/room.ts";
import {
  findUnfinished,
  isMyTurn,
  type OwnMatch,
  standingOf,
} from "../../../../common/matches/own-matches.ts";
import { amendVisit } from "../../../../common/matches/visits.ts";
import { roomInUse } from "../../../../connection/people.ts";
import { linkTo } from "../../../../device/address.ts";
import { leaveTo } from "../../../../device/leaving.ts";
import { nameOf } from "../../../../sheet/match-state.ts";
import { matchResult } from "../../../../sheet/words/results.ts";
import { text } from "../../../../strings/text.ts";
import { IconButton } from "../../../../ui/parts.tsx";
import type { GameProps } from "../../controller.ts";
import { PuzzleButtons } from "./PuzzleButtons.tsx";

const offered = signal<readonly OwnMatch[]>([]);

export async function offerUnfinished(): Promise<void> {
  offered.value = (await keepTrying(findUnfinished, { every: 5000 }))!;
}

function dismiss(match: OwnMatch): void {
  amendVisit(match.visit.matchId, { told: true });
  offered.value = offered.value.filter((each) => each !== match);
}

/** By the team's own name, or else that of whoever has just thrown for it. */
function rivalIn({ visit, sheet }: OwnMatch): string[] {
  const team = TEAMS.find((each) => !playsFor(visit.playedAs!, each));
  if (!team) return [];
  if (nameOf(sheet, team) !== text.seats.team(team))
    return [text.unfinished.against(nameOf(sheet, team))];
  const by = sheet.lastShot?.team === team && sheet.lastShot.by;
  return by && !asDefaultName(by) ? [text.unfinished.against(by)] : [];
}

/** This device's other matches, and on the first card the puzzles, for as long as nobody has come to this room or thrown in it. */
export function Unfinished({ view }: GameProps): VNode | null {
  if (roomInUse(view.state)) return null;
  const going = offered.value.filter(({ sheet }) => sheet.phase !== "over");
  // One at a time, since each needs the whole width.
  const ended = offered.value.find(({ sheet }) => sheet.phase === "over");
  const home = view.home && view.panel.kind === "seats" && !view.state.settings.rated;
  return (
    <>
      {ended && (
        <div key={ended.visit.matchId} class="ended">
          <button onClick={() => leaveTo(linkTo(ended.visit.code))}>
            <span>{matchResult(ended.sheet).title}</span>
            <small>{`${text.unfinished.ended(ended.visit.code)} ${standingOf(ended)}`}</small>
          </button>
          <IconButton icon="close" label={text.controls.dismiss} onClick={() => dismiss(ended)} />
        </div>
      )}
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
