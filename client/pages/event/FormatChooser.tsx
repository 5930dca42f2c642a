/** An event's format. One is suggested for the number of teams and the time that there is. */
import type { VNode } from "preact";
import { suggestFormat } from "../../../shared/bonspiel/length.ts";
import {
  advanceIn,
  ADVANCES,
  canBeLeague,
  canPlayOff,
  fewestTeams,
  FORMATS,
  mostTeams,
  type Plan,
  type Schedule,
  type Shape,
} from "../../../shared/bonspiel/plan.ts";
import { changed } from "../../../shared/match/settings.ts";
import { text } from "../../strings/text.ts";
import { Options, Switch } from "../../ui/parts.tsx";
import { DateField } from "./DateField.tsx";

const words = text.event;
const ROUNDS = [2, 3, 4, 5, 6];
const TEAMS = [3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32, 48, 64];
/** A season has no end in hours. */
const HOURS = [1, 2, 3, 6, Infinity];
const GAPS = [1, 7, 14, 28];
export const USUAL_CLOCK = 30;

/** What the organiser has said, so far. */
export interface Needs {
  readonly teams?: number;
  readonly hours?: number;
}

/** Weekly, at seven in the evening. */
function fromNextWeek(): Schedule {
  const start = new Date();
  start.setDate(start.getDate() + 7);
  start.setHours(19, 0, 0, 0);
  return {
    start: start.toISOString(),
    everyDays: 7,
    zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
}

function suggestionFor(plan: Plan, { teams = 8, hours = 2 }: Needs): Partial<Plan> {
  const league = hours === Infinity;
  // A league's games may go at a stone a day.
  const settings =
    league === (plan.schedule !== undefined)
      ? plan.settings
      : changed(plan.settings, { clock: league ? 0 : USUAL_CLOCK });
  const shape: Shape = suggestFormat(teams, 60 * hours, settings);
  return { ...shape, settings, schedule: league ? (plan.schedule ?? fromNextWeek()) : undefined };
}

interface PickProps {
  readonly label: string;
  readonly values: readonly number[];
  readonly chosen: number | undefined;
  show(value: number): string;
  onChoose(value: number): void;
}

const Pick = ({ label, values, chosen, show, onChoose }: PickProps): VNode => (
  <select
    aria-label={label}
    value={String(chosen ?? "")}
    onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}
  >
    {chosen === undefined && <option value="">{label}</option>}
    {values.map((value) => (
      <option key={value} value={String(value)}>
        {show(value)}
      </option>
    ))}
  </select>
);

interface Props {
  readonly plan: Plan;
  readonly needs: Needs;
  onNeeds(needs: Needs): void;
  onChange(change: Partial<Plan>): void;
}

export function FormatChooser({ plan, needs, onNeeds, onChange }: Props): VNode {
  const { format, playoff, schedule } = plan;
  function need(part: Needs): void {
    onNeeds({ ...needs, ...part });
    onChange(suggestionFor(plan, { ...needs, ...part }));
  }
  return (
    <>
      <div class="row needs">
        <Pick
          label={words.howMany}
          values={TEAMS}
          chosen={needs.teams}
          show={words.teamCount}
          onChoose={(teams) => need({ teams })}
        />
        <Pick
          label={words.howLong}
          values={HOURS}
          chosen={needs.hours}
          show={(hours) => (hours === Infinity ? words.season : words.hours(hours))}
          onChoose={(hours) => need({ hours })}
        />
      </div>
      {schedule && (
        <>
          <DateField
            label={words.firstDate}
            time={schedule.start}
            onTime={(start) => onChange({ schedule: { ...schedule, start } })}
          />
          <label class="field">
            <span>{words.every}</span>
            <Pick
              label={words.every}
              values={GAPS}
              chosen={schedule.everyDays}
              show={words.days}
              onChoose={(everyDays) => onChange({ schedule: { ...schedule, everyDays } })}
            />
          </label>
        </>
      )}
      <div class="formats">
        <Options
          label={words.format}
          values={FORMATS.filter((each) => !schedule || canBeLeague({ format: each }))}
          chosen={format}
          show={(each) => words.formats[each]}
          onChoose={(each) => onChange({ format: each })}
        />
      </div>
      {format === "schenkel" && (
        <Options
          label={words.rounds}
          values={ROUNDS}
          chosen={plan.rounds}
          show={String}
          nameOf={words.roundsOf}
          onChoose={(rounds) => onChange({ rounds })}
          captioned
        />
      )}
      {format === "pools" && (
        <Options
          label={words.advance}
          values={ADVANCES}
          chosen={advanceIn(plan)}
          show={String}
          onChoose={(advance) => onChange({ advance })}
          captioned
        />
      )}
      {canPlayOff(plan) && (
        <Switch
          label={words.playoff}
          on={playoff === "page"}
          onSwitch={(on) => onChange({ playoff: on ? "page" : "none" })}
        />
      )}
      <p>
        {words.aboutFormats[format]} {playoff === "page" && words.aboutPlayoff}{" "}
        {words.takes(fewestTeams(plan), mostTeams(plan))} {schedule && words.aboutLeague}
      </p>
    </>
  );
}
