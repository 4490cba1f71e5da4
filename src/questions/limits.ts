/** With the right one, that makes `A` to `J`. */
export const MOST_WRONG = 9;

/** Lengths are in characters. Even with every one escaped, a question fits one Discord message. */
export const QUESTION_LIMITS = {
  questionLength: 600,
  choiceLength: 300,
  /** All of a question's choices together. */
  choicesLength: 1200,
  explanationLength: 400,
  /** Answers that a typed question accepts besides its own. */
  alsoAccepted: 30,
  points: 100,
} as const;
