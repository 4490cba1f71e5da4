/** Where formats 1 to 3 kept interaction tokens, which a copy of such a database leaves out. */
export const OLD_TOKEN_HOLDERS = ['game', 'duel'].map((name) => ({
  name,
  withoutSecrets: (record: object): object => ({ ...record, tokens: [] }),
}));
