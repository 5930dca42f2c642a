import { DAY } from "../../shared/clock.ts";
import { Refused } from "../../shared/problems.ts";
import type { KeptLesson, Tries } from "../../shared/protocol/lessons.ts";
import { stepIdsOf } from "../../shared/puzzles/lesson-ids.ts";
import type { Lesson } from "../../shared/puzzles/lesson.ts";
import type { Database } from "../store/database.ts";
import type { Tables } from "../store/tables.ts";

type Row = Tables["lessons"];

export const keptIn = ({ id, revision, body }: Row): KeptLesson => ({
  id,
  revision,
  lesson: JSON.parse(body) as Lesson,
});

export class LessonStore {
  constructor(private readonly database: Database) {}

  find(id: string): Promise<Row | undefined> {
    return this.database.first((db) => db.selectFrom("lessons").selectAll().where("id", "=", id));
  }

  /** Like `find`, but counts as a use, which restarts the time for which the lesson is kept. */
  async read(id: string): Promise<Row | undefined> {
    const row = await this.find(id);
    if (row && Number(row.touched_at) < Date.now() - DAY)
      await this.database.all((db) =>
        db.updateTable("lessons").set({ touched_at: Date.now() }).where("id", "=", id),
      );
    return row;
  }

  /**
   * Stores a lesson, and deletes the counts of steps that are gone. Throws `Refused` unless `revision` comes
   * next.
   */
  async write(id: string, keyHash: string, revision: number, lesson: Lesson): Promise<void> {
    const row = { revision, body: JSON.stringify(lesson), touched_at: Date.now() };
    const steps = stepIdsOf(lesson);
    const written = await this.database.transaction(async (tx) => {
      const taken = await tx
        .insertInto("lessons")
        .values({ id, key_hash: keyHash, ...row })
        .onConflict((on) =>
          on
            .column("id")
            .doUpdateSet(row)
            .where("lessons.revision", "=", revision - 1),
        )
        .executeTakeFirstOrThrow();
      if (taken.numInsertedOrUpdatedRows === 0n) return false;
      await tx
        .deleteFrom("lesson_steps")
        .where("lesson_id", "=", id)
        .where("step", "not in", steps)
        .execute();
      await tx
        .insertInto("lesson_steps")
        .values(steps.map((step) => ({ lesson_id: id, step, tried: 0, made: 0 })))
        .onConflict((on) => on.doNothing())
        .execute();
      return true;
    });
    if (!written) throw new Refused({ code: "lessonChanged" });
  }

  async delete(id: string): Promise<void> {
    await this.database.all((db) => db.deleteFrom("lessons").where("id", "=", id));
  }

  /** Steps that the lesson does not have are passed over, and no step is made more often than it is tried. */
  async count(id: string, tried: readonly string[], made: readonly string[]): Promise<void> {
    await this.database.transaction(async (tx) => {
      const among = (steps: readonly string[]) =>
        tx.updateTable("lesson_steps").where("lesson_id", "=", id).where("step", "in", steps);
      if (tried.length > 0)
        await among(tried)
          .set((eb) => ({ tried: eb("tried", "+", 1) }))
          .execute();
      if (made.length > 0)
        await among(made)
          .whereRef("made", "<", "tried")
          .set((eb) => ({ made: eb("made", "+", 1) }))
          .execute();
    });
  }

  async tries({ id, lesson }: KeptLesson): Promise<Tries> {
    const rows = await this.database.all((db) =>
      db
        .selectFrom("lesson_steps")
        .select(["step as id", "tried", "made"])
        .where("lesson_id", "=", id),
    );
    return {
      steps: stepIdsOf(lesson).map(
        (step) => rows.find((row) => row.id === step) ?? { id: step, tried: 0, made: 0 },
      ),
    };
  }
}
