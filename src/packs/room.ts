import { lines, literal } from '../text/markdown.ts';
import { Refusal } from '../text/refusal.ts';
import type { PackInfo } from './edition.ts';
import { MEGABYTE } from './import/limits.ts';
import { PACK_LIMITS } from './pack.ts';
import type { Catalogue } from './records.ts';
import { TEXT } from './text/index.ts';

const LARGEST_NAMED = 3;

export function requirePlace(packs: readonly PackInfo[], id: string): void {
  if (packs.filter((pack) => pack.id !== id).length >= PACK_LIMITS.packsPerServer)
    throw new Refusal(TEXT.say('tooManyPacks', PACK_LIMITS.packsPerServer));
}

/** Refuses `next` if it is one pack too many, or takes a server's packs further past their limit. */
export function requireRoom(catalogue: Catalogue, next: PackInfo, limitMb: number): void {
  const { packs, retired = {} } = catalogue;
  const held = Object.values(retired).reduce((sum, bytes) => sum + bytes, 0) / MEGABYTE;
  requirePlace(packs, next.id);
  const size = ({ bytes = 0 }: PackInfo): number => bytes / MEGABYTE;
  const total = (list: readonly PackInfo[]): number =>
    list.reduce((sum, pack) => sum + size(pack), held);
  const after = total([...packs.filter(({ id }) => id !== next.id), next]);
  if (after <= Math.max(limitMb, total(packs))) return;
  const largest = packs
    .toSorted((a, b) => size(b) - size(a))
    .slice(0, LARGEST_NAMED)
    .map((pack) => [literal(pack.name), size(pack)] as const);
  if (size(next) > limitMb) throw new Refusal(TEXT.say('packTooBig', limitMb));
  throw new Refusal((language) =>
    lines(
      TEXT(language).noRoom(limitMb, after - limitMb, largest),
      held > 0 && TEXT(language).picturesHeld(held),
    ),
  );
}
