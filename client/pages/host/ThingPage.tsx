/** One account, room, event, rink or lesson, and what the host can do to it. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Act, Found, Recovered } from "../../../shared/protocol/club.ts";
import { isolated } from "../../../shared/strings/direction.ts";
import { forOthers, siteUrl } from "../../device/address.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { LineForm } from "../../ui/LineForm.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { copyLink } from "../../ui/sharing.ts";
import { describeThing } from "./Finding.tsx";
import type { HostProps } from "./controller.ts";

const words = pageText.host;
const ICONS = { recover: "key", ban: "flag", remove: "close" } as const;

type Props = HostProps & { readonly thing: Found };
/** The acts that the host must confirm first. */
type Grave = Exclude<Act, "rename">;

const labelOf = ({ kind }: Found, act: Grave): string =>
  act === "recover" && kind === "account" ? words.resetPassword : words.acts[act];

function Question({ host, thing, act, onClose }: Props & { act: Grave; onClose(): void }): VNode {
  const [secret, setSecret] = useState<string>();
  function go(): void {
    if (act === "recover")
      host.act<Recovered>(thing, act, {}, (way) =>
        setSecret("link" in way ? forOthers(siteUrl(`?${way.link}`)) : way.password),
      );
    else if (act === "ban") host.act(thing, act, {}, (now) => (host.show(now), onClose()));
    else host.act(thing, act, {}, () => host.show(undefined));
  }
  return (
    <Frame title={labelOf(thing, act)} notices={host.notices} onClose={onClose}>
      <h2>
        <bdi>{thing.name}</bdi>
      </h2>
      <p>{describeThing(thing)}</p>
      <p>
        {words.aboutActs[act]} {act === "ban" && thing.kind === "event" && words.banEvent}{" "}
        {secret && words.shownOnce}
      </p>
      {secret ? (
        <>
          <strong class="address copyable" role="status">
            {secret}
          </strong>
          <button class="primary" onClick={() => copyLink(secret, host.notices, words.copied)}>
            {words.copy}
          </button>
        </>
      ) : (
        <div class="row">
          <button onClick={onClose}>{pageText.organiser.cancel}</button>
          <button class="danger" onClick={go}>
            {pageText.organiser.confirm}
          </button>
        </div>
      )}
    </Frame>
  );
}

function Names({ host, thing }: Props): VNode {
  // A room goes by its code.
  const own = thing.kind === "room" ? [] : [{ id: undefined, name: thing.name }];
  const rename = (part: string | undefined) => (name: string) =>
    host.act(
      thing,
      "rename",
      { name, part },
      (now) => (host.show(now), host.notices.mention(words.renamed)),
    );
  const form = ({ id, name }: { id?: string; name: string }): VNode => (
    <LineForm
      key={id}
      label={id ? text.event.teamName : words.name}
      action={words.rename}
      actionName={words.renameThis(isolated(name))}
      input={{ defaultValue: name }}
      onSend={rename(id)}
    />
  );
  return (
    <>
      {own.map(form)}
      {thing.parts?.length ? <h2>{text.event.teams}</h2> : undefined}
      {thing.parts?.map(form)}
    </>
  );
}

export function ThingPage({ host, thing }: Props): VNode {
  const [asking, setAsking] = useState<Grave>();
  if (asking)
    return <Question host={host} thing={thing} act={asking} onClose={() => setAsking(undefined)} />;
  const { kind, id, name, banned, acts, parts = [], people = [] } = thing;
  const report = host.status.value?.reports.find((each) => each.kind === kind && each.id === id);
  const grave = acts.filter((act): act is Grave => act !== "rename" && !(act === "ban" && banned));
  const named = acts.includes("rename") ? people : [...parts.map((part) => part.name), ...people];
  return (
    <Frame title={name} notices={host.notices} onClose={() => host.show(undefined)}>
      <p>
        {[describeThing(thing), report && words.reports(report.count)].filter(Boolean).join(" · ")}
      </p>
      {report?.notes.map((note) => (
        <blockquote class="copyable" dir="auto">
          {note}
        </blockquote>
      ))}
      <Rows>
        {!banned && (
          <Row
            icon="eye"
            label={words.look}
            onClick={() => window.open(siteUrl(`?${thing.page}`))}
          />
        )}
        {report && (
          <Row
            icon="done"
            label={words.dismiss}
            onClick={() => host.act(thing, "dismiss", {}, () => host.show(undefined))}
          />
        )}
        {banned && (
          <Row
            icon="undo"
            label={words.letBack}
            onClick={() => host.act(thing, "ban", { banned: false }, (now) => host.show(now))}
          />
        )}
        {grave.map((act) => (
          <Row
            key={act}
            icon={ICONS[act]}
            label={labelOf(thing, act)}
            onClick={() => (host.notices.clear(), setAsking(act))}
          />
        ))}
      </Rows>
      {acts.length === 0 && <p>{words.belongs}</p>}
      {acts.includes("rename") && <Names host={host} thing={thing} />}
      {named.length > 0 && <p class="copyable">{named.map(isolated).join(", ")}</p>}
    </Frame>
  );
}
