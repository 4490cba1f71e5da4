import { describe, expect, test } from 'vitest';
import { choicesIn, problemOf, read } from './files.ts';

describe('GIFT', () => {
  const GOOD = 'Capital? {~Hull =Ottawa}';

  test.each([
    ['feedback and a title', '::T:: Who? {=Me#Yes: well done ~You#No}', ['Who?', 'Me', 'You']],
    ['escapes', 'Is 1\\=1 \\{sure\\}? {=a\\~b ~c\\#}', ['Is 1=1 {sure}?', 'a~b', 'c#']],
    ['bare marks', 'Solve: 1 + 1 = ? {=2:00 ~3:00}', ['Solve: 1 + 1 = ?', '2:00', '3:00']],
    ['true or false', 'Ice is hot. {F}', ['Ice is hot.', 'False', 'True']],
    ['a short answer', 'Largest city? {=Toronto =York}', ['Largest city?', 'Toronto']],
    ['a missing word', 'A {~cat =dog} barks.', ['A _____ barks.', 'dog', 'cat']],
    ['weights', 'Even? {~%50%2 ~%50%4 ~%-100%3}', ['Even?', '2', '3']],
    ['HTML', '[html]<p>H<sub>2</sub>O?</p> {=<b>Water</b> ~Salt}', ['H₂O?', 'Water', 'Salt']],
  ])('reads %s', (_, gift, choices) => {
    expect(choicesIn(`// Mine\n${gift}\n\n${GOOD}`)[0]).toEqual(choices);
  });

  test('keeps the category and the general feedback', () => {
    const file = '$CATEGORY: $course$/top/Towns\n\nCapital? {~Hull =Ottawa ####Since 1857.}';
    expect(read(file).questions).toMatchObject([{ category: 'Towns', explanation: 'Since 1857.' }]);
  });

  test.each([
    ['Discuss. {}', /“essay”/],
    ['Pair. {=a -> b =c -> d}', /“matching”/],
    ['Who? {=a ~b}}', /not valid GIFT/],
    ['<img src="a.png"> Who? {=a ~b}', /picture/],
  ])('skips %s at its line', (gift, cause) => {
    const { skipped } = read(`${GOOD}\n\n${gift}\n\nNext? {T}`);
    expect(skipped).toEqual([{ where: 'Line 3', cause: expect.stringMatching(cause) }]);
  });
});

describe('Moodle XML', () => {
  const answer = (fraction, text) =>
    `<answer fraction="${fraction}"><text>${text}</text><feedback><text>Hm.</text></feedback></answer>`;
  const question = (type, text, rest = '') =>
    `<question type="${type}"><questiontext format="html"><text>${text}</text></questiontext>${rest}</question>`;

  test('plays three kinds, and skips the others by name', () => {
    const file = [
      '<?xml version="1.0"?>\n<!-- exported -->\n<quiz>',
      '<question type="category"><category><text>$course$/top/Ice</text></category></question>',
      question('truefalse', 'Ice is hot.', answer(0, 'true') + answer(100, 'false')),
      question('essay', 'Discuss ice.'),
      question(
        'multichoice',
        '&lt;b&gt;Cold&lt;/b&gt;?',
        answer(50, 'Tea') +
          answer(100, 'Snow') +
          '<generalfeedback><text>Brr.</text></generalfeedback>',
      ),
      question('shortanswer', 'Frozen water?', answer(100, 'Ice')),
      '</quiz>',
    ].join('\n');
    expect(read(file)).toMatchObject({
      questions: [
        { question: 'Ice is hot.', answer: 'false', wrong: ['true'], category: 'Ice' },
        { question: 'Cold?', answer: 'Snow', wrong: ['Tea'], explanation: 'Brr.' },
        { question: 'Frozen water?', answer: 'Ice', kind: 'typed' },
      ],
      skipped: [
        { where: 'Question 2 (“Discuss ice.”)', cause: expect.stringContaining('“essay”') },
      ],
    });
  });

  test('that is cut short says so', () => {
    expect(problemOf('<quiz><question type="essay"><na')).toMatch(/XML is broken/);
  });
});

test('an OpenTriviaQA question may run over several lines', () => {
  expect(choicesIn('#Q Who sang this?\nA long way home\n^ Me\nA You\nB Me')).toEqual([
    ['Who sang this?\nA long way home', 'Me', 'You'],
  ]);
});
