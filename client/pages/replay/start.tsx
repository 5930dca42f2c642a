import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { TabBar } from "../../../shared/ui/TabBar.tsx";
import { recordFrom } from "../../common/replay/files.ts";
import { COACH_PAGES, Replay } from "../../common/replay/replay.ts";
import { tidy } from "../../device/address.ts";
import { carried, showAddressSoon } from "../../device/history.ts";
import { onLeave, pageEffect, thisPage } from "../../device/page-life.ts";
import { recordOf } from "../../device/records.ts";
import type { SheetSource } from "../../sheet/input.ts";
import { showPage } from "../../sheet/page.tsx";
import { text } from "../../strings/text.ts";
import { openHelp } from "../../ui/help/opening.tsx";
import { type Trouble, troubleOf } from "../../ui/next-steps.ts";
import { Notices } from "../../ui/notices.ts";
import { Card, NextStepButton } from "../../ui/parts.tsx";
import { Rows } from "../../ui/Rows.tsx";
import { opened, OpenFile } from "./OpenFile.tsx";
import { linkToShot, ReplayDock } from "./ReplayDock.tsx";
import { ShowDock } from "./ShowDock.tsx";
import "./replay.css";

const current = signal<Replay | undefined>(undefined);
let notices: Notices;
/** `?show=N` plays a game on the Tour from after throw N, and keeps its result back. */
let showFrom: number | undefined;
const words = signal<Trouble>({ message: "" });

/** Stands for whichever replay is open, since a file can take the place of one. */
const source: SheetSource = {
  view: computed(() => current.value?.view.value),
  stonesNow: () => current.peek()?.stonesNow() ?? [],
  sweptNow: () => current.peek()?.sweptNow(),
  inspect: (shot) => current.peek()?.inspect(shot),
  toggleMeasure: () => current.peek()?.toggleMeasure(),
};

function Dock(): VNode {
  if (current.value && showFrom !== undefined) return <ShowDock replay={current.value} />;
  if (current.value) return <ReplayDock replay={current.value} />;
  const { message, nextStep } = words.value;
  return (
    <Card title={text.replay.title} body={message}>
      <NextStepButton nextStep={nextStep} />
      <Rows>
        <OpenFile onFault={(fault) => (words.value = { message: fault })} />
      </Rows>
    </Card>
  );
}

/** The match with this id, or with none, the file that was open here before. */
async function load(id: string, shot: number): Promise<void> {
  const wanted = thisPage();
  words.value = { message: text.connection.connecting };
  try {
    const { record, onDevice } = id
      ? await recordOf(id)
      : { record: JSON.parse(carried.file!) as unknown, onDevice: false };
    if (!wanted()) return;
    const replay = new Replay(
      recordFrom(record),
      !id ? "file" : onDevice ? "device" : "server",
      notices,
    );
    if (!replay.report) showFrom = undefined;
    if (showFrom !== undefined) replay.playFrom(showFrom);
    else if (shot > 0) replay.show(Math.min(shot, replay.length));
    const page = COACH_PAGES.find((each) => each === carried.coach);
    delete carried.coach;
    if (page && replay.report) replay.coach(page);
    current.value ??= replay;
    const { event } = replay.record;
    if (!id || !event) return;
    const { listenForCall } = await import("../../common/event/call.ts");
    if (wanted()) listenForCall(event.id, notices);
  } catch (error) {
    if (wanted()) words.value = troubleOf(error, () => load(id, shot));
  }
}

export function start(query: URLSearchParams): void {
  notices = new Notices();
  showFrom = query.has("show") ? Number(query.get("show")) || 0 : undefined;
  words.value = { message: text.replay.about };
  onLeave(() => {
    current.peek()?.goTo(0);
    current.value = opened.value = undefined;
  });
  const id = tidy(query.get("replay")!);
  if (id || carried.file) void load(id, parseInt(query.get("shot") ?? ""));

  onLeave(
    opened.subscribe((record) => {
      if (!record) return;
      current.peek()?.goTo(0);
      notices.clear();
      current.value = new Replay(record, "file", notices);
    }),
  );
  pageEffect(() => {
    const replay = current.value;
    return replay && showFrom === undefined ? showAddressSoon(linkToShot(replay)) : undefined;
  });

  showPage(source, {
    notices,
    dock: (
      <>
        <Dock />
        <TabBar text={text} place={showFrom === undefined ? "me" : "tour"} />
      </>
    ),
    onMenu() {
      const replay = current.peek();
      if (showFrom !== undefined) openHelp("rules");
      else if (replay) replay.reportOpen.value = !replay.reportOpen.peek();
    },
    onEnd: (end) => current.peek()?.goToEnd(end),
  });
}
