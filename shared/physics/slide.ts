import type { Call } from "../curling/calls.ts";
import { HACK, HOG_Y, lineCrossed, NEAR_HOG_Y } from "../curling/sheet.ts";
import { STEP } from "../curling/step.ts";
import {
  type Contact,
  idOf,
  type Outcome,
  type Path,
  sameStone,
  type Stone,
  type StoneId,
  stoneOf,
  type Team,
} from "../curling/stones.ts";
import type { Ice } from "../ice/conditions.ts";
import { type Moving, released } from "../ice/lone-stone.ts";
import { Brushes, stoneToSweep, type Sweep, type Sweeper } from "../ice/sweeping.ts";
import { progress, round } from "../math.ts";
import { closingSpeed } from "./contact-time.ts";
import { PathRecorder } from "./paths.ts";
import type { StoneBody } from "./stone-body.ts";
import { StoneWorld } from "./stone-world.ts";

/** Ten samples a second. Between two of them, a stone strays about 0.1 mm from a straight and even run. */
const STEPS_PER_SAMPLE = 12;

/** One throw on a sheet with lines, from release until all is still. Call `free` afterwards. */
export class Slide {
  steps = 0;
  /** In seconds, or 0 until the thrown stone reaches the far hog line. */
  hogToHog = 0;
  readonly out: Outcome["out"][number][] = [];
  readonly contacts: Contact[] = [];
  /** Counts every contact, and every stone going out: the corners in the paths. */
  corners = 0;
  readonly brushes: Brushes;

  private readonly world: StoneWorld;
  private readonly shooter: StoneBody;
  private readonly recorder = new PathRecorder();
  /** The stones that moved in the current step. */
  private readonly stirred = new Set<StoneBody>();
  private nearHogStep = 0;

  constructor(
    private readonly ice: Ice,
    resting: readonly Stone[],
    thrown: StoneId,
    call: Call,
    sweeps?: readonly Sweep[],
  ) {
    this.brushes = new Brushes(idOf(thrown), sweeps);
    this.world = new StoneWorld(ice, [...resting, { ...idOf(thrown), ...HACK, angle: 0 }]);
    this.shooter = this.world.stones.at(-1)!;
    this.world.launch(this.shooter, released(call));
    this.recorder.sample(this.shooter, 0);
    this.stirred.add(this.shooter);
  }

  get moving(): boolean {
    return this.stirred.size > 0;
  }

  /** The stones on the sheet. They change as the slide goes on. */
  get stones(): readonly Stone[] {
    return this.world.stones;
  }

  get thrown(): Stone & Moving {
    return this.shooter;
  }

  get movers(): readonly (Stone & Moving)[] {
    return this.world.movers;
  }

  /** The stone that a team's brushes would go to just now. */
  toSweep(team: Team): (Stone & Moving) | undefined {
    return stoneToSweep(this.ice, team, this.movers);
  }

  /** The `sweeper`, assigned to the stone that their team would sweep, if there is one. */
  placed(sweeper: Sweeper): Sweeper | undefined {
    const stone = this.toSweep(sweeper.team);
    return stone === this.thrown ? sweeper : stone && { ...sweeper, stone: idOf(stone) };
  }

  step(): void {
    const from = this.shooter.y;
    const { brushes, world } = this;
    if (brushes.sweeps.length > 0) {
      brushes.advance(this.steps, world.movers);
      for (const stone of world.movers) stone.brushing = brushes.on(stone);
    }
    this.world.step(this.noteContact);
    this.timeHogLines(from, this.shooter.y);
    this.steps++;

    for (const stone of this.stirred) {
      const reason = lineCrossed(stone);
      if (reason) {
        this.out.push({ ...stoneOf(stone), reason });
        this.world.remove(stone);
        this.corners++;
      }
      if (!stone.moving) this.stirred.delete(stone);
      if (!stone.moving || this.steps % STEPS_PER_SAMPLE === 0) {
        this.recorder.sample(stone, this.steps);
      }
    }
  }

  paths(): Path[] {
    return this.recorder.paths();
  }

  outcome(): Outcome {
    const { out, contacts, hogToHog } = this;
    return { stones: this.stones.map(stoneOf), out, contacts, paths: this.paths(), hogToHog };
  }

  free(): void {
    this.world.free();
  }

  private readonly noteContact = (a: StoneBody, b: StoneBody, share: number): void => {
    this.corners++;
    for (const stone of [a, b]) {
      this.recorder.sample(stone, round(this.steps + share, 2));
      this.stirred.add(stone);
    }
    const known = this.contacts.some(({ stones }) =>
      stones.every((stone) => sameStone(stone, a) || sameStone(stone, b)),
    );
    if (known) return;
    const speed = round(closingSpeed(a, b), 3);
    this.contacts.push({ step: this.steps, stones: [idOf(a), idOf(b)], speed });
  };

  private timeHogLines(from: number, to: number): void {
    if (from < NEAR_HOG_Y && to >= NEAR_HOG_Y) {
      this.nearHogStep = this.steps + progress(from, to, NEAR_HOG_Y);
    } else if (from < HOG_Y && to >= HOG_Y && this.hogToHog === 0) {
      this.hogToHog = round((this.steps + progress(from, to, HOG_Y) - this.nearHogStep) * STEP, 3);
    }
  }
}

/** Plays a whole throw at once. */
export function simulate(
  ice: Ice,
  resting: readonly Stone[],
  thrown: StoneId,
  call: Call,
  sweeps?: readonly Sweep[],
): Outcome {
  const slide = new Slide(ice, resting, thrown, call, sweeps);
  try {
    while (slide.moving) slide.step();
    return slide.outcome();
  } finally {
    slide.free();
  }
}
