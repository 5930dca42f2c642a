import type { PushMessage, Tidings } from "../../shared/protocol/push.ts";
import type { Strings } from "../../shared/strings/languages/en.ts";
import { wordFor } from "../../shared/strings/names.ts";

const namesIn = ({ teams }: Tidings, strings: Strings): string[] =>
  teams.map((team) => wordFor(team.name, strings));

const scoreIn = (tidings: Tidings, strings: Strings): string =>
  namesIn(tidings, strings)
    .map((name, at) => `${name} ${tidings.teams[at]!.total}`)
    .join(", ");

/** A fixture's time in the league's zone, which is named, since the server does not know the phone's. */
const timeIn = ({ due, zone = "UTC" }: Tidings, { language }: Strings): string =>
  due
    ? new Date(due).toLocaleString(language, {
        weekday: "long",
        hour: "numeric",
        minute: "2-digit",
        timeZone: zone,
        timeZoneName: "short",
      })
    : "";

/** Who won, and then how or by what score. */
function resultIn(tidings: Tidings, strings: Strings): string[] {
  const { winner, finish, teams } = tidings;
  const names = namesIn(tidings, strings);
  if (!winner) return [strings.result.void];
  const loser = names[2 - winner]!;
  const how =
    finish === "conceded" || finish === "forfeited" || finish === "ranOut"
      ? strings.result[finish](loser)
      : finish === "awarded" && strings.result.awarded;
  const score = (!how || teams.some(({ total }) => total > 0)) && scoreIn(tidings, strings);
  return [strings.push.won(names[winner - 1]!), how && how.replace(/\.$/, ""), score].filter(
    (line) => line !== false,
  );
}

/**
 * The message for a notice. It replaces the room's last message, so it repeats a `result` that has not been
 * seen.
 */
export function messageOf(
  code: string,
  tidings: Tidings,
  strings: Strings,
  result?: Tidings,
): PushMessage {
  const { kind, end, name = "", quiet } = tidings;
  const words = strings.push;
  const [names, score] = [namesIn(tidings, strings), scoreIn(tidings, strings)];
  const versus = words.versus(names[0]!, names[1]!);
  const before = result && words.lastMatch(resultIn(result, strings).join(" · "));
  const [title, ...lines] = {
    turn: [words.turn, score, end > 0 && strings.hud.end(end), before, code],
    ended: [...resultIn(tidings, strings), code],
    rematch: [words.rematch, ...resultIn(tidings, strings), code],
    joined: [words.joined(wordFor(name, strings)), before, code],
    asked: [words.asked(wordFor(name, strings)), before, code],
    called: [words.called, name, versus],
    soon: [words.soon(timeIn(tidings, strings)), name, versus],
    overdue: [words.overdue, name, versus],
  }[kind] as [string, ...unknown[]];
  const body = lines.filter(Boolean).join(" · ");
  const url = tidings.event ? `?event=${tidings.event}` : `?room=${code}`;
  return { title, body, lang: strings.language, url, tag: code, quiet };
}

/** The first push, which shows that the rest will come. */
export const greetingIn = ({ push, language }: Strings): PushMessage => ({
  title: push.working,
  body: push.on,
  lang: language,
  url: "./",
  tag: "",
  quiet: true,
});
