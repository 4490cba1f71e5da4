import { SECOND } from '../base/clock.ts';
import type { Game } from '../engine/game.ts';
import type { Screen } from '../engine/screen.ts';
import { Alarm } from './alarm.ts';
import { LateDrawing } from './late-drawing.ts';
import { nextWrite, type Owed } from './next-write.ts';
import { isSafeToSend } from './once.ts';
import {
  type Path,
  pathTo,
  type Reach,
  reachAfter,
  type Receipt,
  sendLine,
  sendScreen,
} from './reach.ts';
import type { Delivery, Drawing, Request } from './request.ts';
import type { Runtime } from './runtime.ts';
import { movePrefixOf, type Session, withToken } from './session.ts';

/** The game behind a message. */
export interface Source {
  readonly game: Pick<Game, 'slot'>;
  readonly session: Session;
  screen(): Screen<string>;
  line(): string;
  /** The screen of `turn` has reached Discord. */
  onShown(turn: number): void;
  /** No write is in flight, and none is about to be made. */
  onRest(): void;
}

interface Write {
  readonly path: Path;
  /** Set if it draws the whole screen. */
  readonly turn?: number;
  /** It is an answer, and the first to show its turn. An edit may be retried, so is never this. */
  readonly isDebut?: boolean;
  /** The screen has changed since it left, so it may land on top of a newer one. */
  isStale?: boolean;
}

const TOKEN_RENEWAL = 10 * SECOND;
// With the ticks, this stays under the 30 edits a minute that Discord has been seen to allow.
const LINE_SPACING = 2.5 * SECOND;
const PROBE_SPACING = 5 * SECOND;
const RETRY_PAUSES = [0, SECOND, 3 * SECOND, 10 * SECOND];
const LONGEST_PAUSE = 30 * SECOND;
const SCREEN_NOW: Owed = { part: 'screen', dueAt: 0 };

/**
 * The one writer of a game's message. Answers go out at once, and edits as `nextWrite` says.
 * Whenever writes may have landed out of order, or one failed, the current screen is drawn again.
 */
export class GameMessage {
  reach: Reach;

