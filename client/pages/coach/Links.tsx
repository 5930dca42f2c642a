/** The pages one tap down from a lesson's. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Draft } from "../../common/lessons/draft.ts";
import { saveLesson } from "../../common/lessons/files.ts";
import { forOthers, siteUrl } from "../../device/address.ts";
import { moveTo } from "../../device/leaving.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import type { Notices } from "../../ui/notices.ts";
import { QrCode } from "../../ui/QrCode.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { invite } from "../../ui/sharing.ts";

const words = pageText.lessons;

export interface PageProps {
  readonly draft: Draft;
  readonly notices: Notices;
  open(page: "share" | "more" | "key" | "delete" | undefined): void;
}

function LinkPage({
  draft,
  notices,
  open,
  title,
  about,
  query,
}: PageProps & Record<"title" | "about" | "query", string>): VNode {
  const link = forOthers(siteUrl(query));
  useEffect(() => void draft.send(), []);
  return (
    <Frame title={title} place="train" notices={notices} onClose={() => open(undefined)}>
      <p>{about}</p>
      {draft.trouble.value && <p role="alert">{draft.trouble.value}</p>}
      <div class="lesson-link">
        <QrCode link={link} label={words.qr} />
        <strong class="copyable">{link}</strong>
      </div>
      <button class="primary" onClick={() => invite(link, notices, draft.lesson.peek().title)}>
        {"share" in navigator ? text.invite.share : text.invite.copy}
      </button>
    </Frame>
  );
}

export const SharePage = (props: PageProps): VNode => (
  <LinkPage
    {...props}
    title={props.draft.lesson.value.title}
    about={words.aboutLink}
    query={`?lesson=${props.draft.id}`}
  />
);

export const KeyPage = (props: PageProps): VNode => (
  <LinkPage
    {...props}
    title={words.coachLink}
    about={words.aboutCoachLink}
    query={`?coach=${props.draft.id}#key=${props.draft.key}`}
  />
);

export const MorePage = ({ draft, notices, open }: PageProps): VNode => (
  <Frame title={text.menu.more} place="train" notices={notices} onClose={() => open(undefined)}>
    <Rows>
      <Row
        icon="key"
        label={words.coachLink}
        note={words.whyCoachLink}
        onClick={() => open("key")}
      />
      <Row icon="down" label={words.saveFile} onClick={() => saveLesson(draft.lesson.peek())} />
      <Row icon="close" label={words.delete} onClick={() => open("delete")} />
    </Rows>
    <p>{words.kept}</p>
  </Frame>
);

export function DeletePage({ draft, notices, open }: PageProps): VNode {
  const remove = (): void =>
    void draft.delete().then(
      () => moveTo(siteUrl("?lesson"), "replaceState"),
      (error: unknown) => notices.report(error, remove),
    );
  return (
    <Frame title={words.delete} place="train" notices={notices} onClose={() => open(undefined)}>
      <p>{words.aboutDeleting}</p>
      <div class="row">
        <button onClick={() => open(undefined)}>{text.club.keep}</button>
        <button class="danger" onClick={remove}>
          {text.club.deleteForGood}
        </button>
      </div>
    </Frame>
  );
}
