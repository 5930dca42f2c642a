/** Loaded ahead of a server, to start its calendar at `CLOCK_START`. From there it runs as usual. */
const realNow = Date.now;
const shift = Date.parse(process.env.CLOCK_START) - realNow();

Date.now = () => realNow() + shift;
globalThis.Date = new Proxy(Date, {
  construct: (real, given, kind) =>
    Reflect.construct(real, given.length > 0 ? given : [Date.now()], kind),
});
