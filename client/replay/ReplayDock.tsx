import type { VNode } from "preact";
import { nameShot } from "../../shared/analysis/shot-names.ts";
import { nextStone } from "../../shared/match/advance.ts";
import { iceOf } from "../../shared/match/settings.ts";
import { leaveFor, siteUrl } from "../device/address.ts";
import { practiceLink } from "../practice/link.ts";
import { describeCall } from "../sheet/shot-words.ts";
import { text } from "../strings/text.ts";
import { Icon } from "../ui/Icon.tsx";
import { Card } from "../ui/parts.tsx";
import { invite } from "../ui/sharing.ts";
import { Chart } from "./Chart.tsx";
import type { Replay } from "./replay.ts";
import { ReportCard } from "./ReportCard.tsx";

const words = text.replay;

export const linkToShot = ({ record, fromFile, shotOnShow: shot }: Replay): string =>
  siteUrl(fromFile ? "?replay" : `?replay=${record.id}${shot > 0 ? `&shot=${shot}` : ""}`);

export function ReplayDock({ replay }: { replay: Replay }): VNode {
  const { pondering } = replay.cursor.value;
  if (replay.reportOpen.value) return <ReportCard replay={replay} />;
  if (pondering) return <WhatElse replay={replay} />;

  const playing = replay.playing.value;
  const key = (name: "endBack" | "left" | "right" | "endOn", act: () => void): VNode => (
    <button aria-label={words.keys[name]} onClick={act}>
      <Icon name={name} />
    </button>
  );
  return (
    <>
      <Chart replay={replay} />
      <div class="row tools">
        {key("endBack", () => replay.jumpEnd(-1))}
        {key("left", () => replay.step(-1))}
        <button
          class="primary"
          aria-label={playing ? words.pause : words.play}
          onClick={() => replay.togglePlaying()}
        >
          <Icon name={playing ? "pause" : "play"} />
        </button>
        {key("right", () => replay.step(1))}
        {key("endOn", () => replay.jumpEnd(1))}
        <button aria-description={words.speed} onClick={() => replay.changeSpeed()}>
          {replay.speed.value}×
        </button>
      </div>
      <div class="row small with-icon">
        <button onClick={() => (replay.reportOpen.value = true)}>{words.report}</button>
        <button disabled={!replay.report || replay.length === 0} onClick={() => replay.ponder()}>
          {words.whatElse}
        </button>
        <button
          disabled={replay.fromFile}
          onClick={() => invite(linkToShot(replay), replay.notices)}
        >
          {words.shareShot}
        </button>
        <button aria-label={text.practice.match} onClick={() => leaveFor("")}>
          <Icon name="home" />
        </button>
      </div>
    </>
  );
}

function WhatElse({ replay }: { replay: Replay }): VNode {
  const { shot } = replay.cursor.value;
  const { before, sliding, outcome } = replay.timeline.moments[shot - 1]!;
  const { call } = sliding.lastShot!;
  const [advice, analysis] = [replay.advice.value, replay.analysis.value];
  const played = words.played(
    nameShot(
      iceOf(before),
      before.stones,
      nextStone(before),
      call,
      outcome,
      replay.layout.left === 1,
    ),
    describeCall(iceOf(before), call),
    advice?.playedChance,
  );
  const other = advice
    ? words.computer(advice.intent, describeCall(iceOf(before), advice), advice.chance)
    : words.analysing(analysis?.advice.length, analysis?.total);
  return (
    <Card
      title={words.whatElse}
      body={[played, other, advice?.chance === undefined ? "" : words.aboutChances]
        .join("\n")
        .trim()}
      onClose={() => replay.goTo(shot)}
    >
      {!advice && (
        <progress
          aria-label={words.whatElse}
          max={analysis?.total}
          value={analysis?.advice.length}
        />
      )}
      <button class="primary" onClick={() => location.assign(practiceLink(replay.layout))}>
        {words.playFromHere}
      </button>
    </Card>
  );
}
