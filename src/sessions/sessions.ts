import { createHash } from 'node:crypto';
import { SECOND } from '../base/clock.ts';
import { Locks } from '../base/locks.ts';
import { isOurs, type Shards } from '../base/scope.ts';
import type { Standing } from '../engine/board.ts';
import type { Game, GameState, Interruption } from '../engine/game.ts';
import type { MoveId } from '../engine/move-id.ts';
import type { Screen } from '../engine/screen.ts';
import { Refusal } from '../text/refusal.ts';
import type { Denial } from './channels.ts';
import { HEARTBEAT_PAUSE, resumableGames, saveHeartbeat } from './downtime.ts';
import { type Lifecycle, LiveGame } from './live-game.ts';
import { newSession, type Prepare } from './new-session.ts';
import { watchOutages } from './outages.ts';
import { gamesUnderWay } from './records.ts';
import type { Request } from './request.ts';
import type { Runtime } from './runtime.ts';
import { mentions, NOBODY, type Session, slotOf } from './session.ts';
import { TEXT } from './text/index.ts';

export interface Start<Options> {
  readonly isPrivate: boolean;
  /** Which challenge, such as the day, for a game whose slot is one. */
  readonly challenge?: string;
  readonly prepare: Prepare<Options>;
}

/** `id` is any text that names this one game in its scope. */
export type ChannelStart = Pick<Session, 'scope' | 'id' | 'language'> & {
  readonly channelId: string;
};

/** After `failed` the game is saved, and goes on trying to post. After a denial it is no more. */
export type StartOutcome = 'started' | 'channel-taken' | 'unprepared' | 'failed' | Denial;

// `Play again` stays on the old message, where it is pressed again if the new game is slow to show.
const IMPATIENCE = 2 * SECOND;

/** The live games of this process's shards. */
export class Sessions {
  readonly #runtime: Runtime;
  readonly #games: ReadonlyMap<string, Game>;
  readonly #shards: Shards;
  readonly #byId = new Map<string, LiveGame>();
  readonly #bySlot = new Map<string, LiveGame>();
  readonly #inChannels = new Set<LiveGame>();
  /** The message whose button started a game, to know a second click on it. */
  readonly #origins = new WeakMap<LiveGame, string>();
  readonly #starts = new Locks();
  readonly #onFinished = new Map<string, (session: Session) => Promise<Screen | void>>();
  readonly #standings = new Map<string, (session: Session) => Promise<Standing>>();
  readonly #beforeStep = new Map<string, (session: Session) => Promise<GameState>>();
  #hasResumed = false;

  constructor(runtime: Runtime, games: readonly Game[], shards: Shards) {
    this.#runtime = runtime;
    this.#games = new Map(games.map((game) => [game.name, game]));
    this.#shards = shards;
  }

  get size(): number {
    return this.#byId.size;
  }

  /**
   * Runs `task` after each finish of `game` is saved: at least once, even across a restart, and
   * again while it rejects. The game waits for it, so it must not wait for that game or its slot.
   */
  onFinished<State extends GameState>(
    game: Pick<Game<State>, 'name' | 'screen'>,
    task: (session: Session<State>) => Promise<Screen | void>,
  ): void {
    this.#onFinished.set(game.name, (session) => task(session as Session<State>));
  }

  /** Lets `read` give the standing that `game` closes with, in place of its board's. */
  standing(game: Pick<Game, 'name'>, read: (session: Session) => Promise<Standing>): void {
    this.#standings.set(game.name, read);
  }

  /**
   * Lets `revise` bring in what the pure rules cannot read, before each batch of inputs to an
   * unfinished `game`. The state that it gives is saved, and drawn if its turn is new.
   */
  beforeStep<State extends GameState>(
    game: Pick<Game<State>, 'name' | 'screen'>,
    revise: (session: Session<State>) => Promise<State>,
  ): void {
    this.#beforeStep.set(game.name, (session) => revise(session as Session<State>));
  }

