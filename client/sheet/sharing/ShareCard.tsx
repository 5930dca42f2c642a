import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../../strings/text.ts";
import { type Trouble, troubleOf } from "../../ui/next-steps.ts";
import type { Notices } from "../../ui/notices.ts";
import { Card, Fault } from "../../ui/parts.tsx";
import { copyLink } from "../../ui/sharing.ts";
import type { Postcard, Wanted } from "./postcard.ts";

const words = text.share;

interface Props extends Wanted {
  readonly notices: Notices;
  onClose(): void;
}

/** The picture is made first, since a browser shares only straight from a tap. */
export function ShareCard({ notices, onClose, ...wanted }: Props): VNode {
  const [postcard, setPostcard] = useState<Postcard>();
  const [trouble, setTrouble] = useState<Trouble>();
  function make(): void {
    setTrouble(undefined);
    import("./postcard.ts")
      .then(({ postcardOf }) => postcardOf(wanted))
      .then(setPostcard, (error: unknown) => setTrouble(troubleOf(error, make)));
  }
  useEffect(make, []);
  useEffect(() => postcard && (() => URL.revokeObjectURL(postcard.source)), [postcard]);

  return (
    <Card title={words.title} onClose={onClose}>
      <Fault trouble={trouble} />
      {!trouble && (
        <div class="postcard">
          {postcard ? (
            <Ways postcard={postcard} notices={notices} />
          ) : (
            <progress aria-label={words.title} />
          )}
        </div>
      )}
    </Card>
  );
}

function Ways({ postcard, notices }: { postcard: Postcard; notices: Notices }): VNode {
  const { file, source, caption, link } = postcard;
  // Some apps drop a link that comes apart from the text.
  const whole = { files: [file], text: [caption, link].filter(Boolean).join("\n") };
  const share = (): Promise<void> =>
    navigator.share(whole).catch((error: Error) => {
      // These errors mean that sharing was cancelled, or tapped again while the device was still asking.
      if (!["AbortError", "InvalidStateError"].includes(error.name)) notices.warn(words.failed);
    });
  const save = (): void =>
    Object.assign(document.createElement("a"), { href: source, download: file.name }).click();
  const sharable = navigator.canShare?.(whole);
  return (
    <>
      <img src={source} alt={caption} />
      <div>
        {sharable && (
          <button class="primary" onClick={share}>
            {words.send}
          </button>
        )}
        <button class={sharable ? undefined : "primary"} onClick={save}>
          {words.save}
        </button>
        {link && <button onClick={() => copyLink(link, notices)}>{words.copy}</button>}
      </div>
    </>
  );
}
