// Loaded into a server, whose clocks then go on a minute at each write to its standard input.
// With CALENDAR_ONLY no time passes: the system's clock is merely set ten minutes on.
const [clocks, step] = process.env.CALENDAR_ONLY
  ? [[Date], 600_000]
  : [[Date, performance], 61_000];
let skipped = 0;
process.stdin.on("data", () => (skipped += step));
for (const clock of clocks) {
  const now = clock.now.bind(clock);
  clock.now = () => now() + skipped;
}
