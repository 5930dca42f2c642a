/** The rink's menu, its name and colours, and the ways of keeping it. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CRESTS } from "../../../shared/curling/crests.ts";
import { COLOURS } from "../../../shared/match/skill/rink-terms.ts";
import { Shield } from "../../common/tour/Shield.tsx";
import { forOthers, siteUrl } from "../../device/address.ts";
import { leadTo } from "../../device/leaving.ts";
import { keepRink, ownRink, ownRinks } from "../../device/rinks.ts";
import { recall } from "../../device/storage.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { NameField } from "../../ui/NameField.tsx";
import { signIn } from "../../ui/next-steps.ts";
import { Options } from "../../ui/parts.tsx";
import { Row, Rows } from "../../ui/Rows.tsx";
import { copyLink, invite } from "../../ui/sharing.ts";
import { openPart, type RinkProps, toRink } from "./keeper.ts";
import { Below } from "./parts.tsx";

const words = pageText.tour;

const rinkLink = (id: string): string => siteUrl(`?tour=${id}`);

export const MorePage = ({ keeper, rink }: RinkProps): VNode => (
  <Below title={rink.name} keeper={keeper}>
    <Rows>
      <Row
        icon="cup"
        label={words.history}
        note={words.aboutHistory}
        onClick={() => openPart("history")}
      />
      <Row icon="chart" label={words.week} onClick={() => openPart("week")} />
      <Row
        icon="moon"
        label={words.night.title}
        note={words.night.brief}
        onClick={() => openPart("night")}
      />
    </Rows>
    <Rows>
      <Row icon="pencil" label={words.kit} onClick={() => openPart("kit")} />
      <Row
        icon="share"
        label={words.challenge}
        note={words.aboutChallenge}
        onClick={() =>
          invite(forOthers(rinkLink(rink.id)), keeper.notices, words.challenged(rink.name))
        }
      />
      <Row
        icon="key"
        label={words.keep.title}
        note={
          rink.own!.claimed ? words.keep.held : !ownRink(rink.id)?.linked && words.keep.onlyHere
        }
        onClick={() => openPart("keep")}
      />
      {ownRinks().length > 1 && (
        <Row icon="people" label={words.yourRinks} onClick={() => openPart("rinks")} />
      )}
    </Rows>
    <h2>{words.howTitle}</h2>
    {words.how.map((line) => (
      <p key={line}>{line}</p>
    ))}
  </Below>
);

export function KitPage({ keeper, rink }: RinkProps): VNode {
  const [pending, setPending] = useState<string>();
  const rename = (name: string): void => {
    setPending(name);
    void keeper.change("kit", { name }).then((saved) => {
      setPending(undefined);
      if (saved) keeper.notices.mention(words.renamed);
    });
  };
  return (
    <Below title={words.kit} keeper={keeper}>
      <div class="rink-name" onInput={() => keeper.notices.clear()}>
        <NameField label={words.rinkName} name={rink.name} pending={pending} onName={rename} />
      </div>
      <Options
        label={words.colour}
        values={COLOURS}
        chosen={rink.colour}
        show={(colour) => <Shield kit={{ ...rink, colour }} />}
        nameOf={(colour) => words.colours[colour]}
        onChoose={(colour) => keeper.change("kit", { colour })}
      />
      <div class="crest-choices">
        <Options
          label={words.crest}
          values={CRESTS}
          chosen={rink.crest}
          show={(crest) => <Icon name={crest} />}
          nameOf={(crest) => text.names.crests[crest]}
          onChoose={(crest) => keeper.change("kit", { crest })}
        />
      </div>
      <p>{words.namesArePublic}</p>
    </Below>
  );
}

/** A secret link, or an account. */
export function WaysToKeep({ keeper, rink }: RinkProps): VNode {
  const key = ownRink(rink.id)?.key;
  async function copy(): Promise<void> {
    await copyLink(forOthers(`${rinkLink(rink.id)}#key=${key}`), keeper.notices, words.keep.copied);
    keepRink(rink.id, { linked: true });
  }
  const claim = (): unknown =>
    recall("token") ? keeper.change("claim", { key }) : signIn("tour&part=keep&claim").go();
  return (
    <>
      <Rows>
        {key && (
          <Row icon="copy" label={words.keep.link} note={words.keep.aboutLink} onClick={copy} />
        )}
        {key && !rink.own!.claimed && (
          <Row
            icon="key"
            label={words.keep.account}
            note={words.keep.aboutAccount}
            onClick={claim}
          />
        )}
      </Rows>
      <p class="done" role="status">
        {rink.own!.claimed && words.keep.held}
      </p>
    </>
  );
}

export const KeepPage = (props: RinkProps): VNode => (
  <Below title={words.keep.title} keeper={props.keeper}>
    <p>{words.keep.about}</p>
    <WaysToKeep {...props} />
    <Rows>
      <Row icon="phone" label={text.carry.title} onClick={leadTo("?carry")} />
    </Rows>
  </Below>
);

export const RinksPage = (): VNode => (
  <Below title={words.yourRinks}>
    <Rows>
      {ownRinks().map(({ id, name }) => (
        <Row key={id} icon="people" label={name || id} onClick={() => (keepRink(id), toRink())} />
      ))}
    </Rows>
  </Below>
);
