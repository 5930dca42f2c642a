/**
 * Curling's words follow Canadian French: pierre, manche, marteau, balai, maison. The space before
 * : ; ? ! and inside « » is a no-break space.
 */
import { MAX_NAME_LENGTH } from "../../curling/names.ts";
import type { OutReason } from "../../curling/stones.ts";
import type { Settings } from "../../match/settings-schema.ts";
import { placeOf } from "../../problems.ts";
import type { Weight } from "../../weights.ts";
import { isolated } from "../direction.ts";
import type { PageStrings } from "../english-pages.ts";
import { capital, closed } from "../letters.ts";
import { numbersIn } from "../numbers.ts";
import type { Strings } from "./en.ts";

const { count, decimal, percent, list } = numbersIn("fr");
const toWin = (chance: number | undefined): string =>
  chance === undefined ? "" : ` (${percent(chance)} de chances)`;
const offset = (x: number): string =>
  Math.abs(x) < 0.005
    ? "au centre"
    : `${decimal(Math.abs(x), 2)} m à ${x < 0 ? "gauche" : "droite"}`;

const OUT: Record<OutReason, string> = {
  side: "a touché la ligne de côté",
  back: "a passé la ligne arrière",
  hog: "n’a pas passé la ligne de jeu",
  violation: "est retirée",
};
const LINES: Record<OutReason, string> = {
  side: "côté",
  back: "arrière",
  hog: "ligne de jeu",
  violation: "faute",
};

const HITS: Partial<Record<Weight, string>> = {
  hack: "Bloc",
  board: "Bande",
  control: "Ferme",
  normal: "Normal",
  peel: "Fort",
};
const weightName = (weight: Weight): string => HITS[weight] ?? weight;

const STOPS: Record<Weight, string> = {
  "1": "garde longue",
  "2": "garde",
  "3": "garde courte",
  "4": "avant 12",
  "5": "avant 8",
  "6": "avant 4",
  "7": "ligne du T",
  "8": "arrière 4",
  "9": "arrière 8",
  "10": "arrière 12",
  hack: "sortie très douce",
  board: "sortie douce",
  control: "sortie ferme",
  normal: "sortie forte",
  peel: "sortie très forte",
};

const SHOTS = {
  throwThrough: "une pierre perdue",
  hogged: "une pierre trop courte",
  wide: "une pierre sortie sur le côté",
  aside: "une pierre hors de la maison",
  centreGuard: "une garde au centre",
  cornerGuard: "une garde de coin",
  guard: "une garde",
  draw: "un placement",
  comeAround: "un contournement",
  freeze: "un gel",
  rub: "un frôlement",
  raise: "une montée",
  tap: "une poussée",
  tick: "un déplacement de garde",
  takeout: "un frapper-rester",
  hitAndRoll: "un frapper-rouler",
  clear: "une sortie",
  peel: "un dégagement",
  runBack: "une montée-sortie",
  inOff: "un ricochet",
  jam: "une sortie bloquée",
  ownStone: "une sortie de sa propre pierre",
  double: "une double sortie",
  triple: "une triple sortie",
  blank: "une manche nulle",
};

const RULES = { classic: "Classique", world: "Mondial", doubles: "Double" };
const DELIVERIES = {
  exact: "Sans écart",
  pro: "Petits écarts",
  club: "Gros écarts",
  hand: "À la main",
};
const ICES = {
  classic: "Glace classique",
  club: "Glace de club",
  arena: "Glace d’aréna",
  unknown: "Glace inconnue",
};
const ROLES = { lead: "premier", second: "deuxième", third: "troisième", skip: "capitaine" };
const TOUR_POSITIONS = { ...ROLES, fifth: "cinquième" };
const TOUR_ROUNDS = ["Quart de finale", "Demi-finale", "Finale"];
const TOUR_TIERS = {
  club: { name: "Club", cup: "Coupe du club", venue: "Dans le petit club" },
  regional: { name: "Régional", cup: "Coupe régionale", venue: "Au lac gelé" },
  provincial: { name: "Provincial", cup: "Coupe provinciale", venue: "Dans la salle verte" },
  national: { name: "National", cup: "Coupe nationale", venue: "Dans l’aréna" },
  world: { name: "Mondial", cup: "Coupe du monde", venue: "Sous les lumières dorées" },
};
const WEIGHT_MISSES = [
  "très légère",
  "légère",
  "un peu légère",
  "bonne pesanteur",
  "un peu lourde",
  "lourde",
  "très lourde",
];
const chip = ({ rules, ends }: Pick<Settings, "rules" | "ends">): string =>
  `${RULES[rules]} · ${count(ends, "manche")}`;

const timing = ({ clock, thinking, firstHammer, tiebreak }: Partial<Settings>): string[] => [
  ...(clock ? [`chrono de ${clock} s`] : []),
  ...(thinking ? [`${thinking} min de réflexion`] : []),
  ...(firstHammer === "draw" ? ["tir pour le marteau"] : []),
  ...(tiebreak === "draw" ? ["tir en cas d’égalité"] : []),
];

const extras = ({
  stones,
  guide,
  sweeping,
  ice = "classic",
  ...rest
}: Partial<Settings>): string[] => [
  ...(stones === 4 || stones === 6 ? [count(stones, "pierre")] : []),
  ...(guide ? ["guide"] : []),
  ...(sweeping ? ["balayage"] : []),
  ...(ice === "classic" ? [] : [ICES[ice].toLowerCase()]),
  ...timing(rest),
];

const unusual = ({ delivery = "exact", ...settings }: Partial<Settings>): string[] => [
  ...extras(settings),
  ...(delivery === "exact" ? [] : [DELIVERIES[delivery].toLowerCase()]),
  ...(settings.pace === "real" ? ["rythme réel"] : []),
];

const LATE = "Trop tard : la partie a avancé.";
const NOT_YOURS = "Ce n’est pas à vous de le faire.";
const TOO_MANY = "Trop de messages. Patientez un instant.";
const IMPOSSIBLE = "Aucune partie ne peut arriver à cette position.";

