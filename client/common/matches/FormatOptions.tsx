import type { VNode } from "preact";
import { PLAIN_OPTIONS, SETTING_VALUES } from "../../../shared/match/options.ts";
import { type Format, PRESET_NAMES, presetOf, PRESETS } from "../../../shared/match/presets.ts";
import type { Settings, SettingsChange } from "../../../shared/match/settings-schema.ts";
import { NotedButton } from "../../../shared/ui/NotedButton.tsx";
import { text } from "../../strings/text.ts";
import { Options } from "../../ui/parts.tsx";

const words = text.settings;

interface Props {
  readonly format: Format;
  onChange(change: Partial<Format>): void;
}

export const Presets = ({ format, onChange }: Props): VNode => (
  <div class="row choices presets" role="group" aria-label={words.groups.preset}>
    {PRESET_NAMES.map((preset) => (
      <NotedButton
        key={preset}
        aria-pressed={presetOf(format) === preset}
        notes={[words.ends(PRESETS[preset].ends), words.stones(PRESETS[preset].stones)]}
        onClick={() => onChange(PRESETS[preset])}
      >
        {words.presets[preset]}
      </NotedButton>
    ))}
  </div>
);

interface DetailProps extends Props {
  /** The settings that a rated match fixes. */
  readonly fixed?: SettingsChange;
  /** Whether the guide is on because the computer plays at Beginner. */
  readonly guided: boolean;
}

export function Details({ format, onChange, fixed, guided }: DetailProps): VNode {
  const row = <Name extends keyof Format & keyof typeof words.groups>(name: Name) => ({
    label: words.groups[name],
    values: SETTING_VALUES[name] as readonly unknown[] as readonly Format[Name][],
    chosen: format[name],
    onChoose: (value: Format[Name]) => onChange({ [name]: value }),
  });
  const ends = <Options {...row("ends")} show={String} nameOf={words.ends} captioned />;
  if (fixed) return ends;
  return (
    <>
      <div class="row choices options wide-most">
        <Options {...row("rules")} show={(rules) => words.rules[rules]} />
        <button
          class="switch"
          aria-pressed={format.sweeping}
          onClick={() => onChange({ sweeping: !format.sweeping })}
        >
          {text.sweeping.setting}
        </button>
      </div>
      {ends}
      <div class="row choices options wide-most">
        <Options {...row("stones")} show={words.stones} disabled={format.rules === "doubles"} />
        <button
          class="switch"
          aria-pressed={guided || format.guide}
          disabled={guided}
          onClick={() => onChange({ guide: !format.guide })}
        >
          {words.guide}
        </button>
      </div>
      <Options {...row("delivery")} show={(delivery) => words.delivery[delivery]} />
      <Options {...row("ice")} show={(ice) => text.ice.names[ice]} />
    </>
  );
}

export type Timing = Pick<Settings, "clock" | "thinking" | "firstHammer" | "tiebreak">;
const CLOCKS = [0, 15, 30, 60, 120];
/** The thinking times on offer, in minutes. The last two are World Curling's, for eight ends and for ten. */
const THINKING_TIMES = [0, 3, 10, 30, 38];

/** The clock, and what a draw to the button settles. */
export function TimingOptions(props: { timing: Timing; onChange(change: Timing): void }): VNode {
  const { timing, onChange } = props;
  const { clock = 0, thinking = 0 } = timing;
  const draw = (name: "firstHammer" | "tiebreak"): VNode => (
    <button
      class="switch"
      aria-pressed={timing[name] === "draw"}
      onClick={() => onChange({ [name]: timing[name] === "draw" ? PLAIN_OPTIONS[name] : "draw" })}
    >
      {text.buttonDraw.settings[name]}
    </button>
  );
  return (
    <>
      <Options
        label={text.clock.title}
        values={CLOCKS}
        chosen={clock}
        show={text.clock.setting}
        onChoose={(seconds) => onChange({ clock: seconds })}
        captioned
      />
      <Options
        label={text.clock.thinking}
        values={THINKING_TIMES}
        chosen={thinking}
        show={text.clock.minutes}
        nameOf={text.clock.thinkingOf}
        onChoose={(minutes) => onChange({ thinking: minutes })}
        captioned
      />
      <div class="row choices options">
        {draw("firstHammer")}
        {draw("tiebreak")}
      </div>
    </>
  );
}

/** The name of the format's preset, or else the name of its rules. */
export function nameFormat(format: Format): string {
  const preset = presetOf(format);
  return preset ? words.presets[preset] : words.rules[format.rules];
}

/** What a format is like, in a line. */
export function aboutFormat(format: Format, detailed: boolean): string {
  const preset = presetOf(format);
  if (detailed && format.ice !== "classic") return text.ice.about[format.ice];
  return preset && !detailed
    ? words.aboutPresets[preset]
    : words.about[format.rules](format.stones);
}
