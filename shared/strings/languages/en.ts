import type { ShotKind } from "../../analysis/form.ts";
import type { DrillName } from "../../analysis/tasks/drills.ts";
import type { EndFeat, Feat } from "../../analysis/feats.ts";
import type { Fault } from "../../analysis/tasks/goals.ts";
import type { Means, Reason } from "../../analysis/reasons.ts";
import type { ShotName } from "../../analysis/shot-names.ts";
import type { EventFormat } from "../../bonspiel/plan.ts";
import type { Stage } from "../../bonspiel/slots.ts";
import type { TieBreak } from "../../bonspiel/table.ts";
import type { Delivery } from "../../curling/calls.ts";
import type { Crest } from "../../curling/crests.ts";
import type { IceGiven } from "../../curling/giving-ice.ts";
import { MAX_NAME_LENGTH } from "../../curling/names.ts";
import type { OutReason } from "../../curling/stones.ts";
import type { Term } from "../../curling/terms.ts";
import type { Curl } from "../../curling/turns.ts";
import type { Flaw } from "../../ice/patches.ts";
import type { IceName } from "../../ice/sheets.ts";
import type { Choice } from "../../match/match.ts";
import type { Level, Pace } from "../../match/options.ts";
import type { Format, Preset } from "../../match/presets.ts";
import type { Settings } from "../../match/settings-schema.ts";
import type { Position, Tier } from "../../match/skill/rink-terms.ts";
import { ENGLISH, type Wording } from "../../problems.ts";
import type { Kind as ThingKind, Warning } from "../../protocol/club.ts";
import type { Phrase } from "../../protocol/room.ts";
import type { FirstStep } from "../../puzzles/first-lesson.ts";
import type { GoalName } from "../../puzzles/lesson-goals.ts";
import type { Theme } from "../../puzzles/puzzle.ts";
import type { LessonWords, ShortLesson } from "../../puzzles/short-lessons.ts";
import type { Card } from "../../tour/curlers.ts";
import type { Kind, Weight } from "../../weights.ts";
import { isolated } from "../direction.ts";
import { capital, closed } from "../letters.ts";
import { numbersIn } from "../numbers.ts";

const { count, decimal, percent, list } = numbersIn("en");

const toWin = (chance: number | undefined): string =>
  chance === undefined ? "" : ` (${percent(chance)} to win)`;

const offset = (x: number): string =>
  Math.abs(x) < 0.005 ? "on centre" : `${decimal(Math.abs(x), 2)} m ${x < 0 ? "left" : "right"}`;

const OUT: Record<OutReason, string> = {
  side: "touched the side line",
  back: "went over the back line",
  hog: "did not clear the hog line",
  violation: "was removed",
};

const STOPS: Record<Weight, string> = {
  "1": "long guard",
  "2": "guard",
  "3": "tight guard",
  "4": "top 12",
  "5": "top 8",
  "6": "top 4",
  "7": "tee line",
  "8": "back 4",
  "9": "back 8",
  "10": "back 12",
  hack: "a gentle hit",
  board: "a soft hit",
  control: "a firm hit",
  normal: "a hard hit",
  peel: "the hardest hit",
};

const SHOTS: Record<ShotName, string> = {
  throwThrough: "a throw-through",
  hogged: "a hogged stone",
  wide: "a stone lost at the side",
  aside: "a stone outside the house",
  centreGuard: "a centre guard",
  cornerGuard: "a corner guard",
  guard: "a guard",
  draw: "a draw",
  comeAround: "a come-around",
  freeze: "a freeze",
  rub: "a rub",
  raise: "a raise",
  tap: "a tap back",
  tick: "a tick",
  takeout: "a hit and stay",
  hitAndRoll: "a hit and roll",
  clear: "a takeout",
  peel: "a peel",
  runBack: "a run-back",
  inOff: "an in-off",
  jam: "a jam",
  ownStone: "a hit on the team’s own stone",
  double: "a double",
  triple: "a triple",
  blank: "a blank",
};

const RULES: Record<Settings["rules"], string> = {
  classic: "Classic",
  world: "World",
  doubles: "Doubles",
};

const DELIVERIES: Record<Delivery, string> = {
  exact: "No misses",
  pro: "Small misses",
  club: "Big misses",
  hand: "By hand",
};

const ICES: Record<IceName, string> = {
  classic: "Classic ice",
  club: "Club ice",
  arena: "Arena ice",
  unknown: "Unknown ice",
};

const TOUR_POSITIONS: Record<Position, string> = {
  lead: "lead",
  second: "second",
  third: "third",
  skip: "skip",
  fifth: "fifth",
};
const TOUR_ROUNDS = ["Quarter-final", "Semi-final", "Final"];
const TOUR_TIERS: Record<Tier, Record<"name" | "cup" | "venue", string>> = {
  club: { name: "Club", cup: "Club Cup", venue: "In the club shed" },
  regional: { name: "Regional", cup: "Regional Cup", venue: "On the frozen loch" },
  provincial: { name: "Provincial", cup: "Provincial Cup", venue: "In the green hall" },
  national: { name: "National", cup: "National Cup", venue: "In the arena" },
  world: { name: "World", cup: "World Cup", venue: "Under the golden lights" },
};

const chip = ({ rules, ends }: Pick<Settings, "rules" | "ends">): string =>
  `${RULES[rules]} · ${count(ends, "end")}`;

const timing = ({ clock, thinking, firstHammer, tiebreak }: Partial<Settings>): string[] => [
  ...(clock ? [`${clock} s clock`] : []),
  ...(thinking ? [`${thinking} min to think`] : []),
  ...(firstHammer === "draw" ? ["draw for hammer"] : []),
  ...(tiebreak === "draw" ? ["draw for ties"] : []),
];

const extras = ({
  stones,
  guide,
  sweeping,
  ice = "classic",
  ...rest
}: Partial<Settings>): string[] => [
  ...(stones === 4 || stones === 6 ? [count(stones, "stone")] : []),
  ...(guide ? ["guide"] : []),
  ...(sweeping ? ["sweeping"] : []),
  ...(ice === "classic" ? [] : [ICES[ice].toLowerCase()]),
  ...timing(rest),
];

const unusual = ({ delivery = "exact", ...settings }: Partial<Settings>): string[] => [
  ...extras(settings),
  ...(delivery === "exact" ? [] : [DELIVERIES[delivery].toLowerCase()]),
  ...(settings.pace === "real" ? ["real pace"] : []),
];

/** From very light to very heavy. */
const WEIGHT_MISSES = [
  "very light",
  "light",
  "a touch light",
  "good weight",
  "a touch heavy",
  "heavy",
  "very heavy",
];

export type Strings = typeof en;

