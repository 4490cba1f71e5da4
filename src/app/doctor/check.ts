/** What was found. It has a remedy only if it is wrong. */
export interface Check {
  readonly says: string;
  readonly remedy?: string;
}

/** A `SetupError`'s message, whose first sentence says what is wrong and the rest how to mend it. */
export function failure(
  message: string,
  otherwise = 'Mend that, and run the doctor again.',
): Check {
  const [, says = message, remedy = otherwise] =
    /^(.*?\.) (?![^(]*\))([A-Z].*)$/s.exec(message) ?? [];
  return { says, remedy };
}
