/** The matches whose ends this device has not seen. Home, the lobby and Me tell of them. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { keepTrying } from "../../../shared/clock.ts";
import { linkToMatch } from "../../device/address.ts";
import { leaveTo } from "../../device/leaving.ts";
import { thisPage } from "../../device/page-life.ts";
import { matchResult } from "../../sheet/words/results.ts";
import { text } from "../../strings/text.ts";
import { Unbroken } from "../../ui/help/Prose.tsx";
import { IconButton } from "../../ui/parts.tsx";
import { findUnfinished, type OwnMatch, standingOf } from "./own-matches.ts";
import { amendVisit } from "./visits.ts";

export const offered = signal<readonly OwnMatch[]>([]);

let looking = Promise.resolve();

/** Resolves once all the unfinished matches are in `offered`. */
export const lookedUp = (): Promise<void> => looking;
export const offerUnfinished = (): void => void (looking = look());

async function look(): Promise<void> {
  const wanted = thisPage();
  offered.value = [];
  // Matches on the device do not wait for the network.
  for (const where of ["device", "anywhere"] as const) {
    const found = await keepTrying(() => findUnfinished(where), { every: 5000, wanted });
    if (wanted()) offered.value = found!;
  }
}

function dismiss(match: OwnMatch): void {
  amendVisit(match.visit.matchId, { told: true });
  offered.value = offered.value.filter((each) => each !== match);
}

/** One result at a time, since each needs the whole width. */
export function Ended(): VNode | undefined {
  const ended = offered.value.find(({ sheet }) => sheet.phase === "over");
  return (
    ended && (
      <div key={ended.visit.matchId} class="ended">
        <button onClick={() => leaveTo(linkToMatch(ended.visit))}>
          <span>
            <Unbroken words={matchResult(ended.sheet).title} />
          </span>
          <small>{`${ended.visit.onDevice ? "" : text.unfinished.ended(ended.visit.code)} ${standingOf(ended)}`}</small>
        </button>
        <IconButton icon="close" label={text.controls.dismiss} onClick={() => dismiss(ended)} />
      </div>
    )
  );
}
