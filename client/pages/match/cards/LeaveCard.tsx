import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { onTheClock } from "../../../connection/snapshot.ts";
import { askBeforeLeaving } from "../../../device/leaving.ts";
import { pageEffect } from "../../../device/page-life.ts";
import { text } from "../../../strings/text.ts";
import { Card } from "../../../ui/parts.tsx";
import type { GameProps, MatchController } from "../controller.ts";

/** The action that takes the player away, held until they confirm it. */
let leave: () => void;

export function guardRatedMatch(game: MatchController): void {
  const needed = computed(() => game.view.value && onTheClock(game.view.value.state));
  function ask(go: () => void): void {
    leave = go;
    game.open("leave");
  }
  pageEffect(() => (needed.value ? askBeforeLeaving(ask, "?lobby") : undefined));
}

export function LeaveCard({ game }: GameProps): VNode {
  const stay = (): void => game.open(undefined);
  return (
    <Card title={text.club.leaveTitle} body={text.club.clockRuns} onBack={stay}>
      <div class="row">
        <button onClick={() => (stay(), leave())}>{text.club.leave}</button>
        <button class="primary" onClick={stay}>
          {text.concede.cancel}
        </button>
      </div>
    </Card>
  );
}
