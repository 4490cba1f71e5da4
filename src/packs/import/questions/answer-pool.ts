import { Random } from '../../../base/random.ts';
import { referenceIn } from '../../../questions/trivia/references.ts';
import { folded, isNumber } from '../cells.ts';

/** A question that lends its first right answer, or borrows. */
export interface Borrower {
  readonly question: string;
  readonly right: readonly string[];
  readonly category?: string;
  readonly image?: string;
}

const LENT = 3;
// Bounds the search for each question, whatever the size of the pack.
const TRIES = 16;
const SYNONYMS_COMPARED = 16;

const FILLER = /^(wh\w+|name|does|this|that|these|many|much|following|quel\w*|dans|sont)$/;
const SPELLED_NUMBER =
  /^(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty([ -]\w+)?|un|deux|trois|quatre|cinq|sept|huit|neuf|dix|onze|douze)$/i;

// Each stands beside its opposite.
const VERDICTS = ['True', 'False', 'Yes', 'No', 'Vrai', 'Faux', 'Oui', 'Non'];

/** `synonyms` are the gists of the other ways to give the same answer. */
type Offer = { answer: string; gist: string; synonyms: readonly string[] };

/** "False" for "True" and "no" for "yes", in the same case. */
export function oppositeOf(answer: string): string | undefined {
  const at = VERDICTS.findIndex((word) => word.toLowerCase() === answer.toLowerCase());
  const opposite = at < 0 ? undefined : VERDICTS[at % 2 === 0 ? at + 1 : at - 1];
  if (answer === answer.toUpperCase()) return opposite?.toUpperCase();
  return answer === answer.toLowerCase() ? opposite?.toLowerCase() : opposite;
}

/** A pack's right answers, to lend as wrong ones to the questions that have none. */
export class AnswerPool {
  readonly #groups = new Map<string, { gists: Set<string>; offers: Offer[] }>();
  readonly #accepted = new Map<string, Set<string>>();
  // A fixed seed: the same file always gives the same pack.
  readonly #random = new Random(1);

  constructor(questions: readonly Borrower[]) {
    for (const raw of questions) this.#stock(raw);
  }

  /** Up to three answers, the most alike first, and none that this question accepts. */
  lendTo(raw: Borrower, isAccepted: (answer: string) => boolean = () => false): string[] {
    const [answer = ''] = raw.right;
    const accepted = this.#accepted.get(askedBy(raw)) ?? new Set();
    const opposite = oppositeOf(answer);
    if (opposite !== undefined && !accepted.has(gistOf(opposite))) return [opposite];

    const lent = new Map<string, string>();
    for (const name of groupsFor(raw)) {
      for (const offer of this.#candidates(this.#groups.get(name)?.offers ?? [])) {
        if (accepted.has(offer.gist) || offer.synonyms.some((each) => accepted.has(each))) continue;
        if (!lent.has(offer.gist) && !isAccepted(offer.answer)) lent.set(offer.gist, offer.answer);
        if (lent.size === LENT) return [...lent.values()];
      }
    }
    return [...lent.values()];
  }

  #stock(raw: Borrower): void {
    const gists = raw.right.flatMap((each) => [each, ...synonymsIn(each)]).map(gistOf);
    const question = askedBy(raw);
    const accepted = this.#accepted.get(question) ?? new Set();
    for (const gist of gists) accepted.add(gist);
    this.#accepted.set(question, accepted);

    const [answer = ''] = raw.right;
    if (oppositeOf(answer) !== undefined || referenceIn(answer)) return;
    const offer = { answer, gist: gistOf(answer), synonyms: gists.slice(1, SYNONYMS_COMPARED) };
    for (const name of groupsFor(raw)) {
      const group = this.#groups.get(name) ?? { gists: new Set(), offers: [] };
      if (group.gists.size < group.gists.add(offer.gist).size) group.offers.push(offer);
      this.#groups.set(name, group);
    }
  }

  *#candidates(offers: readonly Offer[]): Generator<Offer> {
    if (offers.length <= TRIES) yield* this.#random.shuffle(offers);
    else for (let tried = 0; tried < TRIES; tried++) yield this.#random.pick(offers);
  }
}

/** "Whose flag is this?" is a new question with each picture. */
function askedBy({ question, image = '' }: Borrower): string {
  return gistOf(question) + image;
}

/** From the answers most like this question's to all of them. */
function groupsFor({ question, right: [answer = ''], category }: Borrower): string[] {
  const [shape, kind, broad] = kindsOf(answer);
  // "Which planet…" wants planets, and "Who…" wants people.
  const [opening = '', ...rest] = folded(question.slice(0, 80)).split(/[^\p{L}]+/u, 8);
  const subject = rest.find((word) => word.length > 3 && !FILLER.test(word));
  const inCategory = [`${subject} ${kind}`, shape, kind].map((each) => `${each} in ${category}`);
  const anywhere = [`${subject} ${kind}`, `${opening} ${shape}`, `${opening} ${kind}`, shape, kind];
  return [...(category ? inCategory : []), ...anywhere, broad, 'anything'];
}

function kindsOf(answer: string): [shape: string, kind: string, broad: string] {
  if (/^(1\d{3}|20\d\d)$/.test(answer)) return [`year ${answer.slice(0, 2)}`, 'year', 'figures'];
  if (/^[-+]?\d[\d,. ]*$/.test(answer)) return [`number ${answer.length}`, 'number', 'figures'];
  if (/^\W?\d/.test(answer)) return [`in ${answer.replace(/[\d,. ]/g, '')}`, 'measure', 'figures'];
  if (SPELLED_NUMBER.test(answer)) return ['spelled', 'number', 'figures'];
  const words = answer.split(' ', 5).length;
  const kind = words > 4 ? 'sentence' : /^\p{Lu}/u.test(answer) ? 'name' : 'term';
  return [`${kind} of ${Math.min(words, 3)}`, kind, 'words'];
}

/** "big, large" accepts either word, but "Paris, France" is one answer. */
function synonymsIn(answer: string): string[] {
  const parts = answer.split(/ ?[/;] ?|, (?=\p{Ll})| or /u);
  return parts.length > 1 && parts.every((part) => /^[\p{L} '-]{2,20}$/u.test(part)) ? parts : [];
}

/** Equal for texts that a player would take as the same: "The Beatles", "beatles"; "07", "7". */
function gistOf(text: string): string {
  const figures = text.replace(/[, ](?=\d{3}\b)/g, '');
  if (isNumber(figures) && figures.length < 16) return String(Number(figures));
  const bare = folded(text).replace(/^(the|an?) /, '');
  return bare.replace(/[ '’"“”!?-]|[.,](?!\d)/g, '') || text;
}
