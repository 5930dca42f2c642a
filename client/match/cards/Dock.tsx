import type { VNode } from "preact";
import { ThrowControls } from "../../sheet/controls/ThrowControls.tsx";
import { matchBegun } from "../../sheet/match-state.ts";
import { text } from "../../strings/text.ts";
import { FailureCard } from "../../ui/FailureCard.tsx";
import { Card } from "../../ui/parts.tsx";
import type { MatchController } from "../controller.ts";
import { whoseCall } from "../people.ts";
import { CodeCard } from "./CodeCard.tsx";
import { ComputerCard } from "./ComputerCard.tsx";
import { ConcedeCard } from "./ConcedeCard.tsx";
import { DecisionCard } from "./DecisionCard.tsx";
import { NamesCard } from "./NamesCard.tsx";
import { PauseCard } from "./PauseCard.tsx";
import { PhrasesCard } from "./PhrasesCard.tsx";
import { FinalCard, ResultCard, ReviewCard } from "./ResultCards.tsx";
import { SeatsCard } from "./SeatsCard.tsx";
import { SettingsCard } from "./SettingsCard.tsx";
import { Suggestions } from "./Suggestions.tsx";
import { Unfinished } from "./Unfinished.tsx";

/** The area under the ice, which holds the controls or one card. */
export function Dock({ game }: { game: MatchController }): VNode {
  const view = game.view.value;
  const { problem, status } = game.connection;
  if (problem.value && (!view || status.value === "refused"))
    return <FailureCard message={problem.value} />;
  if (!view) return <Card title={text.appName} body={text.connection.connecting} />;

  const props = { game, view };
  switch (view.panel.kind) {
    case "seats":
      return (
        <>
          <Unfinished {...props} />
          <SeatsCard {...props} />
        </>
      );
    case "pause":
      return <PauseCard {...props} />;
    case "code":
      return <CodeCard {...props} />;
    case "phrases":
      return <PhrasesCard {...props} />;
    case "settings":
      return <SettingsCard {...props} />;
    case "computer":
      return <ComputerCard {...props} />;
    case "names":
      return <NamesCard {...props} />;
    case "concede":
      return <ConcedeCard {...props} />;
    case "decision":
      return (
        <>
          {!matchBegun(view.state) && <Suggestions {...props} />}
          <DecisionCard {...props} />
        </>
      );
    case "result":
      return <ResultCard {...props} end={view.panel.end} />;
    case "review":
      return <ReviewCard {...props} end={view.panel.end} />;
    case "final":
      return <FinalCard {...props} />;
    case "controls":
      return (
        <>
          <Unfinished {...props} />
          <Suggestions {...props} />
          <ThrowControls source={game} view={view} note={whoseCall(view.state)} />
        </>
      );
  }
}