const en = {
  language: "en",
  appName: "Hogline",
  turnTitle: "● Your turn · Hogline",
  keys: "Arrows move the broom (faster with Shift). 1–0, H, B, C, N, P choose the weight, T the turn, and Enter throws. [ and ] look up shots. Page Up and Down pan, and V changes the view.",

  offline: {
    title: "You’re offline.",
    about: "No connection. These games are played on this device.",
    needsLine: "This room needs a connection. It opens as soon as there is one.",
    noServer: "The server cannot be reached, so only the matches on this device are listed.",
  },

  device: {
    label: "This device",
    twoPlayers: "Two players, one phone",
    carryOn: "Carry on without a connection",
    carriedOn: "You carried this match on without a connection, so the room has an earlier copy.",
    toCopy: "Open the later one",
    notHere: "The game had not finished downloading, so this match has to wait for a connection.",
    broken: "The game has stopped with a fault. It goes on from its last saved stone.",
    unsaved:
      "This browser’s storage is full or blocked. You can play on, but the match will be lost if you leave this page.",
    gone: "That match is not on this device. A match that is played offline stays in the browser where it began.",
  },

  places: { title: "Places", play: "Play", tour: "Tour", train: "Train", club: "Club", me: "Me" },

  tour: {
    title: "The Tour",
    pitch: "Keep a rink of five curlers, and take it from the club shed to the world final.",
    pitchMore:
      "Play each game or watch it. Afterwards your weakest curler must go, and a new one joins.",
    start: "Start my rink",
    yourRink: "My rink",
    yourRinks: "My rinks",
    offline:
      "The Tour needs the network. Your rink is safe on the server, and this page will go on by itself.",
    trainMeanwhile: "Train meanwhile",
    notYours: (rink: string) =>
      `This browser cannot change ${isolated(rink)}. Open its secret link, or sign in to the account that holds it.`,
    howTitle: "How it works",
    how: [
      "Each tier is a knockout of eight. Three wins in a row bring its trophy and open the next. A loss brings a new draw.",
      "After every game the curler with the lowest overall leaves. An overall depends on the position, so a change of order can save someone.",
      "A loser is given a newcomer. A winner picks one of two, who are rarer, and rarer still if you called at least half of the stones.",
    ],
    positions: TOUR_POSITIONS,
    rarities: {
      common: "Common",
      uncommon: "Uncommon",
      rare: "Rare",
      mythic: "Mythic",
      legendary: "Legendary",
    },
    aboutRatings: "What the ratings do",
    ratings: {
      power: { name: "Power", about: "Power keeps heavy weights accurate." },
      sweep: { name: "Sweep", about: "Sweep is how much the brush can do." },
      aim: { name: "Aim", about: "Aim keeps a stone on its line." },
      touch: { name: "Touch", about: "Touch is a feel for weight, in throwing and in sweeping." },
      grit: {
        name: "Grit",
        about: "Grit is breath, and calm in the last end and with the last stone.",
      },
      bond: {
        name: "Bond",
        about: "Bond steadies every teammate. The fifth does not throw, and theirs counts double.",
      },
    },
    characters: {
      hunter: { name: "Hunter", about: "Heavy weights add less error. As skip, favours takeouts." },
      relentless: {
        name: "Relentless",
        about: "Tires more slowly from end to end. As skip, favours come-arounds.",
      },
      deadeye: {
        name: "Deadeye",
        about: "Misses the line by a little less. As skip, favours raises, run-backs and in-offs.",
      },
      sentinel: {
        name: "Sentinel",
        about: "Misses the weight by a little less. As skip, favours guards.",
      },
      steady: {
        name: "Steady",
        about: "Is less shaken when it counts. As skip, favours plain draws and peels.",
      },
      conductor: {
        name: "Conductor",
        about: "Takes a little from every teammate’s error. As skip, favours freezes and taps.",
      },
    },
    tiers: TOUR_TIERS,
    aboutTier: (venue: string, ice: IceName) =>
      `${venue}, on ${ICES[ice].toLowerCase()}. Three wins in a row take the trophy.`,
    round: (round: number | undefined): string =>
      round === undefined ? "Friendly" : TOUR_ROUNDS[round]!,
    standing: (tier: Tier, wins: number, losses: number, strength: number | undefined) =>
      `${TOUR_TIERS[tier].name} tier · ${wins} won, ${losses} lost${strength ? ` · strength ${strength}` : ""}`,
    bySafety: "Your curlers, from safest to next to go",
    onTheBubble: "Leaves after the next game",
    bestOrder: "Use the strongest order",
    price: (from: number, to: number, leaver: string) =>
      `${from === to ? `Strength stays ${to}` : `Strength ${from} → ${to}`} · ${leaver} would leave`,
    asPosition: (position: Position, overall: number) =>
      `${capital(TOUR_POSITIONS[position])} · overall ${overall}`,
    saveThem: "Next to go, but a change of order would save them",
    pastSaving: "Next to go, in any order",
    save: (name: string, position?: Position) =>
      `Save ${name}, ${position ? `as ${TOUR_POSITIONS[position]}` : "by moving others"}`,
    keepPlaying: "Keep playing",
    handedOver: "The rest of this game has been handed to the skip.",
    gaveUp: "Conceded",
    renamed: "Name saved.",
    needsNetwork: "The Tour needs the network. Try again once you have it.",
    orderIsSet: "The order is set until this game is over.",
    moveThem: "Change position",
    swapWith: (position: Position, overall: number, other: string) =>
      `${capital(TOUR_POSITIONS[position])} (${overall}), in place of ${other}`,
    marks: (marks: number) => count(marks, "mark"),
    career: ({
      games,
      wins,
      mvps,
      shutouts,
      marks,
      share,
    }: Omit<Card, "id"> & { share?: number }) =>
      games === 0
        ? "Yet to play for the rink."
        : `${[
            `${count(games, "game")}, ${wins} won`,
            share !== undefined && `shooting ${percent(share)}`,
            mvps > 0 && `most valuable ${mvps}×`,
            shutouts > 0 && count(shutouts, "shutout"),
            marks > 0 && count(marks, "mark"),
          ]
            .filter(Boolean)
            .join(" · ")}.`,
    ageing: (left: number) =>
      left > 0
        ? `In their prime for ${count(left, "more game")}.`
        : "Past their prime: each game now lowers their ratings.",
    against: (round: string) => `${round} against`,
    scout: "Scout ›",
    aboutRival: (round: string, strength: number, copied: boolean) =>
      `${round} · strength ${strength} · ${copied ? "a copy of someone’s rink" : "one of the computer’s rinks"}`,
    out: "Out",
    play: "Play it",
    watch: "Watch",
    inHand: (games: number) => `${games} in hand`,
    nextWatch: (minutes: number) => `in ${minutes} min`,
    carryOn: "Carry on the game",
    playFriendly: "Play a friendly",
    aboutFriendly: "A friendly changes nothing for either rink.",
    needsRink: "Start a rink of your own, and play a friendly against this one.",
    notReady: "Your rink has a game, or what follows one, to finish first.",
    challenge: "Challenge a friend",
    aboutChallenge: "A link for a friendly against a copy of your rink",
    challenged: (rink: string) => `Can your rink beat ${isolated(rink)}?`,
    throws: (name: string, position: Position) => `${name} (${TOUR_POSITIONS[position]}) throws`,
    handOver: "Hand the rest to your skip",
    aboutHandingOver:
      "Your skip calls the rest of the game, and you get the replay. It cannot be taken back.",
    handIt: "Hand it over",
    inviteFriend: "Invite a friend to this game",
    aboutConceding: "It counts as a loss: your weakest curler leaves, and the newcomer is common.",
    playing: "Your game is on its way…",
    ready: (rival: string) => `Your game against ${isolated(rival)} is ready to watch.`,
    bestMinute: "Best minute",
    wholeGame: "Whole game",
    toResult: "Skip to the result",
    goOn: "Continue",
    result: (won: boolean, round: string) => `${round} ${won ? "won" : "lost"}`,
    champions: (tier: Tier) => `${TOUR_TIERS[tier].name} champions!`,
    wonCup: (tier: Tier, next: Tier) =>
      `The ${TOUR_TIERS[tier].cup} is yours. ${next === tier ? "Now defend it." : `Next is the ${TOUR_TIERS[next].cup}, with stronger rivals and better newcomers.`}`,
    through: (round: number) => `You are through to the ${TOUR_ROUNDS[round]!.toLowerCase()}.`,
    newDraw: "A new draw is waiting, in the same tier.",
    conceded: "You conceded.",
    byDraw: "A draw to the button decided it.",
    shutout: "A shutout! Everyone who stays earns a point of Grit and one of Bond.",
    mvp: "Most valuable curler",
    aboutMvp: (share: number | undefined) =>
      `No other winner’s stones did as much for the chance of winning.${share === undefined ? "" : ` Shot ${percent(share)}.`}`,
    marked: (names: readonly string[]) =>
      `★ On your rink, a shot worth a cheer earns a mark for ${list(names)}.`,
    famed: (names: readonly string[]) =>
      `${list(names)} ${names.length > 1 ? "are" : "is"} in the Hall of Fame.`,
    farewell: (name: string) => `Farewell, ${name}`,
    leaves: {
      onTop: [
        "Bows out as the best on the sheet. What a way to go.",
        "Saved the best game for last.",
      ],
      retires: [
        "A long career ends. The broom goes up over the bar.",
        "The knees have had their say. Thank you for all those ends.",
      ],
      starred: [
        "There were days when nobody on the sheet was better.",
        "Carried the rink, and never mentioned it.",
        "The rink’s old rivals will sleep better tonight.",
      ],
      cheered: [
        "The crowd will not forget that shot.",
        "That shot will get better every time it is told.",
        "Heard the crowd roar, and nobody can take that away.",
      ],
      shutOut: [
        "Leaves with a shutout to tell the grandchildren about.",
        "Was there on the day that we gave up nothing.",
      ],
      brief: [
        "Only one game, but one of us. The first round is on the rink.",
        "Barely had time to break in the shoes. Come back and see us.",
        "One game, and a friend for life.",
      ],
      loyal: [
        "Always first on the ice, and last to leave it. Good curling.",
        "Never missed a game. There will always be a seat by the glass.",
      ],
    },
    theyLose: (rink: string, copied: boolean) =>
      `Leaves ${copied ? "this copy of " : ""}${isolated(rink)}`,
    joins: (name: string) => `${name} joins`,
    winnersPick: "Win, and you pick one of two, with better odds of someone rare.",
    draft: "Winners choose. Who joins?",
    moves: (name: string, position: Position) => `${name} moves to ${TOUR_POSITIONS[position]}.`,
    afterSigning: (strength: number, leaver: string) =>
      `Your strength would be ${strength}, with ${leaver} next to go.`,
    sign: (name: string) => `Sign ${name}`,
    milestones: [
      {
        title: (_games: number): string => "You are on the Tour",
        about:
          "Other players can now meet copies of your rink. Browsers forget, so keep a way back to it.",
      },
      {
        title: (games: number) => `${games} games: bronze`,
        about:
          "Your shield has earned a bronze rim, which rivals see too. This curler has done most so far.",
      },
      {
        title: (games: number) => `${games} games: silver`,
        about: "Your shield’s rim is now silver. Here is an old hand who helped to earn it.",
      },
      {
        title: (games: number) => `${games} games: gold`,
        about: "Your shield’s rim is gold, and from now on your history keeps an all-time five.",
      },
    ],
    history: "History and honours",
    aboutHistory: "Trophies, the Hall of Fame, and every game",
    trophies: "Trophies",
    bestRun: (wins: number) => `Longest run: ${wins} wins.`,
    hall: "Hall of Fame",
    aboutHall: (marks: number) =>
      `A shot worth a cheer is a mark on a curler’s card. ${marks} marks put them here for good.`,
    allTimeFive: "All-time five",
    games: "Games",
    earlier: "Earlier games",
    outcome: (won: boolean, [own, theirs]: readonly number[]) =>
      `${won ? "Won" : "Lost"} ${own}–${theirs}${own === theirs ? " (button)" : ""}`,
    left: (name: string) => `${name} left`,
    news: {
      title: "News of your copies",
      copies: "Your copies",
      summary: (wins: number, losses: number) => `They have won ${wins} and lost ${losses}.`,
      lost: (name: string) => `That copy lost ${name}. Your own rink is unchanged.`,
    },
    week: "This week’s top ten",
    weekInLobby: "The Tour this week",
    aboutWeek: (wins: number) =>
      `A rink’s ${wins} best wins since Monday (UTC) count, each by the strength of the rink that it beat. Tap one for a friendly.`,
    emptyWeek: "Nobody has won yet this week.",
    points: (points: number) => `${points} pts`,
    kit: "Name, colour and crest",
    rinkName: "Your rink’s name",
    colour: "Colour",
    crest: "Crest",
    colours: {
      crimson: "Crimson",
      amber: "Amber",
      forest: "Forest green",
      teal: "Teal",
      royal: "Royal blue",
      plum: "Plum",
    },
    namesArePublic: "Other players see these.",
    keep: {
      title: "Keep your rink safe",
      about:
        "Browsers forget. Any of these brings you back to your rink, here or on another device.",
      copied: "Secret link copied. Save it somewhere private.",
      onlyHere: "Only this browser can open it so far",
      link: "Copy the secret link",
      aboutLink: "Save it somewhere. Whoever has it can change the rink.",
      account: "Let an account hold it",
      aboutAccount: "Then signing in is enough",
      held: "An account holds this rink.",
      badLink: "That secret link is incomplete or wrong, so you can only look at this rink.",
    },
    night: {
      title: "Night ice",
      brief: "Quiet practice, even while you sleep",
      about: (chance: number, hours: number) =>
        `No opponent and no result. Each minute has a ${percent(chance)} chance of one rating point for one curler, for up to ${hours} hours a day.`,
      start: "Take the ice",
      stop: "Call it a night",
      maySleep: "Your phone may sleep. The night ends when you stop it, or begin your next round.",
      soFar: (minutes: number, full: boolean) =>
        `${count(minutes, "minute")} on the ice${full ? ", which is all for now" : ""}.`,
      gained: (points: number) =>
        points === 0 ? "No points yet." : `${count(points, "point")} gained.`,
    },
  },

  home: {
    playNow: "Play now",
    learn: "Never curled? It takes three minutes to learn",
    computer: (level: string, length: string) => `The computer · ${level} · ${length}`,
    about: "Curling: slide your stones nearest the middle.",
    spare: (code: string) => `Carry on your match from room ${code}`,
    friends: "With friends",
    room: (code: string) => `room ${code}`,
  },

  menu: {
    home: "Home",
    more: "More",
    sound: "Sound",
    arena: "Arena view",
    allWeights: "All 15 weights",
    aboutWeights: "With metres and times, in games with the guide",
    manner: "Ice and delivery",
  },

  train: {
    aboutLesson: "The rules, in five throws",
    aboutPuzzles: "From easy to very hard",
    drillsMade: (made: number, all: number) => `${made} of ${all} made`,
    aboutPractice: "Put stones anywhere, and throw",
    aboutComputer: "Three levels",
  },

  me: {
    shots: "Your shots",
    aboutShots: "Percentages, misses, and what to practise",
    record: "Your record",
    settings: "Settings",
    aboutMatches: "Go on with one, or see its replay",
    aboutAccount: "Only for rated matches",
    going: "Under way",
    latest: (matches: number) => `Your latest ${count(matches, "match", { other: "matches" })}`,
    noRecord: "Finish a match against the computer or a friend, and it will count here.",
    noStreak: "No run of days yet",
  },

  form: {
    noAdvice: "No shot has cost you enough yet to advise a drill.",
    counting: "Going through your matches…",
    none: "Play a match against the computer or a friend, and your stones will be graded here.",
    partial: "The server cannot be reached, so some matches are not counted yet.",
    summary: (share: number, shots: number, matches: number) =>
      `${percent(share)} over ${count(shots, "shot")} in ${count(matches, "match", { other: "matches" })}.`,
    trend: (matches: number, recent: number, before: number) =>
      `The latest ${matches}: ${percent(recent)}, against ${percent(before)} before.`,
    drill: (name: string) => `Drill: ${name}`,
    costliest: "That shot has cost you the most points",
    habit: (way: string) => `Your commonest miss is ${way}`,
    heading: "% (shots)",
    allShots: "All shots",
    kinds: {
      guard: "Guards",
      draw: "Draws",
      comeAround: "Come-arounds",
      freeze: "Freezes",
      raise: "Taps and raises",
      hitAndStay: "Takeouts",
      hitAndRoll: "Hit and rolls",
      peel: "Peels and clears",
      double: "Doubles, run-backs",
    } satisfies Record<ShotKind, string>,
    misses: "Where your misses go",
    ways: { light: "light", heavy: "heavy", wide: "wide", narrow: "narrow" },
    aboutMisses:
      "Of the stones that you let go by hand, and that lost points. One can be off in both weight and line.",
  },

  lesson: {
    title: "First lesson",
    step: (step: number, of: number) => `Step ${step} of ${of}`,
    skip: "Skip",
    showMe: "Line it up for me",
    next: "Next",
    finished: "You can curl!",
    onward: "A game has rounds, called ends, and whoever scores gives up the hammer.",
    byHand: "One thing is new there: after Throw, you slide the stone with your thumb.",
    steps: {
      draw: [
        "A stone heads for the broom, then curls along the ribbon. Tap Throw to slide it into the house, the painted rings.",
        "That was a draw. When all stones are thrown, only the team nearest the middle scores: that is you.",
      ],
      sweep: [
        "This stone will start too slowly to reach the house. Tap Throw, and keep rubbing to sweep it on.",
        "Sweeping carries a stone further. How hard it is thrown is called its weight.",
      ],
      takeout: [
        "Yellow is nearest the middle, so yellow would score. Tap Hit, drag the broom along the arrow, and throw.",
        "That was a takeout. A stone that leaves the ice is out of play.",
      ],
      comeAround: [
        "Your stone in front of the house is a guard. Drag the broom until the ribbon stops behind it, and throw.",
        "That was a come-around. Behind a guard, a stone is hard to hit.",
      ],
      hammer: [
        "You are one point down with the hammer, the last stone. The left is blocked, so tap ↺ and draw in from the right.",
        "You score two, one for each stone that is nearer than yellow’s best. That wins the game!",
      ],
    } satisfies Record<FirstStep, [task: string, made: string]>,
    change: {
      guard: "Tap Guard.",
      draw: "Tap Draw.",
      hit: "Tap Hit.",
    } satisfies Record<Kind, string>,
    sweepMore: "Rub fast, from the start to the finish.",
  },

  lessons: {
    back: "Back to the lesson",
    notShown: "Empty, so pupils do not see it",
    otherTab: (title: string) =>
      `Another tab had changes of its own. They are under Lessons, as “${title}”.`,
    gone: "This lesson has been deleted or has expired, so its link does not work. This device still has it.",
    putBack: "Put it back",
    goalLapsed: "The position has changed, so the goal is gone. Undo brings it back.",
    title: "Lessons",
    about: "Strategy, step by step, or make your own",
    all: "All lessons",
    steps: (steps: number) => count(steps, "step"),
    step: (step: number) => `Step ${step}`,
    previous: "Previous step",
    skipStep: "Skip this step",
    finish: "Finish",
    stonesLeft: (stones: number) => (stones === 1 ? "Last stone." : `${stones} stones left.`),
    goal: (goal: string) => `Goal: ${goal[0]!.toLowerCase()}${goal.slice(1)}.`,
    goals: {
      blank: "Blank the end",
      remove: "Remove every yellow",
      peel: "Remove every yellow, and roll out",
      runBack: "Hit red first, and remove every yellow",
      rollBehind: "Remove every yellow, and roll behind cover",
      comeAround: "Draw into the house, behind cover",
      freeze: "Freeze to the shot stone",
      guard: "Guard your shot stone",
      cornerGuard: "Put up a corner guard",
      centreGuard: "Put up a centre guard",
      fourFoot: "Stop on the 4-foot",
    } satisfies Record<GoalName, string>,
    lie: (points: number, last: boolean) =>
      points > 0
        ? `${last ? "Score" : "Lie"} ${points} or more`
        : points === 0
          ? "Leave yellow with no counter"
          : `Leave yellow with ${-points} at most`,
    playOut: "Play it out",
    aboutPlayOut: "Against the computer or a friend, in place of a goal",
    forCoaches: "For coaches",
    make: "Make a lesson",
    aboutMaking: "Positions, notes and goals, behind one link",
    addTo: "Add to a lesson",
    usualTitle: (number: number) => `Lesson ${number}`,
    yours: "Your lesson",
    itsTitle: "Title",
    share: "Share with pupils",
    addStep: "Add a step",
    arrange: "Reorder or remove steps",
    earlier: (step: number) => `Move step ${step} up`,
    remove: (step: number) => `Remove step ${step}`,
    removed: (step: number) => `Step ${step} is removed.`,
    tryIt: "Try it as a pupil",
    noNote: "No note yet",
    onlyRead: "Only to read",
    madeBy: (made: number, tried: number) => `${tried} tried, ${made} made it`,
    playedBy: (people: number) => `${people} played it`,
    seenBy: (people: number) => `${people} saw it`,
    aboutBoard: "Place the stones. For a goal, throw the model answer.",
    aboutSituation: "Score, hammer, stones left and rules",
    modelAnswer: "model answer",
    swapped: "A pupil throws red, so the colours have changed over.",
    chooseGoal: "What is the goal?",
    aboutGoals: "Choose from what your shot has done. Any shot that does as much will pass.",
    noGoal:
      "A goal is something that your shot did, such as lying shot or removing a stone. This one did none of them, or broke a rule.",
    dropGoal: "Remove the goal",
    note: "Note",
    before: "What the pupil reads first",
    after: "And once it is made",
    cut: (characters: number) => `Take out ${characters}.`,
    backToIce: "Back to the ice",
    arrow: "Arrow",
    toStart: "Drag the broom to where the arrow starts.",
    toHead: "Now drag it to where the arrow points.",
    startHere: "Start here",
    endHere: "End here",
    dropArrow: "Remove the last arrow",
    mostArrows: (most: number) => `A step has at most ${most} arrows.`,
    mostSteps: (most: number) => `A lesson has at most ${most} steps.`,
    qr: "QR code of this link",
    aboutLink:
      "Anyone with this link can take the lesson. It stays the same when you make changes.",
    coachLink: "Coach’s link",
    whyCoachLink: "To change it from another device",
    aboutCoachLink:
      "Whoever opens this link can change or delete the lesson. Keep it, in case you change phones.",
    notYours:
      "This device cannot change that lesson. Open the whole of the coach’s link, to its very end.",
    saveFile: "Save as a file",
    kept: "A lesson is kept until nobody has opened it for a year and a half.",
    delete: "Delete the lesson",
    aboutDeleting:
      "Its link stops working, and its counts are gone. A file that you have saved still opens.",
    onlyHere:
      "Your changes are saved on this device. Pupils get them once they have reached the server.",
    onlyInTab:
      "Your changes could be neither sent nor stored. Keep this tab open, or save the lesson as a file.",
    copyOf: (title: string) => `Copy of ${title}`,
    keptBoth: (title: string) =>
      `This lesson was changed on another device, and that version is shown. Yours is under Lessons, as “${title}”.`,
    files: {
      notALesson: "That file is not a Hogline lesson.",
      cutShort: "That file is cut short or broken. Save it again.",
      newer: "That lesson is from a newer version of Hogline.",
      damaged: (why: string) => `That lesson cannot be used. ${why}`,
    },
    short: {
      hammer: {
        title: "The hammer",
        steps: [
          [
            "With the hammer, a good end is two or more. Hit yellow on the nose, and stay.",
            "Two with the hammer. Do that often, and you win most games.",
          ],
          [
            "One point would give the hammer away for the last end. Hit half of yellow, so that both stones leave.",
            "That is a blank: no score, and you keep the hammer.",
          ],
          [
            "Without the hammer, hold them to one. Hit and stay, so that you lie two, well apart.",
            "Now they cannot blank, and must take one. That is a force.",
          ],
          ["One down in the last end, with the hammer. Find your two."],
        ],
      },
      guards: {
        title: "Guards",
        steps: [
          [
            "Without the hammer you need a steal, so close the middle. Stop short of the house, on the centre line.",
            "Early in an end they may not remove it, and it is in the way of their last stone.",
          ],
          [
            "With the hammer, keep the middle open for your last stone. Ignore yellow, and put a guard to one side.",
            "A corner guard gives you somewhere to hide a second point.",
          ],
          [
            "Now use it. Curl in behind your guard.",
            "Yellow cannot see it, so it is hard to remove.",
          ],
          [
            "With a lead, you want no guards at all. More than five stones have been thrown, so this one may go. Peel it.",
            "Your own stone left too, so there is nothing to hide behind.",
          ],
        ],
      },
      angles: {
        title: "Angles and drag",
        steps: [
          [
            "Your stone rolls to the side on which it hits. Hit yellow a little left of its nose, and roll behind your guards.",
            "A few centimetres off the nose is enough. More, and you roll out.",
          ],
          [
            "A struck stone leaves along the line through both centres, or nearly. Send the first yellow onto the second.",
            "A double is one angle: find where the two centres must be.",
          ],
          [
            "Frozen stones grip each other. Hit the front one on its left, and the back one is dragged to the right.",
            "That is drag. It fades with any gap, and is gone at about 5 cm.",
          ],
        ],
      },
      "last-end": {
        title: "The last end",
        steps: [
          [
            "Level with the hammer, you need only one, so keep the middle open. Peel their centre guard.",
            "With the front open, your last stone has a clear way to the button.",
          ],
          [
            "Level without the hammer, you must steal. You lie shot, so cover it with your last stone.",
            "Now they need a hard shot to win.",
          ],
          [
            "The last stone, to win. The left is shut, so draw in from the right, nearer than yellow.",
            "That is why a skip keeps one side open.",
          ],
          [
            "Two down with the hammer, and two corner guards up. Two points bring an extra end, and three win.",
          ],
        ],
      },
    } satisfies Record<ShortLesson, LessonWords>,
  },

  help: {
    title: "How to play",
    words: "What do these words mean?",
    onScreen: "Words on this screen",
    all: "All curling words",
    takeLesson: "Take the lesson",
    rules: {
      house:
        "Two teams take turns to slide stones at the house, the painted rings. Only stones that touch it can score.",
      broom:
        "Drag on the ice to aim, choose how hard to throw, and tap Throw. In some games you then slide the stone with your thumb. It curls as it slows.",
      hogLine:
        "A stone must cross the thick hog line, and stop before it is past the house, to stay in play.",
      end: "When all stones are thrown, the team nearest the middle scores a point for each stone that is nearer than the other team’s best.",
      hammer:
        "The last stone is the hammer. The team that scores gives it up, and the most points after all ends wins. A tie usually brings an extra end.",
    } satisfies Partial<Record<Term, string>>,
    /** Its name, its forms as a regular expression, and what it means. */
    terms: {
      house: ["House", "house", "The painted rings. Only stones that touch them can score."],
      button: ["Button", "(?:the|on) button|pin", "The small circle in the middle of the house."],
      rings: [
        "4-foot, 8-foot, 12-foot",
        "(?:4|8|12)-foot|(?:top|back) (?:4|8|12)",
        "The rings, by their width in feet. Top is the near side, and back the far side.",
      ],
      end: [
        "End",
        "ends?",
        "One round: both teams throw all their stones, and then one team scores.",
      ],
      hammer: [
        "Hammer",
        "hammer",
        "The last stone of an end, and a big advantage. The team that scores gives it up.",
      ],
      lie: [
        "To lie",
        "lies?|lying|counting",
        "“Red lies 2” means that red would score 2 if the end stopped now.",
      ],
      steal: ["Steal", "steals?", "To score in an end in which the other team has the hammer."],
      force: ["Force", "forces?", "To hold the team with the hammer to one point."],
      blank: ["Blank end", "blank", "An end in which nobody scores. The hammer stays where it is."],
      broom: [
        "Broom",
        "broom",
        "What you aim at. The stone starts toward it, and then curls away.",
      ],
      weight: [
        "Weight",
        "weights?|heavy|light",
        "How hard a stone is thrown. Too hard is heavy, and too soft is light.",
      ],
      turn: [
        "Curl and turn",
        "curls?|(?:other |in-|out-)turn|(?:counter)?clockwise",
        "A stone spins slowly, and that bends its path: ↻ to the right, and ↺ to the left. For a right-hander ↻ is the in-turn, and ↺ the out-turn.",
      ],
      line: [
        "Wide and narrow",
        "wide|narrow",
        "A wide stone starts outside the broom, and a narrow one inside it.",
      ],
      sweep: [
        "Sweeping",
        "sweep(?:ing)?|swept",
        "Rubbing the ice in front of a stone, so that it goes further. One side of the pad holds it straight, and the other adds curl. Rubbing hard uses up your breath.",
      ],
      draw: ["Draw", "draws?", "A gentle shot that stops in the house."],
      guard: [
        "Guard",
        "guards?",
        "A stone that stops in front of the house, to protect what lies behind it.",
      ],
      takeout: [
        "Hit, or takeout",
        "takeouts?|hits?",
        "A fast shot that knocks a stone out of play.",
      ],
      hitWeights: [
        "Hack, board, control, normal",
        "hack|board|control|normal",
        "The weights for a hit, from the softest up. Peel is the hardest of all.",
      ],
      comeAround: [
        "Come-around",
        "come.around",
        "A draw that curls in behind a guard, where it is hard to hit.",
      ],
      freeze: [
        "Freeze",
        "freeze|frozen",
        "A draw that stops right against another stone, so that it is hard to remove.",
      ],
      raise: ["Raise, or tap", "raise|tap back", "Bumping a stone further into the house."],
      roll: [
        "Hit and roll",
        "hit and roll|rolled",
        "A hit after which your own stone slides sideways, best of all behind a guard.",
      ],
      peel: ["Peel", "peel", "A very hard hit that removes a guard, and your own stone with it."],
      double: ["Double, triple", "double|triple", "One shot that removes two stones, or three."],
      runBack: ["Run-back", "run-back", "Driving a guard onto a stone behind it."],
      inOff: ["In-off", "in-off", "Glancing off a stone at the side, toward the middle."],
      jam: ["Jam", "jam", "A stone that is hit runs into another, and stays in play."],
      tick: [
        "Tick, or rub",
        "tick(?:ed)?|a rub",
        "Brushing a stone, so that it moves aside and stays in play.",
      ],
      hogLine: [
        "Hog line",
        "hog line|hog to hog|hogged",
        "The thick line that a stone must cross to stay in play. The time between the two hog lines shows its speed.",
      ],
      teeLine: ["Tee line", "tee(?: line)?", "The line across the middle of the house."],
      backLine: [
        "Back line, side lines",
        "(?:back|side) line",
        "A stone is out once it has crossed the back line, or touched a side line.",
      ],
      guardZone: [
        "Free guard zone",
        "(?:free )?guard zone|protected",
        "The ice in front of the house. While it is tinted green, early in an end, the other team’s guards there may not be knocked out.",
      ],
      powerPlay: [
        "Power play",
        "power play",
        "In doubles, once a match: the two placed stones go to one side, which opens the middle.",
      ],
      skip: [
        "Lead, second, third, skip",
        "\\((?:lead|second|third|skip)\\)",
        "A team’s players, in the order in which they throw. The skip is the captain.",
      ],
      bonspiel: ["Bonspiel", "bonspiels?", "A curling tournament."],
    } satisfies Record<Term, [name: string, forms: string, meaning: string]>,
  },

  /** Each is told whether the match has the guide, and whether the keys are only Guard, Draw and Hit. */
  hints: {
    throw: (guide: boolean, _few?: boolean) =>
      `A stone heads for the broom and curls along the ${guide ? "ribbon" : "arrow"}. Tap Throw to try it.`,
    hand: "Aim, and tap Throw. Then slide the stone with your thumb, or let it be thrown for you.",
    broom: (guide: boolean, _few?: boolean) =>
      `Drag on the ice to move the broom. The ${guide ? "ribbon" : "arrow"} shows where the stone goes.`,
    weight: (_guide: boolean, few?: boolean): string =>
      few
        ? "Guard stops in front of the rings, and Draw in them. Hit knocks stones out."
        : "1 to 10 set where the stone stops. Hack to Peel knock other stones out.",
  },

  guide: {
    shot: (shot: ShotName) => capital(SHOTS[shot]),
    fouls: {
      guard: "Not yet: that guard is protected",
      early: "Not yet: no stone may be removed",
      tick: "A tick: they may put it back",
    },
  },

  cheers: {
    feats: {
      triple: "Triple!",
      double: "Double!",
      runBack: "Run-back!",
      inOff: "In-off!",
      raise: "Raise!",
      freeze: "Freeze!",
      comeAround: "Come-around!",
      button: "On the button!",
    } satisfies Record<Feat, string>,
    end: ({ points, stolen }: EndFeat): string =>
      stolen ? (points > 1 ? `Steal of ${points}!` : "Steal!") : `${points}-ender!`,
  },

  share: {
    title: "Share the shot",
    send: "Share",
    save: "Save picture",
    copy: "Copy replay link",
    copied: "Copied. Paste it into a chat.",
    failed: "That could not be shared. Save the picture, or copy the link.",
    shot: (shot: ShotName) => capital(SHOTS[shot]),
    byline: (by: string, end: number) =>
      `${by}, ${end === 0 ? "draw to the button" : `end ${end}`}`,
  },

  hand: {
    title: "Let the stone go",
    lane: "Delivery",
    byThumb:
      "Press the stone. It glides up by itself: follow it, and lift your thumb as it crosses the green line.",
    byKey:
      "Press Space as the needle passes the middle, and let go on the fourth beat, at the green line.",
    heavy: "heavy",
    light: "light",
    wide: "wide",
    narrow: "narrow",
    forMe: "Throw for me",
    back: "Change the call",
    calledOff: {
      early: "Too quick. Stay with the stone, and lift at the green line.",
      late: "Held too long. Lift as the stone crosses the green line.",
      short: "Not thrown. Slide up from the stone, and lift at the green line.",
      off: "Called off.",
    },
  },

  sweeping: {
    rolling: "Sweep to carry your stone’s roll",
    sides: { straight: "Straight", curl: "Curl" },
    forCurl: "Add curl",
    curlByKey: "Hold Shift as well to add curl.",
    struck: "Yours was struck: sweep it on",
    setting: "Sweeping",
    pad: "Sweep",
    rub: "‹ Rub to sweep ›",
    hold: "Rub, or hold Space",
    rubIce: "Rub the ice to sweep",
    byKey: "Hold Space to sweep. Enter starts and stops.",
    breath: "Breath",
    who: (names: readonly string[]) => `Sweeping: ${names.join(", ")}`,
    band: "stops about here",
    ready: "Get ready to sweep theirs, past the tee",
    theirs: "Past the tee: sweep theirs out",
    advice: {
      light: "Light: sweep!",
      close: "Close to the weight",
      heavy: "Heavy: leave it",
      narrow: "Narrow: sweep to hold the line",
      wide: "Wide: sweep on the Curl side",
      onLine: "Let it curl",
    },
  },

  ice: {
    names: ICES,
    about: {
      club: "Heavier ice, with about half the curl.",
      arena: "Keen ice, with more curl.",
      unknown: "Nobody knows its speed, curl or falls: read the trails.",
    },
    flaw: ({ kind, x, pull }: Flaw) =>
      `${kind === "run" ? "It had a run" : `It fell to the ${pull < 0 ? "left" : "right"}`} ${offset(x)} of centre.`,
    stop: (weight: Weight) => `${weight} · about here`,
    /** In metres, for a 7 at the tee: how far past it that stops, and how far each turn curls. */
    revealed: (past: number, cw: number, ccw: number) =>
      `The ice: a 7 ran ${decimal(Math.abs(past), 1)} m ${past < 0 ? "short" : "long"}, and curled ${decimal(cw, 1)} m ↻, ${decimal(ccw, 1)} m ↺.`,
  },

  turns: {
    names: { in: "in-turn", out: "out-turn" },
    short: { in: "in", out: "out" },
    leftHanded: "Left-handed",
    aboutHand: "Your in-turn is ↺, and your out-turn ↻",
    ice(given: IceGiven): string {
      if (given.by === "stone") {
        const [stone, { brooms }] = [given.team === 1 ? "red" : "yellow", given];
        if (brooms <= 0) return brooms < 0 ? `on ${stone}` : `edge of ${stone}`;
        return `${["half a broom", "a broom", "1½ brooms", "2 brooms", "2½ brooms", "3 brooms"][2 * brooms - 1]} off ${stone}`;
      }
      if (!("ring" in given)) return given.by === "centre" ? "centre line" : "outside the house";
      const where = {
        edge: "edge of",
        inside: "just inside",
        beyond: "just outside",
        middle: "middle of",
      };
      const ring = { button: "button", four: "4-foot", eight: "8-foot", twelve: "12-foot" };
      return `${where[given.by]} the ${ring[given.ring]}`;
    },
  },

  waiting: {
    thinking: (team: string) => `${team} is sizing it up`,
    liningUp: (team: string) => `${team} is lining up`,
    measure: "Out comes the measuring stick",
    nobody: "Invite someone, or throw for them",
    away: "The match waits for them",
  },

  team: {
    people: "People",
    say: "Say something",
    says: (name: string, phrase: string) => `${name}: ${phrase}`,
    phrases: {
      goodCurling: "Good curling!",
      niceShot: "Nice shot",
      unlucky: "Unlucky",
      oops: "Oops",
      thanks: "Thanks",
      goodGame: "Good game",
      hurry: "Hurry!",
      whoa: "Whoa!",
    } satisfies Record<Phrase, string>,
    /** Without a name, it is this player's. */
    whoseCall: (name: string | undefined) => (name ? `${name}’s call` : "Your call"),
    stoneOf: (name: string | undefined, role: "lead" | "second" | "third" | "skip" | undefined) =>
      `${name ? `${name}’s` : "your"} stone${role ? ` (${role})` : ""}`,
  },

  unfinished: {
    ended: (code: string) => `Room ${code} finished while you were away.`,
    against: (team: string) => `v ${team}`,
    standing: (end: number, red: number, yellow: number, yourTurn: boolean) =>
      `${yourTurn ? "Your turn" : "Their turn"} · end ${end} · ${red}–${yellow}`,
  },

  where: {
    button: "Where are the stones?",
    none: "No stones are in play.",
    areas: {
      button: "on the button",
      four: "in the 4-foot",
      eight: "in the 8-foot",
      twelve: "in the 12-foot",
      guard: "a guard",
      behind: "behind the tee line",
    },
    stone: (team: string, area: string, x: number, y: number) =>
      `${team}: ${area}, ${offset(x)}, ${decimal(Math.abs(y), 2)} m ${y < 0 ? "short of" : "past"} the tee`,
  },

  seats: {
    title: "Pick your team",
    both: "Both teams",
    watch: "Watch",
    you: "You",
    nobody: "nobody yet",
    away: (name: string) => `${name} (away)`,
    people: (names: readonly string[]) =>
      names.length > 2 ? `${names[0]} and ${names.length - 1} more` : names.join(", "),
    last: "your last team",
    hasHammer: "with hammer",
    switchTo: (team: string) => `Join ${team}`,
    join: "Join a team",
    /** As the room names a team that has taken no name. */
    team: (team: number) => `Team ${team}`,
    player: (id: number) => `Player ${id}`,
    named: (team: number, name: string) =>
      name === `Team ${team}` ? name : `Team ${team}: ${name}`,
  },

  settings: {
    title: "Match settings",
    ends: (ends: number) => count(ends, "end"),
    chip,
    fromStart: "Start from an empty sheet instead",
    stones: (stones: number) => count(stones, "stone"),
    /** Those that the chip does not show, unless they are the usual ones. */
    unusual,
    summary: (format: Format) => [chip(format), ...unusual(format)],
    groups: {
      preset: "Presets",
      level: "Level",
      rules: "Rules",
      ends: "Ends",
      stones: "Stones for each team",
      pace: "Pace",
      delivery: "Delivery",
      ice: "Ice",
    },
    presets: { classic: "Classic", quick: "Quick", championship: "Championship" } satisfies Record<
      Preset,
      string
    >,
    championshipInShort: "Champ.",
    aboutPresets: {
      classic: "The full game, with no misses.",
      quick: "Five minutes: by hand, with sweeping and a guide.",
      championship: "By hand, with sweeping, on ice that you must read.",
    } satisfies Record<Preset, string>,
    details: "Details",
    done: "Done",
    guide: "Guide",
    rules: RULES,
    pace: { brisk: "Brisk pace", real: "Real pace" } satisfies Record<Pace, string>,
    delivery: DELIVERIES,
    about: {
      classic: (stones: number) => `${stones} stones each. Any stone can be hit.`,
      world: (stones: number) =>
        `Guards are safe for an end’s first ${stones < 8 ? "three" : "five"} stones.`,
      doubles: (_stones: number) => "Five stones each, two placed, and a power play.",
    } satisfies Record<Settings["rules"], unknown>,
    changed: (settings: Settings) =>
      `Now playing: ${[RULES[settings.rules], count(settings.ends, "end"), ...extras(settings), `${settings.pace} pace`, DELIVERIES[settings.delivery].toLowerCase()].join(", ")}.`,
  },

  computer: {
    title: "Play the computer",
    name: "Computer",
    start: "Start",
    nowAt: (level: string) => `Now playing the computer, at ${level} level.`,
    level: (level: string) => `${level} level`,
    quickLength: "5 min",
    next: (level: string) => `Next: ${level}`,
    change: "Change level or settings",
    remove: "Play a friend instead",
    levels: { beginner: "Beginner", club: "Club", champion: "Champion" } satisfies Record<
      Level,
      string
    >,
    calls: (team: string, shot: ShotName) => `${team} calls ${SHOTS[shot]}`,
  },

  push: {
    soon: (time: string) => `Your league game is on ${time}`,
    overdue: "A league game has not been played",
    offerReminders: "Remind me of my games",
    offerOverdue: "Tell me of games that are not played",
    title: "Notifications",
    turn: "Your turn",
    won: (winner: string) => `${winner} won`,
    rematch: "They want a rematch",
    joined: (name: string) => `${name} has joined`,
    called: "Your game is called",
    versus: (one: string, other: string) => `${one} v ${other}`,
    offer: "Notify me on my turn",
    offerJoin: "Notify me when they come",
    offerCall: "Notify me when we are called",
    on: "You will be notified when you are away.",
    off: "Notifications are off.",
    share: "Send “Your turn”",
    nudge: (team: string) => closed(`Your turn, ${team}`, "!"),
    obstacles: {
      insecure: "Notifications need HTTPS, and this address is plain HTTP.",
      install: "On an iPhone or iPad, notifications need Hogline on the Home Screen.",
      unsupported: "This browser cannot take notifications from Hogline.",
      blocked: "Notifications are not allowed for this site. Allow them in the browser’s settings.",
    },
    asked: (name: string) => `${name} is waiting for your answer`,
    lastMatch: (result: string) => `Last match: ${result}`,
    working: "Notifications are on",
    showHow: "Show me how",
  },

  puzzles: {
    title: "Puzzles",
    today: "Today’s shot",
    todayShort: "Today",
    aboutToday: "one stone, three tries",
    shotOf: (day: string) => `The shot of ${day}`,
    puzzle: (number: number, theme: string | undefined) =>
      `Puzzle ${number}${theme ? `: ${theme}` : ""}`,
    themes: {
      draw: "Draw",
      comeAround: "Come around",
      double: "Double",
      raise: "Raise",
      runBack: "Run-back",
      freeze: "Freeze",
      call: "The right call",
    } satisfies Record<Theme, string>,
    anyTheme: "Any",
    byTheme: "Themes",
    days: "Each day’s shot",
    earlier: "Earlier days",
    score: (points: number) => `Last stone: score ${points} for red.`,
    lie: (points: number) => `Red’s last stone: lie ${points}.`,
    freeze: "Freeze to the yellow stone nearest the centre.",
    call: (lead: number, ends: number) =>
      `Last stone. Red is ${lead === 0 ? "level" : `${-lead} down`} in the ${ends === 1 ? "last" : "second-last"} end. Make the right call.`,
    whyBlank: "The call is to blank: leave the house empty, and keep the hammer for the last end.",
    whyAll: (points: number) =>
      `The call is to go for ${points}: at this score, fewer is far worse.`,
    triesLeft: (tries: number) => `${count(tries, "try", { other: "tries" })} left.`,
    came: (points: number, scored: boolean) =>
      points === 0
        ? "Nothing counts."
        : `${points > 0 ? "Red" : "Yellow"} ${scored ? "scores" : "lies"} ${Math.abs(points)}.`,
    madeIn: (tries: number): string =>
      tries === 1 ? "Made it first time!" : `Made it in ${tries}!`,
    notMade: "Not this time",
    streak: (days: number) => `${count(days, "day")} in a row`,
    level: (level: number) => `Level ${level}`,
    tomorrow: "There is a new shot tomorrow.",
    answer: "Show the answer",
    giveUp: "Give up",
    done: "Done",
    next: "Next puzzle",
    more: "More puzzles",
    missed: "Missed chances",
    missedIn: (end: number) => `A chance in end ${end}`,
    nowRed: "Your stones are red here.",
    inTheMatch: (points: number) =>
      `In the match, your stone left ${points === 0 ? "nothing" : `${Math.abs(points)} of ${points > 0 ? "yours" : "theirs"}`} counting.`,
    noneMissed: "This match has no missed chance left to try.",
    badDate: "The date in this link is not one, so here is today’s shot.",
    notYet: "That day has not come yet, so here is today’s shot.",
  },

  practice: {
    tooLongToPlay: (ends: number) =>
      `With this score, a match can have ${count(ends, "end")} left at most.`,
    usePosition: "Use this position",
    aboutUsing: "Share it, play it out, or teach it",
    playMatch: (stones: number) =>
      `Or play on from here as red, with ${count(stones, "stone")} left in the end. Situation changes that.`,
    withFriend: "Play a friend",
    tooManyToPlay:
      "More stones lie here than can have been thrown. Take some off, or leave fewer to throw.",
    alreadyWon: "At this score the match is already over.",
    title: "Practice",
    about: "Drag stones into place, or off the sheet. Drills are in the menu.",
    left: (rules: Settings["rules"], stones: number) =>
      `${RULES[rules]} rules, with ${count(stones, "stone")} left in the end.`,
    stakes: (red: number, yellow: number, ends: number, hammer: string) =>
      `Red ${red}, Yellow ${yellow}, ${ends === 1 ? "last end" : `${ends} ends left`}. ${hammer} has hammer.`,
    situation: "Situation",
    points: ["Red’s score", "Yellow’s score"],
    endsLeft: "Ends left",
    stonesLeft: "Stones left",
    hammer: "Hammer",
    wouldBreak: {
      guard: "Violation: this would remove a protected guard",
      early: "Violation: this would remove a stone too early",
      tick: "Violation: this would tick a centre guard",
    },
    add: { 1: "Add a red stone", 2: "Add a yellow stone" },
    throwAs: { 1: "Use red", 2: "Use yellow" },
    undo: "Undo",
    showMe: "Show me",
    hint: "Hint",
    thinking: "The computer is thinking…",
    hinted: (shot: ShotName) => `The computer would play ${SHOTS[shot]}`,
    answer: "Here is one way: throw it to see",
    full: "The sheet is full. Drag a stone off it first.",
    badLink: "The position in this link is incomplete, so the sheet is empty.",
    allDrills: "Drills",
    emptySheet: "Empty sheet",
    share: "Share position",
    made: "Made it!",
    missed: "Not quite",
    faults: {
      hogged: "It did not clear the hog line.",
      through: "It went over the back line.",
      side: "It touched the side line.",
      short: "It stopped short of the stone.",
      outside: "It stopped outside the house.",
      offRing: "It stopped off the red ring.",
      raisedOff: "Your guard did not stop on the red ring.",
      notShot: "It is not the nearest to the centre.",
      noGuard: "It came too far to be a guard.",
      uncovered: "It does not cover your red stone.",
      pushed: "It pushed the stone away.",
      notFrozen: "It did not stop against the front of the stone.",
      noBetter: "That is no better.",
      wrecked: "It ran into a stone on the way.",
      missed: "It missed the stone.",
      wrongStone: "It hit the wrong stone first.",
      stillInPlay: "Yellow is still in play.",
      onlyOne: "Only one yellow went out.",
      rolledOut: "Your stone rolled out of the house.",
      shooterStayed: "Your own stone stayed in play.",
      exposed: "Your stone is not behind the guard.",
      notCounting: "No red stone is left counting.",
      unswept: "Nobody swept it.",
      heldStraight: "It was swept only on the Straight side.",
      notInCorner: "It is not in front of the house, to one side.",
      notOnCentre: "It is not in front of the house, near the centre line.",
      foul: "The rules do not allow that yet.",
      tooFew: "Red can do better.",
      tooMany: "At this score, the hammer is worth more.",
    } satisfies Record<Fault, string>,
    advice: {
      plain: {
        light: (much: boolean): string => (much ? "Much too light." : "Too light."),
        heavy: (much: boolean): string => (much ? "Much too heavy." : "Too heavy."),
      },
      weight: {
        light: (much: boolean) => `It needs ${much ? "much " : ""}more weight.`,
        heavy: (much: boolean) => `It needs ${much ? "much " : ""}less weight.`,
      },
      timing: { light: "Let go later.", heavy: "Let go sooner." },
      straighter: "Push straighter.",
      swept: { light: "Sweep more, or add weight.", heavy: "Sweep less, or take weight off." },
      otherTurn: "Try the other turn.",
      broom: (side: "left" | "right", size: "little" | "usual" | "far") =>
        `Move the broom ${{ little: "a little ", usual: "", far: "well " }[size]}to the ${side}.`,
      release: "The call was right, and the release was off.",
    },
    better: "Better than in the match!",
    against: (chance: number, played: number) =>
      `${percent(chance)} to win, against ${percent(played)} in the match.`,
    again: "Try again",
    next: "Next drill",
    drillTitle: (number: number, name: string) => `Drill ${number}: ${name}`,
    /** Its name, its goal, and what it teaches. */
    drills: {
      draw: [
        "Draw",
        "Get past the front stone, and stop nearest the centre.",
        "The stone bends away from the broom, so aim wide of where you want it.",
      ],
      guard: [
        "Guard",
        "Stop short of the house, in line with your red stone.",
        "Weights 1 to 3 stop short. A guard blocks the other team’s takeout.",
      ],
      hitAndStay: [
        "Hit and stay",
        "Remove yellow, and keep your stone in the house.",
        "Fast stones curl less. Hit on the nose, and yours stops dead.",
      ],
      comeAround: [
        "Come around",
        "Draw into the house, and hide behind the guard.",
        "A stone curls most at the end, so it can pass a guard and tuck in.",
      ],
      freeze: [
        "Freeze",
        "Stop right against the front of the yellow stone.",
        "A frozen stone is hard to remove: a hit passes straight through it.",
      ],
      peel: [
        "Peel",
        "Remove the guard, and roll out of play yourself.",
        "Hit half the stone at peel weight, and both leave the sheet.",
      ],
      raise: [
        "Raise",
        "Tap your guard back into the red ring.",
        "Throw the weight that would draw there. The guard takes over its run.",
      ],
      hitAndRoll: [
        "Hit and roll",
        "Remove yellow, and roll behind your guard.",
        "Hit a little off the nose, on the side to which you want to roll.",
      ],
      double: [
        "Double",
        "Remove both yellow stones.",
        "Hit the first off centre, so that one of the two goes on to the second.",
      ],
      runBack: [
        "Run-back",
        "Drive your guard onto yellow, and leave red counting.",
        "On classic ice a struck stone does not spin, so it runs dead straight.",
      ],
      release: [
        "Release",
        "Let the stone go by hand, and stop it on the red ring.",
        "Early is light, and late is heavy. Listen to the beat, and push straight.",
      ],
      sweep: [
        "Sweep",
        "This stone comes out light. Sweep it onto the red ring.",
        "Sweeping carries a stone further and straighter. It does most when you start early.",
      ],
      sweepCurl: [
        "Sweep for curl",
        "It comes out light, and left. Sweep on the Curl side, onto the red ring.",
        "Rub on the side to which the stone curls. That carries it as far, and bends it more.",
      ],
      drag: [
        "Drag",
        "On club ice: hit your frozen pair, so that the back one removes yellow.",
        "The back stone is dragged the way that you send the front one. On classic ice there is no drag.",
      ],
    } satisfies Record<DrillName, [string, string, string]>,
  },

  replay: {
    title: "Replay",
    about: "Open a match that was downloaded from any Hogline.",
    open: "Open a file",
    download: "Download",
    copyScore: "Copy score",
    play: "Play",
    pause: "Pause",
    speed: "Speed",
    keys: {
      endBack: "Previous end",
      left: "Previous stone",
      right: "Next stone",
      endOn: "Next end",
    },
    chart: "The match, stone by stone",
    stone: (shot: number, of: number) =>
      shot === 0 ? count(of, "stone") : `Stone ${shot} of ${of}`,
    chance: (team: string, chance: number) => `${team}: ${percent(chance)} to win`,
    report: "Report",
    shareShot: "Share shot",
    efficiency: "Two or more with hammer",
    outOf: (some: number, all: number) => `${some} of ${all}`,
    steals: "Steals",
    forces: "Forces",
    bestShot: "Shot of the match",
    bestShotWas: (by: string, shot: ShotName, end: number) => `${by}, ${SHOTS[shot]} in end ${end}`,
    bestShotGave: (chance: number, without: number) =>
      `${percent(chance)} to win, against ${percent(without)} had it missed`,
    whatElse: "What else?",
    played: (shot: ShotName, call: string, chance?: number) =>
      `Played: ${SHOTS[shot]}, ${call}${toWin(chance)}`,
    computer: (shot: ShotName, call: string, chance?: number) =>
      `Computer (green): ${SHOTS[shot]}, ${call}${toWin(chance)}`,
    analysing: (done?: number, total?: number) =>
      total ? `Analysing: stone ${done} of ${total}…` : "Analysing…",
    aboutChances: "Chances are before the throw, and allow for misses.",
    playFromHere: "Play from here",
    tooLarge: (megabytes: number) =>
      `That file is too large for a match: the limit is ${megabytes} MB.`,
    cutShort: "That file is cut short or broken. Download it again.",
    notUtf8: "That file is not UTF-8 text. Save it as UTF-8, or download it again.",
    notARecord: "That file is not a Hogline match.",
    unreadable: {
      recordNewer: (detail: string) => `That match is from a newer version of Hogline (${detail}).`,
      recordDamaged: (detail: string) => `That match cannot be read (${detail}).`,
    },
  },

  coach: {
    reason({ means, purpose }: Reason): string {
      const does: Record<Means, string> = {
        coverAtSide: "Cover at the side, with the middle left open",
        closesMiddle: "It closes the middle",
        protects: "It protects your shot stone",
        buries: "It lies behind cover",
        hasBacking: "With backing, it is hard to remove",
        opensFront: "It opens up the front",
        splits: "It splits the house",
        clearsHouse: "It keeps the house clean",
        takesShot: "It takes shot",
        adds: "It adds a counter",
        cutsDown: "It cuts them down",
        buildsUp: "It sets up the next stone",
        leavesAlone: "It leaves the stones alone",
      };
      const aims = {
        two: "for two or more",
        one: "to take a point",
        blank: "to blank, and keep the hammer",
        steal: "to steal",
        force: "to hold them to one",
        limit: "to limit the damage",
      };
      return `${does[means]}: play ${aims[purpose]}.`;
    },
    title: "Coach",
    pages: { figures: "Percentages", calls: "Wrong calls", throws: "Bad throws" },
    groups: { all: "All", draw: "Draws", hit: "Hits" },
    grade: (grade: number) => `graded ${grade}/4`,
    aboutFigures:
      "Each shot is graded from 0 to 4 against its call, so this measures throwing, and not the choice of shot.",
    stone: (byline: string, stone: number) => `${byline}, stone\u00a0${stone}`,
    cost: (cost: number) => `It cost ${percent(cost)} of the chance to win.`,
    wrongCall: (called: ShotName, better: ShotName) =>
      called === better
        ? `${capital(SHOTS[called])} was right, with another broom or weight.`
        : `As called, it was ${SHOTS[called]}. Better: ${SHOTS[better]}.`,
    badThrow: (called: ShotName, miss: string) => `Called ${SHOTS[called]}: ${miss}.`,
    noWrongCalls: "No call cost much.",
    noBadThrows: "No throw cost much.",
    notForFiles:
      "Calls are judged only for this site’s own matches. Try “What else?” on any stone.",
    see: (stone: string) => `See it: ${stone}`,
    tryAgain: "Try it again",
    hinted: (shot: ShotName, chance?: number) => `${capital(SHOTS[shot])}${toWin(chance)}`,
    /** `lies` is negative for the other team. */
    does(removes: number, lies: number, last: boolean): string {
      const [own, theirs] = last ? ["scores", "gives up"] : ["lies", "leaves them lying"];
      const house =
        lies === 0 ? "leaves nothing counting" : `${lies > 0 ? own : theirs} ${Math.abs(lies)}`;
      return `${capital(removes > 0 ? `removes ${removes} and ${house}` : house)}.`;
    },
    made: (share: number) => `It comes off ${percent(share)} of the time.`,
    withHammer: (two: number | undefined, steal: number) =>
      `${two === undefined ? "Risk" : `Chance of two or more ${percent(two)}, risk`} of a steal ${percent(steal)}.`,
    withoutHammer: (steal: number, two: number) =>
      `Chance of a steal ${percent(steal)}, risk of two or more ${percent(two)}.`,
    playIt: "Line it up",
  },

  club: {
    lobby: "Lobby",
    friend: "Join a friend",
    compete: "Compete",
    aboutEvents: "A tournament for many teams",
    aboutLadder: "The ranking from rated matches",
    matches: "Matches",
    aboutMatches: "The latest matches played on this device.",
    noMatches: "The matches that you play on this device will be listed here.",
    older: "Older matches",
    ladder: "Ladder",
    account: "Account",
    list: "List in lobby",
    waiting: "Waiting for an opponent",
    empty: "Nobody is waiting just now.",
    wait: "Wait for someone",
    playRated: "Play rated",
    rated: "Rated",
    join: "Join",
    return: "Return",
    newHere: "New here? Tap “Claim this name”.",
    playing: "On the ice",
    noLadder: "Nobody has played a rated match yet.",
    record: (wins: number, losses: number) => `${wins} won, ${losses} lost`,
    standing: (rank: number | null, rating: number, record: string) =>
      `${rank ? `Rank ${rank}` : "Not ranked yet"} · ${rating} · ${record}`,
    against: (won: boolean, name: string | null) =>
      `${won ? "Beat" : "Lost to"} ${name ?? "someone who has left"}`,
    change: (points: number) => `Rating ${points > 0 ? "+" : "−"}${Math.abs(points)}`,
    week: "This week’s top ten",
    page: (page: number, pages: number) => `${page} of ${pages}`,
    previous: "Previous page",
    next: "Next page",
    back: "Back to the ladder",
    aboutAccount: (least: number) =>
      `Only rated matches need one. A password has ${least} characters or more. There is no e-mail, so only this site’s host can reset it.`,
    password: "Password",
    newPassword: "New password",
    signIn: "Sign in",
    claim: "Claim this name",
    signOut: "Sign out",
    changePassword: "Change password",
    passwordChanged: "Your password is changed, and your other devices are signed out.",
    delete: "Delete account",
    keep: "Keep it",
    deleteForGood: "Delete for good",
    aboutDeleting: "Your name, rating and results will be gone. Type your password to go ahead.",
    deleted: "Your account is deleted.",
    missing: {
      name: "Type your name.",
      password: "Type your password.",
      newPassword: "Type a new password.",
    },
    stopWaiting: "Stop waiting",
    signInToPlay: "Sign in to play",
    toMatch: "Go to it",
    leaveTitle: "Leave this rated match?",
    leave: "Leave",
    clockRuns: "The clock runs while you are away: after a minute, you can lose by forfeit.",
    signInFirst: "First, an account",
    listed: "in the lobby, waiting for an opponent",
    needsTwo: "Rated: it starts when two signed-in players sit down",
    needsRival: "Rated: waiting for an opponent",
    waitingFor: (name: string, seconds: number) =>
      `Waiting for ${name}${seconds > 0 ? `: ${seconds} s` : ""}`,
    dropped: (name: string) => `${name} has dropped`,
    slow: (name: string) => `${name} is not playing`,
    choiceIn: (seconds: number) => `In ${seconds} s you can choose what happens.`,
    choose: "It is up to you. A void match changes no rating.",
    notBackSince: {
      server: "They have not been back since the server restarted, so they do not forfeit.",
      host: "They have not been back since the site’s host closed the room, so they do not forfeit.",
    },
    remedies: { win: "Take the win", wait: "Wait 60 s", void: "Void it" },
    neverSaw: "Their page has not shown this match, so they do not forfeit.",
    signedInOn: (devices: number) => `Signed in on ${count(devices, "device")}.`,
    signOutOthers: "Sign out the others",
    othersSignedOut: "Your other devices are signed out.",
  },

  clock: {
    thinking: "Minutes to think",
    minutes: (minutes: number) => (minutes === 0 ? "∞" : String(minutes)),
    thinkingOf: (minutes: number) =>
      minutes === 0 ? "No limit to thinking" : `${minutes} min to think, for the whole match`,
    thinkingLeft: (team: string, minutes: number, seconds: number) =>
      `${team} has ${minutes} min ${seconds} s to think`,
    title: "Clock",
    card: "Clock and ties",
    about:
      "When time runs out, the stone goes as you have lined it up, or else to the button. With no thinking time left, a turn has 10 s. A draw to the button is one stone each.",
    left: (seconds: number) => `${count(seconds, "second")} left`,
    setting: (seconds: number) => (seconds === 0 ? "Off" : `${seconds} s`),
    ranOut: "Time ran out",
    threw: (team: string) => `Time ran out for ${team}`,
    /** The clock puts ticked stones back, and otherwise takes hammer. */
    chose: (team: string, restored: boolean) =>
      `Time ran out for ${team}: ${restored ? "stones put back" : "hammer taken"}`,
  },

  buttonDraw: {
    title: "Draw to the button",
    measured: "Measured",
    again: "Level: once more",
    byLot: "Still level, so it went by lot.",
    next: "A draw to the button decides it.",
    winsHammer: (team: string) => `${team} wins the hammer`,
    winsChoice: (team: string) => `${team} wins the choice`,
    about: { hammer: "Nearest the pin gets hammer", tiebreak: "Nearest the pin wins" },
    settings: { firstHammer: "Draw for hammer", tiebreak: "Draw for ties" },
  },

  event: {
    howMany: "How many teams?",
    howLong: "How long?",
    hours: (hours: number) => count(hours, "hour"),
    season: "A season",
    league: "League",
    aboutLeague: "Each round has a date. Games can be played early or late, and nobody forfeits.",
    leagueLength: (teams: number, rounds: number) =>
      `${count(teams, "team")}: ${count(rounds, "date")}`,
    firstDate: "First round",
    every: "Then every",
    days: (days: number) => (days % 7 === 0 ? count(days / 7, "week") : count(days, "day")),
    advance: "Going on from each pool",
    pool: (letter: string) => `Pool ${letter}`,
    playoffs: "Playoff",
    seeded: "Seed by the order of entry",
    listed: "List with the club’s events",
    listing: "The club’s events",
    aboutListing: "What is coming, and who won",
    coming: "Coming and under way",
    noneListed: "No event is listed yet. An organiser can list one from its menu.",
    ownGames: "Your games",
    overdue: "overdue",
    calendar: "Add to my calendar",
    aboutCalendar:
      "Subscribe, and your calendar follows any change of date. In Google Calendar, copy the link and add it by its URL.",
    subscribe: "Subscribe",
    leagueEntered: (date: string) => closed(`You’re in. The first round is on ${date}`),
    leaguePending: "Your next game waits for other results.",
    toNext: "Go to the next event",
    title: "Bonspiel",
    make: "Run a bonspiel",
    about: "An evening of games for many teams, from one QR code. Nobody needs an account.",
    name: "Event’s name",
    usualName: (weekday: string) => `${weekday} bonspiel`,
    format: "Format",
    formats: {
      knockout: "Knockout",
      doubleKnockout: "Double knockout",
      roundRobin: "Round robin",
      pools: "Pools",
      schenkel: "Schenkel",
    } satisfies Record<EventFormat, string>,
    aboutFormats: {
      knockout: "Lose, and you are out.",
      doubleKnockout: "Lose twice, and you are out.",
      roundRobin: "Everyone plays everyone.",
      pools: "Small round robins, and then a knockout of the best.",
      schenkel: "Everyone plays every round, against a team that is doing as well.",
    } satisfies Record<EventFormat, string>,
    takes: (least: number, most: number) => `For ${least} to ${most} teams.`,
    playoff: "Page playoff",
    aboutPlayoff: "The top four then play off.",
    rounds: "Rounds",
    roundsOf: (rounds: number) => count(rounds, "round"),
    noClock: "With no clock nobody forfeits.",
    length: (teams: number, minutes: number) =>
      `${count(teams, "team")}: about ${minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`}`,
    create: "Make the event",
    earlier: "Your events",
    open: "Open",
    qr: "QR code of this event’s link",
    message: "Come and curl in our bonspiel.",
    teams: "Teams",
    teamCount: (teams: number) => count(teams, "team"),
    playerCount: (players: number) => count(players, "player"),
    unnamed: (place: number) => `Player ${place}`,
    teamName: "Team’s name",
    startTeam: "Start a team",
    orJoin: "Or join one",
    joinTeam: (team: string) => `Join ${team}`,
    invited: (team: string) => closed(`You are invited to play for ${team}`),
    notNow: "Not now",
    playFor: (team: string, others: number) =>
      `You play for ${team}${others > 0 ? `, with ${count(others, "other")}` : ""}`,
    inviteTeammate: "Invite a teammate",
    teamLink: "Team’s link",
    aboutTeamLink: (team: string) => closed(`Whoever opens this link can play for ${team}`),
    called: "Your game has been called.",
    playNow: "Play now",
    versus: (one: string, two: string) => `${one} v ${two}`,
    next: {
      entry: "You’re in. Keep this page open, and it will take you to your first game.",
      outside: "Play has started. To join a team, ask for its link. Meanwhile you can watch.",
      paused: "The organiser has paused the event.",
      against: (team: string) => `Next you play ${team}, as soon as they are free.`,
      bye: "You have a bye. This page will call you for your next game.",
      pending: "Your next game waits for other results. This page will call you.",
      done: "Your games are played. The other sheets decide the rest.",
      out: "You are out. Stay and watch!",
      withdrawn: "Your team has withdrawn.",
      computer: "The computer is playing for your team.",
      computerFinishes: "The computer is finishing this game for your team. The next one is yours.",
    },
    champion: (team: string) => `${team} wins the bonspiel!`,
    placed: (rank: number, of: number) => `You placed ${rank} of ${of}.`,
    tabs: { standings: "Standings", draw: "Draw", watch: "Watch" },
    columns: { team: "Team", wins: "Won", losses: "Lost", ends: "Ends", points: "Points" },
    round: (round: number) => `Round ${round}`,
    stages: {
      quarter: "Quarter-finals",
      semi: "Semi-final",
      final: "Final",
      oneTwo: "1 v 2",
      threeFour: "3 v 4",
      unbeaten: "Unbeaten",
      oneLoss: "One loss",
      finalAgain: "Second final",
    } satisfies Record<Stage, string>,
    semis: "Semi-finals",
    finished: "Finished",
    sheet: (sheet: number) => `Sheet ${sheet}`,
    byes: (teams: readonly string[]) => `Bye: ${list(teams)}`,
    bye: "Bye",
    toCome: "To come",
    unknown: "To be decided",
    withdrawn: "withdrawn",
    won: (team: string) => `${team} won`,
    bothLost: "Both lose",
    how: {
      given: "given by the organiser",
      forfeit: "by forfeit",
      withdrawn: "by withdrawal",
      lot: "by lot",
      conceded: "by concession",
      ranOut: "as the others ran out of stones",
      buttonDraw: "by a draw to the button",
    },
    levelSoFar: "level so far",
    tieBreaks: {
      headToHead: "tie: head to head",
      ends: "tie: by ends won",
      points: "tie: by points",
      lot: "tie: by lot",
    } satisfies Record<TieBreak, string>,
    noGames: "No game is on the ice just now.",
    waitingFor: (teams: readonly string[]) => `Waiting for ${list(teams)}`,
    forfeitIn: (teams: readonly string[], minutes: number) =>
      `Waiting for ${list(teams)}: forfeit in ${minutes} min`,
    results: "Download results",
    back: "Back to the event",
    backIn: (seconds: number) => `in ${seconds} s`,
    pausedGame: "The organiser has paused the event. The clock is stopped.",
    nobodyCame: "Neither team came.",
    redrawn: "The organiser has called this game off. The event’s page says what is next.",
    entered: "You’re in.",
    stayAwake:
      "Keep this page open and the screen on: a locked phone cannot be called to its game.",
    closed: "Entry is closed. To join a team, ask for its link.",
    teamRemoved: "The organiser has removed your team.",
    takenOff: "You are no longer on a team in this event.",
    untold: (teams: readonly string[]) => `${list(teams)} could not be told of the game`,
    organiserDecides: (teams: readonly string[]) =>
      `Waiting for ${list(teams)}. They may not know of the game, so the organiser decides.`,
  },

  organiser: {
    again: "Run it again",
    aboutAgain: "A new event, with the same teams and players",
    score: "Enter a score",
    figureOf: (figure: string, team: string) => `${figure}: ${team}`,
    date: "Date",
    notPlayed: (game: string) => `${game} has not been played`,
    moreOverdue: (games: number) => `The draw has ${games} more.`,
    aboutOverdue: "Give the result, move the date, or leave it to be played late.",
    aboutLeagueStart:
      "The fixtures are drawn, and all of them can be played from then on. You can still add a team.",
    link: "Organiser’s link",
    aboutLink: "Whoever opens this link controls the event. Keep it, in case you change phones.",
    welcome: "This device now controls the event.",
    start: "Start",
    startTitle: "Start the event?",
    aboutStart:
      "The draw is made, and the teams are then fixed. Players can still join by a team’s link.",
    needs: (teams: number) => `Needs at least ${teams} teams`,
    emptyTeams: (teams: readonly string[]) => `Nobody has joined ${list(teams)} yet.`,
    notYet: "Not yet",
    playToo: "Playing too?",
    addTeams: "Add teams",
    names: "Teams’ names",
    aboutList: "Type the names, one to a line, or paste a list or a whole table.",
    checkList: "Check the list",
    aboutPreview: "Nothing is added yet. Untick any row that is not a team.",
    column: "Column",
    allColumns: "All columns",
    unfit: {
      long: `over ${MAX_NAME_LENGTH} characters`,
      entered: "already entered",
      twice: "listed twice",
    },
    changeList: "Change the list",
    addThese: (teams: number) => `Add ${count(teams, "team")}`,
    addComputer: "Add the computer",
    computerTeam: (number: number) => `Robots ${number}`,
    playedBy: "Played by people, or the computer",
    people: "People",
    aboutComputer: "A change takes effect in games that have not begun.",
    players: "Players",
    moveTo: (player: string) => `Team of ${player}`,
    noTeam: "Out of the event",
    remove: "Remove this team",
    removeTitle: (team: string) => `Remove ${team}?`,
    withdraw: "Withdraw this team",
    withdrawTitle: (team: string) => `Withdraw ${team}?`,
    cancel: "Cancel",
    pause: "Pause",
    resume: "Resume",
    wait: "Wait for them",
    stopWaiting: "Stop waiting",
    give: "Give the result",
    correct: "Correct the result",
    winner: (team: string) => `${team} wins`,
    confirm: "Confirm",
    effects: {
      cancelsPlayoff: "Too few teams are left for the playoff, so there will be none.",
      restoresPlayoff: "There will be a playoff after all.",
      champion(from: string | undefined, to: string | undefined): string {
        if (!to) return `${from} is no longer champion, and the event goes on.`;
        return from
          ? closed(`${to} becomes champion, in place of ${from}`)
          : `The event ends, with ${to} as champion.`;
      },
      withdraws: (team: string) => `${team} plays no more. This cannot be undone.`,
      stopsGame: "The game is stopped, and cannot be played on.",
      removes: (teams: number, players: number) =>
        `This removes ${list([...(teams ? [count(teams, "team")] : []), ...(players ? [count(players, "player")] : [])])}.`,
      walkover: (round: string) => `${round}: whoever was to meet them wins without playing.`,
      closesEntry: "Entry closes.",
      decided: "Results",
      calledOff: "Called off",
      drawn: "Newly drawn",
      restarted: "Started again",
      stands: "Already begun or over, so not drawn again",
      places: "Places that change",
      rows: "Rows that change in the table before the playoff",
      place: (team: string, from: number | null, to: number | null) =>
        `${team}: ${from ?? "still in"} → ${to ?? "still in"}`,
    },
    entry: "Entry",
    closeEntry: "Close entry",
    aboutClosing: "While entry is closed, people can join only by a team’s link.",
    clearOut: "Clear out",
    aboutClearing:
      "Choose the first entry that does not belong. It goes, with all that came after it, and entry closes.",
    firstToGo: "First to go",
    choose: "Choose…",
    teamEntry: (team: string) => `Team: ${team}`,
    playerEntry: (player: string, team: string) => `${player}, in ${team}`,
    aboutTakingOff: "Moving a player or taking them out also replaces the team’s link.",
    renew: "Replace this link",
    aboutRenewing: "The team’s old links will stop working. Its players keep their places.",
    aboutRenewingKey:
      "The old link will stop working, and only this device will control the event.",
    renewed: "This is the new link. The old one no longer works.",
    holders: (names: readonly string[]) => closed(`It has been opened by ${list(names)}`),
    thisDevice: "this device",
    unnamedDevice: "a device with no name",
    keyReplaced:
      "The organiser’s link has been replaced, so this device no longer controls the event.",
    decide: "Decide",
    forfeitSoon: "Forfeit in 3 min",
    entryClosed: "Entry: closed",
  },

  members: {
    title: "Members’ code",
    about: "Ask your club for its code. This browser needs it only once.",
    enter: "Enter the members’ code",
    go: "Come in",
  },

  report: {
    button: "Report to the host",
    about: "The person who runs this site will see what you report, and not who you are.",
    note: "What is wrong?",
    send: "Send",
    sent: "Thank you. It is on the host’s page.",
  },

  host: {
    isBanned: "banned",
    title: "Host",
    about: "For whoever runs this server. The password is its MONITOR_PASSWORD.",
    password: "Host’s password",
    signIn: "Sign in",
    signOut: "Sign out",
    find: "Find",
    findWhat: "A name, a code or a link",
    nothingFound: "Nothing has that name. A room that is empty is found only by its code.",
    noneBanned: "Nothing is banned.",
    banned: "Banned",
    toMend: "To look at",
    allWell: "Nothing is set up wrongly.",
    reported: "Reported",
    reports: (reports: number) => count(reports, "report"),
    dismiss: "Dismiss the reports",
    playing: "Playing now",
    crowd: (people: number, rooms: number) =>
      rooms > 0 ? `${count(people, "device")} in ${count(rooms, "room")}` : "Nobody is in a room.",
    backUp: "Back up now",
    lastBackup: (time: string) => `Last backup: ${time}`,
    noBackup: "No backup yet",
    backupsIn: (folder: string) =>
      `Backups are in ${folder}. Copy them to another machine now and then.`,
    backedUp: "Backed up.",
    club: "The club",
    aboutClub: "Name, crest, notice and members’ code",
    clubName: "Name",
    crest: "Crest",
    noCrest: "None",
    notice: "Notice",
    aboutCode:
      "With a code, only members can start a game or an event, or see the lobby. Their guests still come by a link. A new code shuts out whoever had the old one.",
    membersLink: "Copy a link for members",
    saved: "Saved.",
    monitor: "Colyseus monitor",
    aboutMonitor: "As user admin, with the same password",
    kinds: {
      account: "Account",
      room: "Room",
      event: "Event",
      rink: "Rink",
      lesson: "Lesson",
    } satisfies Record<ThingKind, string>,
    look: "Look at it",
    name: "Name",
    rename: "Rename",
    renameThis: (name: string) => `Rename ${name}`,
    renamed: "Renamed.",
    belongs: "This game belongs to an event, a rink or two accounts. Look for those to act on it.",
    acts: { ban: "Ban", remove: "Remove", recover: "Replace its secret link" },
    resetPassword: "Reset the password",
    letBack: "Lift the ban",
    aboutActs: {
      ban: "Nobody can open it, and it leaves every list. It is kept, and you can lift the ban.",
      remove: "It is deleted for good.",
      recover: "The old one stops working at once. Give the new one only to its owner.",
    },
    banEvent: "Its play is paused, until its organiser resumes it.",
    shownOnce: "It is shown only now.",
    copy: "Copy",
    copied: "Copied.",
    warnings: {
      databaseDown:
        "The database takes no writes, so nobody can throw. Look at the disk and the log.",
      nothingKept: "DATABASE_URL is memory, so everything is lost when the server stops.",
      backupFailed: "The last backup failed.",
      diskLow: "The disk has no room for another backup.",
      ownBackups: "PostgreSQL is not backed up by Hogline. Run pg_dump each day.",
      plainHttp:
        "The site is not on HTTPS, so passwords travel in the clear, and notifications, installing and play with no network do not work.",
      proxyUntrusted:
        "A proxy is in front, but TRUST_PROXY does not name it, so all players share one address’s limits.",
      noProxy:
        "TRUST_PROXY is set, but you came by no proxy. Anyone who does that can dodge the limits.",
      otherAddress: "PUBLIC_URL is not the address that you opened, and invitations lead there.",
      weakPassword: "MONITOR_PASSWORD has fewer than 12 characters.",
      noLimits: "RATE_LIMITS is off, so one visitor can stall everyone.",
      timeScale: "TIME_SCALE is not 1, so stones slide too fast.",
      keptForGood: "KEEP_DAYS has not been given, so no played match is ever deleted.",
    } satisfies Record<Warning, string>,
  },

  screen: {
    title: "Big screen",
    about: "Open this address on a TV or a laptop, or cast this page to one.",
    here: "Show it here",
    scanToPlay: "Scan to play",
    scanToFollow: "Scan to follow",
    noTeams: "No teams yet. Be the first!",
    champions: "Champions",
    paused: "Paused",
    forfeitIn: (minutes: number) => `Forfeit in ${minutes} min`,
    waitingForBoth: "Waiting for both teams",
    roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  },

  names: {
    title: "Names",
    own: "Your name",
    offer: "Add your name",
    save: "Save",
    unsent: "Not saved yet. It will be sent when you are back online.",
    team: (team: number) => `Name of Team ${team}`,
    crestOf: (team: number) => `Crest of Team ${team}`,
    crests: {
      leaf: "Maple leaf",
      thistle: "Thistle",
      pine: "Pine",
      mountain: "Mountain",
      star: "Star",
      bolt: "Lightning",
      crown: "Crown",
      anchor: "Anchor",
    } satisfies Record<Crest, string>,
  },

  decision: {
    chooses: (team: string) => `${team} chooses.`,
    aboutChoice: {
      opening: "Hammer, or the first stone?",
      tick: "Put the stones back, or leave them?",
    },
    aboutPowerPlay: "Once a match, a power play takes hammer and moves both stones to one side.",
    powerPlay: (team: string) => `${team} takes hammer with a power play`,
    opening: (team: string) => `${team}: your choice`,
    aboutOpening: "Hammer comes with a stone in the house, and the first throw with a guard.",
    tick: "Your guard was ticked",
    aboutTick: "It was moved off the centre line too early. The rings show where the stones were.",
    choices: {
      restore: "Put them back",
      leave: "Leave them",
      hammer: "Take hammer",
      first: "Throw first",
      powerLeft: "Power play left",
      powerRight: "Power play right",
    } satisfies Record<Choice, string>,
  },

  people: {
    title: "People",
    youOwn: "You are in charge of this room.",
    owns: (name: string) => `${name} is in charge of this room.`,
    locked: "Seats are locked",
    aboutLocked: "Newcomers watch, and can ask for a seat.",
    aboutOpen: "Anyone with the link can take a seat.",
    lock: "Lock the seats",
    tapToAsk: (owner: string | undefined) =>
      `Tap a team to ask ${owner ?? "for a seat"}, or watch.`,
    watching: "watching",
    removed: "removed",
    remove: "Remove",
    removeName: (name: string) => `Remove ${name}`,
    removeTitle: (name: string) => `Remove ${name}?`,
    aboutRemoving:
      "They can then only watch. The seats are locked too, so that they cannot come back as someone else.",
    cancel: "Cancel",
    letBack: "Undo",
    letBackName: (name: string) => `Undo the removal of ${name}`,
    wantsSeat: (name: string, seat: string) => closed(`${name} asks to play for ${seat}`),
    wantsSay: (name: string) =>
      `${name} joined in mid-match, and asks to be able to concede and to rename the team.`,
    bothTeams: "both teams",
    allow: "Allow",
    decline: "Not now",
    askForSeat: "Ask for a seat",
    ask: "Ask them",
    asked: "You have asked. You can watch until there is an answer.",
    askedForSay: "You have asked. Your team will answer.",
    declined: "Your request was turned down.",
    admitted: "You have your seat.",
    agreed: "Agreed. You can now concede, or rename the team.",
    letBackIn: "Your removal has been undone.",
    wasRemoved: "They had been removed.",
  },

  carry: {
    title: "Move to another browser",
    about:
      "One code takes your seats, matches, teams, organiser’s links and sign-in to another browser or phone. They stay here too. Matches that were played offline stay only here.",
    homeScreen: [
      "Tap “Make a code” below, and copy the code.",
      "Tap the browser’s Share button, then “Add to Home Screen”.",
      "Open Hogline from the Home Screen, tap “Bring my games”, and paste the code.",
    ],
    make: "Make a code",
    qr: "QR code that moves this device",
    how: (minutes: number) =>
      `It works once, for ${minutes} minutes. Whoever has it can play as you, so keep it to yourself.`,
    where: "Scan it, or in the other browser open Me, and then this page.",
    copy: "Copy the code",
    copied: "Code copied.",
    cancel: "Cancel the code",
    cancelled: "The code no longer works.",
    wasUsed: "The code had already been used, or had run out.",
    haveCode: "Have a code from your other browser?",
    code: "Code",
    bring: "Bring my games",
    onlyOwn: "Use only a code that you made yourself. What this browser already has is kept.",
    badCode: (length: number) => `A code has ${length} letters and digits.`,
    forgetful:
      "This browser keeps nothing, so it cannot take your games. Allow it to store site data.",
    done: "Your games are here.",
    toMatches: "Your matches",
    welcome: "Have you played in the browser? The Home Screen keeps its own storage.",
    copies: (codes: number) =>
      `Your seats have been carried elsewhere with ${count(codes, "code")}.`,
    takeBack: "Take them back",
    takenBack:
      "Your seats have been taken back. A sign-in is ended under Account, and an event’s link on its page.",
    seatLost:
      "Your seat was carried here from another browser, which has taken it back or left it.",
  },

  concede: {
    button: "Concede",
    title: "Concede the match?",
    about: "The other team wins, and this cannot be undone.",
    confirm: (team: string) => `${team} concedes`,
    cancel: "Play on",
  },

  measure: {
    button: "Measure",
    distance: (metres: number) => `${decimal(100 * metres, 1)} cm`,
    further: "For one more",
    stone: (team: string, metres: number) => `${team}: ${decimal(100 * metres, 1)} cm`,
    bites: "bites the house",
    misses: "misses the house",
  },

  invite: {
    button: "Invite a friend",
    short: "Invite",
    title: "Invitation",
    qr: "QR code of this room’s link",
    scan: "Scan it, or type this code:",
    share: "Share link",
    copy: "Copy link",
    codeHelp: "A room’s code is on your friend’s screen, and in its link.",
    code: "Room code",
    go: "Go",
    nobodyHere: (code: string) =>
      `Nobody else is in room ${code}. If a friend is waiting, check the code.`,
    message: "Come curling with me.",
    copied: "Link copied. Send it to a friend.",
    manual: (link: string) => `Send this link to a friend:\n${link}`,
    ownMachine: "Only this computer can open this link.",
    whyOwnMachine:
      "For friends to join, the server needs a network and no HOST setting, or else PUBLIC_URL.",
  },

  controls: {
    throw: "Throw",
    guards: "Guard weights",
    draws: "Draw weights",
    hits: "Hitting weights",
    captions: { guards: "Guards", draws: "Draws", hits: "Hits" },
    kinds: { guard: "Guard", draw: "Draw", hit: "Hit" } satisfies Record<Kind, string>,
    weight: (weight: Weight) => capital(weight),
    curl: { cw: "Clockwise", ccw: "Counterclockwise" } satisfies Record<Curl, string>,
    left: "Broom left",
    right: "Broom right",
    sending: "Sending…",
    moving: "Stones moving",
    measuring: "Measuring",
    paused: "Waiting",
    deciding: "Waiting for a choice",
    waiting: "Not your turn",
    watching: "Watching",
    over: "Match over",
    offline: "Offline",
    mute: "Mute",
    menu: "Menu",
    close: "Close",
    dismiss: "Dismiss",
  },

  hud: {
    total: "Total",
    end: (end: number) => (end === 0 ? "Draw to the button" : `End ${end}`),
    scored: (end: number) => `End ${end} scored`,
    final: "Final",
    sliding: "Sliding",
    measure: "Measure!",
    yourThrow: "Your throw",
    toThrow: (team: string) => `${team} to throw`,
    yourTeam: "Your team",
    again: "Replay",
    seeAgain: "See that again",
    skip: "Skip",
    yourChoice: "Your choice",
    toDecide: (team: string) => `${team} deciding`,
    colours: { 1: "Red", 2: "Yellow" },
    unplayed: "X",
    seeEnd: (end: number) => `See end ${end}`,
    spokenTeam: (team: string, total: number, stones: number, hammer: boolean) =>
      `${team}: ${count(total, "point")}, ${count(stones, "stone")} left${hammer ? ", has hammer" : ""}.`,
  },

  status: {
    lies: (team: string, stones: number) => `${team} lies ${stones}`,
    level: "Too close to call",
    welcome: "Curling with friends: one link, two teams",
    hammer: (team: string) => `${team} has hammer`,
    emptyHouse: "House empty",
    nobody: (team: string) => `${team} needs a player`,
    away: (team: string) => `${team} is away`,
    out: (team: string, reason: OutReason) => `${team}’s stone ${OUT[reason]}`,
    cleared: (team: string, stones: number) =>
      `${capital(SHOTS[stones > 2 ? "triple" : "double"])}: ${team} loses ${stones} stones`,
    lost: (team: string, reasons: readonly OutReason[]) =>
      `${team}: ${reasons.length} out (${[...new Set(reasons)].join(" and ")} line)`,
    stone: (team: string, n: number) => `${team}, stone ${n}`,
    weight: (weight: Weight) => (/\d/.test(weight) ? `weight ${weight}` : `${weight} weight`),
    speed: (speed: number) => `${decimal(speed, 2)} m/s`,
    turn: { cw: "↻", ccw: "↺" } satisfies Record<Curl, string>,
    /** `weight` runs from −3 to 3, `wide` is in cm, and `length` in metres. */
    miss: (weight: number, wide: number, length?: number) =>
      `${WEIGHT_MISSES[weight + 3]}${length ? ` (${decimal(length, 1)} m)` : ""}, ${wide === 0 ? "on the broom" : `${Math.abs(wide)} cm ${wide > 0 ? "wide" : "narrow"}`}`,
    knockedOut: (team: string, line: OutReason) => `${team}’s stone was hit out (${line} line)`,
    guardZone: "Free guard zone",
    noTakeouts: (stone: number) => `no takeouts until stone ${stone}`,
    violation: {
      guard: (team: string) => `${team} removed a protected guard`,
      early: (team: string) => `${team} removed a stone too early`,
      tick: (team: string) => `${team} ticked a centre guard`,
    },
    restored: "The stones go back, and the thrown one is out",
    left: "The stones stay where they are",
    hogToHog: (seconds: number) => `hog to hog ${decimal(seconds, 1)} s`,
    broomOutOfView: "Broom",
    broom: (x: number) => `broom ${offset(x)}`,
    tapTrail: "Tap a trail to see how it was thrown",
    stop: (weight: Weight) => `${capital(weight)} · ${STOPS[weight]}`,
  },

  result: {
    blank: "Blank end",
    scores: (team: string, points: number) => `${team} scores ${points}`,
    steals: (team: string, points: number) => `${team} steals ${points}`,
    leads: (team: string, high: number, low: number, ends: number) =>
      `${team} leads ${high}–${low} after ${count(ends, "end")}.`,
    level: (points: number, ends: number) =>
      `Level at ${points}–${points} after ${count(ends, "end")}.`,
    extraEnd: "On to an extra end.",
    keepsHammer: (team: string) => `${team} keeps the hammer.`,
    getsHammer: (team: string) => `${team} gets the hammer.`,
    underWay: (end: number) => `End ${end} is under way.`,
    nextEnd: "Next end",
    backToGame: "Back to the game",
    wins: (team: string, high: number, low: number) => `${team} wins ${high}–${low}`,
    line: (team: string, ends: readonly (number | string)[], total: number) =>
      `${team}: ${ends.join(" ")} = ${total}`,
    winsAnyway: (team: string) => `${team} wins`,
    conceded: (team: string) => `${team} conceded.`,
    ranOut: (team: string) => `${team} ran out of stones.`,
    forfeited: (team: string) => `${team} forfeited.`,
    awarded: "The organiser gave this result.",
    lapses: {
      away: (team: string) => `${team} was away for too long.`,
      slow: (team: string) => `${team} took too long to play.`,
      withdrawn: (team: string) => `${team} withdrew from the event.`,
      bothAway: (_team: string) => "Both players were away for too long.",
    },
    unrated: "No rating changes.",
    earlier: "Your last match here. A rematch has begun.",
    toRematch: "To the rematch",
    void: "The match is void",
    inProgress: "Still being played",
    rematch: "Rematch",
    rematchAsked: "They want another",
    rematchWaiting: "Waiting for them",
    youWin: "You win!",
    show: "See the result",
    copy: "Copy result",
    copied: "Result copied.",
    copyByHand: "Select the result to copy it.",
    newMatch: "New room",
    concededBy: (name: string) => `It was ${name}’s decision.`,
  },

  connection: {
    badPosition: "The position in this link is incomplete. Ask for the link again.",
    connecting: "Connecting…",
    reconnecting: "Reconnecting…",
    noSocket:
      "The site answers, but this network or its proxy blocks the game’s connection (WebSocket). Try another network, such as mobile data.",
    retry: "Try again",
    safe: "Your match is saved.",
    outdated: "That did not work, and this page is too old to say why. Reload it.",
    unreachable: "The server cannot be reached. Check your connection and try again.",
    notSent: "Not while offline. Try again in a moment.",
    throwLost: "Your throw did not get through. Throw it again.",
    expired: "Your earlier match in this room has expired. This is a new one.",
    failed: "Can’t open this page",
    badCode: (code: string) =>
      `“${code}” is not a room code. A code is 4 to 24 letters, digits or hyphens.`,
    badSetting: (name: string, value: string) =>
      `There is no ${name} “${value}”, so the default is used.`,
    noPicture: "The sheet could not be loaded. Check your connection.",
  },

  problems: {
    ...ENGLISH,
    alreadyThrown: "A teammate threw first, so that stone is theirs.",
    wrongShot: "That stone has already been thrown.",
  } as Wording,
};

export default en;
