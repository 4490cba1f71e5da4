import { plainDigits } from './digits.ts';
import { foldAccents } from './fold.ts';

const NAMED_HOURS = [
  [/^(12 ?)?(noon|midday|midi)/, '12h'],
  [/^(12 ?)?(midnight|minuit)/, '0h'],
] as const;

const TIME =
  /^(?<hour>\d{1,2}) ?(?<mark>[:.](?=\d)|h(?:eures?)?)? ?(?<minute>[0-5]\d|et demie?|et quart)? ?(?<half>[ap]\.? ?m\.?|du matin|du soir|de l.apres.midi)?$/;

const NAMED_MINUTES: Readonly<Record<string, number>> = {
  'et quart': 15,
  'et demi': 30,
  'et demie': 30,
};

/** As HH:MM. A bare `8` could be morning or evening, so it is no time. */
export function readTimeOfDay(typed: string): string | undefined {
  const plain = foldAccents(plainDigits(typed)).replace(/\s+/g, ' ').trim();
  const text = NAMED_HOURS.reduce(
    (rest, [name, hour]) => rest.replace(name, hour),
    plain.replace(/^(at|a) /, ''),
  );
  const { hour, mark, minute, half } = TIME.exec(text)?.groups ?? {};
  if (hour === undefined) return undefined;
  const hours = half ? hoursIn(half, Number(hour)) : Number(hour);
  const isBare = !mark && !half && !minute;
  if (hours === undefined || hours > 23 || (isBare && hours <= 12)) return undefined;
  const minutes = NAMED_MINUTES[minute ?? ''] ?? Number(minute ?? 0);
  return [hours, minutes].map((part) => String(part).padStart(2, '0')).join(':');
}

function hoursIn(half: string, hour: number): number | undefined {
  const isMorning = half.startsWith('a') || half === 'du matin';
  if (hour > 12) return isMorning ? undefined : hour;
  if (hour === 12 && half === 'du soir') return 0;
  return hour === 0 && !isMorning ? undefined : (hour % 12) + (isMorning ? 0 : 12);
}
