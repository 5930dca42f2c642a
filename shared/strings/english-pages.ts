/** The English of the pages that load on demand. It is apart from `languages/en.ts`, which every first visit waits for. */
import type { ShotKind } from "../analysis/form.ts";
import type { DrillName } from "../analysis/tasks/drills.ts";
import type { Fault } from "../analysis/tasks/goals.ts";
import type { Means, Reason } from "../analysis/reasons.ts";
import type { ShotName } from "../analysis/shot-names.ts";
import { MAX_NAME_LENGTH } from "../curling/names.ts";
import type { IceName } from "../ice/sheets.ts";
import type { Settings } from "../match/settings-schema.ts";
import type { Position, Tier } from "../match/skill/rink-terms.ts";
import type { Kind as ThingKind, Warning } from "../protocol/club.ts";
import type { FirstStep } from "../puzzles/first-lesson.ts";
import type { GoalName } from "../puzzles/lesson-goals.ts";
import type { LessonWords, ShortLesson } from "../puzzles/short-lessons.ts";
import type { Card } from "../tour/curlers.ts";
import type { Kind } from "../weights.ts";
import { isolated } from "./direction.ts";
import { capital, closed } from "./letters.ts";
import { numbersIn } from "./numbers.ts";
import { toWin, SHOTS, RULES, ICES, TOUR_POSITIONS, TOUR_ROUNDS } from "./languages/en.ts";

const { count, percent, list } = numbersIn("en");

const TOUR_TIERS: Record<Tier, Record<"name" | "cup" | "venue", string>> = {
  club: { name: "Club", cup: "Club Cup", venue: "In the club shed" },
  regional: { name: "Regional", cup: "Regional Cup", venue: "On the frozen loch" },
  provincial: { name: "Provincial", cup: "Provincial Cup", venue: "In the green hall" },
  national: { name: "National", cup: "National Cup", venue: "In the arena" },
  world: { name: "World", cup: "World Cup", venue: "Under the golden lights" },
};

export const englishPages = {
  tour: {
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
    playing: "Your game is on its way…",
    ready: (rival: string) => `Your game against ${isolated(rival)} is ready to watch.`,
    bestMinute: "Best minute",
    wholeGame: "Whole game",
    toResult: "Skip to the result",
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

  organiser: {
    againEarly: "This event is not over. It goes on, and its players are also offered the new one.",
    datePassed: "That date has passed.",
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
      stopsGame: "The game can no longer be played.",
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

  host: {
    upTo: (label: string, most: number) => `${label} (up to ${most} characters)`,
    phases: { entry: "taking entries", playing: "under way", over: "finished" },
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
};

export type PageStrings = typeof englishPages;
