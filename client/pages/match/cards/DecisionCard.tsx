import type { VNode } from "preact";
import type { Choice } from "../../../../shared/match/match.ts";
import { endBegun, nameOf } from "../../../sheet/match-state.ts";
import { text } from "../../../strings/text.ts";
import { Card } from "../../../ui/parts.tsx";
import { useSteady } from "../../../ui/steady.ts";
import type { GameProps } from "../controller.ts";

const words = text.decision;

export function DecisionCard({ game, view }: GameProps): VNode {
  const { state } = view;
  const card = endBegun(state)
    ? { title: words.tick, body: words.aboutTick }
    : { title: words.opening(nameOf(state, state.turnTeam)), body: words.aboutOpening };
  return (
    <Card {...card} team={state.turnTeam}>
      <Choices game={game} view={view} />
    </Card>
  );
}

/** The usual choice is the big button. */
export function Choices({ game, view }: GameProps): VNode {
  const steady = useSteady();
  const [usual, ...others] = view.state.choices;
  const button = (choice: Choice): VNode => (
    <button
      key={choice}
      class={choice === usual ? "primary big" : undefined}
      disabled={!steady}
      onClick={() => game.decide(choice)}
    >
      {words.choices[choice]}
    </button>
  );
  return (
    <>
      {others.includes("powerLeft") && <p>{words.aboutPowerPlay}</p>}
      <div class="row small other-choices">{others.map(button)}</div>
      {button(usual!)}
    </>
  );
}
