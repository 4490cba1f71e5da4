import { type UnzipFileInfo, type Unzipped, unzipSync } from 'fflate';
import { checkLimit, Unreadable } from '../report.ts';
import { TEXT } from '../text/index.ts';

export const DAMAGED = TEXT.say('damagedWorkbook');

/** A zip archive that unpacks a file only when asked, and only up to the limit. */
export class Zip {
  /** As they were written. `paths` has them in lower case. */
  readonly names: string[] = [];
  readonly paths: string[] = [];
  /** What its files say that they come to. */
  declaredBytes = 0;
  readonly #bytes: Uint8Array;
  #unzipped = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#unzip((path, { originalSize }) => {
      this.names.push(path);
      this.paths.push(path.toLowerCase());
      this.declaredBytes += originalSize;
      return false;
    });
  }

  read(wanted: string): Uint8Array | undefined {
    const files = this.#unzip((path, { size, originalSize }) => {
      if (path.toLowerCase() !== wanted.toLowerCase()) return false;
      // fflate keeps no more than the size that is declared, so a lie only cuts the file short.
      checkLimit('unzippedBytes', (this.#unzipped += Math.max(size, originalSize)));
      return true;
    });
    return Object.values(files)[0];
  }

  #unzip(wants: (path: string, file: UnzipFileInfo) => boolean): Unzipped {
    const pathOf = (name: string): string => name.replaceAll('\\', '/');
    try {
      return unzipSync(this.#bytes, { filter: (file) => wants(pathOf(file.name), file) });
    } catch (error) {
      throw error instanceof Unreadable ? error : new Unreadable(DAMAGED);
    }
  }
}
