/**
 * Everything that can be refused or go wrong, as a code with parameters. It lies below every layer,
 * since the rules, the record's reader, the room and the routes all name problems.
 */
import { round } from "./math.ts";

type Numbers<Name extends string> = Readonly<Record<Name, number>>;
type Text<Name extends string> = Readonly<Record<Name, string>>;

export const placeOf = ({ x, y }: Numbers<"x" | "y">): string => `(${round(x, 3)}, ${round(y, 3)})`;
const impossible = (end: number, why: string): string =>
  `The position's scoreboard is impossible: in end ${end} ${why}.`;

/** The wording of problems that only a program or a host can meet. It is not translated. */
const verbatim = ({ detail }: Text<"detail">): string => detail;

/** Each code with its English, under a room's `reason` or an HTTP status. */
const PROBLEMS = {
  invalid: {
    malformed: verbatim,
    badName: ({ most }: Numbers<"most">) => `A name is one line of at most ${most} characters.`,
    badPassword: ({ least, most }: Numbers<"least" | "most">) =>
      `A password is ${least} to ${most} characters.`,
    nameReserved: "Choose another name.",
    otherTeamsName: "That is the other team’s name.",
    stoneOutOfPlay: (stone: Numbers<"x" | "y">) =>
      `The position's stone at ${placeOf(stone)} is out of play.`,
    stonesOverlap: ({ a, b }: Record<"a" | "b", Numbers<"x" | "y">>) =>
      `The position's stones at ${placeOf(a)} and ${placeOf(b)} overlap.`,
    noStoneLeft: ({ most }: Numbers<"most">) =>
      `A position's "thrown" is at most ${most}, so that a stone is left to throw.`,
    tooManyStones: ({ team, has, thrown, most }: Numbers<"team" | "has" | "thrown" | "most">) =>
      `The position has ${has} of Team ${team}'s stones, but with ${thrown} thrown there can be only ${most}.`,
    bothScore: ({ end }: Numbers<"end">) => impossible(end, "both teams score"),
    scoreTooHigh: ({ end, most }: Numbers<"end" | "most">) =>
      impossible(end, `a team scores more than ${most}`),
    alreadyWon: ({ end }: Numbers<"end">) => impossible(end, "the match is already won"),
    ratedSettings: "A rated match has world rules and pro delivery, and no computer or position.",
    ratedExtras:
      "A rated match has 8 stones a team on classic ice, and no guide, sweeping, clock or draw to the button.",
    stonesForRules: "Doubles always has 5 stones a team. The other rules have 8, 6 or 4.",
    ratedAtCreation: "Whether a match is rated is chosen when its room is made.",
    weightsOnly: "A rated match has only the 15 weights.",
    noPauses: "Only a rated match has pauses.",
    noPlayersNeeded: "This match needs no players.",
    noSweeping: "This match has no sweeping.",
    badSweeps: "A stone’s sweeps are in order of step, with at most 12 sweepers among them.",
    nothingMoving: "No stone is moving.",
    badChoice: ({ choices }: { choices: readonly string[] }) =>
      `The choices now are: ${choices.join(", ")}.`,
    noRematch: "A game of an event or of the Tour has no rematch.",
    notOnTour: "Only a game on the Tour can be handed to the skip.",
    notTheseCurlers: "The order must name each of the rink’s five curlers once.",
    noRinkName: "Give the rink a name.",
    badTitle: ({ most }: Numbers<"most">) =>
      `An event’s name is one line of 1 to ${most} characters.`,
    badLessonTitle: ({ most }: Numbers<"most">) =>
      `A lesson’s title is one line of 1 to ${most} characters.`,
    noteTooLong: ({ most }: Numbers<"most">) => `A note has at most ${most} characters.`,
    badText: ({ most }: Numbers<"most">) => `Write one line of at most ${most} characters.`,
    shortCode: ({ least }: Numbers<"least">) =>
      `A members’ code has at least ${least} letters or digits.`,
    noTeamName: "Give the team a name.",
    badTeamName: ({ name, most }: Text<"name"> & Numbers<"most">) =>
      `“${name}” is too long or not plain text. A name is one line of at most ${most} characters.`,
    listTooLong: ({ most }: Numbers<"most">) => `A list can have ${most} lines at most.`,
    notInGame: "The winner must be one of the game’s two teams.",
    levelScore: "Give a score with one team ahead, or say who won.",
    winnerBehind: "The winner cannot have fewer points.",
    tooManyEnds: "A team cannot win more ends than it has points.",
    endsBeyondGame: ({ most }: Numbers<"most">) =>
      `Even with an extra end, the two teams cannot win more than ${most} ends between them.`,
    badDate: "Choose a date that is within a year of today.",
    notALeague: "Only a league has dates.",
    nameUnfit: "Strangers will see that name, and this site does not allow it. Choose another.",
    winnerWithdrawn: "That team has withdrawn, so it cannot be given a game.",
    noOwner: "A rated match, or a game of an event or of the Tour, has no owner.",
    noSuchPerson: "That person is no longer in the room.",
    notOver: "Finish or concede this match first.",
  },
  stale: {
    wrongShot: ({ shot, at }: Numbers<"shot" | "at">) =>
      `That was for shot ${shot}, but the match is at ${at}.`,
    wrongMatch: "That was meant for another match.",
    movedOn: "The match has moved on elsewhere.",
    nothingToDecide: "There is nothing to decide.",
    noSuchRemedy: "That is not a choice now.",
    fixedByThrow: "The settings are fixed once the first stone is thrown.",
    fixedByChoice: ({ team }: Numbers<"team">) =>
      `Team ${team} has made its opening choice, and nobody else can undo it.`,
    fixedByEvent: "The event has set this game’s teams and settings.",
    fixedByTour: "The Tour has set this game’s rinks and settings.",
    fixedByRival: "Someone has sat down to this rated match as it is.",
    fixedByPlayers: "A rated match is fixed once it has both players.",
  },
  notYourTurn: {
    otherTurn: ({ team }: Numbers<"team">) => `It is Team ${team}'s turn.`,
    decisionFirst: ({ team }: Numbers<"team">) => `Team ${team} has to decide first.`,
    notOnTeam: ({ team }: Numbers<"team">) => `Only a player on Team ${team} can do that.`,
    watcherSweep: "Join a team to sweep.",
    watcherRematch: "Join a team to ask for a rematch.",
    playersOnly: "Only the player who is waiting can change this match.",
    needsPlayers: "A rated match starts when both players are here.",
    paused: "The match is paused.",
    notWaiting: "That is for the player who is waiting to say.",
    signInToSit: "Sign in to play a rated match. You can watch without.",
    signedOut: "You have been signed out. Sign in again to play.",
    oneTeamOnly: "A rated match is between two players.",
    playingElsewhere: ({ room }: Text<"room">) =>
      `You are already in a rated match, in room ${room}.`,
    seatsLocked: "The seats of a rated match are locked.",
    eventSeats: "The seats are reserved for the event’s two teams.",
    tourSeats: "This game is for the rink’s keeper, and those whom they invite. You can watch.",
    keeperOnly: "Only the rink’s keeper can do that.",
    seatTaken: "That seat is taken.",
    passedOver: "You were away when two others were ready, so they have this match.",
    roomLocked: "The seats in this room are locked. You can watch, or ask for one.",
    removed: "The room’s owner has taken you out of the match. You can still watch.",
    ownerOnly: "Only the room’s owner can do that.",
    cannotRemove: "You can remove only someone who sat down after you did.",
    needsAgreement: "You joined this team in mid-match, so an earlier player has to agree to that.",
    sitToConfigure: "Join a team to change the settings.",
    teamHasPlayer: ({ team }: Numbers<"team">) =>
      `Someone plays for Team ${team}, so the computer cannot have it.`,
  },
  moving: {
    alreadyThrown: "A stone is already on its way.",
    stoneMoving: "A stone is already on its way.",
  },
  over: { matchOver: "The match is over." },
  limited: {
    tooManyMessages: "Too many messages. Wait a moment.",
    tooManyPhrases: "Wait a moment before you say more.",
    tooManyThrows: "Too many stones are being thrown from your address. Wait a moment.",
    tooLong: ({ most }: Numbers<"most">) => `A match has at most ${most} throws.`,
    askedLately: "Your request was turned down. You can ask again in a minute.",
    tooManyChanges: "This match has been changed too many times.",
  },
  unavailable: { cannotSave: "The server cannot save just now. Try again in a moment." },
  401: {
    wrongPassword: "That name and password do not go together.",
    notHost: "That is not the host’s password.",
    notSignedIn: "You are not signed in.",
    needsRinkKey:
      "That is for the rink’s keeper. Use its secret link, or sign in to the account that holds it.",
    needsKey: "That is for the event’s organiser. Use the organiser’s link.",
  },
  403: {
    forbidden: verbatim,
    banned: "This site’s host has banned that.",
    membersOnly: "This site is for a club’s members. A link to someone’s game still works.",
    wrongCode: "That is not the members’ code.",
    unknownPushService: "This server does not send notifications through that push service.",
    needsLessonKey: "Only the coach’s link can do that.",
    needsPass: "Play has started. Ask a teammate for the team’s link, or ask the organiser.",
    entryShut:
      "The organiser has closed entry. Ask a teammate for the team’s link, or ask the organiser.",
    oldLink: "This link no longer works. Ask a teammate or the organiser for a new one.",
  },
  404: {
    notFound: "There is nothing at this address.",
    noHost: "This server has no host’s page. To have one, start it with MONITOR_PASSWORD.",
    noSuchThing: "That is not on this server, or no longer.",
    noSuchMatch: "There is no such match. It may have expired.",
    noSuchEnd: "This match has no such end.",
    noSuchEvent: "There is no such event. It may have expired.",
    noSuchLesson: "There is no such lesson. Its coach may have deleted it, or not sent it yet.",
    noSuchRink: "There is no such rink. One that never plays is kept for 30 days.",
    noSuchTeam: "That team is not in the event.",
    noSuchGame: "That game is not in the draw.",
    notEntered: "That player is not in the event.",
    noSuchPlayer: "Nobody has that name.",
    noSuchParcel:
      "That code is wrong, has been used, or has run out. Check it, or make a new one in the other browser.",
  },
  409: {
    nameTaken: "Someone already has that name.",
    finishFirst: ({ room }: Text<"room">) => `Finish your rated match in room ${room} first.`,
    lessonChanged: "This lesson has been changed on another device.",
    gameOpen: "The rink is in a game. Finish that first.",
    draftOpen: "Choose who joins the rink first.",
    notOnOffer: "That curler is not on offer.",
    rinkHeld: "Another account already holds this rink.",
    noGameOpen: "The rink is not in a game.",
    tooManyRinks: ({ most }: Numbers<"most">) => `An account holds at most ${most} rinks.`,
    unfinished: "Only a finished match can be analysed.",
    teamTwice: ({ name }: Text<"name">) => `There is already a team called “${name}”.`,
    listedTwice: ({ name }: Text<"name">) => `“${name}” is in the list twice.`,
    tooManyTeams: ({ most }: Numbers<"most">) => `This format takes at most ${most} teams.`,
    tooFewTeams: ({ least }: Numbers<"least">) => `This event needs at least ${least} teams.`,
    tooManyPlayers: ({ most }: Numbers<"most">) => `An event takes at most ${most} players.`,
    entryClosed: "The event has started, so its teams are fixed.",
    notStarted: "The event has not started.",
    eventOver: "The event is over.",
    changedSince:
      "The event has changed meanwhile, so nothing was done. Check what will happen now.",
    computersTeam: "The computer plays for that team.",
  },
  413: {
    tooLarge: ({ most }: Numbers<"most">) =>
      `The request is too large: the limit is ${most} bytes.`,
  },
  429: {
    tooManyRequests: ({ what, seconds }: Text<"what"> & Numbers<"seconds">) =>
      `Too many ${what} from your address. Try again in ${seconds} s.`,
    noWatches: ({ minutes }: Numbers<"minutes">) =>
      `The rink has no watched game in hand for another ${minutes} min. You can always play.`,
    tooManyGuesses: ({ seconds }: Numbers<"seconds">) =>
      `Too many wrong passwords for that name. Try again in ${seconds} s.`,
  },
  500: {
    serverFailed: "The server failed. Try again.",
    recordDamaged: ({ detail }: Text<"detail">) =>
      `The record of this match is damaged (${detail}).`,
    recordNewer: ({ detail }: Text<"detail">) =>
      `This match was saved by a newer version of Hogline (${detail}).`,
  },
  502: {
    pushRefused: ({ status }: Numbers<"status">) =>
      `This browser’s push service refuses notifications from this site (${status}), so they stay off.`,
    pushSilent: "This browser’s push service does not answer, so notifications stay off.",
  },
  503: {
    restarting: "The server is restarting.",
    serverFull: "The server has no space for another room. Try again in a minute.",
    busy: "The server has too much waiting from your address. Try again in a moment.",
    analysisBusy: "Many matches are waiting for analysis. Try again in a few minutes.",
    storeDown: "The server cannot reach its saved matches just now. Try again soon.",
    clusterDown: "The servers cannot reach one another just now. Try again soon.",
    unhealthy: verbatim,
  },
  520: { noSuchMethod: verbatim },
};

