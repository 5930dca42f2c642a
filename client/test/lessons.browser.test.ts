import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { makeLesson, READING, saveLesson, TAKEOUT } from "../../server/test/support/lessons.ts";
import { useBrowser } from "./support/browsers.ts";
import { holding, QUICK_SLIDES } from "./support/phone.ts";
import { until } from "./support/wait.ts";

const field = (phone, name) => phone.page.getByRole("textbox", { name, exact: true });
const idOn = (phone) => new URL(phone.page.url()).searchParams.get("coach");

describe("lessons", () => {
  const world = useBrowser();
  const stored = async (id) =>
    (await (await fetch(`${world.server.url}api/lessons/${id}`)).json()).lesson;

  it("are made from a practice position, taken by a link, and counted for their coach", async () => {
    const coach = await world.open("?practice=r0,0&throw=2", QUICK_SLIDES);
    await coach.menu("Use this position", "Add to a lesson");
    await coach.sees("the colours have changed over");
    await coach.tap("Dismiss");
    await coach.tap("Arrow");
    await coach.tap("Start here");
    const at = await coach.ruler();
    await coach.drag([at(-1.3, 0)], { x: at(-0.37, 0).x - at(-1.3, 0).x, y: 0 });
    await coach.tap("End here");
    await coach.tap("Normal");
    await coach.tap("Throw");
    await coach.tap("Remove every yellow");
    await coach.tap("Note");
    await field(coach, "What the pupil reads first").fill("x".repeat(283));
    await coach.tap("Back to the ice");
    await coach.sees("at most 280 characters. Take out 3.");
    await field(coach, "What the pupil reads first").fill("<b>Hit</b> it & stay");
    await coach.tap("Back to the ice");
    await coach.tap("Done");
    await field(coach, "Title").fill("Tuesday");
    const id = idOn(coach);
    await until(async () => (await stored(id))?.title === "Tuesday");
    assert.equal((await stored(id)).steps[0].arrows.length, 1);

    const pupil = await world.open(`?lesson=${id}`, QUICK_SLIDES);
    await pupil.sees("<b>Hit</b> it & stay");
    await pupil.sees("Goal: remove every yellow.");
    await pupil.tap("Throw");
    await pupil.tap("Line it up for me");
    await pupil.tap("Throw");
    await pupil.tap("Finish");
    await pupil.button("Tuesday").waitFor();
    await coach.page.reload();
    await coach.sees("1 tried, 1 made it");
  });

  it("are changed by the coach's link alone, and two coaches' changes are both kept", async () => {
    const { id, key } = await makeLesson(world.server.url);
    const coach = await world.open(`?coach=${id}`);
    await coach.sees("This device cannot change that lesson");
    await coach.page.goto(`${world.server.url}?train`);
    await coach.page.goto(`${world.server.url}?coach=${id}#key=${key}.`);
    await coach.tap("Reorder or remove steps");
    assert.equal(new URL(coach.page.url()).hash, "");

    await saveLesson(world.server.url, key, { title: "Theirs", steps: [READING] }, 1);
    await coach.tap("Move step 2 up");
    await coach.sees("Yours is under Lessons, as “Copy of Hits”");
    await coach.tap("Close");
    await coach.tap("Copy of Hits");
    await coach.sees("2. Take it out.");
    assert.equal((await stored(id)).title, "Theirs");
  });

  it("take a change whose answer was lost for their own, and not for another device's", async () => {
    const { id, key } = await makeLesson(world.server.url);
    const coach = await world.open(`?coach=${id}#key=${key}`, {
      before() {},
      serviceWorkers: "block",
    });
    await coach.page.route(
      "**/api/lessons",
      async (route) => (await route.fetch(), route.abort()),
      { times: 1 },
    );
    await field(coach, "Title").fill("One");
    await coach.sees("Your changes are saved on this device");
    await field(coach, "Title").fill("Two");
    await until(async () => (await stored(id)).title === "Two");
    await coach.page.getByRole("alert").waitFor({ state: "detached" });
  });

  it("go into a file and come back from one, however it was saved, or say why not", async () => {
    const { id, key } = await makeLesson(world.server.url);
    const coach = await world.open(`?coach=${id}`, holding({ lessons: JSON.stringify([{ key }]) }));
    await coach.tap("More");
    const [download] = await Promise.all([
      coach.page.waitForEvent("download"),
      coach.tap("Save as a file"),
    ]);
    const json = readFileSync(await download.path(), "utf8");
    await coach.tap("Delete the lesson");
    await coach.tap("Delete for good");
    const open = (buffer) =>
      coach.page
        .locator("input[type=file]")
        .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await open(Buffer.from(json.slice(0, 80)));
    await coach.sees("cut short or broken");
    assert.equal(await stored(id), undefined);
    await open(
      Buffer.from(
        `\ufeff${JSON.stringify(JSON.parse(json), null, 2).replaceAll("\n", "\r\n")}`,
        "utf16le",
      ),
    );
    await coach.sees("1. Take it out.");
    await until(() => stored(idOn(coach)));
    assert.deepEqual((await stored(idOn(coach))).steps, [TAKEOUT, READING]);
  });

  it("open again with the server out of reach, and tell the coach of those tries later", async () => {
    const { id, key } = await makeLesson(world.server.url);
    const pupil = await world.open(`?lesson=${id}`, { ...QUICK_SLIDES, before() {} });
    await pupil.sees("Take it out.");
    await until(() => pupil.page.evaluate(() => navigator.serviceWorker.controller !== null));
    await pupil.context.setOffline(true);
    await pupil.page.reload();
    await pupil.tap("Throw");
    await pupil.button("Line it up for me").waitFor();
    await pupil.context.setOffline(false);
    const headers = { Authorization: `Bearer ${key}` };
    await until(async () => {
      const { steps } = await (
        await fetch(`${world.server.url}api/lessons/${id}/tries`, { headers })
      ).json();
      return steps[0].tried === 1;
    });
  });

  it("are played out from their position, and Back or the last card returns to the lesson", async () => {
    const pupil = await world.open("?lesson=hammer&step=4");
    await pupil.tap("Play the computer");
    await until(() => pupil.canThrow());
    assert.match(
      await pupil.score(),
      /3 points, 3 stones left, has hammer.*4 points, 2 stones left/,
    );
    await pupil.statusSays(/Computer lies 1/);
    await pupil.page.goBack();
    await pupil.sees("Find your two.");
    await pupil.tap("Play the computer");
    await until(() => pupil.canThrow());
    await pupil.menu("More", "Concede", "Team 1 concedes");
    await pupil.tap("Back to the lesson");
    await pupil.button("The hammer").waitFor();
  });
});

describe("a player's shots", () => {
  const world = useBrowser();

  it("are graded under Me, by the turns of their own hand", async () => {
    const phone = await world.open("?computer=club&ends=1&stones=4");
    for (let stone = 0; stone < 4; stone++) {
      await until(() => phone.canThrow(), "a turn", 40_000);
      await phone.tap("Throw");
      await until(async () => (await phone.score()).includes(`${3 - stone} stone`));
    }
    await phone.page.goto(`${world.server.url}?me=settings`);
    await phone.tap("Left-handed");
    await phone.page.goto(`${world.server.url}?me=record`);
    await phone.tap("Your shots");
    await phone.sees(/% over \d shots? in 1 match/);
    assert.deepEqual(await phone.page.getByRole("columnheader").allTextContents(), [
      "% (shots)",
      "All",
      "out-turn",
      "in-turn",
    ]);
  });
});
