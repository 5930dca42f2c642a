import type { VNode } from "preact";
import { settingsFault } from "../../../shared/match/position.ts";
import { type Layout, matchFrom } from "../../../shared/match/practice.ts";
import { linkTo } from "../../device/address.ts";
import { leaveTo } from "../../device/leaving.ts";
import { pageText } from "../../strings/page-text.ts";
import { explain, text } from "../../strings/text.ts";
import { computerChoice } from "../matches/computer-choice.ts";
import { wayBack } from "../matches/way-back.ts";

/** Why no match can go on from a position, if none can. */
export function whyUnplayable(layout: Layout): string | undefined {
  const settings = matchFrom(layout);
  const room = settings.ends - settings.position!.scoreboard!.length;
  if (room < (layout.endsLeft ?? 1))
    return room > 0 ? pageText.practice.tooLongToPlay(room) : pageText.practice.alreadyWon;
  const fault = settingsFault(settings);
  if (fault?.code === "tooManyStones") return pageText.practice.tooManyToPlay;
  return fault && (fault.code === "alreadyWon" ? pageText.practice.alreadyWon : explain(fault));
}

interface Props {
  readonly layout: Layout;
  /** The address at which a lesson goes on afterwards. */
  readonly lesson?: string;
  onGo?(): void;
}

/** The two ways to go on from a position as a match. The player is red. */
export function PlayOut({ layout, lesson, onGo }: Props): VNode {
  const [settings, fault] = [matchFrom(layout), whyUnplayable(layout)];
  if (fault) return <p role="alert">{fault}</p>;
  const go = (more: object) => (): void => {
    wayBack.toLesson = lesson;
    onGo?.();
    leaveTo(linkTo(undefined, { ...settings, ...more }));
  };
  return (
    <div class="row">
      <button onClick={go({})}>{pageText.practice.withFriend}</button>
      <button
        class="primary"
        onClick={go({ computer: { team: 2, level: computerChoice().level } })}
      >
        {text.computer.title}
      </button>
    </div>
  );
}
