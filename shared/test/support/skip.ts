/** Skips a test or suite and says why. */
export function skip(context, reason) {
  console.log(`      Skipped: ${reason}`);
  context.skip();
}
