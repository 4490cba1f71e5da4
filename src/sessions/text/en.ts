export const en = {
  notYours: (command: string) => `This is someone else's game. Start your own with \`${command}\`.`,
  alreadyOver: (command: string) => `That game is over. Start a new one with \`${command}\`.`,
  unknownMove: 'This game has no such button, so nothing was changed. Use those on its message.',
  formTooLate: 'That question had closed when your answer arrived, so the answer was not marked.',
  channelTaken:
    'This channel has a party already. Join it, ask its host or a moderator to press **End Game**, or use another channel.',
  erased: 'This game was erased at its player’s request.',
};
