/** Menus are rows, each with an icon, a name and perhaps a line of small print. */
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import type { Kind } from "../../shared/protocol/club.ts";
import { NotedButton } from "../../shared/ui/NotedButton.tsx";
import { club } from "../device/club.ts";
import { leadTo } from "../device/leaving.ts";
import { allWeights, muted, toggleMuted, toggleWeights } from "../device/preferences.ts";
import { text } from "../strings/text.ts";
import { openHelp } from "./help/opening.tsx";
import { Icon, type IconName } from "./Icon.tsx";

type RowProps = Omit<ButtonHTMLAttributes, "icon"> & {
  readonly icon: IconName;
  readonly label: string;
  readonly note?: ComponentChildren;
};

export const Rows = ({ children }: { children: ComponentChildren }): VNode => (
  <div class="rows">{children}</div>
);

/** With `aria-pressed`, the row is drawn as a switch. */
export const Row = ({ icon, label, note, ...button }: RowProps): VNode => (
  <NotedButton notes={[note]} {...button}>
    <Icon name={icon} />
    {label}
  </NotedButton>
);

export const HelpRow = (): VNode => (
  <Row icon="book" label={text.help.title} onClick={() => openHelp("rules")} />
);

export const SoundRow = (): VNode => (
  <Row
    icon={muted.value ? "muted" : "sound"}
    label={text.menu.sound}
    aria-pressed={!muted.value}
    onClick={toggleMuted}
  />
);

export const WeightsRow = (): VNode => (
  <Row
    icon="tune"
    label={text.menu.allWeights}
    note={text.menu.aboutWeights}
    aria-pressed={allWeights.value}
    onClick={toggleWeights}
  />
);

/** The row for making a report. It is shown only where there is a host to read the report. */
export const ReportRow = ({ kind, id }: { kind: Kind; id: string }): VNode | false =>
  club().hosted && (
    <Row
      icon="flag"
      label={text.report.button}
      onClick={leadTo(`?${new URLSearchParams({ report: kind, id })}`)}
    />
  );
