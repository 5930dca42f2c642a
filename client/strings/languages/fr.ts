/** Curling's words follow Canadian French: pierre, manche, marteau, balai, maison. */
import type { OutReason } from "../../../shared/curling/stones.ts";
import type { Settings } from "../../../shared/match/settings.ts";
import { placeOf } from "../../../shared/problems.ts";
import type { Weight } from "../../../shared/weights.ts";
import { capital } from "../letters.ts";
import { numbersIn } from "../numbers.ts";
import type { Strings } from "./en.ts";

const { count, decimal, percent } = numbersIn("fr");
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

const extras = ({ stones, guide, sweeping, ice = "classic" }: Partial<Settings>): string[] => [
  ...(stones === 4 || stones === 6 ? [count(stones, "pierre")] : []),
  ...(guide ? ["guide"] : []),
  ...(sweeping ? ["balayage"] : []),
  ...(ice === "classic" ? [] : [ICES[ice].toLowerCase()]),
];

const unusual = ({ delivery = "exact", ...settings }: Partial<Settings>): string[] => [
  ...extras(settings),
  ...(delivery === "exact" ? [] : [DELIVERIES[delivery].toLowerCase()]),
  ...(settings.pace === "real" ? ["rythme réel"] : []),
];

const LATE = "Trop tard : la partie a avancé.";
const NOT_YOURS = "Ce n’est pas à vous de le faire.";
const TOO_MANY = "Trop de messages. Patientez un instant.";
const IMPOSSIBLE = "Aucune partie ne peut arriver à cette position.";

