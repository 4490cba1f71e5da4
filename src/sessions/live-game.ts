import { SECOND } from '../base/clock.ts';
import type { Standing } from '../engine/board.ts';
import type { Game, GameState } from '../engine/game.ts';
import type { Screen } from '../engine/screen.ts';
import { StoreError } from '../store/store.ts';
import { Alarm } from './alarm.ts';
import { type Batch, fold, type Rules } from './batch.ts';
import { commit } from './commit.ts';
import { GameMessage, type Source } from './game-message.ts';
import type { Input, Queued } from './input.ts';
import {
  CLOSING_WAIT,
  hasChores,
  isLost,
  isPostUnsaved,
  isSpent,
  isUnposted,
  type Phase,
} from './phase.ts';
import { gamesUnderWay, keyOf } from './records.ts';
import { type LatestReplies, sendReplies } from './replies.ts';
import type { Runtime } from './runtime.ts';
import { frameOf, type Session } from './session.ts';
import { TEXT } from './text/index.ts';
import { Timing } from './timing.ts';

export interface Lifecycle {
  beforeStep(session: Session): Promise<GameState> | undefined;
  readonly standing: (session: Session) => Promise<Standing> | undefined;
  onFinished(session: Session): Promise<Screen | void> | undefined;
  onRemoved(live: LiveGame): void;
}

interface Waiting extends Queued {
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

const RETRY_PAUSE = SECOND;

/** One game in memory. Its inputs queue here, and each batch is stepped, saved, and then shown. */
export class LiveGame implements Source {
  readonly game: Game;
  readonly message: GameMessage;
  session: Session;
  phase: Phase = 'playing';

  readonly #runtime: Runtime;
  readonly #lifecycle: Lifecycle;
  readonly #alarm: Alarm;
  readonly #timing: Timing;
  readonly #latestReplies: LatestReplies | undefined;
  /** An input stays here until it is dealt with, so the game is at work while there is any. */
  readonly #queue: Waiting[] = [];
  /** What `onFinished` gave to close with. */
  #closing: Screen | undefined;

  constructor(game: Game, session: Session, runtime: Runtime, lifecycle: Lifecycle) {
    this.game = game;
    this.session = session;
    const { tokens, post, home } = session;
    this.message = new GameMessage(runtime, this, { tokens, post, home });
    this.#runtime = runtime;
    this.#lifecycle = lifecycle;
    this.#alarm = new Alarm(runtime.clock, () => this.#ring());
    this.#timing = new Timing(game);
    this.#latestReplies = game.slot === 'channel' ? new Map() : undefined;
  }

  get hasLeft(): boolean {
    return this.phase === 'erased' || this.phase === 'removed';
  }

