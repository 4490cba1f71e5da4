import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import iconv from 'iconv-lite';
import { PACK_LIMITS } from '../../pack.ts';
import { pictureType } from '../../picture-type.ts';
import { READING_LIMITS } from '../limits.ts';
import { checkLimit, Unreadable } from '../report.ts';
import type { Album } from '../table.ts';
import { TEXT } from '../text/index.ts';
import type { Zip } from './zip.ts';

const QUIZ_FILE = /\.(csv|tsv|xlsx|txt|md|markdown|json|ya?ml|gift|xml)$/i;
// Folders, and what macOS, Windows and Office put beside people's files.
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.(?![./])|~\$|Thumbs\.db$|desktop\.ini$)/i;
const ABOUT = /(^|\/)(readme|licen[cs]e|credits)\b[^/]*$/i;

/** A zip of one quiz and its pictures. It is read in memory, and its paths are only ever compared. */
export function unpacked(zip: Zip): { quiz: Uint8Array; album: Album | undefined } {
  checkLimit('zippedFiles', zip.names.length);
  checkLimit('unzippedBytes', zip.declaredBytes);
  const names = zip.names.filter((name) => !CLUTTER.test(name));
  const texts = names.filter((name) => QUIZ_FILE.test(name));
  const quizzes = texts.length > 1 ? texts.filter((name) => !ABOUT.test(name)) : texts;
  const [path] = quizzes;
  if (quizzes.length > 1) throw new Unreadable(TEXT.say('quizzesInZip', quizzes));
  const quiz = path === undefined ? undefined : zip.read(path);
  if (path === undefined || quiz === undefined) throw new Unreadable(TEXT.say('noQuizInZip'));
  if (quiz.length > PACK_LIMITS.bytes) throw new Unreadable(TEXT.say('tooLarge'));
  const pictures = names.filter((name) => !texts.includes(name));
  return { quiz, album: pictures[0] ? albumOf(zip, pictures, posix.dirname(path)) : undefined };
}

function albumOf(zip: Zip, paths: readonly string[], folder: string): Album {
  const byName = new Map<string, Set<string>>();
  for (const path of paths) {
    // A zip that doesn't say how its names are encoded has them in UTF-8, or as Windows does.
    const bytes = Buffer.from(path, 'latin1');
    for (const name of [path, bytes.toString(), iconv.decode(bytes, 'cp850')].map(comparable))
      for (const key of [`/${name}`, posix.basename(name), posix.parse(name).name])
        byName.set(key, (byName.get(key) ?? new Set<string>()).add(path));
  }
  const read = new Map<string, ReturnType<Album>>();
  let total = 0;
  return (written) => {
    const name = comparable(written);
    const keys = [name, unescape(name)].flatMap((each) => [
      posix.join('/', comparable(folder), each),
      posix.basename(each),
    ]);
    const [path] = keys.map((key) => byName.get(key)).find((found) => found?.size === 1) ?? [];
    if (path === undefined) return undefined;
    const picture = read.get(path) ?? addressOf(zip.read(path) ?? new Uint8Array());
    read.set(path, picture);
    if (typeof picture === 'string') checkLimit('albumBytes', (total += picture.length * 0.75));
    return picture;
  };
}

function comparable(path: string): string {
  return path.replaceAll('\\', '/').normalize('NFC').toLowerCase();
}

function addressOf(bytes: Uint8Array): ReturnType<Album> {
  const type = pictureType(bytes);
  if (!type || bytes.length > READING_LIMITS.pictureBytes) return { fault: TEXT.say('badPicture') };
  return `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;
}
