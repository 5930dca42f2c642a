import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CARRY_MINUTES } from "../../../shared/protocol/carry.ts";
import { recallEvents } from "../../common/event/membership.ts";
import { forOthers, siteUrl } from "../../device/address.ts";
import { showAddress } from "../../device/history.ts";
import { leadTo } from "../../device/leaving.ts";
import { obstacleToPush } from "../../device/push.ts";
import { text } from "../../strings/text.ts";
import { Frame, showText } from "../../ui/Frame.tsx";
import { Notices } from "../../ui/notices.ts";
import { QrCode } from "../../ui/QrCode.tsx";
import { copyText } from "../../ui/sharing.ts";
import { useAnswer } from "../../ui/use-answer.ts";
import { askOfCopies, bring, cancelCode, makeCode } from "./carrying.ts";
import "../../common/event/event.css";
import "./carry.css";

const LOOK_MS = 3000;
const words = text.carry;
const notices = new Notices();
let busy = false;

/** A second tap does nothing while the first is being answered. */
async function attempt(work: () => Promise<void>): Promise<void> {
  if (busy) return;
  busy = true;
  notices.clear();
  await work().catch((error: unknown) => notices.report(error, () => void attempt(work)));
  busy = false;
}

function Leaving(): VNode {
  const [code, setCode] = useState<string>();
  const [takenBack, setTakenBack] = useState(0);
  const { answer: used } = useAnswer(takenBack, () => askOfCopies("copies"), LOOK_MS);
  const usedBefore = useRef(used);
  // A code that has been used is shown no longer.
  useEffect(() => {
    if (used! > usedBefore.current!) setCode(undefined);
    usedBefore.current = used;
  }, [used]);
  async function takeBack(): Promise<void> {
    await askOfCopies("take-back");
    setTakenBack(takenBack + 1);
    notices.warn(words.takenBack);
  }
  const shown = code?.replaceAll(/(...)(?!$)/g, "$1-") ?? "";
  async function cancel(): Promise<void> {
    notices.warn((await cancelCode(shown)) ? words.cancelled : words.wasUsed);
    setCode(undefined);
  }
  const installing = obstacleToPush() === "install";
  return (
    <>
      <p>{words.about}</p>
      {installing && (
        <ol class="steps">
          {words.homeScreen.map((step) => (
            <li>{step}</li>
          ))}
        </ol>
      )}
      {code ? (
        <>
          <strong class="carry-code copyable" role="status">
            {shown}
          </strong>
          <p>{words.how(CARRY_MINUTES)}</p>
          <div class="row small">
            <button
              class="primary"
              onClick={async () => (await copyText(shown)) && notices.mention(words.copied)}
            >
              {words.copy}
            </button>
            <button onClick={() => attempt(cancel)}>{words.cancel}</button>
          </div>
          <QrCode link={forOthers(siteUrl(`?carry#${code}`))} label={words.qr} />
          <p>{words.where}</p>
        </>
      ) : (
        <button class="primary" onClick={() => attempt(async () => setCode(await makeCode()))}>
          {words.make}
        </button>
      )}
      {used ? (
        <div class="row small wide-first copies">
          <p role="status">{words.copies(used)}</p>
          <button onClick={() => attempt(takeBack)}>{words.takeBack}</button>
        </div>
      ) : undefined}
    </>
  );
}

function CarryPage({ given }: { given: string | undefined }): VNode {
  const [typed, setTyped] = useState(given ?? "");
  const [done, setDone] = useState(false);
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(async () => (await bring(typed), setDone(true)));
  }
  return (
    <Frame title={words.title} notices={notices} place="me">
      {done ? (
        <>
          <div role="status">
            <h2>{words.done}</h2>
          </div>
          <button class="primary" onClick={leadTo("?matches")}>
            {words.toMatches}
          </button>
          {recallEvents()
            .filter(({ name }) => name)
            .map(({ id, name }) => (
              <button key={id} class="entry" onClick={leadTo(`?event=${id}`)}>
                <span>{name}</span> <small>{text.event.title}</small> <b>{text.event.open}</b>
              </button>
            ))}
        </>
      ) : (
        <>
          {given === undefined && <Leaving />}
          <h2>{words.haveCode}</h2>
          <form onSubmit={submit}>
            <input
              aria-label={words.code}
              placeholder={words.code}
              value={typed}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              enterKeyHint="go"
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
            <button class={given === undefined ? undefined : "primary"}>{words.bring}</button>
          </form>
          <p>{words.onlyOwn}</p>
        </>
      )}
    </Frame>
  );
}

/** With a code after the `#`, or `carry=here`, the page only receives. */
export function start(query: URLSearchParams): void {
  const given = location.hash.slice(1) || (query.get("carry") === "here" ? "" : undefined);
  showAddress(siteUrl(given === undefined ? "?carry" : "?carry=here"));
  notices.clear();
  showText(<CarryPage given={given} />);
}
