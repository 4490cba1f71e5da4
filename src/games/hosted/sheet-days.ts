/** How long a finished game's answers are kept for its host to download. */
export const SHEET_DAYS = 30;
