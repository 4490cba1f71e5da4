import { describe, expect, test } from 'vitest';
import { cardsIn, problemOf, read, readBorrowing } from './files.ts';

const LAST = ['last', 'card'];
const firstTwo = (file) => cardsIn(`${file}\nspare\tanswer`).slice(0, 2);

describe('Quizlet', () => {
  test.each([
    ['a definition in quotes', 'Hamlet', '"To be, or not to be"'],
    ['a quote that never closes', 'inch', '"is its mark'],
    ['commas and semicolons', 'a, b; c', 'd, e; f'],
    ['HTML', '<br>', 'a line break'],
    ['what starts like JSON', '{}', 'the empty set'],
    ['what starts like YAML', 'list: [a]', 'b: [c]'],
    ['what starts like a header', 'Question: who?', 'Answer: me'],
  ])('keeps %s', (_, term, definition) => {
    expect(firstTwo(`${term}\t${definition}\nlast\tcard`)).toEqual([[term, definition], LAST]);
  });

  test.each([
    ['doubled quotes', 'q\t"say ""hi"""', 'say "hi"'],
    ['a line break', 'q\t"one\ntwo"', 'one\ntwo'],
  ])("is told from a spreadsheet's TSV by %s", (_, row, answer) => {
    expect(cardsIn(`${row}\nlast\tcard`)).toEqual([['q', answer], LAST]);
  });

  test('reports a line that is not a card, and keeps one with a third column', () => {
    const { skipped, questions, notes } = read('a\tw\nstray\nb\tx\nc\ty\textra\nd\tz');
    expect(skipped).toEqual([{ where: 'Line 2', cause: 'It has no right answer.' }]);
    expect(questions.map(({ answer }) => answer)).toEqual(['w', 'x', 'y', 'z']);
    expect(notes).toContain('Columns not used: “C”.');
  });

  test.each([
    ['a dash', 'dog - chien, chienne\ncat - chat\nwell-fed - repu'],
    ['several marks', 'dog=>chien, chienne\ncat=>chat\nwell-fed=>repu'],
    ['semicolons between cards', 'dog\tchien, chienne;cat\tchat;well-fed\trepu;'],
  ])('may be parted by %s', (_, file) => {
    expect(cardsIn(file)).toEqual([
      ['dog', 'chien, chienne'],
      ['cat', 'chat'],
      ['well-fed', 'repu'],
    ]);
  });

  test("does not take a sum's sign for the separator", () => {
    expect(cardsIn('5 - 3,2\n9 - 1,8')).toEqual([
      ['5 - 3', '2'],
      ['9 - 1', '8'],
    ]);
  });

  test('has no header far down the list', () => {
    expect(cardsIn('w\t1\nx\t2\ny\t3\nword\tmeaning\nz\t4')).toHaveLength(5);
  });
});

describe('Anki', () => {
  test.each([
    ['one<br>two<br />', 'one\ntwo'],
    ['<div>one</div><div><b>t</b>wo</div>', 'one\ntwo'],
    ['"<span style=""color: red"">red</span>"', 'red'],
    ['&lt;b&gt; &amp;amp;&nbsp;&hearts;', '<b> &amp; ♥'],
    ['a<b and c>d', 'a<b and c>d'],
    ['10<sup>2</sup> H<sub>2</sub>O e<sup>x</sup> 1<sup>st</sup>', '10² H₂O e^x 1st'],
    ['<style>p { color: red }</style><!-- note -->text', 'text'],
  ])('reads %s', (field, answer) => {
    expect(firstTwo(`#html:true\nq\t${field}\nlast\tcard`)).toEqual([['q', answer], LAST]);
  });

  test('leaves text alone when it is not HTML', () => {
    const file = '#separator:Semicolon\n#html:false\n#tags column:1\nt;<b>;"&amp;"\nt;last;card';
    expect(cardsIn(file)).toEqual([['<b>', '&amp;'], LAST]);
  });

  test('follows columns named Front and Back', () => {
    expect(cardsIn('#columns:Back\tFront\nx\tq\ncard\tlast')).toEqual([['q', 'x'], LAST]);
  });

  test('skips pictures, sounds and cloze notes', () => {
    const notes = [
      '<img src=a.png>\tx',
      'q\tx[sound:a.mp3]',
      '{{c1::Ottawa}} is\t',
      'a\tb',
      'c\td',
    ];
    expect(read(`#html:true\n${notes.join('\n')}`).skipped).toEqual([
      { where: 'Line 2', cause: expect.stringContaining('picture “a.png”') },
      { where: 'Line 3', cause: expect.stringContaining('picture or sound') },
      { where: 'Line 4', cause: expect.stringContaining('cloze') },
    ]);
  });
});

describe('Red YAML', () => {
  test.each([
    ['q: [07]', '07'],
    ['q: [1.10]', '1.10'],
    ['q: [no]', 'no'],
    ['q: [null]', 'null'],
    ['q:\n- 1,000', '1,000'],
    ['q:\n- Star Wars: A New Hope', 'Star Wars: A New Hope'],
    ['q: [Star Wars: A New Hope]', 'Star Wars: A New Hope'],
    ['q:\n- >\n  two\n  lines', 'two lines'],
    ['$schema: x\nDESCRIPTION: &it shared\nq: [*it]', 'shared'],
    [`q: [${'x'.repeat(600)}, short]`, 'short'],
  ])('reads %j', (entry, answer) => {
    expect(cardsIn(`${entry}\nlast: [card]\nmore: [cards]`)[0]).toEqual(['q', answer]);
  });

  test.each([
    ['Whose flag? http://example.org/x: [Peru]', /not one https address/],
    ['Whose song? https://example.org/x.mp3: [Peru]', /picture or sound/],
    ['q: [1,000]', /comma splits a number/],
    ['Band?: Blink #182', /comment/],
    ['q: []', /no right answer/],
    ['q: [[nested]]', /list of texts/],
    ['q: [!important rule]', /list of texts/],
    ['title: My quiz', /setting/],
    [`q: [${'x'.repeat(600)}]`, /up to 300 characters/],
  ])('skips %j', (entry, cause) => {
    const { skipped } = read(`# Quiz\na: [b]\n${entry}\nc: [d]`);
    expect(skipped).toEqual([{ where: 'Line 3', cause: expect.stringMatching(cause) }]);
  });

  test('takes an address in a question for its picture', () => {
    const file =
      'Whose flag? https://example.org/a.png: [Peru]\nWhose flag? <https://example.org/b>: [Mali]';
    expect(readBorrowing(file).questions).toMatchObject([
      { question: 'Whose flag?', image: 'https://example.org/a.png', wrong: ['Mali'] },
      { question: 'Whose flag?', image: 'https://example.org/b', wrong: ['Peru'] },
    ]);
  });

  test('reports a repeated key, and accepts the answers of both', () => {
    const { questions, skipped } = readBorrowing('q: [red]\nq: [blue]\nr: [blue]\ns: [green]');
    expect(questions[0]).toEqual({
      question: 'q',
      answer: 'red',
      wrong: ['green'],
      borrowed: true,
    });
    expect(skipped).toEqual([{ where: 'Line 2', cause: expect.stringContaining('line 1') }]);
  });

  test.each(['c: "\\q"', 'c: d: [e]', 'c: [d] e'])('names the line of %j', (entry) => {
    expect(problemOf(`a: [b]\n\n${entry}\nf: [g]`)).toMatch(/broken on line 3/);
  });
});
