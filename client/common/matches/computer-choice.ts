/** Which game against the computer a tap starts. */
import { type Level, LEVELS, SETTING_VALUES } from "../../../shared/match/options.ts";
import {
  bringsGuide,
  type Format,
  formatOf,
  presetOf,
  PRESETS,
} from "../../../shared/match/presets.ts";
import type { Settings } from "../../../shared/match/settings-schema.ts";
import { recallJson, remember } from "../../device/storage.ts";

export type ComputerChoice = Format & { readonly level: Level };

const FIRST_GAME: ComputerChoice = { ...PRESETS.quick, level: "beginner" };

/** The format that was chosen, without the guide if that only came with Beginner. */
export function chosenFormat(settings: Settings): Format {
  const format = formatOf(settings);
  const lent = bringsGuide(settings.computer?.level) && presetOf(format) === undefined;
  return lent ? { ...format, guide: false } : format;
}

function lastChoice(): ComputerChoice {
  const saved = (recallJson("computer") ?? {}) as Partial<ComputerChoice>;
  const pick = <Name extends keyof Format>(name: Name): Format[Name] | undefined =>
    (SETTING_VALUES[name] as readonly unknown[]).includes(saved[name])
      ? (saved[name] as Format[Name])
      : undefined;
  const [rules, ends, delivery] = [pick("rules"), pick("ends"), pick("delivery")];
  const level = LEVELS.find((each) => each === saved.level);
  if (!rules || !ends || !delivery || !level) return FIRST_GAME;
  return {
    ...formatOf({
      rules,
      ends,
      delivery,
      stones: pick("stones"),
      guide: pick("guide"),
      sweeping: pick("sweeping"),
      ice: pick("ice"),
    }),
    level,
  };
}

/** The game that has been set up in this `room`, and otherwise what this device last played. */
export function computerChoice(room?: Settings, setUpHere = false): ComputerChoice {
  const last = lastChoice();
  const chosen = room && (setUpHere || room.computer || presetOf(formatOf(room)) !== "classic");
  return chosen ? { ...chosenFormat(room), level: room.computer?.level ?? last.level } : last;
}

export const rememberChoice = (choice: ComputerChoice): void =>
  remember("computer", JSON.stringify(choice));

/** The settings for a choice of game, with the computer on Team 2. */
export const settingsFor = ({ level, ...format }: ComputerChoice): Partial<Settings> => ({
  ...format,
  guide: format.guide || bringsGuide(level),
  computer: { team: 2, level },
});

export const levelAbove = (level: Level): Level | undefined => LEVELS[LEVELS.indexOf(level) + 1];
