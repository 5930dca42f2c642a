/** What the card for playing the computer offers. */
import {
  changed,
  DEFAULT_SETTINGS,
  LEVELS,
  SETTING_VALUES,
  type Level,
  type Settings,
} from "../../shared/match/settings.ts";
import { recallJson, remember } from "../device/storage.ts";

export type ComputerChoice = Pick<Settings, "rules" | "ends" | "delivery"> & {
  readonly level: Level;
};

const GOOD_GAME: ComputerChoice = { rules: "world", ends: 4, delivery: "pro", level: "club" };

/** What has been chosen in this room, and for the rest, what this device chose last time. */
export function computerChoice(room: Settings = DEFAULT_SETTINGS): ComputerChoice {
  const last = recallJson("computer") as Partial<ComputerChoice> | null;
  const usual = changed(DEFAULT_SETTINGS, { rules: room.rules });
  function pick<Name extends "rules" | "ends" | "delivery">(name: Name): ComputerChoice[Name] {
    const untouched = room[name] === (name === "rules" ? DEFAULT_SETTINGS : usual)[name];
    const known = (SETTING_VALUES[name] as readonly unknown[]).includes(last?.[name]);
    const source = room.computer || !untouched ? room : known ? last! : GOOD_GAME;
    return source[name] as ComputerChoice[Name];
  }
  const level = room.computer?.level ?? LEVELS.find((each) => each === last?.level);
  return {
    rules: pick("rules"),
    ends: pick("ends"),
    delivery: pick("delivery"),
    level: level ?? GOOD_GAME.level,
  };
}

export const rememberChoice = (choice: ComputerChoice): void =>
  remember("computer", JSON.stringify(choice));

/** For a new room. */
export const settingsFor = ({ level, ...settings }: ComputerChoice): Partial<Settings> => ({
  ...settings,
  computer: { team: 2, level },
});
