/** Every sound, made on the spot from noise and sine waves. Strengths run from 0 to 1. */
const VOLUME = { rumble: 0.5, scrub: 0.12, knock: 0.7, chime: 0.14 } as const;

/** The smallest change in the strength of the rumble or the scrub that can be heard. */
const LEAST_CHANGE = 0.04;

const STROKES_PER_SECOND = 9;

/** The notes of each tune, in Hz. */
const TUNES = {
  beat: [440],
  mark: [880],
  turn: [659, 880],
  score: [523, 659, 784],
  cheer: [784, 988, 1175, 1568],
  win: [523, 659, 784, 1047, 784, 1047],
} as const;
export type Tune = keyof typeof TUNES;

/** The first few modes in which granite rings: Hz, share of the sound, and seconds. */
const GRANITE = [
  [190, 1, 0.09],
  [820, 0.7, 0.05],
  [1730, 0.45, 0.03],
  [2900, 0.2, 0.015],
] as const;

export class Synth {
  readonly context = new AudioContext();
  /** All that is heard from the ice goes through this, so that a venue can give it an echo. */
  readonly ice = new GainNode(this.context);
  private readonly filter = new BiquadFilterNode(this.context, { type: "lowpass", Q: 1.5 });
  private readonly level = new GainNode(this.context, { gain: 0 });
  readonly noise = new AudioBuffer({
    length: 2 * this.context.sampleRate,
    sampleRate: this.context.sampleRate,
  });
  private readonly hiss = new BiquadFilterNode(this.context, { type: "bandpass", frequency: 3200 });
  private brushes: GainNode | undefined;
  private rumbling = 0;
  private scrubbing = 0;
  private source: AudioBufferSourceNode | undefined;

  constructor() {
    const samples = this.noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
    this.filter.connect(this.level).connect(this.ice).connect(this.context.destination);
  }

  /** A browser suspends sound in the background, and may want a touch before it starts again. */
  wake(): void {
    if (this.context.state !== "running") this.context.resume().catch(() => {});
  }

  /** Stone on pebble: louder and brighter with speed. */
  rumble(strength: number): void {
    const { context } = this;
    if (strength > 0 && this.source && Math.abs(strength - this.rumbling) < LEAST_CHANGE) return;
    this.rumbling = strength;
    if (strength > 0 && !this.source) {
      this.source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      this.source.connect(this.filter);
      this.source.connect(this.hiss);
      this.source.start();
    }
    this.level.gain.setTargetAtTime(VOLUME.rumble * strength, context.currentTime, 0.06);
    this.filter.frequency.setTargetAtTime(110 + 330 * strength, context.currentTime, 0.06);
    if (strength > 0) return;
    this.source?.stop(context.currentTime + 0.4);
    this.source = undefined;
  }

  /** Brushes: a hiss that comes and goes with each stroke. It needs the rumble's noise to be running. */
  scrub(strength: number): void {
    if (
      strength === this.scrubbing ||
      (strength > 0 && Math.abs(strength - this.scrubbing) < LEAST_CHANGE)
    )
      return;
    this.scrubbing = strength;
    this.brushes ??= this.makeBrushes();
    this.brushes.gain.setTargetAtTime(VOLUME.scrub * strength, this.context.currentTime, 0.04);
  }

  hush(): void {
    this.rumble(0);
    this.scrub(0);
  }

  knock(strength: number): void {
    for (const [pitch, share, seconds] of GRANITE)
      this.ring(pitch, (VOLUME.knock * share * strength) / 2, seconds, 0, this.ice);
  }

  chime(tune: Tune): void {
    TUNES[tune].forEach((pitch, index, all) =>
      this.ring(
        pitch,
        VOLUME.chime,
        all.length > 1 ? 0.5 : 0.08,
        0.12 * index,
        this.context.destination,
      ),
    );
  }

  private makeBrushes(): GainNode {
    const { context } = this;
    const [strokes, level] = [
      new GainNode(context, { gain: 1 }),
      new GainNode(context, { gain: 0 }),
    ];
    const pace = new OscillatorNode(context, { frequency: STROKES_PER_SECOND });
    pace.connect(strokes.gain);
    pace.start();
    this.hiss.connect(strokes).connect(level).connect(this.ice);
    return level;
  }

  private ring(
    frequency: number,
    volume: number,
    seconds: number,
    delay: number,
    out: AudioNode,
  ): void {
    const { context } = this;
    // What is queued while sound is suspended would all come at once later.
    if (context.state !== "running") return;
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setTargetAtTime(volume, start, 0.001)
      .setTargetAtTime(0, start + 0.005, seconds / 3);
    tone.connect(envelope).connect(out);
    tone.start(start);
    tone.stop(start + 2 * seconds);
  }
}
