/** A curler is a set of rounded limbs, each painted in the shade and then in the light, from the furthest to the nearest. */
import type { Crest } from "../../../../shared/curling/crests.ts";
import type { Point } from "../../../../shared/curling/sheet.ts";
import { CREST_PATHS } from "../../../../shared/ui/crests.ts";
import { disc } from "../../scene/art.ts";
import type { Seen } from "../lens.ts";
import type { Pen } from "../paint/pen.ts";
import { cross, mix, plus, toward, unit, UP, type Vector } from "../space.ts";
import type { Mood } from "./face.ts";
import { paintHead } from "./head.ts";
import type { Curler } from "./rinks.ts";
import { type Bone, GIRTH, type Skeleton } from "./skeleton.ts";

type Tones = readonly [light: string, shade: string];

const KITS = {
  1: { jacket: ["#e8353c", "#a81a26"], trim: "#ffffff" },
  2: { jacket: ["#ffcb2e", "#d4920a"], trim: "#1a2438" },
} as const;
const TROUSERS: Tones = ["#2b3752", "#161e31"];
/** Neither team's colour, so that a brush is never taken for a stone. */
const PAD = "#5aa2f2";
const GLOVE = "#8794ad";
const LEATHER = "#10151f";
/** In pixels per metre. Smaller than this, a curler has no face and no shading. */
const FINE_FROM = 34;
/** A house, drawn for a team with no crest, on the crests' grid of 24. */
const RINGS_PATH = "M12 3a9 9 0 1 0 .01 0M12 8.5a3.5 3.5 0 1 0 .01 0";

const crests = new Map<string, Path2D>();
const crestPath = (crest: Crest | ""): Path2D =>
  crests.get(crest) ??
  crests.set(crest, new Path2D(crest ? CREST_PATHS[crest] : RINGS_PATH)).get(crest)!;

/** A shoe's sole shows just under it. */
const sole = (at: Seen): Seen => ({ ...at, y: at.y + 0.016 * at.scale });

/** Adds a limb's outline to the path. With `lit`, only the part that the light falls on. */
function trace(
  { context }: Pen,
  from: Seen,
  fromRadius: number,
  to: Seen,
  toRadius: number,
  lit: boolean,
): void {
  const [a, b] = [fromRadius * from.scale, toRadius * to.scale];
  const [size, shift] = lit ? [0.72, 0.18] : [1, 0];
  const across = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
  const [x, y] = [from.x - shift * a, from.y - shift * a];
  context.moveTo(x + size * a * Math.cos(across), y + size * a * Math.sin(across));
  context.arc(x, y, size * a, across, across + Math.PI);
  context.arc(to.x - shift * b, to.y - shift * b, size * b, across + Math.PI, across);
}

