import type { VNode } from "preact";
import { nameMoment } from "../../../shared/analysis/shot-names.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { addToLessonLink, practiceLink } from "../../common/practice/link.ts";
import type { Replay } from "../../common/replay/replay.ts";
import { siteUrl } from "../../device/address.ts";
import { leaveTo } from "../../device/leaving.ts";
import { ShareCard } from "../../sheet/sharing/ShareCard.tsx";
import { describeCall } from "../../sheet/words/shot-words.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Card, Fault, IconButton } from "../../ui/parts.tsx";
import { Chart } from "./Chart.tsx";
import { CoachCard } from "./CoachCard.tsx";
import { ReportCard } from "./ReportCard.tsx";

const words = text.replay;

export const linkToShot = ({ record, from, shotOnShow: shot }: Replay): string =>
  siteUrl(`?replay${from === "file" ? "" : `=${record.id}`}${shot > 0 ? `&shot=${shot}` : ""}`);

export function ReplayDock({ replay }: { replay: Replay }): VNode {
  const { pondering, sharing, shot } = replay.cursor.value;
  if (replay.reportOpen.value)
    return replay.coaching.value ? <CoachCard replay={replay} /> : <ReportCard replay={replay} />;
  if (pondering) return <WhatElse replay={replay} />;
  if (sharing) {
    const { onServer, record, timeline, notices } = replay;
    const wanted = { match: onServer ? record.id : undefined, timeline, shot };
    return <ShareCard {...wanted} notices={notices} onClose={() => replay.goTo(shot)} />;
  }

  const playing = replay.playing.value;
  const key = (name: "endBack" | "left" | "right" | "endOn", act: () => void): VNode => (
    <IconButton icon={name} label={words.keys[name]} onClick={act} />
  );
  return (
    <>
      <Chart replay={replay} />
      <div class="row tools">
        {key("endBack", () => replay.jumpEnd(-1))}
        {key("left", () => replay.step(-1))}
        <IconButton
          icon={playing ? "pause" : "play"}
          class="primary"
          label={playing ? words.pause : words.play}
          onClick={() => replay.togglePlaying()}
        />
        {key("right", () => replay.step(1))}
        {key("endOn", () => replay.jumpEnd(1))}
        <button aria-description={words.speed} onClick={() => replay.changeSpeed()}>
          {replay.speed.value}×
        </button>
      </div>
      <div class="row small">
        <button onClick={() => (replay.reportOpen.value = true)}>{words.report}</button>
        <button disabled={!replay.report || replay.length === 0} onClick={() => replay.ponder()}>
          {words.whatElse}
        </button>
        <button disabled={replay.length === 0} onClick={() => replay.share()}>
          {words.shareShot}
        </button>
      </div>
    </>
  );
}

function WhatElse({ replay }: { replay: Replay }): VNode {
  const { shot } = replay.cursor.value;
  const moment = replay.timeline.moments[shot - 1]!;
  const ice = iceOf(moment.before);
  const [advice, analysis] = [replay.advice.value, replay.analysis.value];
  const trouble = advice ? undefined : replay.trouble.value;
  const played = words.played(
    nameMoment(moment),
    describeCall(ice, moment.sliding.lastShot!.call),
    advice?.playedChance,
  );
  const other = advice
    ? words.computer(advice.intent, describeCall(ice, advice), advice.chance)
    : !trouble && words.analysing(analysis?.advice.length, analysis?.total);
  return (
    <Card
      title={words.whatElse}
      body={[played, other, advice?.chance !== undefined && words.aboutChances]
        .filter(Boolean)
        .join("\n")}
      onClose={() => replay.goTo(shot)}
    >
      <Fault trouble={trouble} />
      {!advice && !trouble && (
        <progress
          aria-label={words.whatElse}
          max={analysis?.total}
          value={analysis?.advice.length}
        />
      )}
      <div class="row">
        <button onClick={() => leaveTo(addToLessonLink(replay.layoutAt(shot), advice))}>
          {pageText.lessons.addTo}
        </button>
        <button class="primary" onClick={() => leaveTo(practiceLink(replay.layoutAt(shot)))}>
          {words.playFromHere}
        </button>
      </div>
    </Card>
  );
}
