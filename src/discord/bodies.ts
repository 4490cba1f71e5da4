import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import { type Clock, HOUR } from '../base/clock.ts';
import type { Panel, Picture, Screen } from '../engine/screen.ts';
import type { Drawing } from '../sessions/request.ts';
import type { Store } from '../store/store.ts';
import type { Language } from '../text/language.ts';
import { type MessageBody, messageBody } from './message-body.ts';
import { withStoredPicture } from './stored-pictures.ts';
import { TEXT } from './text/index.ts';

export interface Body extends MessageBody {
  /** What to send instead, if Discord says that this server may not upload. */
  readonly withoutUploads?: () => MessageBody;
}

/** Makes screens into messages that their server can take. */
export class Bodies {
  readonly #store: Pick<Store, 'get'>;
  readonly #clock: Clock;
  /** When each server was last refused an upload. Refusals count towards a ban, so few are risked. */
  readonly #refusedAt = new Map<string, number>();

  constructor(store: Pick<Store, 'get'>, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  async of(screen: Screen<string>, drawing: Drawing = {}): Promise<Body> {
    const { scope, language = 'en', keepPictures } = drawing;
    const whole = await withStoredPicture(screen, this.#store);
    const bare = (): MessageBody => messageBody(withoutUploads(whole, language), drawing);
    const refusedAt = scope === undefined ? undefined : this.#refusedAt.get(scope);
    // An edit that keeps its pictures can't find out whether the refusal still stands.
    if (refusedAt !== undefined && (keepPictures || this.#clock.now() - refusedAt < HOUR))
      return bare();
    if (scope !== undefined) this.#refusedAt.delete(scope);
    return {
      ...messageBody(whole, drawing),
      withoutUploads: () => {
        if (scope !== undefined) this.#refusedAt.set(scope, this.#clock.now());
        return bare();
      },
    };
  }
}

/** Makes the call, and makes it again without the files if they are what Discord refuses. */
export async function sendBody<T>(body: Body, call: (body: MessageBody) => Promise<T>): Promise<T> {
  try {
    return await call(body);
  } catch (error) {
    const code = error instanceof DiscordAPIError && error.code;
    if (code !== RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild) throw error;
    return call(body.withoutUploads?.() ?? body);
  }
}

/** Says what was left out, since a question may be about its picture. */
function withoutUploads(screen: Screen<string>, language: Language): Screen<string> {
  const words = TEXT(language);
  const linked = (picture?: Picture): Picture | undefined =>
    typeof picture?.source === 'object' && 'address' in picture.source ? picture : undefined;
  const bare = <Kept extends Panel>(panel: Kept): Kept => {
    const [picture, icon] = [linked(panel.picture), linked(panel.icon)];
    if (picture === panel.picture && icon === panel.icon) return panel;
    const footer = [panel.footer ?? [], words.noPicture].flat().join('\n');
    return { ...panel, picture, icon, footer };
  };
  return {
    ...bare(screen),
    ...(screen.download && { download: undefined, line: words.noFile }),
    verdict: screen.verdict && bare(screen.verdict),
    morePanels: screen.morePanels?.map(bare),
  };
}
