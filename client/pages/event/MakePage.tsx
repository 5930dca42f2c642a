import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  canPlayOff,
  fewestTeams,
  mostTeams,
  type Plan,
  SCHENKEL_ROUNDS,
} from "../../../shared/bonspiel/plan.ts";
import { formatOf, PRESETS } from "../../../shared/match/presets.ts";
import type { SettingsChange } from "../../../shared/match/settings-schema.ts";
import { changed, DEFAULT_SETTINGS, isTimed } from "../../../shared/match/settings.ts";
import { amendMembership, recallEvents } from "../../common/event/membership.ts";
import { describeGames, describeLength } from "../../common/event/words.ts";
import {
  aboutFormat,
  Details,
  Presets,
  TimingOptions,
} from "../../common/matches/FormatOptions.tsx";
import { eventLink } from "../../device/address.ts";
import { ask, type Failed } from "../../device/api.ts";
import { leaveTo } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { Notices } from "../../ui/notices.ts";
import { Switch } from "../../ui/parts.tsx";
import { FormatChooser, type Needs, USUAL_CLOCK } from "./FormatChooser.tsx";

const words = text.event;
const notices = new Notices();
/** The sizes for which the length is given, until the organiser says how many there are. */
const SIZES = {
  knockout: [8, 16],
  doubleKnockout: [8, 16],
  roundRobin: [4, 8],
  pools: [8, 16],
  schenkel: [16],
} as const;

function usualName({ schedule }: Pick<Plan, "schedule">): string {
  const weekday = new Date(schedule?.start ?? Date.now()).toLocaleDateString(text.language, {
    weekday: "long",
  });
  return (schedule ? words.leagueName : words.usualName)(weekday);
}

/** The default plan. It has no name until one is typed. */
const usualPlan = (): Omit<Plan, "name"> & { name?: string } => ({
  format: "knockout",
  playoff: "none",
  rounds: SCHENKEL_ROUNDS.usual,
  settings: changed(DEFAULT_SETTINGS, { ...PRESETS.quick, clock: USUAL_CLOCK, tiebreak: "draw" }),
});

/** The form waits here while its organiser is away giving the members' code. */
let waiting: { chosen: ReturnType<typeof usualPlan>; needs: Needs } | undefined;

export function MakePage({ onMade }: { onMade(id: string): void }): VNode {
  const [chosen, setChosen] = useState(() => waiting?.chosen ?? usualPlan());
  const [detailed, setDetailed] = useState(false);
  const [needs, setNeeds] = useState<Needs>(waiting?.needs ?? {});
  const [keptOut, setKeptOut] = useState(false);
  useEffect(
    () => void (waiting = keptOut ? { chosen, needs } : undefined),
    [keptOut, chosen, needs],
  );
  const asking = useRef(false);
  const change = (part: Partial<Plan>): void => setChosen((before) => ({ ...before, ...part }));
  const plan: Plan = {
    ...chosen,
    name: chosen.name ?? usualName(chosen),
    playoff: canPlayOff(chosen) ? chosen.playoff : "none",
  };
  const { format, settings } = plan;
  const { teams } = needs;
  const sizes =
    teams && teams >= fewestTeams(plan) && teams <= mostTeams(plan) ? [teams] : SIZES[format];
  const configure = (part: SettingsChange): void => change({ settings: changed(settings, part) });
  const earlier = recallEvents().filter(({ name }) => name);

  async function make(): Promise<void> {
    if (asking.current) return;
    asking.current = true;
    try {
      const { id, key } = await ask<{ id: string; key: string }>("events", plan);
      waiting = undefined;
      amendMembership(id, { key, name: plan.name.trim() });
      onMade(id);
    } catch (error) {
      setKeptOut((error as Failed).problem?.code === "membersOnly");
      notices.report(error, make);
      asking.current = false;
    }
  }

  return (
    <Frame title={words.make} notices={notices} place="club">
      <p>{plan.schedule ? words.aboutSeason : words.about}</p>
      <input
        aria-label={words.name}
        placeholder={words.name}
        value={plan.name}
        autocomplete="off"
        onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && void make()}
        onInput={({ currentTarget }) => change({ name: currentTarget.value })}
      />
      <FormatChooser plan={plan} needs={needs} onNeeds={setNeeds} onChange={change} />
      <Presets format={formatOf(settings)} onChange={configure} />
      <button class="entry" aria-expanded={detailed} onClick={() => setDetailed(!detailed)}>
        <small>{describeGames(plan)}</small> <b>{text.settings.details}</b>
      </button>
      {detailed && (
        <>
          <Details format={formatOf(settings)} onChange={configure} guided={false} />
          <TimingOptions timing={settings} onChange={configure} />
          <p>{aboutFormat(formatOf(settings), true)}</p>
          <Switch label={words.seeded} on={plan.seeded} onSwitch={(seeded) => change({ seeded })} />
          <Switch label={words.listed} on={plan.listed} onSwitch={(listed) => change({ listed })} />
        </>
      )}
      {!isTimed(settings) && !plan.schedule && <p>{words.noClock}</p>}
      <p role="status" class="done">
        {sizes.map((size) => describeLength(plan, size)).join(" · ")}
      </p>
      <button class="primary big" onClick={make}>
        {words.create}
      </button>
      {earlier.length > 0 && <h2>{words.earlier}</h2>}
      {earlier.map(({ id, name }) => (
        <button key={id} class="entry" onClick={() => leaveTo(eventLink(id))}>
          <span>{name}</span> <small>{id}</small> <b>{words.open}</b>
        </button>
      ))}
    </Frame>
  );
}
