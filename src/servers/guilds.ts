/** `unavailable` is an outage on Discord's side: the bot is still in the server. */
export type Presence = 'present' | 'unavailable' | 'absent';

/** What the bot can find out about the servers that it is in. */
export interface Guilds {
  readonly applicationId: string;
  readonly inviteLink: string;
  /** The servers of this process's shards that the bot is in. */
  ids(): Iterable<string>;
  presenceIn(guildId: string): Presence;
  /** `listener` is told of the servers whose presence may have changed. */
  onChange(listener: (guildIds: readonly string[]) => void): void;
  /** None for someone who has left, and `undefined` if Discord did not say. */
  roleIdsOf(guildId: string, userId: string): Promise<readonly string[] | undefined>;
  /** Asks Discord, whatever the gateway has said. No clear answer is a no. */
  confirmAbsence(guildId: string): Promise<boolean>;
}
