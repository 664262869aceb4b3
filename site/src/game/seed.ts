/** A seed for a random map, short enough to read out. */
export const randomSeed = (): string => String(1 + Math.floor(Math.random() * 999_999));
