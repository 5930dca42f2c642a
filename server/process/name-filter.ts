/** The filter for names that strangers see. Names within a room or an event never pass through it. */
import { LRUCache } from "lru-cache";
import {
  DataSet,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from "obscenity";
import { DEFAULT_NAME, splitAtSpaces } from "../../shared/curling/names.ts";
import { Refused } from "../../shared/problems.ts";

/** French words, since the library knows only English. It reads a doubled n as one. */
const FRENCH = splitAtSpaces(
  "connard connasse encule enculer merde pute putain salope tabarnak nique",
);

/**
 * Words that count even inside a longer word, in these spellings. Any other must be a word by itself, or
 * Hancock and Sussex would be refused.
 */
const ANYWHERE =
  /f+[u*]+c+k|n[i1!]gg(a|[e3]r)|f[a4@]gg[o0]t|b[i1!]tch|wh[o0]re|assh[o0]le|(bull|dip|horse)sh[i1!]t/;
const ENDINGS = /^(e?[sz]|e?rs?|ed|ing?|ty|ties|face|heads?|holes?|bags?|suckers?)?\d*$/;

/** People and places that are spelt like a word on the list, or like one with an ending. */
const ORDINARY = new Set(
  splitAtSpaces(`dick dicks dickey dicky dickie dickin dicker cocker cockers cocking cocks cumming cummings cummins dyke dykes
  annal bitche hooker raper fanny titus kuntz kunz niger nigeria nigerian nigerians nigerien negros negro negri negron fagin cuming dickes`),
);

const words = FRENCH.reduce(
  (set, originalWord) =>
    set.addPhrase((phrase) =>
      phrase
        .setMetadata({ originalWord })
        .addPattern(parseRawPattern(`|${originalWord.replace("nn", "n")}`)),
    ),
  new DataSet<{ originalWord: string }>().addAll(englishDataset),
);
const matcher = new RegExpMatcher({ ...words.build(), ...englishRecommendedTransformers });

function isRude(word: string): boolean {
  if (ORDINARY.has(word) || /^\d*$/.test(word)) return false;
  if (ANYWHERE.test(word)) return true;
  return matcher.getAllMatches(word).some((match) => {
    const { originalWord } = words.getPayloadWithPhraseMetadata(match).phraseMetadata!;
    // A match may be of a stem, or of the word with more letters than it has.
    const lengths = [
      match.endIndex + 1,
      ...(word.startsWith(originalWord) ? [originalWord.length] : []),
    ];
    return match.startIndex === 0 && lengths.some((length) => ENDINGS.test(word.slice(length)));
  });
}

/** The words of a name: as written, split at capitals, and with single letters joined up. */
function wordsIn(name: string): string[] {
  const plain = name.normalize("NFKD").replaceAll(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
  const parted = plain.replaceAll(/(?<!Ma?c)(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const joined = plain.replaceAll(/(?<=(?<!\p{L})\p{L})[\s._-]+(?=\p{L}(?!\p{L}))/gu, "");
  return [plain, parted, joined].flatMap((text) =>
    text
      .toLowerCase()
      .replaceAll(/!+(?!\p{L})/gu, " ")
      .split(/[^\p{L}\d@$!*]+/u),
  );
}

const verdicts = new LRUCache<string, boolean>({
  max: 5000,
  memoMethod: (name) => !wordsIn(name).some(isRude),
});

export const isFitForStrangers = (name: string): boolean => verdicts.memo(name);

/** Replaces an unfit name, which may have been chosen among friends or before there was a filter. */
export const forStrangers = (name: string, instead = "•••"): string =>
  isFitForStrangers(name) ? name : instead;

export const teamsForStrangers = <Team extends { readonly name: string }>(
  teams: readonly Team[],
): Team[] =>
  teams.map((team, at) => ({ ...team, name: forStrangers(team.name, DEFAULT_NAME.team(at + 1)) }));

export function checkPublicName(name: string | undefined): void {
  if (name && !isFitForStrangers(name)) throw new Refused({ code: "nameUnfit" });
}
