import { ChannelType, PermissionFlagsBits } from 'discord.js';

export type Permission = keyof typeof PermissionFlagsBits;

export function bitsOf(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);
}

export function allows(bits: bigint, permission: Permission): boolean {
  return (bits & PermissionFlagsBits[permission]) !== 0n;
}

export function isThread(type: ChannelType | undefined): boolean {
  return type === ChannelType.PublicThread || type === ChannelType.PrivateThread;
}

export function maySend(bits: bigint, type: ChannelType | undefined): boolean {
  return allows(bits, isThread(type) ? 'SendMessagesInThreads' : 'SendMessages');
}

export const EVERY_PERMISSION = Object.values(PermissionFlagsBits).reduce((all, bit) => all | bit);

/** What @everyone may do. */
export const EVERYDAY_PERMISSIONS = bitsOf([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'UseApplicationCommands',
  'UseExternalApps',
]);

export const DM_PERMISSIONS = EVERYDAY_PERMISSIONS | bitsOf(['MentionEveryone']);

/** What the bot's own role grants until a test says otherwise. */
export const INVITED_PERMISSIONS = bitsOf([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ManageRoles',
]);

/** Discord works out what a member may do, so an administrator has every bit. */
export function effective(granted: bigint, denied: bigint): bigint {
  return allows(granted, 'Administrator') ? EVERY_PERMISSION : granted & ~denied;
}
