/** Changes to an event's teams and players. Each is `Refused` if it cannot be made. */
import { isName, keyOf, MAX_NAME_LENGTH } from "../curling/names.ts";
import { Refused } from "../problems.ts";
import {
  amended,
  type Bonspiel,
  type Entrant,
  MAX_ORGANISERS,
  MAX_PLAYERS,
  newBonspiel,
  type Player,
  teamIn,
} from "./bonspiel.ts";
import { phaseOf } from "./draw.ts";
import { mostTeams, planOf } from "./plan.ts";

function checkName({ teams }: Bonspiel, name: string, own?: string): void {
  if (keyOf(name) === "") throw new Refused({ code: "noTeamName" });
  if (!isName(name)) {
    const shown = Array.from(name)
      .slice(0, 2 * MAX_NAME_LENGTH)
      .join("");
    throw new Refused({ code: "badTeamName", name: shown, most: MAX_NAME_LENGTH });
  }
  const twin = teams.find((team) => team.id !== own && keyOf(team.name) === keyOf(name));
  if (twin) throw new Refused({ code: "teamTwice", name: twin.name });
}

function checkEntryOpen({ lot }: Bonspiel): void {
  if (lot) throw new Refused({ code: "entryClosed" });
}

/** The new team is the last in `teams`. A league takes one late, and `fixLateTeams` then gives it its games. */
export function enter(event: Bonspiel, team: Pick<Entrant, "name" | "computer">): Bonspiel {
  const most = mostTeams(event.groups ? { ...event, pools: event.groups.length } : event);
  if (!event.schedule || event.seeds) checkEntryOpen(event);
  if (phaseOf(event) === "over") throw new Refused({ code: "eventOver" });
  checkName(event, team.name);
  if (event.teams.length >= most) throw new Refused({ code: "tooManyTeams", most });
  const serial = event.serial + 1;
  return { ...event, serial, teams: [...event.teams, { id: `t${serial}`, ...team }] };
}

/** Enters all the named teams, or none if any is refused. */
export function enterAll(event: Bonspiel, names: readonly string[]): Bonspiel {
  if (names.length === 0) throw new Refused({ code: "noTeamName" });
  return names.reduce((sofar, name, at) => {
    const twin = names.slice(0, at).find((each) => keyOf(each) === keyOf(name));
    if (twin) throw new Refused({ code: "listedTwice", name: twin });
    return enter(sofar, { name });
  }, event);
}

export function rename(event: Bonspiel, id: string, name: string): Bonspiel {
  checkName(event, name, teamIn(event, id).id);
  return { ...event, teams: amended(event.teams, id, { name }) };
}

/** Records the device's player as the one who entered the team. */
export const foundedBy = (event: Bonspiel, team: string, device: string): Bonspiel => ({
  ...event,
  teams: amended(event.teams, team, {
    founder: event.players.find((player) => player.device === device)?.id,
  }),
});

export function remove(event: Bonspiel, id: string): Bonspiel {
  checkEntryOpen(event);
  return {
    ...event,
    teams: event.teams.filter((team) => team.id !== id),
    players: event.players.filter(({ team }) => team !== id),
  };
}

/** A device is one player, on one team. Without a `name`, it keeps the one that it had. */
export function join(
  event: Bonspiel,
  { device, team, name }: Pick<Player, "device" | "team"> & { readonly name?: string },
): Bonspiel {
  if (teamIn(event, team).computer) throw new Refused({ code: "computersTeam" });
  const known = event.players.find((player) => player.device === device);
  if (known)
    return {
      ...event,
      players: amended(event.players, known.id, { team, name: name || known.name }),
    };
  if (event.players.length >= MAX_PLAYERS)
    throw new Refused({ code: "tooManyPlayers", most: MAX_PLAYERS });
  const serial = event.serial + 1;
  const player = { id: `p${serial}`, device, team, name: name ?? "" };
  return { ...event, serial, players: [...event.players, player] };
}

/** The one row of a roster for whoever plays by the team's link with no device secret. */
export const byLink = (team: string): string => `link ${team}`;

/** Every link to the team stops working. Its players keep their own passes. */
export const renewLink = (event: Bonspiel, team: string): Bonspiel => ({
  ...event,
  teams: amended(event.teams, team, { renewals: (teamIn(event, team).renewals ?? 0) + 1 }),
  players: event.players.filter(({ device }) => device !== byLink(team)),
});

/** Removes players, and renews their teams' links, which they may know. */
function takeOff(event: Bonspiel, gone: ReadonlySet<Player>): Bonspiel {
  const players = event.players.filter((player) => !gone.has(player));
  return [...new Set([...gone].map(({ team }) => team))].reduce(renewLink, { ...event, players });
}

/** Moves a player to `team`, or out of the event if `team` is null. */
export function move(event: Bonspiel, id: string, team: string | null): Bonspiel {
  const player = event.players.find((each) => each.id === id);
  if (team === null) return player ? takeOff(event, new Set([player])) : event;
  if (!player) throw new Refused({ code: "notEntered" });
  if (team === player.team) return event;
  return renewLink(join(event, { ...player, team }), player.team);
}

/** Teams and players are numbered together, in the order of their coming. */
export const serialOf = (id: string): number => Number(id.slice(1));

/** Takes out the team or player `from`, and all who came later, and closes entry. Once play has started, teams stay. */
export function clearFrom(event: Bonspiel, from: string): Bonspiel {
  if (![...event.teams, ...event.players].some(({ id }) => id === from))
    throw new Refused({ code: from.startsWith("t") ? "noSuchTeam" : "notEntered" });
  const late = ({ id }: { id: string }): boolean => serialOf(id) >= serialOf(from);
  const cleared = takeOff({ ...event, closed: true }, new Set(event.players.filter(late)));
  return event.lot
    ? cleared
    : event.teams
        .filter(late)
        .map(({ id }) => id)
        .reduce(remove, cleared);
}

/** Notes an organiser's device, keeping only the latest few. Without a `name`, a device keeps its old one. */
export function noteOrganiser(event: Bonspiel, device: string, name?: string): Bonspiel {
  const { organisers = [] } = event;
  const known = organisers.find((each) => each.device === device);
  const own = { device, name: name || known?.name || "" };
  const all = known
    ? organisers.map((each) => (each === known ? own : each))
    : [...organisers, own];
  return { ...event, organisers: all.slice(-MAX_ORGANISERS) };
}

/** The same plan, teams and rosters, with no game played. */
export function runAgain(event: Bonspiel, id: string, seed: number): Bonspiel {
  return {
    ...newBonspiel(id, seed, planOf(event)),
    serial: event.serial,
    teams: event.teams.map(({ withdrawn: _withdrawn, ...team }) => team),
    players: event.players,
    organisers: event.organisers,
    closed: true,
  };
}
