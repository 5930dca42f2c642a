import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Team } from "../../../../shared/curling/stones.ts";
import { leadTo } from "../../../device/leaving.ts";
import { text } from "../../../strings/text.ts";
import { Row } from "../../../ui/Rows.tsx";

/** Offers the match's missed chances as puzzles, once one is found. Without a `team`, either team's count. */
export function MissedChances({ match, team }: { match: string; team?: Team }): VNode | undefined {
  const [from, setFrom] = useState<number>();
  useEffect(() => {
    let wanted = true;
    async function look(): Promise<void> {
      const [{ chancesIn, firstMissed }, { timelineOf }, { record }] = await Promise.all([
        import("../../../../shared/puzzles/missed.ts"),
        import("../../../../shared/record/timeline.ts"),
        import("../../../device/records.ts").then(({ recordOf }) => recordOf(match)),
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
  return <Row icon="bulb" label={text.puzzles.missed} onClick={leadTo(query)} />;
}
