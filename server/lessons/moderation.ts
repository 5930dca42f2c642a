import type { Found } from "../../shared/protocol/club.ts";
import { title } from "../../shared/protocol/lessons.ts";
import { parse } from "../../shared/protocol/messages.ts";
import type { Lesson } from "../../shared/puzzles/lesson.ts";
import type { Moderated } from "../feature.ts";
import type { Database } from "../store/database.ts";
import { scan } from "../store/scan.ts";
import { keptIn, LessonStore } from "./store.ts";

/** A lesson has no `recover` act, since its id is made from its key, which therefore cannot be replaced. */
const found = (id: string, body: string): Found => ({
  kind: "lesson",
  id,
  name: (JSON.parse(body) as Lesson).title,
  page: `lesson=${id}`,
  acts: ["rename", "ban", "remove"],
});

export function moderatedLessons(database: Database): Moderated {
  const lessons = new LessonStore(database);
  return {
    async get(given) {
      const row = await lessons.find(given.toLowerCase());
      return row && found(row.id, row.body);
    },
    async *all() {
      for await (const { id, text } of scan(database, "lessons")) yield found(id, text);
    },
    async rename(id, name) {
      const row = (await lessons.find(id))!;
      await lessons.write(id, row.key_hash, row.revision + 1, {
        ...keptIn(row).lesson,
        title: parse(title, name),
      });
    },
    remove: (id) => lessons.delete(id),
  };
}