export default {
  language: "fr",
  appName: "Hogline",
  turnTitle: "● À vous · Hogline",
  keys: "Les flèches déplacent le balai (plus vite avec Maj). 1–0, H, B, C, N, P choisissent la pesanteur, T l’effet, et Entrée lance. [ et ] parcourent les lancers. Page préc. et suiv. font défiler, et V change de vue.",

  offline: {
    title: "Vous êtes hors ligne.",
    about: "Pas de connexion. Ces parties se jouent sur cet appareil.",
    needsLine: "Cette salle demande une connexion. Elle s’ouvrira dès qu’il y en aura une.",
    noServer: "Le serveur est injoignable : voici seulement les parties de cet appareil.",
  },

  device: {
    label: "Cet appareil",
    twoPlayers: "À deux sur un téléphone",
    carryOn: "Continuer sans connexion",
    carriedOn:
      "Vous avez continué cette partie sans connexion. La salle en a une copie plus ancienne.",
    toCopy: "Ouvrir la plus récente",
    notHere: "Le jeu n’était pas entièrement téléchargé. Cette partie doit attendre une connexion.",
    broken: "Le jeu s’est arrêté sur une erreur. Il reprendra à la dernière pierre enregistrée.",
    unsaved:
      "Le stockage de ce navigateur est plein ou bloqué. Vous pouvez continuer, mais la partie sera perdue si vous quittez cette page.",
    gone: "Cette partie n’est pas sur cet appareil. Une partie hors ligne reste dans le navigateur où elle a commencé.",
  },

  places: {
    title: "Rubriques",
    play: "Jouer",
    tour: "Circuit",
    train: "S’exercer",
    club: "Club",
    me: "Moi",
  },

  tour: {
    pitch: "Dirigez une équipe de cinq, et menez-la du petit club à la finale mondiale.",
    pitchMore:
      "Jouez chaque match, ou regardez-le. Ensuite, le membre le plus faible s’en va, et une recrue arrive.",
    start: "Créer mon équipe",
    yourRink: "Mon équipe",
    yourRinks: "Mes équipes",
    offline:
      "Le Circuit a besoin du réseau. Votre équipe est en sûreté sur le serveur, et cette page reprendra toute seule.",
    trainMeanwhile: "S’exercer en attendant",
    notYours: (rink) =>
      `Ce navigateur ne peut pas modifier ${isolated(rink)}. Ouvrez son lien secret, ou connectez-vous au compte qui la garde.`,
    howTitle: "Le principe",
    how: [
      "Chaque niveau est un tournoi à huit. Trois victoires de suite donnent son trophée et ouvrent le suivant. Une défaite amène un nouveau tirage.",
      "Après chaque match, le membre qui a la cote la plus basse s’en va. La cote dépend du poste : changer l’ordre peut donc sauver quelqu’un.",
      "Qui perd reçoit une recrue. Qui gagne en choisit une sur deux, plus rares, et plus encore si vous avez commandé au moins la moitié des pierres.",
    ],
    positions: TOUR_POSITIONS,
    rarities: {
      common: "Ordinaire",
      uncommon: "Notable",
      rare: "Rare",
      mythic: "Mythique",
      legendary: "Légendaire",
    },
    aboutRatings: "À quoi servent les notes",
    ratings: {
      power: { name: "Force", about: "La force garde précis les lancers lourds." },
      sweep: { name: "Balai", about: "Le balai dit ce que le balayage peut faire." },
      aim: { name: "Visée", about: "La visée tient la pierre sur sa ligne." },
      touch: {
        name: "Doigté",
        about: "Le doigté, c’est le sens de la pesanteur, au lancer comme au balayage.",
      },
      grit: {
        name: "Cran",
        about:
          "Le cran, c’est le souffle, et le calme dans la dernière manche et avec la dernière pierre.",
      },
      bond: {
        name: "Liant",
        about:
          "Le liant aide tous les coéquipiers. Le cinquième ne lance pas, et le sien compte double.",
      },
    },
    characters: {
      hunter: {
        name: "Fauve",
        about: "Les lancers lourds ajoutent moins d’erreur. Capitaine, préfère les sorties.",
      },
      relentless: {
        name: "Tenace",
        about: "Se fatigue moins d’une manche à l’autre. Capitaine, préfère contourner les gardes.",
      },
      deadeye: {
        name: "Œil de lynx",
        about: "Manque un peu moins la ligne. Capitaine, préfère les montées et les ricochets.",
      },
      sentinel: {
        name: "Sentinelle",
        about: "Manque un peu moins la pesanteur. Capitaine, préfère les gardes.",
      },
      steady: {
        name: "Roc",
        about:
          "Tremble moins quand ça compte. Capitaine, préfère les placements simples et les dégagements.",
      },
      conductor: {
        name: "Maestro",
        about:
          "Réduit un peu l’erreur des coéquipiers. Capitaine, préfère les gels et les petites poussées.",
      },
    },
    tiers: TOUR_TIERS,
    aboutTier: (venue, ice) =>
      `${venue}, sur ${ICES[ice].toLowerCase()}. Trois victoires de suite donnent le trophée.`,
    standing: (tier, wins, losses, strength) =>
      `Niveau ${TOUR_TIERS[tier].name.toLowerCase()} · ${count(wins, "victoire")}, ${count(losses, "défaite")}${strength ? ` · cote ${strength}` : ""}`,
    bySafety: "Votre équipe, du poste le plus sûr au prochain départ",
    onTheBubble: "Part après le prochain match",
    bestOrder: "Prendre le meilleur ordre",
    price: (from, to, leaver) =>
      `${from === to ? `L’équipe reste à ${to}` : `Équipe ${from} → ${to}`} · ${leaver} partirait`,
    asPosition: (position, overall) => `${capital(TOUR_POSITIONS[position])} · cote ${overall}`,
    saveThem: "Prochain départ, sauf si l’ordre change",
    pastSaving: "Prochain départ, quel que soit l’ordre",
    save: (name, position) =>
      `Sauver ${name}, ${position ? `au poste de ${TOUR_POSITIONS[position]}` : "en déplaçant les autres"}`,
    gaveUp: "Concédé",
    renamed: "Nom enregistré.",
    needsNetwork: "Le Circuit a besoin du réseau. Réessayez quand vous l’aurez.",
    orderIsSet: "L’ordre est fixé jusqu’à la fin de ce match.",
    moveThem: "Changer de poste",
    swapWith: (position, overall, other) =>
      `${capital(TOUR_POSITIONS[position])} (${overall}), en échange avec ${other}`,
    marks: (marks) => count(marks, "étoile"),
    career: ({ games, wins, mvps, shutouts, marks, share }) =>
      games === 0
        ? "N’a pas encore joué pour l’équipe."
        : `${[
            `${count(games, "match")}, ${count(wins, "victoire")}`,
            share !== undefined && `${percent(share)} de réussite`,
            mvps > 0 && `vedette ${mvps} fois`,
            shutouts > 0 && count(shutouts, "blanchissage"),
            marks > 0 && count(marks, "étoile"),
          ]
            .filter(Boolean)
            .join(" · ")}.`,
    ageing: (left) =>
      left > 0
        ? `Au sommet pour encore ${count(left, "match")}.`
        : "Sur le déclin : chaque match baisse ses notes.",
    against: (round) => `${round} contre`,
    scout: "Étudier ›",
    aboutRival: (round, strength, copied) =>
      `${round} · cote ${strength} · ${copied ? "copie de l’équipe de quelqu’un" : "une équipe de l’ordinateur"}`,
    out: "Éliminée",
    play: "Jouer le match",
    watch: "Regarder",
    inHand: (games) => `${games} en réserve`,
    nextWatch: (minutes) => `dans ${minutes} min`,
    carryOn: "Reprendre le match",
    playFriendly: "Jouer un match amical",
    aboutFriendly: "Un match amical ne change rien aux deux équipes.",
    needsRink: "Créez votre équipe, et jouez un match amical contre celle-ci.",
    notReady: "Votre équipe doit d’abord finir un match, ou ce qui le suit.",
    challenge: "Lancer un défi",
    aboutChallenge: "Un lien pour un match amical contre une copie de votre équipe",
    challenged: (rink) => `Votre équipe peut-elle battre ${isolated(rink)} ?`,
    playing: "Votre match arrive…",
    ready: (rival) => `Votre match contre ${isolated(rival)} est prêt à regarder.`,
    bestMinute: "Meilleure minute",
    wholeGame: "Tout le match",
    toResult: "Passer au résultat",
    result: (won, round) => `${round} : ${won ? "victoire" : "défaite"}`,
    champions: (tier) => `À vous la ${TOUR_TIERS[tier].cup} !`,
    wonCup: (tier, next) =>
      next === tier
        ? "À vous de la défendre."
        : `Place à la ${TOUR_TIERS[next].cup}, avec des adversaires plus forts et de meilleures recrues.`,
    through: (round) => `Vous passez en ${TOUR_ROUNDS[round]!.toLowerCase()}.`,
    newDraw: "Un nouveau tirage vous attend, au même niveau.",
    conceded: "Vous avez concédé.",
    byDraw: "Un placement au bouton a tranché.",
    shutout: "Un blanchissage ! Il vaut un point de cran et un de liant à ceux qui restent.",
    mvp: "Vedette du match",
    aboutMvp: (share) =>
      `Dans l’équipe gagnante, personne n’a fait plus pour les chances de victoire.${share === undefined ? "" : ` ${percent(share)} de réussite.`}`,
    marked: (names) => `★ Dans votre équipe, un coup applaudi vaut une étoile à ${list(names)}.`,
    famed: (names) =>
      `${list(names)} ${names.length > 1 ? "sont" : "est"} au Temple de la renommée.`,
    farewell: (name) => `Au revoir, ${name}`,
    leaves: {
      onTop: [
        "Tire sa révérence en vedette. Quelle sortie.",
        "Avait gardé son meilleur match pour la fin.",
      ],
      retires: [
        "Une longue carrière s’achève. Son balai ira au-dessus du bar.",
        "Les genoux ont parlé. Merci pour toutes ces manches.",
      ],
      starred: [
        "Certains jours, personne sur la piste ne faisait mieux.",
        "A porté l’équipe, sans jamais s’en vanter.",
        "Nos vieux rivaux dormiront mieux ce soir.",
      ],
      cheered: [
        "La foule n’oubliera pas ce coup-là.",
        "Ce coup-là sera plus beau chaque fois qu’on le racontera.",
        "A fait rugir la foule, et personne ne le lui enlèvera.",
      ],
      shutOut: [
        "S’en va avec un blanchissage à raconter à ses petits-enfants.",
        "Était là le jour où nous n’avons rien cédé.",
      ],
      brief: [
        "Un seul match, mais des nôtres. L’équipe offre la tournée.",
        "Ses souliers étaient encore neufs. Revenez nous voir.",
        "Un match, et une amitié pour la vie.",
      ],
      loyal: [
        "Toujours fidèle au poste. Bon curling.",
        "N’a jamais manqué un match. Sa place près de la vitre l’attendra.",
      ],
    },
    theyLose: (rink, copied) => `Quitte ${copied ? "la copie de l’équipe " : ""}${isolated(rink)}`,
    joins: (name) => `${name} arrive`,
    winnersPick:
      "Gagnez, et vous choisirez entre deux recrues, avec plus de chances d’en voir une rare.",
    draft: "Qui gagne choisit. Qui arrive ?",
    moves: (name, position) => `${name} passe au poste de ${TOUR_POSITIONS[position]}.`,
    afterSigning: (strength, leaver) =>
      `L’équipe serait à ${strength}, et ${leaver} partirait ensuite.`,
    sign: (name) => `Engager ${name}`,
    milestones: [
      {
        title: () => "Vous voilà sur le Circuit",
        about:
          "D’autres peuvent maintenant affronter des copies de votre équipe. Un navigateur oublie : gardez un moyen de la retrouver.",
      },
      {
        title: (games) => `${games} matchs : le bronze`,
        about:
          "Votre écusson gagne un bord de bronze, que vos adversaires voient aussi. Voici qui en a fait le plus jusqu’ici.",
      },
      {
        title: (games) => `${games} matchs : l’argent`,
        about:
          "Le bord de votre écusson est maintenant d’argent. Voici un pilier qui y a contribué.",
      },
      {
        title: (games) => `${games} matchs : l’or`,
        about:
          "Le bord de votre écusson est d’or, et votre palmarès garde désormais son cinq de légende.",
      },
    ],
    history: "Palmarès",
    aboutHistory: "Trophées, Temple de la renommée et tous les matchs",
    trophies: "Trophées",
    bestRun: (wins) => `Plus longue série : ${wins} victoires.`,
    hall: "Temple de la renommée",
    aboutHall: (marks) =>
      `Un coup applaudi vaut une étoile. Avec ${marks} étoiles, on entre ici pour toujours.`,
    allTimeFive: "Cinq de légende",
    games: "Matchs",
    earlier: "Matchs précédents",
    outcome: (won, [own, theirs]) =>
      `${won ? "Gagné" : "Perdu"} ${own}–${theirs}${own === theirs ? " (bouton)" : ""}`,
    left: (name) => `départ : ${name}`,
    news: {
      title: "Des nouvelles de vos copies",
      copies: "Vos copies",
      summary: (wins, losses) => `${count(wins, "victoire")} et ${count(losses, "défaite")}.`,
      lost: (name) => `Cette copie a perdu ${name}. Votre équipe ne change pas.`,
    },
    week: "Les dix de la semaine",
    weekInLobby: "Le Circuit cette semaine",
    aboutWeek: (wins) =>
      `Les ${wins} meilleures victoires d’une équipe depuis lundi (UTC) comptent, chacune selon la cote de l’équipe battue. Touchez-en une pour un match amical.`,
    emptyWeek: "Personne n’a encore gagné cette semaine.",
    points: (points) => `${points} pts`,
    kit: "Nom, couleur et emblème",
    rinkName: "Le nom de votre équipe",
    colour: "Couleur",
    crest: "Emblème",
    colours: {
      crimson: "Carmin",
      amber: "Ambre",
      forest: "Vert forêt",
      teal: "Sarcelle",
      royal: "Bleu roi",
      plum: "Prune",
    },
    namesArePublic: "Les autres équipes les voient.",
    keep: {
      title: "Mettre l’équipe à l’abri",
      about:
        "Un navigateur oublie. Chacun de ces moyens vous ramène à votre équipe, ici ou sur un autre appareil.",
      copied: "Lien secret copié. Rangez-le en lieu sûr.",
      onlyHere: "Seul ce navigateur peut l’ouvrir pour l’instant",
      link: "Copier le lien secret",
      aboutLink: "Rangez-le bien. Quiconque l’a peut modifier l’équipe.",
      account: "La confier à un compte",
      aboutAccount: "Il suffira de vous connecter",
      held: "Un compte garde cette équipe.",
      badLink:
        "Ce lien secret est incomplet ou faux : vous pouvez seulement regarder cette équipe.",
    },
    night: {
      title: "Glace de nuit",
      brief: "Un entraînement calme, même pendant votre sommeil",
      about: (chance, hours) =>
        `Ni adversaire ni résultat. Chaque minute a ${percent(chance)} de chances de monter d’un point une note d’un membre, jusqu’à ${hours} heures par jour.`,
      start: "Prendre la glace",
      stop: "Rentrer",
      maySleep:
        "Le téléphone peut dormir. La nuit finit quand vous rentrez, ou au début du prochain tour.",
      soFar: (minutes, full) =>
        `${count(minutes, "minute")} sur la glace${full ? ", et c’est tout pour l’instant" : ""}.`,
      gained: (points) =>
        points === 0 ? "Pas encore de point." : `Gain : ${count(points, "point")}.`,
    },
  },

  tourGame: {
    aboutConceding:
      "C’est une défaite : votre membre le plus faible s’en va, et la recrue est ordinaire.",
    aboutHandingOver:
      "Votre capitaine commande le reste du match, et vous en voyez la reprise. C’est sans retour.",
    goOn: "Continuer",
    handIt: "Confier le match",
    handOver: "Confier la suite au capitaine",
    handedOver: "La suite de ce match a été confiée au capitaine.",
    inviteFriend: "Inviter quelqu’un à ce match",
    keepPlaying: "Jouer encore",
    round: (round) => (round === undefined ? "Match amical" : TOUR_ROUNDS[round]!),
    throws: (name, position) => `${name} (${TOUR_POSITIONS[position]}) lance`,
    title: "Le Circuit",
  },

  home: {
    playNow: "Jouer maintenant",
    learn: "Jamais joué ? Trois minutes pour apprendre",
    learnOn: (step) => `Reprendre la leçon à l’étape ${step}`,
    computer: (level, length) => `L’ordinateur · ${level} · ${length}`,
    about: "Le curling : vos pierres au plus près du centre.",
    spare: (code) => `Continuer la partie de la salle ${code}`,
    friends: "Entre amis",
    room: (code) => `salle ${code}`,
  },

  menu: {
    home: "Accueil",
    more: "Plus",
    sound: "Son",
    arena: "Vue de l’aréna",
    allWeights: "Les 15 pesanteurs",
    aboutWeights: "Avec mètres et temps, dans les parties guidées",
    manner: "Glace et lancer",
  },

  train: {
    aboutLesson: "Les règles, en cinq lancers",
    aboutPuzzles: "De facile à très difficile",
    drillsMade: (made, all) => `Réussis : ${made} sur ${all}`,
    aboutPractice: "Placez les pierres, et lancez",
    aboutComputer: "Trois niveaux",
  },

  me: {
    shots: "Vos lancers",
    aboutShots: "Réussite, ratés, et quoi travailler",
    record: "Votre bilan",
    settings: "Réglages",
    aboutMatches: "À reprendre ou à revoir",
    aboutAccount: "Seulement pour les parties classées",
    going: "En cours",
    latest: (matches) =>
      matches > 1 ? `Vos ${matches} dernières parties` : "Votre dernière partie",
    noRecord: "Finissez une partie contre l’ordinateur ou un ami, et elle comptera ici.",
    noStreak: "Pas encore de série",
  },

  form: {
    noAdvice: "Aucun lancer ne vous a encore assez coûté pour conseiller un exercice.",
    counting: "Lecture de vos parties…",
    none: "Jouez contre l’ordinateur ou un ami, et vos pierres seront notées ici.",
    partial: "Le serveur est injoignable : certaines parties ne sont pas encore comptées.",
    summary: (share, shots, matches) =>
      `${percent(share)} sur ${count(shots, "lancer")} en ${count(matches, "partie")}.`,
    trend: (matches, recent, before) =>
      `Les ${matches} dernières : ${percent(recent)}, contre ${percent(before)} avant.`,
    drill: (name) => `Exercice : ${name}`,
    costliest: "Ce lancer vous a coûté le plus de points",
    habit: (way) => `Une pierre ratée est surtout ${way}`,
    heading: "% (lancers)",
    allShots: "Tous",
    kinds: {
      guard: "Gardes",
      draw: "Placements",
      comeAround: "Contournements",
      freeze: "Gels",
      raise: "Montées",
      hitAndStay: "Sorties",
      hitAndRoll: "Frapper-rouler",
      peel: "Dégagements",
      double: "Doubles sorties",
    },
    misses: "Où vont vos ratés",
    ways: { light: "légère", heavy: "lourde", wide: "large", narrow: "serrée" },
    aboutMisses:
      "Parmi les pierres lancées à la main qui ont perdu des points. Une pierre peut rater en pesanteur et en ligne.",
  },

  lesson: {
    title: "Première leçon",
    step: (step, of) => `Étape ${step} sur ${of}`,
    skip: "Passer",
    showMe: "Viser pour moi",
    next: "Suivant",
    finished: "Vous savez jouer !",
    onward: "Une partie se joue en manches, et qui marque cède le marteau.",
    byHand: "Une nouveauté : après Lancer, vous poussez la pierre du pouce.",
    steps: {
      draw: [
        "La pierre vise le balai, puis suit le ruban. Touchez Lancer pour l’envoyer dans la maison, les cercles peints.",
        "C’était un placement. Une fois toutes les pierres lancées, seule l’équipe la plus près du centre marque : c’est vous.",
      ],
      sweep: [
        "Cette pierre partira trop lentement pour la maison. Touchez Lancer, puis frottez sans arrêt pour balayer.",
        "Balayer porte la pierre plus loin. La force du lancer s’appelle la pesanteur.",
      ],
      takeout: [
        "La jaune est la plus près du centre, et marquerait. Touchez Sortie, glissez le balai selon la flèche, et lancez.",
        "C’était une sortie. Une pierre qui quitte la piste est hors jeu.",
      ],
      comeAround: [
        "Votre pierre devant la maison est une garde. Glissez le balai pour que le ruban finisse derrière elle, et lancez.",
        "C’était un contournement. Derrière une garde, une pierre est dure à frapper.",
      ],
      hammer: [
        "Menés d’un point, vous avez le marteau, la dernière pierre. La gauche est bloquée : touchez ↺ et passez à droite.",
        "Vous marquez deux points, un par pierre plus près que la meilleure jaune. La partie est gagnée !",
      ],
    },
    change: { guard: "Touchez Garde.", draw: "Touchez Placement.", hit: "Touchez Sortie." },
    sweepMore: "Frottez vite, du début à la fin.",
  },

  lessons: {
    notShown: "Vide : les élèves ne la voient pas",
    otherTab: (title) =>
      `Un autre onglet avait ses propres changements. Ils sont dans Leçons : « ${title} ».`,
    gone: "Cette leçon a été supprimée ou a expiré, et son lien ne marche plus. Cet appareil l’a encore.",
    putBack: "La remettre en ligne",
    goalLapsed: "La position a changé, et le but est retiré. Annuler le rétablit.",
    title: "Leçons",
    about: "La stratégie pas à pas, ou créez la vôtre",
    all: "Toutes les leçons",
    steps: (steps) => count(steps, "étape"),
    step: (step) => `Étape ${step}`,
    previous: "Étape précédente",
    skipStep: "Passer cette étape",
    finish: "Terminer",
    stonesLeft: (stones) => (stones === 1 ? "Dernière pierre." : `Il reste ${stones} pierres.`),
    goal: (goal) => `But : ${goal[0]!.toLowerCase()}${goal.slice(1)}.`,
    goals: {
      blank: "Annuler la manche",
      remove: "Sortir toutes les jaunes",
      peel: "Sortir toutes les jaunes, et rouler hors jeu",
      runBack: "Frapper une rouge, et sortir toutes les jaunes",
      rollBehind: "Sortir toutes les jaunes, et rouler à l’abri",
      comeAround: "Se placer dans la maison, à l’abri",
      freeze: "Geler la pierre de point",
      guard: "Protéger votre pierre de point",
      cornerGuard: "Placer une garde de coin",
      centreGuard: "Placer une garde au centre",
      fourFoot: "S’arrêter sur le 4 pieds",
    },
    lie: (points, last) =>
      points > 0
        ? `${last ? "Marquer" : "Compter"} ${points} ou plus`
        : points === 0
          ? "Ne laisser aucun point aux jaunes"
          : `Laisser au plus ${-points} aux jaunes`,
    playOut: "Jouer la suite",
    aboutPlayOut: "Contre l’ordinateur ou un ami, au lieu d’un but",
    forCoaches: "Pour les entraîneurs",
    make: "Créer une leçon",
    aboutMaking: "Positions, notes et buts, en un seul lien",
    addTo: "Ajouter à une leçon",
    usualTitle: (number) => `Leçon ${number}`,
    yours: "Votre leçon",
    itsTitle: "Titre",
    share: "Partager aux élèves",
    addStep: "Ajouter une étape",
    arrange: "Déplacer ou retirer des étapes",
    earlier: (step) => `Monter l’étape ${step}`,
    remove: (step) => `Retirer l’étape ${step}`,
    removed: (step) => `L’étape ${step} est retirée.`,
    tryIt: "L’essayer comme élève",
    noNote: "Pas encore de note",
    onlyRead: "À lire seulement",
    madeBy: (made, tried) => `essayée par ${tried}, réussie par ${made}`,
    playedBy: (people) => `jouée par ${people}`,
    seenBy: (people) => `vue par ${people}`,
    aboutBoard: "Placez les pierres. Pour un but, lancez la solution.",
    aboutSituation: "Pointage, marteau, pierres et règles",
    modelAnswer: "la solution",
    swapped: "L’élève lance les rouges : les couleurs sont inversées.",
    chooseGoal: "Quel est le but ?",
    aboutGoals:
      "Choisissez parmi ce qu’a fait votre lancer. Tout lancer qui en fait autant réussit.",
    noGoal:
      "Un but est une chose que fait votre lancer, comme prendre le point ou sortir une pierre. Celui-ci n’en fait aucune, ou enfreint une règle.",
    dropGoal: "Retirer le but",
    note: "Note",
    before: "Ce que l’élève lit d’abord",
    after: "Et une fois réussi",
    cut: (characters) => `Retirez-en ${characters}.`,
    backToIce: "Retour à la glace",
    arrow: "Flèche",
    toStart: "Glissez le balai au départ de la flèche.",
    toHead: "Glissez-le maintenant à sa pointe.",
    startHere: "Partir d’ici",
    endHere: "Finir ici",
    dropArrow: "Retirer la dernière flèche",
    mostArrows: (most) => `Une étape a au plus ${most} flèches.`,
    mostSteps: (most) => `Une leçon a au plus ${most} étapes.`,
    qr: "Code QR de ce lien",
    aboutLink: "Quiconque a ce lien peut suivre la leçon. Il reste le même quand vous la modifiez.",
    coachLink: "Lien de l’entraîneur",
    whyCoachLink: "Pour la modifier d’un autre appareil",
    aboutCoachLink:
      "Quiconque ouvre ce lien peut modifier ou supprimer la leçon. Gardez-le, si vous changez de téléphone.",
    notYours:
      "Cet appareil ne peut pas modifier cette leçon. Ouvrez le lien de l’entraîneur en entier.",
    saveFile: "Enregistrer un fichier",
    kept: "Une leçon est gardée jusqu’à ce que personne ne l’ait ouverte depuis un an et demi.",
    delete: "Supprimer la leçon",
    aboutDeleting:
      "Son lien cesse de fonctionner, et ses résultats sont effacés. Un fichier enregistré s’ouvre encore.",
    onlyHere:
      "Vos changements sont enregistrés sur cet appareil. Les élèves les auront dès qu’ils atteindront le serveur.",
    onlyInTab:
      "Vos changements n’ont pu être ni envoyés ni enregistrés. Gardez cet onglet ouvert, ou enregistrez un fichier.",
    copyOf: (title) => `Copie de ${title}`,
    keptBoth: (title) =>
      `Cette leçon a été modifiée sur un autre appareil, et voici cette version. La vôtre est dans Leçons : « ${title} ».`,
    files: {
      notALesson: "Ce fichier n’est pas une leçon Hogline.",
      cutShort: "Ce fichier est tronqué ou abîmé. Enregistrez-le de nouveau.",
      newer: "Cette leçon vient d’une version plus récente de Hogline.",
      damaged: (why) => `Cette leçon est inutilisable. ${why}`,
    },
    short: {
      hammer: {
        title: "Le marteau",
        steps: [
          [
            "Avec le marteau, une bonne manche vaut deux points ou plus. Frappez la jaune de plein fouet, et restez.",
            "Deux points avec le marteau. Faites-le souvent, et vous gagnerez.",
          ],
          [
            "Un seul point céderait le marteau pour la dernière manche. Frappez la moitié de la jaune, pour que les deux sortent.",
            "C’est une manche nulle : aucun point, et vous gardez le marteau.",
          ],
          [
            "Sans le marteau, limitez-les à un point. Frappez et restez, pour compter deux pierres bien écartées.",
            "Ils ne peuvent plus annuler, et doivent prendre un point.",
          ],
          ["Un point de retard en dernière manche, avec le marteau. Trouvez vos deux points."],
        ],
      },
      guards: {
        title: "Les gardes",
        steps: [
          [
            "Sans le marteau, il faut voler : fermez le centre. Arrêtez-vous devant la maison, sur la ligne centrale.",
            "En début de manche, ils ne peuvent pas la sortir, et elle gêne leur dernière pierre.",
          ],
          [
            "Avec le marteau, gardez le centre ouvert pour votre dernière pierre. Ignorez la jaune, et placez une garde de côté.",
            "Une garde de coin vous permet de cacher un deuxième point.",
          ],
          [
            "Servez-vous-en : contournez votre garde.",
            "Les jaunes ne la voient pas, et elle est dure à sortir.",
          ],
          [
            "En avance, vous ne voulez aucune garde. Plus de cinq pierres sont lancées, et celle-ci peut sortir. Dégagez-la.",
            "Votre pierre est sortie aussi : il ne reste aucun abri.",
          ],
        ],
      },
      angles: {
        title: "Angles et traînée",
        steps: [
          [
            "Votre pierre roule du côté où elle frappe. Frappez la jaune un peu à gauche, et roulez derrière vos gardes.",
            "Quelques centimètres suffisent. Davantage, et vous roulez hors jeu.",
          ],
          [
            "Une pierre frappée part à peu près dans l’axe des deux centres. Envoyez la première jaune sur la seconde.",
            "Une double sortie tient à un angle : trouvez où doivent être les deux centres.",
          ],
          [
            "Deux pierres gelées s’accrochent. Frappez la première à gauche, et la seconde est entraînée vers la droite.",
            "C’est la traînée. Elle diminue avec l’écart, et disparaît vers 5 cm.",
          ],
        ],
      },
      "last-end": {
        title: "La dernière manche",
        steps: [
          [
            "À égalité avec le marteau, un point suffit : gardez le centre ouvert. Dégagez leur garde.",
            "L’avant est libre, et votre dernière pierre a la voie du bouton.",
          ],
          [
            "À égalité sans le marteau, il faut voler. Vous avez le point : protégez-le avec votre dernière pierre.",
            "Il leur faut maintenant un coup difficile pour gagner.",
          ],
          [
            "La dernière pierre, pour gagner. La gauche est fermée : passez à droite, plus près que la jaune.",
            "Voilà pourquoi un capitaine garde un côté ouvert.",
          ],
          [
            "Deux points de retard avec le marteau, et deux gardes de coin. Deux points donnent une manche de plus, et trois gagnent.",
          ],
        ],
      },
    },
  },

  help: {
    title: "Comment jouer",
    words: "Que veulent dire ces mots ?",
    onScreen: "Les mots de cet écran",
    all: "Tous les mots du curling",
    takeLesson: "Suivre la leçon",
    rules: {
      house:
        "Deux équipes font glisser tour à tour des pierres vers la maison, les cercles peints. Seules celles qui la touchent comptent.",
      broom:
        "Glissez sur la glace pour viser, choisissez la force, et touchez Lancer. Dans certaines parties, vous poussez ensuite la pierre du pouce. Elle dévie en ralentissant.",
      hogLine:
        "Pour rester en jeu, une pierre doit passer l’épaisse ligne de jeu, sans dépasser la maison.",
      end: "Une fois toutes les pierres lancées, l’équipe la plus près du centre marque un point par pierre mieux placée que la meilleure de l’autre.",
      hammer:
        "La dernière pierre est le marteau. L’équipe qui marque le cède, et le plus haut total après toutes les manches gagne. À égalité, on ajoute d’ordinaire une manche.",
    },
    terms: {
      house: [
        "Maison",
        "maison",
        "Les cercles peints. Seules les pierres qui les touchent peuvent marquer.",
      ],
      button: ["Bouton", "bouton", "Le petit cercle au centre de la maison."],
      rings: [
        "4, 8 et 12 pieds",
        "(?:4|8|12) pieds|(?:avant|arrière) (?:4|8|12)",
        "Les cercles, selon leur largeur en pieds. L’avant est de votre côté.",
      ],
      end: [
        "Manche",
        "manches?",
        "Un tour de jeu : les deux équipes lancent toutes leurs pierres, puis l’une marque.",
      ],
      hammer: [
        "Marteau",
        "marteau",
        "La dernière pierre d’une manche, et un grand avantage. L’équipe qui marque le cède.",
      ],
      lie: [
        "Compter",
        "compte \\d",
        "« Rouge compte 2 » : les rouges marqueraient 2 si la manche finissait là.",
      ],
      steal: ["Vol", "vole?|vols", "Marquer dans une manche où l’autre équipe a le marteau."],
      force: [
        "Limiter à un point",
        "limité à un point",
        "Ne laisser qu’un point à l’équipe qui a le marteau.",
      ],
      blank: [
        "Manche nulle",
        "manche nulle",
        "Une manche où personne ne marque. Le marteau ne change pas de main.",
      ],
      broom: ["Balai", "balai", "Ce que vous visez. La pierre part vers lui, puis dévie."],
      weight: [
        "Pesanteur",
        "pesanteurs?|lourde|légère",
        "La force du lancer. Trop forte, la pierre est lourde, et trop faible, légère.",
      ],
      turn: [
        "Effet",
        "effet|(?:anti)?horaire",
        "La pierre tourne lentement, ce qui courbe son trajet : ↻ vers la droite, ↺ vers la gauche. Pour un droitier, ↻ est l’effet intérieur, et ↺ l’extérieur.",
      ],
      line: [
        "Large et serrée",
        "large|serrée",
        "Une pierre large part à l’extérieur du balai, et une serrée à l’intérieur.",
      ],
      sweep: [
        "Balayage",
        "balay(?:age|ée|er|ez)",
        "Frotter la glace devant une pierre, pour qu’elle aille plus loin. Un côté la garde droite, l’autre la fait courber. Frotter fort vous essouffle.",
      ],
      draw: ["Placement", "placements?", "Un lancer doux qui s’arrête dans la maison."],
      guard: [
        "Garde",
        "gardes?",
        "Une pierre arrêtée devant la maison, qui protège ce qui est derrière.",
      ],
      takeout: [
        "Sortie",
        "sorties?|frapper-rester",
        "Un lancer rapide qui met une pierre hors jeu.",
      ],
      hitWeights: [
        "Bloc, bande, ferme, normal",
        "bloc|ferme|normal",
        "Les pesanteurs de sortie, en partant de la plus douce. Fort est la plus grande.",
      ],
      comeAround: [
        "Contournement",
        "contournement",
        "Un placement qui se cache derrière une garde, où il est dur à frapper.",
      ],
      freeze: [
        "Gel",
        "gel",
        "Un placement qui se colle à une autre pierre, ce qui le rend dur à sortir.",
      ],
      raise: [
        "Montée, ou poussée",
        "montée|poussée",
        "Pousser une pierre plus loin dans la maison.",
      ],
      roll: [
        "Frapper-rouler",
        "frapper-rouler|roulé",
        "Une sortie après laquelle votre pierre glisse de côté, idéalement derrière une garde.",
      ],
      peel: [
        "Dégagement",
        "dégagement",
        "Une sortie très forte, qui enlève une garde et votre pierre avec elle.",
      ],
      double: [
        "Double, triple sortie",
        "(?:double|triple) sortie",
        "Un lancer qui sort deux pierres, ou trois.",
      ],
      runBack: [
        "Montée-sortie",
        "montée-sortie",
        "Envoyer une garde sur une pierre placée derrière elle.",
      ],
      inOff: ["Ricochet", "ricochet", "Rebondir sur une pierre de côté, vers le centre."],
      jam: [
        "Sortie bloquée",
        "sortie bloquée",
        "La pierre frappée en heurte une autre, et reste en jeu.",
      ],
      tick: [
        "Frôlement",
        "frôlement|déplacement de garde",
        "Effleurer une pierre, qui s’écarte et reste en jeu.",
      ],
      hogLine: [
        "Ligne de jeu",
        "ligne de jeu|entre les lignes",
        "La ligne épaisse qu’une pierre doit passer pour rester en jeu. Le temps entre les deux lignes indique sa vitesse.",
      ],
      teeLine: ["Ligne du T", "ligne du T", "La ligne qui traverse la maison en son centre."],
      backLine: [
        "Ligne arrière, lignes de côté",
        "ligne (?:arrière|de côté)",
        "Une pierre est hors jeu si elle passe la ligne arrière, ou touche une ligne de côté.",
      ],
      guardZone: [
        "Zone de garde",
        "zone de garde|protégée",
        "La glace devant la maison. Tant qu’elle est teintée de vert, en début de manche, on ne peut pas y sortir les gardes adverses.",
      ],
      powerPlay: [
        "Jeu de puissance",
        "jeu de puissance",
        "En double, une fois par partie : les deux pierres placées vont sur un côté, ce qui ouvre le centre.",
      ],
      skip: [
        "Premier, deuxième, troisième, capitaine",
        "\\((?:premier|deuxième|troisième|capitaine)\\)",
        "Les joueurs d’une équipe, dans l’ordre où ils lancent.",
      ],
      bonspiel: ["Tournoi", "bonspiel", "Au curling, on dit aussi un bonspiel."],
    },
  },

  hints: {
    throw: (guide) =>
      `La pierre vise le balai, puis suit ${guide ? "le ruban" : "la flèche"}. Touchez Lancer pour essayer.`,
    hand: "Visez, et touchez Lancer. Poussez ensuite la pierre du pouce, ou faites-la lancer.",
    broom: (guide) =>
      `Glissez sur la glace pour déplacer le balai. ${guide ? "Le ruban" : "La flèche"} montre où va la pierre.`,
    weight: (_guide, few) =>
      few
        ? "Garde s’arrête devant les cercles, Placement dedans. Sortie chasse une pierre."
        : "1 à 10 : où la pierre s’arrête. Bloc à Fort : pour sortir d’autres pierres.",
  },

  guide: {
    shot: (shot) => capital(SHOTS[shot]),
    fouls: {
      guard: "Trop tôt : cette garde est protégée",
      early: "Trop tôt pour sortir une pierre",
      tick: "Garde au centre : ils pourront la replacer",
    },
  },

  cheers: {
    feats: {
      triple: "Triple sortie !",
      double: "Double sortie !",
      runBack: "Montée-sortie !",
      inOff: "Ricochet !",
      raise: "Montée !",
      freeze: "Gel parfait !",
      comeAround: "Contournement !",
      button: "Sur le bouton !",
    },
    end: ({ points, stolen }) =>
      stolen ? (points > 1 ? `Vol de ${points} !` : "Vol !") : `${points} points !`,
  },

  share: {
    title: "Partager le lancer",
    send: "Partager",
    save: "Enregistrer l’image",
    copy: "Copier le lien",
    copied: "Copié. Collez-le dans une conversation.",
    failed: "Le partage a échoué. Enregistrez l’image, ou copiez le lien.",
    shot: (shot) => capital(SHOTS[shot]),
    byline: (by, end) => `${by}, ${end === 0 ? "tir au bouton" : `manche ${end}`}`,
  },

  hand: {
    title: "Lâchez la pierre",
    lane: "Lancer à la main",
    byThumb:
      "Appuyez sur la pierre. Elle monte seule : suivez-la, et lâchez quand elle passe la ligne verte.",
    byKey:
      "Appuyez sur Espace quand l’aiguille passe au centre, et lâchez au quatrième temps, sur la ligne verte.",
    heavy: "lourde",
    light: "légère",
    wide: "large",
    narrow: "serrée",
    forMe: "Lancer pour moi",
    back: "Changer le choix",
    calledOff: {
      early: "Trop vite. Suivez la pierre, et lâchez sur la ligne verte.",
      late: "Tenue trop longtemps. Lâchez quand la pierre passe la ligne verte.",
      short: "Pas lancée. Glissez vers le haut, et lâchez sur la ligne verte.",
      off: "Lancer annulé.",
    },
  },

  sweeping: {
    rolling: "Balayez pour prolonger le roulé",
    sides: { straight: "Droit", curl: "Courbe" },
    forCurl: "Ajouter de la courbe",
    curlByKey: "Tenez aussi Maj pour ajouter de la courbe.",
    struck: "La vôtre est frappée : balayez-la",
    setting: "Balayage",
    pad: "Balayer",
    rub: "‹ Frottez pour balayer ›",
    hold: "Frottez, ou tenez Espace",
    rubIce: "Frottez la glace pour balayer",
    byKey: "Tenez Espace pour balayer. Entrée commence et arrête.",
    breath: "Souffle",
    who: (names) => `Au balayage : ${names.join(", ")}`,
    band: "s’arrête par ici",
    ready: "Préparez-vous à balayer la leur, après le T",
    theirs: "Après le T : sortez la leur",
    advice: {
      light: "Légère : balayez !",
      close: "Près de la bonne pesanteur",
      heavy: "Lourde : laissez-la",
      narrow: "Serrée : balayez !",
      wide: "Large : balayez côté Courbe",
      onLine: "Laissez-la courber",
    },
  },

  ice: {
    names: ICES,
    about: {
      club: "Une glace plus lourde, qui courbe moitié moins.",
      arena: "Une glace rapide, qui courbe davantage.",
      unknown: "Vitesse, courbe et pentes inconnues : lisez les traces.",
    },
    flaw: ({ kind, x, pull }) =>
      `${kind === "run" ? "Elle avait un sillon" : `Elle penchait à ${pull < 0 ? "gauche" : "droite"}`}, ${offset(x)} du centre.`,
    stop: (weight) => `${weight} · par ici`,
    revealed: (past, cw, ccw) =>
      `La glace : un 7 finissait ${decimal(Math.abs(past), 1)} m ${past < 0 ? "avant" : "après"} le T, et courbait de ${decimal(cw, 1)} m ↻, ${decimal(ccw, 1)} m ↺.`,
  },

  turns: {
    names: { in: "effet intérieur", out: "effet extérieur" },
    short: { in: "int.", out: "ext." },
    leftHanded: "Gaucher",
    aboutHand: "Votre effet intérieur est ↺, et l’extérieur ↻",
    ice(given) {
      if (given.by === "stone") {
        const [stone, { brooms }] = [given.team === 1 ? "la rouge" : "la jaune", given];
        if (brooms <= 0) return brooms < 0 ? `sur ${stone}` : `bord de ${stone}`;
        return `à ${["un demi-balai", "un balai", "1½ balai", "2 balais", "2½ balais", "3 balais"][2 * brooms - 1]} de ${stone}`;
      }
      if (!("ring" in given)) return given.by === "centre" ? "ligne centrale" : "hors de la maison";
      const where = {
        edge: "bord du",
        inside: "juste dans le",
        beyond: "juste hors du",
        middle: "milieu du",
      };
      const ring = { button: "bouton", four: "4 pieds", eight: "8 pieds", twelve: "12 pieds" };
      return `${where[given.by]} ${ring[given.ring]}`;
    },
  },

  waiting: {
    thinking: (team) => `${team} réfléchit`,
    liningUp: (team) => `${team} place le balai`,
    measure: "On sort le bâton de mesure",
    nobody: "Invitez quelqu’un, ou lancez à sa place",
    away: "La partie attend son retour",
  },

  team: {
    people: "Personnes",
    say: "Dire un mot",
    says: (name, phrase) => `${name} : ${phrase}`,
    phrases: {
      goodCurling: "Bon curling !",
      niceShot: "Beau lancer",
      unlucky: "Pas de chance",
      oops: "Oups",
      thanks: "Merci",
      goodGame: "Belle partie",
      hurry: "Allez !",
      whoa: "Stop !",
    },
    whoseCall: (name) => (name ? `Selon ${name}` : "Votre choix"),
    stoneOf: (name, role) =>
      `${name ? `pierre de ${name}` : "votre pierre"}${role ? ` (${ROLES[role]})` : ""}`,
  },

  unfinished: {
    ended: (code) => `Salle ${code}, terminée en votre absence.`,
    against: (team) => `contre ${team}`,
    standing: (end, red, yellow, yourTurn) =>
      `${yourTurn ? "À vous" : "À eux"} · manche ${end} · ${red}–${yellow}`,
  },

  where: {
    button: "Où sont les pierres ?",
    none: "Aucune pierre en jeu.",
    areas: {
      button: "sur le bouton",
      four: "dans le 4 pieds",
      eight: "dans le 8 pieds",
      twelve: "dans le 12 pieds",
      guard: "en garde",
      behind: "derrière la ligne du T",
    },
    stone: (team, area, x, y) =>
      `${team} : ${area}, ${offset(x)}, ${decimal(Math.abs(y), 2)} m ${y < 0 ? "avant" : "après"} le T`,
  },

  seats: {
    title: "Votre équipe",
    both: "Les deux",
    watch: "Regarder",
    you: "Vous",
    nobody: "personne",
    away: (name) => `${name} (absent)`,
    people: (names) =>
      names.length > 2 ? `${names[0]} et ${names.length - 1} autres` : names.join(", "),
    last: "votre dernier choix",
    hasHammer: "avec le marteau",
    switchTo: (team) => `Aller à ${team}`,
    join: "Choisir une équipe",
    team: (team) => `Équipe ${team}`,
    player: (id) => `Joueur ${id}`,
    named: (team, name) => (name === `Équipe ${team}` ? name : `Équipe ${team} : ${name}`),
  },

  settings: {
    title: "Réglages de la partie",
    ends: (ends) => count(ends, "manche"),
    chip,
    fromStart: "Partir plutôt d’une piste vide",
    stones: (stones) => count(stones, "pierre"),
    unusual,
    summary: (format) => [chip(format), ...unusual(format)],
    groups: {
      preset: "Formules",
      level: "Niveau",
      rules: "Règles",
      ends: "Manches",
      stones: "Pierres par équipe",
      pace: "Rythme",
      delivery: "Précision",
      ice: "Glace",
    },
    presets: { classic: "Classique", quick: "Rapide", championship: "Championnat" },
    championshipInShort: "Champ.",
    aboutPresets: {
      classic: "La partie complète, sans écart.",
      quick: "Cinq minutes : à la main, avec balayage et guide.",
      championship: "À la main, avec balayage, sur une glace à lire.",
    },
    details: "Détails",
    done: "Terminé",
    guide: "Guide",
    rules: RULES,
    pace: { brisk: "Rythme vif", real: "Rythme réel" },
    delivery: DELIVERIES,
    about: {
      classic: (stones) => `${stones} pierres chacun. Toute pierre peut être sortie.`,
      world: (stones) =>
        `Les gardes sont protégées pendant ${stones < 8 ? "trois" : "cinq"} pierres.`,
      doubles: () => "Cinq pierres chacun, deux placées, un jeu de puissance.",
    },
    changed: (settings) =>
      `Nouveaux réglages : ${[chip(settings), ...extras(settings), `rythme ${settings.pace === "real" ? "réel" : "vif"}`, DELIVERIES[settings.delivery].toLowerCase()].join(", ")}.`,
  },

  computer: {
    title: "Contre l’ordinateur",
    name: "Ordinateur",
    start: "Commencer",
    nowAt: (level) => `Vous jouez contre l’ordinateur, niveau ${level}.`,
    level: (level) => `niveau ${level}`,
    quickLength: "5 min",
    next: (level) => `Niveau ${level}`,
    change: "Changer de niveau ou de réglages",
    remove: "Jouer plutôt contre un ami",
    levels: { beginner: "Débutant", club: "Club", champion: "Champion" },
    calls: (team, shot) => `${team} annonce ${SHOTS[shot]}`,
  },

  push: {
    soon: (time: string) => `Votre partie de ligue a lieu ${time}`,
    overdue: "Une partie de ligue n’a pas été jouée",
    offerReminders: "Me rappeler mes parties",
    offerOverdue: "M’avertir des parties non jouées",
    title: "Notifications",
    turn: "À vous de jouer",
    won: (winner) => `${winner} a gagné`,
    rematch: "On vous propose une revanche",
    joined: (name) => `${name} est là`,
    called: "Votre partie commence",
    versus: (one, other) => `${one} contre ${other}`,
    offer: "M’avertir quand c’est à moi",
    offerJoin: "M’avertir à son arrivée",
    offerCall: "M’avertir de notre partie",
    on: "Vous recevrez une notification en votre absence.",
    off: "Les notifications sont désactivées.",
    share: "Envoyer « À vous »",
    nudge: (team) => closed(`À vous de jouer, ${team}`, " !"),
    obstacles: {
      insecure: "Les notifications exigent HTTPS, et cette adresse est en HTTP.",
      install: "Sur iPhone ou iPad, les notifications exigent Hogline sur l’écran d’accueil.",
      unsupported: "Ce navigateur ne peut pas recevoir les notifications de Hogline.",
      blocked:
        "Les notifications sont refusées pour ce site. Autorisez-les dans les réglages du navigateur.",
    },
    asked: (name) => `${name} attend votre réponse`,
    lastMatch: (result) => `Dernière partie : ${result}`,
    working: "Les notifications sont activées",
    showHow: "Comment faire",
  },

  puzzles: {
    title: "Problèmes",
    today: "Le lancer du jour",
    todayShort: "Auj.",
    aboutToday: "une pierre, trois essais",
    shotOf: (day) => `Le lancer du ${day}`,
    puzzle: (number, theme) => `Problème ${number}${theme ? ` : ${theme}` : ""}`,
    themes: {
      draw: "Placement",
      comeAround: "Contourner",
      double: "Double",
      raise: "Montée",
      runBack: "Montée-sortie",
      freeze: "Gel",
      call: "Le bon choix",
    },
    anyTheme: "Tous",
    byTheme: "Thèmes",
    days: "Le lancer de chaque jour",
    earlier: "Jours précédents",
    score: (points) => `Dernière pierre : marquez ${points} pour les rouges.`,
    lie: (points) => `Dernière rouge : placez-en ${points} en position de marquer.`,
    freeze: "Gelez sur la jaune la plus proche du centre.",
    call: (lead, ends) =>
      `Dernière rouge, ${ends === 1 ? "" : "avant-"}dernière manche, ${lead === 0 ? "à égalité" : `${-lead} de retard`}. À vous de choisir.`,
    whyBlank: "Il faut annuler : videz la maison, et gardez le marteau pour la dernière manche.",
    whyAll: (points) => `Il faut viser ${points} : à ce score, moins serait bien pire.`,
    triesLeft: (tries) => `Encore ${count(tries, "essai")}.`,
    came: (points, scored) =>
      points === 0
        ? "Rien ne compte."
        : `Les ${points > 0 ? "rouges" : "jaunes"} ${scored ? "marquent" : "en ont"} ${Math.abs(points)}.`,
    madeIn: (tries) => (tries === 1 ? "Du premier coup !" : `Réussi en ${tries} essais !`),
    notMade: "Pas cette fois",
    streak: (days) => `${count(days, "jour")} de suite`,
    level: (level) => `Niveau ${level}`,
    tomorrow: "Un nouveau lancer vous attend demain.",
    answer: "Voir la solution",
    giveUp: "Renoncer",
    done: "Terminé",
    next: "Le suivant",
    more: "Autres problèmes",
    missed: "Occasions ratées",
    missedIn: (end) => `Une occasion en manche ${end}`,
    nowRed: "Ici, vos pierres sont rouges.",
    inTheMatch: (points) =>
      `Dans la partie, votre pierre ${points === 0 ? "ne laissait aucun point" : `${points > 0 ? "vous" : "leur"} laissait ${count(Math.abs(points), "point")}`}.`,
    noneMissed: "Il ne reste aucune occasion ratée à rejouer dans cette partie.",
    badDate: "La date de ce lien n’existe pas. Voici le lancer du jour.",
    notYet: "Ce jour n’est pas encore arrivé. Voici le lancer du jour.",
  },

  practice: {
    tooLongToPlay: (ends) => `Avec ce pointage, il peut rester au plus ${count(ends, "manche")}.`,
    usePosition: "Utiliser cette position",
    aboutUsing: "La partager, la jouer ou l’enseigner",
    playMatch: (stones) =>
      `Ou jouez la suite avec les rouges, et ${count(stones, "pierre")} à lancer. Situation change cela.`,
    withFriend: "Contre un ami",
    tooManyToPlay:
      "Il y a plus de pierres en jeu que de pierres lancées. Retirez-en, ou laissez-en moins à lancer.",
    alreadyWon: "Avec ce pointage, la partie est déjà finie.",
    title: "Exercice",
    about: "Glissez les pierres, ou sortez-les. Les défis sont dans le menu.",
    left: (rules, stones) =>
      `Règles : ${RULES[rules]}. Il reste ${count(stones, "pierre")} dans la manche.`,
    stakes: (red, yellow, ends, hammer) =>
      `Rouge ${red}, Jaune ${yellow}, ${ends === 1 ? "dernière manche" : `encore ${ends} manches`}. Marteau : ${hammer}.`,
    situation: "Situation",
    points: ["Score rouge", "Score jaune"],
    endsLeft: "Manches à jouer",
    stonesLeft: "Pierres à lancer",
    hammer: "Marteau",
    wouldBreak: {
      guard: "Faute : ce lancer sortirait une garde protégée",
      early: "Faute : ce lancer sortirait une pierre trop tôt",
      tick: "Faute : ce lancer déplacerait une garde au centre",
    },
    add: { 1: "Ajouter une pierre rouge", 2: "Ajouter une pierre jaune" },
    throwAs: { 1: "En rouge", 2: "En jaune" },
    undo: "Annuler",
    showMe: "Trajet",
    hint: "Indice",
    thinking: "L’ordinateur réfléchit…",
    hinted: (shot) => `L’ordinateur jouerait ${SHOTS[shot]}`,
    answer: "Voici une solution, à lancer",
    full: "La piste est pleine. Sortez d’abord une pierre.",
    badLink: "La position de ce lien est incomplète. La piste est donc vide.",
    allDrills: "Défis",
    emptySheet: "Piste vide",
    share: "Partager",
    made: "Réussi !",
    missed: "Pas tout à fait",
    faults: {
      hogged: "Elle n’a pas passé la ligne de jeu.",
      through: "Elle a passé la ligne arrière.",
      side: "Elle a touché la ligne de côté.",
      short: "Elle s’est arrêtée avant la pierre.",
      outside: "Elle s’est arrêtée hors de la maison.",
      offRing: "Elle s’est arrêtée hors du cercle rouge.",
      raisedOff: "Votre garde ne s’est pas arrêtée sur le cercle rouge.",
      notShot: "Elle n’est pas la plus proche du centre.",
      noGuard: "Elle est allée trop loin pour une garde.",
      uncovered: "Elle ne couvre pas votre pierre rouge.",
      pushed: "Elle a repoussé la pierre.",
      notFrozen: "Elle ne s’est pas collée devant la pierre.",
      noBetter: "Ce n’est pas mieux.",
      wrecked: "Elle a accroché une pierre en chemin.",
      missed: "Elle a manqué la pierre.",
      wrongStone: "Elle a d’abord frappé la mauvaise pierre.",
      stillInPlay: "La jaune est toujours en jeu.",
      onlyOne: "Une seule jaune est sortie.",
      rolledOut: "Votre pierre a roulé hors de la maison.",
      shooterStayed: "Votre pierre est restée en jeu.",
      exposed: "Votre pierre n’est pas derrière la garde.",
      notCounting: "Aucune rouge ne compte.",
      unswept: "Personne ne l’a balayée.",
      heldStraight: "Elle n’a été balayée que du côté Droit.",
      notInCorner: "Elle n’est pas devant la maison, sur un côté.",
      notOnCentre: "Elle n’est pas devant la maison, près de la ligne centrale.",
      foul: "Les règles ne le permettent pas encore.",
      tooFew: "Les rouges peuvent faire mieux.",
      tooMany: "À ce pointage, le marteau vaut davantage.",
    },
    advice: {
      plain: {
        light: (much) => (much ? "Beaucoup trop légère." : "Trop légère."),
        heavy: (much) => (much ? "Beaucoup trop lourde." : "Trop lourde."),
      },
      weight: {
        light: (much) => `Il faut ${much ? "bien " : ""}plus de pesanteur.`,
        heavy: (much) => `Il faut ${much ? "bien " : ""}moins de pesanteur.`,
      },
      timing: { light: "Lâchez plus tard.", heavy: "Lâchez plus tôt." },
      straighter: "Poussez plus droit.",
      swept: {
        light: "Balayez plus, ou lancez plus fort.",
        heavy: "Balayez moins, ou lancez moins fort.",
      },
      otherTurn: "Essayez l’autre effet.",
      broom: (side, size) =>
        `Placez le balai ${{ little: "un peu ", usual: "", far: "bien " }[size]}plus à ${side === "left" ? "gauche" : "droite"}.`,
      release: "Le choix était bon, mais pas le lâcher.",
    },
    better: "Mieux que dans la partie !",
    against: (chance, played) =>
      `${percent(chance)} de chances, contre ${percent(played)} dans la partie.`,
    again: "Réessayer",
    next: "Défi suivant",
    drillTitle: (number, name) => `Défi ${number} : ${name}`,
    drills: {
      draw: [
        "Placement",
        "Évitez la pierre de devant, et finissez le plus près du centre.",
        "La pierre s’éloigne du balai en courbant : visez à côté.",
      ],
      guard: [
        "Garde",
        "Arrêtez-vous avant la maison, devant votre pierre rouge.",
        "De 1 à 3, la pierre s’arrête avant la maison. Une garde bloque les sorties.",
      ],
      hitAndStay: [
        "Frapper-rester",
        "Sortez la jaune, et restez dans la maison.",
        "Une pierre rapide courbe moins. En plein centre, la vôtre s’arrête net.",
      ],
      comeAround: [
        "Contourner",
        "Entrez dans la maison, et cachez-vous derrière la garde.",
        "Une pierre courbe surtout à la fin : elle peut passer la garde, puis rentrer.",
      ],
      freeze: [
        "Gel",
        "Arrêtez-vous tout contre l’avant de la jaune.",
        "Une pierre gelée est dure à sortir : le choc la traverse.",
      ],
      peel: [
        "Dégagement",
        "Sortez la garde, et sortez vous aussi.",
        "Frappez fort la moitié de la pierre, et les deux quittent la piste.",
      ],
      raise: [
        "Montée",
        "Poussez votre garde dans le cercle rouge.",
        "Lancez comme pour un placement. La garde finit le trajet.",
      ],
      hitAndRoll: [
        "Frapper-rouler",
        "Sortez la jaune, et roulez derrière votre garde.",
        "Frappez un peu du côté vers lequel vous voulez rouler.",
      ],
      double: [
        "Double",
        "Sortez les deux pierres jaunes.",
        "Frappez la première de côté, pour qu’une des deux aille sur la seconde.",
      ],
      runBack: [
        "Montée-sortie",
        "Envoyez votre garde sur la jaune, et gardez le point.",
        "Sur la glace classique, une pierre frappée ne tourne pas : elle va tout droit.",
      ],
      release: [
        "Lâcher",
        "Lancez à la main, et arrêtez-vous sur le cercle rouge.",
        "Trop tôt, elle est légère ; trop tard, lourde. Écoutez le rythme, et poussez droit.",
      ],
      sweep: [
        "Balayer",
        "Cette pierre part légère. Balayez-la jusqu’au cercle rouge.",
        "Le balayage porte la pierre plus loin et plus droit, surtout s’il commence tôt.",
      ],
      sweepCurl: [
        "Balayer pour courber",
        "Elle part légère, à gauche. Balayez côté Courbe, jusqu’au cercle rouge.",
        "Frottez du côté où la pierre courbe. Elle va aussi loin, et courbe davantage.",
      ],
      drag: [
        "Effet de traînée",
        "Sur glace de club, frappez vos pierres gelées pour que la seconde sorte la jaune.",
        "La seconde est entraînée du côté où vous envoyez la première. Pas sur la glace classique.",
      ],
    },
  },

  replay: {
    title: "Revoir",
    about: "Ouvrez une partie téléchargée depuis n’importe quel Hogline.",
    open: "Ouvrir un fichier",
    download: "Télécharger",
    copyScore: "Copier le score",
    play: "Lecture",
    pause: "Pause",
    speed: "Vitesse",
    keys: {
      endBack: "Manche précédente",
      left: "Pierre précédente",
      right: "Pierre suivante",
      endOn: "Manche suivante",
    },
    chart: "La partie, pierre par pierre",
    stone: (shot, of) => (shot === 0 ? count(of, "pierre") : `Pierre ${shot} sur ${of}`),
    chance: (team, chance) => `${team} : ${percent(chance)} de chances`,
    report: "Bilan",
    shareShot: "Partager",
    efficiency: "Deux ou plus avec le marteau",
    outOf: (some, all) => `${some} sur ${all}`,
    steals: "Vols",
    forces: "Rival limité à un point",
    bestShot: "Meilleur lancer",
    bestShotWas: (by, shot, end) => `${by}, ${SHOTS[shot]}, manche ${end}`,
    bestShotGave: (chance, without) =>
      `${percent(chance)} de chances, contre ${percent(without)} en cas de raté`,
    whatElse: "Et sinon ?",
    played: (shot, call, chance) => `Joué : ${SHOTS[shot]}, ${call}${toWin(chance)}`,
    computer: (shot, call, chance) => `Ordinateur (vert) : ${SHOTS[shot]}, ${call}${toWin(chance)}`,
    analysing: (done, total) => (total ? `Analyse : pierre ${done} sur ${total}…` : "Analyse…"),
    aboutChances: "Chances avant le lancer, écarts compris.",
    playFromHere: "Jouer d’ici",
    tooLarge: (megabytes) =>
      `Ce fichier est trop gros pour une partie : la limite est de ${megabytes} Mo.`,
    cutShort: "Ce fichier est tronqué ou abîmé. Téléchargez-le de nouveau.",
    notUtf8:
      "Ce fichier n’est pas du texte UTF-8. Enregistrez-le en UTF-8, ou téléchargez-le de nouveau.",
    notARecord: "Ce fichier n’est pas une partie de Hogline.",
    unreadable: {
      recordNewer: () => "Cette partie vient d’une version plus récente de Hogline.",
      recordDamaged: () => "Ce n’est pas une partie de Hogline, ou elle est endommagée.",
    },
  },

  coach: {
    reason({ means, purpose }) {
      const does = {
        coverAtSide: "Un abri sur le côté, et le centre reste ouvert",
        closesMiddle: "Elle ferme le centre",
        protects: "Elle protège votre pierre de point",
        buries: "Elle se cache derrière une garde",
        hasBacking: "Bien appuyée, elle est dure à sortir",
        opensFront: "Elle dégage l’avant",
        splits: "Elle écarte vos pierres",
        clearsHouse: "Elle garde la maison vide",
        takesShot: "Elle prend le point",
        adds: "Elle ajoute un point",
        cutsDown: "Elle leur enlève des points",
        buildsUp: "Elle prépare la suite",
        leavesAlone: "Elle ne touche à rien",
      };
      const aims = {
        two: "pour deux ou plus",
        one: "pour un point",
        blank: "pour annuler, et garder le marteau",
        steal: "pour voler",
        force: "pour les limiter à un",
        limit: "pour limiter les dégâts",
      };
      return `${does[means]} : jouez ${aims[purpose]}.`;
    },
    title: "Coach",
    pages: { figures: "Réussite", calls: "Choix", throws: "Ratés" },
    groups: { all: "Tout", draw: "Plac.", hit: "Sorties" },
    grade: (grade) => `note ${grade}/4`,
    aboutFigures:
      "Chaque lancer est noté de 0 à 4, selon ce qui était demandé. C’est le geste qui est jugé, pas le choix.",
    stone: (byline, stone) => `${byline}, pierre\u00a0${stone}`,
    cost: (cost) => `Cela a coûté ${percent(cost)} de chances.`,
    wrongCall: (called, better) =>
      called === better
        ? `${capital(SHOTS[called])}, oui, mais avec un autre balai ou une autre pesanteur.`
        : `C’était ${SHOTS[called]}. Mieux : ${SHOTS[better]}.`,
    badThrow: (called, miss) => `Pour ${SHOTS[called]} : ${miss}.`,
    noWrongCalls: "Aucun choix n’a coûté cher.",
    noBadThrows: "Aucun lancer n’a coûté cher.",
    notForFiles:
      "Seuls les choix des parties de ce site sont jugés. Essayez « Et sinon ? » sur une pierre.",
    see: (stone) => `Revoir : ${stone}`,
    tryAgain: "Rejouer",
    hinted: (shot, chance) => `${capital(SHOTS[shot])}${toWin(chance)}`,
    does(removes, lies, last) {
      const [own, theirs] = last ? ["marque", "concède"] : ["compte", "les laisse compter"];
      const house =
        lies === 0 ? "ne laisse aucun point" : `${lies > 0 ? own : theirs} ${Math.abs(lies)}`;
      return `${capital(removes > 0 ? `sort ${count(removes, "pierre")} et ${house}` : house)}.`;
    },
    made: (share) => `Réussite : ${percent(share)}.`,
    withHammer: (two, steal) =>
      `${two === undefined ? "Vol" : `Deux ou plus ${percent(two)}, vol`} subi ${percent(steal)}.`,
    withoutHammer: (steal, two) => `Vol ${percent(steal)}, deux ou plus concédés ${percent(two)}.`,
    playIt: "Le préparer",
  },

  club: {
    lobby: "Salon",
    friend: "Rejoindre un ami",
    compete: "Compétition",
    aboutEvents: "Une soirée pour plusieurs équipes",
    aboutLadder: "D’après les parties classées",
    matches: "Parties",
    aboutMatches: "Les dernières parties jouées sur cet appareil.",
    noMatches: "Les parties que vous jouerez sur cet appareil s’afficheront ici.",
    older: "Parties plus anciennes",
    ladder: "Classement",
    account: "Compte",
    list: "Visible au salon",
    waiting: "En attente d’un adversaire",
    empty: "Personne n’attend pour l’instant.",
    wait: "Attendre quelqu’un",
    playRated: "Partie classée",
    rated: "Classée",
    join: "Jouer",
    return: "Revenir",
    newHere: "Nouveau ? Touchez « Prendre ce nom ».",
    playing: "Sur la glace",
    noLadder: "Personne n’a encore joué de partie classée.",
    record: (wins, losses) => `${count(wins, "victoire")}, ${count(losses, "défaite")}`,
    standing: (rank, rating, record) =>
      `${rank ? `Rang ${rank}` : "Pas encore classé"} · ${rating} · ${record}`,
    against: (won, name) => `${won ? "Victoire" : "Défaite"} contre ${name ?? "un ancien joueur"}`,
    change: (points) => `Cote ${points > 0 ? "+" : "−"}${Math.abs(points)}`,
    week: "Les dix meilleurs de la semaine",
    page: (page, pages) => `${page} sur ${pages}`,
    previous: "Page précédente",
    next: "Page suivante",
    back: "Retour au classement",
    aboutAccount: (least) =>
      `Seules les parties classées en demandent un. Le mot de passe a ${least} caractères ou plus. Sans courriel, seul l’hôte du site peut le réinitialiser.`,
    password: "Mot de passe",
    newPassword: "Nouveau mot de passe",
    signIn: "Se connecter",
    claim: "Prendre ce nom",
    signOut: "Se déconnecter",
    changePassword: "Changer le mot de passe",
    passwordChanged: "Mot de passe changé. Vos autres appareils sont déconnectés.",
    delete: "Supprimer le compte",
    keep: "Le garder",
    deleteForGood: "Supprimer pour de bon",
    aboutDeleting:
      "Votre nom, votre cote et vos résultats disparaîtront. Tapez votre mot de passe pour continuer.",
    deleted: "Votre compte est supprimé.",
    missing: {
      name: "Tapez votre nom.",
      password: "Tapez votre mot de passe.",
      newPassword: "Tapez un nouveau mot de passe.",
    },
    stopWaiting: "Ne plus attendre",
    signInToPlay: "Se connecter pour jouer",
    toMatch: "Y aller",
    leaveTitle: "Quitter cette partie classée ?",
    leave: "Quitter",
    clockRuns:
      "Le temps court en votre absence : après une minute, vous pouvez perdre par forfait.",
    signInFirst: "D’abord, un compte",
    listed: "au salon, en attente d’un adversaire",
    needsTwo: "Classée : elle commence quand deux joueurs connectés ont pris place",
    needsRival: "Classée : on attend un adversaire",
    waitingFor: (name, seconds) => `On attend ${name}${seconds > 0 ? ` : ${seconds} s` : ""}`,
    dropped: (name) => `${name} a décroché`,
    slow: (name) => `${name} ne joue pas`,
    choiceIn: (seconds) => `Dans ${seconds} s, vous pourrez choisir la suite.`,
    choose: "À vous de choisir. Une partie annulée ne change aucune cote.",
    notBackSince: {
      server: "Le serveur a redémarré depuis son dernier passage : il n’y a donc pas de forfait.",
      host: "L’hôte du site a fermé la salle depuis son dernier passage : il n’y a donc pas de forfait.",
    },
    remedies: { win: "Prendre la victoire", wait: "Attendre 60 s", void: "Annuler" },
    neverSaw:
      "Cette partie ne s’est pas affichée chez l’adversaire : il n’y a donc pas de forfait.",
    signedInOn: (devices) => `Session ouverte sur ${count(devices, "appareil")}.`,
    signOutOthers: "Déconnecter les autres",
    othersSignedOut: "Vos autres appareils sont déconnectés.",
  },

  clock: {
    thinking: "Minutes de réflexion",
    minutes: (minutes) => (minutes === 0 ? "∞" : String(minutes)),
    thinkingOf: (minutes) =>
      minutes === 0 ? "Réflexion sans limite" : `${minutes} min de réflexion, pour la partie`,
    thinkingLeft: (team, minutes, seconds) => `${team} a ${minutes} min ${seconds} s de réflexion`,
    title: "Chrono",
    card: "Chrono, égalité",
    about:
      "Le temps écoulé, la pierre part comme vous l’avez visée, sinon vers le bouton. La réflexion épuisée, un tour dure 10 s. Au tir au bouton, chacun lance une pierre.",
    left: (seconds) => `Il reste ${count(seconds, "seconde")}`,
    setting: (seconds) => (seconds === 0 ? "Non" : `${seconds} s`),
    ranOut: "Temps écoulé",
    threw: (team) => `Temps écoulé pour ${team}`,
    chose: (team, restored) =>
      `Temps écoulé pour ${team} : ${restored ? "pierres replacées" : "marteau pris"}`,
  },

  buttonDraw: {
    title: "Tir au bouton",
    measured: "Mesuré",
    again: "Égalité : on recommence",
    byLot: "Toujours à égalité : le sort a tranché.",
    next: "Un tir au bouton va trancher.",
    winsHammer: (team) => `${team} gagne le marteau`,
    winsChoice: (team) => `${team} gagne le choix`,
    about: {
      hammer: "Le marteau va au plus près du centre",
      tiebreak: "Le plus près du centre gagne",
    },
    settings: { firstHammer: "Tir pour le marteau", tiebreak: "Tir si égalité" },
  },

  event: {
    leagueChampion: (team) => `${team} remporte la ligue !`,
    theirTurn: "À l’adversaire",
    play: "Jouer",
    underWay: "commencée",
    leagueName: (weekday) => `Ligue du ${weekday}`,
    aboutSeason:
      "Une saison de parties pour plusieurs équipes, à partir d’un seul lien. Aucun compte n’est requis.",
    nextDate: (date) => `Prochaine ronde : ${date}`,
    howMany: "Équipes ?",
    howLong: "Quelle durée ?",
    hours: (hours) => count(hours, "heure"),
    season: "Une saison",
    league: "Ligue",
    aboutLeague:
      "Chaque ronde a sa date. Une partie peut se jouer en avance ou en retard, et personne ne perd par forfait.",
    leagueLength: (teams, rounds) => `${count(teams, "équipe")} : ${count(rounds, "date")}`,
    firstDate: "Première ronde",
    every: "Intervalle",
    days: (days) => (days % 7 === 0 ? count(days / 7, "semaine") : count(days, "jour")),
    advance: "Qualifiées par poule",
    pool: (letter) => `Poule ${letter}`,
    playoffs: "Éliminatoires",
    seeded: "Classer par ordre d’inscription",
    listed: "Afficher parmi les tournois du club",
    listing: "Les tournois du club",
    aboutListing: "Ce qui s’en vient, et qui a gagné",
    coming: "À venir et en cours",
    noneListed:
      "Aucun tournoi n’est encore affiché. Son organisateur peut l’afficher depuis son menu.",
    ownGames: "Vos parties",
    overdue: "en retard",
    calendar: "Ajouter à mon calendrier",
    aboutCalendar:
      "Abonnez-vous, et votre calendrier suivra tout changement de date. Dans Google Agenda, copiez le lien et ajoutez-le par son URL.",
    subscribe: "S’abonner",
    leagueEntered: (date) => `C’est noté. Première ronde : ${date}`,
    leaguePending: "Votre prochaine partie attend d’autres résultats.",
    toNext: "Aller au tournoi suivant",
    title: "Tournoi",
    make: "Organiser un tournoi",
    about: "Une soirée de parties entre plusieurs équipes, avec un seul code QR et sans compte.",
    name: "Nom du tournoi",
    usualName: (weekday) => `Tournoi du ${weekday}`,
    format: "Type de tournoi",
    formats: {
      doubleKnockout: "Double élimination",
      pools: "Poules",
      knockout: "Élimination",
      roundRobin: "À la ronde",
      schenkel: "Schenkel",
    },
    aboutFormats: {
      knockout: "Une défaite, et c’est fini.",
      doubleKnockout: "Deux défaites, et c’est fini.",
      roundRobin: "Chaque équipe affronte toutes les autres.",
      pools: "De petits tournois à la ronde, puis une élimination entre les meilleures.",
      schenkel: "Chaque équipe joue à chaque ronde, contre une équipe de même rang.",
    },
    takes: (least, most) => `De ${least} à ${most} équipes.`,
    playoff: "Éliminatoires Page",
    aboutPlayoff: "Les quatre premières se disputent ensuite le titre.",
    rounds: "Rondes",
    roundsOf: (rounds) => count(rounds, "ronde"),
    noClock: "Sans chrono, personne ne perd par forfait.",
    length: (teams, minutes) =>
      `${count(teams, "équipe")} : environ ${minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${String(minutes % 60).padStart(2, "0")}` : ""}`}`,
    create: "Créer le tournoi",
    earlier: "Vos tournois",
    open: "Ouvrir",
    qr: "Code QR du lien de ce tournoi",
    message: "Viens jouer à notre tournoi de curling.",
    teams: "Équipes",
    teamCount: (teams) => count(teams, "équipe"),
    playerCount: (players) => count(players, "joueur"),
    unnamed: (place) => `Joueur ${place}`,
    teamName: "Nom de l’équipe",
    startTeam: "Créer l’équipe",
    orJoin: "Ou joignez-vous à une équipe",
    joinTeam: (team) => `Jouer avec ${team}`,
    invited: (team) => closed(`On vous invite à jouer avec ${team}`),
    notNow: "Pas maintenant",
    playFor: (team, others) =>
      `Vous jouez pour ${team}${others > 0 ? `, avec ${count(others, "autre")}` : ""}`,
    inviteTeammate: "Inviter un coéquipier",
    teamLink: "Lien de l’équipe",
    aboutTeamLink: (team) => closed(`Quiconque ouvre ce lien peut jouer pour ${team}`),
    called: "Votre partie commence.",
    playNow: "Jouer maintenant",
    versus: (one, two) => `${one} contre ${two}`,
    next: {
      entry: "C’est noté. Gardez cette page ouverte : elle vous mènera à votre première partie.",
      outside:
        "Le tournoi a commencé. Pour jouer, demandez son lien à une équipe. En attendant, regardez.",
      paused: "Le tournoi est en pause.",
      against: (team) => `Vous affronterez ${team}, dès que cette équipe sera libre.`,
      bye: "Vous avez un laissez-passer. Cette page vous appellera pour la suite.",
      pending: "Votre prochaine partie dépend d’autres résultats. Cette page vous appellera.",
      done: "Vos parties sont jouées. Le reste se décide sur les autres pistes.",
      out: "Votre tournoi s’arrête ici. Restez pour regarder !",
      withdrawn: "Votre équipe s’est retirée.",
      computer: "L’ordinateur joue pour votre équipe.",
      computerFinishes:
        "L’ordinateur termine cette partie pour votre équipe. La prochaine est à vous.",
    },
    champion: (team) => `${team} remporte le tournoi !`,
    placed: (rank, of) => `Votre rang : ${rank} sur ${of}.`,
    tabs: { standings: "Classement", draw: "Horaire", watch: "Regarder" },
    columns: { team: "Équipe", wins: "Vict.", losses: "Déf.", ends: "Man.", points: "Points" },
    round: (round) => `Ronde ${round}`,
    stages: {
      quarter: "Quarts de finale",
      semi: "Demi-finale",
      final: "Finale",
      oneTwo: "1 contre 2",
      threeFour: "3 contre 4",
      unbeaten: "Invaincues",
      oneLoss: "Une défaite",
      finalAgain: "Seconde finale",
    },
    semis: "Demi-finales",
    finished: "Terminé",
    sheet: (sheet) => `Piste ${sheet}`,
    byes: (teams) => `Laissez-passer : ${list(teams)}`,
    bye: "Laissez-passer",
    toCome: "À venir",
    unknown: "À déterminer",
    withdrawn: "retirée",
    won: (team) => `${team} a gagné`,
    bothLost: "Les deux perdent",
    how: {
      given: "sur décision de l’organisation",
      forfeit: "par forfait",
      withdrawn: "par abandon",
      lot: "au sort",
      conceded: "par concession",
      ranOut: "l’autre équipe étant à court de pierres",
      buttonDraw: "au tir au bouton",
    },
    levelSoFar: "à égalité pour l’instant",
    tieBreaks: {
      headToHead: "égalité : face-à-face",
      ends: "égalité : manches",
      points: "égalité : points",
      lot: "égalité : au sort",
    },
    noGames: "Aucune partie n’est en cours.",
    waitingFor: (teams) => `On attend ${list(teams)}`,
    forfeitIn: (teams, minutes) => `On attend ${list(teams)} : forfait dans ${minutes} min`,
    results: "Télécharger les résultats",
    back: "Retour au tournoi",
    backIn: (seconds) => `dans ${seconds} s`,
    pausedGame: "Le tournoi est en pause. Le chrono est arrêté.",
    nobodyCame: "Aucune des deux équipes n’est venue.",
    redrawn: "L’organisation a annulé cette partie. La page du tournoi indique la suite.",
    entered: "C’est noté.",
    stayAwake:
      "Gardez cette page ouverte et l’écran allumé : un téléphone verrouillé ne peut pas être appelé.",
    closed: "Les inscriptions sont closes. Pour jouer, demandez son lien à une équipe.",
    teamRemoved: "L’organisation a supprimé votre équipe.",
    takenOff: "Vous ne faites plus partie d’une équipe de ce tournoi.",
    untold: (teams) => `Impossible de prévenir ${list(teams)}`,
    organiserDecides: (teams) =>
      `On attend ${list(teams)}, qu’on n’a pas pu prévenir : l’organisation décidera.`,
  },

  organiser: {
    againEarly:
      "Ce tournoi n’est pas terminé. Il continue, et ses joueurs se verront aussi proposer le nouveau.",
    datePassed: "Cette date est passée.",
    again: "Le refaire",
    aboutAgain: "Un nouveau tournoi, avec les mêmes équipes et les mêmes joueurs",
    score: "Saisir un score",
    figureOf: (figure, team) => `${figure} : ${team}`,
    date: "Date",
    notPlayed: (game) => `La partie ${game} n’a pas été jouée`,
    moreOverdue: (games) => `L’horaire en compte ${games} de plus.`,
    aboutOverdue: "Donnez le résultat, changez la date, ou laissez-la se jouer en retard.",
    aboutLeagueStart:
      "L’horaire est établi, et toutes ses parties peuvent dès lors se jouer. Vous pourrez encore ajouter une équipe.",
    link: "Lien d’organisation",
    aboutLink:
      "Quiconque ouvre ce lien dirige le tournoi. Gardez-le, si vous changez de téléphone.",
    welcome: "Cet appareil dirige maintenant le tournoi.",
    start: "Commencer",
    startTitle: "Commencer le tournoi ?",
    aboutStart:
      "Le tirage est fait, et les équipes sont fixées. On peut encore s’y joindre par leur lien.",
    needs: (teams) => `Il faut au moins ${teams} équipes`,
    emptyTeams: (teams) => closed(`Personne ne joue encore pour ${list(teams)}`),
    notYet: "Pas encore",
    playToo: "Vous jouez aussi ?",
    addTeams: "Ajouter des équipes",
    names: "Noms des équipes",
    aboutList: "Tapez les noms, un par ligne, ou collez une liste ou un tableau entier.",
    checkList: "Vérifier la liste",
    aboutPreview: "Rien n’est encore ajouté. Décochez ce qui n’est pas une équipe.",
    column: "Colonne",
    allColumns: "Toutes les colonnes",
    unfit: {
      long: `plus de ${MAX_NAME_LENGTH} caractères`,
      entered: "déjà inscrite",
      twice: "en double",
    },
    changeList: "Modifier la liste",
    addThese: (teams) => `Ajouter ${count(teams, "équipe")}`,
    addComputer: "Ajouter l’ordinateur",
    computerTeam: (number) => `Robots ${number}`,
    playedBy: "Jouée par des gens, ou par l’ordinateur",
    people: "Des gens",
    aboutComputer: "Le changement vaut pour les parties qui n’ont pas commencé.",
    players: "Joueurs",
    moveTo: (player) => `Équipe de ${player}`,
    noTeam: "Hors du tournoi",
    remove: "Supprimer cette équipe",
    removeTitle: (team) => `Supprimer ${team} ?`,
    withdraw: "Retirer cette équipe",
    withdrawTitle: (team) => `Retirer ${team} ?`,
    cancel: "Annuler",
    pause: "Pause",
    resume: "Reprendre",
    wait: "Les attendre",
    stopWaiting: "Ne plus attendre",
    give: "Donner le résultat",
    correct: "Corriger le résultat",
    winner: (team) => `${team} gagne`,
    confirm: "Confirmer",
    effects: {
      cancelsPlayoff: "Il reste trop peu d’équipes : les éliminatoires sont annulées.",
      restoresPlayoff: "Les éliminatoires auront finalement lieu.",
      champion(from, to) {
        if (!to) return `${from} perd son titre, et le tournoi continue.`;
        return from
          ? closed(`${to} remporte le tournoi, à la place de ${from}`)
          : `Le tournoi se termine, et ${to} le remporte.`;
      },
      withdraws: (team) => `${team} ne joue plus. C’est définitif.`,
      stopsGame: "La partie ne pourra plus se jouer.",
      removes: (teams, players) =>
        `Cela supprime ${list([...(teams ? [count(teams, "équipe")] : []), ...(players ? [count(players, "joueur")] : [])])}.`,
      walkover: (round) => `${round} : son adversaire gagnera sans jouer.`,
      closesEntry: "Les inscriptions sont closes.",
      decided: "Résultats",
      calledOff: "Annulations",
      drawn: "Nouveau tirage",
      restarted: "À recommencer",
      stands: "Déjà commencées ou finies, donc maintenues",
      places: "Rangs qui changent",
      rows: "Changements au classement d’avant les éliminatoires",
      place: (team, from, to) => `${team} : ${from ?? "en lice"} → ${to ?? "en lice"}`,
    },
    entry: "Inscriptions",
    closeEntry: "Clore les inscriptions",
    aboutClosing: "Une fois les inscriptions closes, on n’entre que par le lien d’une équipe.",
    clearOut: "Faire le ménage",
    aboutClearing:
      "Choisissez la première inscription indésirable. Elle part avec toutes les suivantes, et les inscriptions sont closes.",
    firstToGo: "À partir de",
    choose: "Choisir…",
    teamEntry: (team) => `Équipe : ${team}`,
    playerEntry: (player, team) => `${player}, dans ${team}`,
    aboutTakingOff: "Déplacer ou retirer un joueur remplace aussi le lien de l’équipe.",
    renew: "Remplacer ce lien",
    aboutRenewing:
      "Les anciens liens de l’équipe ne marcheront plus. Ses joueurs gardent leur place.",
    aboutRenewingKey: "L’ancien lien ne marchera plus, et seul cet appareil dirigera le tournoi.",
    renewed: "Voici le nouveau lien. L’ancien ne marche plus.",
    holders: (names) => closed(`Il a été ouvert par ${list(names)}`),
    thisDevice: "cet appareil",
    unnamedDevice: "un appareil sans nom",
    keyReplaced: "Le lien d’organisation a été remplacé : cet appareil ne dirige plus le tournoi.",
    decide: "Décider",
    forfeitSoon: "Forfait dans 3 min",
    entryClosed: "Inscriptions closes",
  },

  members: {
    title: "Code des membres",
    about: "Demandez son code à votre club. Ce navigateur n’en a besoin qu’une fois.",
    enter: "Saisir le code des membres",
    go: "Entrer",
  },

  report: {
    button: "Signaler à l’hôte",
    about: "La personne qui gère ce site verra ce que vous signalez, mais pas qui vous êtes.",
    note: "Quel problème ?",
    send: "Envoyer",
    sent: "Merci. C’est sur la page de l’hôte.",
  },

  host: {
    upTo: (label, most) => `${label} (${most} caractères au plus)`,
    phases: { entry: "inscriptions", playing: "en cours", over: "terminé" },
    isBanned: "sous bannissement",
    title: "Hôte",
    about: "Pour la personne qui gère ce serveur. Le mot de passe est son MONITOR_PASSWORD.",
    password: "Mot de passe",
    signIn: "Se connecter",
    signOut: "Se déconnecter",
    find: "Chercher",
    findWhat: "Nom, code ou lien",
    nothingFound: "Rien ne porte ce nom. Une salle vide ne se trouve que par son code.",
    noneBanned: "Rien n’est banni.",
    banned: "Bannis",
    toMend: "À vérifier",
    allWell: "Rien n’est mal configuré.",
    reported: "Signalements",
    reports: (reports) => count(reports, "signalement"),
    dismiss: "Classer les signalements",
    playing: "En ce moment",
    crowd: (people, rooms) =>
      rooms > 0
        ? `${count(people, "appareil")} dans ${count(rooms, "salle")}`
        : "Personne n’est dans une salle.",
    backUp: "Sauvegarder maintenant",
    lastBackup: (time) => `Dernière sauvegarde : ${time}`,
    noBackup: "Pas encore de sauvegarde",
    backupsIn: (folder) =>
      `Les sauvegardes sont dans ${folder}. Copiez-les de temps en temps sur une autre machine.`,
    backedUp: "Sauvegarde faite.",
    club: "Le club",
    aboutClub: "Nom, écusson, annonce et code des membres",
    clubName: "Nom",
    crest: "Écusson",
    noCrest: "Aucun",
    notice: "Annonce",
    aboutCode:
      "Avec un code, seuls les membres peuvent lancer un match ou un tournoi, ou voir le salon. Leurs invités viennent toujours par un lien. Un nouveau code exclut qui avait l’ancien.",
    membersLink: "Copier un lien pour les membres",
    saved: "Enregistré.",
    monitor: "Moniteur Colyseus",
    aboutMonitor: "Utilisateur admin, avec le même mot de passe",
    kinds: {
      account: "Compte",
      room: "Salle",
      event: "Tournoi",
      rink: "Équipe du Circuit",
      lesson: "Leçon",
    },
    look: "Aller voir",
    name: "Nom",
    rename: "Renommer",
    renameThis: (name) => `Renommer ${name}`,
    renamed: "Nom changé.",
    belongs:
      "Ce match appartient à un tournoi, à une équipe du Circuit ou à deux comptes. Cherchez-les pour agir.",
    acts: { ban: "Bannir", remove: "Supprimer", recover: "Remplacer son lien secret" },
    resetPassword: "Réinitialiser le mot de passe",
    letBack: "Lever le bannissement",
    aboutActs: {
      ban: "Plus personne ne peut l’ouvrir, et aucune liste ne l’affiche. Rien n’est effacé, et vous pouvez lever le bannissement.",
      remove: "La suppression est définitive.",
      recover:
        "L’ancien cesse aussitôt de fonctionner. Ne donnez le nouveau qu’à son propriétaire.",
    },
    banEvent: "Le jeu est suspendu, jusqu’à ce que son organisateur le reprenne.",
    shownOnce: "Il n’est affiché que cette fois.",
    copy: "Copier",
    copied: "Copié.",
    warnings: {
      databaseDown:
        "La base de données refuse toute écriture : personne ne peut lancer. Vérifiez le disque et le journal.",
      nothingKept: "DATABASE_URL vaut memory : tout est perdu à l’arrêt du serveur.",
      backupFailed: "La dernière sauvegarde a échoué.",
      diskLow: "Le disque n’a plus de place pour une autre sauvegarde.",
      ownBackups: "Hogline ne sauvegarde pas PostgreSQL. Lancez pg_dump chaque jour.",
      plainHttp:
        "Le site n’est pas en HTTPS : les mots de passe circulent en clair, et les notifications, l’installation et le jeu sans réseau ne fonctionnent pas.",
      proxyUntrusted:
        "Un proxy est devant, mais TRUST_PROXY ne le nomme pas : tous les joueurs partagent les limites d’une seule adresse.",
      noProxy:
        "TRUST_PROXY est défini, mais vous n’êtes passé par aucun proxy. Quiconque fait de même peut contourner les limites.",
      otherAddress:
        "PUBLIC_URL n’est pas l’adresse que vous avez ouverte, et c’est là que mènent les invitations.",
      weakPassword: "MONITOR_PASSWORD compte moins de 12 caractères.",
      noLimits: "RATE_LIMITS est à off : un seul visiteur peut ralentir tout le monde.",
      timeScale: "TIME_SCALE ne vaut pas 1 : les pierres glissent trop vite.",
      keptForGood: "KEEP_DAYS n’a pas été donné : aucun match joué n’est jamais supprimé.",
    },
  },

  screen: {
    title: "Grand écran",
    about: "Ouvrez cette adresse sur une télé ou un ordinateur, ou diffusez-y cette page.",
    here: "L’afficher ici",
    scanToPlay: "Scannez pour jouer",
    scanToFollow: "Scannez pour suivre",
    noTeams: "Aucune équipe encore. Lancez-vous !",
    champions: "Champions",
    paused: "En pause",
    forfeitIn: (minutes) => `Forfait dans ${minutes} min`,
    waitingForBoth: "On attend les deux équipes",
    roundOf: (round, rounds) => `Ronde ${round} sur ${rounds}`,
  },

  names: {
    title: "Noms",
    own: "Votre nom",
    offer: "Ajouter votre nom",
    save: "Enregistrer",
    unsent: "Pas encore enregistré. L’envoi se fera au retour de la connexion.",
    team: (team) => `Nom de l’équipe ${team}`,
    crestOf: (team) => `Emblème de l’équipe ${team}`,
    crests: {
      leaf: "Feuille d’érable",
      thistle: "Chardon",
      pine: "Sapin",
      mountain: "Montagne",
      star: "Étoile",
      bolt: "Éclair",
      crown: "Couronne",
      anchor: "Ancre",
    },
  },

  decision: {
    chooses: (team) => `${team} choisit.`,
    aboutChoice: {
      opening: "Le marteau, ou la première pierre ?",
      tick: "Replacer les pierres, ou les laisser ?",
    },
    aboutPowerPlay:
      "Une fois par partie, le jeu de puissance prend le marteau et met les deux pierres de côté.",
    powerPlay: (team) => `${team} prend le marteau en jeu de puissance`,
    opening: (team) => `${team} : à vous de choisir`,
    aboutOpening:
      "Le marteau vient avec une pierre dans la maison, le premier lancer avec une garde.",
    tick: "Votre garde a été déplacée",
    aboutTick:
      "Elle a quitté la ligne de centre trop tôt. Les cercles montrent où étaient les pierres.",
    choices: {
      restore: "Les replacer",
      leave: "Les laisser",
      hammer: "Prendre le marteau",
      first: "Lancer en premier",
      powerLeft: "Puissance à gauche",
      powerRight: "Puissance à droite",
    },
  },

  people: {
    title: "Personnes",
    youOwn: "Vous êtes responsable de cette salle.",
    owns: (name) => `${name} est responsable de cette salle.`,
    locked: "Places verrouillées",
    aboutLocked: "Les nouveaux venus regardent, et peuvent demander une place.",
    aboutOpen: "Quiconque a le lien peut prendre une place.",
    lock: "Verrouiller les places",
    tapToAsk: (owner) =>
      `Touchez une équipe pour demander une place${owner ? ` à ${owner}` : ""}, ou regardez.`,
    watching: "regarde",
    removed: "hors de la partie",
    remove: "Retirer",
    removeName: (name) => `Retirer ${name}`,
    removeTitle: (name) => `Retirer ${name} ?`,
    aboutRemoving:
      "Cette personne ne pourra plus que regarder. Les places sont aussi verrouillées, pour qu’elle ne revienne pas sous un autre nom.",
    cancel: "Annuler",
    letBack: "Rétablir",
    letBackName: (name) => `Rétablir ${name}`,
    wantsSeat: (name, seat) => closed(`${name} demande à jouer pour ${seat}`),
    wantsSay: (name) =>
      `${name} a rejoint la partie en cours, et demande à pouvoir concéder et renommer l’équipe.`,
    bothTeams: "les deux équipes",
    allow: "Accepter",
    decline: "Refuser",
    askForSeat: "Demander une place",
    ask: "Demander",
    asked: "Demande envoyée. Vous pouvez regarder en attendant.",
    askedForSay: "Demande envoyée. Votre équipe va répondre.",
    declined: "Votre demande a été refusée.",
    admitted: "Vous avez votre place.",
    agreed: "C’est d’accord. Vous pouvez concéder, ou renommer l’équipe.",
    letBackIn: "Votre retrait a été annulé.",
    wasRemoved: "Cette personne avait été retirée.",
  },

  carry: {
    title: "Changer de navigateur",
    about:
      "Un code emporte vos places, parties, équipes, liens d’organisation et votre session vers un autre navigateur ou téléphone. Tout reste aussi ici. Les parties jouées hors ligne ne restent qu’ici.",
    homeScreen: [
      "Touchez « Créer un code » ci-dessous, et copiez le code.",
      "Touchez le bouton Partager du navigateur, puis « Sur l’écran d’accueil ».",
      "Ouvrez Hogline depuis l’écran d’accueil, touchez « Récupérer mes parties », et collez le code.",
    ],
    make: "Créer un code",
    qr: "Code QR pour transférer cet appareil",
    how: (minutes) =>
      `Il sert une fois, pendant ${minutes} minutes. Qui le connaît peut jouer à votre place : gardez-le pour vous.`,
    where: "Scannez-le, ou dans l’autre navigateur ouvrez Moi, puis cette page.",
    copy: "Copier le code",
    copied: "Code copié.",
    cancel: "Annuler le code",
    cancelled: "Ce code ne marche plus.",
    wasUsed: "Ce code avait déjà servi, ou avait expiré.",
    haveCode: "Vous avez un code de votre autre navigateur ?",
    code: "Code",
    bring: "Récupérer mes parties",
    onlyOwn: "N’utilisez qu’un code créé par vous. Ce navigateur garde ce qu’il a déjà.",
    badCode: (length) => `Un code a ${length} lettres et chiffres.`,
    forgetful:
      "Ce navigateur ne garde rien, et ne peut donc pas recevoir vos parties. Autorisez les données de site.",
    done: "Vos parties sont ici.",
    toMatches: "Vos parties",
    welcome: "Vous avez joué dans le navigateur ? L’écran d’accueil a sa propre mémoire.",
    copies: (codes) => `Vos places ont été emportées ailleurs avec ${count(codes, "code")}.`,
    takeBack: "Les reprendre",
    takenBack:
      "Vos places ont été reprises. Une session se ferme sous Compte, et le lien d’un tournoi sur sa page.",
    seatLost: "Votre place venait d’un autre navigateur, qui l’a reprise ou quittée.",
  },

  concede: {
    button: "Concéder",
    title: "Concéder la partie ?",
    about: "L’autre équipe gagne, et c’est définitif.",
    confirm: (team) => `${team} concède`,
    cancel: "Continuer",
  },

  measure: {
    button: "Mesurer",
    distance: (metres) => `${decimal(100 * metres, 1)} cm`,
    further: "Pour un point de plus",
    stone: (team, metres) => `${team} : ${decimal(100 * metres, 1)} cm`,
    bites: "mord la maison",
    misses: "hors de la maison",
  },

  invite: {
    button: "Inviter un ami",
    short: "Inviter",
    title: "Invitation",
    qr: "Code QR du lien de cette salle",
    scan: "Scannez-le, ou tapez ce code :",
    share: "Partager",
    copy: "Copier le lien",
    codeHelp: "Le code est sur l’écran de votre ami, et dans son lien.",
    code: "Code de la salle",
    go: "Entrer",
    nobodyHere: (code) =>
      `Personne d’autre dans la salle ${code}. Si un ami vous attend, vérifiez le code.`,
    message: "Viens jouer au curling avec moi.",
    copied: "Lien copié. Envoyez-le à un ami.",
    manual: (link) => `Envoyez ce lien à un ami :\n${link}`,
    ownMachine: "Seul cet ordinateur peut ouvrir ce lien.",
    whyOwnMachine:
      "Pour inviter des amis, le serveur doit être en réseau sans réglage HOST, ou avoir PUBLIC_URL.",
  },

  controls: {
    throw: "Lancer",
    guards: "Pesanteurs de garde",
    draws: "Pesanteurs de placement",
    hits: "Pesanteurs de sortie",
    captions: { guards: "Gardes", draws: "Placements", hits: "Sorties" },
    kinds: { guard: "Garde", draw: "Placement", hit: "Sortie" },
    weight: weightName,
    curl: { cw: "Sens horaire", ccw: "Sens antihoraire" },
    left: "Balai à gauche",
    right: "Balai à droite",
    sending: "Envoi…",
    moving: "En route",
    measuring: "Mesure en cours",
    paused: "En attente",
    deciding: "Choix en cours",
    waiting: "Pas à vous",
    watching: "Spectateur",
    over: "Partie finie",
    offline: "Hors ligne",
    mute: "Couper le son",
    menu: "Menu",
    close: "Fermer",
    dismiss: "Masquer",
  },

  hud: {
    total: "Total",
    end: (end) => (end === 0 ? "Tir au bouton" : `Manche ${end}`),
    scored: (end) => `Manche ${end} finie`,
    final: "Fin",
    sliding: "En route",
    measure: "On mesure !",
    yourThrow: "À vous",
    toThrow: (team) => `${team} lance`,
    yourTeam: "Votre équipe",
    again: "Reprise",
    seeAgain: "Revoir le lancer",
    skip: "Passer",
    yourChoice: "À vous de choisir",
    toDecide: (team) => `${team} choisit`,
    colours: { 1: "Rouge", 2: "Jaune" },
    unplayed: "X",
    seeEnd: (end) => `Voir la manche ${end}`,
    spokenTeam: (team, total, stones, hammer) =>
      `${team} : ${count(total, "point")}, encore ${count(stones, "pierre")}${hammer ? ", a le marteau" : ""}.`,
  },

  status: {
    lies: (team, stones) => `${team} compte ${stones}`,
    level: "Trop serré pour le dire",
    welcome: "Du curling entre amis : un lien, deux équipes",
    hammer: (team) => `${team} a le marteau`,
    emptyHouse: "Maison vide",
    nobody: (team) => `${team} attend un joueur`,
    away: (team) => `${team} est absente`,
    out: (team, reason) => `${team} : la pierre ${OUT[reason]}`,
    cleared: (team, stones) =>
      `${capital(SHOTS[stones > 2 ? "triple" : "double"])} : ${team} perd ${stones} pierres`,
    lost: (team, reasons) =>
      `${team} : ${count(reasons.length, "sortie")} (${[...new Set(reasons)].map((each) => LINES[each]).join(", ")})`,
    stone: (team, n) => `${team}, pierre ${n}`,
    weight: (weight) =>
      `${weight === "peel" || weight === "normal" ? "lancer" : "pesanteur"} ${weightName(weight).toLowerCase()}`,
    speed: (speed) => `${decimal(speed, 2)} m/s`,
    turn: { cw: "↻", ccw: "↺" },
    miss: (weight, wide, length) =>
      `${WEIGHT_MISSES[weight + 3]}${length ? ` (${decimal(length, 1)} m)` : ""}, ${wide === 0 ? "sur le balai" : `${Math.abs(wide)} cm ${wide > 0 ? "large" : "serrée"}`}`,
    knockedOut: (team, line) => `${team} : pierre frappée et sortie (${LINES[line]})`,
    guardZone: "Zone de garde",
    noTakeouts: (stone) => `aucune sortie avant la pierre ${stone}`,
    violation: {
      guard: (team) => `${team} a sorti une garde protégée`,
      early: (team) => `${team} a sorti une pierre trop tôt`,
      tick: (team) => `${team} a déplacé une garde au centre`,
    },
    restored: "Les pierres sont replacées, celle lancée est retirée",
    left: "Les pierres restent en place",
    hogToHog: (seconds) => `${decimal(seconds, 1)} s entre les lignes`,
    broomOutOfView: "Balai",
    broom: (x) => `balai ${offset(x)}`,
    tapTrail: "Touchez une trace pour voir le lancer",
    stop: (weight) => `${weightName(weight)} · ${STOPS[weight]}`,
  },

  result: {
    toLesson: "Retour à la leçon",
    blank: "Manche nulle",
    scores: (team, points) => `${team} marque ${points}`,
    steals: (team, points) => `${team} vole ${points}`,
    leads: (team, high, low, ends) => `${team} mène ${high}–${low} après ${count(ends, "manche")}.`,
    level: (points, ends) => `Égalité ${points}–${points} après ${count(ends, "manche")}.`,
    extraEnd: "Place à une manche supplémentaire.",
    keepsHammer: (team) => `${team} garde le marteau.`,
    getsHammer: (team) => `${team} reçoit le marteau.`,
    underWay: (end) => `La manche ${end} est en cours.`,
    nextEnd: "Manche suivante",
    backToGame: "Retour à la partie",
    wins: (team, high, low) => `${team} gagne ${high}–${low}`,
    line: (team, ends, total) => `${team} : ${ends.join(" ")} = ${total}`,
    winsAnyway: (team) => `${team} gagne`,
    conceded: (team) => `${team} a concédé.`,
    ranOut: (team) => `${team} n’a plus assez de pierres.`,
    forfeited: (team) => `${team} perd par forfait.`,
    awarded: "Résultat donné par l’organisation.",
    lapses: {
      away: (team) => `L’absence de ${team} a trop duré.`,
      slow: (team) => `${team} a trop tardé à jouer.`,
      withdrawn: (team) => `${team} a quitté le tournoi.`,
      bothAway: () => "L’absence des deux joueurs a trop duré.",
    },
    unrated: "Aucune cote ne change.",
    earlier: "Votre dernière partie ici. La revanche a commencé.",
    toRematch: "Vers la revanche",
    void: "Partie annulée",
    inProgress: "Partie en cours",
    rematch: "Revanche",
    rematchAsked: "Demandée",
    rematchWaiting: "En attente",
    youWin: "Victoire !",
    show: "Voir le résultat",
    copy: "Copier le résultat",
    copied: "Résultat copié.",
    copyByHand: "Sélectionnez le résultat pour le copier.",
    newMatch: "Nouvelle salle",
    concededBy: (name) => closed(`Décision prise par ${name}`),
  },

  connection: {
    badPosition: "La position de ce lien est incomplète. Redemandez le lien.",
    connecting: "Connexion…",
    reconnecting: "Reconnexion…",
    noSocket:
      "Le site répond, mais ce réseau ou son mandataire bloque la connexion du jeu (WebSocket). Essayez un autre réseau, par exemple les données mobiles.",
    retry: "Réessayer",
    safe: "Votre partie est enregistrée.",
    outdated:
      "Cela n’a pas fonctionné, et cette page est trop ancienne pour dire pourquoi. Rechargez-la.",
    unreachable: "Le serveur est injoignable. Vérifiez votre connexion et réessayez.",
    notSent: "Impossible hors ligne. Réessayez dans un moment.",
    throwLost: "Votre lancer n’est pas arrivé. Relancez.",
    expired: "Votre ancienne partie dans cette salle n’est plus conservée. En voici une nouvelle.",
    failed: "Impossible d’ouvrir cette page",
    badCode: (code) =>
      `« ${code} » n’est pas un code de salle. Un code a de 4 à 24 lettres, chiffres ou tirets.`,
    badSetting: (name, value) =>
      `Le réglage ${name} « ${value} » n’existe pas. La valeur habituelle est utilisée.`,
    noPicture: "La piste n’a pas pu être chargée. Vérifiez votre connexion.",
  },

  problems: {
    badName: ({ most }) => `Un nom tient sur une ligne de ${most} caractères au plus.`,
    badPassword: ({ least, most }) => `Un mot de passe a de ${least} à ${most} caractères.`,
    nameReserved: "Choisissez un autre nom.",
    otherTeamsName: "C’est le nom de l’autre équipe.",
    stoneOutOfPlay: (stone) => `La pierre en ${placeOf(stone)} est hors jeu.`,
    stonesOverlap: ({ a, b }) => `Les pierres en ${placeOf(a)} et ${placeOf(b)} se chevauchent.`,
    noStoneLeft: IMPOSSIBLE,
    tooManyStones: IMPOSSIBLE,
    bothScore: IMPOSSIBLE,
    scoreTooHigh: IMPOSSIBLE,
    alreadyWon: IMPOSSIBLE,
    ratedSettings:
      "Une partie classée suit les règles mondiales, avec de petites erreurs et sans ordinateur.",
    ratedExtras:
      "Une partie classée se joue à 8 pierres par équipe, sur glace classique, sans guide, balayage, chrono ni tir au bouton.",
    stonesForRules:
      "Le double se joue toujours à 5 pierres par équipe. Les autres règles en ont 8, 6 ou 4.",
    ratedAtCreation: "Une partie est classée ou non dès la création de sa salle.",
    weightsOnly: "Une partie classée n’a que les 15 pesanteurs.",
    noPauses: "Seule une partie classée a des pauses.",
    noPlayersNeeded: "Cette partie n’attend aucun joueur.",
    noSweeping: "Cette partie se joue sans balayage.",
    watcherSweep: "Choisissez une équipe pour balayer.",
    badSweeps: "Ce balayage est impossible.",
    nothingMoving: "Aucune pierre n’est en route.",
    badChoice: "Ce choix n’est pas possible maintenant.",
    noRematch: "Un match de tournoi ou du Circuit n’a pas de revanche.",
    notOnTour: "Seul un match du Circuit peut être confié au capitaine.",
    notTheseCurlers: "L’ordre doit nommer une fois chacun des cinq membres de l’équipe.",
    noRinkName: "Donnez un nom à l’équipe.",
    fixedByTour: "Le Circuit a fixé les équipes et les réglages de ce match.",
    tourSeats:
      "Ce match est réservé à la personne qui dirige l’équipe et à ses invités. Vous pouvez regarder.",
    keeperOnly: "Seule la personne qui dirige l’équipe peut faire cela.",
    needsRinkKey:
      "C’est réservé à la personne qui dirige l’équipe. Utilisez son lien secret, ou connectez-vous au compte qui la garde.",
    noSuchRink: "Cette équipe n’existe pas. Une équipe qui ne joue jamais est gardée 30 jours.",
    gameOpen: "L’équipe est en plein match. Terminez-le d’abord.",
    draftOpen: "Choisissez d’abord qui rejoint l’équipe.",
    notOnOffer: "Cette recrue n’est pas proposée.",
    rinkHeld: "Un autre compte garde déjà cette équipe.",
    noGameOpen: "L’équipe n’a pas de match en cours.",
    tooManyRinks: ({ most }) => `Un compte garde au plus ${most} équipes.`,
    noWatches: ({ minutes }) =>
      `L’équipe n’aura de match à regarder que dans ${minutes} min. Vous pouvez toujours jouer.`,
    badTitle: ({ most }) => `Le nom d’un tournoi tient sur une ligne de 1 à ${most} caractères.`,
    noTeamName: "Donnez un nom à l’équipe.",
    badTeamName: ({ name, most }) =>
      `« ${name} » est trop long, ou n’est pas du simple texte. Un nom tient sur une ligne de ${most} caractères au plus.`,
    notInGame: "Le gagnant doit être une des deux équipes de la partie.",
    fixedByEvent: "Le tournoi a fixé les équipes et les réglages de cette partie.",
    eventSeats: "Les places sont réservées aux deux équipes du tournoi.",
    needsKey: "C’est réservé à l’organisation du tournoi. Utilisez son lien.",
    unknownPushService: "Ce serveur n’envoie pas de notifications par ce service.",
    needsPass:
      "Le tournoi a commencé. Demandez le lien de l’équipe à un coéquipier ou à l’organisation.",
    noSuchEvent: "Ce tournoi n’existe pas. Il a peut-être expiré.",
    noSuchTeam: "Cette équipe n’est pas dans le tournoi.",
    noSuchGame: "Cette partie n’est pas à l’horaire.",
    notEntered: "Ce joueur n’est pas dans le tournoi.",
    teamTwice: ({ name }) => `Il y a déjà une équipe nommée « ${name} ».`,
    listedTwice: ({ name }) => `« ${name} » figure deux fois dans la liste.`,
    tooManyTeams: ({ most }) => `Cette formule accepte ${most} équipes au plus.`,
    tooFewTeams: ({ least }) => `Il faut au moins ${count(least, "équipe")} à ce tournoi.`,
    tooManyPlayers: ({ most }) => `Un tournoi accepte ${most} joueurs au plus.`,
    entryClosed: "Le tournoi a commencé : ses équipes sont fixées.",
    notStarted: "Le tournoi n’a pas commencé.",
    eventOver: "Le tournoi est terminé.",
    changedSince:
      "Le tournoi a changé entre-temps : rien n’a été fait. Relisez ce qui va se passer.",
    computersTeam: "L’ordinateur joue pour cette équipe.",
    notOver: "Terminez ou concédez d’abord cette partie.",
    wrongShot: LATE,
    wrongMatch: LATE,
    movedOn: LATE,
    nothingToDecide: LATE,
    noSuchRemedy: LATE,
    fixedByThrow: LATE,
    fixedByChoice: ({ team }) =>
      `L’équipe ${team} a fait son choix de départ : personne d’autre ne peut l’annuler.`,
    fixedByPlayers: LATE,
    otherTurn: NOT_YOURS,
    decisionFirst: NOT_YOURS,
    notOnTeam: NOT_YOURS,
    watcherRematch: NOT_YOURS,
    playersOnly: "Seul le joueur qui attend peut modifier cette partie.",
    needsPlayers: NOT_YOURS,
    paused: "La partie est en pause.",
    notWaiting: NOT_YOURS,
    signInToSit: "Connectez-vous pour jouer une partie classée. Vous pouvez regarder sans compte.",
    signedOut: "Votre session est fermée. Reconnectez-vous pour jouer.",
    oneTeamOnly: NOT_YOURS,
    playingElsewhere: ({ room }) => `Vous avez déjà une partie classée, salle ${room}.`,
    seatsLocked: "Les places d’une partie classée sont fixées.",
    seatTaken: "Cette place est prise.",
    listTooLong: ({ most }) => `Une liste compte au plus ${most} lignes.`,
    levelScore: "Donnez un score où une équipe mène, ou dites qui a gagné.",
    winnerBehind: "Le gagnant ne peut pas avoir moins de points.",
    tooManyEnds: "Une équipe ne peut pas gagner plus de manches qu’elle n’a de points.",
    endsBeyondGame: ({ most }) =>
      `Même avec une manche supplémentaire, les deux équipes ne peuvent pas gagner plus de ${most} manches en tout.`,
    badDate: "Choisissez une date à moins d’un an d’aujourd’hui.",
    notALeague: "Seule une ligue a des dates.",
    nameUnfit: "Des inconnus verront ce nom, et ce site ne le permet pas. Choisissez-en un autre.",
    notHost: "Ce n’est pas le mot de passe de l’hôte.",
    banned: "L’hôte de ce site a banni cela.",
    membersOnly:
      "Ce site est réservé aux membres d’un club. Le lien d’un match fonctionne quand même.",
    wrongCode: "Ce n’est pas le code des membres.",
    noHost:
      "Ce serveur n’a pas de page d’hôte. Pour en avoir une, démarrez-le avec MONITOR_PASSWORD.",
    noSuchThing: "Cela n’existe pas, ou plus, sur ce serveur.",
    badText: ({ most }) => `Écrivez une seule ligne d’au plus ${most} caractères.`,
    shortCode: ({ least }) => `Un code de membres compte au moins ${least} lettres ou chiffres.`,
    winnerWithdrawn: "Cette équipe s’est retirée : on ne peut pas lui donner une partie.",
    noOwner: "Un match classé, de tournoi ou du Circuit n’a pas de propriétaire.",
    noSuchPerson: "Cette personne n’est plus dans la salle.",
    fixedByRival: "Quelqu’un a déjà accepté cette partie classée telle quelle.",
    passedOver: "Deux autres joueurs étaient prêts en votre absence : cette partie est la leur.",
    roomLocked: "Les places de cette salle sont verrouillées. Regardez, ou demandez-en une.",
    removed:
      "La personne responsable de la salle vous a retiré de la partie. Vous pouvez encore regarder.",
    ownerOnly: "Seule la personne responsable de la salle peut faire cela.",
    cannotRemove: "Vous ne pouvez retirer qu’une personne arrivée après vous.",
    needsAgreement:
      "Vous avez rejoint cette équipe en cours de partie : il faut l’accord d’un joueur plus ancien.",
    sitToConfigure: "Rejoignez une équipe pour changer les réglages.",
    teamHasPlayer: ({ team }) =>
      `Quelqu’un joue pour l’équipe ${team} : l’ordinateur ne peut pas la prendre.`,
    askedLately: "Votre demande a été refusée. Vous pourrez redemander dans une minute.",
    entryShut:
      "Les inscriptions sont closes. Demandez le lien de l’équipe à un coéquipier ou à l’organisation.",
    oldLink: "Ce lien ne marche plus. Demandez-en un nouveau à un coéquipier ou à l’organisation.",
    noSuchParcel:
      "Ce code est faux, a déjà servi ou a expiré. Vérifiez-le, ou créez-en un autre dans l’autre navigateur.",
    pushRefused: ({ status }) =>
      `Le service de ce navigateur refuse les notifications de ce site (${status}) : elles restent désactivées.`,
    pushSilent:
      "Le service de notifications de ce navigateur ne répond pas : elles restent désactivées.",
    alreadyThrown: "Un coéquipier a lancé avant vous.",
    stoneMoving: "Une pierre est déjà en route.",
    matchOver: "La partie est terminée.",
    tooManyMessages: TOO_MANY,
    tooManyPhrases: TOO_MANY,
    tooManyThrows: "Trop de pierres sont lancées depuis votre adresse. Patientez un instant.",
    tooLong: ({ most }) => `Une partie compte au plus ${most} lancers.`,
    tooManyChanges: "Cette partie a été modifiée trop de fois.",
    cannotSave: "Le serveur ne peut pas enregistrer pour l’instant. Réessayez dans un moment.",
    wrongPassword: "Ce nom et ce mot de passe ne vont pas ensemble.",
    notSignedIn: "Vous n’êtes pas connecté.",
    notFound: "Il n’y a rien à cette adresse.",
    noSuchMatch: "Cette partie n’existe pas. Elle a peut-être expiré.",
    badLessonTitle: ({ most }) =>
      `Le titre d’une leçon tient sur une ligne de 1 à ${most} caractères.`,
    noteTooLong: ({ most }) => `Une note compte au plus ${most} caractères.`,
    noSuchLesson:
      "Cette leçon n’existe pas. Elle a peut-être été supprimée, ou pas encore envoyée.",
    needsLessonKey: "Seul le lien de l’entraîneur le permet.",
    lessonChanged: "Cette leçon a été modifiée sur un autre appareil.",
    noSuchEnd: "Cette partie n’a pas cette manche.",
    noSuchPlayer: "Personne ne porte ce nom.",
    nameTaken: "Ce nom est déjà pris.",
    finishFirst: ({ room }) => `Terminez d’abord votre partie classée, salle ${room}.`,
    unfinished: "Seule une partie terminée peut être analysée.",
    tooLarge: ({ most }) => `La demande est trop longue : la limite est de ${most} octets.`,
    tooManyRequests: ({ seconds }) => `Trop de demandes. Réessayez dans ${seconds} s.`,
    tooManyGuesses: ({ seconds }) => `Trop de mots de passe erronés. Réessayez dans ${seconds} s.`,
    serverFailed: "Le serveur a eu un problème. Réessayez.",
    recordDamaged: "L’enregistrement de cette partie est endommagé.",
    recordNewer: "Cette partie vient d’une version plus récente de Hogline.",
    restarting: "Le serveur redémarre.",
    serverFull: "Le serveur est complet. Réessayez dans une minute.",
    busy: "Trop de demandes de votre adresse sont en attente. Réessayez dans un moment.",
    analysisBusy: "Beaucoup de parties attendent leur analyse. Réessayez dans quelques minutes.",
    storeDown: "Les parties enregistrées sont inaccessibles. Réessayez bientôt.",
    clusterDown: "Les serveurs ne se joignent plus. Réessayez bientôt.",
  },
} satisfies Strings & PageStrings;
