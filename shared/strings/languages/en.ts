import type { EndFeat, Feat } from "../../analysis/feats.ts";
import type { ShotName } from "../../analysis/shot-names.ts";
import type { EventFormat } from "../../bonspiel/plan.ts";
import type { Stage } from "../../bonspiel/slots.ts";
import type { TieBreak } from "../../bonspiel/table.ts";
import type { Delivery } from "../../curling/calls.ts";
import type { Crest } from "../../curling/crests.ts";
import type { IceGiven } from "../../curling/giving-ice.ts";
import type { OutReason } from "../../curling/stones.ts";
import type { Term } from "../../curling/terms.ts";
import type { Curl } from "../../curling/turns.ts";
import type { Flaw } from "../../ice/patches.ts";
import type { IceName } from "../../ice/sheets.ts";
import type { Choice } from "../../match/match.ts";
import type { Level, Pace } from "../../match/options.ts";
import type { Format, Preset } from "../../match/presets.ts";
import type { Settings } from "../../match/settings-schema.ts";
import type { Position } from "../../match/skill/rink-terms.ts";
import { ENGLISH, type Wording } from "../../problems.ts";
import type { Phrase } from "../../protocol/room.ts";
import type { Theme } from "../../puzzles/puzzle.ts";
import type { Kind, Weight } from "../../weights.ts";
import { capital, closed } from "../letters.ts";
import { numbersIn } from "../numbers.ts";

const { count, decimal, percent, list } = numbersIn("en");

export const toWin = (chance: number | undefined): string =>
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

export const SHOTS: Record<ShotName, string> = {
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

export const RULES: Record<Settings["rules"], string> = {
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

export const ICES: Record<IceName, string> = {
  classic: "Classic ice",
  club: "Club ice",
  arena: "Arena ice",
  unknown: "Unknown ice",
};

export const TOUR_POSITIONS: Record<Position, string> = {
  lead: "lead",
  second: "second",
  third: "third",
  skip: "skip",
  fifth: "fifth",
};
export const TOUR_ROUNDS = ["Quarter-final", "Semi-final", "Final"];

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

  tourGame: {
    aboutConceding: "It counts as a loss: your weakest curler leaves, and the newcomer is common.",
    aboutHandingOver:
      "Your skip calls the rest of the game, and you get the replay. It cannot be taken back.",
    goOn: "Continue",
    handIt: "Hand it over",
    handOver: "Hand the rest to your skip",
    handedOver: "The rest of this game has been handed to the skip.",
    inviteFriend: "Invite a friend to this game",
    keepPlaying: "Keep playing",
    round: (round: number | undefined): string =>
      round === undefined ? "Friendly" : TOUR_ROUNDS[round]!,
    throws: (name: string, position: Position) => `${name} (${TOUR_POSITIONS[position]}) throws`,
    title: "The Tour",
  },

  home: {
    playNow: "Play now",
    learn: "Never curled? It takes three minutes to learn",
    learnOn: (step: number) => `Carry on the lesson from step ${step}`,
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
    leagueChampion: (team: string) => `${team} wins the league!`,
    theirTurn: "Their turn",
    play: "Play",
    underWay: "under way",
    leagueName: (weekday: string) => `${weekday} league`,
    aboutSeason: "A season of games for many teams, from one link. Nobody needs an account.",
    nextDate: (date: string) => `Next round: ${date}`,
    howMany: "Teams?",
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
    toLesson: "Back to the lesson",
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
    expired: "Your earlier match in this room is no longer kept. This is a new one.",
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
