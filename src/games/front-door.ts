import type { Route } from '../engine/control.ts';
import type { Button } from '../engine/screen.ts';
import type { Language } from '../text/language.ts';
import { AGAIN as CAPITALS } from './capitals/controls.ts';
import { PLAY as DAILY } from './daily/controls.ts';
import { AGAIN as DRILL } from './mathdrill/controls.ts';
import { PLAY as MILLIONEH } from './millioneh/controls.ts';
import { AGAIN as PARTY } from './party/controls.ts';
import { USUAL_SETTINGS } from './party/settings.ts';
import { AGAIN as QUIZ } from './quiz/controls.ts';
import { USUAL_COUNT } from './quiz/rules.ts';
import { TEXT } from './text/index.ts';

/** The games that a newcomer is offered, by name: the three main ones, and then three more. */
export const FRONT_DOOR = [
  ['millioneh', 'mathdrill', 'capitals'],
  ['daily', 'quiz', 'party'],
] as const;

/** For a public message: two games that belong to whoever presses. */
export function openButtons(language: Language): Button[] {
  const { daily, party } = TEXT(language).starts;
  return [
    { label: daily, style: 'main', route: DAILY.route({}) },
    { label: party, route: PARTY.route(USUAL_SETTINGS) },
  ];
}

/** Each starts its game as the first of its examples in `/help` does. */
export function startButtons(ownerId: string, language: Language): Button[][] {
  const solo = { ownerId, isPrivate: false, isLearning: false };
  const routes: Record<(typeof FRONT_DOOR)[number][number], Route> = {
    millioneh: MILLIONEH.route({}),
    mathdrill: DRILL.route({ ...solo, kind: 'add', min: 10, max: 20 }),
    capitals: CAPITALS.route({ ...solo, deck: 'us', input: 'list' }),
    daily: DAILY.route({}),
    quiz: QUIZ.route({ ...solo, count: USUAL_COUNT }),
    party: PARTY.route(USUAL_SETTINGS),
  };
  return FRONT_DOOR.map((names, row) =>
    names.map((name) => ({
      label: TEXT(language).starts[name],
      style: row === 0 ? 'main' : undefined,
      route: routes[name],
    })),
  );
}
