import type { PackQuestion } from '../questions/trivia/pack-question.ts';

export interface PackFile {
  readonly version: 1;
  readonly credit?: string;
  readonly questions: readonly PackQuestion[];
}

export const EXPORT_FORMATS = ['json', 'csv'] as const;

export const PACK_LIMITS = {
  bytes: 5 * 1024 * 1024,
  questions: 20_000,
  packsPerServer: 50,
} as const;
