import type { VNode } from "preact";
import { policyOf } from "../../../shared/match/policy.ts";
import { SETTING_VALUES } from "../../../shared/match/settings.ts";
import { matchBegun } from "../../sheet/match-state.ts";
import { text } from "../../strings/text.ts";
import { Card, NotedButton, Options } from "../../ui/parts.tsx";
import type { GameProps } from "../controller.ts";

const words = text.settings;

export const SettingsChip = ({ game, view: { state } }: GameProps): VNode => (
  <NotedButton
    aria-label={`${words.chip(state.settings)}: ${words.title}`}
    notes={[words.ends(state.settings.ends)]}
    disabled={matchBegun(state) || state.locked}
    onClick={() => game.open("settings")}
  >
    {words.rules[state.settings.rules]}
  </NotedButton>
);

/** Each tap is sent at once, and what is pressed is what the room says. */
export function SettingsCard({ game, view }: GameProps): VNode {
  const { settings } = view.state;
  const fixed = policyOf(view.state).fixedSettings;
  const row = <Name extends keyof typeof SETTING_VALUES>(name: Name) => ({
    label: words.groups[name],
    values: SETTING_VALUES[name] as readonly unknown[] as readonly (typeof settings)[Name][],
    chosen: settings[name],
    onChoose: (value: (typeof settings)[Name]) => game.send("configure", { [name]: value }),
  });
  return (
    <Card
      title={words.chip(settings)}
      body={words.about[settings.rules]}
      onClose={() => game.open(undefined)}
    >
      {!fixed?.rules && <Options {...row("rules")} show={(rules) => words.rules[rules]} />}
      <Options {...row("ends")} show={String} nameOf={words.ends} />
      {!fixed?.delivery && (
        <Options {...row("delivery")} show={(delivery) => words.delivery[delivery]} />
      )}
      <div class="row wide-first choices options">
        <Options {...row("pace")} show={(pace) => words.pace[pace]} />
        <button
          aria-pressed={settings.listed}
          onClick={() => game.send("configure", { listed: !settings.listed })}
        >
          {text.club.list}
        </button>
      </div>
      {settings.computer && (
        <button onClick={() => game.send("configure", { computer: null })}>
          {text.computer.remove}
        </button>
      )}
      {view.state.fromPosition && (
        <button onClick={() => game.send("configure", { position: null })}>
          {words.fromStart}
        </button>
      )}
    </Card>
  );
}
