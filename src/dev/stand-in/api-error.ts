import { Refusal } from '../../text/refusal.ts';

const REASONS = {
  10003: [404, 'Unknown Channel'],
  10004: [404, 'Unknown Guild'],
  10007: [404, 'Unknown Member'],
  10008: [404, 'Unknown Message'],
  10011: [404, 'Unknown Role'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  30046: [429, 'Maximum number of edits to messages older than 1 hour reached.'],
  40005: [413, 'Request entity too large'],
  40058: [400, 'Cannot send a message in a forum channel'],
  40060: [400, 'Interaction has already been acknowledged.'],
  40094: [400, 'This interaction has hit the maximum number of follow up messages'],
  50001: [403, 'Missing Access'],
  50006: [400, 'Cannot send an empty message'],
  50013: [403, 'Missing Permissions'],
  50027: [401, 'Invalid Webhook Token'],
  50035: [400, 'Invalid Form Body'],
  50083: [400, 'Thread is archived'],
  50109: [400, 'The request body contains invalid JSON.'],
  60003: [403, 'Two factor is required for this operation'],
  160005: [403, 'Thread is locked'],
  200000: [400, 'Message was blocked by automatic moderation'],
  400001: [403, 'Access to file uploads has been limited for this guild'],
  401: [401, '401: Unauthorized'],
  404: [404, '404: Not Found'],
  429: [429, 'You are being rate limited.'],
  500: [500, '500: Internal Server Error'],
  502: [502, '502: Bad Gateway'],
  503: [503, '503: Service Unavailable'],
  504: [504, '504: Gateway Timeout'],
} as const;

/** One of Discord's error codes, or the HTTP status of an error that has none. */
export type ApiErrorCode = keyof typeof REASONS;

/** A request turned down the way Discord would turn it down. */
export class ApiError extends Error {
  readonly code: ApiErrorCode;
  readonly status: number;
  readonly #field: { path: string; problem: string } | undefined;

  constructor(code: ApiErrorCode, field?: { path: string; problem: string }) {
    const [status, reason] = REASONS[code];
    super(field ? `${reason}: ${field.path}: ${field.problem}` : reason);
    this.code = code;
    this.status = status;
    this.#field = field;
  }

  /** The response's body, with a faulty field nested under its path as Discord does it. */
  body(): object {
    const body = { message: REASONS[this.code][1], code: this.code < 1000 ? 0 : this.code };
    if (!this.#field) return body;
    const leaf: object = { _errors: [{ code: 'INVALID', message: this.#field.problem }] };
    const errors = this.#field.path
      .split('.')
      .reduceRight((inner, key) => ({ [key]: inner }), leaf);
    return { ...body, errors };
  }
}

/** Something that Discord's own client would not let a user do. Its message says why. */
export class InputError extends Refusal {}