type Kind = keyof typeof PROBLEMS;
type Params<Words> = Words extends (params: infer Given) => string ? Given : unknown;
type ProblemsIn<Group> = {
  [Code in keyof Group]: { code: Code } & Params<Group[Code]>;
}[keyof Group];
export type Problem = { [Each in Kind]: ProblemsIn<(typeof PROBLEMS)[Each]> }[Kind];

type Verbatim = "malformed" | "forbidden" | "unhealthy" | "noSuchMethod";
/** A sentence for every problem that a player can meet, in one language. */
export type Wording = {
  readonly [Each in Problem as Exclude<Each["code"], Verbatim>]:
    string | ((problem: Each) => string);
};
export const ENGLISH: Wording = Object.assign({}, ...Object.values(PROBLEMS));

export function sentenceFor(problem: Problem, wording = ENGLISH): string {
  const words = wording[problem.code as keyof Wording];
  return typeof words === "string" ? words : words(problem as never);
}

const KINDS = Object.entries(PROBLEMS);
export const kindOf = ({ code }: Problem): string => KINDS.find(([, group]) => code in group)![0];

/** The payload of `refused`. Programs have `reason` and the English `message`. */
export interface Refusal {
  readonly reason: string;
  readonly message: string;
  readonly problem: Problem;
  /** The type of the message that is refused. There is none if the room acted by itself. */
  readonly request?: string;
}

export const refusalFor = ({ message, problem }: Refused, request?: string): Refusal => ({
  reason: kindOf(problem),
  message,
  problem,
  ...(request && { request }),
});

const ERRORS: ErrorConstructor & { stackTraceLimit?: number | undefined } = Error;

/** Thrown to turn down what was asked for. Whoever asked is told why, and nothing is logged. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    const [sentence, { stackTraceLimit }] = [sentenceFor(problem), ERRORS];
    // Nobody reads the stack, and in a flood of messages taking it is most of a refusal's cost.
    ERRORS.stackTraceLimit = 0;
    super(sentence);
    ERRORS.stackTraceLimit = stackTraceLimit;
  }
}

export const malformed = (detail: string): Refused => new Refused({ code: "malformed", detail });
