/** The four who play for a team, or in doubles the two. */
import type { Crest } from "../../../../shared/curling/crests.ts";
import { givenName } from "../../../../shared/curling/names.ts";
import type { Team } from "../../../../shared/curling/stones.ts";
import type { Level } from "../../../../shared/match/options.ts";
import { rulesOf } from "../../../../shared/match/rule-sets.ts";
import { computerPlays, levelOf } from "../../../../shared/match/settings.ts";
import type { Colour } from "../../../../shared/match/skill/rink-terms.ts";
import { sum } from "../../../../shared/math.ts";
import type { MatchView } from "../../../../shared/protocol/match-view.ts";
import { text } from "../../../strings/text.ts";
import { RINK_COLOURS } from "../../../ui/rink-colours.ts";
import { COMPUTER_RINKS } from "../../computer-names.ts";
import { teamOf } from "../../match-state.ts";
import { HAIRS, type Look, lookOf, SKINS, WOOLS } from "./looks.ts";

export interface Curler {
  readonly look: Look;
  readonly team: Team;
  readonly crest: Crest | "";
  /** Only the computer's and the Tour's curlers have names of their own. */
  readonly name?: string;
}

const SKIP = 3;

const PLAIN = { beard: "none", glasses: false, parting: 1, build: 1 } as const;
export const LEVEL_LOOKS: Readonly<Record<Level, Look>> = {
  beginner: {
    ...PLAIN,
    skin: SKINS[0],
    hair: HAIRS[3],
    cut: "curly",
    eyes: "round",
    smile: "broad",
    hat: "toque",
    wool: WOOLS[2],
  },
  club: {
    ...PLAIN,
    skin: SKINS[1],
    hair: HAIRS[5],
    cut: "bob",
    eyes: "lashes",
    smile: "slight",
    hat: "tam",
    wool: WOOLS[4],
    glasses: true,
  },
  champion: {
    ...PLAIN,
    skin: SKINS[3],
    hair: HAIRS[0],
    cut: "braids",
    eyes: "narrow",
    smile: "wry",
    hat: "band",
    wool: WOOLS[0],
  },
};

export const lookOnTour = (face: number, colour: Colour): Look => ({
  ...lookOf(face),
  wool: RINK_COLOURS[colour],
});

const seedOf = (words: string): number =>
  sum(Array.from(words, (letter, at) => letter.codePointAt(0)! * (31 * at + 7)));

const known = new WeakMap<MatchView, Partial<Record<Team, readonly Curler[]>>>();

/** From lead to skip. A team that has a name has the same curlers in every match. */
export function rinkOf(state: MatchView, team: Team): readonly Curler[] {
  if (!known.has(state)) known.set(state, {});
  return (known.get(state)![team] ??= lineUp(state, team));
}

function lineUp(state: MatchView, team: Team): Curler[] {
  const { name, crest } = teamOf(state, team);
  const kept = state.tour?.rinks[team - 1];
  if (kept)
    return kept.curlers.map((each) => ({
      team,
      crest,
      look: lookOnTour(each.face, kept.colour),
      name: givenName(each.name),
    }));
  const level = computerPlays(state.settings, team) ? levelOf(state.settings, team) : undefined;
  // Default names read differently in each language.
  const unnamed = name === text.seats.team(team) || name === text.hud.colours[team];
  const seed = seedOf(level ?? (unnamed ? `team${team}` : name));
  return (rulesOf(state).placed ? [0, SKIP] : [0, 1, 2, SKIP]).map((place) => ({
    team,
    crest,
    look: level && place === SKIP ? LEVEL_LOOKS[level] : lookOf(4 * seed + place),
    name: level && COMPUTER_RINKS[level][place],
  }));
}
