import { isNumber, placeOfLetter } from '../../cells.ts';
import { byLabels, byText, labelsIn, withoutRemark } from '../../columns/answer-key.ts';
import type { Fault } from '../../report.ts';
import { TEXT } from '../../text/index.ts';

export interface Key {
  readonly places: readonly number[];
  /** What the key line says besides. */
  readonly remark?: string;
  /** Whether it is a number that was taken for a place. */
  readonly isCounted?: boolean;
}

/** How the choices are labelled, and where the file's numbered keys start. */
export interface Labels {
  readonly by: 'letter' | 'number' | 'nothing';
  readonly first: 0 | 1;
  /** Whether all of the file's keys are places, as some of them prove. */
  readonly areCounted: boolean;
}

const LABEL_FIRST = /^(?:- )?(?:(?:option|choice) )?\(?([a-z]|\d)(?: ?[.):,\-–—]+\s*|\s+)(.+)$/is;

/** The choices that a key names: "B", "A and C", "b) Piano", "Piano", or one of those and a remark. */
export function keyAmong(
  key: string,
  choices: readonly string[],
  labels: Labels,
): Key | (Fault & { isNoChoice?: boolean }) {
  const [head, remark] = withoutRemark(key);
  const found =
    plainKey(key, choices, labels) ??
    labelAndText(key, choices, labels) ??
    (remark ? plainKey(head, choices, labels) : undefined);
  if (found === undefined) return { fault: TEXT.say('keyIsNoChoice', key), isNoChoice: true };
  return 'fault' in found || found.remark !== undefined ? found : { ...found, remark };
}

function plainKey(
  key: string,
  choices: readonly string[],
  { by, first, areCounted }: Labels,
): Key | Fault | undefined {
  const labels = labelsIn(key.replace(/^([A-J])([A-J])([A-J]?)([A-J]?)$/, '$1 $2 $3 $4')) ?? [];
  const { letter: byLetter, number: byNumber } = byLabels(labels, choices, first);
  const asText = byText([key], choices) ?? byText([key.replace(/\.$/, '')], choices);
  const isOneLetter = labels.length === 1 || !asText;
  if (byLetter && ((by === 'letter' && isOneLetter) || !asText))
    return { places: byLetter, remark: '' };
  if (byNumber && areCounted) return { places: byNumber, remark: '', isCounted: by !== 'number' };
  if (by === 'number' && byNumber && asText && String(byNumber) !== String(asText))
    return { fault: TEXT.say('ambiguousKey', key) };
  if (asText) return { places: asText, remark: '' };
  // A 3 beside the choices 10, 20 and 30 is more likely a slip than a place.
  if (!byNumber || (by !== 'number' && choices.some(isNumber))) return undefined;
  return { places: byNumber, remark: '', isCounted: by !== 'number' };
}

function labelAndText(
  key: string,
  choices: readonly string[],
  labels: Labels,
): Key | Fault | undefined {
  const [, label = '', rest = ''] = LABEL_FIRST.exec(key) ?? [];
  if (!label || (labels.by === 'number') !== isNumber(label)) return undefined;
  const place = isNumber(label) ? Number(label) - 1 : placeOfLetter(label);
  const choice = choices[place];
  if (choice === undefined) return undefined;
  // "a) Harp, c) Oboe" names two, and "1-b, 2-a" pairs them up.
  const parts = key.split(/(?:[,;]| and| et| &) (?=\(?(?:[a-j]|\d)(?:[.):]| ?[(–-]))/i);
  if (parts.length > 1) {
    if (parts.every((part) => /^\w\W+\w$/.test(part) && !choices.includes(part.slice(-1))))
      return { fault: TEXT.say('unplayableKind', 'matching') };
    const each = parts.map((part) => keyAmong(part, choices, labels));
    const places = each.flatMap((found) => ('places' in found ? found.places : []));
    const isExplained = each.slice(0, -1).some((found) => 'remark' in found && found.remark);
    if (places.length === each.length && !isExplained) return { places, remark: '' };
  }
  const text = rest.startsWith(choice) ? rest : rest.replace(/^\((.*?)\)/, '$1');
  const named = byText([text], choices) ?? byText([withoutRemark(text)[0]], choices);
  if (named && !named.includes(place)) return { fault: TEXT.say('keysDisagree') };
  if (text.toLowerCase().startsWith(choice.toLowerCase()) || named)
    return { places: [place], remark: text.slice(choice.length).replace(/^[\s.,:;\-–—]+/, '') };
  // "A dog" is no letter, and "A, C (both are woodwind)" is two.
  const isLabel = /^\W*(\w+ )?\w ?[.):\-–—(]/.test(key) || /^[B-J] /.test(key);
  return isLabel && /^\w\W+[a-j]\b[ ,]*(\(|$)/i.exec(key) === null
    ? { places: [place], remark: rest }
    : undefined;
}
