/** Changes to an event's teams and players. Each is `Refused` if it cannot be made. */
import { isName, keyOf, MAX_NAME_LENGTH } from "../curling/names.ts";
import { Refused } from "../problems.ts";
import {
  amended,
  MAX_PLAYERS,
  TEAM_RANGE,
  teamIn,
  type Bonspiel,
  type Entrant,
  type Player,
} from "./bonspiel.ts";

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

/** The new team is the last in `teams`. */
export function enter(event: Bonspiel, team: Pick<Entrant, "name" | "computer">): Bonspiel {
  const { most } = TEAM_RANGE[event.format];
  checkEntryOpen(event);
  checkName(event, team.name);
  if (event.teams.length >= most) throw new Refused({ code: "tooManyTeams", most });
  const serial = event.serial + 1;
  return { ...event, serial, teams: [...event.teams, { id: `t${serial}`, ...team }] };
}

/** All of them, or none. */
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

/** To no team is out of the event. */
export function move(event: Bonspiel, id: string, team: string | null): Bonspiel {
  const player = event.players.find((each) => each.id === id);
  if (team === null) return { ...event, players: event.players.filter((each) => each !== player) };
  if (!player) throw new Refused({ code: "notEntered" });
  return join(event, { ...player, team });
}
