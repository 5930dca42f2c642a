// Loaded into a server, so that a test can make a minute pass there by sending it SIGUSR2.
let skipped = 0;
process.on("SIGUSR2", () => (skipped += 61_000));
for (const clock of [Date, performance]) {
  const now = clock.now.bind(clock);
  clock.now = () => now() + skipped;
}