export function paintCurler(pen: Pen, curler: Curler, bones: Skeleton, mood: Mood): void {
  const { context, lens } = pen;
  const { look, team } = curler;
  const { build } = look;
  const kit = KITS[team];
  const see = ({ x, y, z }: Vector): Seen => lens.see(x, y, z);
  const chest = see(bones.chest);
  const fine = chest.scale > FINE_FROM;
  const shaded = fine && pen.detail > 0;

  /** Fills the path that `outline` traces: all of it in the shade, and then the part in the light. */
  function clothe(tones: Tones, outline: (lit: boolean) => void): void {
    for (const lit of shaded ? [false, true] : [false]) {
      context.beginPath();
      outline(lit);
      context.fillStyle = tones[shaded && !lit ? 1 : 0];
      context.fill();
    }
  }

  function legs(): void {
    const [thigh, knee, ankle] = GIRTH.leg;
    const both = [bones.leftLeg, bones.rightLeg].map((leg) => {
      const [heel, toe] = [see(leg.tip), see(leg.toe)];
      if (fine) pen.line("#dfe6f0", 0.125, sole(heel), sole(toe));
      pen.line(LEATHER, 0.125, heel, toe);
      return [see(leg.root), see(leg.joint), see(mix(leg.tip, leg.joint, 0.12))] as const;
    });
    clothe(TROUSERS, (lit) => {
      trace(pen, both[0]![0], thigh * build, both[1]![0], thigh * build, lit);
      for (const [root, joint, tip] of both) {
        trace(pen, root, thigh * build, joint, knee * build, lit);
        trace(pen, joint, knee * build, tip, ankle, lit);
      }
    });
  }

  function arm({ root, joint, tip }: Bone): void {
    const [shoulder, elbow, cuff] = GIRTH.arm;
    const [middle, wrist, hand] = [see(joint), see(mix(tip, joint, 0.2)), see(tip)];
    // The shade starts below the shoulder, so that the sleeve grows out of the jacket.
    clothe(kit.jacket, (lit) => {
      trace(
        pen,
        see(mix(root, joint, lit || !shaded ? 0 : 0.3)),
        (lit ? 1.2 : 1) * shoulder * build,
        middle,
        elbow * build,
        lit,
      );
      trace(pen, middle, elbow * build, wrist, cuff, lit);
    });
    if (fine)
      pen.line(kit.trim, 0.018, see(plus(root, UP, 0.04)), see(plus(joint, UP, 0.02)), wrist);
    disc(context, hand.x, hand.y, 0.066 * hand.scale, GLOVE);
  }

  function trunk(): void {
    const { chest: top, hips, right, front } = bones;
    const waist = mix(hips, top, 0.14);
    const [shoulder, hip] = [0.095 * build, 0.055 * build];
    const corners = [
      plus(top, right, -shoulder),
      plus(top, right, shoulder),
      plus(waist, right, hip),
      plus(waist, right, -hip),
    ].map(see);
    for (const lit of shaded ? [false, true] : [false]) {
      const [radius, shift] = [GIRTH.trunk * build * chest.scale, lit ? 0.18 : 0];
      context.beginPath();
      for (const { x, y } of corners) context.lineTo(x - shift * radius, y - shift * radius);
      context.closePath();
      context.fillStyle = context.strokeStyle = kit.jacket[shaded && !lit ? 1 : 0];
      context.lineWidth = radius * (lit ? 1.44 : 2);
      context.fill();
      context.stroke();
    }
    if (!fine) return;
    const facing = lens.turn(front).z;
    if (Math.abs(facing) < 0.3) return;
    const cloth = (share: number, across: number): Vector =>
      plus(plus(mix(hips, top, share), front, Math.sign(facing) * 0.085), right, across);
    if (facing > 0) pen.line(kit.trim, 0.016, see(cloth(1.1, 0)), see(cloth(0.1, 0)));
    const [across, size] = facing > 0 ? [-0.095, 0.11] : [0, 0.23];
    const middle = cloth(facing > 0 ? 0.85 : 0.68, across);
    badge(
      see(middle),
      see(plus(middle, right, -Math.sign(facing) * size)),
      see(plus(middle, toward(top, hips), size)),
    );
  }

  /** The crest about `at`, on a square whose sides reach `across` and `down`. */
  function badge(at: Point, across: Point, down: Point): void {
    const [a, b, c, d] = [across.x - at.x, across.y - at.y, down.x - at.x, down.y - at.y];
    context.transform(a / 24, b / 24, c / 24, d / 24, at.x - (a + c) / 2, at.y - (b + d) / 2);
    context.strokeStyle = kit.trim;
    context.lineWidth = 2.4;
    context.stroke(crestPath(curler.crest));
    pen.reset();
  }

  function head(): void {
    const middle = see(bones.head);
    const neck = see(mix(bones.chest, bones.head, 0.45));
    if (fine) disc(context, neck.x, neck.y, 0.085 * neck.scale, kit.jacket[1]);
    // A head tips only half way to what the eyes are on, and lifts toward a camera that is above it.
    const looking = toward(bones.head, bones.gaze);
    const ahead = unit({ ...looking, z: looking.z / 2 + 0.4 * lens.sin * lens.cos });
    const up = unit(cross(cross(ahead, UP), ahead));
    pen.within(middle, GIRTH.head * middle.scale);
    paintHead(context, look, { ahead: lens.turn(ahead), up: lens.turn(up) }, mood, fine);
    pen.reset();
  }

  function broom(): void {
    const { brush, grip } = bones;
    pen.line(LEATHER, 0.04, see(brush), see(grip));
    if (fine) pen.line("#7f93b5", 0.018, see(brush), see(grip));
    const corner = (x: number, y: number, z: number): Seen =>
      lens.see(brush.x + x, brush.y + y + 0.7 * x * bones.right.y, brush.z + z);
    const [left, right] = [corner(-0.12, -0.06, 0.025), corner(0.12, -0.06, 0.025)];
    pen.polygon(LEATHER, left, right, corner(0.12, -0.06, -0.03), corner(-0.12, -0.06, -0.03));
    pen.polygon(PAD, left, right, corner(0.12, 0.06, 0.035), corner(-0.12, 0.06, 0.035));
  }

  const nearness = (place: Vector): number => lens.turn(place).z;
  const parts: [number, () => void][] = [
    [nearness(mix(bones.hips, bones.chest, 0.6)) - 0.001, legs],
    [nearness(mix(bones.hips, bones.chest, 0.6)), trunk],
    [nearness(bones.leftArm.joint) + 0.03, () => arm(bones.leftArm)],
    [nearness(bones.rightArm.joint) + 0.03, () => arm(bones.rightArm)],
    [nearness(bones.head) + 0.06, head],
    [nearness(mix(bones.brush, bones.grip, 0.7)) - 0.12, broom],
  ];
  for (const [, paint] of parts.toSorted((a, b) => a[0] - b[0])) paint();
}

/** The shadow under a curler, and their likeness in the ice. */
export function paintUnderCurler(pen: Pen, { team }: Curler, bones: Skeleton): void {
  const { context, lens } = pen;
  const { hips, chest, head, leftLeg, rightLeg } = bones;
  const flat = ({ x, y }: Vector): Seen => lens.see(x, y);
  const mirrored = ({ x, y, z }: Vector): Seen => lens.see(x, y, -z);
  if (pen.detail > 1 && lens.cos > 0.5) {
    const fading = context.createLinearGradient(0, flat(hips).y, 0, mirrored(head).y);
    fading.addColorStop(0, `${TROUSERS[0]}30`);
    fading.addColorStop(0.4, `${TROUSERS[0]}0d`);
    fading.addColorStop(0.62, `${KITS[team].jacket[0]}17`);
    fading.addColorStop(1, `${KITS[team].jacket[0]}00`);
    const limbs = [
      leftLeg.tip,
      leftLeg.joint,
      hips,
      bones.leftArm.root,
      bones.rightArm.root,
      hips,
      rightLeg.joint,
      rightLeg.tip,
    ];
    pen.line(fading, 0.2, ...limbs.map(mirrored));
    pen.line(fading, 0.035, mirrored(bones.brush), mirrored(bones.grip));
  }
  const middle = mix(mix(leftLeg.tip, rightLeg.tip, 0.5), chest, 0.35);
  pen.shadow(flat(middle), 0.62, 0.5);
  for (const tip of [leftLeg.tip, rightLeg.tip, bones.brush])
    if (tip.z < 0.15) pen.shadow(flat(tip), 0.2, 0.6);
}
