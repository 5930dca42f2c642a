import { parseArgs } from "node:util";

export interface Plan {
  /** Without one, a server is started on loopback for the run. */
  readonly endpoint: string | undefined;
  readonly numClients: number;
  readonly seconds: number;
  readonly ends: number;
  /** Before each throw, on average, in ms. */
  readonly think: number;
}

export interface Report {
  readonly summary: string;
  readonly passed: boolean;
}

export function readPlan(args: string[]): Plan {
  const { values } = parseArgs({
    args,
    options: {
      endpoint: { type: "string" },
      numClients: { type: "string", default: "20" },
      seconds: { type: "string", default: "30" },
      ends: { type: "string", default: "2" },
      think: { type: "string", default: "500" },
    },
  });
  function whole(name: Exclude<keyof Plan, "endpoint">, min: number, max: number): number {
    const value = Number(values[name]);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new Error(`--${name} must be a whole number from ${min} to ${max}.`);
  }
  return {
    endpoint: values.endpoint,
    numClients: whole("numClients", 2, 10_000),
    seconds: whole("seconds", 1, 3600),
    ends: whole("ends", 1, 10),
    think: whole("think", 0, 60_000),
  };
}
