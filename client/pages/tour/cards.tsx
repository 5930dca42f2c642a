/** The ways in which a curler is shown. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Team } from "../../../shared/curling/stones.ts";
import type { Curler, FrozenRink } from "../../../shared/match/skill/rink-schema.ts";
import { POSITIONS, RATINGS } from "../../../shared/match/skill/rink-terms.ts";
import { type Card, characterOf, overallAt } from "../../../shared/tour/curlers.ts";
import { paintPortrait } from "../../sheet/arena/curlers/portrait.ts";
import { lookOnTour } from "../../sheet/arena/curlers/rinks.ts";
import { pageText } from "../../strings/page-text.ts";

const words = pageText.tour;

/** Whose colours they wear. Rivals are Team 2. */
export type Wearing = Pick<FrozenRink, "colour" | "crest"> & { readonly team?: Team };

interface Shown {
  readonly curler: Curler;
  readonly wearing: Wearing;
}

/** `size` is the most that it is shown at, in CSS pixels. */
export function Face({
  curler: { face },
  wearing,
  size = 48,
}: {
  curler: Pick<Curler, "face">;
  wearing: Wearing;
  size?: number;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { colour, crest, team = 1 } = wearing;
  const side = 3 * size;
  useEffect(() => {
    const context = canvas.current!.getContext("2d")!;
    context.reset();
    paintPortrait(context, { look: lookOnTour(face, colour), team, crest }, side);
  }, [face, colour, crest, team, side]);
  return (
    <canvas
      ref={canvas}
      class="face"
      width={side}
      height={side}
      style={{ "--size": `${size}px` }}
      aria-hidden="true"
    />
  );
}

export const kindOf = (curler: Curler): string =>
  `${words.rarities[curler.rarity]} · ${words.characters[characterOf(curler)].name}`;

export const Bars = ({ curler }: { curler: Curler }): VNode => (
  <span class="bars">
    {RATINGS.map((rating) => (
      <span key={rating}>
        {words.ratings[rating].name} <i style={{ "--share": `${curler.ratings[rating]}%` }} />{" "}
        <b>{curler.ratings[rating]}</b>{" "}
      </span>
    ))}
  </span>
);

interface LineProps extends Shown {
  /** Without a place, no position or overall is given. */
  readonly place?: number;
  readonly note?: string;
  readonly warns?: boolean;
  onClick?(): void;
}

export function CurlerLine({ curler, wearing, place, note, warns, onClick }: LineProps): VNode {
  const Line = onClick ? "button" : "div";
  const { marks = 0 } = curler as Partial<Card>;
  return (
    <Line class="curler" data-rarity={curler.rarity} onClick={onClick}>
      <Face curler={curler} wearing={wearing} />
      <span>
        <span>
          {curler.name} {place !== undefined && <small>{words.positions[POSITIONS[place]!]}</small>}
        </span>{" "}
        <small class={warns ? "warns" : "kind"}>
          {note ?? kindOf(curler)}{" "}
          {marks > 0 && !note && (
            <span role="img" aria-label={words.marks(marks)}>{`★${marks}`}</span>
          )}
        </small>
      </span>{" "}
      {place !== undefined && <b>{overallAt(curler, place)}</b>}
    </Line>
  );
}

/** In a sentence: what they have done for the rink. */
export const careerOf = (card: Card): string =>
  words.career({ ...card, share: card.shots > 0 ? card.points / (4 * card.shots) : undefined });

export const Portrait = ({
  children,
  ...shown
}: Shown & { children?: ComponentChildren }): VNode => (
  <div class="big-card" data-rarity={shown.curler.rarity}>
    <Face {...shown} size={120} />
    <strong>{shown.curler.name}</strong>
    <small class="kind">{kindOf(shown.curler)}</small>
    {children}
  </div>
);
