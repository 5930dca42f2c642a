/** What an event's screen and a room's have in common. */
import type { VNode } from "preact";
import { seatOf } from "../../../shared/protocol/room.ts";
import { forOthers, siteUrl } from "../../device/address.ts";
import { text } from "../../strings/text.ts";
import { Confetti } from "../../common/Confetti.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { Fitted } from "./Fitted.tsx";
import { Ice } from "./Ice.tsx";
import type { Moments } from "./moments.ts";

export const Joining = ({
  link,
  code,
  words,
}: Record<"link" | "code" | "words", string>): VNode => (
  <section class="joining" aria-label={text.invite.title}>
    <QrCode link={forOthers(link)} label={words} />
    <p>
      <b>{words}</b> <strong>{code}</strong>{" "}
      <small>{forOthers(siteUrl()).replace(/^\w+:\/\/|\/$/g, "")}</small>
    </p>
  </section>
);

export function Again({ moments }: { moments: Moments }): VNode {
  const shown = moments.onShow.value;
  return (
    <section class="again" aria-label={text.hud.again} hidden={!shown}>
      <p class={shown && seatOf(shown.team)}>
        <b>{shown?.title}</b> {shown && `${text.hud.again} · ${shown.byline}`}
      </p>
      <Ice source={shown?.replay} />
    </section>
  );
}

export const Finish = ({
  title,
  name,
  colour,
}: Record<"title" | "name" | "colour", string>): VNode => (
  <div class={`finish win ${colour}`}>
    <Confetti />
    <p>
      <Fitted words={title} />
    </p>
    <h2>
      <Fitted words={name} />
    </h2>
  </div>
);
