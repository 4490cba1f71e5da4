import { catalogue } from '../../../text/catalogue.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

export const TEXT = catalogue({ en, fr });
