// Mocha's spec reporter, closed by one line on what was skipped, and one of totals that a script can read.
const { reporters } = require("mocha");

const ADVICE =
  "`.ci/run` installs the programs on Debian or Ubuntu, and docs/testing.md lists them.";

module.exports = class extends reporters.Spec {
  /** How many tests were skipped for each reason. */
  skipped = new Map();

  constructor(runner, options) {
    super(runner, options);
    runner.on("pending", ({ title }) => {
      const reason = /\[skipped: (.*)\]$/.exec(title)?.[1] ?? "no reason given";
      this.skipped.set(reason, (this.skipped.get(reason) ?? 0) + 1);
    });
  }

  epilogue() {
    super.epilogue();
    const reasons = [...this.skipped].map(([reason, count]) => `${reason} (${count})`).toSorted();
    if (reasons.length > 0) console.log(`Skipped: ${reasons.join(", ")}. ${ADVICE}`);
    const { passes, failures, pending } = this.stats;
    console.log(`${passes} passed, ${failures} failed, ${pending} skipped`);
  }
};
