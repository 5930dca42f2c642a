/** Skips a test or suite. The reason goes into each title, where the reporter finds it. */
export function skip(context, reason) {
  const mark = (test) => (test.title += ` [skipped: ${reason}]`);
  const { type, title, parent } = context.test;
  if (type === "test") mark(context.test);
  else if (title.startsWith('"before all"')) parent.eachTest(mark);
  else mark(context.currentTest);
  context.skip();
}
