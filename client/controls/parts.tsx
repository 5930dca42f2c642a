/** Small pieces that several controls share. */
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { TEAMS, type Team } from "../../shared/stones.ts";
import { presenceOf } from "../model/people.ts";
import { STEADY_MS, type Game } from "../model/game.ts";
import type { Table } from "../model/table.ts";
import type { View } from "../model/view.ts";
import { linkTo } from "../address.ts";
import { CREST_PATHS } from "../crests.ts";
import { muted, toggleMuted } from "../device/preferences.ts";
import { invite } from "../sharing.ts";
import { text } from "../strings.ts";

export interface GameProps {
  readonly game: Game;
  readonly view: View;
}

export interface TableProps {
  readonly game: Table;
  readonly view: View;
}

const ICONS = {
  cw: "M19 13a7 7 0 1 1-7-7h3M12.5 2.5 16 6l-3.5 3.5",
  ccw: "M5 13a7 7 0 1 0 7-7H9M11.5 2.5 8 6l3.5 3.5",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  again: "M4 12a8 8 0 1 0 3-6.2L4 8.5M4 4v4.5h4.5M10.5 9.5v5l4-2.5z",
  sound: "M4 9v6h4l5 4V5L8 9zM17 9a4 4 0 0 1 0 6M19.5 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  endBack: "M6 5v14M18 5l-7 7 7 7",
  endOn: "M18 5v14M6 5l7 7-7 7",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  close: "M7 7l10 10M17 7 7 17",
} as const;

const PATHS = { ...ICONS, ...CREST_PATHS };

export const Icon = ({ name }: { name: keyof typeof PATHS }): VNode => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface CardProps {
  readonly title: string;
  /** Whose news it is, which colours the title. */
  readonly team?: Team;
  readonly aside?: ComponentChildren;
  readonly body?: string;
  readonly onClose?: () => void;
  readonly children?: ComponentChildren;
}

/** A card takes the place of the controls, so it never hides the ice or blocks the page. */
export const Card = ({ title, team, aside, body, onClose, children }: CardProps): VNode => (
  <section class="card" aria-label={title}>
    <div class="copyable">
      <header>
        <h2 data-team={team}>{title}</h2>
        {aside && <p>{aside}</p>}
      </header>
      {body && <p class="lines">{body}</p>}
    </div>
    {onClose && (
      <button class="bare close" aria-label={text.controls.close} onClick={onClose}>
        <Icon name="close" />
      </button>
    )}
    {children}
  </section>
);

export function InviteButton({ game, view, short }: GameProps & { short?: boolean }): VNode {
  const needed = TEAMS.some((team) => presenceOf(view.state, team) === "nobody");
  return (
    <button
      class={needed ? "primary" : undefined}
      aria-label={text.invite.button}
      onClick={() => {
        game.inviting.value = true;
        void invite(linkTo(view.state.code), game.notices);
      }}
    >
      {short ? text.invite.short : text.invite.button}
    </button>
  );
}

interface OptionsProps<T> {
  readonly label: string;
  readonly values: readonly T[];
  readonly chosen: T | undefined;
  readonly show: (value: T) => ComponentChildren;
  /** For screen readers, where what is shown is not enough. */
  readonly nameOf?: (value: T) => string;
  readonly onChoose: (value: T) => void;
}

/** A row of buttons of which one is pressed. */
export const Options = <T,>({
  label,
  values,
  chosen,
  show,
  nameOf,
  onChoose,
}: OptionsProps<T>): VNode => (
  <div class="row choices options" role="group" aria-label={label}>
    {values.map((value) => (
      <button
        key={value}
        aria-label={nameOf?.(value)}
        aria-pressed={value === chosen}
        onClick={() => onChoose(value)}
      >
        {show(value)}
      </button>
    ))}
  </div>
);

/** False for a moment after a card appears, so that a tap meant for what was there does nothing. */
export function useSteady(): boolean {
  const [steady, setSteady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSteady(true), STEADY_MS);
    return () => clearTimeout(timer);
  }, []);
  return steady;
}

export const SoundButton = (): VNode => (
  <button aria-label={text.controls.mute} aria-pressed={muted.value} onClick={toggleMuted}>
    <Icon name={muted.value ? "muted" : "sound"} />
  </button>
);

type NotedProps = ButtonHTMLAttributes & { readonly notes: readonly ComponentChildren[] };

/**
 * A button with small print under its label. The print lies over the button and not in it, so that
 * the button's name stays just its label, as someone who speaks to their device would say it.
 */
export function NotedButton({ notes, children, ...button }: NotedProps): VNode {
  const id = useId();
  const lines = notes.filter(Boolean);
  return (
    <div class={`noted lines-${lines.length}`}>
      <button aria-describedby={id} {...button}>
        <span>{children}</span>
      </button>
      <div id={id} class="notes">
        {lines.map((line) => (
          <small>{line}</small>
        ))}
      </div>
    </div>
  );
}
