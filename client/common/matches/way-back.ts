/** The lesson from which a position is being played out, to which the match's last card leads. */
export const wayBack: { toLesson?: string } = {};
