import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { givenName } from "../../../shared/curling/names.ts";
import { POSITIONS } from "../../../shared/match/skill/rink-terms.ts";
import { sum } from "../../../shared/math.ts";
import { nextToGo, overallAt, strengthOf, withBestFit } from "../../../shared/tour/curlers.ts";
import { pageText } from "../../strings/page-text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { useSteady } from "../../ui/steady.ts";
import { Bars, Face, kindOf } from "./cards.tsx";
import type { RinkProps } from "./keeper.ts";
import { Foot } from "./RinkPage.tsx";

const words = pageText.tour;

/** Each of the two is shown at the place where they would do most. The better fit is chosen at first. */
export function Draft({ keeper, rink }: RinkProps): VNode {
  const fits = rink.draft.map((curler) => {
    const five = withBestFit(rink.curlers, rink.vacancy!, curler);
    return { curler, five, place: five.indexOf(curler), total: sum(five.map(overallAt)) };
  });
  const [chosen, choose] = useState(Number(fits[1]!.total > fits[0]!.total));
  const { curler, five, place } = fits[chosen]!;
  const steady = useSteady();
  const moved =
    place === rink.vacancy ? "" : words.moves(five[rink.vacancy!]!.name, POSITIONS[rink.vacancy!]!);
  return (
    <Frame title={words.draft} place="tour" notices={keeper.notices}>
      <div class="offer" role="group" aria-label={words.draft}>
        {fits.map((fit, at) => (
          <button
            key={fit.curler.id}
            class="big-card reveal"
            data-rarity={fit.curler.rarity}
            aria-pressed={at === chosen}
            onClick={() => choose(at)}
          >
            <Face curler={fit.curler} wearing={rink} size={96} />
            <strong>{fit.curler.name}</strong> <small class="kind">{kindOf(fit.curler)}</small>{" "}
            <span class="overall">
              <b>{overallAt(fit.curler, fit.place)}</b> {words.positions[POSITIONS[fit.place]!]}
            </span>{" "}
            <Bars curler={fit.curler} />
          </button>
        ))}
      </div>
      <Foot>
        <p role="status">{`${moved} ${words.afterSigning(strengthOf(five), nextToGo(five).name)}`}</p>
        <button
          class="primary"
          disabled={!steady || keeper.busy.value}
          data-held="true"
          onClick={() => keeper.change("draft", { curler: curler.id, place })}
        >
          {words.sign(givenName(curler.name))}
        </button>
      </Foot>
    </Frame>
  );
}
