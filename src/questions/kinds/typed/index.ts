import * as v from 'valibot';
import { itemAt } from '../../../base/lists.ts';
import { codeIn } from '../../../text/code.ts';
import { LANGUAGES } from '../../../text/language.ts';
import { isVisible } from '../../../text/markdown.ts';
import { QUESTION_LIMITS } from '../../limits.ts';
import { isWithinOneSlip } from '../../slips.ts';
import { TEXT } from '../../text/index.ts';
import { type Kind, TEXTS, type Wording } from '../kind.ts';
import { number } from '../number/index.ts';
import { readAmount } from '../number/notation.ts';
import { fault, none } from '../requirements.ts';
import { fold, isAlike, labelsIn } from './fold.ts';
import type { Lexicon } from './lexicon.ts';

/** The fewest letters in an answer that is forgiven a slip. */
const LONG_ENOUGH = 6;
/** The box is longer only for an answer that needs it, since a party keeps what everyone typed. */
const TYPED_LENGTH = 100;

const written = v.object({
  answer: v.string(),
  also: v.optional(
    v.pipe(
      v.array(
        v.pipe(
          v.string(),
          v.check(isVisible, fault('emptyChoice')),
          v.maxLength(QUESTION_LIMITS.choiceLength, fault('longChoice')),
        ),
      ),
      v.maxLength(QUESTION_LIMITS.alsoAccepted, fault('manyAccepted')),
      v.readonly(),
    ),
  ),
  wrong: none('takesNoWrong'),
});

const asked = v.object({
  kind: v.literal('typed'),
  /** The first is the one to show. */
  accepted: v.pipe(
    TEXTS,
    v.check(({ length }) => length > 0),
  ),
  /** Those of them that fold to another of the pack's answers, and so must match as written. */
  exact: v.optional(TEXTS),
  /** Other answers and choices, folded, that would otherwise pass for a slip. */
  rivals: v.optional(TEXTS),
  /** Its key has become a number since it was asked, so any text within this is right. */
  range: v.optional(v.object({ value: v.number(), tolerance: v.number() })),
});

export type AskedTyped = Readonly<v.InferOutput<typeof asked>>;

/** An answer in words, or one of the others that are accepted. A response is what was typed. */
export const typed: Kind<Wording, AskedTyped, string> = {
  written,
  asked,
  response: v.string(),
  isFreeText: true,
  ask({ answer, also = [] }, { lexicons = [] }) {
    const accepted = [answer, ...also];
    const [own] = lexicons;
    const exact = accepted.filter((each) => own && hasTwin(each, accepted, own));
    const folded = accepted.map((each) => fold(each).bare);
    const near = folded
      .filter(allowsSlip)
      .flatMap((bare) => lexicons.flatMap((lexicon) => lexicon.near(bare)));
    const rivals = [...new Set(near)].filter((each) => !folded.includes(each));
    return { kind: 'typed', accepted, exact, rivals };
  },
  input(question, language) {
    const { accepted } = question;
    const isExact = accepted.every((each) => mustMatch(each, question));
    const isShort = accepted.every(({ length }) => 2 * length <= TYPED_LENGTH);
    return {
      by: 'text',
      hint: isExact ? TEXT(language).exactHint : TEXT(language).typedHint,
      maxLength: isShort ? TYPED_LENGTH : 2 * QUESTION_LIMITS.choiceLength,
      isLong: accepted.some((each) => codeIn(each)?.includes('\n')),
    };
  },
  read: (_asked, { value }) =>
    isVisible(value) ? { response: value.trim() } : { refusal: TEXT.say('emptyAnswer') },
  isRight(question, text, { forgivesSlips }) {
    if (question.range && isInRange(text, question.range)) return true;
    const given = fold(text);
    const maySlip = forgivesSlips && !question.rivals?.includes(given.bare);
    return question.accepted.some((answer) => {
      if (mustMatch(answer, question)) return asWritten(text) === asWritten(answer);
      const meant = fold(answer);
      if (isAlike(given, meant)) return true;
      return maySlip && isSlip(given.bare, meant.bare) && labelsIn(text) === labelsIn(answer);
    });
  },
  accept(question, text) {
    const { accepted, exact = [] } = question;
    const isExact = accepted.some((each) => mustMatch(each, question));
    return {
      ...question,
      accepted: [...accepted, text],
      exact: isExact ? [...exact, text] : exact,
    };
  },
  describe: (_asked, text) => text,
  describeKey: ({ accepted }) => itemAt(accepted, 0),
  gist(question, text) {
    const given = fold(text);
    if (!given.bare || question.accepted.some((each) => mustMatch(each, question)))
      return asWritten(text);
    const meant = question.accepted.map(fold).find((each) => isAlike(given, each));
    return meant?.bare ?? `${given.bare} ${labelsIn(text)}`;
  },
};

function isInRange(text: string, range: NonNullable<AskedTyped['range']>): boolean {
  const target = { kind: 'number', ...range, isClosest: false } as const;
  return LANGUAGES.some((language) => {
    const guess = readAmount(text, language);
    return guess !== undefined && number.isRight(target, guess, { forgivesSlips: false });
  });
}

function mustMatch(answer: string, { exact }: AskedTyped): boolean {
  return codeIn(answer) !== undefined || exact?.includes(answer) || !fold(answer).bare;
}

/** Phones curl quotation marks unasked, and a player may well put code between backticks. */
function asWritten(text: string): string {
  return (codeIn(text) ?? text)
    .normalize('NFC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[^\S\n]+$/gm, '')
    .trim();
}

/** Such as "ou" and "où", or "le tour" and "la tour". "An apple" and "Apple" are one answer. */
function hasTwin(answer: string, accepted: readonly string[], lexicon: Lexicon): boolean {
  const isSame = (a: string, b: string): boolean =>
    asWritten(a) === asWritten(b) || addsArticle(a, b) || addsArticle(b, a);
  return lexicon
    .spellingsOf(fold(answer).bare)
    .some((other) => !accepted.some((each) => isSame(each, other)));
}

/** The two fold alike, so any word before the shorter is an article, which takes the capital. */
function addsArticle(longer: string, shorter: string): boolean {
  const uncapitalised = shorter.charAt(0).toLowerCase() + shorter.slice(1);
  return [shorter, uncapitalised].some(
    (rest) => longer.endsWith(rest) && /[ '’]$/.test(longer.slice(0, -rest.length)),
  );
}

function allowsSlip(bare: string): boolean {
  return !/\p{N}/u.test(bare) && (bare.match(/\p{L}/gu)?.length ?? 0) >= LONG_ENOUGH;
}

/** Only a letter may slip: a sign or a digit more or less is another answer. */
function isSlip(given: string, meant: string): boolean {
  const signs = (bare: string): string => bare.replace(/[\p{L}\p{M}]/gu, '');
  return allowsSlip(meant) && signs(given) === signs(meant) && isWithinOneSlip(given, meant);
}
