// The process in which `backups.ts` makes one copy.
import { messageOf } from '../base/errors.ts';
import { copyDatabase } from '../store/copy.ts';
import { COLLECTIONS } from './collections.ts';

try {
  await copyDatabase(process.env['COPY_FROM'] ?? '', process.env['COPY_TO'] ?? '', COLLECTIONS);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
