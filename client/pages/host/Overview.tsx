import type { VNode } from "preact";
import type { HostStatus } from "../../../shared/protocol/club.ts";
import { siteUrl } from "../../device/address.ts";
import { dateAndTime } from "../../strings/dates.ts";
import { pageText } from "../../strings/page-text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { Fault } from "../../ui/parts.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { useAnswer } from "../../ui/use-answer.ts";
import type { HostProps } from "./controller.ts";
import { FindForm, ThingRow } from "./Finding.tsx";

const words = pageText.host;
const REFRESH_MS = 10_000;

type Props = HostProps & { readonly status: HostStatus };

function Warnings({ status: { warnings, backups } }: Props): VNode {
  if (warnings.length === 0) return <p class="done">{words.allWell}</p>;
  return (
    <>
      <h2>{words.toMend}</h2>
      <ul class="warnings copyable">
        {warnings.map((warning) => (
          <li key={warning}>
            {words.warnings[warning]}{" "}
            {warning === "backupFailed" && <span lang="en">({backups?.failure})</span>}
          </li>
        ))}
      </ul>
    </>
  );
}

function Upkeep({ host, status: { backups } }: Props): VNode {
  const backUp = (): void =>
    host.change("backup", {}, (now) =>
      now.backups!.failure
        ? host.notices.warn(`${words.warnings.backupFailed} (${now.backups!.failure})`)
        : host.notices.mention(words.backedUp),
    );
  return (
    <>
      <Rows>
        <Row
          icon="pencil"
          label={words.club}
          note={words.aboutClub}
          onClick={() => host.open({ kind: "club" })}
        />
        {backups && (
          <Row
            icon="file"
            label={words.backUp}
            note={backups.at ? words.lastBackup(dateAndTime(backups.at)) : words.noBackup}
            onClick={backUp}
          />
        )}
        <Row
          icon="flag"
          label={words.banned}
          onClick={() => host.open({ kind: "found", text: "" })}
        />
        <Row
          icon="chart"
          label={words.monitor}
          note={words.aboutMonitor}
          onClick={() => window.open(siteUrl("monitor/"))}
        />
        <Row icon="key" label={words.signOut} onClick={() => host.signOut()} />
      </Rows>
      {backups && <p class="copyable">{words.backupsIn(backups.folder)}</p>}
    </>
  );
}

export function Overview({ host }: HostProps): VNode {
  const { trouble } = useAnswer("status", () => host.refresh(), REFRESH_MS);
  const status = host.status.value;
  return (
    <Frame title={words.title} notices={host.notices}>
      <Fault trouble={trouble} />
      {status && <p>{words.crowd(status.playing.people, status.playing.rooms)}</p>}
      <FindForm host={host} />
      {status && (
        <>
          <div class="column">
            <Warnings host={host} status={status} />
            {status.reports.length > 0 && <h2>{words.reported}</h2>}
            {status.reports.map((thing) => (
              <ThingRow
                key={thing.kind + thing.id}
                host={host}
                thing={thing}
                note={words.reports(thing.count)}
              />
            ))}
            <Upkeep host={host} status={status} />
          </div>
          <div class="column">
            {status.playing.listed.length > 0 && <h2>{words.playing}</h2>}
            {status.playing.listed.map((room) => (
              <ThingRow key={room.id} host={host} thing={room} />
            ))}
          </div>
        </>
      )}
    </Frame>
  );
}
