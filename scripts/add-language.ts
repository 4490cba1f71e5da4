// Starts a language as a copy of the English, for someone to translate: `npm run language es es-MX`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Locale } from 'discord.js';
import { packagePath } from '../src/base/package.ts';
import type { PackFile } from '../src/packs/pack.ts';
import { LANGUAGES } from '../src/text/language.ts';

const [code = '', locale = code] = process.argv.slice(2);
const known: readonly string[] = LANGUAGES;
const offered = [...new Set(Object.values(Locale).map((each) => each.slice(0, 2)))].filter(
  (each) => !known.includes(each),
);
if (!offered.includes(code) || !new RegExp(`^${code}(-[A-Z]{2})?$`).test(locale)) {
  console.error('Usage: npm run language CODE [LOCALE], such as "es es-MX".');
  console.error(`Discord's other languages are ${offered.sort().join(', ')}.`);
  process.exit(2);
}

const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
for (const each of known)
  edit(`src/servers/text/${each}.ts`, /(languages: \{.*?),?\s*\}/s, `$1, ${code}: '${name}' }`);
edit('src/text/language.ts', /(LANGUAGES = \[.*)\]/, `$1, '${code}']`);
edit(
  'src/text/formats.ts',
  /(catalogue\(\{.*?),?\s*\}\)/s,
  `$1, ${code}: formatsFor('${locale}') })`,
);

for (const path of filesIn('src', /\/text\/en\.ts$/)) {
  const lines = read(path)
    .replace("FORMATS('en')", `FORMATS('${code}')`)
    .replace('export const en =', `export const ${code}: typeof en =`);
  write(`${dirname(path)}/${code}.ts`, `import type { en } from './en.ts';\n${lines}`);
  const index = `${dirname(path)}/index.ts`;
  edit(index, /import \{ en \}.*\n/, `$&import { ${code} } from './${code}.ts';\n`);
  edit(index, /(catalogue\(\{.*) \}\)/, `$1, ${code} })`);
}

copyAssets('assets/packs', (file: PackFile) => ({
  version: 1,
  questions: Object.fromEntries(
    file.questions.map(({ id = '', question, answer, also, wrong, explanation }) => [
      id,
      { question, answer, also, wrong, explanation },
    ]),
  ),
}));
copyAssets('assets/capitals/decks', (regions: readonly { readonly name: string }[]) =>
  Object.fromEntries(regions.map((region) => [region.name, region])),
);
console.log(`Translate each text/${code}.ts, and the files in the ${code}/ folders of assets/.`);

function copyAssets(folder: string, translationOf: (english: never) => object): void {
  for (const path of filesIn(folder, /\.json$/)) {
    const within = path.slice(folder.length + 1);
    if (known.some((each) => within.startsWith(`${each}/`))) continue;
    const copy = translationOf(JSON.parse(read(path)) as never);
    write(`${folder}/${code}/${within}`, `${JSON.stringify(copy, undefined, 2)}\n`);
  }
}

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => pattern.test(path));
}

function read(path: string): string {
  return readFileSync(packagePath(path), 'utf8');
}

function write(path: string, text: string): void {
  mkdirSync(dirname(packagePath(path)), { recursive: true });
  writeFileSync(packagePath(path), text);
}

function edit(path: string, pattern: RegExp, replacement: string): void {
  const text = read(path);
  if (!pattern.test(text)) throw new Error(`${path} has changed shape. Add ${code} to it by hand.`);
  write(path, text.replace(pattern, replacement));
}
