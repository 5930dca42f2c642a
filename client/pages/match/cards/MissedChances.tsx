import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Team } from "../../../../shared/curling/stones.ts";
import type { MatchRecord } from "../../../../shared/record/record.ts";
import { ask } from "../../../device/api.ts";
import { leaveFor } from "../../../device/leaving.ts";
import { text } from "../../../strings/text.ts";

/** It appears once the match has been found to have one. Without a `team`, anyone's will do. */
export function MissedChances({ match, team }: { match: string; team?: Team }): VNode | undefined {
  const [from, setFrom] = useState<number>();
  useEffect(() => {
    let wanted = true;
    async function look(): Promise<void> {
      const [{ chancesIn, firstMissed }, { timelineOf }, record] = await Promise.all([
        import("../../../../shared/puzzles/missed.ts"),
        import("../../../../shared/record/timeline.ts"),
        ask<MatchRecord>(`matches/${match}`),
      ]);
      const chances = chancesIn(timelineOf(record).moments, team);
      setFrom((await firstMissed(chances, 0, () => wanted))?.at);
    }
    // With no network there is nothing to offer.
    look().catch(() => {});
    return () => void (wanted = false);
  }, [match, team]);
  if (from === undefined) return undefined;
  const query = `?puzzles&match=${match}${team ? `&team=${team}` : ""}&from=${from}`;
  return <button onClick={() => leaveFor(query)}>{text.puzzles.missed}</button>;
}
