import type { PushMessage, Tidings } from "../../shared/protocol/push.ts";
import type { Strings } from "../../shared/strings/languages/en.ts";
import { wordFor } from "../../shared/strings/names.ts";

export function messageOf(code: string, tidings: Tidings, strings: Strings): PushMessage {
  const { kind, teams, end, winner, name = "", quiet } = tidings;
  const words = strings.push;
  const names = teams.map((team) => wordFor(team.name, strings));
  const score = teams.map(({ total }, at) => `${names[at]} ${total}`).join(", ");
  const [title, ...lines] = {
    turn: [words.turn, score, end > 0 && strings.hud.end(end), code],
    ended: [words.ended(winner ? names[winner - 1] : undefined), score, code],
    rematch: [words.rematch, score, code],
    joined: [words.joined(wordFor(name, strings)), code],
    called: [words.called, name, words.versus(names[0]!, names[1]!)],
  }[kind] as [string, ...unknown[]];
  const body = lines.filter(Boolean).join(" · ");
  return { title, body, lang: strings.language, url: `?room=${code}`, tag: code, quiet };
}
