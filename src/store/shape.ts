import * as v from 'valibot';

const DAMAGED_PART = 'damaged part';

/** With whatever fields. `v.object` and `v.record` alone would take an array for one. */
export const OBJECT = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

/**
 * Marks what a record can do without: an item of a list, an entry of a map or an optional field.
 * If it is damaged it is left out, and the rest of the record is read.
 */
export function part<T>(shape: v.GenericSchema<T>): v.GenericSchema<T> {
  return v.pipe(
    v.custom<T>(() => true),
    v.rawCheck(({ dataset, addIssue }) => {
      for (const { message, path } of v.safeParse(shape, dataset.value).issues ?? [])
        addIssue({ message: DAMAGED_PART, path: message === DAMAGED_PART ? path : undefined });
    }),
  );
}

/** A map by id, each of whose entries is a `part`. */
export function partsById<T>(shape: v.GenericSchema<T>): v.GenericSchema<Record<string, T>> {
  return v.pipe(OBJECT, v.record(v.string(), part(shape))) as v.GenericSchema<Record<string, T>>;
}

/** What is left of a record, if anything, and where it was first found to be damaged. */
export interface Checked<T> {
  readonly record?: T;
  readonly damageAt?: string;
}

/** A shape only checks: a record that fits is passed on untouched, unknown fields included. */
export function check<T>(shape: v.GenericSchema<T>, stored: unknown): Checked<T> {
  let record = stored;
  let damageAt: string | undefined;
  for (;;) {
    const { issues } = v.safeParse(shape, record);
    if (!issues) return { record: record as T, damageAt };
    const whole = issues.find(({ message, path }) => message !== DAMAGED_PART || !path);
    if (whole) return { damageAt: `/${pathOf(whole).join('/')}` };
    if (damageAt === undefined) record = structuredClone(stored);
    damageAt ??= `/${pathOf(issues[0]).join('/')}`;
    // From the last, so that a list's earlier items keep their places.
    const paths = new Map(issues.map((issue) => [JSON.stringify(pathOf(issue)), pathOf(issue)]));
    if (![...paths.values()].reverse().every((path) => leaveOut(record, path))) return { damageAt };
  }
}

function pathOf({ path }: v.BaseIssue<unknown>): string[] {
  return path?.map(({ key }) => String(key)) ?? [];
}

function leaveOut(within: unknown, [step = '', ...rest]: readonly string[]): boolean {
  if (typeof within !== 'object' || within === null || !Object.hasOwn(within, step)) return false;
  if (rest.length > 0) return leaveOut(Reflect.get(within, step), rest);
  if (Array.isArray(within)) return within.splice(Number(step), 1).length > 0;
  return Reflect.deleteProperty(within, step);
}
