import type { VNode } from "preact";
import type { Game } from "../model/game.ts";
import { text } from "../strings.ts";
import { FailureCard } from "./FailureCard.tsx";
import { Card } from "./parts.tsx";
import { FinalCard, ResultCard, ReviewCard } from "./ResultCards.tsx";
import { SeatsCard } from "./SeatsCard.tsx";
import { Suggestions } from "./Suggestions.tsx";
import { ThrowControls } from "./ThrowControls.tsx";

/** The area under the ice, which holds the controls or one card. */
export function Dock({ game }: { game: Game }): VNode {
  const view = game.view.value;
  if (!view) {
    const problem = game.connection.problem.value;
    if (problem) return <FailureCard message={problem} />;
    return (
      <Card title={text.appName} body={text.connection.connecting}>
        {null}
      </Card>
    );
  }

  const props = { game, view };
  switch (view.panel.kind) {
    case "seats":
      return <SeatsCard {...props} />;
    case "result":
      return <ResultCard {...props} end={view.panel.end} />;
    case "review":
      return <ReviewCard {...props} end={view.panel.end} />;
    case "final":
      return <FinalCard {...props} />;
    case "controls":
      return (
        <>
          <Suggestions {...props} />
          <ThrowControls {...props} />
        </>
      );
  }
}