  /** Resolves once the input is saved. If that fails it rejects, and its request is unanswered. */
  submit(input: Input): Promise<void> {
    const at = 'request' in input ? input.request.receivedAt : this.#runtime.clock.now();
    return new Promise((resolve, reject) => {
      if (this.#queue.push({ input, at, resolve, reject }) === 1)
        this.#runtime.tasks.track(this.#run());
    });
  }

  /** For an input that nobody awaits. A failure is logged, and the alarm is set to try again. */
  send(input: Input): void {
    this.submit(input).catch(() => {});
  }

  /** Carries on after a restart. */
  resume(isOverdue: boolean): void {
    const { state, pending } = this.session;
    const isTimed = this.game.timer?.deadline(state) !== undefined;
    const isOwed = isTimed || state.over || isUnposted(this);
    if (isTimed) this.#timing.heldSince = this.#runtime.clock.now();
    if (isOwed) this.message.outdate();
    if (isOwed || pending.length > 0) this.send({ kind: isOverdue ? 'void' : 'wake' });
    else this.#arm();
  }

  stop(): void {
    this.#alarm.stop();
    this.message.stop();
  }

  screen(): Screen<string> {
    const { game, session } = this;
    if (this.phase === 'erased') return { text: TEXT(session.language).erased, tone: 'quiet' };
    const screen =
      this.#closing ?? game.screen(session.state, frameOf(session, this.#runtime.decks));
    return { line: this.#timing.line(session, this.#runtime.clock.now()), ...screen };
  }

  /** The timer's, or where none is running, the screen's own. */
  line(): string {
    const timed = this.#timing.line(this.session, this.#runtime.clock.now());
    return timed || (this.screen().line ?? '');
  }

  onShown(turn: number): void {
    if (turn === this.session.state.turn) this.#release(this.#runtime.clock.now());
  }

  onRest(): void {
    if (this.hasLeft || this.#queue.length > 0) return;
    if (this.phase !== 'doubtful' && hasChores(this, this.#runtime.clock.now()))
      this.send({ kind: 'wake' });
    else if (isLost(this)) this.#arm();
  }

  async #run(): Promise<void> {
    const queue = this.#queue;
    while (queue.length > 0) {
      let taken = queue.length;
      try {
        if (this.phase === 'doubtful') await this.#reload();
        const state = await this.#revisedState();
        taken = queue.length;
        if (this.hasLeft) this.#turnAway();
        else {
          const rules = this.#rules();
          const revised = state === this.session.state ? this.session : { ...this.session, state };
          const batch = fold(rules, revised, queue);
          taken = batch.taken;
          const isNewTurn = state.turn !== this.session.state.turn;
          await this.#play(rules, isNewTurn ? { ...batch, change: 'screen' } : batch);
          if (hasChores(this, this.#runtime.clock.now())) await this.#tidy(taken);
        }
        for (const { resolve } of queue.splice(0, taken)) resolve();
      } catch (err) {
        taken ||= queue.length;
        await this.#recover(err, taken);
        // A game that has been set aside is as good as ended, for whoever was not to be answered.
        for (const { input, resolve, reject } of queue.splice(0, taken))
          if (this.hasLeft && !('request' in input)) resolve();
          else reject(err);
      }
    }
    if (!this.hasLeft) this.#arm();
  }

  /** What `beforeStep` brings in can wait for the next batch, so its failure holds nothing up. */
  async #revisedState(): Promise<GameState> {
    try {
      const revised = this.hasLeft ? undefined : await this.#lifecycle.beforeStep(this.session);
      return revised ?? this.session.state;
    } catch (err) {
      if (err instanceof StoreError) throw err;
      this.#runtime.log.warn({ err, game: this.game.name }, 'A game went on without its revision.');
      return this.session.state;
    }
  }

  #rules(): Rules {
    const { turn } = this.session.state;
    for (const { input, at } of this.#queue) {
      if (input.kind !== 'press' || input.isAside || input.turn !== turn) continue;
      this.message.sawPress(turn);
      this.#release(at);
    }
    const { decks, isOnline } = this.#runtime;
    const { heldSince, spoiledTurn } = this.#timing;
    const running = spoiledTurn === turn || !isOnline() ? 'unfair' : 'running';
    return { game: this.game, decks, clock: heldSince === undefined ? running : 'held' };
  }

  async #play(rules: Rules, folded: Batch): Promise<void> {
    const before = this.session;
    const { reach } = this.message;
    let batch = folded;
    const isNew = before.revision === 0 || isPostUnsaved(this);
    if (isNew || batch.isErased || batch.session !== before) {
      const steppedAt = this.#queue[Math.max(0, batch.taken - 1)]?.at ?? before.savedAt;
      batch = await commit(rules, batch, reach, this.#runtime, this.#lifecycle.standing);
      this.#adopt(batch.session);
      // A deadline that moves with the line alone has no new screen to wait for.
      if (batch.change !== 'line') this.#timing.holdIfNew(before, batch.session, steppedAt);
      if (before.revision === 0) this.message.outdate();
    }
    if (batch.isErased) this.#leave('erased');
    sendReplies(batch, this.message, this.#latestReplies, this.#runtime.tasks);
  }

  #adopt(saved: Session): void {
    // The clock may have been released while the save was under way.
    const { paused } = this.session;
    this.session = paused === saved.paused ? saved : { ...saved, paused };
  }

  #release(shownAt: number): void {
    if (this.#timing.heldSince === undefined) return;
    this.session = this.#timing.release(this.session, shownAt);
    this.#arm();
  }

  /** A damaged game could never be drawn or ended, and is set aside. Any other tries again. */
  async #recover(err: unknown, taken: number): Promise<void> {
    const { log, store } = this.#runtime;
    const isPress = this.#queue.slice(0, taken).some(({ input }) => input.kind === 'press');
    log.warn({ err, game: this.game.name }, 'A move was not saved.');
    if (this.hasLeft) return;
    this.phase = 'doubtful';
    if (isPress) this.#timing.spoiledTurn = this.session.state.turn;
    if (isPress || !this.#isDamaged(taken)) return;
    await store.setAside(keyOf(this.session), 'Its game cannot read its state.').then(
      () => this.#leave('removed'),
      () => {},
    );
  }

  /** The rules and screens are pure, so only their own failure is sure to come again. */
  #isDamaged(taken: number): boolean {
    try {
      const { session } = fold(this.#rules(), this.session, this.#queue.slice(0, taken));
      this.game.screen(session.state, frameOf(session, this.#runtime.decks));
      return false;
    } catch {
      return true;
    }
  }

  async #reload(): Promise<void> {
    const stored = await this.#runtime.records.get(
      gamesUnderWay,
      this.session.scope,
      this.session.id,
    );
    this.phase = 'playing';
    if (!stored) return this.#leave('removed');
    if (stored.revision <= this.session.revision) return;
    this.message.outdate();
    this.#timing.holdIfNew(this.session, stored, stored.savedAt);
    this.#adopt(stored);
  }

  /** Hands on the game's progress and its finish, and deletes it once nothing more is owed. */
  async #tidy(taken: number): Promise<void> {
    const { players, store, clock, log } = this.#runtime;
    try {
      for (const progress of this.session.pending) await players.fold(this.session, progress);
      this.session = { ...this.session, pending: [] };
      if (this.session.state.over && this.phase === 'playing') {
        this.#closing = (await this.#lifecycle.onFinished(this.session)) ?? undefined;
        this.phase = 'closing';
        if (this.#closing) {
          this.message.outdate();
          this.message.flush();
        }
      }
      if (!isSpent(this, clock.now()) || this.#queue.length > taken) return;
      await store.save([[keyOf(this.session), undefined]]);
      this.#leave('removed');
    } catch (err) {
      log.warn({ err, game: this.game.name }, 'A saved game could not be tidied away yet.');
    }
  }

  #leave(phase: 'erased' | 'removed'): void {
    this.phase = phase;
    this.#alarm.stop();
    if (phase === 'removed') this.message.stop();
    this.#lifecycle.onRemoved(this);
  }

  #turnAway(): void {
    const { command, whenGone = TEXT.say('alreadyOver', command) } = this.game;
    for (const { input } of this.#queue) {
      if (!('request' in input)) continue;
      const { request } = input;
      this.#runtime.tasks.track(request.tell(whenGone(request.language)));
    }
  }

  #arm(): void {
    const now = this.#runtime.clock.now();
    const { session } = this;
    const dueAt = this.#timing.plan(session, now);
    if (this.phase === 'doubtful' || isLost(this) || hasChores(this, now))
      this.#alarm.ringBy(now + RETRY_PAUSE);
    else this.#alarm.ringBy(session.state.over ? session.savedAt + CLOSING_WAIT : dueAt);
  }

  #ring(): void {
    const now = this.#runtime.clock.now();
    if (isLost(this)) return this.send({ kind: 'end', why: 'lost' });
    const isTick = now >= this.#timing.tickAt && now < this.#timing.endsAt(this.session);
    if (!isTick || this.phase === 'doubtful') return this.send({ kind: 'wake' });
    if (this.#timing.showsTime(this.session))
      this.message.tick(this.#queue.length > 0 ? 'soon' : 'now');
    this.#arm();
  }
}
