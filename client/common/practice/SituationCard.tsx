import type { VNode } from "preact";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { SETTING_VALUES } from "../../../shared/match/options.ts";
import { hammerIn, type Layout, stonesInAll, withHammer } from "../../../shared/match/practice.ts";
import { pageText } from "../../strings/page-text.ts";
import type { Practice } from "./practice.ts";
import { text } from "../../strings/text.ts";
import { Card, Options } from "../../ui/parts.tsx";

const words = pageText.practice;
/** The highest score usually offered. The list goes further if a link gave a higher score. */
const USUAL_POINTS = 15;

interface CountProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly range: readonly [number, number];
  onChoose(value: number | undefined): void;
  /** What having no value is called, if it may have none. */
  readonly none?: string;
}

const Count = ({ label, value, range: [least, most], none, onChoose }: CountProps): VNode => (
  <label>
    {label}
    <select
      value={value ?? ""}
      onChange={({ currentTarget }) =>
        onChoose(currentTarget.value ? Number(currentTarget.value) : undefined)
      }
    >
      {none && <option value="">{none}</option>}
      {Array.from({ length: Math.max(most, value ?? 0) - least + 1 }, (_, at) => (
        <option value={least + at}>{least + at}</option>
      ))}
    </select>
  </label>
);

/** The score, the ends and stones left, the hammer and the rules. */
export function SituationCard({ practice }: { practice: Practice }): VNode {
  const { layout } = practice;
  const { score, endsLeft, rules, left } = layout;
  const close = (): void => practice.set({ settingUp: false });
  function change(part: Partial<Layout>, hammer = hammerIn(layout)): void {
    const next = { ...layout, ...part };
    practice.choose(withHammer({ ...next, left: Math.min(next.left, stonesInAll(next)) }, hammer));
  }
  return (
    <Card title={words.situation} onClose={close}>
      <div class="row counts">
        {TEAMS.map((team) => (
          <Count
            label={words.points[team - 1]!}
            value={score?.[team - 1] ?? 0}
            range={[0, USUAL_POINTS]}
            onChoose={(points) =>
              change({
                score: team === 1 ? [points!, score?.[1] ?? 0] : [score?.[0] ?? 0, points!],
                endsLeft: endsLeft ?? 1,
              })
            }
          />
        ))}
        <Count
          label={words.endsLeft}
          value={endsLeft}
          range={[1, Math.max(...SETTING_VALUES.ends)]}
          none="–"
          onChoose={(ends) =>
            change({ endsLeft: ends, score: ends ? (score ?? [0, 0]) : undefined })
          }
        />
        <Count
          label={words.stonesLeft}
          value={left}
          range={[1, stonesInAll(layout)]}
          onChoose={(stones) => change({ left: stones })}
        />
      </div>
      <Options
        label={words.hammer}
        values={TEAMS}
        chosen={hammerIn(layout)}
        show={(team) => text.hud.colours[team]}
        onChoose={(team) => change({}, team)}
        captioned
      />
      <Options
        label={text.settings.groups.rules}
        values={SETTING_VALUES.rules}
        chosen={rules}
        show={(each) => text.settings.rules[each]}
        onChoose={(each) =>
          change({ rules: each, stonesEach: each === "doubles" ? undefined : layout.stonesEach })
        }
      />
      <button class="primary" onClick={close}>
        {text.settings.done}
      </button>
    </Card>
  );
}
