/** Something that the host can put right. Its message is one line that says how. */
export class SetupError extends Error {}

/** A failure that waiting may cure. */
export class Unreachable extends SetupError {
  /** How long the other side asked to be left alone. */
  readonly wait: number;

  constructor(message: string, wait = 0) {
    super(message);
    this.wait = wait;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
