/** The server speaks English. These are its sentences that a player can meet, and their French. */
export const PHRASEBOOK: readonly (readonly [english: RegExp, french: string])[] = [
  // Accounts and rated matches
  [/^A password is (\d+) to (\d+) .*/, "Un mot de passe a de $1 à $2 caractères."],
  [/^A name is .* (\d+) characters\./, "Un nom tient sur une ligne, en $1 caractères au plus."],
  [/^Choose another name\./, "Choisissez un autre nom."],
  [/^Someone already has that name\./, "Ce nom est déjà pris."],
  [/^Nobody has that name\./, "Personne ne porte ce nom."],
  [/^Finish your rated match in room (\S+) .*/, "Terminez d’abord votre partie classée, salle $1."],
  [
    /^You are already in a rated match, in room (\S+)\./,
    "Vous avez déjà une partie classée, salle $1.",
  ],
  [
    /^Sign in to play .*/,
    "Connectez-vous pour jouer une partie classée. Vous pouvez regarder sans compte.",
  ],
  [/^You have been signed out.*/, "Votre session est fermée. Reconnectez-vous pour jouer."],
  [/^That seat is taken\./, "Cette place est prise."],
  [/^The seats of a rated match .*/, "Les places d’une partie classée sont fixées."],
  [/^The match is paused\./, "La partie est en pause."],

  // Matches and positions
  [
    /^A rated match has world rules.*/,
    "Une partie classée suit les règles mondiales, avec de petites erreurs et sans ordinateur.",
  ],
  [/^This match has been changed too many .*/, "Cette partie a été modifiée trop de fois."],
  [/^There is no such match.*/, "Cette partie n’existe pas. Elle a peut-être expiré."],
  [/^The record of this match is damaged.*/, "L’enregistrement de cette partie est endommagé."],
  [
    /^This match was saved by a newer .*/,
    "Cette partie vient d’une version plus récente de Hogline.",
  ],
  [/^The position's stone at (.*) is out of play\./, "La pierre en $1 est hors jeu."],
  [/^The position's stones at (.*) and (.*) overlap\./, "Les pierres en $1 et $2 se chevauchent."],

  // Limits and outages
  [/^Too many wrong passwords .* (\d+) s\./, "Trop de mots de passe erronés. Réessayez dans $1 s."],
  [/^Too many .* Try again in (\d+) s\./, "Trop de demandes. Réessayez dans $1 s."],
  [
    /^Many matches are waiting .*/,
    "Beaucoup de parties attendent leur analyse. Réessayez dans quelques minutes.",
  ],
  [/^The server has no space .*/, "Le serveur est complet. Réessayez dans une minute."],
  [/^The server is restarting\./, "Le serveur redémarre."],
  [/^The server failed.*/, "Le serveur a eu un problème. Réessayez."],
  [
    /^The server cannot reach .*/,
    "Les parties enregistrées sont inaccessibles. Réessayez bientôt.",
  ],
  [/^The servers cannot reach .*/, "Les serveurs ne se joignent plus. Réessayez bientôt."],
];

export function inFrench(sentence: string): string | undefined {
  const entry = PHRASEBOOK.find(([english]) => english.test(sentence));
  return entry && sentence.replace(...entry);
}
