import { Client } from "@colyseus/sdk";
import { freshCode, join } from "./players.ts";
import { PASSWORD } from "./quick-hash.mjs";
import { until } from "./wait.ts";

export { PASSWORD };

let claimed = 0;

export async function post(url, route, body, token) {
  const headers = {
    "content-type": "application/json",
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(`${url}api/account/${route}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

export const claim = (url, name = `Curler ${++claimed}`) =>
  post(url, "claim", { name, password: PASSWORD });

export const standing = async (url, { name }) =>
  (await fetch(`${url}api/player?name=${encodeURIComponent(name)}`)).json();

export function joinAs(url, { token }, options) {
  const sdk = new Client(url);
  sdk.auth.token = token;
  return join(sdk, options);
}

/** Two new accounts, seated in a rated match that has begun. */
export async function ratedMatch(url, settings = {}) {
  const [ann, bob] = await Promise.all([claim(url), claim(url)]);
  const code = freshCode();
  const one = await joinAs(url, ann, {
    code,
    seat: "team1",
    settings: { rated: true, ...settings },
  });
  const two = await joinAs(url, bob, { code, seat: "team2" });
  await until(() => one.state.locked && two.state.locked);
  const [lead, hammer] = one.state.turnTeam === 1 ? [one, two] : [two, one];
  return { code, matchId: one.state.matchId, ann, bob, one, two, lead, hammer };
}
