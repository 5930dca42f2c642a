/** A venue's sound: its echo, its air and its crowd. It is heard only while something is happening. */
import type { Synth } from "../../device/synth.ts";
import type { Stir } from "./paint/scenery.ts";
import type { Venue } from "./venues.ts";

/** The crowd's volume and pitch in Hz, for each `Stir`. */
const CROWD = [
  [0.035, 420],
  [0.09, 600],
  [0.3, 1000],
] as const;
/** In seconds: the time constant of each swell, and how long the noise runs on after the last. */
const TIMING = { swell: 0.35, dying: 2.5 } as const;

/** Noise that dies away, as a clap does in a hall. */
function echoOf(context: BaseAudioContext, seconds: number): AudioBuffer {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++)
    samples[at] = (2 * Math.random() - 1) * (1 - at / samples.length) ** 4;
  return buffer;
}

export class Ambience {
  private readonly echo: ConvolverNode;
  private readonly air: BiquadFilterNode;
  private readonly voices: BiquadFilterNode;
  private readonly crowd: GainNode;
  private readonly level: GainNode;
  private sources: AudioScheduledSourceNode[] = [];
  private stir: Stir | undefined;

  constructor(
    private readonly synth: Pick<Synth, "context" | "noise" | "ice">,
    readonly venue: Venue,
  ) {
    const { context } = synth;
    const { echo, air } = venue.sound;
    const gain = (volume: number): GainNode => new GainNode(context, { gain: volume });
    this.level = gain(0);
    this.level.connect(context.destination);
    this.echo = new ConvolverNode(context, { buffer: echoOf(context, echo[0]) });
    this.echo.connect(gain(echo[1])).connect(this.level);
    this.air = new BiquadFilterNode(context, { type: "bandpass", frequency: air.hertz, Q: 4 });
    this.air.connect(gain(8 * air.volume)).connect(this.level);
    this.voices = new BiquadFilterNode(context, { type: "bandpass", Q: 0.9 });
    this.crowd = gain(0);
    this.voices.connect(this.crowd).connect(this.level);
  }

  /** With no `stir`, the sound dies away. */
  play(stir: Stir | undefined): void {
    if (stir === this.stir) return;
    const now = this.synth.context.currentTime;
    if (this.stir === undefined) this.begin();
    this.stir = stir;
    this.level.gain.setTargetAtTime(stir === undefined ? 0 : 1, now, TIMING.swell);
    if (stir === undefined) {
      this.synth.ice.disconnect(this.echo);
      for (const source of this.sources.splice(0)) source.stop(now + TIMING.dying);
      return;
    }
    const [volume, pitch] = CROWD[stir];
    this.crowd.gain.setTargetAtTime(volume * this.venue.sound.crowd, now, TIMING.swell);
    this.voices.frequency.setTargetAtTime(pitch, now, TIMING.swell);
  }

  private begin(): void {
    const { context, noise, ice } = this.synth;
    const { hertz, gusts } = this.venue.sound.air;
    const breath = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const gusting = new OscillatorNode(context, { frequency: gusts });
    breath.connect(this.air);
    breath.connect(this.voices);
    gusting.connect(new GainNode(context, { gain: 0.4 * hertz })).connect(this.air.frequency);
    ice.connect(this.echo);
    this.sources = [breath, gusting];
    for (const source of this.sources) source.start();
  }
}
