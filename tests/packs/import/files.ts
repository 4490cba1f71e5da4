import { readFileSync } from 'node:fs';
import { crc32, deflateRawSync } from 'node:zlib';
import { readPack } from '../../../src/packs/import/read-pack.ts';

export const PICTURE = `data:image/png;base64,${Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1').toString('base64')}`;

export function sample(name) {
  return readFileSync(new URL(`samples/${name}`, import.meta.url));
}

export function read(file, columns?, answering?) {
  const reading = readPack(Buffer.from(file), { changes: { 0: columns }, answering });
  if (!reading.ok) throw new Error(reading.problem);
  return reading;
}

/** With choices borrowed for every question that has none. */
export function readBorrowing(file) {
  return read(file, undefined, 'borrowed');
}

export function problemOf(file, answering?) {
  const reading = readPack(Buffer.from(file), { answering });
  if (reading.ok)
    throw new Error(`Read as ${reading.format}: ${JSON.stringify(reading.questions)}`);
  return reading.problem;
}

/** Each question as [question, answer, ...wrong]. */
export function choicesIn(file, columns?, answering?) {
  const { questions } = read(file, columns, answering);
  return questions.map(({ question, answer, wrong = [] }) => [question, answer, ...wrong]);
}

export function cardsIn(file) {
  return choicesIn(file).map((choices) => choices.slice(0, 2));
}

/** `declaredSize` makes the archive lie about any file that is larger. */
export function zip(files, { declaredSize } = {}) {
  const bodies = [];
  const directory = [];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    const [name, content] = [Buffer.from(path), Buffer.from(text)];
    const packed = deflateRawSync(content);
    const shared = Buffer.alloc(26);
    shared.writeUInt16LE(20, 0);
    shared.writeUInt16LE(8, 4);
    shared.writeUInt32LE(crc32(content), 10);
    shared.writeUInt32LE(packed.length, 14);
    shared.writeUInt32LE(Math.min(declaredSize ?? Infinity, content.length), 18);
    shared.writeUInt16LE(name.length, 22);
    const place = Buffer.alloc(14);
    place.writeUInt32LE(offset, 10);
    const body = Buffer.concat([Buffer.from('PK\x03\x04'), shared, name, packed]);
    bodies.push(body);
    directory.push(Buffer.concat([Buffer.from('PK\x01\x02\x14\0'), shared, place, name]));
    offset += body.length;
  }
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  end.writeUInt16LE(directory.length, 8);
  end.writeUInt16LE(directory.length, 10);
  end.writeUInt32LE(Buffer.concat(directory).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...bodies, ...directory, end]);
}

/** Sheets by name, each a list of rows or the XML of its rows. */
export function workbook(sheets, { hidden = [], parts = {}, settings = '', ...options } = {}) {
  const names = Object.keys(sheets);
  const tabs = names.map(
    (name, at) =>
      `<sheet name="${name}" r:id="s${at}" state="${hidden.includes(name) ? 'hidden' : 'visible'}"/>`,
  );
  const links = names.map((_, at) => `<Relationship Id="s${at}" Target="worksheets/${at}.xml"/>`);
  const worksheets = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/${at}.xml`,
    `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${Array.isArray(rows) ? rowsXml(rows) : rows}</sheetData></worksheet>`,
  ]);
  return zip(
    {
      'xl/workbook.xml': `<workbook>${settings}<sheets>${tabs.join('')}</sheets></workbook>`,
      'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
      ...Object.fromEntries(worksheets),
      ...parts,
    },
    options,
  );
}

export function rowsXml(rows) {
  return rows.map((cells) => `<row>${cells.map(cellXml).join('')}</row>`).join('');
}

export function cellXml(value) {
  if (typeof value === 'number') return `<c><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `<c t="b"><v>${Number(value)}</v></c>`;
  const escaped = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c t="inlineStr"><is><t>${escaped}</t></is></c>`;
}
