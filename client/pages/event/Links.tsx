/** The pages that hand out a link. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Ticket } from "../../../shared/protocol/events.ts";
import { teamName } from "../../common/event/words.ts";
import { eventLink, forOthers, sharedSite, siteUrl } from "../../device/address.ts";
import { leaveTo } from "../../device/leaving.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { copyLink, invite } from "../../ui/sharing.ts";
import type { EventController, EventProps } from "./controller.ts";

const words = text.event;

const ShareButton = ({ event, link }: { event: EventController; link: string }): VNode => (
  <button onClick={() => invite(link, event.notices, words.message)}>
    {"share" in navigator ? text.invite.share : text.invite.copy}
  </button>
);

/** The event's own QR code. */
export const Poster = ({ event }: EventProps): VNode => (
  <section class="poster" aria-label={text.invite.title}>
    <QrCode link={forOthers(eventLink(event.id))} label={words.qr} />
    <div>
      {sharedSite() && <p>{text.invite.scan}</p>}
      <strong class="copyable">{event.id}</strong>
      <ShareButton event={event} link={forOthers(eventLink(event.id))} />
      <button onClick={() => event.open({ kind: "screen" })}>{text.screen.title}</button>
    </div>
  </section>
);

export function ScreenPage({ event }: EventProps): VNode {
  const link = `${eventLink(event.id)}&tv`;
  return (
    <Frame title={text.screen.title} notices={event.notices} onClose={() => event.back()}>
      <p>{text.screen.about}</p>
      <strong class="address copyable">{forOthers(link)}</strong>
      <div class="row">
        <button onClick={() => copyLink(forOthers(link), event.notices)}>{text.invite.copy}</button>
        <button class="primary" onClick={() => leaveTo(link)}>
          {text.screen.here}
        </button>
      </div>
    </Frame>
  );
}

/** The player's own games, or for anyone else, all. */
export function CalendarPage({ event }: EventProps): VNode {
  const team = event.team.value?.id;
  const query = new URLSearchParams({ ...(team && { team }), lang: text.language });
  const link = forOthers(siteUrl(`api/events/${event.id}/calendar.ics?${query}`));
  return (
    <Frame title={words.calendar} notices={event.notices} onClose={() => event.back()}>
      <p>{words.aboutCalendar}</p>
      <a class="button primary" href={link.replace(/^https?/, "webcal")}>
        {words.subscribe}
      </a>
      <button onClick={() => copyLink(link, event.notices)}>{text.invite.copy}</button>
    </Frame>
  );
}

interface SecretProps {
  readonly event: EventController;
  readonly title: string;
  readonly about: string;
  /** The part after the `#`, once it is known. */
  readonly secret?: string;
  /** For the organiser: what replacing the link does, and doing it. */
  readonly renewal?: { readonly about: string; go(): void };
}

function SecretPage({ event, title, about, secret, renewal }: SecretProps): VNode {
  const [asking, setAsking] = useState(false);
  const link = `${forOthers(eventLink(event.id))}#${secret}`;
  if (asking && renewal)
    return (
      <Frame
        key="renew"
        title={pageText.organiser.renew}
        notices={event.notices}
        onClose={() => setAsking(false)}
      >
        <p>{renewal.about}</p>
        <div class="row small">
          <button onClick={() => setAsking(false)}>{pageText.organiser.cancel}</button>
          <button class="danger" onClick={() => (setAsking(false), renewal.go())}>
            {pageText.organiser.confirm}
          </button>
        </div>
      </Frame>
    );
  return (
    <Frame title={title} notices={event.notices} onClose={() => event.back()}>
      <p>{about}</p>
      {secret && (
        <>
          <QrCode link={link} label={title} />
          <ShareButton event={event} link={link} />
          {renewal && <button onClick={() => setAsking(true)}>{pageText.organiser.renew}</button>}
        </>
      )}
    </Frame>
  );
}

export function KeyPage({ event }: EventProps): VNode {
  const { organiser } = pageText;
  useEffect(() => event.key.check(), []);
  const holders = event.key.holders.value.map(({ name, own }) =>
    own ? organiser.thisDevice : name || organiser.unnamedDevice,
  );
  return (
    <SecretPage
      event={event}
      title={organiser.link}
      about={`${organiser.aboutLink} ${holders.length > 0 ? organiser.holders(holders) : ""}`}
      secret={`key=${event.own.value.key}`}
      renewal={{ about: organiser.aboutRenewingKey, go: () => event.key.renew() }}
    />
  );
}

export function TeamLinkPage({ event, view, id }: EventProps & { id: string }): VNode {
  const [link, setLink] = useState<string>();
  useEffect(() => event.findLink(id, setLink), []);
  const go = (): void =>
    event.organise<Ticket>(`teams/${id}/renew`, {}, (ticket) => {
      setLink(ticket.link);
      event.notices.mention(pageText.organiser.renewed);
    });
  return (
    <SecretPage
      event={event}
      title={words.teamLink}
      about={words.aboutTeamLink(teamName(view, id))}
      secret={link && `pass=${link}`}
      renewal={event.own.value.key ? { about: pageText.organiser.aboutRenewing, go } : undefined}
    />
  );
}
