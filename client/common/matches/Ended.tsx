/** The matches whose ends this device has not seen. Home and the lobby both tell of them. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { keepTrying } from "../../../shared/clock.ts";
import { linkTo } from "../../device/address.ts";
import { leaveTo } from "../../device/leaving.ts";
import { matchResult } from "../../sheet/words/results.ts";
import { text } from "../../strings/text.ts";
import { IconButton, Unbroken } from "../../ui/parts.tsx";
import { findUnfinished, type OwnMatch, standingOf } from "./own-matches.ts";
import { amendVisit } from "./visits.ts";

export const offered = signal<readonly OwnMatch[]>([]);

export async function offerUnfinished(): Promise<void> {
  offered.value = (await keepTrying(findUnfinished, { every: 5000 }))!;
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
        <button onClick={() => leaveTo(linkTo(ended.visit.code))}>
          <span>
            <Unbroken words={matchResult(ended.sheet).title} />
          </span>
          <small>{`${text.unfinished.ended(ended.visit.code)} ${standingOf(ended)}`}</small>
        </button>
        <IconButton icon="close" label={text.controls.dismiss} onClick={() => dismiss(ended)} />
      </div>
    )
  );
}
