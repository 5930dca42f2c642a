import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CRESTS } from "../../../shared/curling/crests.ts";
import { CLUB_LENGTHS } from "../../../shared/protocol/club.ts";
import { ClubCrest } from "../../../shared/ui/ClubNotice.tsx";
import { forOthers, siteUrl } from "../../device/address.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { Options } from "../../ui/parts.tsx";
import { copyLink } from "../../ui/sharing.ts";
import type { HostProps } from "./controller.ts";

const words = pageText.host;

export function ClubPage({ host }: HostProps): VNode {
  const saved = host.status.value!.club;
  const [club, setClub] = useState(saved);
  const field = (
    name: "name" | "notice" | "code",
    label: string,
    Field: "input" | "textarea" = "input",
  ): VNode => (
    <label class="stacked">
      <span>{words.upTo(label, CLUB_LENGTHS[name])}</span>
      <Field
        value={club[name]}
        autocomplete="off"
        aria-label={label}
        onInput={({ currentTarget }: { currentTarget: { value: string } }) =>
          setClub({ ...club, [name]: currentTarget.value })
        }
      />
    </label>
  );
  const save = (): void =>
    host.change("club", club, () => {
      host.open(undefined);
      host.notices.mention(words.saved);
    });
  const link = `${forOthers(siteUrl("?members"))}#${new URLSearchParams({ code: saved.code })}`;
  return (
    <Frame title={words.club} notices={host.notices} onClose={() => host.open(undefined)}>
      {field("name", words.clubName)}
      <div class="club-crests">
        <Options
          label={words.crest}
          values={["", ...CRESTS] as const}
          chosen={club.crest}
          show={(crest) => (crest ? <ClubCrest crest={crest} /> : words.noCrest)}
          nameOf={(crest) => (crest ? text.names.crests[crest] : words.noCrest)}
          onChoose={(crest) => setClub({ ...club, crest })}
        />
      </div>
      {field("notice", words.notice, "textarea")}
      {field("code", text.members.title)}
      <p>{words.aboutCode}</p>
      {saved.code && saved.code === club.code && (
        <button onClick={() => copyLink(link, host.notices)}>{words.membersLink}</button>
      )}
      <button class="primary" onClick={save}>
        {text.names.save}
      </button>
    </Frame>
  );
}
