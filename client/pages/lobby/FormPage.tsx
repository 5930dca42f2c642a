import type { VNode } from "preact";
import {
  drillFor,
  type Figure,
  figureOf,
  habitOf,
  MISS_WAYS,
  missesOf,
  SHOT_KINDS,
  type ShotKind,
  type Tally,
} from "../../../shared/analysis/form.ts";
import { CURLS } from "../../../shared/curling/turns.ts";
import { NotedButton } from "../../../shared/ui/NotedButton.tsx";
import { leadTo } from "../../device/leaving.ts";
import { nameTurn } from "../../sheet/words/shot-words.ts";
import { pageText } from "../../strings/page-text.ts";
import { useAnswer } from "../../ui/use-answer.ts";
import { ownTallies } from "./tallies.ts";
import "./form.css";

const words = pageText.form;
/** The number of latest matches that are compared with the earlier ones. */
const RECENT = 5;

interface Props {
  readonly tallies: readonly Tally[];
}

/** The player's percentages, their misses, and the drill that would help most. */
export function FormPage(): VNode {
  const { answer } = useAnswer("form", ownTallies);
  if (!answer) return <p role="status">{words.counting}</p>;
  const { tallies, partial } = answer;
  const offline = partial && <p>{words.partial}</p>;
  if (tallies.length === 0) return offline || <p>{words.none}</p>;
  const [drill, habit, all] = [drillFor(tallies), habitOf(tallies), figureOf(tallies)];
  return (
    <>
      {offline}
      <p>
        {words.summary(all.share, all.shots, tallies.length)}{" "}
        {tallies.length > RECENT &&
          words.trend(
            RECENT,
            figureOf(tallies.slice(0, RECENT)).share,
            figureOf(tallies.slice(RECENT)).share,
          )}
      </p>
      {!drill && <p>{words.noAdvice}</p>}
      {drill && (
        <NotedButton
          class="primary play-now"
          notes={[habit ? words.habit(words.ways[habit]) : words.costliest]}
          onClick={leadTo(`?practice&drill=${drill}`)}
        >
          {words.drill(pageText.practice.drills[drill][0])}
        </NotedButton>
      )}
      <div class="column">
        <Percentages tallies={tallies} />
        <p>{pageText.coach.aboutFigures}</p>
      </div>
      <Misses tallies={tallies} />
    </>
  );
}

const Cell = ({ shots, share }: Figure): VNode => (
  <td>
    {shots === 0 ? "–" : Math.round(100 * share)} {shots > 0 && <small>({shots})</small>}
  </td>
);

function Percentages({ tallies }: Props): VNode {
  const row = (name: string, kinds: ShotKind[]): VNode => (
    <tr>
      <th scope="row">{name}</th>
      <Cell {...figureOf(tallies, kinds)} />
      {CURLS.map((curl) => (
        <Cell {...figureOf(tallies, kinds, [curl])} />
      ))}
    </tr>
  );
  return (
    <table class="form copyable">
      <tr>
        <th scope="col">{words.heading}</th>
        <th scope="col">{pageText.coach.groups.all}</th>
        {CURLS.map((curl) => (
          <th scope="col">{nameTurn(curl)}</th>
        ))}
      </tr>
      {SHOT_KINDS.filter((kind) => figureOf(tallies, [kind]).shots > 0).map((kind) =>
        row(words.kinds[kind], [kind]),
      )}
      {row(words.allShots, SHOT_KINDS)}
    </table>
  );
}

function Misses({ tallies }: Props): VNode | undefined {
  const most = Math.max(...MISS_WAYS.map((way) => missesOf(tallies, way)));
  if (most === 0) return undefined;
  return (
    <div class="column">
      <h2>{words.misses}</h2>
      <dl class="misses">
        {MISS_WAYS.map((way) => (
          <>
            <dt>{words.ways[way]}</dt>
            <dd style={{ "--share": missesOf(tallies, way) / most }}>{missesOf(tallies, way)}</dd>
          </>
        ))}
      </dl>
      <p>{words.aboutMisses}</p>
    </div>
  );
}
