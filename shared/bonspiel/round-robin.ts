import type { Pair, Pairing } from "./bonspiel.ts";

/** By the circle method: one team stays put while the rest go round. With an odd number, one sits out. */
export function roundRobin(teams: readonly string[]): Pairing[] {
  const [still, ...circle] = teams.length % 2 === 0 ? teams : [undefined, ...teams];
  return circle.flatMap((_, turn) => {
    const order = [still, ...circle.slice(turn), ...circle.slice(0, turn)];
    return order.slice(0, order.length / 2).flatMap((team, at) => {
      // Taking turns at being Team 1 spreads the colours.
      const both = [team, order.at(-1 - at)];
      const pair = (at === 0 && turn % 2 === 1
        ? both.toReversed()
        : both) as unknown as Pair<string>;
      return team === undefined ? [] : [{ round: turn + 1, teams: pair }];
    });
  });
}
