/** Takes over this process's clocks, until `release`. The calendar starts at `start`, if that is given. */
export function takeTime(start) {
  const [RealDate, realNow, realInterval] = [Date, Date.now, setInterval];
  const steadyNow = performance.now.bind(performance);
  let shift = start ? Date.parse(start) - realNow() : 0;
  const rounds = [];
  let skipped = 0;

  Date.now = () => realNow() + shift;
  performance.now = () => steadyNow() + skipped;
  if (start)
    globalThis.Date = new Proxy(RealDate, {
      construct: (real, given, kind) =>
        Reflect.construct(real, given.length > 0 ? given : [Date.now()], kind),
    });

  return {
    /** Notes the intervals that `work` sets. */
    async noting(work) {
      globalThis.setInterval = (round, ms) => (rounds.push({ round, ms }), realInterval(round, ms));
      return work().finally(() => (globalThis.setInterval = realInterval));
    },
    /** Moves the clocks on. Each noted interval that fits in that time comes round once. */
    jump(seconds = 61, { calendar = true } = {}) {
      if (calendar) shift += 1000 * seconds;
      skipped += 1000 * seconds;
      for (const { round, ms } of rounds) if (ms <= 1000 * seconds) round();
    },
    release() {
      globalThis.Date = Object.assign(RealDate, { now: realNow });
      delete performance.now;
    },
  };
}
