import type { VNode } from "preact";
import { givenName } from "../../../shared/curling/names.ts";
import { POSITIONS, RATINGS } from "../../../shared/match/skill/rink-terms.ts";
import type { CardView } from "../../../shared/protocol/tour.ts";
import { isFamed } from "../../../shared/tour/aftermath.ts";
import {
  characterOf,
  nextToGo,
  overallAt,
  savingOrder,
  strengthOf,
  swapped,
} from "../../../shared/tour/curlers.ts";
import { TUNING } from "../../../shared/tour/tuning.ts";
import { pageText } from "../../strings/page-text.ts";
import { Row, Rows } from "../../ui/Rows.tsx";
import { Bars, careerOf, Portrait } from "./cards.tsx";
import { backToRink, type RinkProps } from "./keeper.ts";
import { Below } from "./parts.tsx";
import { idsOf } from "./RinkPage.tsx";

const words = pageText.tour;

/** A curler's card, and what each change of place would cost. */
export function CurlerPage({ keeper, rink, curler }: RinkProps & { curler: CardView }): VNode {
  const { curlers } = rink;
  const place = curlers.indexOf(curler);
  const character = words.characters[characterOf(curler)];
  const leaves = !rink.game && curler === nextToGo(curlers);
  const saving = leaves ? savingOrder(curlers) : undefined;
  const priceOf = (order: readonly CardView[]): string =>
    words.price(strengthOf(curlers), strengthOf(order), nextToGo(order).name);
  async function reorder(order: readonly CardView[]): Promise<void> {
    if (await keeper.change("order", idsOf(order))) backToRink();
  }
  return (
    <Below title={words.asPosition(POSITIONS[place]!, curler.overall)} keeper={keeper}>
      <div class="beside" data-rarity={curler.rarity}>
        <Portrait curler={curler} wearing={rink} />
        <Bars curler={curler} />
      </div>
      <p>
        {careerOf(curler)} {isFamed(curler) && words.famed([curler.name])}{" "}
        {words.ageing(TUNING.career.prime - curler.age)}
      </p>
      {leaves && <h2>{saving ? words.saveThem : words.pastSaving}</h2>}
      {saving && (
        <Rows>
          <Row
            icon="swap"
            label={words.save(
              givenName(curler.name),
              saving[place] === curler ? undefined : POSITIONS[saving.indexOf(curler)],
            )}
            note={priceOf(saving)}
            onClick={() => reorder(saving)}
          />
        </Rows>
      )}
      <h2>{rink.game ? words.orderIsSet : words.moveThem}</h2>
      <Rows>
        {POSITIONS.map((position, to) => {
          const order = swapped(curlers, place, to);
          return (
            to !== place &&
            !rink.game && (
              <Row
                key={position}
                icon="swap"
                label={words.swapWith(position, overallAt(curler, to), curlers[to]!.name)}
                note={priceOf(order)}
                onClick={() => reorder(order)}
              />
            )
          );
        })}
      </Rows>
      <h2>{character.name}</h2>
      <p>{character.about}</p>
      <h2>{words.aboutRatings}</h2>
      {RATINGS.map((rating) => (
        <p key={rating}>{words.ratings[rating].about}</p>
      ))}
    </Below>
  );
}
