import { pino, destination as fileDestination } from 'pino';
import type { Log } from '../base/log.ts';

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface LogDestination {
  write(line: string): unknown;
  readonly isTTY?: boolean;
}

type LogLine = Record<string, unknown>;

const HIDDEN = '[hidden]';
const SECRET_FIELD = /tokens?$|password|^authorization$|^requestBody$|^majorParameter$/i;
const SECRET_TEXT: readonly (readonly [pattern: RegExp, replacement: string])[] = [
  // An interaction token: in an API address, or alone (it starts with "interaction:" in base64).
  [/(\/(?:webhooks|interactions)\/[^/\s]+\/)[^/?\s"']+/g, `$1${HIDDEN}`],
  [/aW50ZXJhY3Rpb246[\w.=+-]*/g, HIDDEN],
  // A bot token: by its shape, or half masked as discord.js prints it.
  [/(?<![\w-])[\w-]{18,}\.[\w-]{5,}\.[\w*-]{20,}/g, HIDDEN],
  [/(Provided token: )\S+/g, `$1${HIDDEN}`],
  // A password in a URL.
  [/(postgres(?:ql)?:\/\/[^\s:/@]*:)\S*@/gi, `$1${HIDDEN}@`],
  [/(:\/\/[^\s:/@]*:)[^\s/]*@/g, `$1${HIDDEN}@`],
  [/(password=)[^&\s]+/gi, `$1${HIDDEN}`],
];
/** Whatever can end a line, drive a terminal or turn the text around. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const ERROR_FIELDS = ['code', 'status', 'method', 'url'];
const MAX_CAUSES = 4;

/** JSON lines, or readable ones in a terminal. Neither holds a token or a password. */
export function createLog(level: LogLevel, destination: LogDestination = standardOutput()): Log {
  const format = destination.isTTY === true ? readable : asJson;
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error: unknown) => describeError(error, MAX_CAUSES) },
    },
    // Cleaning the finished line covers messages, fields and child loggers alike.
    { write: (line) => destination.write(`${format(JSON.parse(line, hideSecrets) as LogLine)}\n`) },
  );
}

/** For a line that is printed rather than logged. */
export function safeText(line: string): string {
  return printable(withoutSecrets(line));
}

/** Written at once, so that the line that explains an exit isn't lost in it. */
function standardOutput(): LogDestination {
  if (process.stdout.isTTY) return process.stdout;
  // A full disk under the log must not stop the games.
  return fileDestination({ dest: 1, sync: true, maxLength: 1 << 20 }).on('error', () => {});
}

/** Takes only known fields: libraries hang whole requests and connections on their errors. */
function describeError(error: unknown, causesLeft: number): unknown {
  if (!(error instanceof Error)) return error;
  const stack = error.stack ?? '';
  const afterMessage = stack.slice(stack.indexOf(error.message) + error.message.length);
  const cause = error instanceof AggregateError ? (error.errors[0] as unknown) : error.cause;
  return {
    type: error.constructor.name,
    message: error.message,
    ...Object.fromEntries(ERROR_FIELDS.map((name) => [name, Reflect.get(error, name) as unknown])),
    stack: afterMessage.match(/(?<=^ +)at .*/gm) ?? [],
    cause: causesLeft > 0 ? describeError(cause, causesLeft - 1) : undefined,
  };
}

function hideSecrets(field: string, value: unknown): unknown {
  if (SECRET_FIELD.test(field)) return HIDDEN;
  return typeof value === 'string' ? withoutSecrets(value) : value;
}

function withoutSecrets(line: string): string {
  return SECRET_TEXT.reduce((text, [pattern, hidden]) => text.replace(pattern, hidden), line);
}

function asJson(value: unknown): string {
  return printable(JSON.stringify(value));
}

function readable({ time, level, msg, err, ...fields }: LogLine): string {
  const clock = new Date(String(time)).toTimeString().slice(0, 8);
  const heading = [clock, String(level).toUpperCase().padEnd(5), msg, ...pairs(fields)];
  return [words(heading), ...errorLines(err, level === 'error' || level === 'fatal')]
    .map(printable)
    .join('\n');
}

/** A warning is something foreseen, so its stack would only be noise. */
function errorLines(error: unknown, withStack: boolean): string[] {
  if (error === undefined) return [];
  if (typeof error !== 'object' || error === null) return [`  ${JSON.stringify(error)}`];
  const { type, message, stack, cause, ...fields } = error as LogLine;
  const frames = withStack && Array.isArray(stack) ? stack.map(String) : [];
  return [
    `  ${words([typeof type === 'string' ? `${type}:` : undefined, message, ...pairs(fields)])}`,
    ...frames.map((frame) => `    ${frame}`),
    ...errorLines(cause, withStack),
  ];
}

function pairs(fields: LogLine): string[] {
  return Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
}

function words(parts: readonly unknown[]): string {
  return parts
    .filter((part) => part !== undefined)
    .map((part) => (typeof part === 'string' ? part : JSON.stringify(part)))
    .join(' ');
}

function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
