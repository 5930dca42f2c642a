import { signal, type ReadonlySignal } from "@preact/signals";
import type { Outline } from "../../shared/protocol/outline.ts";
import { playsFor } from "../../shared/protocol/room.ts";
import { ask } from "../device/api.ts";
import { recallVisits } from "./visits.ts";

export interface Unfinished {
  readonly code: string;
  readonly outline: Outline;
  readonly yourTurn: boolean;
}

const MOST = 6;

/** This device's matches that are still going, as the server has them now, its own turns first. */
export function findUnfinished(): ReadonlySignal<readonly Unfinished[]> {
  const found = signal<readonly Unfinished[]>([]);
  const visits = recallVisits().filter(
    ({ unfinished, seat }) => unfinished && seat && seat !== "watch",
  );
  const asked = visits.slice(0, MOST).map(async ({ code, matchId, seat }) => {
    const outline = await ask<Outline>(`matches/${matchId}/outline`).catch(() => undefined);
    if (!outline || outline.phase === "over") return [];
    const yourTurn = outline.phase !== "sliding" && playsFor(seat!, outline.turnTeam);
    return [{ code, outline, yourTurn }];
  });
  void Promise.all(asked).then(
    (all) => (found.value = all.flat().toSorted((a, b) => Number(b.yourTurn) - Number(a.yourTurn))),
  );
  return found;
}