  start<State extends GameState, Options>(
    request: Request,
    game: Game<State, Options>,
    { isPrivate, challenge, prepare }: Start<Options>,
  ): Promise<void> {
    request.willReply(isPrivate);
    const { scope, player: owner, language, receivedAt: startedAt } = request;
    const id = BigInt(request.id).toString(36);
    const slot = slotOf(game, request, challenge);
    return this.#starts.hold(slot, async () => {
      const holder = await this.#underWay(this.#bySlot.get(slot));
      if (holder && this.#isImpatient(request, holder)) {
        await request.acknowledge();
        return;
      }
      if (holder && (holder.session.id === id || (await this.#isShownAgain(holder, game))))
        return holder.submit({ kind: 'open', request });
      if (holder && !(await this.#replace(holder)))
        throw new Refusal(holder.game.whenTaken ?? TEXT.say('channelTaken'));

      const origin = { id, scope, slot, owner, isPrivate, language, startedAt };
      const session = await newSession(game, origin, prepare, this.#runtime);
      if (!session) return;
      const live = this.#add(game, session);
      if (request.messageId) this.#origins.set(live, request.messageId);
      await live.submit({ kind: 'open', request });
    });
  }

  /**
   * Starts a channel's game that nobody asked for and nobody owns, and posts it. While that game
   * lives, across restarts too, the same `id` starts no other and only tells how its post went.
   */
  startInChannel<State extends GameState, Options>(
    { scope, channelId, id: name, language }: ChannelStart,
    game: Game<State, Options>,
    prepare: Prepare<Options>,
  ): Promise<StartOutcome> {
    const id = createHash('sha256').update(`${scope}:${name}`).digest('hex').slice(0, 20);
    const slot = slotOf(game, { scope, channelId, player: NOBODY });
    return this.#starts.hold(slot, async () => {
      let live = this.#byId.get(id);
      await live?.submit({ kind: 'wake' });
      if (!live || (live.hasLeft && live.session.revision === 0)) {
        const holder = await this.#underWay(this.#bySlot.get(slot));
        if (holder && !(await this.#replace(holder))) return 'channel-taken';
        const place = { id, scope, slot, post: { channelId }, isPrivate: false };
        const origin = { ...place, owner: NOBODY, language, startedAt: this.#runtime.clock.now() };
        const session = await newSession(game, origin, prepare, this.#runtime);
        if (!session) return 'unprepared';
        live = this.#add(game, session);
        await live.submit({ kind: 'wake' });
      }
      await live.message.attempt();
      // This stores the message's id, or deletes a game that was denied.
      await live.submit({ kind: 'wake' });
      const { post, denial } = live.message.reach;
      return post?.messageId ? 'started' : (denial ?? 'failed');
    });
  }

  /** The games that `startInChannel` began. */
  posted(): Session[] {
    return [...this.#inChannels].flatMap(({ session }) => (session.post ? session : []));
  }

  /** The states of the unfinished games of that name in a scope's channels. */
  inChannels<State extends GameState>(scope: string, game: string): State[] {
    return [...this.#inChannels].flatMap(({ session }) =>
      session.scope === scope && session.game === game && !session.state.over
        ? [session.state as State]
        : [],
    );
  }

  async end(sessionId: string, why: Interruption): Promise<void> {
    await this.#byId.get(sessionId)?.submit({ kind: 'end', why });
  }

  isLive(scope: string, sessionId: string): boolean {
    const session = this.#byId.get(sessionId)?.session;
    return session?.scope === scope && !session.state.over;
  }

  /** Whether it is an answer in a channel's game, where the quicker player scores more. */
  isRacing({ sessionId, move }: MoveId): boolean {
    return move === 'answer' && this.#byId.get(sessionId)?.game.slot === 'channel';
  }

  press(request: Request, { game, sessionId, ...move }: MoveId): Promise<void> {
    const live = this.#byId.get(sessionId);
    if (live?.session.scope === request.scope)
      return live.submit({ kind: 'press', request, ...move });
    const known = this.#games.get(game);
    throw new Refusal(known?.whenGone ?? TEXT.say('alreadyOver', known?.command ?? '/help'));
  }

  /** Ends the requester's try at a challenge, if it was left unfinished. */
  async endTry(request: Request, game: Game, challenge: string): Promise<void> {
    const live = this.#bySlot.get(slotOf(game, request, challenge));
    await live?.submit({ kind: 'end', why: 'replaced' });
  }

  async endChallenge(scope: string, game: Game, challenge: string): Promise<void> {
    const tries = this.#triesAt(scope, game, challenge);
    await Promise.all(tries.map((live) => live.submit({ kind: 'end', why: 'replaced' })));
  }

  /** This process's games that hold anything about a player. */
  gamesOf(playerId: string): Pick<LiveGame, 'game' | 'session' | 'submit'>[] {
    return [...this.#byId.values()].filter(
      // What is stored of a doubtful game may hold a player that its memory does not.
      ({ game, session, phase }) =>
        mentions(session, game, playerId) || (phase === 'doubtful' && game.slot === 'channel'),
    );
  }

  /** The games that may hold something about a player. Other processes' are read from the store. */
  async everyGameOf(playerId: string): Promise<Session[]> {
    const found = this.gamesOf(playerId).map(({ session }) => session);
    if (this.#shards.ids.length === this.#shards.count) return found;
    const { store, records } = this.#runtime;
    for await (const [key] of store.scan(`${gamesUnderWay.name}:`, playerId)) {
      const { scope, id } = gamesUnderWay.placeOf(key);
      const session = !isOurs(scope, this.#shards) && (await records.get(gamesUnderWay, scope, id));
      if (session) found.push(session);
    }
    return found;
  }

  /** Erases a player from every live game that had begun by `askedAt`. */
  async forget(playerId: string, askedAt: number): Promise<void> {
    const involved = this.gamesOf(playerId).filter(({ session }) => session.startedAt <= askedAt);
    await Promise.all(involved.map((live) => live.submit({ kind: 'forget', playerId })));
  }

  /**
   * Picks up the stored games. `beforeWaking` runs once they are in memory, and before any of them
   * has touched a board or a record.
   */
  async resume(beforeWaking: () => Promise<void>): Promise<void> {
    const stored = await resumableGames(this.#games, this.#shards, this.#runtime);
    const resumed = stored.map((each) => ({ ...each, live: this.#add(each.game, each.session) }));
    await beforeWaking();
    for (const { live, isOverdue } of resumed) live.resume(isOverdue);
    this.#hasResumed = true;
    this.#runtime.tasks.repeat(HEARTBEAT_PAUSE, () => this.#heartbeat());
    watchOutages(() => this.#byId.values(), this.#runtime);
  }

  /** Stops every timer. The games stay stored, for the next start. */
  async stop(): Promise<void> {
    for (const live of this.#byId.values()) live.stop();
    await this.#heartbeat();
  }

  /** Before the games are back, a heartbeat would count their downtime as time played. */
  async #heartbeat(): Promise<void> {
    if (this.#hasResumed && this.size > 0) await saveHeartbeat(this.#shards, this.#runtime);
  }

  #triesAt(scope: string, game: Game, challenge: string): LiveGame[] {
    const prefix = slotOf(game, { scope, channelId: '', player: NOBODY }, challenge);
    return [...this.#bySlot.values()].filter(({ session }) => session.slot.startsWith(prefix));
  }

  /** Waking a game settles a save that was in doubt, and lets a finished one's progress land. */
  async #underWay(live: LiveGame | undefined): Promise<LiveGame | undefined> {
    await live?.submit({ kind: 'wake' });
    return live?.hasLeft || live?.session.state.over ? undefined : live;
  }

  #isImpatient({ messageId, player, receivedAt }: Request, holder: LiveGame): boolean {
    const { owner, startedAt } = holder.session;
    const isSameButton = messageId !== undefined && this.#origins.get(holder) === messageId;
    return isSameButton && owner.id === player.id && receivedAt - startedAt < IMPATIENCE;
  }

  /** Whether asking for `game` brings back the one that holds its slot, in a new message. */
  async #isShownAgain(holder: LiveGame, game: Pick<Game, 'name' | 'slot'>): Promise<boolean> {
    if (game.slot === 'challenge') return true;
    const isAwaited = holder.game.name === game.name && holder.game.outlivesMessage === true;
    return isAwaited && !(await holder.message.isVisible());
  }

  /** Ends a game to make way for another, unless a channel can still see it or is to get it back. */
  async #replace(holder: LiveGame): Promise<boolean> {
    if (holder.game.outlivesMessage) return false;
    if (holder.game.slot === 'channel' && (await holder.message.isVisible())) return false;
    await holder.submit({ kind: 'end', why: 'replaced' });
    return true;
  }

  #add(game: Game, session: Session): LiveGame {
    const live = new LiveGame(game, session, this.#runtime, this.#lifecycle);
    this.#byId.set(session.id, live);
    if (game.slot === 'channel') this.#inChannels.add(live);
    if (!session.state.over) this.#bySlot.set(session.slot, live);
    if (this.#runtime.tasks.isStopping) live.stop();
    return live;
  }

  readonly #lifecycle: Lifecycle = {
    beforeStep: (session) =>
      session.state.over ? undefined : this.#beforeStep.get(session.game)?.(session),
    standing: (session) => this.#standings.get(session.game)?.(session),
    onFinished: (session) => this.#onFinished.get(session.game)?.(session),
    onRemoved: (live) => {
      const { id, slot } = live.session;
      this.#inChannels.delete(live);
      if (this.#byId.get(id) === live) this.#byId.delete(id);
      if (this.#bySlot.get(slot) === live) this.#bySlot.delete(slot);
    },
  };
}
