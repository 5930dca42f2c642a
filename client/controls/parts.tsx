/** Small pieces that several controls share. */
import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../model/game.ts";
import type { View } from "../model/view.ts";
import { linkTo } from "../address.ts";
import { invite } from "../sharing.ts";
import { text } from "../strings.ts";

export interface GameProps {
  readonly game: Game;
  readonly view: View;
}

const ICONS = {
  cw: "M19 13a7 7 0 1 1-7-7h3M12.5 2.5 16 6l-3.5 3.5",
  ccw: "M5 13a7 7 0 1 0 7-7H9M11.5 2.5 8 6l3.5 3.5",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M7 7l10 10M17 7 7 17",
} as const;

export const Icon = ({ name }: { name: keyof typeof ICONS }): VNode => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

interface CardProps {
  readonly title: string;
  readonly aside?: ComponentChildren;
  readonly body?: string;
  readonly children: ComponentChildren;
}

/** A card takes the place of the controls, so it never hides the ice or blocks the page. */
export const Card = ({ title, aside, body, children }: CardProps): VNode => (
  <section class="card" aria-label={title}>
    <div class="copyable" aria-live="polite">
      <header>
        <h2>{title}</h2>
        {aside && <p>{aside}</p>}
      </header>
      {body && <p class="lines">{body}</p>}
    </div>
    {children}
  </section>
);

export function InviteButton({ game, view, short }: GameProps & { short?: boolean }): VNode {
  async function share(): Promise<void> {
    const message = await invite(linkTo(view.state.code));
    if (message) game.notices.warn(message);
  }
  return (
    <button class="primary" aria-label={text.invite.button} onClick={share}>
      {short ? text.invite.short : text.invite.button}
    </button>
  );
}
