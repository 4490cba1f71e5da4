import { type APIUser, RESTEvents, Routes } from 'discord.js';
import { type Clock, systemClock } from '../../base/clock.ts';
import { messageOf } from '../../base/errors.ts';
import { BackOff } from '../../discord/back-off.ts';
import { briefRest, describeInstallation, type DiscordConfig } from '../../discord/installation.ts';
import type { Row } from '../../store/database.ts';
import { backendFor } from '../../store/open.ts';
import { parseDatabaseUrl } from '../../store/url.ts';
import { type Config, type Environment, loadEnvironment, readConfig } from '../config.ts';
import { createLog, safeText } from '../log.ts';
import { applicationChecks } from './application.ts';
import { type Check, failure } from './check.ts';
import { commandChecks } from './commands.ts';
import { backupCheck, clockCheck, databaseCheck } from './machine.ts';
import { SERVER_PREFIXES, serverChecks } from './servers.ts';

/** Prints a line for each check, and resolves to the exit code. It only ever reads. */
export async function doctor(
  environment: Environment = loadEnvironment(),
  clock: Clock = systemClock,
  print: (line: string) => void = console.log,
): Promise<number> {
  let failures = 0;
  function report({ says, remedy }: Check): void {
    print(`${remedy ? 'FAIL' : 'ok  '}  ${safeText(says)}`);
    if (!remedy) return;
    print(`      ${safeText(remedy)}`);
    failures++;
  }

  try {
    for await (const check of checks(environment, clock)) report(check);
  } catch (error) {
    report(failure(messageOf(error)));
  }
  print(failures === 0 ? '\nNothing is wrong.' : `\n${failures} of the checks failed.`);
  return failures === 0 ? 0 : 1;
}

/** Throws at a failure that leaves nothing more to check. */
async function* checks(environment: Environment, clock: Clock): AsyncIterable<Check> {
  // An older one has been turned away by now.
  yield { says: `Node ${process.versions.node} is new enough.` };
  const config = readConfig(environment);
  yield { says: `The settings are valid. Days start at midnight in ${config.timeZone}.` };

  const address = parseDatabaseUrl(config.databaseUrl);
  let rows: readonly Row[] = [];
  try {
    const found = await (await backendFor(address)).peek(SERVER_PREFIXES);
    rows = found?.rows ?? [];
    yield databaseCheck(address, found?.format);
  } catch (error) {
    yield failure(messageOf(error));
  }
  yield await backupCheck(config, clock.now());

  const { token } = config;
  if (token) yield* discordChecks({ ...config, token }, rows, clock);
  else
    yield {
      says: 'There is no DISCORD_TOKEN, so Discord was not asked. The playground needs none.',
    };
}

async function* discordChecks(
  config: Config & DiscordConfig,
  rows: readonly Row[],
  clock: Clock,
): AsyncIterable<Check> {
  const backOff = new BackOff(clock, createLog('silent'));
  const rest = briefRest(config, backOff);
  let ahead = NaN;
  rest.on(RESTEvents.Response, (_request, { headers }) => {
    ahead = clock.now() - Date.parse(headers.get('Date') ?? '');
  });
  const installation = await describeInstallation(config, rest);
  const bot = (await rest.get(Routes.user())) as APIUser;
  yield { says: `Discord accepts the token, which is ${bot.username}'s.` };
  if (!Number.isNaN(ahead)) yield clockCheck(ahead);
  yield* applicationChecks(installation);
  yield* await commandChecks(rest, installation.application, config.guildId);
  yield* serverChecks(rows, config, backOff, bot.id);
}
