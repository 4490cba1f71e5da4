import type { PackQuestion } from '../../src/questions/trivia/pack-question.ts';

/** A question of each kind, easiest first, which is the order that a quiz asks them in. */
export const SAMPLER: readonly PackQuestion[] = [
  {
    kind: 'typed',
    question: 'Which rock is light enough to float?',
    answer: 'Pumice',
    explanation: 'It is full of bubbles of volcanic gas.',
  },
  { kind: 'number', question: 'What is π, to two decimals?', answer: '3.14±0.01' },
  {
    kind: 'several',
    question: 'Which of these are prime?',
    answer: '2',
    also: ['13'],
    wrong: ['1', '9', '21'],
  },
  {
    question: 'What does this print?\n```py\nfor n in range(2):\n    print(n * 2, end="")\n```',
    answer: '`02`',
    wrong: ['`24`', '`012`', '`0 2`'],
    explanation: '`range(2)` gives 0 and 1.',
  },
  {
    question: 'Which planet has the shortest day?',
    answer: 'Jupiter',
    wrong: ['Mercury', 'Venus', 'Earth', 'Mars', 'Saturn', 'Uranus', 'Neptune'],
  },
].map((question, place) => ({ ...question, difficulty: place + 1 }) as PackQuestion);
