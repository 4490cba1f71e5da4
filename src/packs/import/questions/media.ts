import { pictureType } from '../../picture-type.ts';
import { plain } from '../cells.ts';
import { READING_LIMITS } from '../limits.ts';
import type { Fault } from '../report.ts';
import type { Album } from '../table.ts';
import { TEXT } from '../text/index.ts';

const MEDIA_FILE = /\.(png|jpe?g|gif|webp|svg|bmp|mp3|wav|ogg|m4a|mp4|webm)($|[?#)\]>"'.,])/i;
const NOT_A_PICTURE = /\.(mp3|wav|ogg|m4a|mp4|webm)($|[?#])|\/\/(www\.)?youtu\.?be\b/i;
const PICTURE_FILE = /[^\s.]\.(png|jpe?g|gif|webp|bmp|svg|heic|avif)([?#]\S*)?$/i;
const PICTURE_WORD =
  /(?<![a-z])(image[mn]?|img(ur)?|photo|foto|pic(ture|sum)?|bild|thumb(nail)?)s?(?![a-z])/i;
const CODE = /```.*?```|`[^`\n]+`/gs;
const EMBEDDED = new RegExp(
  [
    CODE.source,
    String.raw` ?!\[[^\]]{0,300}\]\(((?:[^()]|\([^()]*\))*)\)`,
    String.raw` ?<img\b[^<>]{0,300}?src=["']([^"']*)[^<>]*>`,
    String.raw` ?[<([]?(https?:\/\/[^\s<>]*[^\s<>)\].,?!])[>)\]]?`,
    String.raw`(?<=^|[?:!]\s|\.\s)[([]?([\w./\\-]{1,200}\.(?:png|jpe?g|gif|webp))[)\]]?$`,
  ].join('|'),
  'gis',
);
const NO_PICTURE = /^(|-|no|none|null|n\/a|false)$/i;
const STORED_PICTURE = /^data:image\/(png|jpeg|gif|webp);base64,/;
const MEDIUM = '(picture|image|photo|diagram|map|graph|video|clip|recording)';
const MENTION = new RegExp(
  `\\b((in|on|at|to) this ${MEDIUM}|following ${MEDIUM}|${MEDIUM} (above|below|shown)|pictured|shown (here|above|below))\\b`,
  'i',
);

/** Whether the text links to a picture or sound file, or embeds one. Code may show any. */
export function refersToMedia(text: string): boolean {
  const prose = text.replace(CODE, '');
  if (/\[sound:|@@PLUGINFILE@@|data:image\/|<img src="|!\[[^\]]*\]\(/.test(prose)) return true;
  return (prose.match(/https?:\/\/\S+/gi) ?? []).some((address) => MEDIA_FILE.test(address));
}

/** Whether a cell names a picture: by its ending, or as an address that its words or heading tell. */
export function namesPicture(cell: string, heading: string): boolean {
  if (cell.length > READING_LIMITS.addressLength) return STORED_PICTURE.test(cell);
  return (
    PICTURE_FILE.test(cell) ||
    (/^https?:\/\/\S+$/i.test(cell) &&
      PICTURE_WORD.test(`${cell} ${heading.replace(/(?=[A-Z][a-z])/g, ' ')}`))
  );
}

/** A question without the pictures that it embeds or gives the address of, and their names. */
export function picturesIn(written: string): { question: string; names: string[] } {
  const names: string[] = [];
  const question = written.replace(EMBEDDED, (whole, ...found: (string | undefined)[]) => {
    const [markdown, tag, address, file] = found;
    const name =
      markdown ?? tag ?? file ?? (address && namesPicture(address, '') ? address : undefined);
    if (name !== undefined) names.push(name.replace(/^<|>$| "[^"]*"$/g, '') || '?');
    return name === undefined ? whole : '';
  });
  return { question: names[0] ? plain(question.replace(/\n{3,}/g, '\n\n')) : written, names };
}

/** Whether a question reads as if a picture or sound came with it. Too unsure to skip it for. */
export function mentionsMedia(question: string): boolean {
  return MENTION.test(question);
}

/** An https address, which is never fetched, or a whole picture: from a zip, or an export of ours. */
export function pictureIn(cell: string, album?: Album): string | Fault | undefined {
  if (NO_PICTURE.test(cell)) return undefined;
  const [prefix, type] = STORED_PICTURE.exec(cell) ?? [];
  if (prefix !== undefined) {
    const bytes = Buffer.from(cell.slice(prefix.length), 'base64');
    const isSound = bytes.length <= READING_LIMITS.pictureBytes && pictureType(bytes) === type;
    return isSound ? prefix + bytes.toString('base64') : { fault: TEXT.say('badPicture') };
  }
  if (NOT_A_PICTURE.test(cell)) return { fault: TEXT.say('needsMedia') };
  const url = /^https:\/\/\S+$/i.test(cell) && URL.canParse(cell) ? new URL(cell) : undefined;
  const isUsable = url?.hostname.includes('.') && !url.username && !url.password;
  if (url && isUsable && url.href.length <= READING_LIMITS.addressLength) return url.href;
  return album?.(cell) ?? { fault: TEXT.say('unreachablePicture', cell) };
}
