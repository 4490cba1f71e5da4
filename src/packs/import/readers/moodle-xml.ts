import { type Contents, type Marked, markedTable } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { htmlToText } from './markup.ts';
import { walkXml } from './xml.ts';

/** A child of a `question`, such as an `answer`, with what its own `text` holds. */
type Part = { name: string; isHtml: boolean; fraction: number; text: string; tolerance: string };

export function looksLikeMoodleXml(start: string): boolean {
  return /^\s*(<[?!][^>]*>\s*)*<quiz[\s>]/.test(start);
}

/** The last name in a path such as `$course$/top/Rivers`. Moodle's own folders are no category. */
export function categoryIn(path: string): string {
  const name = (path.split(/(?<!\/)\/(?!\/)/).at(-1) ?? '').replaceAll('//', '/').trim();
  return /^(\$\w+\$|top|Default for .*)$/.test(name) ? '' : name;
}

export function readMoodleXml(xml: string): Contents {
  const found: { type: string; parts: Part[] }[] = [];
  const path: string[] = [];
  walkXml(xml.trim(), TEXT.say('brokenXml'), {
    open(name, attribute) {
      if (path.push(name) === 2) found.push({ type: attribute('type') || name, parts: [] });
      if (path.length !== 3) return;
      const isHtml = !/plain|markdown/.test(attribute('format'));
      const fraction = Number(attribute('fraction'));
      found.at(-1)?.parts.push({ name, isHtml, fraction, text: '', tolerance: '' });
    },
    text(text) {
      const part = found.at(-1)?.parts.at(-1);
      const [, , , field, inner] = path;
      if (part && !inner && (field === 'text' || field === 'tolerance')) part[field] += text;
      // <single> and <usecase> have no <text> in them.
      else if (part && /^(single|usecase)$/.test(part.name) && path.length === 3) part.text += text;
    },
    close: () => path.pop(),
  });

  let category = '';
  const questions = found.flatMap(({ type, parts }) => {
    if (type !== 'category') return [{ ...questionOf(type, parts), category }];
    category = categoryIn(parts.find(({ name }) => name === 'category')?.text ?? '');
    return [];
  });
  return { format: 'moodleXml', tables: [markedTable(questions, 'text')] };
}

// All on line 1, so that they go by their number and their first words.
function questionOf(type: string, parts: readonly Part[]): Marked {
  const named = (wanted: string): Part[] => parts.filter(({ name }) => name === wanted);
  const shown = ({ text, isHtml }: Part): string => (isHtml ? htmlToText(text) : text);
  const [asked, answers] = [named('questiontext'), named('answer')];
  const best = answers.reduce((most, { fraction }) => Math.max(most, fraction || 0), 1);
  const question = { line: 1, question: asked.map(shown) };
  if (!['multichoice', 'truefalse', 'shortanswer', 'numerical'].includes(type))
    return { ...question, fault: TEXT.say('unplayableKind', type) };
  const explained = { ...question, explanation: named('generalfeedback').map(shown) };
  const takesSeveral = /false|0/.test(named('single')[0]?.text ?? '');
  const right = answers.filter(({ fraction }) => (takesSeveral ? fraction > 0 : fraction === best));
  const { text, tolerance } = right[0] ?? { text: '', tolerance: '' };
  if (type === 'numerical')
    return {
      ...explained,
      kind: 'number',
      answer: Number(tolerance) ? `${text}±${tolerance}` : text,
    };
  const answer = right.map(shown);
  // An answer in backticks must match exactly.
  const mark = named('usecase')[0]?.text.trim() === '1' ? '`' : '';
  if (type === 'shortanswer')
    return { ...explained, kind: 'typed', answer: answer.map((each) => mark + each.trim() + mark) };
  return { ...explained, answer, choices: answers.map(shown) };
}
