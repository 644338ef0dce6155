/** Switches, reading aloud, the gamepad and the players’ pictures. */
export const ACCESS = {
  'allowed.numberBetween': 'a number from {least} to {most}',
} as const;