export default {
  language: "fr",
  appName: "Hogline",
  turnTitle: "● À vous · Hogline",
  keys: "Les flèches déplacent le balai (plus vite avec Maj). 1–0, H, B, C, N, P choisissent la pesanteur, T l’effet, et Entrée lance. [ et ] parcourent les lancers. Page préc. et suiv. font défiler.",

  offline: {
    title: "Vous êtes hors ligne.",
    body: "Vos parties sont enregistrées. Le jeu reviendra avec votre connexion.",
  },

  hints: {
    throw: (guide) =>
      `La pierre vise le balai, puis suit ${guide ? "le ruban" : "la flèche"}. Touchez Lancer pour essayer.`,
    broom: (guide) =>
      `Glissez sur la glace pour déplacer le balai. ${guide ? "Le ruban" : "La flèche"} montre où va la pierre.`,
    weight: () => "1 à 10 : où la pierre s’arrête. Bloc à Fort : pour sortir d’autres pierres.",
  },

  guide: {
    shot: (shot) => capital(SHOTS[shot]),
    fouls: {
      guard: "Trop tôt : cette garde est protégée",
      early: "Trop tôt pour sortir une pierre",
      tick: "Garde au centre : ils pourront la replacer",
    },
  },

  cheers: {
    feats: {
      triple: "Triple sortie !",
      double: "Double sortie !",
      runBack: "Montée-sortie !",
      inOff: "Ricochet !",
      raise: "Montée !",
      freeze: "Gel parfait !",
      comeAround: "Contournement !",
      button: "Sur le bouton !",
    },
    end: ({ points, stolen }) =>
      stolen ? (points > 1 ? `Vol de ${points} !` : "Vol !") : `${points} points !`,
  },

  share: {
    title: "Partager le lancer",
    send: "Partager",
    save: "Enregistrer l’image",
    copy: "Copier le lien",
    failed: "Le partage a échoué. Enregistrez l’image, ou copiez le lien.",
    shot: (shot) => capital(SHOTS[shot]),
    byline: (by, end) => `${by}, manche ${end}`,
  },

  hand: {
    title: "Lâchez la pierre",
    lane: "Lancer à la main",
    byThumb: "Appuyez sur la pierre, montez tout droit avec elle, et lâchez sur la ligne verte.",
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
      late: "Tenue trop longtemps. Lâchez sur la ligne verte.",
      short: "Pas lancée. Glissez vers le haut, et lâchez sur la ligne verte.",
      off: "Lancer annulé.",
    },
  },

  sweeping: {
    setting: "Balayage",
    pad: "Balayer",
    rub: "‹ Frottez pour balayer ›",
    hold: "Frottez, ou tenez Espace",
    byKey: "Tenez Espace pour balayer. Entrée commence et arrête.",
    breath: "Souffle",
    who: (names) => `Au balayage : ${names.join(", ")}`,
    band: "s’arrête par ici",
    theirs: "Après le T : sortez la leur",
    advice: {
      light: "Légère : balayez !",
      close: "Près de la bonne pesanteur",
      heavy: "Lourde : laissez-la",
      narrow: "Serrée : balayez !",
      onLine: "Laissez-la courber",
    },
  },

  ice: {
    names: ICES,
    about: {
      club: "Une glace plus lourde, qui courbe moitié moins.",
      arena: "Une glace rapide, qui courbe davantage.",
      unknown: "Vitesse et courbe inconnues : lisez les traces.",
    },
    stop: (weight) => `${weight} · par ici`,
    revealed: (past, cw, ccw) =>
      `La glace : un 7 finissait ${decimal(Math.abs(past), 1)} m ${past < 0 ? "avant" : "après"} le T, et courbait de ${decimal(cw, 1)} m ↻, ${decimal(ccw, 1)} m ↺.`,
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
    says: (name, phrase) => `${name} : ${phrase}`,
    phrases: {
      goodCurling: "Bon curling !",
      niceShot: "Beau lancer",
      unlucky: "Pas de chance",
      oops: "Oups",
      thanks: "Merci",
      goodGame: "Belle partie",
      hurry: "Allez !",
      whoa: "Stop !",
    },
    whoseCall: (name) => (name ? `Selon ${name}` : "Votre choix"),
    stoneOf: (name, role) =>
      `${name ? `pierre de ${name}` : "votre pierre"}${role ? ` (${ROLES[role]})` : ""}`,
  },

  unfinished: {
    continue: (code) => `Reprendre ${code}`,
    ended: (code) => `Salle ${code}, terminée en votre absence.`,
    against: (team) => `contre ${team}`,
    standing: (end, red, yellow, yourTurn) =>
      `${yourTurn ? "À vous" : "À eux"} · manche ${end} · ${red}–${yellow}`,
  },

  where: {
    button: "Où sont les pierres ?",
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
      `${team} : ${area}, ${offset(x)}, ${decimal(Math.abs(y), 2)} m ${y < 0 ? "avant" : "après"} le T`,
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
    named: (team, name) => (name === `Équipe ${team}` ? name : `Équipe ${team} : ${name}`),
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
      quick: "Cinq minutes : à la main, avec balayage et guide.",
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
      `Nouveaux réglages : ${[chip(settings), ...extras(settings), `rythme ${settings.pace === "real" ? "réel" : "vif"}`, DELIVERIES[settings.delivery].toLowerCase()].join(", ")}.`,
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

  practice: {
    title: "Exercice",
    about: "Glissez les pierres, ou sortez-les. Les défis sont dans le menu.",
    left: (rules, stones) =>
      `Règles : ${RULES[rules]}. Il reste ${count(stones, "pierre")} dans la manche.`,
    wouldBreak: {
      guard: "Faute : ce lancer sortirait une garde protégée",
      early: "Faute : ce lancer sortirait une pierre trop tôt",
      tick: "Faute : ce lancer déplacerait une garde au centre",
    },
    add: { 1: "Ajouter une pierre rouge", 2: "Ajouter une pierre jaune" },
    throwAs: { 1: "En rouge", 2: "En jaune" },
    undo: "Annuler",
    showMe: "Trajet",
    hint: "Indice",
    thinking: "L’ordinateur réfléchit…",
    hinted: (shot) => `L’ordinateur jouerait ${SHOTS[shot]}`,
    answer: "Voici une façon de faire",
    full: "La piste est pleine. Sortez d’abord une pierre.",
    badLink: "La position de ce lien est incomplète. La piste est donc vide.",
    allDrills: "Défis",
    emptySheet: "Piste vide",
    share: "Partager",
    match: "Jouer une partie",
    made: "Réussi !",
    missed: "Pas tout à fait",
    faults: {
      hogged: "Elle n’a pas passé la ligne de jeu.",
      light: "Trop légère.",
      heavy: "Trop lourde.",
      left: "Trop à gauche.",
      right: "Trop à droite.",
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
    },
    again: "Réessayer",
    next: "Défi suivant",
    drillTitle: (number, name) => `Défi ${number} : ${name}`,
    drills: {
      draw: [
        "Placement",
        "Évitez la pierre de devant, et finissez le plus près du centre.",
        "La pierre s’éloigne du balai en courbant : visez à côté.",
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
        "Une pierre courbe surtout à la fin : elle peut passer la garde, puis rentrer.",
      ],
      freeze: [
        "Gel",
        "Arrêtez-vous tout contre l’avant de la jaune.",
        "Une pierre gelée est dure à sortir : le choc la traverse.",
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
        "Une pierre frappée ne tourne pas : elle va tout droit.",
      ],
      release: [
        "Lâcher",
        "Lancez à la main, et arrêtez-vous sur le cercle rouge.",
        "Trop tôt, elle est légère ; trop tard, lourde. Écoutez le rythme, et poussez droit.",
      ],
      sweep: [
        "Balayage",
        "Cette pierre part légère. Balayez-la jusqu’au cercle rouge.",
        "Le balayage porte la pierre plus loin et plus droit, surtout s’il commence tôt.",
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
    chance: (team, chance) => `${team} : ${percent(chance)} de chances`,
    report: "Bilan",
    shareShot: "Partager",
    efficiency: "Deux ou plus avec le marteau",
    outOf: (some, all) => `${some} sur ${all}`,
    steals: "Vols",
    forces: "Rival limité à un point",
    bestShot: "Le lancer de la partie",
    bestShotWas: (by, shot, end) => `${by}, ${SHOTS[shot]}, manche ${end}`,
    bestShotGave: (chance, without) =>
      `${percent(chance)} de chances, contre ${percent(without)} en cas de raté`,
    whatElse: "Et sinon ?",
    played: (shot, call, chance) => `Joué : ${SHOTS[shot]}, ${call}${toWin(chance)}`,
    computer: (shot, call, chance) => `Ordinateur (vert) : ${SHOTS[shot]}, ${call}${toWin(chance)}`,
    analysing: (done, total) => (total ? `Analyse : pierre ${done} sur ${total}…` : "Analyse…"),
    aboutChances: "Chances avant le lancer, écarts compris.",
    playFromHere: "Jouer d’ici",
    tooLarge: (megabytes) =>
      `Ce fichier est trop gros pour une partie : la limite est de ${megabytes} Mo.`,
    cutShort: "Ce fichier est tronqué ou abîmé. Téléchargez-le de nouveau.",
    notUtf8:
      "Ce fichier n’est pas du texte UTF-8. Enregistrez-le en UTF-8, ou téléchargez-le de nouveau.",
    notARecord: "Ce fichier n’est pas une partie de Hogline.",
    unreadable: {
      recordNewer: () => "Cette partie vient d’une version plus récente de Hogline.",
      recordDamaged: () => "Ce n’est pas une partie de Hogline, ou elle est endommagée.",
    },
  },

  club: {
    lobby: "Salon",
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
    newHere: "Nouveau ? Touchez « Prendre ce nom ».",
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
    leaveTitle: "Quitter cette partie classée ?",
    leave: "Quitter",
    clockRuns:
      "Le temps court en votre absence : après une minute, vous pouvez perdre par forfait.",
    signInFirst: "D’abord, un compte",
    listed: "au salon, en attente d’un adversaire",
    needsTwo: "Classée : elle commence quand deux joueurs connectés ont pris place",
    needsRival: "Classée : on attend un adversaire",
    waitingFor: (name, seconds) => `On attend ${name}${seconds > 0 ? ` : ${seconds} s` : ""}`,
    dropped: (name) => `${name} a décroché`,
    slow: (name) => `${name} ne joue pas`,
    choiceIn: (seconds) => `Dans ${seconds} s, vous pourrez choisir la suite.`,
    choose: "À vous de choisir. Une partie annulée ne change aucune cote.",
    notBackSince: {
      server: "Le serveur a redémarré depuis son dernier passage : il n’y a donc pas de forfait.",
      host: "L’hôte du site a fermé la salle depuis son dernier passage : il n’y a donc pas de forfait.",
    },
    remedies: { win: "Prendre la victoire", wait: "Attendre 60 s", void: "Annuler" },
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
      opening: "Le marteau, ou la première pierre ?",
      tick: "Replacer les pierres, ou les laisser ?",
    },
    aboutPowerPlay:
      "Une fois par partie, le jeu de puissance prend le marteau et met les deux pierres de côté.",
    powerPlay: (team) => `${team} prend le marteau en jeu de puissance`,
    opening: (team) => `${team} : à vous de choisir`,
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

  concede: {
    button: "Concéder",
    title: "Concéder la partie ?",
    about: "L’autre équipe gagne, et c’est définitif.",
    confirm: (team) => `${team} concède`,
    cancel: "Continuer",
  },

  measure: {
    button: "Mesurer",
    distance: (metres) => `${decimal(100 * metres, 1)} cm`,
    further: "Pour un point de plus",
    stone: (team, metres) => `${team} : ${decimal(100 * metres, 1)} cm`,
    bites: "mord la maison",
    misses: "hors de la maison",
  },

  invite: {
    button: "Inviter un ami",
    short: "Inviter",
    title: "Invitation",
    qr: "Code QR du lien de cette salle",
    scan: "Scannez-le, ou tapez ce code :",
    share: "Partager",
    copy: "Copier le lien",
    haveCode: "Autre partie",
    codeTitle: "Trouver une partie",
    codeHelp: "Le code est en haut à gauche de l’écran de votre ami.",
    code: "Code de la salle",
    go: "Entrer",
    nobodyHere: (code) =>
      `Personne d’autre dans la salle ${code}. Si un ami vous attend, vérifiez le code.`,
    message: "Viens jouer au curling avec moi.",
    copied: "Lien copié. Envoyez-le à un ami.",
    manual: (link) => `Envoyez ce lien à un ami :\n${link}`,
  },

  controls: {
    throw: "Lancer",
    guards: "Pesanteurs de garde",
    draws: "Pesanteurs de placement",
    hits: "Pesanteurs de sortie",
    captions: { guards: "Gardes", draws: "Placements", hits: "Sorties" },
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
    end: (end) => `Manche ${end}`,
    scored: (end) => `Manche ${end} finie`,
    final: "Fin",
    sliding: "En route",
    measure: "On mesure !",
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
      `${team} : ${count(total, "point")}, encore ${count(stones, "pierre")}${hammer ? ", a le marteau" : ""}.`,
  },

  status: {
    lies: (team, stones) => `${team} compte ${stones}`,
    level: "Trop serré pour le dire",
    welcome: "Du curling entre amis : un lien, deux équipes",
    hammer: (team) => `${team} a le marteau`,
    emptyHouse: "Maison vide",
    nobody: (team) => `${team} attend un joueur`,
    away: (team) => `${team} est absente`,
    out: (team, reason) => `${team} : la pierre ${OUT[reason]}`,
    cleared: (team, stones) =>
      `${capital(SHOTS[stones > 2 ? "triple" : "double"])} : ${team} en perd ${stones}`,
    lost: (team, reasons) =>
      `${team} : ${count(reasons.length, "sortie")} (${[...new Set(reasons)].map((each) => LINES[each]).join(", ")})`,
    stone: (team, n) => `${team}, pierre ${n}`,
    weight: (weight) =>
      `${weight === "peel" || weight === "normal" ? "lancer" : "pesanteur"} ${weightName(weight).toLowerCase()}`,
    speed: (speed) => `${decimal(speed, 2)} m/s`,
    turn: { cw: "↻", ccw: "↺" },
    miss: (weight, wide, length) =>
      `${WEIGHT_MISSES[weight + 3]}${length ? ` (${decimal(length, 1)} m)` : ""}, ${wide === 0 ? "sur le balai" : `${Math.abs(wide)} cm ${wide > 0 ? "large" : "serrée"}`}`,
    knockedOut: (team, line) => `${team} : pierre frappée et sortie (${LINES[line]})`,
    guardZone: "Zone de garde protégée",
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
    line: (team, ends, total) => `${team} : ${ends.join(" ")} = ${total}`,
    winsAnyway: (team) => `${team} gagne`,
    conceded: (team) => `${team} a concédé.`,
    ranOut: (team) => `${team} n’a plus assez de pierres.`,
    forfeited: (team) => `${team} perd par forfait.`,
    lapses: {
      away: (team) => `L’absence de ${team} a trop duré.`,
      slow: (team) => `${team} a trop tardé à jouer.`,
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
    youWin: "Victoire !",
    show: "Voir le résultat",
    copy: "Copier le résultat",
    copied: "Résultat copié.",
    copyByHand: "Sélectionnez le résultat pour le copier.",
    newMatch: "Nouvelle salle",
  },

  connection: {
    connecting: "Connexion…",
    reconnecting: "Reconnexion…",
    noSocket:
      "Le site répond, mais ce réseau ou son mandataire bloque la connexion du jeu (WebSocket). Essayez un autre réseau, par exemple les données mobiles.",
    retry: "Réessayer",
    safe: "Votre partie est enregistrée.",
    unreachable: "Le serveur est injoignable. Vérifiez votre connexion et réessayez.",
    notSent: "Impossible hors ligne. Réessayez dans un moment.",
    throwLost: "Votre lancer n’est pas arrivé. Relancez.",
    expired: "Votre ancienne partie dans cette salle a expiré. En voici une nouvelle.",
    failed: "Impossible d’ouvrir cette page",
    badCode: (code) =>
      `« ${code} » n’est pas un code de salle. Un code a de 4 à 24 lettres, chiffres ou tirets.`,
    badSetting: (name, value) =>
      `Le réglage ${name} « ${value} » n’existe pas. La valeur habituelle est utilisée.`,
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
      "Une partie classée se joue à 8 pierres par équipe, sur glace classique, sans guide ni balayage.",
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
    notOver: "Terminez ou concédez d’abord cette partie.",
    wrongShot: LATE,
    wrongMatch: LATE,
    movedOn: LATE,
    nothingToDecide: LATE,
    noSuchRemedy: LATE,
    fixedByThrow: LATE,
    fixedByChoice: ({ team }) =>
      `L’équipe ${team} a fait son choix de départ : personne d’autre ne peut l’annuler.`,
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
    noSuchEnd: "Cette partie n’a pas cette manche.",
    noSuchPlayer: "Personne ne porte ce nom.",
    nameTaken: "Ce nom est déjà pris.",
    finishFirst: ({ room }) => `Terminez d’abord votre partie classée, salle ${room}.`,
    unfinished: "Seule une partie terminée peut être analysée.",
    tooLarge: ({ most }) => `La demande est trop longue : la limite est de ${most} octets.`,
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
} satisfies Strings;
