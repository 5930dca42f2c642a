import type { VNode } from "preact";
import type { Replay } from "../../common/replay/replay.ts";
import { siteUrl } from "../../device/address.ts";
import { moveTo } from "../../device/leaving.ts";
import { matchResult } from "../../sheet/words/results.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Card, IconButton } from "../../ui/parts.tsx";

const words = text.replay;

/** For a game on the Tour that its keeper has yet to see. Nothing here gives the result away. */
export function ShowDock({ replay }: { replay: Replay }): VNode {
  const [playing, cut] = [replay.playing.value, replay.cut.value];
  const over = replay.cursor.value.shot === replay.length;
  return (
    <>
      {over && <Card {...matchResult(replay.view.value.state)} />}
      <div class="row tools">
        <button onClick={() => (cut ? replay.playFrom(0) : replay.playBestMinute())}>
          {cut ? pageText.tour.wholeGame : pageText.tour.bestMinute}
        </button>
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? words.pause : words.play}
          onClick={() => replay.togglePlaying()}
        />
        <button aria-description={words.speed} onClick={() => replay.changeSpeed()}>
          {replay.speed.value}×
        </button>
      </div>
      <button
        class={over ? "primary" : undefined}
        onClick={() => moveTo(siteUrl("?tour&part=result"), "replaceState")}
      >
        {over ? text.tourGame.goOn : pageText.tour.toResult}
      </button>
    </>
  );
}