  readonly #runtime: Runtime;
  readonly #source: Source;
  readonly #alarm: Alarm;
  #owed: Owed | undefined;
  #inFlight: Write[] = [];
  /** Those that the message is known to have. */
  #pictures: string | undefined;
  #drawnTurn: number | undefined;
  #wroteAt = 0;
  #failures = 0;
  #lateDrawing: LateDrawing | undefined;
  #probedAt = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(runtime: Runtime, source: Source, reach: Reach) {
    this.#runtime = runtime;
    this.#source = source;
    this.reach = reach;
    this.#alarm = new Alarm(runtime.clock, () => this.flush());
  }

  /** The current screen is showing, or on its way. */
  get isCurrent(): boolean {
    return this.#owed?.part !== 'screen';
  }

  get isSettled(): boolean {
    if (this.reach.isDeleted) return true;
    return this.isCurrent && this.#inFlight.length === 0 && !this.#lateDrawing?.isUnderWay;
  }

  /** A private answer leaves no token for the message, so a party has to take one now and then. */
  get wantsToken(): boolean {
    return this.#runtime.clock.now() - (this.reach.tokens[0]?.at ?? 0) >= TOKEN_RENEWAL;
  }

  /** Marks what is showing as out of date. Follow it with `answer` or `flush`. */
  outdate(): void {
    for (const write of this.#inFlight) write.isStale = true;
    this.#owed = SCREEN_NOW;
  }

  /** A press proves that its screen has landed, even if Discord's receipt is still on its way. */
  sawPress(turn: number): void {
    const [only, other] = this.#inFlight;
    if (!other && only?.isDebut && only.turn === turn) this.#inFlight = [];
  }

  /** Draws the screen in answer to a request. Unless the press was current, pictures go again. */
  answer(request: Request, how: 'update' | 'stale' | 'open'): void {
    if (how !== 'update') this.#pictures = undefined;
    if (how === 'open') this.reach = { tokens: [] };
    this.#draw(this.#adopt(request), true, (screen, drawing) =>
      how === 'open' ? this.#open(request, screen, drawing) : request.update(screen, drawing),
    );
  }

  /** Takes a press's token without drawing anything. Its private answer can follow. */
  renew(request: Request): Promise<Delivery> {
    const acknowledged = request.acknowledge();
    this.#watch({ path: this.#adopt(request) }, acknowledged);
    return acknowledged;
  }

  /** Makes the write that is owed, if one can be made now. */
  flush(): void {
    const { clock, tasks } = this.#runtime;
    const next = nextWrite(this.#owed, this.#inFlight.length, this.reach, clock.now());
    if (next.do === 'wait') return;
    if ('path' in next) return this.#edit(next.do, next.path);
    for (const resolve of this.#waiting.splice(0)) resolve();
    if (next.do !== 'sleep') this.#source.onRest();
    else if (!tasks.isStopping) this.#alarm.ringBy(next.until);
  }

  /** Rewrites the line: a countdown's `now`, and a count's `soon`, once for however many changes. */
  tick(when: 'now' | 'soon'): void {
    if (!this.isCurrent) return;
    const soon = Math.max(this.#wroteAt + LINE_SPACING, this.#runtime.clock.now() + SECOND / 2);
    this.#owed = { part: 'line', dueAt: when === 'now' ? 0 : (this.#owed?.dueAt ?? soon) };
    this.flush();
  }

  /** Redraws the message, unless that was just done, to learn whether anyone can still see it. */
  async isVisible(): Promise<boolean> {
    const { clock } = this.#runtime;
    if (clock.now() - this.#probedAt >= PROBE_SPACING) {
      this.#probedAt = clock.now();
      this.outdate();
      await this.attempt();
    }
    return pathTo(this.reach, clock.now()) !== undefined;
  }

  /** Resolves once what is owed has been written, or has to wait. */
  attempt(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.flush();
    });
  }

  stop(): void {
    this.#alarm.stop();
  }

  /** A channel's game may outlast its token unpressed, so it asks which message it was given. */
  #open(request: Request, screen: Screen<string>, drawing: Drawing): Promise<Delivery> {
    const { editor, tasks } = this.#runtime;
    const replying = request.reply(screen, this.#source.session.isPrivate, drawing);
    const locate = async (): Promise<void> => {
      const messageId = (await replying) === 'shown' && (await editor.messageIdOf(request.token));
      if (!messageId) return;
      this.reach = { ...this.reach, home: { channelId: request.channelId, messageId } };
      this.flush();
    };
    if (this.#source.game.slot === 'channel' && request.isBotHere) tasks.track(locate());
    return replying;
  }

  #adopt(request: Request): Path {
    const { post, home, denial } = this.reach;
    const tokens = withToken(this.reach.tokens, request);
    this.reach = { tokens, denial, home, post: post && { messageId: request.messageId, ...post } };
    this.#failures = 0;
    if (!this.isCurrent) this.#owed = SCREEN_NOW;
    return { via: 'token', token: tokens[0] };
  }

  #edit(part: Owed['part'], path: Path): void {
    const runtime = this.#runtime;
    if (path.via === 'post' && !isSafeToSend(this.#source.session.startedAt, runtime.clock.now())) {
      // An earlier try may have arrived. Rather than show twice, the game is given up as lost.
      this.reach = reachAfter(this.reach, path, 'gone');
      return this.flush();
    }
    if (part === 'screen') {
      const nonce = this.#source.session.id;
      return this.#draw(path, false, (screen, drawing) =>
        sendScreen(path, screen, { ...drawing, nonce }, runtime),
      );
    }
    this.#owed = undefined;
    this.#watch({ path }, sendLine(path, this.#source.line(), runtime));
  }

  #draw(path: Path, isAnswer: boolean, send: Send): void {
    const screen = this.#withLatePicture(this.#source.screen());
    const { session } = this.#source;
    const { turn } = session.state;
    const isAlone = !this.#inFlight.some(({ isStale }) => isStale);
    const pictures = [screen.verdict ?? {}, screen, ...(screen.morePanels ?? [])]
      .flatMap(({ icon, picture }) => [icon?.name, picture?.name])
      .join();
    const keepPictures = pictures === this.#pictures && this.#inFlight.length === 0;
    const write = { path, turn, isDebut: isAnswer && turn !== this.#drawnTurn };
    this.#pictures = isAlone ? pictures : undefined;
    this.#drawnTurn = turn;
    this.#owed = isAlone ? undefined : SCREEN_NOW;
    const { scope, language } = session;
    const drawing = { movePrefix: movePrefixOf(session), keepPictures, scope, language };
    this.#watch(write, send(screen, drawing));
  }

  #withLatePicture(screen: Screen<string>): Screen<string> {
    const { session } = this.#source;
    if (!screen.latePicture) return screen;
    if (this.#lateDrawing?.state !== session.state) {
      this.#lateDrawing = new LateDrawing(session, screen.latePicture, this.#runtime, () => {
        this.outdate();
        this.flush();
      });
    }
    return { ...screen, picture: this.#lateDrawing.picture };
  }

  #watch(write: Write, sending: Promise<Receipt>): void {
    this.#wroteAt = this.#runtime.clock.now();
    this.#inFlight.push(write);
    this.#runtime.tasks.track(
      sending.then((receipt) => {
        if (this.#inFlight.includes(write)) this.#settle(write, receipt);
        this.flush();
      }),
    );
  }

  #settle(write: Write, receipt: Receipt): void {
    this.#inFlight = this.#inFlight.filter((other) => other !== write);
    this.reach = reachAfter(this.reach, write.path, receipt);
    if (write.turn === undefined) return;

    if (receipt === 'shown' || typeof receipt === 'object') {
      this.#failures = 0;
      return this.#source.onShown(write.turn);
    }
    this.#pictures = undefined;
    const pause = receipt === 'failed' ? (RETRY_PAUSES[this.#failures++] ?? LONGEST_PAUSE) : 0;
    this.#owed = { part: 'screen', dueAt: this.#runtime.clock.now() + pause };
  }
}

type Send = (screen: Screen<string>, drawing: Drawing) => Promise<Receipt>;
