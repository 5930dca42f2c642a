/** The one way in for someone who is alone: whatever is of most use to them now. */
import { SYSTEM_CLOCK } from "../../../../shared/clock.ts";
import { presetOf } from "../../../../shared/match/presets.ts";
import { lookedUp, offered } from "../../../common/matches/Ended.tsx";
import {
  isMyTurn,
  type OwnMatch,
  placeOf,
  rivalIn,
  standingOf,
} from "../../../common/matches/own-matches.ts";
import { recallVisits, wasPlayed } from "../../../common/matches/visits.ts";
import { linkTo, linkToMatch } from "../../../device/address.ts";
import { leadTo, leaveTo } from "../../../device/leaving.ts";
import { thisPage } from "../../../device/page-life.ts";
import { lessonStep, lessonTaken } from "../../../device/progress.ts";
import { matchResult } from "../../../sheet/words/results.ts";
import { text } from "../../../strings/text.ts";
import type { MatchController } from "../controller.ts";
import { shelvedSpare } from "../offline/spare-copy.ts";
import { playComputer } from "../play-computer.ts";

/** How long a tap waits to learn of this device's other matches, in ms. */
const PATIENCE = 2500;

interface Way {
  readonly note: string;
  go(): void;
}

const isOver = ({ sheet }: OwnMatch): boolean => sheet.phase === "over";
const keepsNobodyWaiting = ({ visit, sheet }: OwnMatch): boolean =>
  visit.playedAs === "both" || sheet.settings.computer !== undefined;

function toMatch(match: OwnMatch): Way {
  const about = isOver(match) ? [matchResult(match.sheet).title] : rivalIn(match);
  return {
    note: [...about, standingOf(match), placeOf(match.visit)].filter(Boolean).join(" · "),
    go: () => leaveTo(linkToMatch(match.visit)),
  };
}

const toLesson = (step: number): Way =>
  step > 1
    ? { note: text.home.learnOn(step), go: leadTo(`?learn=${step}`) }
    : { note: text.home.learn, go: leadTo("?learn") };

/** Where Play now leads: to a turn that someone awaits, else a result, else the last match if unfinished. */
export function wayIn(game: MatchController): Way {
  const [latest] = recallVisits().filter(wasPlayed);
  const match =
    offered.value.find((each) => isMyTurn(each) && !keepsNobodyWaiting(each)) ??
    offered.value.find(isOver) ??
    offered.value.find(
      (each) => keepsNobodyWaiting(each) && each.visit.matchId === latest?.matchId,
    );
  if (match) return toMatch(match);
  const spare = game.connection.unreachable?.value && shelvedSpare.value;
  if (spare && spare.matchId === latest?.matchId)
    return { note: text.home.spare(spare.code), go: () => leaveTo(`${linkTo(spare.code)}&onward`) };
  if (!latest && !lessonTaken()) return toLesson(lessonStep());
  const choice = game.computerChoice;
  const quick = presetOf(choice) === "quick" && game.feed.state.value?.settings.pace !== "real";
  const length = quick ? text.computer.quickLength : text.settings.ends(choice.ends);
  return {
    note: text.home.computer(text.computer.levels[choice.level], length),
    go: () => playComputer(game, choice),
  };
}

export async function playNow(game: MatchController): Promise<void> {
  const wanted = thisPage();
  if (!game.connection.unreachable?.peek())
    await Promise.race([lookedUp(), SYSTEM_CLOCK.sleep(PATIENCE)]);
  if (wanted() && game.atHome) wayIn(game).go();
}
