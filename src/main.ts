#!/usr/bin/env node
import './require-node.cjs';
import { SetupError } from './base/errors.ts';
import { manifest } from './base/package.ts';
import { StoreError } from './store/store.ts';

const USAGE = `Quizeh ${manifest.version}: a Discord quiz bot

Usage:
  quizeh                       Run the bot, or the playground if there is no DISCORD_TOKEN
  quizeh bot                   Run the bot, and refuse to start without a token
  quizeh playground            Play the bot in a browser, with no token
  quizeh doctor                Check the set-up, and say how to mend it
  quizeh copy FROM_URL TO_URL  Back up, restore or move a database
  quizeh pack check FILE       Read a quiz file, and print it as Quizeh's JSON
      --question B  --choices C-F  --answer G    Say which columns are which
      --key text|letter|from1|from0|apart        Say how the right answer is given
      --header yes|no  --table 2                 Say if row 1 is headings, and of which table
  quizeh --help | --version

Settings come from the environment or from .env in the working directory:
  DISCORD_TOKEN     The bot's token
  DATABASE_URL      sqlite://data/quizeh.sqlite (the default), or postgres://…
  DISCORD_GUILD_ID  Register the commands in this server only
  PORT              The playground's port (3000)
  BACKUP_DIR        Where daily backups go (backups, beside an SQLite file)
  BACKUP_KEEP       How many are kept (7), or 0 for none
  DISCORD_API_URL, SHARD_IDS, SHARD_COUNT, HEALTH_PORT, TIME_ZONE, PRIVACY_URL,
  OPENTDB_URL, PACK_STORAGE_MB and LOG_LEVEL are described in docs/settings.md.`;

/** Resolves to the exit code. Each branch loads only what it needs, so that `--help` is quick. */
async function main(args: readonly string[]): Promise<number> {
  const [command, first, second] = args;
  if (args.includes('--help') || args.includes('-h') || command === 'help') {
    console.log(USAGE);
    return 0;
  }
  if (command === '--version' || command === '-v') {
    console.log(manifest.version);
    return 0;
  }
  if (
    args.length <= 1 &&
    (command === undefined || command === 'bot' || command === 'playground')
  ) {
    const { serve } = await import('./app/serve.ts');
    // Whatever is still open after a stop, such as a hung request, must not keep the process alive.
    process.exit(await serve(command));
  }
  if (args.length === 1 && command === 'doctor') {
    const { doctor } = await import('./app/doctor/index.ts');
    process.exit(await doctor());
  }
  if (args.length === 3 && command === 'copy' && first && second) {
    const { copyDatabase } = await import('./store/copy.ts');
    const { COLLECTIONS } = await import('./app/collections.ts');
    console.log(`Copied ${await copyDatabase(first, second, COLLECTIONS)} records.`);
    return 0;
  }
  if (command === 'pack' && first === 'check') {
    const { checkPack } = await import('./packs/import/check.ts');
    return checkPack(args.slice(2));
  }
  // The arguments are not repeated, since they may hold a password.
  console.error(`Those arguments make no command.\n\n${USAGE}`);
  return 2;
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof SetupError || error instanceof StoreError)) throw error;
  console.error(error.message);
  process.exit(1);
}
